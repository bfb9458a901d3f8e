//! The file of imported puzzles.
//!
//! It is never changed in place: an import fills a copy, and renames that over it. So the bot, which opens it for
//! each puzzle, needs no lock and no restart, and an import that is cut short changes nothing.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use redb::{Builder, Database, ReadableDatabase, ReadableTable, ReadableTableMetadata, TableDefinition};

use super::format::{Moves, v1};
use crate::model::puzzles::Puzzle;

/// The version goes up with any change to a key or to its record, [`v1::Puzzle`].
const FORMAT: &[u8] = &[1];
const FORMAT_KEY: &[u8] = b"format";
const ABOUT: TableDefinition<&[u8], &[u8]> = TableDefinition::new("about");
/// rating, id → the puzzle
const PUZZLES: TableDefinition<&[u8], &[u8]> = TableDefinition::new("puzzles");
/// id → nothing. A puzzle's rating differs between Lichess's releases, so its key cannot tell a repeat.
const IDS: TableDefinition<&[u8], &[u8]> = TableDefinition::new("ids");

const READING_CACHE_BYTES: usize = 256 << 10;
/// The cache has room for the last page of every rating, where a file in order of id adds its puzzles.
const WRITING_CACHE_BYTES: usize = 32 << 20;
/// A transaction's bookkeeping grows with its size.
const ROWS_PER_COMMIT: usize = 100_000;

