//! Why something cannot be done about a tournament.

use crate::model::Permission;
use crate::model::time::BadStart;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TournamentRefusal {
    BadName,
    NoClock,
    BadStart(BadStart),
    NotInChannel,
    MayNotPost,
    MayNotPlay,
    Missing(Vec<Permission>),
    TooManyOpen(usize),
    NoneHere,
    NoSuchTournament,
    NotOrganiser,
    AlreadyIn,
    NotIn,
    NoSuchEntrant,
    Removed,
    Full(usize),
    EntryClosed,
    TooFew,
    Started,
    NotStarted,
    Over,
    RoundGoesOn,
    LastRound,
    NoSuchGame,
    BadScore,
    BracketMovedOn,
    OwnRatedGame,
    NoAbort,
    NoTakeback,
}
