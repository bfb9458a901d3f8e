//! Keeping the files that people attach, within bounds.

use std::time::Duration;

use crate::club::{AMPLE_ROOM, Asker, Club, Error};
use crate::model::UploadId;
use crate::model::study::StudyRefusal;
use crate::model::time::When;
use crate::notation::pgn::Sheet;
use crate::store::{Upload, Urgency};

pub const UPLOAD_HOURS: u64 = 24;
/// One person may have this many uploads in a server. A further one takes the place of their oldest.
pub const MAX_UPLOADS: usize = 10;
/// Everyone's uploads share this many bytes, since they are on the games' disk. Beyond that, the oldest go.
pub(super) const UPLOAD_BUDGET: u64 = 128 << 20;
/// An upload counts for at least this much, which bounds their number too.
const SMALLEST_UPLOAD: u64 = 32 << 10;
/// A large file is saved in steps of this size, so that moves do not wait for all of it.
const BYTES_PER_COMMIT: usize = 256 << 10;

impl Club {
    /// Stores a file's games. The sheets should have been checked, or each look at them will play them out.
    pub async fn keep_upload(&self, asker: &Asker, id: UploadId, sheets: Vec<Sheet>) -> Result<Upload, Error> {
        let place = asker.place;
        let uploader = asker.player.id;
        let bytes = (sheets.iter().map(Sheet::size).sum::<usize>() as u64).max(SMALLEST_UPLOAD);
        self.check_room_for(bytes).await?;
        let mut steps = steps(sheets).into_iter();
        let first = steps.next().unwrap_or_default();
        let begin = self.commit_with(Urgency::Apart, move |commit| {
            for old in commit.uploads_of(place.server, uploader)?.iter().rev().skip(MAX_UPLOADS - 1) {
                commit.remove_upload(old)?;
            }
            for old in beyond_budget(commit.uploads()?, bytes) {
                commit.remove_upload(&old)?;
            }
            let expiry = When::Calendar(commit.now.date + Duration::from_hours(UPLOAD_HOURS));
            let upload = Upload { id, place, uploader, games: first.len() as u32, bytes, expiry, is_shared: false };
            commit.put_upload(&upload, first).map(|()| upload)
        });
        let mut upload = begin.await?;
        // After each step it is a whole upload, of fewer games.
        for step in steps {
            let extend = self.commit_with(Urgency::Apart, move |commit| {
                let mut upload = commit.upload(place.server, id)?.ok_or(StudyRefusal::UploadGone)?;
                upload.games += step.len() as u32;
                commit.put_upload(&upload, step)?;
                Ok::<_, Error>(upload)
            });
            upload = extend.await?;
        }
        Ok(upload)
    }

    pub(in crate::club) async fn check_room_for(&self, bytes: u64) -> Result<(), StudyRefusal> {
        // The size counts twice, as the database's pages are not filled to the brim.
        if self.store.room().await.is_some_and(|room| room < AMPLE_ROOM + 2 * bytes) {
            tracing::warn!("the disk is nearly full, so an attached file was refused");
            return Err(StudyRefusal::NoRoomForUpload);
        }
        Ok(())
    }
}

pub(super) fn steps(sheets: Vec<Sheet>) -> Vec<Vec<Sheet>> {
    let mut steps = Vec::<Vec<Sheet>>::new();
    let mut bytes = 0;
    for sheet in sheets {
        bytes += sheet.size();
        match steps.last_mut() {
            Some(step) if bytes <= BYTES_PER_COMMIT => step.push(sheet),
            _ => {
                bytes = sheet.size();
                steps.push(vec![sheet]);
            }
        }
    }
    steps
}

/// Returns the oldest uploads, as many as must go to make room for `bytes` more.
pub(super) fn beyond_budget(mut uploads: Vec<Upload>, mut bytes: u64) -> Vec<Upload> {
    // Discord's ids grow with time.
    uploads.sort_by_key(|upload| std::cmp::Reverse(upload.id));
    uploads.retain(|upload| {
        bytes = bytes.saturating_add(upload.bytes);
        bytes > UPLOAD_BUDGET
    });
    uploads
}
