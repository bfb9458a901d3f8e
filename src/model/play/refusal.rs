//! Why a game cannot start, or something cannot be done in one.

use super::{BadPremove, OfferKind, Range, Seat};
use crate::model::events::MeetingRefusal;
use crate::model::sites::LichessId;
use crate::model::time::Date;
use crate::model::{ChannelId, GameId, NoThread, UserId, Venue};
use crate::rules::Ending;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StartRefusal {
    OwnChallenge,
    BotChallenged,
    NobodyToChallenge,
    ChallengeGone,
    ChallengeForOther(UserId),
    OpenChallenge,
    ChallengePending(ChannelId),
    ChallengesOff(UserId),
    /// This person, or else the asker, has so many points.
    OutOfRange(Option<UserId>, i32, Range),
    AlreadyWaiting,
    /// The asker is away, and a stranger's game would only wait for them.
    Away,

    Unratable,
    RatedHandicap,
    OddsAndFen,
    OddsInVariant,
    RatedAsGuest,
    AlreadyEnded(Ending),

    RematchPending,
    RematchPast,
    RematchStarted(GameId, ChannelId),
    OpponentGone,

    ComputerTerms,
    AlreadyPlayingHere,
    VoteNeedsPosts,
    BadVoteTime,
    NoThread(Venue, NoThread),

    /// This person, or else the asker, has no account there that is linked and in good standing.
    NotOnLichess(Option<UserId>),
    LichessClock,
    LichessTwoClocks,
    LichessShuffles,
    LichessVariantStart,
    LichessComputer,
    LichessNeedsPosts,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameRefusal {
    NoGame,
    NoSuchGame,
    /// The button belongs to a game that a restored backup does not have. Another game may have its number now.
    LostGame,
    GameOver,
    Onlooker,
    /// The player has left a tournament game, which still waits for their opponent.
    GaveUp,
    /// This replaces a refusal that would leave a player wondering where their games are.
    PlayingElsewhere(Vec<ChannelId>),
    /// The game has its id there once it is arranged.
    OnLichess(GameId, Option<LichessId>),
    Meeting(MeetingRefusal),
    NotYourTurn(Seat),
    OldBoard,
    IllegalMove,
    NoHintsAgainstPeople,

    TooLateToAbort,
    /// A moderator may abort the game, but it is their own, so they are asked first.
    AbortingOwnGame(GameId),
    TimeUp,
    ClockDecides,
    ClaimOnOwnTurn,
    ClaimTooSoon(Date),
    OpponentAway(Date),

    PremoveOnOwnTurn,
    BadPremove(BadPremove),
    NoPremove,

    AlreadyOffered(OfferKind),
    DrawOnOffer,
    OwnOffer,
    OfferGone,
    /// The number says how many moves are left to wait.
    OfferTooSoon(OfferKind, usize),
    RatedTakeback,
    NothingToTakeBack,

    /// The asker is one of the channel, whose side no one member decides for.
    ByVote,
    VoteClosed,
    DrawVoteTooSoon,
    VoteTakeback,
    VoteHint,
}
