//! How the thread of a shared game is opened.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::replay::Replay;
use super::sharing::Discussion;
use crate::club::outbox::ticket::{Lane, Route};
use crate::club::outbox::{Deliverable, Receipt};
use crate::club::{Commit, News};
use crate::model::study::StudyOwed;
use crate::model::{Place, Source};
use crate::store::{Reader, StoreError};

impl Deliverable for StudyOwed {
    fn route(&self, _: &Reader, _: Place) -> Result<(Route, Lane), StoreError> {
        Ok(match self {
            StudyOwed::Discussion { .. } => (Route::OpenThread, Lane::Aftermath),
        })
    }

    fn can_wait(&self) -> bool {
        false
    }

    fn news(&self, commit: &Commit, place: Place) -> Result<Option<News>, StoreError> {
        let StudyOwed::Discussion { game, post, locale, server_locale } = self.clone();
        let replay = match game {
            Source::Game(id) => commit.game(place.server, id)?.map(|game| Replay::Played(Box::new(game))),
            Source::Upload { upload, number } => {
                let Some(upload) = commit.upload(place.server, upload)? else { return Ok(None) };
                commit.sheet(&upload, number)?.and_then(|sheet| Replay::of_sheet(upload, false, number, sheet).ok())
            }
        };
        let server = commit.server_settings(place.server)?;
        let discussion = |replay| Discussion { replay, channel: place.channel, post, server, locale, server_locale };
        Ok(replay.map(|replay| News::Discussion(Box::new(discussion(replay)))))
    }

    fn follow_up(&self, _: &mut Commit, _: Place, _: &Receipt) -> Result<(), StoreError> {
        match self {
            StudyOwed::Discussion { .. } => Ok(()),
        }
    }
}
