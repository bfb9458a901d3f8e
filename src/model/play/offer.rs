//! What one player proposes and the other may accept.

use crate::model::MessageId;
use crate::rules::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferKind {
    Draw,
    /// Of the offering side's last move, with the answer to it if there is one.
    Takeback,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Color,
    /// Tells this offer from the game's others, so that an old button cannot accept it.
    pub number: u32,
    /// The message that asks, and the latest board that tells of it, once they are known.
    pub message: Option<MessageId>,
    pub board: Option<MessageId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Accept,
    Decline,
}
