//! Databases that a disk has damaged.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::{BackupError, Mode, export, import, salvage};
use crate::model::GameId;
use crate::model::tests::{PLACE, game, numbered};
use crate::model::time::Now;
use crate::store::db::{Key, Shelf};
use crate::store::{OpenError, Store};

const GAMES: u64 = 200;
const PAGE_BYTES: usize = 4096;

/// Makes a database of several pages: its path, its bytes as a clean stop and as a crash leave them, and its backup.
async fn sample(folder: &Path) -> (PathBuf, [Vec<u8>; 2], String) {
    let path = folder.join("games.redb");
    let store = Store::open(&path).unwrap();
    let fill = store.write(|writer| {
        for id in 1..=GAMES {
            let game = numbered(id, "e2e4 e7e5");
            writer.put_game(None, &game)?;
        }
        writer.put_clock(crate::model::tests::NOW)
    });
    fill.await.unwrap();
    store.close().await;
    let store = Store::open(&path).unwrap();
    let crashed = fs::read(&path).unwrap();
    store.close().await;
    let backup = text(|out| export(&path, None, out).map(drop)).unwrap();
    (path.clone(), [fs::read(&path).unwrap(), crashed], backup)
}

fn text(write: impl FnOnce(&mut Vec<u8>) -> Result<(), BackupError>) -> Result<String, BackupError> {
    let mut bytes = Vec::new();
    write(&mut bytes).map(|()| String::from_utf8(bytes).unwrap())
}

fn game_key(id: u64) -> Key {
    Shelf::Games.key([PLACE.server.0, id])
}

fn find(page: &[u8], bytes: &[u8]) -> Option<usize> {
    page.windows(bytes.len()).position(|at| at == bytes)
}

/// Returns the ids of the sample's games that a backup lacks.
fn lost_games(backup: &str) -> Vec<u64> {
    Vec::from_iter((1..=GAMES).filter(|id| !backup.contains(&format!("{{\"game\":{{\"id\":\"{id}\""))))
}

/// Returns copies with one bit flipped, each in a byte that is in use.
fn flipped(whole: &[u8], count: usize) -> impl Iterator<Item = Vec<u8>> {
    let used = Vec::from_iter((0..whole.len()).filter(|&at| whole[at] != 0));
    let mut random = fastrand::Rng::with_seed(13);
    (0..count).map(move |_| {
        let mut bytes = whole.to_vec();
        bytes[used[random.usize(..used.len())]] ^= 1 << random.u8(..8);
        bytes
    })
}

#[tokio::test]
async fn four_hundred_flipped_bits_never_alter_a_backup() {
    let folder = tempfile::tempdir().unwrap();
    let (path, [whole, _], good) = sample(folder.path()).await;
    let mut refused = 0;
    for bytes in flipped(&whole, 400) {
        fs::write(&path, bytes).unwrap();
        match text(|out| export(&path, None, out).map(drop)) {
            Ok(backup) => assert!(backup == good, "the backup was altered"),
            Err(BackupError::Open(OpenError::Damaged(_))) => refused += 1,
            Err(other) => panic!("{other}"),
        }
    }
    assert!(refused > 100, "only {refused} flips hit a page in use");
}

#[tokio::test]
async fn a_salvage_writes_only_sound_records_and_loses_no_more_than_one_page_to_a_flipped_bit() {
    let folder = tempfile::tempdir().unwrap();
    let (path, [whole, _], good) = sample(folder.path()).await;
    let games =
        |backup: &str| BTreeSet::from_iter(backup.lines().filter(|it| it.starts_with("{\"game")).map(String::from));
    let mut partly_saved = 0;
    for (trial, bytes) in flipped(&whole, 40).enumerate() {
        fs::write(&path, bytes).unwrap();
        let mut left_out = Vec::new();
        let saved = text(|out| salvage(&path, None, folder.path(), out).map(|done| left_out = done.left_out));
        if let Err(BackupError::BeyondSalvage) = saved {
            continue;
        }
        let saved = saved.unwrap();
        assert!(games(&saved).is_subset(&games(&good)), "a game was altered");
        let lost = lost_games(&saved);
        if !lost.is_empty() {
            assert!(!left_out.is_empty(), "{lost:?} were lost without a word");
            let holds_all = |page: &[u8]| lost.iter().all(|&id| find(page, game_key(id).bytes()).is_some());
            assert!(whole.chunks(PAGE_BYTES).any(holds_all), "{lost:?} lay on several pages: {left_out:?}");
            import(&folder.path().join(format!("{trial}.redb")), saved.as_bytes(), None, Mode::Restore).unwrap();
            partly_saved += 1;
        }
    }
    assert!(partly_saved >= 5, "only {partly_saved} flips hit a game");
}

