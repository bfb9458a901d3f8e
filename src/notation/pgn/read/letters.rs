//! Which language's piece letters a game is in. One holds for a whole game, since S is a Czech bishop and a German knight.

use std::sync::LazyLock;

use crate::notation::letters::Alphabet;
use crate::notation::typed::fold;
use crate::rules::Role;

/// No language has more piece letters, in both cases and with their look-alikes. A game with more is in no language.
const MOST_LETTERS: usize = 16;

type Pieces = Vec<(Spelling, Role)>;

/// English comes first.
static ALPHABETS: LazyLock<Vec<(Alphabet, Pieces)>> = LazyLock::new(|| {
    let pieces = |alphabet: Alphabet| alphabet.spellings().map(|(letter, role)| (Spelling::of(letter), role)).collect();
    Alphabet::all().map(|alphabet| (alphabet, pieces(alphabet))).collect()
});

/// Returns the alphabets that a game may be in, English first, and no two that would read it alike. English stands
/// alone unless another has more of the letters, so that a rook's illegal move is never taken for a French king's.
pub(super) fn likeliest(moves: &[&str]) -> Vec<Alphabet> {
    let mut letters: Vec<(&str, usize)> = Vec::new();
    for letter in moves.iter().filter_map(|word| letter(word)) {
        match letters.iter().position(|&(known, _)| known == letter) {
            Some(at) => letters[at].1 += 1,
            None if letters.len() < MOST_LETTERS => letters.push((letter, 1)),
            None => {}
        }
    }
    let spellings = Vec::from_iter(letters.iter().map(|&(letter, _)| Spelling::of(letter)));
    let meanings = |pieces| Vec::from_iter(spellings.iter().map(|letter| letter.meaning(pieces)));
    let mut all = ALPHABETS.iter().map(|(alphabet, pieces)| (*alphabet, meanings(pieces)));
    // An alphabet fits by how many moves have its letters or their look-alikes, and then by how many have its very own.
    let fit = |meanings: &[Option<(Role, bool)>]| {
        let counts =
            meanings.iter().zip(&letters).filter_map(|(meaning, &(_, count))| Some((meaning.as_ref()?.1, count)));
        counts.fold((0, 0), |(all, own), (is_own, count)| (all + count, own + count * usize::from(is_own)))
    };
    let english = all.next().map(|(_, meanings)| meanings).unwrap_or_default();
    if english.iter().all(|meaning| matches!(meaning, Some((_, true)))) {
        return vec![Alphabet::ENGLISH];
    }
    let mut best = fit(&english);
    let mut fitting = vec![(Alphabet::ENGLISH, english)];
    for (alphabet, meanings) in all {
        let fit = fit(&meanings);
        if fit > best {
            best = fit;
            fitting = vec![(alphabet, meanings)];
        } else if fit == best && fitting.iter().all(|(other, known)| *other != Alphabet::ENGLISH && *known != meanings)
        {
            fitting.push((alphabet, meanings));
        }
    }
    let mut alphabets = Vec::from_iter(fitting.into_iter().map(|(alphabet, _)| alphabet));
    // It may still be English, with a slip or with capitals for files. But who writes `e4` means no pawn by `Pf3`.
    let has_bare_pawn = moves.iter().any(|word| word.len() == 2);
    let may_be_english = letters.iter().all(|&(letter, _)| letter.is_ascii() && !(letter == "P" && has_bare_pawn));
    if may_be_english && !alphabets.contains(&Alphabet::ENGLISH) {
        alphabets.insert(0, Alphabet::ENGLISH);
    }
    alphabets
}

/// Returns what stands for the piece that moves or, in a pawn's move, for the one that it becomes.
fn letter(word: &str) -> Option<&str> {
    // Lichess drops a pawn as `P@e4`, which is no sign of a Dutch knight.
    let word = word.strip_prefix("P@").unwrap_or(word);
    let rank = word.rfind(|sign| matches!(sign, '1'..='8'))?;
    let mut head = word[..rank].chars();
    head.next_back();
    let is_file = |first: char| {
        let is_square = head.as_str()[first.len_utf8()..].starts_with(|sign: char| sign.is_ascii_digit());
        matches!(fold(first), 'a'..='h') && (first.is_lowercase() || (is_square && !word.contains(char::is_lowercase)))
    };
    let text = match head.clone().next() {
        Some(first) if first != 'x' && !is_file(first) => head.as_str(),
        _ if word[rank..].starts_with(['1', '8']) => word[rank + 1..].trim_start_matches(['=', '(', '/']),
        _ => return None,
    };
    let mut signs = text.chars();
    let first = signs.next().filter(|sign| sign.is_alphabetic())?;
    // Only Кр and Kt have a second letter.
    let second = signs.next().filter(|&second| fold(first) == 'k' && matches!(fold(second), 'p' | 't'));
    Some(&text[..first.len_utf8() + second.map_or(0, char::len_utf8)])
}

/// Holds a piece letter in the two forms by which it is compared.
struct Spelling {
    small: String,
    /// This form is the same for letters that look alike.
    folded: String,
}

impl Spelling {
    fn of(letter: &str) -> Spelling {
        Spelling { small: letter.to_lowercase(), folded: letter.chars().map(fold).collect() }
    }

    /// Returns its piece among these, and whether it is that piece's own letter rather than a look-alike.
    fn meaning(&self, pieces: &Pieces) -> Option<(Role, bool)> {
        let (own, role) = pieces.iter().find(|(own, _)| own.folded == self.folded)?;
        Some((*role, own.small == self.small))
    }
}

pub(super) fn has_any(moves: &[&str]) -> bool {
    moves.iter().any(|word| letter(word).is_some())
}
