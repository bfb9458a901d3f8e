//! What happens with nobody asking. One alarm serves every deadline.

use std::time::Duration;

use futures_util::future::join_all;

use super::{Club, Invitation, Scene, games};
use crate::game::{Alarm, Moment, Now};
use crate::store::{Deadline, Due, StoreError, Writer};

/// While any deadline is pending, the clock's reading is saved this often: all that a crash can give back.
pub(super) const HEARTBEAT: Duration = Duration::from_secs(3);
/// With none pending, it matters only to the week after which an untimed game may be claimed.
const IDLE_HEARTBEAT: Duration = Duration::from_secs(10 * 60);
/// The most deadlines, or unshown boards, that are taken up at once.
const BATCH: usize = 32;

#[derive(Debug)]
pub enum Happening {
    ChallengeExpired(Box<Invitation>),
    Reminder(Box<Scene>),
    /// A game has a new board that answers nobody's command.
    Board(Box<Scene>),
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

    pub(super) async fn meet_deadlines(&self) -> Result<Vec<Happening>, StoreError> {
        let soonest: Vec<Deadline> = self.store.read(|reader| reader.deadlines()?.take(BATCH).collect()).await?;
        let now = self.clock.now().moment;
        let next = soonest.first().map_or(now + IDLE_HEARTBEAT, |first| first.at.min(now + HEARTBEAT));
        if next > now {
            self.commit(|_, _| Ok::<(), StoreError>(())).await?;
        }
        // Each in a step of its own, so that it sees the one before; together they still share a sync.
        let due = soonest.into_iter().filter(|deadline| deadline.at <= now);
        let met = join_all(due.map(|deadline| self.commit(move |writer, now| meet(writer, deadline, now)))).await;
        let failed = met.iter().any(Result::is_err);
        self.clock.set_alarm(if failed { now + HEARTBEAT } else { next });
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

fn meet(writer: &mut Writer, deadline: Deadline, now: Now) -> Result<Option<Happening>, StoreError> {
    writer.remove_deadline(deadline);
    match deadline.due {
        Due::Game(id) => {
            let Some(old) = writer.game(deadline.server, id)? else { return Ok(None) };
            let mut game = old.clone();
            let Some(alarm) = game.ring(now) else { return writer.put_game(Some(&old), &game).map(|()| None) };
            let scene = Box::new(games::save(writer, Some(&old), game, now)?);
            Ok(Some(if alarm == Alarm::Reminder { Happening::Reminder(scene) } else { Happening::Board(scene) }))
        }
        Due::Upload(id) => {
            if let Some(upload) = writer.upload(deadline.server, id)? {
                writer.remove_upload(&upload);
            }
            Ok(None)
        }
        Due::Challenge(id) => {
            let Some(challenge) = writer.challenge(deadline.server, id)? else { return Ok(None) };
            writer.remove_challenge(&challenge);
            Ok(Some(Happening::ChallengeExpired(Box::new(Invitation::of(challenge, writer)?))))
        }
    }
}
