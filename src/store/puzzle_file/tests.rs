use std::fs;

use redb::Database;
use tempfile::TempDir;

use super::import::Imported;
use super::*;

const BACK_RANK: [&str; 4] = ["back1", "6k1/r4ppp/8/8/8/8/8/1K1R4 b - - 0 1", "a7b7 b1c2 b7b6 d1d8", "600"];

fn puzzle(id: &str, rating: &str, themes: &str) -> Result<Puzzle, PuzzleFileError> {
    Ok(Puzzle::read([id, "7k/8/8/8/8/8/8/R3K3 b", "h8g8 a1a7", rating]).unwrap().with_themes(Themes::read(themes)))
}

fn file() -> (TempDir, PuzzleFile) {
    let folder = tempfile::tempdir().unwrap();
    let file = PuzzleFile::beside(&folder.path().join("games.redb"));
    (folder, file)
}

fn themed(theme: Theme, rating: u16) -> Wanted {
    Wanted { theme: Some(theme), ..Wanted::near(rating) }
}

fn id(file: &PuzzleFile, wanted: &Wanted) -> String {
    file.nearest(wanted, "").unwrap().map(|puzzle| puzzle.id).unwrap_or_default()
}

#[test]
fn the_nearest_unseen_puzzle_is_found_and_a_failed_import_adds_none() {
    let (_folder, file) = file();
    assert_eq!(id(&file, &Wanted::near(1000)), "");
    let rows = [puzzle("a", "500", ""), puzzle("b", "1000", ""), puzzle("c", "2000", ""), puzzle("a", "1200", "")];
    assert!(matches!(file.import(rows.into_iter()), Ok(Imported { added: 3, known: 1, themed: 0, total: 3 })));
    assert!(file.import([puzzle("d", "1200", ""), Err(PuzzleFileError::Busy)].into_iter()).is_err());
    assert_eq!([0, 1200, 9000].map(|rating| id(&file, &Wanted::near(rating))), ["a", "b", "c"]);
    assert_eq!(id(&file, &Wanted { seen: vec!["b".into()], ..Wanted::near(1200) }), "a");
    assert_eq!([1001..=2000, 1001..=1999].map(|within| id(&file, &Wanted { within, ..Wanted::near(1200) })), ["c", ""]);

    let _first = file.lock().unwrap();
    assert!(matches!(file.import([puzzle("d", "1200", "")].into_iter()), Err(PuzzleFileError::Busy)));
}

#[test]
fn a_theme_is_found_however_far_its_rating_is() {
    let (_folder, file) = file();
    let rows = [puzzle("a", "500", "fork pin"), puzzle("b", "1000", "pin"), puzzle("c", "4000", "fork")];
    file.import(rows.into_iter()).unwrap();
    let wanted =
        [themed(Theme::Fork, 1000), themed(Theme::Fork, 3000), themed(Theme::Pin, 4000), themed(Theme::Mate, 0)];
    assert_eq!(wanted.map(|wanted| id(&file, &wanted)), ["a", "c", "b", ""]);
    assert_eq!(id(&file, &Wanted { seen: vec!["a".into()], ..themed(Theme::Fork, 500) }), "c");
}

#[test]
fn a_file_of_format_1_reads_and_gains_themes_from_the_next_import() {
    let (_folder, file) = file();
    fs::write(file.path(), include_bytes!("../../../tests/fixtures/format-1.puzzles.redb")).unwrap();
    let old = Puzzle::read(BACK_RANK).unwrap();
    assert_eq!(file.nearest(&Wanted::near(600), "").unwrap().as_ref(), Some(&old));
    assert_eq!(id(&file, &themed(Theme::Endgame, 600)), "");

    let old = old.with_themes(Themes::read("endgame"));
    let again = [Ok(Puzzle { rating: 650, ..old.clone() }), puzzle("new", "900", "fork")];
    assert!(matches!(file.import(again.into_iter()), Ok(Imported { added: 1, known: 1, themed: 1, .. })));
    assert_eq!(file.nearest(&themed(Theme::Endgame, 600), "").unwrap(), Some(old));
    assert_eq!(id(&file, &themed(Theme::Fork, 600)), "new");
}

#[test]
fn a_file_of_format_2_reads_with_every_theme_under_its_number() {
    let (_folder, file) = file();
    fs::write(file.path(), include_bytes!("../../../tests/fixtures/format-2.puzzles.redb")).unwrap();
    let names = "mate fork pin skewer discoveredAttack hangingPiece sacrifice defensiveMove endgame promotion";
    for name in names.split(' ') {
        let found = file.nearest(&themed(Theme::read(name).unwrap(), 1000), "").unwrap();
        assert_eq!(found, puzzle(name, "1000", name).ok());
    }
    assert!(matches!(file.import([puzzle("pin", "900", "pin")].into_iter()), Ok(Imported { known: 1, themed: 0, .. })));
}

#[test]
fn a_file_of_another_format_is_neither_read_nor_replaced() {
    let (_folder, file) = file();
    let database = Database::create(file.path()).unwrap();
    let transaction = database.begin_write().unwrap();
    transaction.open_table(ABOUT).unwrap().insert(FORMAT_KEY, [3].as_slice()).unwrap();
    transaction.commit().unwrap();
    drop(database);
    assert!(matches!(file.import([puzzle("a", "500", "")].into_iter()), Err(PuzzleFileError::Format)));
    assert!(matches!(file.nearest(&Wanted::near(500), ""), Err(PuzzleFileError::Format)));
}
