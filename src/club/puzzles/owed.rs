//! How the daily puzzle is sent, and what follows once it has been.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use crate::club::outbox::ticket::{Lane, Route};
use crate::club::outbox::{Deliverable, Receipt};
use crate::club::{Commit, News, Sent};
use crate::model::Place;
use crate::model::puzzles::{Post, PuzzleOwed};
use crate::store::{Reader, StoreError};

impl Deliverable for PuzzleOwed {
    fn route(&self, _: &Reader, _: Place) -> Result<(Route, Lane), StoreError> {
        Ok(match self {
            PuzzleOwed::DailyPuzzle => (Route::Post, Lane::Start),
        })
    }

    fn news(&self, commit: &Commit, place: Place) -> Result<Option<News>, StoreError> {
        match self {
            PuzzleOwed::DailyPuzzle => commit.daily_news(place, false),
        }
    }

    fn follow_up(&self, commit: &mut Commit, place: Place, receipt: &Receipt) -> Result<(), StoreError> {
        match self {
            PuzzleOwed::DailyPuzzle => match receipt.sent {
                Sent::Message(Some(message)) => commit.note_daily(place.server, None, Some(message)),
                Sent::Forbidden | Sent::Refused => commit.note_daily(place.server, None, None),
                Sent::Message(None) | Sent::InPlace(_) | Sent::Thread(_) => Ok(()),
            },
        }
    }
}

impl Commit<'_, '_> {
    pub fn recount_solvers(&self, place: Place) -> Result<Option<News>, StoreError> {
        self.daily_news(place, true)
    }

    /// The latest puzzle is posted only while it has no message, and edited only once it has one.
    fn daily_news(&self, place: Place, is_edit: bool) -> Result<Option<News>, StoreError> {
        let Some(daily) = self.daily(place.server)? else { return Ok(None) };
        let is_due = |post: &&Post| post.place == place && post.message.is_some() == is_edit;
        let Some(&Post { message, .. }) = daily.latest.as_ref().filter(is_due) else { return Ok(None) };
        Ok(Some(News::Daily(Box::new(daily), self.server_settings(place.server)?, message)))
    }
}
