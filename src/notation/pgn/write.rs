//! Writing PGN in the standard's export format.

use std::fmt;

use crate::notation::{fen, san};
use crate::rules::{Color, History, Variant};

const LINE_WIDTH: usize = 79;

/// This is a result as PGN states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Win(Color),
    Draw,
    Unfinished,
}

impl Score {
    pub fn as_str(self) -> &'static str {
        match self {
            Score::Win(color) => color.pick("1-0", "0-1"),
            Score::Draw => "1/2-1/2",
            Score::Unfinished => "*",
        }
    }
}

/// Writes a game through [`Display`](fmt::Display).
pub struct Export<'a> {
    /// The tags are written in this order. Those that describe the start position are added.
    pub tags: Vec<(&'a str, String)>,
    pub variant: Variant,
    pub history: &'a History,
    /// Each ply has its comment here, as far as the list goes.
    pub comments: Vec<Option<String>>,
    pub score: Score,
}

impl Export<'_> {
    /// Returns the move text, in pieces that a line break must not split.
    fn tokens(&self) -> Vec<String> {
        let mut tokens = Vec::new();
        let mut interrupted = true;
        for (index, ply) in self.history.plies().enumerate() {
            let numbered = interrupted || ply.before.turn() == Color::White;
            let number = if numbered { san::number(ply.before) + " " } else { String::new() };
            tokens.push(number + &san::write_for_pgn(ply.before, ply.mv));
            let comment = self.comments.get(index).and_then(Option::as_deref);
            tokens.extend(comment.map(|text| format!("{{ {} }}", one_line(text).replace('{', "(").replace('}', ")"))));
            interrupted = comment.is_some();
        }
        tokens.push(self.score.as_str().to_owned());
        tokens
    }
}

impl fmt::Display for Export<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in self.tags.iter().chain(&start_tags(self.history, self.variant)) {
            writeln!(f, "[{name} \"{}\"]", one_line(value).replace('\\', "\\\\").replace('"', "\\\""))?;
        }
        let mut width = LINE_WIDTH;
        for token in self.tokens() {
            let fits = width + 1 + token.len() <= LINE_WIDTH;
            write!(f, "{}{token}", if fits { ' ' } else { '\n' })?;
            width = token.len() + if fits { width + 1 } else { 0 };
        }
        writeln!(f)
    }
}

/// Returns the tags that say by which rules a game is played, and from where.
pub(in crate::notation) fn start_tags(history: &History, variant: Variant) -> Vec<(&'static str, String)> {
    let mut tags = Vec::new();
    if variant != Variant::Standard {
        tags.push(("Variant", variant.name().to_owned()));
    }
    if variant == Variant::Chess960 || *history.start() != variant.start() {
        tags.extend([("SetUp", "1".to_owned()), ("FEN", fen::write(history.start()))]);
    }
    tags
}

fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::uci;
    use crate::rules::CastlingStyle;

    #[test]
    fn a_game_from_a_position_has_its_fen_and_escaped_names() {
        let start = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 7";
        let mut history = History::new(fen::read(start, CastlingStyle::Standard).unwrap());
        for text in ["e8d8", "e2e4", "d8e8"] {
            assert!(history.push(uci::read(text, history.current()).unwrap()));
        }
        let tags = vec![("White", "A \"B\"\\\n[C]".to_owned())];
        let comments = vec![None, Some("odd } one".to_owned())];
        let text =
            Export { tags, variant: Variant::Standard, history: &history, comments, score: Score::Draw }.to_string();
        let expected = format!(
            "[White \"A \\\"B\\\"\\\\ [C]\"]\n[SetUp \"1\"]\n[FEN \"{start}\"]\n\n\
             7... Kd8 8. e4 {{ odd ) one }} 8... Ke8 1/2-1/2\n"
        );
        assert_eq!(text, expected);
    }
}
