//! Deadlines on the club's clock. One alarm serves them all.

use std::convert::Infallible;
use std::time::Duration;

use super::clock::HEARTBEAT;
use super::deadlines::BATCH;
use crate::club::{Club, outbox};
use crate::model::play::GameOwed;
use crate::model::time::{Now, When};
use crate::model::{Owed, Place};
use crate::runtime::time;
use crate::store::{Deadline, Due, Reader, StoreError};

/// With no live game, a crash may give back this much.
const IDLE_HEARTBEAT: Duration = Duration::from_secs(10 * 60);
/// Clocks stand still this long after a failed write. That is time to try a move again, and games are told of it.
pub const RESPITE: Duration = Duration::from_secs(20);
/// A deadline that has come looks this often whether Discord has answered since.
const AWAITING_SIGN: Duration = Duration::from_millis(50);
const NOTICEABLE_PAUSE: Duration = Duration::from_secs(15);
/// The games nearest to their deadlines are told of a pause: about as many as Discord takes in ten seconds.
const MOST_RESUMED: usize = 400;

impl Club {
    pub(super) async fn watch_clock(&self) -> Infallible {
        loop {
            self.clock.alarm().await;
            if self.clock.is_held() {
                // Each failed write rings the alarm, so the disk is tried at this pace until it works.
                time::sleep(HEARTBEAT).await;
            }
            if let Err(error) = self.meet_deadlines().await {
                tracing::error!(%error, "deadlines could not be met, and will be tried again");
                self.clock.set_alarm(self.clock.now().moment + HEARTBEAT);
            }
        }
    }

    /// Meets a batch of the deadlines that have come while Discord is known to have answered, and sets the alarm.
    pub(in crate::club) async fn meet_deadlines(&self) -> Result<(), StoreError> {
        let look = |reader: &Reader| {
            let soonest: Vec<Deadline> = reader.deadlines()?.take(BATCH).collect::<Result<_, _>>()?;
            Ok::<_, StoreError>((soonest, reader.has_live_clock()?))
        };
        let (soonest, is_live) = self.store.read(look).await?;
        self.clock.set_live(is_live);
        let moment = |deadline: &Deadline| if let When::Clock(moment) = deadline.at { Some(moment) } else { None };
        let first = soonest.first().and_then(moment);
        let now = self.clock.now().moment;
        let proven = self.clock.proven(first).min(now);
        let heartbeat = now + if is_live { HEARTBEAT } else { IDLE_HEARTBEAT };
        let next = match first {
            Some(first) if first <= proven => now,
            Some(first) if first <= now => now + AWAITING_SIGN,
            _ => {
                self.save_clock().await?;
                first.map_or(heartbeat, |first| first.min(heartbeat))
            }
        };
        self.meet(soonest.into_iter().filter(|deadline| moment(deadline) <= Some(proven))).await?;
        self.clock.set_alarm(next);
        self.tell_of_pause().await
    }

    /// Tells live games of a long pause, after which the deadline on their last board is wrong.
    async fn tell_of_pause(&self) -> Result<(), StoreError> {
        let now = self.clock.now();
        if !self.clock.is_running() {
            return Ok(());
        }
        let before = std::mem::replace(&mut *self.last_seen.lock(), now);
        if now.date - before.date_of(now.moment) < NOTICEABLE_PAUSE {
            return Ok(());
        }
        let stop = self.clock.last_stop();
        let pause = Now { date: now.date_of(stop), moment: stop };
        let notes = self.store.read(move |reader| notes_of_pause(reader, pause)).await?;
        self.commit(move |commit| notes.into_iter().try_for_each(|(place, note)| commit.owe(place, note))).await
    }
}

/// Returns a note for each live game whose turn was running when the clock stopped. It went on again at `end`.
fn notes_of_pause(reader: &Reader, end: Now) -> Result<Vec<(Place, Owed)>, StoreError> {
    // Either of these will give the true deadline when it goes out.
    let tells = |owed: &Owed| matches!(owed, Owed::Game(GameOwed::Board { .. } | GameOwed::Resumed { .. }));
    let mut notes = Vec::new();
    for deadline in reader.deadlines()? {
        if notes.len() == MOST_RESUMED {
            break;
        }
        if let Deadline { server, due: Due::Game(id), .. } = deadline?
            && let Some(game) = reader.game(server, id)?
            && game.has_live_clock()
            && game.turn.began <= end.moment
            && end.date - game.started > HEARTBEAT
            && !outbox::owes(reader, game.place, tells)?
        {
            notes.push((game.place, Owed::Game(GameOwed::Resumed { game: id, revision: game.revision })));
        }
    }
    Ok(notes)
}
