//! What can go wrong with the database.

use std::io;
use std::sync::Arc;

use redb::{DatabaseError, StorageError};

use crate::shards::Shards;

/// The error is a fault in an open database. One failed commit is reported to every write that shared it, hence
/// `Clone`.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the database failed: {0}")]
    Storage(Arc<redb::Error>),
    #[error("a record could not be encoded")]
    Unwritable,
    /// After any other error, nothing that a write changed is kept.
    #[error("the disk failed at the end of a commit, which may or may not be kept")]
    Unconfirmed,
    #[error("a commit in its .journal file is unreadable")]
    DamagedJournal,
    #[error("the database is closed")]
    Closed,
    #[error("a database task panicked")]
    Panicked,
}

impl StoreError {
    pub(super) fn storage(error: impl Into<redb::Error>) -> StoreError {
        StoreError::Storage(Arc::new(error.into()))
    }
}

/// The error says why a database cannot be used, in words for the host.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("it is in use by another sachmat. Stop that one, or give this one another DATABASE_PATH")]
    Locked,
    #[error(
        "it is damaged, or is not a sachmat database ({0}). It was left untouched. \
         Restore a backup, save what is sound with sachmat export --salvage, or move it away, with any .journal file beside it, to start afresh"
    )]
    Damaged(String),
    #[error("it was written by a newer sachmat (format {0}). It was left untouched. Upgrade sachmat to open it")]
    Newer(u32),
    #[error(
        "it belongs to shards {0}. Set SHARDS to that, or move games between shards with sachmat export and import"
    )]
    OtherShards(Shards),
    #[error(
        "it holds servers of other shards than {0}. Split it with sachmat export, then sachmat import for each process"
    )]
    BeyondShards(Shards),
    #[error(
        "its migration from an older format failed: {cause}. Nothing is lost. Make sure that its folder has about {room} MiB \
         free and that this user may write to it, then start again"
    )]
    NotMigrated { cause: io::Error, room: u64 },
    #[error("{0}. Check that DATABASE_PATH names a file in a folder that this user may write to, on a disk with room")]
    Io(#[from] io::Error),
}

impl From<DatabaseError> for OpenError {
    fn from(error: DatabaseError) -> OpenError {
        match error {
            DatabaseError::DatabaseAlreadyOpen | DatabaseError::LockProtocolMismatch => OpenError::Locked,
            DatabaseError::Storage(StorageError::Io(error)) if !is_damage(&error) => OpenError::Io(error),
            other => OpenError::Damaged(other.to_string()),
        }
    }
}

impl From<StoreError> for OpenError {
    fn from(error: StoreError) -> OpenError {
        match &error {
            StoreError::Storage(cause)
                if let redb::Error::Io(cause) = &**cause
                    && !is_damage(cause) =>
            {
                OpenError::Io(io::Error::new(cause.kind(), cause.to_string()))
            }
            _ => OpenError::Damaged(error.to_string()),
        }
    }
}

/// Returns whether an error shows damage. A file that was cut short ends where a page should be.
pub(super) fn is_damage(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::InvalidData | io::ErrorKind::UnexpectedEof)
}
