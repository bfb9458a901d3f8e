//! Why something cannot be done about a tournament.

use crate::model::time::BadStart;
use crate::model::{Permission, TournamentId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TournamentRefusal {
    BadName,
    NoClock,
    RoundsAreFixed,
    BadStart(BadStart),
    NotInChannel,
    MayNotPost,
    MayNotPlay,
    Missing(Vec<Permission>),
    TooManyOpen(usize),
    NoneHere,
    /// The channel has these tournaments open, and the command names none.
    SeveralHere(Vec<(TournamentId, String)>),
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
