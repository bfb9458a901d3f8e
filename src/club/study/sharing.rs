//! Sharing a game with a channel, and keeping it for as long as people may come back to it.

#[cfg(test)]
mod tests;

use std::time::Duration;

use super::replay::Replay;
use crate::club::{Asker, Club, Commit, Error};
use crate::model::people::ServerSettings;
use crate::model::play::Game;
use crate::model::study::{StudyOwed, StudyRefusal};
use crate::model::time::When;
use crate::model::{ChannelId, MessageId, ServerId, Source, UploadId, UserId};
use crate::notation::pgn::{Score, Sheet};
use crate::store::{Reader, StoreError, Upload, Urgency};

pub const SHARED_DAYS: u64 = 365;
/// One person may have this many shared games in a server. A further one takes the place of their oldest.
pub const MOST_SHARED_EACH: usize = 100;
/// Likewise, a server may have this many.
const MOST_SHARED: usize = 2000;
/// A larger game loses its last variations and comments.
const LARGEST_SHARED: usize = 128 << 10;
/// Games are listed as they began, so the one that ended last is looked for among this many.
const LATEST_GAMES: usize = 50;

/// The thread that a shared game is to get.
#[derive(Debug)]
pub struct Discussion {
    pub replay: Replay,
    pub channel: ChannelId,
    pub post: MessageId,
    pub server: ServerSettings,
    pub locale: String,
    pub server_locale: String,
}

impl Replay {
    /// Checks that `/share` may post it.
    pub fn check_shareable(&self) -> Result<(), StudyRefusal> {
        match self {
            _ if self.is_ongoing() => Err(StudyRefusal::ShareTooSoon),
            _ if self.history().ply_count() == 0 => Err(StudyRefusal::NoMovesToShare),
            _ => Ok(()),
        }
    }
}

impl Club {
    /// Returns the asker's game here that was the last to end with a result.
    pub async fn latest_finished(&self, asker: &Asker) -> Result<Option<Game>, StoreError> {
        let asker = asker.clone();
        let find = move |reader: &Reader| {
            let mut finished = Vec::new();
            for id in reader.past_games_of(asker.place.server, asker.player.id)? {
                let was_played =
                    |game: &Game| game.play.score() != Score::Unfinished && game.play.history.ply_count() > 0;
                finished.extend(asker.visible_game(reader, id?)?.filter(was_played));
                if finished.len() == LATEST_GAMES {
                    break;
                }
            }
            Ok(finished.into_iter().max_by_key(|game| (game.play.ended().map(|ended| ended.date), game.id)))
        };
        self.store.read(find).await
    }

    /// Returns a game that a public message may point to. One of a file is copied, since the file soon goes.
    pub async fn keep_for_sharing(&self, asker: &Asker, replay: Replay) -> Result<Replay, Error> {
        match replay {
            Replay::Uploaded { upload, sheet, history, cut, .. } if !upload.is_shared => {
                let (upload, sheet) = self.keep_shared(asker, *sheet).await?;
                Ok(Replay::Uploaded { upload, is_own: true, number: 1, sheet: Box::new(sheet), history, cut })
            }
            lasting => Ok(lasting),
        }
    }

    pub async fn keep_shared(&self, asker: &Asker, mut sheet: Sheet) -> Result<(Upload, Sheet), Error> {
        sheet.shrink_to(LARGEST_SHARED);
        let bytes = sheet.size() as u64;
        self.check_room_for(bytes).await?;
        let (id, place, uploader) = (UploadId(asker.request.0), asker.place, asker.player.id);
        self.commit_with(Urgency::Apart, move |commit| {
            for old in beyond_bounds(commit.shared_uploads(place.server)?, uploader) {
                commit.remove_upload(&old)?;
            }
            let expiry = When::Calendar(commit.now.date + Duration::from_hours(24 * SHARED_DAYS));
            let upload = Upload { id, place, uploader, games: 1, bytes, expiry, is_shared: true };
            commit.put_upload(&upload, vec![sheet.clone()])?;
            Ok((upload, sheet))
        })
        .await
    }

    /// Has a thread started from the post of a shared game.
    pub async fn start_discussion(&self, asker: &Asker, game: Source, post: MessageId) -> Result<(), StoreError> {
        let asker = asker.clone();
        self.commit(move |commit| {
            commit.note_reach(&asker)?;
            let (locale, server_locale) = (asker.player.locale, asker.server_locale);
            commit.owe(asker.place, StudyOwed::Discussion { game, post, locale, server_locale })
        })
        .await
    }
}

impl Commit<'_, '_> {
    pub fn erase_shared_by(&mut self, server: ServerId, user: UserId) -> Result<(), StoreError> {
        let shared = self.shared_uploads(server)?;
        shared.iter().filter(|upload| upload.uploader == user).try_for_each(|upload| self.remove_upload(upload))
    }
}

/// Returns those of a server's shared games, which come oldest first, that must make room for one more of this person's.
fn beyond_bounds(mut shared: Vec<Upload>, user: UserId) -> Vec<Upload> {
    let own = shared.iter().filter(|upload| upload.uploader == user).count();
    let mut old = Vec::from_iter(
        shared.extract_if(.., |it| it.uploader == user).take((own + 1).saturating_sub(MOST_SHARED_EACH)),
    );
    old.extend(shared.drain(..(shared.len() + 1).saturating_sub(MOST_SHARED)));
    old
}
