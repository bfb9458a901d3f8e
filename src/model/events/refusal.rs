//! Why something cannot be done about a tournament.

use crate::model::time::BadStart;
use crate::model::{Permission, RoleId, TournamentId, UserId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TournamentRefusal {
    BadName,
    NoClock,
    RoundsAreFixed,
    OnceOrTwice,
    RoundDaysNeedLive,
    BadTeams,
    TeamsNeedMatch,
    EmptyTeam,
    RatedPosition,
    BadStart(BadStart),
    RepeatNeedsStart,
    SeriesStopped,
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
    OnlyFor(RoleId),
    /// The organiser cannot enter this person, for one of these four reasons.
    AddedAlready(UserId),
    AddingRemoved(UserId),
    JoinsThemselves(UserId),
    CannotPlay(UserId),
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
