//! What a player has queued while they wait.

use crate::notation::typed::{self, Dialect, Misread};
use crate::notation::uci;
use crate::rules::{CastlingStyle, Color, History, Move, Position};

/// A line may be this long, counting the moves of both sides.
pub const MAX_PREMOVE_PLIES: usize = 40;
const MAX_WORDS: usize = 2 * MAX_PREMOVE_PLIES;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Premove {
    pub by: Color,
    /// A line is the opponent's move, the answer, and so on, in coordinates. A single move has one line for each move
    /// after which it fits.
    pub lines: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadPremove {
    Unreadable,
    /// The move is not legal after any move of the opponent's.
    NeverFits,
    Ambiguous,
    /// The move at this place of a line, counted from 1, is not one legal move.
    InLine(usize),
    /// The line ends with a move of the opponent's.
    NoAnswer,
    TooLong,
}

impl Premove {
    /// Reads one move, or pairs of the opponent's move and the answer. In `position` the opponent is to move.
    pub fn read(text: &str, position: &Position, dialect: &Dialect) -> Result<Premove, BadPremove> {
        let words = text.split(|sign: char| sign.is_whitespace() || sign == ',');
        // Move numbers say nothing.
        let words = words.filter(|word| word.contains(|sign: char| !sign.is_ascii_digit() && !".…".contains(sign)));
        let words = Vec::from_iter(words.take(MAX_WORDS));
        let lines = match (line(&words, position, dialect), words.len()) {
            (Ok(line), _) => vec![line],
            (Err(_), ..=1) => single(text, position, dialect)?,
            // One move may take several words.
            (Err(why), _) => single(text, position, dialect).map_err(|alone| match (alone, why) {
                (alone @ (BadPremove::Ambiguous | BadPremove::NeverFits), BadPremove::InLine(1)) => alone,
                (_, why) => why,
            })?,
        };
        let write = |line: &History| Vec::from_iter(line.plies().map(|ply| coordinates(ply.mv))).join(" ");
        Ok(Premove { by: !position.turn(), lines: lines.iter().map(write).collect() })
    }

    /// Returns the lines played from `position` on, as far as they are legal.
    pub fn played_out(&self, position: &Position) -> Vec<History> {
        let play = |line: &String| {
            let mut history = History::new(*position);
            line.split(' ').all(|mv| uci::read(mv, history.current()).is_some_and(|mv| history.push(mv)));
            history
        };
        self.lines.iter().map(play).collect()
    }

    /// Returns the answer to `played`, which has led to `position`, and what is then still queued.
    pub(super) fn answer(&self, played: Move, position: &Position) -> Option<(Move, Option<Premove>)> {
        let played = coordinates(played);
        let rest = self.lines.iter().find_map(|line| line.strip_prefix(&played)?.strip_prefix(' '))?;
        let (answer, rest) = rest.split_once(' ').map_or((rest, None), |(answer, rest)| (answer, Some(rest)));
        Some((uci::read(answer, position)?, rest.map(|rest| Premove { by: self.by, lines: vec![rest.to_owned()] })))
    }
}

fn coordinates(mv: Move) -> String {
    uci::write(mv, CastlingStyle::Chess960)
}

/// Returns whether a move that is written as a capture is one. `/move` overlooks a needless x, but here it is the
/// difference between a recapture and a blunder.
fn is_as_written(mv: Move, text: &str, line: &History) -> bool {
    let captures = text.trim().trim_end_matches(['x', 'X']).chars().skip(1).any(|sign| "xXхХ×:".contains(sign));
    !captures || line.current().victim(mv).is_some()
}

fn line(words: &[&str], position: &Position, dialect: &Dialect) -> Result<History, BadPremove> {
    if words.len() > MAX_PREMOVE_PLIES {
        return Err(BadPremove::TooLong);
    }
    let mut line = History::new(*position);
    for (index, word) in words.iter().enumerate() {
        if !typed::read(word, line.current(), dialect).is_ok_and(|mv| is_as_written(mv, word, &line) && line.push(mv)) {
            return Err(BadPremove::InLine(index + 1));
        }
    }
    if !words.is_empty() && words.len().is_multiple_of(2) { Ok(line) } else { Err(BadPremove::NoAnswer) }
}

fn single(text: &str, position: &Position, dialect: &Dialect) -> Result<Vec<History>, BadPremove> {
    let mut lines = Vec::new();
    let mut why = BadPremove::Unreadable;
    let after = |theirs: Move| {
        let mut line = History::new(*position);
        line.push(theirs).then_some(line)
    };
    for mut line in position.legal_moves().into_iter().filter_map(after) {
        match typed::read(text, line.current(), dialect) {
            Ok(mv) if is_as_written(mv, text, &line) => lines.extend(line.push(mv).then_some(line)),
            Err(Misread::Ambiguous(moves) | Misread::TwoAlphabets(moves)) if moves.len() > 1 => {
                return Err(BadPremove::Ambiguous);
            }
            Ok(_) | Err(Misread::Illegal { .. } | Misread::Ambiguous(_) | Misread::TwoAlphabets(_)) => {
                why = BadPremove::NeverFits;
            }
            Err(Misread::TooLong | Misread::Unreadable | Misread::Pass | Misread::Descriptive) => {}
        }
    }
    let answers = Vec::from_iter(lines.iter().filter_map(|line| Some(coordinates(line.last_ply()?.mv))));
    match answers.first() {
        None => Err(why),
        Some(first) if answers.iter().any(|answer| answer != first) => Err(BadPremove::Ambiguous),
        Some(_) => Ok(lines),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::play::Game;
    use crate::model::tests::{NOW, game, play_at};

    fn queued(moves: &str, text: &str) -> Result<Game, BadPremove> {
        let mut game = game(moves);
        let premove = Premove::read(text, game.play.position(), &Dialect::default())?;
        game.queue(premove).unwrap();
        Ok(game)
    }

    /// Returns the moves from the start, and whether the premove was dropped.
    fn after(moves: &str, text: &str, replies: &[&str]) -> (String, bool) {
        let mut game = queued(moves, text).unwrap();
        replies.iter().for_each(|mv| play_at(&mut game, mv, NOW));
        let played = Vec::from_iter(game.play.history.plies().map(|ply| coordinates(ply.mv))).join(" ");
        (played, game.premoves.dropped == Some(Color::White))
    }

    #[test]
    fn one_move_is_played_after_whatever_it_fits() {
        assert_eq!(after("e2e4", "Nf3", &["a7a6"]), ("e2e4 a7a6 g1f3".into(), false));
        assert_eq!(after("e2e4", "g1 f3", &["a7a6"]), ("e2e4 a7a6 g1f3".into(), false));
        assert_eq!(after("e2e4", "e5", &["e7e5"]), ("e2e4 e7e5".into(), true));
    }

    #[test]
    fn a_recapture_waits_for_its_capture() {
        let opening = "e2e4 e7e5 g1f3 b8c6 d2d4";
        assert_eq!(after(opening, "Nxd4", &["e5d4"]), (format!("{opening} e5d4 f3d4"), false));
        assert_eq!(after("g1f3", "Nxe5", &["e7e6"]), ("g1f3 e7e6".into(), true));
    }

    #[test]
    fn a_line_is_followed_until_the_opponent_leaves_it() {
        for text in ["c5 Nf3 d6 d4", "1... c5 2. Nf3 d6 3.d4", "c5, Nf3, d6, d4"] {
            assert_eq!(after("e2e4", text, &["c7c5", "d7d6"]), ("e2e4 c7c5 g1f3 d7d6 d2d4".into(), false));
            assert_eq!(after("e2e4", text, &["c7c5", "b8c6"]), ("e2e4 c7c5 g1f3 b8c6".into(), true));
        }
    }

    #[test]
    fn what_could_never_be_played_is_refused_with_its_cause() {
        use BadPremove::*;
        let long = "Nf6 Nf3 Ng8 Ng1 ".repeat(11);
        let cases = [("hello", Unreadable), ("Qh6", NeverFits), ("c5 Nf6", InLine(2)), ("c5 Nf3 d6", NoAnswer)];
        for (text, why) in cases.into_iter().chain([(&*long, TooLong)]) {
            assert_eq!(queued("e2e4", text).err(), Some(why), "{text}");
        }
        assert_eq!(queued("g1f3", "e6 Nxe5").err(), Some(InLine(2)));
        assert_eq!(queued("d2d4 d7d5 g1f3", "Nd2").err(), Some(Ambiguous));
    }
}
