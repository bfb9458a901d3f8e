//! What is done once a day beside a running bot: verifying the database, and a backup if the host wants one.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;
use std::{fs, io};

use jiff::civil::DateTime;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};

use super::backup::{Care, DRAFT, Extent, write_whole};
use crate::bot::Findings;
use crate::runtime::time::{self, Instant};
use crate::runtime::work;
use crate::store::backup::BackupError;
use crate::store::{self, OpenError};

const DAY: Duration = Duration::from_hours(24);
/// The machine may be suspended or have its date set, which no sleep notices. A failure is tried again after this too.
const LOOK_EVERY: Duration = Duration::from_mins(10);
const STAMP: &str = "%Y-%m-%dT%H%M%SZ";

pub struct Upkeep {
    pub database: PathBuf,
    pub backup_folder: Option<PathBuf>,
    pub backups_kept: usize,
    pub findings: Arc<Findings>,
}

#[derive(Clone, Copy, Default)]
struct Checks {
    latest: Option<Instant>,
    found_bad_pages: bool,
}

impl Upkeep {
    /// Runs for ever. A stop need not wait for it: it only reads, and a backup appears whole or not at all.
    pub async fn run(self) {
        let upkeep = Arc::new(self);
        let mut checks = Checks::default();
        loop {
            let upkeep = Arc::clone(&upkeep);
            match work::lengthy("upkeep", move || upkeep.do_what_is_due(checks)).await {
                Ok(later) => checks = later,
                Err(error) => tracing::error!(%error, "the database was neither verified nor backed up"),
            }
            time::sleep(LOOK_EVERY).await;
        }
    }

    /// Verifies the database and backs it up, each if it is due. It blocks.
    fn do_what_is_due(&self, mut checks: Checks) -> Checks {
        if checks.latest.is_none_or(|at| at.elapsed() >= DAY) {
            match store::verify(&self.database) {
                Ok(altered) => altered.iter().for_each(|record| self.note_record(record)),
                Err(error) => checks.found_bad_pages |= self.note(&error),
            }
            checks.latest = Some(time::now());
        }
        if let Some(folder) = self.backup_folder.as_ref().filter(|_| !checks.found_bad_pages) {
            match self.back_up(folder, time::date()) {
                Ok(()) => {}
                Err(BackupError::Open(error)) => checks.found_bad_pages |= self.note(&error),
                Err(error) => tracing::error!("no backup was made in {}: {error}", folder.display()),
            }
        }
        checks
    }

    fn note_record(&self, record: &str) {
        tracing::error!(record, "a record of the database is damaged");
        self.findings.is_damaged.store(true, Ordering::Relaxed);
    }

    /// Logs the error, and returns whether it means damage.
    fn note(&self, error: &OpenError) -> bool {
        tracing::error!("the database {} cannot be verified: {error}", self.database.display());
        let is_damage = matches!(error, OpenError::Damaged(_));
        self.findings.is_damaged.fetch_or(is_damage, Ordering::Relaxed);
        is_damage
    }

    /// Makes a backup unless the latest is under a day old, and then removes the oldest.
    fn back_up(&self, folder: &Path, now: Timestamp) -> Result<(), BackupError> {
        fs::create_dir_all(folder)?;
        let earlier = self.backups(folder)?;
        // A backup from the future was named by a wrong clock.
        let latest = earlier.iter().map(|&(made, _)| made).rfind(|&made| made <= now);
        self.findings.last_backup.store(latest.map_or(0, Timestamp::as_second), Ordering::Relaxed);
        if latest.is_some_and(|made| now.duration_since(made) < SignedDuration::from_hours(24)) {
            return Ok(());
        }
        remove_drafts(folder)?;
        let file = folder.join(format!("{}{}.jsonl", self.prefix(), now.strftime(STAMP)));
        let exported = write_whole(&self.database, &file, None, Care::Usual)?;
        self.findings.last_backup.store(now.as_second(), Ordering::Relaxed);
        tracing::info!(records = exported.records, "wrote the backup {}", file.display());
        for record in &exported.left_out {
            tracing::warn!(record, "the backup leaves out what is unreadable");
        }
        let new = Extent::of(&exported);
        let due = (earlier.len() + 1).saturating_sub(self.backups_kept);
        for (index, (_, old)) in earlier.iter().enumerate().take(due) {
            let next = || earlier.get(index + 1).and_then(|(_, next)| Extent::read(next)).unwrap_or(new);
            // Of the backups that hold what has been lost since, the latest stays.
            let is_last_good = |old: Extent| {
                (old.dwarfs(new.records) && !next().dwarfs(new.records))
                    || (old.left_out < new.left_out && old.left_out < next().left_out)
            };
            if Extent::read(old).is_some_and(is_last_good) {
                tracing::warn!("{} is kept, since it holds what the database has lost", old.display());
            } else {
                fs::remove_file(old)?;
            }
        }
        Ok(())
    }

    /// Returns the start of a backup's name. It is the database's own, so that several processes can share a folder.
    fn prefix(&self) -> String {
        format!("{}-", self.database.file_stem().unwrap_or_default().to_string_lossy())
    }

    /// Lists this database's daily backups, oldest first.
    fn backups(&self, folder: &Path) -> io::Result<Vec<(Timestamp, PathBuf)>> {
        let made = |path: &Path| {
            let stamp = path.file_name()?.to_str()?.strip_prefix(&self.prefix())?.strip_suffix(".jsonl")?;
            Offset::UTC.to_timestamp(DateTime::strptime(STAMP, stamp).ok()?).ok()
        };
        let paths = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
        let mut backups = Vec::from_iter(paths.filter_map(|path| Some((made(&path)?, path))));
        backups.sort();
        Ok(backups)
    }
}

/// Removes the drafts that a stop has left. A fresh one stays, since it may be another process's.
#[expect(clippy::disallowed_methods, reason = "The system dates its files by its own clock.")]
fn remove_drafts(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)?.flatten().filter(|it| it.file_name().to_string_lossy().starts_with(DRAFT)) {
        if entry.metadata()?.modified()?.elapsed().is_ok_and(|age| age > LOOK_EVERY) {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::tests::{open, start};
    use crate::model::play::Terms;

    #[tokio::test]
    async fn there_is_one_backup_a_day_and_the_latest_are_kept_unless_the_database_has_lost_its_data() {
        let folder = tempfile::tempdir().unwrap();
        let (database, backups) = (folder.path().join("games.redb"), folder.path().join("backups"));
        let upkeep = Upkeep { database, backup_folder: None, backups_kept: 2, findings: Arc::default() };
        let days_kept_after = |hours: &[i64]| {
            hours
                .iter()
                .for_each(|hour| upkeep.back_up(&backups, Timestamp::from_second(hour * 3600).unwrap()).unwrap());
            Vec::from_iter(upkeep.backups(&backups).unwrap().into_iter().map(|(made, _)| made.as_second() / 86_400))
        };
        let club = open(folder.path()).await;
        start(&club, Terms::default(), "e2e4").await;
        assert_eq!(days_kept_after(&[0, 23]), [0]);
        fs::write(backups.join("notes.jsonl"), "the host's own").unwrap();
        assert_eq!(days_kept_after(&[24, 30, 48, 72]), [2, 3]);

        club.close().await;
        fs::remove_file(&upkeep.database).unwrap();
        let _empty = open(folder.path()).await;
        assert_eq!(days_kept_after(&[96, 120, 144]), [3, 5, 6]);
        assert!(backups.join("notes.jsonl").exists());
    }
}
