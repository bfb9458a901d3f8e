//! Putting a migrated database in place of the old file, which is kept beside it.
//!
//! The old file is never written to, and one rename is the only change to its path. So wherever this is cut short,
//! the path holds a whole database.

use std::fs::{self, File, Metadata};
use std::io::{self, BufRead, BufReader, Seek};
use std::path::{Path, PathBuf};

use redb::backends::FileBackend;

use super::copy::copy;
use crate::store::db::open::{Check, Lock, despite_damage, format_of, in_memory};
use crate::store::db::snapshot;
use crate::store::error::OpenError;
use crate::store::filesystem;
use crate::store::format::FORMAT;

/// Each step of a migration makes one of these changes to the folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FileChange {
    Remove,
    Create,
    Fill,
    Link,
    Copy,
    Rename,
    SyncFolder,
}

/// Returns the MiB that a migration needs: about the old file's size, and some to spare.
pub fn room_needed(old: &Metadata) -> u64 {
    (old.len() + old.len() / 4).div_ceil(1 << 20)
}

pub fn migrate(path: &Path) -> Result<(), OpenError> {
    migrate_with(path, &|_| Ok(()))
}

/// Migrates the file. `before` is asked before each step, so that a test can have any of them fail.
pub(super) fn migrate_with(path: &Path, before: &dyn Fn(FileChange) -> io::Result<()>) -> Result<(), OpenError> {
    // Otherwise the new file would take the place of a symbolic link, and not of what that points to.
    let path = fs::canonicalize(path)?;
    // An exclusive lock asks for the right to write.
    let old = File::options().read(true).write(true).open(&path)?;
    let _lock = Lock::take(&old)?;
    let metadata = old.metadata()?;
    let at_path = fs::metadata(&path)?;
    if (metadata.len(), metadata.modified().ok()) != (at_path.len(), at_path.modified().ok()) {
        // Another process has migrated it between the opening and the lock.
        return Err(OpenError::Locked);
    }
    let migration = Migration { path, old, metadata, before };
    despite_damage(|| migration.run()).map_err(|error| {
        migration.remove_drafts().ok();
        match error {
            OpenError::Io(cause) => OpenError::NotMigrated { cause, room: room_needed(&migration.metadata) },
            other => other,
        }
    })
}

const NEW_DRAFT: &str = "migrating";
const KEPT_DRAFT: &str = "copying";

struct Migration<'a> {
    path: PathBuf,
    old: File,
    metadata: Metadata,
    before: &'a dyn Fn(FileChange) -> io::Result<()>,
}

impl Migration<'_> {
    fn run(&self) -> Result<(), OpenError> {
        let database = in_memory(self.old.try_clone()?, Check::Header)?;
        let table = snapshot(&database)?;
        let format = format_of(&table)?;
        if format == FORMAT {
            return Ok(());
        }
        tracing::info!("migrating the database to format {FORMAT}; it is safe to stop, and start again");
        self.remove_drafts()?;
        let draft = self.create(NEW_DRAFT)?;
        (self.before)(FileChange::Fill)?;
        copy(&table, FileBackend::new(draft))?;
        let kept = self.keep_old(format)?;
        // The old file must have its new name on disk before it loses the other.
        self.sync_folder()?;
        self.rename(NEW_DRAFT, &self.path)?;
        self.sync_folder()?;
        tracing::info!("migrated the database; the old one is kept as {}, until you delete it", kept.display());
        Ok(())
    }

    fn keep_old(&self, format: u32) -> io::Result<PathBuf> {
        let mut kept = self.beside(&format!("format-{format}"));
        let mut count = 1;
        while kept.symlink_metadata().is_ok() {
            // An attempt that was cut short may have kept the file already.
            if self.is_kept_as(&kept).unwrap_or(false) {
                return Ok(kept);
            }
            count += 1;
            kept = self.beside(&format!("format-{format}.{count}"));
        }
        if (self.before)(FileChange::Link).and_then(|()| fs::hard_link(&self.path, &kept)).is_err() {
            // Not every file system has links.
            let mut copy = self.create(KEPT_DRAFT)?;
            (self.before)(FileChange::Copy)?;
            io::copy(&mut self.old_from_start()?, &mut copy)?;
            copy.sync_all()?;
            self.rename(KEPT_DRAFT, &kept)?;
        }
        Ok(kept)
    }

    fn is_kept_as(&self, other: &Path) -> io::Result<bool> {
        let metadata = other.symlink_metadata()?;
        if !metadata.is_file() || metadata.len() != self.metadata.len() {
            return Ok(false);
        }
        let mut ours = BufReader::new(self.old_from_start()?);
        let mut theirs = BufReader::new(File::open(other)?);
        loop {
            let one = ours.fill_buf()?;
            let other = theirs.fill_buf()?;
            let length = one.len().min(other.len());
            if length == 0 || one[..length] != other[..length] {
                return Ok(one.is_empty() && other.is_empty());
            }
            ours.consume(length);
            theirs.consume(length);
        }
    }

    fn old_from_start(&self) -> io::Result<&File> {
        (&self.old).rewind().map(|()| &self.old)
    }

    /// Creates an empty file that is as private as the old one.
    fn create(&self, draft: &str) -> io::Result<File> {
        (self.before)(FileChange::Create)?;
        let file = File::create_new(self.beside(draft))?;
        filesystem::copy_access(&self.metadata, &file)?;
        Ok(file)
    }

    fn remove_drafts(&self) -> io::Result<()> {
        (self.before)(FileChange::Remove)?;
        [NEW_DRAFT, KEPT_DRAFT].into_iter().try_for_each(|draft| match fs::remove_file(self.beside(draft)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            removed => removed,
        })
    }

    fn rename(&self, draft: &str, to: &Path) -> io::Result<()> {
        (self.before)(FileChange::Rename)?;
        fs::rename(self.beside(draft), to)
    }

    fn sync_folder(&self) -> io::Result<()> {
        (self.before)(FileChange::SyncFolder)?;
        filesystem::sync_name(&self.path)
    }

    fn beside(&self, suffix: &str) -> PathBuf {
        self.path.with_added_extension(suffix)
    }
}
