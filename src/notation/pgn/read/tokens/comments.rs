//! Where a comment in braces ends. The standard says at the first `}`, but people nest them, and forget to close them.

use crate::notation::pgn::read::shapes::{self, LINE_ENDS};
use crate::notation::pgn::read::tags;

#[derive(Default)]
pub(super) struct Comments {
    /// Braces are known not to pair up until only this much text is left, which saves searching it again.
    unpaired_until: Option<usize>,
}

impl Comments {
    /// Returns the length of the comment that starts the text, and whether it was closed. If not, it ends before the
    /// next game.
    pub fn measure(&mut self, text: &str) -> (usize, bool) {
        let end = match standard_end(text) {
            Ok(end) => end,
            Err(next_game) => return (next_game, false),
        };
        let Some((outer, _)) = text[1..end].rsplit_once('{') else { return (end, true) };
        // With moves before the second `{`, a `}` was most likely forgotten, and they are the game's own.
        self.nested_end(text).map_or_else(|| (end, !has_run_of_moves(outer)), |end| (end, true))
    }

    fn nested_end(&mut self, text: &str) -> Option<usize> {
        if self.unpaired_until.is_some_and(|left| text.len() > left) {
            return None;
        }
        let mut depth = 0_usize;
        let mut searched = text.len();
        for (at, sign) in text.match_indices(['{', '}', '[']) {
            match sign {
                "{" => depth += 1,
                "}" if depth == 1 => return Some(at + 1),
                "}" => depth -= 1,
                _ if is_tag_line(text, at) => {
                    searched = at;
                    break;
                }
                _ => {}
            }
        }
        self.unpaired_until = Some(text.len() - searched);
        None
    }
}

/// Returns where the standard ends the comment or, as an error, where the next game starts.
fn standard_end(text: &str) -> Result<usize, usize> {
    let mut next_game = None;
    for (at, sign) in text.match_indices(['{', '}', '[']) {
        match sign {
            "}" => return Ok(at + 1),
            "{" if next_game.is_some() => break,
            "[" if is_tag_line(text, at) => next_game = next_game.or(Some(at)),
            _ => {}
        }
    }
    Err(next_game.unwrap_or(text.len()))
}

fn is_tag_line(text: &str, at: usize) -> bool {
    text[..at].ends_with(LINE_ENDS) && tags::start(&text[at..]).is_some()
}

/// Tells whether the text has a move after its number or after another move. One alone is often only mentioned.
fn has_run_of_moves(text: &str) -> bool {
    let words = text.split(|sign: char| sign == '.' || sign.is_whitespace()).filter(|word| !word.is_empty());
    let leads = |word: &str| word.parse::<u16>().is_ok() || shapes::is_move(word);
    words.clone().zip(words.skip(1)).any(|(before, word)| leads(before) && shapes::is_move(word))
}
