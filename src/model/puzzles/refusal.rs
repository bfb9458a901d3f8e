//! Why something cannot be done about a puzzle.

use crate::model::time::{BadHour, Date};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleRefusal {
    NoPuzzle,
    OldPuzzle,
    NothingToHint,
    /// The date says when the next drill is due, if there is one.
    NoDrill(Option<Date>),

    BadHour(BadHour),
    DailyPast,
    DailyTooSoon(Date),
}
