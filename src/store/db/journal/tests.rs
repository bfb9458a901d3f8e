use std::path::Path;

use super::*;
use crate::store::backup::salvage;
use crate::store::db::disk::Disk;
use crate::store::tests::as_after_a_crash;
use crate::store::{Check, OpenError, Reader, Store, Urgency, inspect};

/// Three notes fill the journal.
const LARGE: usize = CAPACITY / 3 - 100;

fn key(number: u64) -> Key {
    Shelf::SetAside.key([number])
}

/// Commits a note of this size and, with it, the removal of the note before the last.
async fn write(store: &Store, number: u64, size: usize, urgency: Urgency) -> Result<(), StoreError> {
    let change = move |writer: &mut crate::store::Writer| {
        writer.put_bytes(key(number), vec![b'x'; size]);
        writer.remove(key(number.wrapping_sub(2)));
        Ok(())
    };
    store.queue.submit(urgency, change).await
}

fn notes(reader: &Reader) -> Result<Vec<u64>, StoreError> {
    let keys = reader.keys(Shelf::SetAside.key([]), crate::store::db::Order::Ascending)?;
    keys.map(|key| Ok(key?.parts::<1>()[0])).collect()
}

async fn notes_at(path: &Path) -> Vec<u64> {
    let seen = inspect(path, Check::EveryPage, notes).unwrap().unwrap().unwrap();
    let store = Store::open(path).unwrap();
    assert_eq!(store.read(notes).await.unwrap(), seen);
    store.close().await;
    seen
}

#[tokio::test]
async fn a_commit_takes_one_sync_and_bookkeeping_none() {
    let disk = Disk::default();
    let store = disk.store();
    disk.fail(0..0);
    write(&store, 1, 10, Urgency::Now).await.unwrap();
    write(&store, 2, 10, Urgency::Bookkeeping).await.unwrap();
    assert_eq!(disk.syncs(), 1);
    assert_eq!(disk.after_power_cut(|| true).store().read(notes).await.unwrap(), [1, 2]);
    assert_eq!(disk.after_power_cut(|| false).store().read(notes).await.unwrap(), [1]);
    write(&store, 3, 10, Urgency::Now).await.unwrap();
    assert_eq!(disk.after_power_cut(|| false).store().read(notes).await.unwrap(), [2, 3]);
}

#[tokio::test]
async fn a_power_cut_at_any_step_of_a_checkpoint_or_an_oversized_commit_keeps_what_was_promised() {
    let sizes = [LARGE, LARGE, LARGE, LARGE, 2 * CAPACITY, 10];
    let mut random = fastrand::Rng::with_seed(7);
    for step in 0.. {
        let disk = Disk::default();
        let store = disk.store();
        disk.fail(step..usize::MAX);
        let mut promised = 0;
        let mut answer = Ok(());
        while let Some(&size) = sizes.get(promised as usize).filter(|_| answer.is_ok()) {
            answer = write(&store, promised + 1, size, Urgency::Now).await;
            promised += u64::from(answer.is_ok());
        }
        let after = |last: u64| Vec::from_iter(last.saturating_sub(1).max(1)..=last);
        for percent in [0, 50, 100] {
            let found = disk.after_power_cut(|| random.u8(..100) < percent).store().read(notes).await.unwrap();
            let is_unsure = matches!(answer, Err(StoreError::Unconfirmed));
            assert!(found == after(promised) || is_unsure && found == after(promised + 1), "step {step}: {found:?}");
        }
        if disk.steps() <= step {
            return assert!(step > 20 && promised == 6);
        }
    }
}

#[tokio::test]
async fn a_power_cut_that_keeps_only_later_bookkeeping_is_no_damage() {
    let disk = Disk::default();
    let store = disk.store();
    for (number, urgency) in [(1, Urgency::Now), (2, Urgency::Bookkeeping), (3, Urgency::Bookkeeping)] {
        write(&store, number, 2000, urgency).await.unwrap();
    }
    let mut random = fastrand::Rng::with_seed(7);
    let mut found = std::collections::BTreeSet::new();
    for _ in 0..30 {
        found.insert(disk.after_power_cut(|| random.u8(..100) < 85).store().read(notes).await.unwrap());
    }
    assert_eq!(Vec::from_iter(found), [vec![1], vec![1, 2], vec![2, 3]]);
}