/// A key that seems to lie on a later shelf ends the walk over its own as if all were well, and must not hide the rest.
#[tokio::test]
async fn a_key_that_is_flipped_to_another_shelf_costs_a_salvage_no_game_but_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let (path, [whole, _], _) = sample(folder.path()).await;
    let first_game = |page: &[u8], from| (from..=GAMES).find_map(|id| Some((id, find(page, game_key(id).bytes())?)));
    let (mut leaves, mut branches) = (0, 0);
    for (number, page) in whole.chunks(PAGE_BYTES).enumerate() {
        let Some((id, at)) = first_game(page, 95) else { continue };
        let is_leaf = find(page, b"player1").is_some();
        *if is_leaf { &mut leaves } else { &mut branches } += 1;
        // The first makes the shelf's number lower, and the second higher.
        for bit in [0x02, 0x10] {
            let mut bytes = whole.clone();
            bytes[number * PAGE_BYTES + at] ^= bit;
            fs::write(&path, bytes).unwrap();
            let mut left_out = Vec::new();
            let saved = text(|out| salvage(&path, None, folder.path(), out).map(|done| left_out = done.left_out));
            let lost = lost_games(&saved.unwrap());
            assert_eq!(lost, Vec::from_iter(is_leaf.then_some(id)), "page {number}, bit {bit}: {left_out:?}");
            assert!(lost.is_empty() || !left_out.is_empty(), "game {id} was lost without a word");
        }
    }
    assert!(leaves > 1 && branches > 0, "{leaves} leaves and {branches} branches hold such a key");
}

#[tokio::test]
async fn a_salvage_goes_round_a_page_that_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    let (path, [mut bytes, _], _) = sample(folder.path()).await;
    let key = game_key(GAMES / 2);
    let holds_it = |page: &[u8]| find(page, key.bytes()).is_some() && find(page, b"player1").is_some();
    bytes.chunks_mut(PAGE_BYTES).filter(|page| holds_it(page)).for_each(|page| page.fill(0xaa));
    fs::write(&path, bytes).unwrap();
    let done = salvage(&path, None, folder.path(), std::io::sink()).unwrap();
    assert!((GAMES / 2..GAMES).contains(&done.records), "{done:?}");
    assert!(done.left_out.iter().any(|gap| gap.starts_with("whatever lay between Games/10/")), "{done:?}");
}

#[tokio::test]
async fn a_salvage_that_reaches_no_record_points_to_the_backups() {
    let folder = tempfile::tempdir().unwrap();
    let (path, [whole, _], _) = sample(folder.path()).await;
    let mut hopeless = 0;
    for start in (0..whole.len()).step_by(PAGE_BYTES).filter(|&start| whole[start] != 0) {
        let mut bytes = whole.clone();
        // A page's first byte says what kind it is.
        bytes[start] ^= 0x30;
        fs::write(&path, bytes).unwrap();
        if let Err(error) = salvage(&path, None, folder.path(), std::io::sink()) {
            assert!(matches!(error, BackupError::BeyondSalvage), "at {start}: {error}");
            hopeless += 1;
        }
    }
    // These are the header, the list of tables, and the table's root.
    assert_eq!(hopeless, 3);
}

