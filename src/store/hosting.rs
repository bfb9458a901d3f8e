//! What a database remembers of how it is hosted.

use super::key::Shelf;
use super::{Reader, StoreError, Writer};
use crate::game::ServerId;

impl Reader<'_> {
    pub fn command_server(&self) -> Result<Option<ServerId>, StoreError> {
        Ok(self.get(&Shelf::CommandServer.key([]))?.flatten())
    }
}

impl Writer<'_> {
    pub fn put_command_server(&mut self, server: Option<ServerId>) -> Result<(), StoreError> {
        self.put(Shelf::CommandServer.key([]), &server)
    }
}