/// The error says why the file cannot be used, in words for the host.
#[derive(Debug, thiserror::Error)]
pub enum PuzzleFileError {
    #[error("another import is filling it. Wait for that one to end")]
    Busy,
    #[error("it has the format of another release of sachmat. Delete it and import again")]
    Format,
    #[error("it is damaged ({0}). Delete it and import again")]
    Damaged(String),
    #[error("{0}. Check that this user may write to its folder, and that the disk has room")]
    Io(#[from] io::Error),
}

fn fault(error: impl Into<redb::Error>) -> PuzzleFileError {
    match error.into() {
        redb::Error::Io(error)
            if !matches!(error.kind(), io::ErrorKind::InvalidData | io::ErrorKind::UnexpectedEof) =>
        {
            error.into()
        }
        other => damaged(other),
    }
}

fn damaged(error: impl ToString) -> PuzzleFileError {
    PuzzleFileError::Damaged(error.to_string())
}

#[derive(Debug, Default)]
pub struct Imported {
    pub added: u64,
    pub known: u64,
    /// The file now holds this many puzzles.
    pub total: u64,
}

#[derive(Clone, Debug)]
pub struct PuzzleFile(PathBuf);

impl PuzzleFile {
    pub fn beside(database: &Path) -> PuzzleFile {
        PuzzleFile(database.with_extension("puzzles.redb"))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Returns the puzzle whose rating is nearest, of those not `seen`. Among equals it takes the id next to `lot`.
    /// Blocks.
    pub fn nearest(&self, rating: u16, lot: &str, seen: &[String]) -> Result<Option<Puzzle>, PuzzleFileError> {
        let Some(database) = self.open()? else { return Ok(None) };
        let table = database.begin_read().map_err(fault)?.open_table(PUZZLES).map_err(fault)?;
        let middle = key(rating, lot);
        let mut above = table.range(middle.as_slice()..).map_err(fault)?;
        let mut below = table.range(..middle.as_slice()).map_err(fault)?.rev();
        let mut found: Vec<Puzzle> = Vec::new();
        for side in [&mut above as &mut dyn Iterator<Item = _>, &mut below] {
            for entry in side {
                let puzzle = decode(entry.map_err(fault)?.1.value())?;
                if !seen.contains(&puzzle.id) {
                    found.push(puzzle);
                    break;
                }
            }
        }
        Ok(found.into_iter().min_by_key(|puzzle| puzzle.rating.abs_diff(rating)))
    }

    /// Adds the puzzles whose ids are new: all of them or, after any error, none. Blocks.
    pub fn import<E: From<PuzzleFileError>>(
        &self,
        puzzles: impl Iterator<Item = Result<Puzzle, E>>,
    ) -> Result<Imported, E> {
        let _lock = self.lock()?;
        let draft = self.0.with_extension("draft");
        let imported = self.copy_to(&draft).map_err(E::from).and_then(|database| fill(&database, puzzles));
        if imported.as_ref().is_ok_and(|imported| imported.added > 0) {
            fs::rename(&draft, &self.0).map_err(PuzzleFileError::from)?;
        } else {
            fs::remove_file(&draft).ok();
        }
        imported
    }

    fn open(&self) -> Result<Option<impl ReadableDatabase>, PuzzleFileError> {
        if !self.0.try_exists()? {
            return Ok(None);
        }
        let database = Builder::new().set_cache_size(READING_CACHE_BYTES).open_read_only(&self.0).map_err(fault)?;
        let about = database.begin_read().map_err(fault)?.open_table(ABOUT).map_err(fault)?;
        let is_ours = about.get(FORMAT_KEY).map_err(fault)?.is_some_and(|format| format.value() == FORMAT);
        if is_ours { Ok(Some(database)) } else { Err(PuzzleFileError::Format) }
    }

    fn lock(&self) -> Result<File, PuzzleFileError> {
        if let Some(folder) = self.0.parent() {
            fs::create_dir_all(folder)?;
        }
        let lock = File::create(self.0.with_extension("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(lock),
            Err(TryLockError::WouldBlock) => Err(PuzzleFileError::Busy),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    fn copy_to(&self, draft: &Path) -> Result<Database, PuzzleFileError> {
        match self.open()? {
            Some(_) => fs::copy(&self.0, draft).map(drop)?,
            // Creating the file empties what an import that was cut short may have left.
            None => File::create(draft).map(drop)?,
        }
        Builder::new().set_cache_size(WRITING_CACHE_BYTES).create(draft).map_err(fault)
    }
}

fn key(rating: u16, id: &str) -> Vec<u8> {
    [&rating.to_be_bytes(), id.as_bytes()].concat()
}

fn encode(puzzle: &Puzzle) -> Result<Vec<u8>, PuzzleFileError> {
    let Moves { start, moves } = Moves::of(&puzzle.line);
    let record = v1::Puzzle { id: puzzle.id.clone(), rating: puzzle.rating, line: v1::History { start, moves } };
    postcard::to_stdvec(&record).map_err(damaged)
}

fn decode(bytes: &[u8]) -> Result<Puzzle, PuzzleFileError> {
    let v1::Puzzle { id, rating, line: v1::History { start, moves } } = postcard::from_bytes(bytes).map_err(damaged)?;
    Ok(Puzzle { id, rating, line: Moves { start, moves }.play().map_err(damaged)? })
}

fn fill<E: From<PuzzleFileError>>(
    database: &Database,
    puzzles: impl Iterator<Item = Result<Puzzle, E>>,
) -> Result<Imported, E> {
    let mut puzzles = puzzles.peekable();
    let mut imported = Imported::default();
    while puzzles.peek().is_some() {
        let transaction = database.begin_write().map_err(fault)?;
        transaction.open_table(ABOUT).map_err(fault)?.insert(FORMAT_KEY, FORMAT).map_err(fault)?;
        let mut ids = transaction.open_table(IDS).map_err(fault)?;
        let mut table = transaction.open_table(PUZZLES).map_err(fault)?;
        for puzzle in puzzles.by_ref().take(ROWS_PER_COMMIT) {
            let puzzle = puzzle?;
            if ids.get(puzzle.id.as_bytes()).map_err(fault)?.is_some() {
                imported.known += 1;
                continue;
            }
            let value = encode(&puzzle)?;
            ids.insert(puzzle.id.as_bytes(), [].as_slice()).map_err(fault)?;
            table.insert(key(puzzle.rating, &puzzle.id).as_slice(), value.as_slice()).map_err(fault)?;
            imported.added += 1;
        }
        imported.total = ids.len().map_err(fault)?;
        drop((ids, table));
        transaction.commit().map_err(fault)?;
    }
    Ok(imported)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn puzzle(id: &str, rating: &str) -> Result<Puzzle, PuzzleFileError> {
        Ok(Puzzle::read([id, "7k/5ppp/8/8/8/8/8/RR2K3 b - - 0 1", "h8g8 a1a8", rating]).unwrap())
    }

    #[test]
    fn the_nearest_unseen_puzzle_is_found_and_a_failed_import_adds_none() {
        let folder = tempfile::tempdir().unwrap();
        let file = PuzzleFile::beside(&folder.path().join("games.redb"));
        let nearest = |rating, seen: &[String]| file.nearest(rating, "", seen).unwrap().map(|puzzle| puzzle.id);
        assert_eq!(nearest(1000, &[]), None);
        let rows = [puzzle("a", "500"), puzzle("b", "1000"), puzzle("c", "2000"), puzzle("a", "1200")];
        assert!(matches!(file.import(rows.into_iter()), Ok(Imported { added: 3, known: 1, total: 3 })));
        assert!(file.import([puzzle("d", "1200"), Err(PuzzleFileError::Busy)].into_iter()).is_err());
        let found = [nearest(0, &[]), nearest(1200, &[]), nearest(1200, &["b".into()]), nearest(4000, &[])];
        assert_eq!(found.map(Option::unwrap), ["a", "b", "a", "c"]);

        let _first = file.lock().unwrap();
        assert!(matches!(file.import([puzzle("d", "1200")].into_iter()), Err(PuzzleFileError::Busy)));
    }

    #[test]
    fn a_file_that_the_first_release_wrote_reads() {
        let folder = tempfile::tempdir().unwrap();
        let file = PuzzleFile::beside(&folder.path().join("games.redb"));
        fs::write(file.path(), include_bytes!("../../tests/fixtures/format-1.puzzles.redb")).unwrap();
        let row = ["back1", "6k1/r4ppp/8/8/8/8/8/1K1R4 b - - 0 1", "a7b7 b1c2 b7b6 d1d8", "600"];
        assert_eq!(file.nearest(600, "", &[]).unwrap(), Some(Puzzle::read(row).unwrap()));
    }

    #[test]
    fn a_file_of_another_format_is_neither_read_nor_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let file = PuzzleFile::beside(&folder.path().join("games.redb"));
        let database = Database::create(file.path()).unwrap();
        let transaction = database.begin_write().unwrap();
        transaction.open_table(ABOUT).unwrap().insert(FORMAT_KEY, [2].as_slice()).unwrap();
        transaction.commit().unwrap();
        drop(database);
        assert!(matches!(file.import([puzzle("a", "500")].into_iter()), Err(PuzzleFileError::Format)));
        assert!(matches!(file.nearest(500, "", &[]), Err(PuzzleFileError::Format)));
    }
}
