//! The writes that have consequences beyond the store.

use std::ops::{Deref, DerefMut};

use super::{StoreError, Writer};
use crate::model::OutboxEntry;
use crate::model::events::Tournament;
use crate::model::play::Game;

/// A full [`Writer`] can also write games, tournaments and entries of the outbox. Only [`Store::write_fully`] makes
/// one, so whoever holds it can lend out the plain writer and keep these three to itself.
///
/// [`Store::write_fully`]: super::Store::write_fully
pub struct FullWriter<'a, 'store>(pub(super) &'a mut Writer<'store>);

impl FullWriter<'_, '_> {
    pub fn put_game(&mut self, old: Option<&Game>, game: &Game) -> Result<(), StoreError> {
        self.0.put_game(old, game)
    }

    pub fn put_tournament(&mut self, old: Option<&Tournament>, tournament: &Tournament) -> Result<(), StoreError> {
        self.0.put_tournament(old, tournament)
    }

    pub fn put_outbox_entry(&mut self, entry: &OutboxEntry) -> Result<(), StoreError> {
        self.0.put_outbox_entry(entry)
    }
}

impl<'store> Deref for FullWriter<'_, 'store> {
    type Target = Writer<'store>;

    fn deref(&self) -> &Writer<'store> {
        self.0
    }
}

impl<'store> DerefMut for FullWriter<'_, 'store> {
    fn deref_mut(&mut self) -> &mut Writer<'store> {
        self.0
    }
}
