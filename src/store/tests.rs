use std::fs;
use std::path::PathBuf;

use super::db::Shelf;
use super::format::line::BackupLine;
use super::format::{FORMAT, Stored};
use super::*;
use crate::model::GameId;
use crate::model::play::Game;
use crate::model::tests::{NOW, PLACE, game};

fn scratch() -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/folder/games.redb");
    (folder, path)
}

async fn save(store: &Store, game: &Game) {
    let game = game.clone();
    store.write(move |writer| writer.put_game(None, &game)).await.unwrap();
}

async fn latest(store: &Store) -> Option<Game> {
    store.read(|reader| reader.latest_game(PLACE)).await.unwrap()
}

/// Copies an open database and its journal, and returns the copy's path.
pub fn as_after_a_crash(path: &Path) -> PathBuf {
    let crashed = path.with_extension("crashed");
    fs::copy(path, &crashed).unwrap();
    fs::copy(path.with_added_extension("journal"), crashed.with_added_extension("journal")).unwrap();
    crashed
}

fn refusal_leaving_it_untouched(path: &Path) -> OpenError {
    let before = fs::read(path).unwrap();
    let error = Store::open(path).err().expect("the file was opened");
    assert!(fs::read(path).unwrap() == before, "the file was changed");
    error
}

#[tokio::test]
async fn a_game_outlives_a_clean_stop_and_a_crash() {
    let (_folder, path) = scratch();
    let (store, game) = (Store::open(&path).unwrap(), game("e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1"));
    save(&store, &game).await;
    let crashed = as_after_a_crash(&path);
    store.close().await;
    assert!(!path.with_added_extension("journal").exists());

    for path in [path, crashed] {
        let store = Store::open(&path).unwrap();
        assert_eq!(latest(&store).await.as_ref(), Some(&game));
        assert_eq!(store.read(|reader| reader.next_game_id(PLACE.server)).await.unwrap(), GameId(2));
    }
}

#[tokio::test]
async fn a_write_that_fails_or_panics_keeps_nothing_and_harms_no_other() {
    let (_folder, path) = scratch();
    let store = Store::open(&path).unwrap();
    let failing = store.write(|writer| writer.put_game(None, &game("e2e4")).and(Err::<(), _>(StoreError::Closed)));
    let panicking = store.write::<(), StoreError>(|writer| {
        writer.put_game(None, &game("d2d4"))?;
        panic!("on purpose")
    });
    let sound = store.write(|writer| writer.put_clock(NOW));
    let (failed, panicked, sound) = tokio::join!(failing, panicking, sound);
    assert!(matches!((failed, panicked, sound), (Err(StoreError::Closed), Err(StoreError::Panicked), Ok(()))));
    assert_eq!(latest(&store).await, None);
    assert_eq!(store.read(|reader| reader.clock()).await.unwrap(), Some(NOW));
}

#[tokio::test]
async fn a_database_in_use_is_refused_but_can_be_inspected() {
    let (_folder, path) = scratch();
    let store = Store::open(&path).unwrap();
    save(&store, &game("e2e4")).await;
    assert!(matches!(refusal_leaving_it_untouched(&path), OpenError::Locked));
    let seen = inspect(&path, Check::EveryPage, |reader| reader.latest_game(PLACE).unwrap()).unwrap();
    assert_eq!(seen.flatten(), Some(game("e2e4")));
}

#[tokio::test]
async fn a_newer_database_is_refused_however_it_was_closed() {
    let (_folder, path) = scratch();
    let store = Store::open(&path).unwrap();
    let raise = |it: &mut db::Transaction| it.change(|writer| writer.put(Shelf::Format.key([]), &(FORMAT + 1)));
    store.connection.with(|both| db::transact(both.database(), &store.connection.unreadable, raise)).unwrap();
    let crashed = as_after_a_crash(&path);
    store.close().await;
    for path in [path, crashed] {
        assert!(matches!(refusal_leaving_it_untouched(&path), OpenError::Newer(format) if format == FORMAT + 1));
    }
}

#[tokio::test]
async fn a_damaged_or_foreign_file_is_refused() {
    let (_folder, path) = scratch();
    let store = Store::open(&path).unwrap();
    save(&store, &game("e2e4")).await;
    store.close().await;
    let whole = fs::read(&path).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.windows(7).position(|bytes| bytes == b"player1").unwrap()] ^= 1;

    for bytes in [&b"not a database"[..], &whole[..whole.len() / 2], &whole[..100], &flipped] {
        fs::write(&path, bytes).unwrap();
        let error = refusal_leaving_it_untouched(&path);
        assert!(matches!(error, OpenError::Damaged(_)), "{} bytes: {error}", bytes.len());
    }

    fs::remove_file(&path).unwrap();
    let foreign = redb::Database::create(&path).unwrap();
    let transaction = foreign.begin_write().unwrap();
    transaction.open_table(redb::TableDefinition::<u8, u8>::new("other")).unwrap();
    transaction.commit().unwrap();
    drop(foreign);
    assert!(matches!(refusal_leaving_it_untouched(&path), OpenError::Damaged(_)));
}

/// Returns the files in `tests/fixtures` whose names end so, apart from the files of puzzles.
fn fixtures(ending: &str) -> impl Iterator<Item = PathBuf> {
    let all = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures")).unwrap();
    let is_wanted = move |name: &str| name.ends_with(ending) && !name.contains(".puzzles.");
    all.map(Result::unwrap).filter(move |it| is_wanted(&it.file_name().to_string_lossy())).map(|it| it.path())
}

#[test]
fn every_shelf_is_in_a_fixture() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("games.redb");
    let mut missing = Shelf::ALL.to_vec();
    for fixture in fixtures(".redb") {
        fs::copy(fixture, &copy).unwrap();
        let strike_off = |table: &dyn db::Table| {
            for entry in table.within(&db::Key::default(), db::Order::Ascending)? {
                let shelf = entry?.0.shelf().expect("a shelf that was released is no longer known");
                missing.retain(|&other| other != shelf);
            }
            Ok(())
        };
        db::open::examine(&copy, Check::EveryPage, strike_off).unwrap();
    }
    // A fixture must open whole, so it has nothing that is set aside as unreadable.
    assert_eq!(missing, [Shelf::SetAside]);
}

#[test]
fn every_kind_of_backup_line_is_in_a_fixture() {
    // serde lists the kinds that it knows when it refuses another.
    let refusal = serde_json::from_str::<<BackupLine as Stored>::Record>(r#"{"?":0}"#).err().unwrap().to_string();
    let kinds = Vec::from_iter(refusal.split('`').skip(3).step_by(2));
    assert!(kinds.contains(&"game"), "{refusal}");
    let backups = String::from_iter(fixtures(".jsonl").map(|path| fs::read_to_string(path).unwrap()));
    let missing = Vec::from_iter(kinds.into_iter().filter(|kind| !backups.contains(&format!("\n{{\"{kind}\":"))));
    assert_eq!(missing, [""; 0]);
}