#[tokio::test]
async fn a_damaged_commit_is_refused_and_a_salvage_names_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.redb");
    let store = Store::open(&path).unwrap();
    for number in 1..=2 {
        write(&store, number, 100, Urgency::Now).await.unwrap();
    }
    let crashed = as_after_a_crash(&path);
    let journal = path_beside(&crashed).unwrap();
    let mut bytes = fs::read(&journal).unwrap();
    bytes[50] ^= 1;
    fs::write(&journal, &bytes).unwrap();
    let database = fs::read(&crashed).unwrap();

    assert!(matches!(inspect(&crashed, Check::Header, notes), Err(OpenError::Damaged(_))));
    assert!(matches!(Store::open(&crashed), Err(OpenError::Damaged(_))));
    assert!(fs::read(&journal).unwrap() == bytes && fs::read(&crashed).unwrap() == database);
    let saved = salvage(&crashed, None, folder.path(), io::sink()).unwrap();
    assert!(saved.left_out.iter().any(|gap| gap.contains(".journal")), "{saved:?}");
}

#[tokio::test]
async fn a_journal_counts_only_for_its_own_database_and_only_once() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.redb");
    let store = Store::open(&path).unwrap();
    write(&store, 1, 10, Urgency::Now).await.unwrap();
    let crashed = as_after_a_crash(&path);
    let journal = fs::read(path_beside(&crashed).unwrap()).unwrap();
    assert_eq!(notes_at(&crashed).await, [1]);

    let store = Store::open(&crashed).unwrap();
    write(&store, 3, 10, Urgency::Now).await.unwrap();
    store.close().await;
    fs::write(path_beside(&crashed).unwrap(), &journal).unwrap();
    assert_eq!(notes_at(&crashed).await, [3]);

    fs::write(path_beside(&crashed).unwrap(), &journal).unwrap();
    fs::remove_file(&crashed).unwrap();
    assert_eq!(Store::open(&crashed).unwrap().read(notes).await.unwrap(), [0; 0]);
}

#[tokio::test]
async fn after_ten_minutes_the_next_commit_leaves_nothing_older_in_the_journal() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.redb");
    let store = Store::open(&path).unwrap();
    write(&store, 1, 1000, Urgency::Now).await.unwrap();
    let count_held = || read(&path).unwrap().into_iter().filter(|&byte| byte == b'x').count();
    assert!(count_held() >= 1000);
    tokio::time::pause();
    tokio::time::advance(LONGEST_KEPT).await;
    tokio::time::resume();
    write(&store, 2, 10, Urgency::Now).await.unwrap();
    assert!(count_held() < 100);
    assert_eq!(notes_at(&as_after_a_crash(&path)).await, [1, 2]);
}

#[tokio::test]
async fn a_journal_that_was_cut_short_is_missed_but_a_power_cut_shortens_none() {
    let disk = Disk::default();
    let _store = disk.store();
    assert_eq!(disk.after_power_cut(|| false).journal().bytes().unwrap().len(), CAPACITY);

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.redb");
    let store = Store::open(&path).unwrap();
    write(&store, 1, 1000, Urgency::Now).await.unwrap();
    let crashed = as_after_a_crash(&path);
    File::options().write(true).open(path_beside(&crashed).unwrap()).unwrap().set_len(500).unwrap();
    let saved = salvage(&crashed, None, folder.path(), io::sink()).unwrap();
    assert!(saved.left_out.iter().any(|gap| gap.contains(".journal")), "{saved:?}");
}

#[tokio::test]
async fn a_database_that_is_gone_after_a_fault_is_waited_for_and_not_begun_afresh() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.redb");
    let away = folder.path().join("away.redb");
    let store = Store::open(&path).unwrap();
    write(&store, 1, 10, Urgency::Now).await.unwrap();
    fs::rename(&path, &away).unwrap();
    assert!(store.connection.reopen().is_err());
    assert!(write(&store, 2, 10, Urgency::Now).await.is_err() && !path.exists());

    fs::rename(&away, &path).unwrap();
    write(&store, 4, 10, Urgency::Now).await.unwrap();
    assert_eq!(store.read(notes).await.unwrap(), [1, 4]);
}

#[cfg(unix)]
#[tokio::test]
async fn a_journal_is_as_private_as_its_database_and_never_a_link() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.redb");
    Store::open(&path).unwrap().close().await;
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    // Only root can give the database away. For anybody else, both files are theirs anyway.
    chown(&path, Some(4321), Some(4321)).ok();
    let journal = path_beside(&path).unwrap();
    let access = |path: &Path| path.metadata().map(|file| (file.mode(), file.uid(), file.gid())).unwrap();
    let store = Store::open(&path).unwrap();
    assert_eq!(access(&journal), access(&path));
    store.close().await;

    let other = folder.path().join("notes.txt");
    fs::write(&other, "the host's own").unwrap();
    symlink(&other, &journal).unwrap();
    for refusal in [Store::open(&path).map(drop), crate::store::verify(&path).map(drop)] {
        assert!(matches!(refusal, Err(OpenError::Io(why)) if why.to_string().contains(".journal is a link")));
    }
    assert_eq!(fs::read_to_string(other).unwrap(), "the host's own");
}
