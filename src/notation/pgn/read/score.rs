//! Results, as programs and arbiters write them.

use std::cmp::Ordering;

use super::shapes::DASHES;
use crate::notation::pgn::Score;
use crate::rules::Color;

/// Lists what one side may get, in half points. A spelling comes before those that it starts with.
const POINTS: [(&str, u8); 11] = [
    ("1/2", 1),
    ("1⁄2", 1),
    ("½", 1),
    ("0.5", 1),
    ("0,5", 1),
    ("1.0", 2),
    ("1,0", 2),
    ("0.0", 0),
    ("0,0", 0),
    ("1", 2),
    ("0", 0),
];
/// These follow the points of a game that was not played, for forfeit or the German "kampflos".
const UNPLAYED: [&str; 6] = ["ff", "FF", "f", "F", "k", "K"];

/// Returns the result that the text starts with, and what follows it. A plain `0-0` is none, since it may be castling.
pub(super) fn leading(text: &str) -> Option<(Score, &str)> {
    let short = |sign: &str, score: Score| Some((score, text.strip_prefix(sign)?));
    in_full(text)
        .or_else(|| ["1/2", "½", "=-=", "=:="].into_iter().find_map(|sign| short(sign, Score::Draw)))
        .or_else(|| short("*", Score::Unfinished))
}

fn in_full(text: &str) -> Option<(Score, &str)> {
    let (white, after_white) = points(text)?;
    let between = after_white.trim_start_matches(is_space);
    let rest =
        between.strip_prefix("--").or_else(|| between.strip_prefix(|sign| sign == ':' || DASHES.contains(&sign)));
    let (black, rest) = points(rest?.trim_start_matches(is_space))?;
    let written = &text[..text.len() - rest.len()];
    // In `1.0-0`, White castles.
    let is_numbered = written.starts_with("1.0") && !written.ends_with(".0");
    let may_castle = white + black == 0 && !written.contains([':', 'f', 'F', 'k', 'K']);
    let score = match white.cmp(&black) {
        Ordering::Equal if white == 1 => Score::Draw,
        Ordering::Greater if white == 2 => Score::Win(Color::White),
        Ordering::Less if black == 2 => Score::Win(Color::Black),
        // An arbiter may give both sides nothing, or only one of them a half.
        _ => Score::Unfinished,
    };
    (!is_numbered && !may_castle && !rest.starts_with(char::is_alphanumeric)).then_some((score, rest))
}

fn points(text: &str) -> Option<(u8, &str)> {
    let (points, rest) = POINTS.into_iter().find_map(|(sign, points)| Some((points, text.strip_prefix(sign)?)))?;
    Some((points, UNPLAYED.into_iter().find_map(|mark| rest.strip_prefix(mark)).unwrap_or(rest)))
}

fn is_space(sign: char) -> bool {
    matches!(sign, ' ' | '\u{a0}' | '\u{2009}' | '\u{202f}')
}

/// A Result tag may also give a forfeit by signs, such as `+/-` or `--+`. Among the moves, those judge a position.
pub(super) fn tagged(value: &str) -> Option<Score> {
    match (is_signs(value), value.starts_with('+'), value.ends_with('+')) {
        (true, true, false) => Some(Score::Win(Color::White)),
        (true, false, true) => Some(Score::Win(Color::Black)),
        _ => leading(value).map(|(score, _)| score),
    }
}

/// Tells whether a text is written as forfeits are: `+--`, `-/+`, `- : -`.
pub(super) fn is_signs(text: &str) -> bool {
    text.contains(DASHES) && text.chars().all(|sign| "+/: ".contains(sign) || DASHES.contains(&sign))
}

/// Tells whether a Result tag says that both sides lost.
pub(super) fn is_double_forfeit(value: &str) -> bool {
    let noughts = value.chars().filter(char::is_ascii_digit).eq(['0', '0']);
    noughts || (is_signs(value) && !value.contains('+') && value.chars().count() > 1)
}
