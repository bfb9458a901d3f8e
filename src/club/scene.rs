//! A game together with all else that is needed to show it.

use crate::game::{Game, Now};
use crate::store::{Reader, StoreError};

#[derive(Clone, Debug)]
pub struct Scene {
    pub game: Game,
}

impl Scene {
    pub(super) fn of(game: Game, _reader: &Reader, _now: Now) -> Result<Scene, StoreError> {
        Ok(Scene { game })
    }
}
