//! What a tournament owes its channel.

use super::Bulletin;
use crate::model::{MessageId, TournamentId};

/// An entry names people only through its tournament, so it can stay owed when one of them is forgotten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TournamentOwed {
    /// A bulletin is to be posted or, with `message`, edited.
    Bulletin { tournament: TournamentId, bulletin: Bulletin, revision: u32, message: Option<MessageId> },
}

impl TournamentOwed {
    pub fn tournament(&self) -> TournamentId {
        match *self {
            TournamentOwed::Bulletin { tournament, .. } => tournament,
        }
    }
}
