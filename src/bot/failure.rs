//! Why an interaction did not get what it asked for.

use super::discord::RestError;
use super::permissions::NoThread;
use crate::club::{self, Scene, Venue};
use crate::game::Refusal;
use crate::notation::typed::Misread;
use crate::store::StoreError;

pub type Handled = Result<(), Failure>;

/// poise wants an `Error`. What players read is in `views::refusal`.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Failure {
    Refused(Refusal),
    Misread(Box<Scene>, Misread),
    NoThread(Venue, NoThread),
    NotAdmin,
    /// A button or a command that this release does not know.
    Outdated,
    Fault(Fault),
}

/// Not the player's doing. Its text goes to the log, never to the player.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Store(StoreError),
    #[error(transparent)]
    Discord(RestError),
    #[error("a handler panicked")]
    Panic,
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Failure {
        Failure::Refused(refusal)
    }
}

impl From<RestError> for Failure {
    fn from(error: RestError) -> Failure {
        Failure::Fault(Fault::Discord(error))
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Failure {
        Failure::Fault(Fault::Store(error))
    }
}

impl From<club::Error> for Failure {
    fn from(error: club::Error) -> Failure {
        match error {
            club::Error::Refused(refusal) => refusal.into(),
            club::Error::Misread(scene, misread) => Failure::Misread(scene, misread),
            club::Error::Fault(error) => error.into(),
        }
    }
}
