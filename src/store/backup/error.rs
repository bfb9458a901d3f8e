//! What can go wrong with a backup.

use std::io;

use crate::model::ServerId;
use crate::shards::Shards;
use crate::store::error::{OpenError, StoreError};

/// The error says why a backup cannot be made or restored, in words for the host.
#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("the database cannot be used: {0}")]
    Open(#[from] OpenError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("there is no database at DATABASE_PATH yet, so there is nothing to back up")]
    NoDatabase,
    #[error(
        "no record of the database can be reached, so there is nothing to salvage. It was left untouched. \
         Move it away, with any .journal file beside it, and restore a backup with sachmat import. \
         The daily ones are in BACKUP_DIR, if that is set"
    )]
    BeyondSalvage,
    #[error("this is not a sachmat backup. It should be the file that `sachmat export` wrote, not compressed")]
    NotABackup,
    #[error("it was written by a newer sachmat (backup version {0}). Upgrade sachmat to restore it")]
    Newer(u32),
    #[error("line {line}: {problem}")]
    BackupLine { line: u64, problem: String },
    #[error("it is incomplete: it has been cut short, or lines have been added or removed")]
    Incomplete,
    #[error("the database already holds data. Move it away, or use --merge to add the servers that it does not have")]
    NotEmpty,
    #[error(
        "it holds only shards {0}, which leaves out some of those asked for. To gather those from several backups, import each with --merge"
    )]
    Partial(Shards),
    #[error("the database already holds data of {}, and a merge never overwrites", describe(*.0))]
    Overlap(ServerId),
}

fn describe(server: ServerId) -> String {
    if server == ServerId::DIRECT { "direct messages".to_owned() } else { format!("server {server}") }
}

/// Refuses to pass off a part of some shards' servers as all of them.
pub(super) fn check_covered(held: Option<Shards>, wanted: Option<Shards>) -> Result<(), BackupError> {
    match (held, wanted) {
        (Some(held), Some(wanted)) if !held.covers(wanted) => Err(BackupError::Partial(held)),
        _ => Ok(()),
    }
}
