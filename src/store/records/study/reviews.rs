//! Finished games' analyses.

use crate::engine::Review;
use crate::model::{ServerId, Source};
use crate::store::db::{Key, Reader, Shelf, Writer};
use crate::store::error::StoreError;

pub fn review_key(server: ServerId, source: Source) -> Key {
    match source {
        Source::Game(game) => Shelf::Reviews.key([server.0, game.0]),
        Source::Upload { upload, number } => Shelf::UploadReviews.key([server.0, upload.0, number.into()]),
    }
}

impl Reader<'_> {
    pub fn review(&self, server: ServerId, source: Source) -> Result<Option<Review>, StoreError> {
        self.get(&review_key(server, source))
    }
}

impl Writer<'_> {
    pub fn put_review(&mut self, server: ServerId, source: Source, review: &Review) -> Result<(), StoreError> {
        self.put(review_key(server, source), review)
    }
}
