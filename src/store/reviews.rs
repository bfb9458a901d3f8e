//! Finished games' analyses.

use super::key::Shelf;
use super::{Reader, StoreError, Writer};
use crate::engine::Review;
use crate::game::{GameId, ServerId};

impl Reader<'_> {
    pub fn review(&self, server: ServerId, game: GameId) -> Result<Option<Review>, StoreError> {
        self.get(&Shelf::Reviews.key([server.0, game.0]))
    }
}

impl Writer<'_> {
    pub fn put_review(&mut self, server: ServerId, game: GameId, review: &Review) -> Result<(), StoreError> {
        self.put(Shelf::Reviews.key([server.0, game.0]), review)
    }
}
