//! What the store asks of a file system beyond reading and writing, and not every one can do. All of it blocks.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

pub fn folder_of(path: &Path) -> io::Result<PathBuf> {
    let mut folder = std::path::absolute(path)?;
    folder.pop();
    Ok(folder)
}

/// Makes a name that was just created or replaced outlive a power cut, by syncing its folder.
pub fn sync_name(path: &Path) -> io::Result<()> {
    match File::open(folder_of(path)?).and_then(|folder| folder.sync_all()) {
        // Windows opens no folder, and some file systems sync none.
        Err(error)
            if matches!(
                error.kind(),
                ErrorKind::PermissionDenied | ErrorKind::InvalidInput | ErrorKind::Unsupported
            ) =>
        {
            Ok(())
        }
        synced => synced,
    }
}

/// Creates the folders that a file lacks, and returns them, outermost first.
pub fn create_folders_for(file: &Path) -> io::Result<Vec<PathBuf>> {
    let folder = folder_of(file)?;
    let mut created = Vec::from_iter(folder.ancestors().take_while(|folder| !folder.exists()).map(Path::to_owned));
    created.reverse();
    fs::create_dir_all(&folder)?;
    created.iter().try_for_each(|folder| sync_name(folder))?;
    Ok(created)
}

/// Gives a file to the owner of another, if this user may. Only root may, and only root's would be of no use to the bot.
#[cfg(unix)]
pub fn copy_owner(from: &Metadata, to: &File) {
    use std::os::unix::fs::{MetadataExt, fchown};
    fchown(to, Some(from.uid()), Some(from.gid())).ok();
}

#[cfg(not(unix))]
pub fn copy_owner(_: &Metadata, _: &File) {}

/// Opens a file to whoever may use another, and to nobody else.
pub fn copy_access(from: &Metadata, to: &File) -> io::Result<()> {
    copy_owner(from, to);
    // Some file systems give all files the same permissions, and refuse to set any.
    if to.metadata()?.permissions() != from.permissions() {
        to.set_permissions(from.permissions())?;
    }
    Ok(())
}

/// Returns how many bytes a file can grow by, where the system tells.
#[cfg(unix)]
pub fn room(file: &Path) -> Option<u64> {
    use rustix::process::{Resource, getrlimit};
    let disk = rustix::fs::statvfs(file).ok()?;
    let length = file.metadata().ok()?.len();
    let allowed = getrlimit(Resource::Fsize).current.map_or(u64::MAX, |limit| limit.saturating_sub(length));
    // Some file systems report no size at all.
    Some(if disk.f_blocks == 0 { allowed } else { allowed.min(disk.f_bavail.saturating_mul(disk.f_frsize)) })
}

#[cfg(not(unix))]
pub fn room(_: &Path) -> Option<u64> {
    None
}
