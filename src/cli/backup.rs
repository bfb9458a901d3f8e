//! `sachmat export` and `sachmat import`.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter};
use std::path::Path;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::Value;

use super::Error;
use crate::config::Settings;
use crate::shards::Shards;
use crate::store;
use crate::store::backup::{self, BackupError, Exported, Imported, Mode};

/// Starts the name of a backup that is still being written.
pub const DRAFT: &str = ".sachmat-draft-";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Care {
    Usual,
    /// The earlier backup is replaced however much larger it is.
    Force,
    /// The database may be damaged, so no earlier backup is replaced.
    Salvage,
}

pub fn export(settings: &Settings, file: &Path, shards: Option<Shards>, care: Care) -> Result<(), Error> {
    let Exported { records, left_out } =
        write_whole(&settings.database, file, shards, care).map_err(|error| Error::Export(file.to_owned(), error))?;
    println!("Wrote {}. Records: {records}.", file.display());
    for name in left_out {
        println!("Left out, as unreadable: {name}");
    }
    Ok(())
}

/// The file appears only once it is whole and on disk, so a failure never spoils an earlier backup.
pub fn write_whole(database: &Path, file: &Path, shards: Option<Shards>, care: Care) -> Result<Exported, BackupError> {
    let refused = |why: String| Err(io::Error::other(why).into());
    if let Ok(existing) = File::open(file)
        && (!existing.metadata()?.is_file() || existing.metadata()?.len() > 0)
    {
        if care == Care::Salvage {
            return refused("it exists, and a salvage replaces nothing. Name a new file".to_owned());
        } else if !backup::is_backup(existing) {
            return refused("it exists and is not a sachmat backup, so it is not replaced".to_owned());
        }
    }
    let folder = &store::folder_of(file)?;
    // The error leaves out the draft's name, which the host never gave.
    let draft =
        tempfile::NamedTempFile::with_prefix_in(DRAFT, folder).map_err(|error| io::Error::from(error.kind()))?;
    let out = BufWriter::new(draft.as_file());
    let exported = match care {
        Care::Salvage => {
            // redb panics at each damaged page. The salvage goes round those, and names them better.
            std::panic::set_hook(Box::new(|panic| tracing::debug!("{panic}")));
            backup::salvage(database, shards, folder, out)?
        }
        Care::Usual | Care::Force => backup::export(database, shards, out)?,
    };
    let Extent { records, left_out } = Extent::of(&exported);
    let earlier = Extent::read(file);
    match earlier.filter(|_| care != Care::Force) {
        Some(earlier) if earlier.dwarfs(records) => {
            let size = if records == 0 { "be empty".to_owned() } else { format!("have {records} records") };
            return refused(format!(
                "the new backup would {size}, and the earlier one has {}, so that is kept. \
                 Check DATABASE_PATH, or replace it with --force",
                earlier.records
            ));
        }
        Some(earlier) if left_out > earlier.left_out => {
            return refused(format!(
                "the new backup would leave out what is unreadable ({}), which the earlier one may hold, so that is kept. \
                 Name a new file, or replace it with --force",
                exported.left_out[..exported.left_out.len().min(5)].join(", ")
            ));
        }
        _ => {}
    }
    draft.as_file().sync_all()?;
    draft.persist(file).map_err(io::Error::from)?;
    store::sync_name(file)?;
    Ok(exported)
}

/// Says how much a backup holds, and how much it had to leave out.
#[derive(Clone, Copy)]
pub struct Extent {
    pub records: u64,
    pub left_out: u64,
}

impl Extent {
    pub fn of(exported: &Exported) -> Extent {
        Extent { records: exported.records, left_out: exported.left_out.len() as u64 }
    }

    /// Measures a backup file by counting its records, since it may have been cut short.
    pub fn read(backup: &Path) -> Option<Extent> {
        let lines = BufReader::new(File::open(backup).ok()?).split(b'\n').map_while(Result::ok);
        let (index, last) = lines.enumerate().last()?;
        let left_out = serde_json::from_slice::<Value>(&last).ok().and_then(|last| last["end"]["left_out"].as_u64());
        Some(Extent { records: (index as u64).saturating_sub(1), left_out: left_out.unwrap_or(0) })
    }

    /// Tells whether a new backup of so many records is suspiciously small. Challenges and uploads come and go, but
    /// games and ratings only add up.
    pub fn dwarfs(self, records: u64) -> bool {
        (records == 0 && self.records > 0) || (records < self.records / 2 && self.records - records >= 10)
    }
}

pub fn import(settings: &Settings, file: &Path, shards: Option<Shards>, mode: Mode) -> Result<(), Error> {
    // A merge is for bringing in shards that this process does not serve yet.
    let shards = shards.or(settings.shards.filter(|_| mode == Mode::Restore));
    let Imported { records, skipped } =
        read(settings, file, shards, mode).map_err(|error| Error::Import(file.to_owned(), error))?;
    println!("Restored to {}. Records: {records}.", settings.database.display());
    if let Some(shards) = shards {
        println!("Left out, as not of shards {shards}: {skipped}.");
    }
    Ok(())
}

fn read(settings: &Settings, file: &Path, shards: Option<Shards>, mode: Mode) -> Result<Imported, BackupError> {
    let file = File::open(file)?;
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(file.metadata()?.len()).with_style(style);
    let imported = backup::import(&settings.database, bar.wrap_read(file), shards, mode);
    bar.finish_and_clear();
    imported
}
