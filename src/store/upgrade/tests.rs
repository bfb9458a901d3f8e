use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::{fs, io};

use redb::ConcurrencyMode;

use super::copy::copy;
use super::files::{FileChange, migrate_with};
use crate::store::db::disk::{Disk, records};
use crate::store::db::open::{Check, builder, examine, format_of};
use crate::store::db::{Shelf, Unreadable, transact};
use crate::store::format::FORMAT;
use crate::store::{OpenError, Store, backup};

const OLD: &[u8] = include_bytes!("../../../tests/fixtures/format-1-all.redb");
const FOR_GOOD: usize = usize::MAX;

fn old_database() -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.redb");
    fs::write(&path, OLD).unwrap();
    (folder, path)
}

fn format(path: &Path) -> u32 {
    examine(path, Check::EveryPage, format_of).unwrap().unwrap()
}

fn exported(path: &Path) -> String {
    let mut bytes = Vec::new();
    backup::export(path, None, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn names(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    Vec::from_iter(std::collections::BTreeSet::from_iter(names))
}

fn kept(path: &Path) -> Vec<u8> {
    fs::read(path.with_added_extension("format-1")).unwrap()
}

/// Returns the steps that were tried. `fails` is given each one's number too.
fn migrate_failing(path: &Path, fails: impl Fn(usize, FileChange) -> bool) -> (Result<(), OpenError>, Vec<FileChange>) {
    let steps = RefCell::new(Vec::new());
    let result = migrate_with(path, &|step| {
        let number = steps.borrow().len();
        steps.borrow_mut().push(step);
        if fails(number, step) { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    });
    (result, steps.into_inner())
}

/// Only a draft whose copy has succeeded ever takes the old file's place.
#[tokio::test]
async fn whichever_write_fails_a_copy_succeeds_only_if_all_of_it_would_outlast_a_power_cut() {
    let (_folder, path) = old_database();
    let copy_to = |disk: &Disk| examine(&path, Check::Header, |old| copy(old, disk.clone()));
    let sound = Disk::default();
    copy_to(&sound).unwrap();
    let (steps, whole) = (sound.steps(), records(&sound.after_power_cut(|| false).store()).await);
    assert!(steps > 20 && whole.len() > 100, "{steps} steps, {} records", whole.len());

    for failing in (0..steps).flat_map(|step| [step..step + 1, step..FOR_GOOD]) {
        let disk = Disk::default();
        disk.fail(failing.clone());
        match copy_to(&disk) {
            Ok(_) => assert!(records(&disk.after_power_cut(|| false).store()).await == whole, "{failing:?}"),
            Err(error) => assert!(matches!(error, OpenError::Io(_)), "{failing:?}: {error}"),
        }
    }
    assert!(fs::read(&path).unwrap() == OLD);
}

#[tokio::test]
async fn a_kill_or_a_full_disk_at_any_step_leaves_a_whole_database_and_the_next_start_finishes() {
    let whole = exported(&old_database().1);
    for (has_links, is_killed) in [(true, true), (true, false), (false, true), (false, false)] {
        let mut formats = Vec::new();
        for at in 0.. {
            let (folder, path) = old_database();
            // After a kill nothing more is done, not even tidying up.
            let (result, steps) = migrate_failing(&path, |number, step| {
                number == at || (is_killed && number > at) || (step == FileChange::Link && !has_links)
            });
            let case = format!("{steps:?}, failing at {at}");
            formats.push(format(&path));
            assert!(format(&path) == FORMAT || fs::read(&path).unwrap() == OLD, "{case}");
            assert_eq!(exported(&path), whole, "{case}");
            assert!(matches!(result, Ok(()) | Err(OpenError::NotMigrated { room: 1, .. })), "{case}");
            assert!(is_killed || !names(folder.path()).iter().any(|name| name.ends_with("ing")), "{case}");

            Store::open(&path).unwrap().close().await;
            assert_eq!(names(folder.path()), ["games.redb", "games.redb.format-1"], "{case}");
            assert!(format(&path) == FORMAT && kept(&path) == OLD && exported(&path) == whole, "{case}");
            if at >= steps.len() {
                break;
            }
        }
        assert!(formats.contains(&1) && formats.contains(&FORMAT));
    }
}

#[test]
fn the_old_file_has_its_new_name_on_disk_before_it_is_replaced() {
    use FileChange::*;
    let (result, steps) = migrate_failing(&old_database().1, |_, step| step == Link);
    result.unwrap();
    assert_eq!(steps, [Remove, Create, Fill, Link, Create, Copy, Rename, SyncFolder, Rename, SyncFolder]);
}

#[test]
fn nobody_else_gets_in_before_or_during_a_migration() {
    let (folder, path) = old_database();
    let as_the_old_release = || builder(ConcurrencyMode::SingleWriter, Check::Header).open(&path);
    let running = as_the_old_release().unwrap();
    assert!(matches!(Store::open(&path), Err(OpenError::Locked)));
    assert_eq!(names(folder.path()), ["games.redb"]);
    drop(running);

    let (result, _) = migrate_failing(&path, |_, step| {
        if step != FileChange::SyncFolder {
            assert!(matches!(Store::open(&path), Err(OpenError::Locked)) && as_the_old_release().is_err(), "{step:?}");
        }
        false
    });
    result.unwrap();
}

#[tokio::test]
async fn a_file_left_by_a_crash_is_migrated_with_its_last_commit_and_kept_as_it_was() {
    let (_folder, path) = old_database();
    let crashed = path.with_extension("crashed");
    let running = builder(ConcurrencyMode::SingleWriter, Check::Header).open(&path).unwrap();
    // The bytes say that no language is chosen, and that all three switches are off.
    let settings = |transaction: &mut crate::store::db::Transaction| {
        transaction.set(&Shelf::ServerSettings.key([77]), Some(&[0, 0, 0, 0]))
    };
    transact(&running, &Unreadable::default(), settings).unwrap();
    let bytes = fs::read(&path).unwrap();
    fs::write(&crashed, &bytes).unwrap();

    Store::open(&crashed).unwrap().close().await;
    assert!(format(&crashed) == FORMAT && kept(&crashed) == bytes);
    assert!(exported(&crashed).contains(r#"{"server_settings":{"server":"77""#));
}

#[tokio::test]
async fn an_earlier_kept_file_is_never_overwritten() {
    let (_folder, path) = old_database();
    let mut earlier = OLD.to_vec();
    *earlier.last_mut().unwrap() ^= 1;
    fs::write(path.with_added_extension("format-1"), &earlier).unwrap();
    Store::open(&path).unwrap().close().await;
    assert!(kept(&path) == earlier && fs::read(path.with_added_extension("format-1.2")).unwrap() == OLD);
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_a_private_file_stays_private() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let ((_folder, path), elsewhere) = (old_database(), tempfile::tempdir().unwrap());
    let link = elsewhere.path().join("link.redb");
    symlink(&path, &link).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    migrate_failing(&link, |_, step| step == FileChange::Link).0.unwrap();

    assert!(link.is_symlink() && format(&path) == FORMAT);
    assert_eq!(names(elsewhere.path()), ["link.redb"]);
    for file in [path.with_added_extension("format-1"), path] {
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }
}
