//! PGN files that people have attached, and games that they have shared. Each game is a record of its own, so that a click reads only what it shows.

use crate::model::{ServerId, UploadId, UserId};
use crate::notation::pgn::Sheet;
use crate::store::db::{Key, Reader, Shelf, Writer};
use crate::store::error::StoreError;
use crate::store::format::Upload;
use crate::store::records::deadlines::{Deadline, Due};

/// Shared games lie apart, so that making room for a file need not read them all.
pub fn upload_key(upload: &Upload) -> Key {
    let shelf = if upload.is_shared { Shelf::SharedUploads } else { Shelf::Uploads };
    shelf.key([upload.place.server.0, upload.id.0])
}

impl Upload {
    fn sheet_key(&self, number: u32) -> Key {
        Shelf::Sheets.key([self.place.server.0, self.id.0, number.into()])
    }

    fn deadline(&self) -> Deadline {
        Deadline { at: self.expiry, server: self.place.server, due: Due::Upload(self.id) }
    }
}

impl Reader<'_> {
    pub fn upload(&self, server: ServerId, id: UploadId) -> Result<Option<Upload>, StoreError> {
        match self.get(&Shelf::Uploads.key([server.0, id.0]))? {
            None => self.get(&Shelf::SharedUploads.key([server.0, id.0])),
            found => Ok(found),
        }
    }

    /// Returns a server's shared games, oldest first.
    pub fn shared_uploads(&self, server: ServerId) -> Result<Vec<Upload>, StoreError> {
        self.scan(Shelf::SharedUploads.key([server.0]))?.collect()
    }

    /// Returns the uploads of all servers, but for shared games.
    pub fn uploads(&self) -> Result<Vec<Upload>, StoreError> {
        self.scan(Shelf::Uploads.key([]))?.collect()
    }

    /// Returns a person's uploads, oldest first, but for shared games.
    pub fn uploads_of(&self, server: ServerId, user: UserId) -> Result<Vec<Upload>, StoreError> {
        let all = self.scan::<Upload>(Shelf::Uploads.key([server.0]))?;
        all.filter(|upload| upload.as_ref().map_or(true, |upload| upload.uploader == user)).collect()
    }

    pub fn sheet(&self, upload: &Upload, number: u32) -> Result<Option<Sheet>, StoreError> {
        self.get(&upload.sheet_key(number))
    }
}

impl Writer<'_> {
    /// Stores an upload with its last sheets. Any sheets before them must have been stored already.
    pub fn put_upload(&mut self, upload: &Upload, sheets: Vec<Sheet>) -> Result<(), StoreError> {
        self.put_deadline(upload.deadline());
        (1..=upload.games)
            .rev()
            .zip(sheets.into_iter().rev())
            .try_for_each(|(number, sheet)| self.put(upload.sheet_key(number), &sheet))?;
        self.put(upload_key(upload), upload)
    }

    pub fn remove_upload(&mut self, upload: &Upload) -> Result<(), StoreError> {
        self.remove_deadline(upload.deadline());
        (1..=upload.games).for_each(|number| self.erase(upload.sheet_key(number)));
        self.remove(upload_key(upload));
        self.erase_all(Shelf::UploadReviews.key([upload.place.server.0, upload.id.0])).map(drop)
    }
}
