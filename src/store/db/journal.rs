//! The file beside the database that holds its latest commits.
//!
//! A commit of redb's rewrites a dozen pages and syncs twice, since other processes may be reading. A commit here is one
//! write and one sync. The file has a fixed size, and is emptied whenever the database has taken its commits in.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use redb::StorageBackend;
use redb::backends::FileBackend;

use super::key::{Key, Shelf};
use super::layered::Changes;
use super::seal::{seal, unseal};
use super::table::Table;
use crate::runtime::time::{self, Instant};
use crate::store::error::StoreError;
use crate::store::filesystem;

/// This is room for about a hundred moves. The database takes more in at less cost for each, but holds up play for longer.
const CAPACITY: usize = 128 << 10;
/// However little it holds, the journal counts as full this long after its first commit.
const LONGEST_KEPT: Duration = Duration::from_mins(10);

/// The database and each commit in the journal bear the same random mark, and the database gets a new one as it takes those
/// commits in. So they count neither twice nor for another database.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Mark([u8; 8]);

impl Mark {
    /// A test's seeded chance would repeat a mark.
    pub fn new() -> Mark {
        Mark(RandomState::new().hash_one(()).to_be_bytes())
    }

    pub fn key() -> Key {
        Shelf::Journal.key([])
    }

    pub fn record(self) -> Vec<u8> {
        seal(&Mark::key(), self.0.to_vec())
    }

    /// A database that was closed cleanly has none.
    fn of(table: &dyn Table) -> Result<Option<Mark>, StoreError> {
        let Some(record) = table.value(&Mark::key())? else { return Ok(None) };
        let mark = unseal(&Mark::key(), &record).and_then(|bytes| bytes.try_into().ok());
        Ok(Some(Mark(mark.ok_or(StoreError::DamagedJournal)?)))
    }
}

/// A commit is the mark, then this in postcard, then a CRC-32 of that. The number says how many of the journal's bytes were
/// on disk when it was written.
type Commit<'a> = (usize, Vec<(&'a [u8], Option<&'a [u8]>)>);

/// What a journal holds that its database does not.
#[derive(Default)]
pub struct Recent {
    pub changes: Changes,
    /// A commit that was on disk is unreadable. The changes end before it, since later ones would not fit together.
    pub has_gap: bool,
    /// The database was left open, and its journal is not beside it, or not all of it.
    pub is_missing: bool,
}

impl Recent {
    pub fn of(table: &dyn Table, journal: &[u8]) -> Result<Recent, StoreError> {
        let Some(mark) = Mark::of(table)? else { return Ok(Recent::default()) };
        let commit_at = |at: usize| {
            let body = journal.get(at..)?.strip_prefix(&mark.0)?;
            let (commit, rest) = postcard::take_from_bytes::<Commit>(body).ok()?;
            let length = body.len() - rest.len();
            let is_sound = *rest.first_chunk()? == crc32fast::hash(&body[..length]).to_be_bytes();
            is_sound.then_some((commit, journal.len() - rest.len() + 4))
        };
        let mut commits = Vec::new();
        let mut end = 0;
        while let Some((commit, next)) = commit_at(end) {
            commits.push(commit);
            end = next;
        }
        // A power cut may keep a commit and lose the one before it, but only if neither had been synced.
        let has_gap = (end..journal.len()).filter_map(commit_at).any(|((synced, _), _)| synced > end);
        let changes = commits.into_iter().flat_map(|(_, changes)| changes);
        let changes = changes.map(|(key, bytes)| (Key::from_bytes(key), bytes.map(<[u8]>::to_vec))).collect();
        Ok(Recent { changes, has_gap, is_missing: journal.len() < CAPACITY })
    }

    pub fn unless_damaged(self) -> Result<Recent, StoreError> {
        if self.has_gap { Err(StoreError::DamagedJournal) } else { Ok(self) }
    }
}

