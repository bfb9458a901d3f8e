//! What follows when a deadline comes.

use std::time::Duration;

use futures_util::future::join_all;

use crate::club::people::holiday::Return;
use crate::club::people::roles::Occasion;
use crate::club::{Club, Commit, outbox};
use crate::model::Reach;
use crate::model::play::{Alarm, Closing, Game, GameOwed};
use crate::model::time::When;
use crate::store::{Deadline, Due, StoreError};

/// At most this many deadlines are taken up at once, so that moves get their turn in between.
pub(super) const BATCH: usize = 32;
/// A game whose time is up while its board is still owed is looked at again after this long.
const LOOK_AGAIN: Duration = Duration::from_secs(5);

impl Club {
    /// Meets each deadline in a step of its own, so that one that fails spoils no other. Together they still share a
    /// sync.
    pub(super) async fn meet(&self, deadlines: impl Iterator<Item = Deadline>) -> Result<(), StoreError> {
        let meet = async |deadline: Deadline| match deadline.due {
            Due::Daily(id) => self.post_daily(id, deadline).await,
            Due::Tournament(id) => self.tend(id, deadline).await,
            _ => self.commit(move |commit| meet(commit, deadline)).await,
        };
        join_all(deadlines.map(meet)).await.into_iter().collect()
    }
}

fn meet(commit: &mut Commit, deadline: Deadline) -> Result<(), StoreError> {
    commit.remove_deadline(deadline);
    let server = deadline.server;
    let today = commit.now.date;
    match deadline.due {
        Due::Game(id) if let Some(game) = commit.game(server, id)? => ring(commit, &game),
        Due::Challenge(id) if let Some(challenge) = commit.challenge(server, id)? => {
            commit.close_challenge(challenge, Closing::Expired)
        }
        Due::Question(id) if let Some(question) = commit.question(server, id)? => commit.close_question(&question),
        Due::Upload(id) if let Some(upload) = commit.upload(server, id)? => commit.remove_upload(&upload),
        Due::Bar(user)
            if commit.bar(server, user)?.and_then(|bar| bar.until).map(When::Calendar) == Some(deadline.at) =>
        {
            commit.put_bar(server, user, None)?;
            commit.regrade(server, user, Occasion::Routine)
        }
        // The record has gone meanwhile, or another bar has taken this one's place.
        Due::Game(_) | Due::Challenge(_) | Due::Question(_) | Due::Upload(_) | Due::Bar(_) => Ok(()),
        Due::LinkCode(user) => commit.erase_expired_codes(server, user, today),
        Due::Holiday(user) => commit.end_holiday(server, user, Return::OutOfDays),
        Due::Roles => commit.check_roles(server),
        Due::Daily(_) | Due::Tournament(_) => Ok(()),
    }
}

fn ring(commit: &mut Commit, old: &Game) -> Result<(), StoreError> {
    if outbox::owes_board(commit, old)? {
        if commit.reach(old.place)? != Reach::Full {
            // Its board waits for a request, which sets the deadline anew.
            return Ok(());
        }
        // Nobody loses on time to a move that they have not seen. The turn starts again when its board has gone out.
        let at = When::Clock(commit.now.moment + LOOK_AGAIN);
        commit.put_deadline(Deadline { at, server: old.place.server, due: Due::Game(old.id) });
        return Ok(());
    }
    let mut game = old.clone();
    let id = game.id;
    let revision = game.revision;
    commit.close_vote(&mut game)?;
    match game.ring(commit.now) {
        Some(Alarm::Reminder) => commit.owe(game.place, GameOwed::Reminder { game: id, revision })?,
        Some(Alarm::Nudge(nudge)) => commit.owe(game.place, GameOwed::Nudge { game: id, revision, nudge })?,
        Some(Alarm::Ended) | None => {}
    }
    commit.save(Some(old), game).map(drop)
}
