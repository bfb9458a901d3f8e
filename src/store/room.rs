//! How much the database's file can still grow.

use std::path::Path;

/// Returns how many bytes the file can grow by, where the system tells. Blocks.
#[cfg(unix)]
pub fn room(database: &Path) -> Option<u64> {
    use rustix::process::{Resource, getrlimit};
    let disk = rustix::fs::statvfs(database).ok()?;
    let length = database.metadata().ok()?.len();
    let allowed = getrlimit(Resource::Fsize).current.map_or(u64::MAX, |limit| limit.saturating_sub(length));
    // Some file systems report no size at all.
    Some(if disk.f_blocks == 0 { allowed } else { allowed.min(disk.f_bavail.saturating_mul(disk.f_frsize)) })
}

#[cfg(not(unix))]
pub fn room(_: &Path) -> Option<u64> {
    None
}
