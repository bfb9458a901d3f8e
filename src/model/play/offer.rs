//! What one player proposes and the other may accept.

use crate::model::MessageId;
use crate::rules::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferKind {
    Draw,
    /// A takeback undoes the offering side's last move, and the answer to it if there is one.
    Takeback,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Color,
    /// The number tells this offer from the game's others, so that an old button cannot accept it.
    pub number: u32,
    /// The message that asks, and the latest board that tells of the offer, are noted once they are known.
    pub message: Option<MessageId>,
    pub board: Option<MessageId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Accept,
    Decline,
}