#[tokio::test]
async fn a_record_that_was_altered_under_a_running_bot_never_passes_for_sound() {
    let folder = tempfile::tempdir().unwrap();
    let (path, [mut bytes, _], _) = sample(folder.path()).await;
    let names = Vec::from_iter((0..bytes.len() - 7).filter(|&at| bytes[at..].starts_with(b"player1")));
    names.into_iter().for_each(|at| bytes[at] ^= 2);
    fs::write(&path, bytes).unwrap();
    let store = Store::start(crate::store::db::open::for_writing(&path).unwrap()).unwrap();
    assert_eq!(store.read(|reader| reader.game(PLACE.server, GameId(1))).await.unwrap(), None);
    store.write(|writer| writer.put_clock(Now::BEGINNING)).await.unwrap();
}

#[tokio::test]
async fn an_altered_record_is_found_after_a_write_has_given_its_page_a_new_checksum() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.redb");
    let store = Store::open(&path).unwrap();
    store.write(|writer| writer.put_game(None, &game("e2e4"))).await.unwrap();
    store.close().await;
    assert_eq!(crate::store::verify(&path).unwrap(), [""; 0]);
    let mut bytes = fs::read(&path).unwrap();
    let names = Vec::from_iter((0..bytes.len() - 7).filter(|&at| bytes[at..].starts_with(b"player1")));
    names.into_iter().for_each(|at| bytes[at] ^= 2);
    fs::write(&path, bytes).unwrap();
    let store = Store::start(crate::store::db::open::for_writing(&path).unwrap()).unwrap();
    store.write(|writer| writer.put_clock(Now::BEGINNING)).await.unwrap();
    store.close().await;
    assert_eq!(crate::store::verify(&path).unwrap(), ["Games/10/1"]);
}

#[tokio::test]
async fn a_salvage_of_a_file_that_was_cut_short_goes_on_after_the_pages_that_it_lacks() {
    let folder = tempfile::tempdir().unwrap();
    let (path, ..) = sample(folder.path()).await;
    // Written anew, the earlier games move to the file's end, and the next commits take their old pages.
    let store = Store::open(&path).unwrap();
    let rewrite = store.write(|writer| {
        let games =
            Vec::from_iter((1..=GAMES * 3 / 4).map(|id| writer.game(PLACE.server, GameId(id)).unwrap().unwrap()));
        games.iter().try_for_each(|game| writer.put_game(Some(game), game))
    });
    rewrite.await.unwrap();
    store.close().await;
    for _ in 0..4 {
        let store = Store::open(&path).unwrap();
        store.write(|writer| writer.put_server_settings(PLACE.server, &Default::default())).await.unwrap();
        store.close().await;
    }
    let whole = fs::read(&path).unwrap();
    let salvage_up_to = |length: usize| {
        fs::write(&path, &whole[..length]).unwrap();
        text(|out| salvage(&path, None, folder.path(), out).map(drop)).unwrap()
    };
    let has_lost_games = |saved: &String| saved.matches("{\"game").count() < GAMES as usize;
    let saved = (0..whole.len()).rev().step_by(PAGE_BYTES).map(salvage_up_to).find(has_lost_games).unwrap();
    assert!(saved.contains(&format!("{{\"game\":{{\"id\":\"{GAMES}\"")) && saved.contains("server_settings"));
}

#[tokio::test]
async fn a_file_that_was_cut_short_is_called_damaged() {
    let folder = tempfile::tempdir().unwrap();
    let (path, copies, good) = sample(folder.path()).await;
    for whole in copies {
        for length in [1, 100, 4096, 5000, 12_288, whole.len() / 2, whole.len() - 4096] {
            fs::write(&path, &whole[..length]).unwrap();
            let header_only = crate::store::inspect(&path, crate::store::Check::Header, |reader| reader.servers());
            assert!(!matches!(header_only, Err(OpenError::Io(_))), "{length}: {header_only:?}");
            match text(|out| export(&path, None, out).map(drop)) {
                Err(BackupError::Open(OpenError::Damaged(_))) => {}
                other => assert!(other.as_ref().is_ok_and(|backup| *backup == good), "{length}: {other:?}"),
            }
        }
    }
}
