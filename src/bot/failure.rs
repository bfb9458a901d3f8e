//! Why an interaction did not get what it asked for.

use super::discord::RestError;
use crate::club::replay::Flawed;
use crate::club::{self, Scene};
use crate::model::Refusal;
use crate::notation::link::Host;
use crate::notation::pgn::{Flaw, Unusable};
use crate::notation::typed::Misread;
use crate::render::RenderError;
use crate::store::StoreError;

pub type Handled = Result<(), Failure>;

/// poise wants an `Error`. What players read is in `views::refusal`.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Failure {
    Refused(Refusal),
    Misread(Box<Scene>, Misread),
    NoReplay(NoReplay),
    NotAdmin,
    /// The server makes every answer to the asker private, since they lack Use External Apps.
    NoExternalApps,
    /// The asker must wait this long to do that again.
    TooOften(std::time::Duration),
    /// This release does not know the button or the command.
    Outdated,
    Fault(Fault),
}

/// Why a game cannot be replayed, or made into a GIF.
#[derive(Debug)]
pub enum NoReplay {
    SeveralSources,
    /// The link leads to something other than a game or a study.
    NoGameThere(Host),
    /// The site gave a study or a game with nothing in it.
    EmptyLink,
    /// A message holds no game and no position.
    NoChess,
    /// A study of several chapters was given where one game is needed.
    WholeStudy,
    NoMoves,
    /// There is a flaw in the moves that were to lead to a diagram.
    BadMoves(Flaw),
    Download,
    File(Unusable),
    Flawed(Flawed),
    GifTooLong,
    Busy,
}

/// A fault is not the player's doing. Its text goes to the log, never to the player.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Store(StoreError),
    #[error(transparent)]
    Discord(RestError),
    #[error(transparent)]
    Render(RenderError),
    #[error("Discord refused the answer")]
    Unanswered,
    #[error("a handler panicked")]
    Panic,
}

impl<R: Into<Refusal>> From<R> for Failure {
    fn from(refusal: R) -> Failure {
        Failure::Refused(refusal.into())
    }
}

impl From<NoReplay> for Failure {
    fn from(why: NoReplay) -> Failure {
        Failure::NoReplay(why)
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
