//! Linking members' accounts on Lichess and chess.com.

use crate::club::Club;
use crate::model::people::AccountLink;
use crate::model::{ServerId, UserId};
use crate::store::StoreError;

impl Club {
    /// Returns the accounts that a member has linked, Lichess first.
    pub async fn links(&self, server: ServerId, user: UserId) -> Result<Vec<AccountLink>, StoreError> {
        self.store.read(move |reader| reader.links(server, user)).await
    }
}
