//! The slow jobs that are running, so that none is taken up twice.

use std::collections::HashSet;
use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use parking_lot::Mutex;

use crate::model::play::Game;
use crate::model::{GameId, ServerId, UserId};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Job {
    ComputersTurn { server: ServerId, game: GameId, revision: u32 },
    Review(UserId),
}

impl Job {
    pub fn turn(game: &Game) -> Job {
        Job::ComputersTurn { server: game.place.server, game: game.id, revision: game.revision }
    }
}

#[derive(Default)]
pub struct Running(Mutex<HashSet<Job>>);

/// A job is running until this is dropped.
pub struct Claim<'a> {
    running: &'a Running,
    job: Job,
}

impl Running {
    /// Claims a job, or returns nothing if it is running already.
    pub fn claim(&self, job: Job) -> Option<Claim<'_>> {
        let is_new = self.0.lock().insert(job);
        is_new.then(|| Claim { running: self, job })
    }

    pub fn has(&self, job: Job) -> bool {
        self.0.lock().contains(&job)
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.running.0.lock().remove(&self.job);
    }
}

/// Does a job, with nothing to show if it panics: one game's trouble must not end the others.
pub async fn contain<T>(job: impl Future<Output = T>) -> Option<T> {
    AssertUnwindSafe(job).catch_unwind().await.ok()
}
