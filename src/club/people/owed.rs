//! How a ruling is sent, and a change of roles.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use crate::club::outbox::ticket::{Lane, Route};
use crate::club::outbox::{Deliverable, Receipt};
use crate::club::{Commit, News, Sent};
use crate::model::Place;
use crate::model::people::PeopleOwed;
use crate::store::{Reader, StoreError};

impl Deliverable for PeopleOwed {
    fn route(&self, _: &Reader, _: Place) -> Result<(Route, Lane), StoreError> {
        Ok(match self {
            PeopleOwed::Ruling(_) => (Route::Post, Lane::Start),
            PeopleOwed::Roles { .. } => (Route::Roles, Lane::Aftermath),
            PeopleOwed::RoleAlert(_) => (Route::Post, Lane::Aftermath),
        })
    }

    fn news(&self, commit: &Commit, place: Place) -> Result<Option<News>, StoreError> {
        Ok(match *self {
            PeopleOwed::Roles { user, revision } => commit.role_change(place.server, user, revision)?.map(News::Roles),
            PeopleOwed::Ruling(ref ruling) => Some(News::Ruling(ruling.clone(), commit.server_settings(place.server)?)),
            PeopleOwed::RoleAlert(ref alert) => {
                Some(News::RoleAlert(alert.clone(), commit.server_settings(place.server)?))
            }
        })
    }

    fn follow_up(&self, commit: &mut Commit, place: Place, receipt: &Receipt) -> Result<(), StoreError> {
        match *self {
            PeopleOwed::Roles { user, revision } => {
                commit.settle_roles(place.server, user, revision, matches!(receipt.sent, Sent::Message(_)))
            }
            PeopleOwed::Ruling(_) | PeopleOwed::RoleAlert(_) => Ok(()),
        }
    }
}
