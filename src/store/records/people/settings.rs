//! Players' and servers' choices.

use crate::model::people::{Preferences, ServerSettings};
use crate::model::{ServerId, UserId};
use crate::store::db::{Reader, Shelf, Writer};
use crate::store::error::StoreError;

impl Reader<'_> {
    pub fn preferences(&self, server: ServerId, user: UserId) -> Result<Preferences, StoreError> {
        Ok(self.get(&Shelf::Preferences.key([server.0, user.0]))?.unwrap_or_default())
    }

    pub fn server_settings(&self, server: ServerId) -> Result<ServerSettings, StoreError> {
        Ok(self.get(&Shelf::ServerSettings.key([server.0]))?.unwrap_or_default())
    }
}

impl Writer<'_> {
    pub fn put_preferences(&mut self, server: ServerId, user: UserId, chosen: &Preferences) -> Result<(), StoreError> {
        self.put(Shelf::Preferences.key([server.0, user.0]), chosen)
    }

    pub fn remove_preferences(&mut self, server: ServerId, user: UserId) {
        self.remove(Shelf::Preferences.key([server.0, user.0]));
    }

    pub fn put_server_settings(&mut self, server: ServerId, chosen: &ServerSettings) -> Result<(), StoreError> {
        self.put(Shelf::ServerSettings.key([server.0]), chosen)
    }
}
