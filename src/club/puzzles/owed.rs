//! How the daily puzzle is sent, and what follows once it has been.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::daily::candidates;
use crate::club::outbox::ticket::{Lane, Route};
use crate::club::outbox::{Deliverable, Receipt};
use crate::club::{Commit, News, Sent};
use crate::model::puzzles::{Daily, PuzzleOwed};
use crate::model::{MessageId, Place};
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
                Sent::Message(Some(message)) => commit.note_post(place, Some(message)),
                Sent::Forbidden | Sent::Refused => commit.note_post(place, None),
                Sent::Message(None) | Sent::InPlace(_) | Sent::Thread(_) => Ok(()),
            },
        }
    }
}

impl Commit<'_, '_> {
    pub fn recount_solvers(&self, place: Place) -> Result<Option<News>, StoreError> {
        self.daily_news(place, true)
    }

    fn daily_news(&self, place: Place, is_edit: bool) -> Result<Option<News>, StoreError> {
        let Some(daily) = self.due_daily(place, is_edit)? else { return Ok(None) };
        let message = daily.latest.as_ref().and_then(|post| post.message);
        Ok(Some(News::Daily(Box::new(daily), self.server_settings(place.server)?, message)))
    }

    fn note_post(&mut self, place: Place, message: Option<MessageId>) -> Result<(), StoreError> {
        match self.due_daily(place, false)? {
            Some(daily) => self.note_daily(daily, message),
            None => Ok(()),
        }
    }

    /// The latest puzzle is posted only while it has no message, and edited only once it has one.
    fn due_daily(&self, place: Place, is_edit: bool) -> Result<Option<Daily>, StoreError> {
        let posted_here =
            candidates(self, place)?.find(|it| it.latest.as_ref().is_some_and(|post| post.place == place));
        Ok(posted_here.filter(|it| it.latest.as_ref().is_some_and(|post| post.message.is_some() == is_edit)))
    }
}
