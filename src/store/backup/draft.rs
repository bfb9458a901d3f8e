//! The file in which an import builds a new database.
//!
//! It gets the database's name once it is whole, or a bot or the next backup would take a part for the real one.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::store::db::open::Lock;
use crate::store::error::OpenError;
use crate::store::filesystem;

pub(super) struct Draft<'a> {
    path: PathBuf,
    database: &'a Path,
}

impl Draft<'_> {
    /// Makes way for a draft, unless the database is there already.
    pub fn unless_there(database: &Path) -> Result<Option<Draft<'_>>, OpenError> {
        if is_there(database) {
            return Ok(None);
        }
        let path = database.with_added_extension("importing");
        if let Ok(left) = File::options().read(true).write(true).open(&path) {
            let _lock = Lock::take(&left)?;
            fs::remove_file(&path)?;
        }
        filesystem::create_folders_for(database)?.iter().try_for_each(|folder| give_to_folders_owner(folder))?;
        Ok(Some(Draft { path, database }))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Gives the finished draft the database's name.
    pub fn adopt(self) -> Result<(), OpenError> {
        if is_there(self.database) {
            // A bot has started meanwhile.
            self.discard()?;
            return Err(OpenError::Locked);
        }
        give_to_folders_owner(&self.path)?;
        fs::rename(&self.path, self.database)?;
        Ok(filesystem::sync_name(self.database)?)
    }

    pub fn discard(self) -> io::Result<()> {
        fs::remove_file(self.path)
    }
}

fn is_there(database: &Path) -> bool {
    database.metadata().is_ok_and(|metadata| metadata.len() > 0)
}

/// A host may import as root for a service that owns the folder.
fn give_to_folders_owner(path: &Path) -> io::Result<()> {
    // Windows opens no folder.
    if let Ok(file) = File::open(path) {
        filesystem::copy_owner(&filesystem::folder_of(path)?.metadata()?, &file);
    }
    Ok(())
}
