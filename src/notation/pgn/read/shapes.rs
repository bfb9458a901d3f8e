//! What a word looks like, before any position is known.

pub(super) use crate::notation::signs::{DASHES, QUOTES};

pub(super) const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
/// Castling is written with zeros, or with the Latin, Cyrillic or Greek O.
const NOUGHTS: &str = "0OoОоΟο";
/// These mark a novelty or a diagram, and may be glued to a move. The longer comes first.
pub(super) const MARKS: [&str; 3] = ["TN", "N", "D"];
/// These stand for an editor's remark, a diagram, en passant, check and mate, in small letters.
const REMARKS: &str = "tn rr diag <d ep e.p ch dbl dis check checkmate mate mat matt мат";
/// The words for a diagram begin with these.
const DIAGRAM_WORDS: &str = "diagram diyagram диаграм діаграм";
/// A word that begins with one of these makes a move of a text with no square in it.
const MOVE_WORDS: &str = "takes captures castl kingside queenside roš rosz rochade rokad rockad roque enroque enroc \
    arrocco sánc рокир рокір";
/// A word that begins with one of these stands in a move's place when the game ends instead.
const END_WORDS: &str = "res draw stalemate time flag forfeit lost won wins adjourn etc aband aufg remis remí \
    pat nul tablas rinde vzd сда ничья";
/// Pairs a chess font's pieces, as they come out of a book, with what they show.
const FONT_PIECES: [(char, char); 5] = [('¢', '♔'), ('£', '♕'), ('¦', '♖'), ('¥', '♗'), ('¤', '♘')];
/// The same font has these signs for who stands better, which pass for letters and digits.
pub(super) const FONT_SIGNS: &str = "¹²³µƒ";

/// Tells whether a sign can say something of a move, unlike those that annotate it.
pub(super) fn is_telling(sign: char) -> bool {
    sign.is_ascii_alphanumeric() || is_figurine(sign) || (sign.is_alphanumeric() && !FONT_SIGNS.contains(sign))
}

pub(super) fn is_figurine(sign: char) -> bool {
    ('♔'..='♟').contains(&sign) || FONT_PIECES.iter().any(|&(piece, _)| piece == sign)
}

/// Returns a sign as it is kept: a font's piece becomes a true figurine, and a lost one shows as lost.
pub(super) fn plain(sign: char) -> char {
    let shown = FONT_PIECES.iter().find(|&&(piece, _)| piece == sign);
    shown.map_or(if sign.is_control() { char::REPLACEMENT_CHARACTER } else { sign }, |&(_, figurine)| figurine)
}

pub(super) fn is_remark(word: &str) -> bool {
    // Most words are moves, and are spared the search.
    !word.ends_with(|sign: char| sign.is_ascii_digit())
        && (REMARKS.split(' ').any(|remark| remark.eq_ignore_ascii_case(word)) || begins_as(word, DIAGRAM_WORDS))
}

pub(super) fn ends_game(word: &str) -> bool {
    begins_as(word, END_WORDS)
}

fn begins_as(word: &str, stems: &str) -> bool {
    let small = word.to_lowercase();
    stems.split(' ').any(|stem| small.starts_with(stem))
}

/// Tells whether a word is a piece's letter or figurine by itself, or a mark that looks like one.
pub(super) fn is_lone_piece(word: &str) -> bool {
    let mut signs = word.chars();
    let is_piece = signs.next().is_some_and(|sign| sign.is_uppercase() || is_figurine(sign));
    (is_piece && signs.next().is_none()) || matches!(word, "Кр" | "Kp" | "Kt")
}

/// Tells whether a word names a square, castles, or is a move in descriptive notation.
pub(super) fn is_move(word: &str) -> bool {
    word.chars().nth(9).is_none() && (names_square(word) || castles(word) || is_descriptive(word))
}

pub(super) fn names_square(word: &str) -> bool {
    let is_file = |sign: char| matches!(sign, 'a'..='h' | 'A'..='H' | 'α'..='θ' | 'а'..='я' | 'А' | 'В' | 'С' | 'Е');
    word.match_indices(|sign| matches!(sign, '1'..='8'))
        .any(|(at, _)| word[..at].ends_with(is_file) && !word[at + 1..].starts_with(|sign: char| sign.is_ascii_digit()))
}

pub(super) fn castles(word: &str) -> bool {
    let word = MARKS.iter().find_map(|mark| word.strip_suffix(mark)).unwrap_or(word);
    let is_nought = |sign: char| NOUGHTS.contains(sign);
    word.chars().all(|sign| is_nought(sign) || DASHES.contains(&sign)) && word.matches(is_nought).count() > 1
}

fn is_descriptive(word: &str) -> bool {
    let is_name = |name: &str| name.starts_with(['K', 'Q', 'R', 'B', 'N', 'P']);
    let ends_so = |rest: &str| rest.len() < 3 || rest.ends_with(|sign| matches!(sign, '1'..='8'));
    is_name(word) && word.split_once(['-', 'x', 'X']).is_some_and(|(_, rest)| is_name(rest) && ends_so(rest))
}

/// Tells whether a word is in ICCF's notation, in which `5254` or `52-54` is e2-e4.
pub(super) fn is_numeric(word: &str) -> bool {
    let are_digits = |text: &str| text.bytes().all(|digit| matches!(digit, b'1'..=b'8'));
    word.split_at_checked(2).is_some_and(|(from, rest)| {
        let to = rest.strip_prefix(['-', '–']).unwrap_or(rest);
        matches!(to.len(), 2 | 3) && are_digits(from) && are_digits(to)
    })
}

pub(super) fn is_pass(word: &str) -> bool {
    matches!(word, "--" | "@@@@" | "Z0" | "0000" | "null" | "pass")
}

/// Tells whether a pawn gets to the last rank by this move, with no word of what it becomes.
pub(super) fn lacks_promotion(word: &str) -> bool {
    word.ends_with(['1', '8']) && word.starts_with(|sign: char| sign.is_lowercase() || word.chars().count() == 2)
}

/// Tells whether these words, which stand where a move could, are surely none: `White resigns`, but not `ed` or `Nf9`.
pub(super) fn is_prose(words: &[&str]) -> bool {
    let [first, others @ ..] = words else { return true };
    let is_surely_move =
        |word: &&str| names_square(word) || castles(word) || is_descriptive(word) || begins_as(word, MOVE_WORDS);
    let letters = first.chars().filter(|sign| sign.is_alphabetic()).count();
    let is_capture =
        letters <= 4 && (first.contains(['x', 'х', ':', '×']) || first.chars().skip(1).any(|sign| sign == 'X'));
    // `Nf` and `Rae` are moves that have lost their rank, and `edQ` is a whole one.
    let is_stump = letters <= 2
        || first.chars().skip(1).all(|sign| matches!(sign, 'a'..='h'))
        || (letters == 3 && first.starts_with(|sign| matches!(sign, 'a'..='h')) && first.ends_with(char::is_uppercase));
    let begins_sentence = letters != 2
        || first.contains(|sign: char| sign.is_alphabetic() && !matches!(sign, 'a'..='h' | 'а' | 'с' | 'е'));
    let is_word = !first.contains(|sign: char| sign.is_numeric() || is_figurine(sign)) && !is_pass(first);
    is_word
        && !is_capture
        && (!is_stump || (begins_sentence && !others.is_empty()))
        && !words.iter().any(is_surely_move)
}
