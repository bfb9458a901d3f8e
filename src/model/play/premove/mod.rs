//! What a player has queued while they wait.

mod reading;

pub use reading::{BadPremove, MAX_PREMOVE_LINES, MAX_PREMOVE_PLIES};

use crate::model::RequestId;
use crate::notation::uci;
use crate::rules::{CastlingStyle, Color, History, Move, Position};

/// A premove is what one request has queued.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Premove {
    pub by: Color,
    /// A line is the opponent's move, the answer, and so on, in coordinates. A single move has one line for each move
    /// after which it fits.
    pub lines: Vec<String>,
    /// The request tells it from the player's other premoves.
    pub request: RequestId,
}

/// A plan is what a player has asked to queue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    /// One move is to follow whatever the opponent plays.
    Single(Premove),
    Lines(Premove),
}

impl Plan {
    pub fn premove(&self) -> &Premove {
        let (Plan::Single(premove) | Plan::Lines(premove)) = self;
        premove
    }
}

impl Premove {
    /// A premove that was stored without its request has this one.
    pub const UNKNOWN_REQUEST: RequestId = RequestId(0);

    /// Returns the lines played from `position` on, as far as they are legal.
    pub fn played_out(&self, position: &Position) -> Vec<History> {
        let play = |line: &String| {
            let mut history = History::new(*position);
            line.split(' ').all(|mv| uci::read(mv, history.current()).is_some_and(|mv| history.push(mv)));
            history
        };
        self.lines.iter().map(play).collect()
    }

    /// Returns the answer to `played`, which has led to `position`.
    pub(super) fn answer(&self, played: Move, position: &Position) -> Option<Move> {
        let start = format!("{} ", coordinates(played));
        let rest = self.lines.iter().find_map(|line| line.strip_prefix(&start))?;
        uci::read(rest.split(' ').next()?, position)
    }

    /// Returns what is still queued once these two moves have been made.
    pub(super) fn after(self, played: Move, answer: Move) -> Option<Premove> {
        let start = format!("{} {} ", coordinates(played), coordinates(answer));
        self.with_lines(|line| line.strip_prefix(&start).map(str::to_owned))
    }

    /// Ends each line where a `newer` premove gives another answer.
    pub(super) fn overruled_by(self, newer: &Premove) -> Option<Premove> {
        self.with_lines(|line| {
            let kept = newer.lines.iter().filter_map(|other| plies_before_conflict(line, other)).min();
            Some(Vec::from_iter(line.split(' ').take(kept.unwrap_or(usize::MAX))).join(" "))
        })
    }

    fn with_lines(self, change: impl Fn(&str) -> Option<String>) -> Option<Premove> {
        let mut lines = Vec::from_iter(self.lines.iter().filter_map(|line| change(line)).filter(|it| !it.is_empty()));
        lines.dedup();
        (!lines.is_empty()).then_some(Premove { lines, ..self })
    }
}

/// Returns how many plies come before the opponent's move that two lines answer differently, if there is one.
fn plies_before_conflict(line: &str, other: &str) -> Option<usize> {
    let parting = line.split(' ').zip(other.split(' ')).position(|(own, other)| own != other)?;
    (parting % 2 == 1).then(|| parting - 1)
}

fn coordinates(mv: Move) -> String {
    uci::write(mv, CastlingStyle::Chess960)
}

#[cfg(test)]
mod tests;
