//! What a player may not do. A refusal is no fault, and changes nothing.

use super::events::Hitch;
use super::people::Bar;
use super::play::{BadPremove, OfferKind, Seat};
use super::time::{BadHour, BadTime, Date};
use super::{ChannelId, GameId, NoThread, UserId, Venue};
use crate::notation::fen::FenError;
use crate::notation::marks::BadMark;
use crate::rules::Ending;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    OwnChallenge,
    BotChallenged,
    NobodyToChallenge,
    BadFen(FenError),
    BadTime(BadTime),
    Unratable,
    RatedHandicap,
    OddsAndFen,
    RatedAsGuest,
    RematchPending,
    RematchPast,
    RematchStarted(GameId, ChannelId),
    OpponentGone,
    AlreadyEnded(Ending),
    ChallengeGone,
    ChallengeForOther(UserId),
    OpenChallenge,
    ChallengePending(ChannelId),
    ChallengesOff(UserId),
    Barred(UserId, Bar),
    NoThread(Venue, NoThread),

    NoGame,
    NoSuchGame,
    /// A button of a game that a restored backup does not have. Another may have its number now.
    LostGame,
    NoRoomForUpload,
    UploadGone,
    OthersUpload,
    GameOver,
    Onlooker,
    /// In place of a refusal that would leave a player wondering where their games are.
    PlayingElsewhere(Vec<ChannelId>),
    NotYourTurn(Seat),
    OldBoard,
    IllegalMove,
    TooLateToAbort,
    /// A moderator may, but it is their own game, so they are asked first.
    AbortingOwnGame(GameId),
    TimeUp,
    ClockDecides,
    ClaimOnOwnTurn,
    ClaimTooSoon(Date),

    PremoveOnOwnTurn,
    BadPremove(BadPremove),
    NoPremove,

    /// The asker is one of the channel, whose side no one member decides for.
    ByVote,
    VoteClosed,
    DrawVoteTooSoon,
    VoteTakeback,
    VoteHint,
    VoteNeedsPosts,
    BadVoteTime,

    NoPosition,
    BadMark(BadMark),
    CaptionTooLong,
    NothingToAsk,
    QuestionGone,
    QuestionRevealed,
    NoAnswers,
    OthersQuestion(UserId),
    OthersPresentation(UserId),
    MayNotPost,

    BadHour(BadHour),
    DailyPast,
    DailyTooSoon(Date),
    /// With when the next is due, if there is one.
    NoDrill(Option<Date>),
    NoPuzzle,
    OldPuzzle,
    NothingToHint,

    AlreadyOffered(OfferKind),
    DrawOnOffer,
    OwnOffer,
    OfferGone,
    /// With the moves that are left to wait.
    OfferTooSoon(OfferKind, usize),
    RatedTakeback,
    NothingToTakeBack,

    ComputerTerms,
    EnginesBusy,
    NoHintsAgainstPeople,
    AlreadyPlayingHere,
    ReviewRunning,
    ReviewTooSoon,
    /// An engine would see the position of a game that the asker is playing.
    InPlay,
    NothingToReview,

    Tournament(Hitch),

    NotModerator,
    VoidTooSoon,
    NothingToVoid,
    NotBarred,
    BadSeasonName,
    NobodyRanked,
    NoSuchSeason,
}

impl From<Hitch> for Refusal {
    fn from(hitch: Hitch) -> Refusal {
        Refusal::Tournament(hitch)
    }
}
