//! How a ruling is sent.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use crate::club::outbox::ticket::{Lane, Route};
use crate::club::outbox::{Deliverable, Receipt};
use crate::club::{Commit, News};
use crate::model::Place;
use crate::model::people::PeopleOwed;
use crate::store::{Reader, StoreError};

impl Deliverable for PeopleOwed {
    fn route(&self, _: &Reader, _: Place) -> Result<(Route, Lane), StoreError> {
        Ok(match self {
            PeopleOwed::Ruling(_) => (Route::Post, Lane::Start),
        })
    }

    fn news(&self, commit: &Commit, place: Place) -> Result<Option<News>, StoreError> {
        Ok(Some(News::People(self.clone(), commit.server_settings(place.server)?)))
    }

    fn follow_up(&self, _: &mut Commit, _: Place, _: &Receipt) -> Result<(), StoreError> {
        match self {
            PeopleOwed::Ruling(_) => Ok(()),
        }
    }
}
