//! Piece letters in other languages. One language holds for a whole game, since S is a Czech bishop and a German knight.

/// The letters of king, queen, rook, bishop and knight.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Alphabet(&'static str);

const ENGLISH: Alphabet = Alphabet("KQRBN");
const OTHERS: [Alphabet; 13] = [
    Alphabet("KDVSJ"), // Czech, Slovak
    Alphabet("KDTLS"), // German, Scandinavian, Croatian
    Alphabet("KDTLP"), // Dutch
    Alphabet("KDTLR"), // Finnish
    Alphabet("RDTFC"), // French
    Alphabet("RDTAC"), // Spanish, Italian
    Alphabet("RDTBC"), // Portuguese
    Alphabet("RDTNC"), // Romanian
    Alphabet("KHWGS"), // Polish
    Alphabet("KVBFH"), // Hungarian
    Alphabet("ŞVKFA"), // Turkish
    Alphabet("♔ФЛСК"), // Russian
    Alphabet("♔ФТСК"), // Ukrainian
];
/// The one piece with two letters.
const CYRILLIC_KING: &str = "Кр";

impl Alphabet {
    /// Those that have the letters of most of these moves. English stands alone unless another does better, so that
    /// a rook's illegal move is never taken for a French king's.
    pub fn likeliest(moves: &[&str]) -> Vec<Alphabet> {
        let fit = |alphabet: Alphabet| moves.iter().filter(|word| alphabet.in_english(word).is_some()).count();
        let english = fit(ENGLISH);
        if english < moves.len() {
            let fits = OTHERS.map(|alphabet| (alphabet, fit(alphabet)));
            if let Some(best) = fits.iter().map(|&(_, fit)| fit).max().filter(|&best| best > english) {
                return fits.into_iter().filter(|&(_, fit)| fit == best).map(|(alphabet, _)| alphabet).collect();
            }
        }
        vec![ENGLISH]
    }

    /// `None` if the move has a capital that is not of this alphabet.
    pub fn in_english(self, word: &str) -> Option<String> {
        // Castling, or a move all in capitals, where nothing tells a piece from a file.
        if !word.contains(char::is_lowercase) {
            return Some(word.to_owned());
        }
        let translate = |sign: char| match self.0.chars().zip(ENGLISH.0.chars()).find(|&(own, _)| own == sign) {
            Some((_, english)) => Some(english),
            None => (!sign.is_uppercase() || "POX".contains(sign)).then_some(sign),
        };
        word.replace(CYRILLIC_KING, "♔").chars().map(translate).collect()
    }
}
