//! Reading and changing settings.

use crate::club::{Asker, Club, Commit, Error};
use crate::model::people::{PeopleRefusal, Preferences, ServerSettings};
use crate::model::{ServerId, UserId};
use crate::store::StoreError;

impl Club {
    pub async fn preferences(&self, server: ServerId, user: UserId) -> Result<Preferences, StoreError> {
        self.store.read(move |reader| reader.preferences(server, user)).await
    }

    pub async fn server_settings(&self, server: ServerId) -> Result<ServerSettings, StoreError> {
        self.store.read(move |reader| reader.server_settings(server)).await
    }

    pub async fn change_preferences(
        &self,
        server: ServerId,
        user: UserId,
        change: impl FnOnce(Preferences) -> Preferences + Send + 'static,
    ) -> Result<Preferences, StoreError> {
        self.commit(move |commit| {
            let chosen = change(commit.preferences(server, user)?);
            // Nothing is kept about someone who has only looked.
            if chosen == Preferences::default() {
                commit.remove_preferences(server, user);
            } else {
                commit.put_preferences(server, user, &chosen)?;
            }
            Ok(chosen)
        })
        .await
    }

    pub async fn change_server_settings(
        &self,
        server: ServerId,
        change: impl FnOnce(ServerSettings) -> ServerSettings + Send + 'static,
    ) -> Result<ServerSettings, StoreError> {
        self.commit(move |commit| {
            let chosen = change(commit.server_settings(server)?);
            commit.put_server_settings(server, &chosen).map(|()| chosen)
        })
        .await
    }
}

impl Commit<'_, '_> {
    /// Checks that the asker may hold a tournament or a vote game.
    pub fn check_may_organise(&self, asker: &Asker) -> Result<(), Error> {
        match self.server_settings(asker.place.server)?.organisers {
            Some(role) if !asker.is_moderator && !asker.roles.contains(&role) => {
                Err(PeopleRefusal::NotAnOrganiser(role).into())
            }
            _ => Ok(()),
        }
    }
}
