//! Why something cannot be done about a puzzle.

use crate::model::Permission;
use crate::model::time::{BadHour, Date};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleRefusal {
    NoPuzzle,
    OldPuzzle,
    NothingToHint,
    NoneOfThatTheme,
    /// A theme or a rating was asked of the puzzles from one's own games.
    WishForDrill,
    NoSeasons,
    /// The date says when the next drill is due, if there is one.
    NoDrill(Option<Date>),

    BadHour(BadHour),
    /// The asker may not post in the daily puzzle's channel.
    MayNotPostThere,
    CannotPostThere(Vec<Permission>),
    DailyPast,
    DailyTooSoon(Date),
}
