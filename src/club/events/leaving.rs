//! When a person or a channel goes away.

use crate::club::{Club, Commit};
use crate::model::events::Tournament;
use crate::model::{ChannelId, ServerId, UserId};
use crate::store::{Reader, StoreError, TournamentListing};

impl Club {
    /// Ends the tournaments whose channel is gone, without a word.
    pub(in crate::club) async fn close_tournaments(
        &self,
        server: ServerId,
        is_gone: impl Fn(ChannelId) -> bool + Copy + Send + 'static,
    ) -> Result<(), StoreError> {
        let doomed = move |reader: &Reader| -> Result<Vec<Tournament>, StoreError> {
            reader.whole_tournaments(reader.open_tournaments(server)?, move |it| is_gone(it.place.channel)).collect()
        };
        if self.store.read(doomed).await?.is_empty() {
            return Ok(());
        }
        self.commit(move |commit| doomed(commit)?.iter().try_for_each(|old| commit.abandon_tournament(old))).await
    }
}

impl Commit<'_, '_> {
    pub fn expel_from_tournaments(&mut self, server: ServerId, user: UserId) -> Result<(), StoreError> {
        let open = self.whole_tournaments(self.tournaments_naming(server, user)?, TournamentListing::is_open);
        for old in open.collect::<Result<Vec<_>, _>>()? {
            let mut new = old.clone();
            if new.expel(user, self.now).is_ok() {
                let new = self.save_tournament(Some(&old), new)?;
                self.end_needless_games(&new)?;
            }
        }
        Ok(())
    }

    pub fn forget_in_tournaments(&mut self, server: ServerId, user: UserId) -> Result<(), StoreError> {
        let named = self.whole_tournaments(self.tournaments_naming(server, user)?, |_| true);
        named.collect::<Result<Vec<_>, _>>()?.iter().try_for_each(|old| self.forget_in_tournament(old, user))?;
        self.forget_in_series(server, user)
    }
}
