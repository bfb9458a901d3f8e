//! Each language's piece letters: the one table for typed moves, for PGN, and for what players are shown.

use crate::rules::Role;

/// Lists the languages of Discord that have letters of their own, and those letters: king, queen, rook, bishop, knight.
/// A slash sets other spellings apart from the usual one. Japanese and Korean players use the English letters.
const TABLE: [(&str, [&str; 5]); 22] = [
    ("en", ["K", "Q", "R", "B", "N/Kt"]),
    ("cs", ["K", "D", "V", "S", "J"]),
    ("de da no sv hr", ["K", "D", "T", "L", "S"]),
    ("es it", ["R", "D", "T", "A", "C"]),
    ("fr", ["R", "D", "T", "F", "C"]),
    ("pt", ["R", "D", "T", "B", "C"]),
    ("ro", ["R", "D", "T", "N", "C"]),
    ("nl", ["K", "D", "T", "L", "P"]),
    ("fi", ["K", "D", "T", "L", "R"]),
    ("pl", ["K", "H", "W", "G", "S"]),
    ("hu", ["K", "V", "B", "F", "H"]),
    ("lt", ["K", "V", "B", "R", "Ž"]),
    ("tr", ["Ş", "V", "K", "F", "A"]),
    ("id", ["R", "M", "B", "G", "K"]),
    ("vi", ["V", "H", "X", "T", "M"]),
    ("hi", ["R", "V", "H", "O", "G"]),
    ("ru", ["Кр", "Ф", "Л", "С", "К"]),
    ("uk", ["Кр", "Ф", "Т", "С", "К"]),
    ("bg", ["Ц", "Д", "Т", "О", "К"]),
    ("el", ["Ρ", "Β", "Π", "Α", "Ι"]),
    ("th", ["ข", "ต", "ร", "ค", "ม"]),
    ("zh", ["王", "后/後", "车/車", "象", "马/馬"]),
];
/// Lists the letters for a pawn, other than P, by the first language of their alphabet.
const PAWNS: [(&str, &str); 10] = [
    ("de", "B"),
    ("nl", "Pi"),
    ("fi", "S"),
    ("hu", "Gy"),
    ("ru", "П"),
    ("uk", "П"),
    ("bg", "П"),
    ("el", "Σ"),
    ("th", "บ"),
    ("zh", "兵"),
];
const ROLES: [Role; 5] = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

/// This is one set of piece letters, which several languages may share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alphabet(usize);

impl Alphabet {
    pub const ENGLISH: Alphabet = Alphabet(0);

    /// Returns every alphabet, English first.
    pub fn all() -> impl Iterator<Item = Alphabet> {
        (0..TABLE.len()).map(Alphabet)
    }

    /// Returns the alphabet of a language, or of a Discord locale such as `pt-BR`. That is English if it has none of
    /// its own.
    pub fn of(locale: &str) -> Alphabet {
        let language = locale.split('-').next().unwrap_or_default();
        let is_its = |alphabet: &Alphabet| TABLE[alphabet.0].0.split(' ').any(|code| code == language);
        Alphabet::all().find(is_its).unwrap_or(Alphabet::ENGLISH)
    }

    /// Returns a language that has this alphabet, so that [`Alphabet::of`] finds it again.
    pub fn code(self) -> &'static str {
        TABLE[self.0].0.split(' ').next().unwrap_or_default()
    }

    /// Returns a piece's usual letter. A pawn has none.
    pub fn letter(self, role: Role) -> &'static str {
        self.spellings().find(|&(_, named)| named == role).map_or("", |(letter, _)| letter)
    }

    /// Returns the letter that some put before the `@` of a pawn's drop, unless that is P.
    pub fn pawn(self) -> Option<&'static str> {
        PAWNS.into_iter().find(|&(code, _)| code == self.code()).map(|(_, letter)| letter)
    }

    /// Returns every way to write a piece, the usual one first.
    pub fn spellings(self) -> impl Iterator<Item = (&'static str, Role)> {
        TABLE[self.0].1.into_iter().zip(ROLES).flat_map(|(all, role)| all.split('/').map(move |letter| (letter, role)))
    }

    pub fn is_latin(self) -> bool {
        self.letter(Role::King).chars().all(is_latin)
    }

    /// Swaps the piece letters in text that holds nothing but SAN and move numbers.
    pub fn translate(self, san: &str) -> String {
        let mut translated = String::with_capacity(san.len());
        for sign in san.chars() {
            match Role::from_letter(sign) {
                Some(role) => translated.push_str(self.letter(role)),
                None => translated.push(sign),
            }
        }
        translated
    }
}

/// Tells whether a letter is Latin, counting those with accents and the wide forms of East Asian keyboards.
pub fn is_latin(letter: char) -> bool {
    matches!(letter, '\0'..='\u{24f}' | 'Ａ'..='ｚ')
}
