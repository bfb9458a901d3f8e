//! A game together with all else that is needed to show it.

use crate::game::{Game, Now};
use crate::store::{Reader, StoreError};

#[derive(Clone, Debug)]
pub struct Scene {
    pub game: Game,
    pub now: Now,
}

impl Scene {
    pub(super) fn of(game: Game, _reader: &Reader, now: Now) -> Result<Scene, StoreError> {
        Ok(Scene { game, now })
    }
}
