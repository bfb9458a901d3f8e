//! What waits for somebody's next request: any new message where the bot is a guest, and the board of a game in play
//! where it may not post. No flag falls meanwhile.

use super::ticket::Route;
use super::{Notice, queue_for};
use crate::club::{Asker, Club, Commit};
use crate::model::play::GameOwed;
use crate::model::{OutboxEntry, Owed, Place, Reach};
use crate::store::{Reader, StoreError};

impl Club {
    /// Returns what has waited for a request in the asker's channel.
    pub async fn take_waiting(&self, asker: &Asker) -> Result<Vec<Notice>, StoreError> {
        let place = asker.place;
        let reach = asker.reach;
        let may_wait = move |reader: &Reader| {
            Ok::<_, StoreError>(
                (reach != Reach::Full || reader.reach(place)? != Reach::Full) && !reader.outbox_of(place)?.is_empty(),
            )
        };
        if !self.store.read(may_wait).await? {
            return Ok(Vec::new());
        }
        self.commit(move |commit| {
            commit.put_reach(place, reach)?;
            commit.wake(place)?;
            commit.notices()
        })
        .await
    }
}

impl Commit<'_, '_> {
    /// Notes how far the bot reaches in the asker's channel. Any request that may leave something owed there calls
    /// this.
    pub fn note_reach(&mut self, asker: &Asker) -> Result<(), StoreError> {
        let known = self.reach(asker.place)?;
        if known == asker.reach {
            return Ok(());
        }
        self.put_reach(asker.place, asker.reach)?;
        if known == Reach::Full { Ok(()) } else { self.wake(asker.place) }
    }

    pub(super) fn waits_for_request(&self, entry: &OutboxEntry, route: Route) -> Result<bool, StoreError> {
        Ok(match self.reach(entry.place)? {
            Reach::Full => false,
            Reach::Muted => self.is_board_in_play(entry)?,
            Reach::Guest => route == Route::Post,
        })
    }

    /// Keeps a board in play for the next request, after Discord has forbidden its post. Returns whether the entry
    /// stays owed.
    pub(super) fn keep_for_request(&mut self, entry: &OutboxEntry) -> Result<bool, StoreError> {
        let stays = self.is_board_in_play(entry)?;
        if stays && let Owed::Game(GameOwed::Board { game, .. }) = entry.owed {
            self.put_reach(entry.place, Reach::Muted)?;
            self.note_muted(entry.place.server, game)?;
        }
        Ok(stays)
    }

    /// Tries the channel again for a board that waits for a request which nobody knows to make.
    pub fn try_again(&mut self, entry: &OutboxEntry) -> Result<(), StoreError> {
        let (line, lane) = queue_for(self, entry.place, &entry.owed)?;
        if self.reach(entry.place)? == Reach::Muted && !self.outbox.is_held(line, entry.number) {
            self.put_reach(entry.place, Reach::Full)?;
            self.outbox.restore(line, entry.number, lane);
        }
        Ok(())
    }

    fn is_board_in_play(&self, entry: &OutboxEntry) -> Result<bool, StoreError> {
        let Owed::Game(GameOwed::Board { game, .. }) = entry.owed else { return Ok(false) };
        self.is_ongoing(entry.place.server, game)
    }

    /// Owes anew every post of this place that nobody holds.
    fn wake(&mut self, place: Place) -> Result<(), StoreError> {
        for OutboxEntry { number, owed, .. } in self.outbox_of(place)? {
            let (line, _) = queue_for(self, place, &owed)?;
            if line.route == Route::Post && !self.outbox.is_held(line, number) {
                self.remove_outbox_entry(place, number);
                if let Owed::Game(GameOwed::Board { game, revision }) = owed {
                    self.restart_turn(place, game, revision)?;
                }
                self.owe(place, owed)?;
            }
        }
        Ok(())
    }
}
