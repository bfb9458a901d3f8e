//! Telling descriptive notation, such as `P-K4` or `C3AR`, which names each square from its mover's side.

use super::token::figurine;
use crate::notation::signs::DASHES;
use crate::rules::Role;

/// Tells whether a descriptive move would pass for another: `N-B3` is not Nb3. Only the bishop's files have a file's
/// letter.
pub(super) fn passes_for_algebraic(text: &str) -> bool {
    let has_origin = text.contains(['/', '(']);
    let text = plain(text);
    let Some((piece, rest)) = text.split_once('-') else { return false };
    // A rank may tell two pieces apart, as in `N/2-B3`. After a B it is a square's, as in `B2-B4`.
    let piece = piece.strip_suffix(is_rank).filter(|name| has_origin && !name.ends_with(['B', 'b'])).unwrap_or(piece);
    let square = rest.split_inclusive(is_rank).next().unwrap_or_default();
    let has_algebraic_case = piece.starts_with(char::is_uppercase) && square.starts_with('b');
    !has_algebraic_case && is_english(&format!("{piece}-{square}").to_ascii_uppercase())
}

/// Tells whether the text is like `PB4` or `P to B4`, which nobody writes for b4.
pub(super) fn names_bishops_pawn(text: &str) -> bool {
    let plain = plain(text);
    let rest = plain.strip_prefix('P').map(|rest| rest.trim_start_matches("to"));
    text.contains('P')
        && rest
            .and_then(|rest| rest.strip_prefix('B'))
            .is_some_and(|rank| rank.starts_with(is_rank) && rank.matches(is_rank).count() == 1)
}

/// Tells whether the text is like `C3A`, which would otherwise be explained as a pawn's promotion on c3.
pub(super) fn passes_for_promotion(text: &str) -> bool {
    let text = plain(text);
    !text.contains(['1', '8']) && is_romance(&text)
}

pub(super) fn is_descriptive(text: &str) -> bool {
    let text = plain(text).to_ascii_uppercase();
    is_english(&text) || is_romance(&text)
}

fn is_rank(sign: char) -> bool {
    matches!(sign, '1'..='8')
}

/// Drops a move's number, spaces and marks, puts letters for figurines, and leaves one kind of dash.
fn plain(text: &str) -> String {
    let text: String = text.chars().map(|sign| figurine(sign).map_or(sign, Role::letter)).collect();
    let text = text.trim_start_matches(|sign: char| !sign.is_alphabetic()).replace(DASHES, "-");
    let text: String = text.chars().filter(|&sign| sign.is_alphanumeric() || sign == '-').collect();
    text.strip_suffix("ch").unwrap_or(&text).to_owned()
}

/// Recognises the English forms, such as `P-K4`, `KN-QB3`, `PK4` and `QBPxP`.
fn is_english(text: &str) -> bool {
    let text = text.replace("KT", "N");
    let is_name = |name: &str, longest: usize| {
        (1..=longest).contains(&name.len()) && name.chars().all(|sign| "KQRBNP".contains(sign))
    };
    match (text.strip_suffix(is_rank), text.split_once('X')) {
        (Some(rest), None) => match rest.split_once('-') {
            Some((piece, file)) => is_name(piece, 3) && is_name(file, 2),
            None => rest.len() > 1 && is_name(rest, 4),
        },
        (None, Some((piece, victim))) => is_name(piece, 3) && is_name(victim, 3),
        _ => false,
    }
}

/// Recognises the Romance forms, such as `P4R` and `C3AR`.
fn is_romance(text: &str) -> bool {
    let is_name = |name: &str| (1..=2).contains(&name.len()) && name.chars().all(|sign| "RDTAFBCP".contains(sign));
    text.split_once(is_rank).is_some_and(|(piece, file)| is_name(piece) && is_name(file))
}
