//! What happens with nobody asking. One alarm serves every deadline.

use std::time::Duration;

use futures_util::future::join_all;

use super::{Club, Invitation, Scene};
use crate::game::{Moment, Now};
use crate::store::{Deadline, Due, StoreError, Writer};

/// While any deadline is pending, the clock's reading is saved this often: all that a crash can give back.
pub(super) const HEARTBEAT: Duration = Duration::from_secs(3);
/// The most deadlines, or unshown boards, that are taken up at once.
const BATCH: usize = 32;

#[derive(Debug)]
pub enum Happening {
    ChallengeExpired(Box<Invitation>),
}

impl Club {
    /// Sleeps until a deadline comes, commits what follows from it, and returns that.
    pub async fn next_happenings(&self) -> Vec<Happening> {
        loop {
            self.clock.alarm().await;
            match self.meet_deadlines().await {
                Ok(happenings) if happenings.is_empty() => {}
                Ok(happenings) => return happenings,
                Err(error) => {
                    tracing::error!(%error, "deadlines could not be met, and will be tried again");
                    self.clock.set_alarm(self.clock.now().moment + HEARTBEAT);
                }
            }
        }
    }

    async fn meet_deadlines(&self) -> Result<Vec<Happening>, StoreError> {
        let soonest: Vec<Deadline> = self.store.read(|reader| reader.deadlines()?.take(BATCH).collect()).await?;
        let Some(first) = soonest.first().map(|deadline| deadline.at) else { return Ok(Vec::new()) };
        let now = self.clock.now().moment;
        if first > now {
            self.commit(|_, _| Ok::<(), StoreError>(())).await?;
        }
        // Each in a step of its own, so that it sees the one before; together they still share a sync.
        let due = soonest.into_iter().filter(|deadline| deadline.at <= now);
        let met = join_all(due.map(|deadline| self.commit(move |writer, now| meet(writer, deadline, now)))).await;
        let failed = met.iter().any(Result::is_err);
        self.clock.set_alarm(if failed { now + HEARTBEAT } else { first.min(now + HEARTBEAT) });
        let logged = met
            .into_iter()
            .filter_map(|met| met.inspect_err(|error| tracing::error!(%error, "a deadline was not met")).ok());
        Ok(logged.flatten().collect())
    }

    /// Games whose latest board was committed by `moment` and has still not been shown.
    pub async fn unshown(&self, moment: Moment) -> Result<Vec<Scene>, StoreError> {
        let now = self.clock.now();
        self.store
            .read(move |reader| {
                let mut scenes = Vec::new();
                for unshown in reader.unshown()? {
                    let unshown = unshown?;
                    if unshown.since <= moment
                        && let Some(game) = reader.game(unshown.server, unshown.game)?
                    {
                        scenes.push(Scene::of(game, reader, now)?);
                    }
                    if scenes.len() == BATCH {
                        break;
                    }
                }
                Ok(scenes)
            })
            .await
    }
}

fn meet(writer: &mut Writer, deadline: Deadline, _now: Now) -> Result<Option<Happening>, StoreError> {
    writer.remove_deadline(deadline);
    match deadline.due {
        Due::Challenge(id) => {
            let Some(challenge) = writer.challenge(deadline.server, id)? else { return Ok(None) };
            writer.remove_challenge(&challenge);
            Ok(Some(Happening::ChallengeExpired(Box::new(Invitation::of(challenge, writer)?))))
        }
    }
}
