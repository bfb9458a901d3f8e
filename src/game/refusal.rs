//! What a player may not do. A refusal is no fault, and changes nothing.

use super::{OfferKind, Seat, UserId};
use crate::notation::fen::FenError;
use crate::rules::Ending;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    OwnChallenge,
    BotChallenged,
    NobodyToChallenge,
    BadFen(FenError),
    AlreadyEnded(Ending),
    ChallengeGone,
    ChallengeForOther(UserId),
    OpenChallenge,
    ChannelBusy,

    NoGame,
    NoSuchGame,
    GameOver,
    Onlooker,
    NotYourTurn(Seat),
    OldBoard,
    IllegalMove,
    TooLateToAbort,

    AlreadyOffered(OfferKind),
    OwnOffer,
    OfferGone,
}
