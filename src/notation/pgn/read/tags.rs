//! The tags above a game.

use super::shapes::{LINE_ENDS, QUOTES};

/// Only these tags are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    Event,
    Date,
    White,
    Black,
    Result,
    Variant,
    Fen,
    Chapter,
    Study,
    Orientation,
    WhiteElo,
    BlackElo,
    /// This is the page that a game was fetched from. A file cannot set it.
    Link,
}

impl Tag {
    pub(super) fn named(name: &str) -> Option<Tag> {
        Some(match name.to_ascii_lowercase().as_str() {
            "event" => Tag::Event,
            "date" => Tag::Date,
            "white" => Tag::White,
            "black" => Tag::Black,
            "result" => Tag::Result,
            "variant" => Tag::Variant,
            "fen" => Tag::Fen,
            "chaptername" => Tag::Chapter,
            "studyname" => Tag::Study,
            "orientation" => Tag::Orientation,
            "whiteelo" => Tag::WhiteElo,
            "blackelo" => Tag::BlackElo,
            _ => return None,
        })
    }

    /// Tells whether a second such tag starts another game.
    pub(super) fn is_basic(self) -> bool {
        matches!(self, Tag::Event | Tag::Date | Tag::White | Tag::Black | Tag::Result | Tag::Variant | Tag::Fen)
    }
}

/// Returns a tag's name, and all that follows its opening quote.
pub(super) fn start(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start();
    let (name, rest) = text.split_at(text.find(|sign: char| !sign.is_ascii_alphanumeric() && sign != '_')?);
    Some((name, rest.trim_start().strip_prefix(QUOTES)?)).filter(|_| !name.is_empty())
}

/// `text` follows the opening quote. Programs forget to escape quotes and backslashes, so a value ends only at a
/// quote before a bracket, or else with its line.
pub(super) fn value(text: &str) -> (String, &str) {
    let mut value = String::new();
    let mut signs = text.chars();
    while let Some(sign) = signs.next().filter(|sign| !LINE_ENDS.contains(sign)) {
        let rest = signs.as_str();
        if QUOTES.contains(&sign)
            && let Some(after) = rest.trim_start_matches(' ').strip_prefix(']')
        {
            return (value, after);
        }
        let ends_line = |after: &str| after.trim_start_matches(' ').starts_with(LINE_ENDS);
        let escapes = sign == '\\' && rest.starts_with(['\\', '"']);
        if escapes && !rest.strip_prefix("\"]").is_some_and(ends_line) {
            value.extend(signs.next());
        } else {
            value.push(sign);
        }
    }
    (value.trim_end_matches([' ', '"', ']']).to_owned(), signs.as_str())
}