fn path_beside(database: &Path) -> io::Result<PathBuf> {
    let path = fs::canonicalize(database)?.with_added_extension("journal");
    // Whatever a link led to would be overwritten, and given to the database's owner.
    if path.is_symlink() {
        return Err(io::Error::other(format!("{} is a link, and must be a plain file", path.display())));
    }
    Ok(path)
}

/// Returns the bytes of a database's journal as they were at one moment, even while another process writes to it.
pub fn read(database: &Path) -> io::Result<Vec<u8>> {
    let path = path_beside(database)?;
    let mut earlier = Vec::new();
    loop {
        match fs::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            Ok(bytes) if bytes != earlier => earlier = bytes,
            same => return same,
        }
    }
}

/// A journal that is open for writing.
pub struct Journal {
    file: Box<dyn StorageBackend>,
    /// A journal in memory has no path.
    path: Option<PathBuf>,
    mark: Mark,
    end: usize,
    synced: usize,
    first_commit: Option<Instant>,
}

impl Journal {
    /// Opens or creates the journal of a database whose lock the caller holds.
    pub(super) fn beside(database: &Path) -> io::Result<Journal> {
        let path = path_beside(database)?;
        let mut options = File::options();
        // A link may have been put there since.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::custom_flags(
            &mut options,
            rustix::fs::OFlags::NOFOLLOW.bits().cast_signed(),
        );
        let file = options.read(true).write(true).create(true).truncate(false).open(&path)?;
        // A journal that another user has left may serve as it is.
        filesystem::copy_access(&fs::metadata(database)?, &file).ok();
        filesystem::sync_name(&path)?;
        Ok(Journal { path: Some(path), ..Journal::on(FileBackend::new(file)) })
    }

    /// The journal counts as full until it has been emptied.
    pub fn on(file: impl StorageBackend) -> Journal {
        Journal { file: Box::new(file), path: None, mark: Mark::new(), end: CAPACITY, synced: 0, first_commit: None }
    }

    pub(super) fn bytes(&self) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; CAPACITY.min(self.file.len()? as usize)];
        self.file.read(0, &mut bytes)?;
        Ok(bytes)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.end == 0
    }

    /// Writes a commit, and returns whether there was room for it. It then outlives the process, and a power cut too once it
    /// has been synced.
    pub(super) fn append(&mut self, changes: &Changes) -> io::Result<bool> {
        let changes = changes.iter().map(|(key, bytes)| (key.bytes(), bytes.as_deref()));
        let commit: Commit = (self.synced, changes.collect());
        let mut bytes = postcard::to_extend(&commit, self.mark.0.to_vec()).map_err(io::Error::other)?;
        bytes.extend(crc32fast::hash(&bytes[self.mark.0.len()..]).to_be_bytes());
        if self.end + bytes.len() > CAPACITY || self.first_commit.is_some_and(|it| it.elapsed() >= LONGEST_KEPT) {
            return Ok(false);
        }
        self.file.write(self.end as u64, &bytes)?;
        self.end += bytes.len();
        self.first_commit.get_or_insert_with(time::now);
        Ok(true)
    }

    pub(super) fn sync(&mut self) -> io::Result<()> {
        self.file.sync_data()?;
        self.synced = self.end;
        Ok(())
    }

    /// Gives the file its full size, on disk.
    pub(super) fn allocate(&self) -> io::Result<()> {
        self.file.set_len(CAPACITY as u64)?;
        Ok(self.file.sync_data()?)
    }

    /// Starts afresh under the database's new mark. The zeros leave nothing behind of somebody who was erased, and claim a new
    /// file's blocks, so that no later sync has to.
    pub(super) fn empty(&mut self, mark: Mark) -> io::Result<()> {
        self.file.write(0, &vec![0; self.end])?;
        self.mark = mark;
        self.end = 0;
        self.synced = 0;
        self.first_commit = None;
        Ok(())
    }

    pub(super) fn remove(self) -> io::Result<()> {
        drop(self.file);
        self.path.into_iter().try_for_each(fs::remove_file)
    }
}

#[cfg(test)]
mod tests;
