//! The file of imported puzzles.
//!
//! It is never changed in place: an import fills a copy, and renames that over it. So the bot, which opens it for
//! each puzzle, needs no lock and no restart, and an import that is cut short changes nothing.

mod import;
#[cfg(test)]
mod tests;

use std::io;
use std::path::{Path, PathBuf};

use redb::{Builder, ReadOnlyDatabase, ReadableDatabase, ReadableTable, TableDefinition};

use super::error::is_damage;
use super::format::{Moves, v1};
use crate::model::puzzles::{Puzzle, Theme, Themes, Wanted};

/// Any change to a key or a record makes a new format.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    /// It has no [`THEMES`], and no values in [`IDS`].
    WithoutThemes = 1,
    WithThemes = 2,
}

type Bytes = &'static [u8];

const FORMAT_KEY: &[u8] = b"format";
const ABOUT: TableDefinition<Bytes, Bytes> = TableDefinition::new("about");
/// rating, id → the puzzle
const PUZZLES: TableDefinition<Bytes, Bytes> = TableDefinition::new("puzzles");
/// id → its rating and themes. A puzzle's rating differs between Lichess's releases, so its key cannot tell a repeat.
const IDS: TableDefinition<Bytes, Bytes> = TableDefinition::new("ids");
/// theme, band of ratings, id → the rating
const THEMES: TableDefinition<Bytes, Bytes> = TableDefinition::new("themes");

/// A band is this wide, so that an import has few pages of [`THEMES`] to add to at a time.
const BAND: u16 = 25;
/// An id has only printable ASCII.
const AFTER_EVERY_ID: &str = "\x7f";
const READING_CACHE_BYTES: usize = 256 << 10;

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
        redb::Error::Io(error) if !is_damage(&error) => error.into(),
        other => damaged(other),
    }
}

fn damaged(error: impl ToString) -> PuzzleFileError {
    PuzzleFileError::Damaged(error.to_string())
}

#[derive(Clone, Debug)]
pub struct PuzzleFile(PathBuf);

/// A file that has been opened for reading.
struct Opened {
    format: Format,
    database: ReadOnlyDatabase,
}

impl PuzzleFile {
    pub fn beside(database: &Path) -> PuzzleFile {
        PuzzleFile(database.with_extension("puzzles.redb"))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Returns the wanted puzzle. Among equals it takes the id next to `lot`. Blocks.
    pub fn nearest(&self, wanted: &Wanted, lot: &str) -> Result<Option<Puzzle>, PuzzleFileError> {
        let Some(file) = self.open()? else { return Ok(None) };
        let snapshot = file.database.begin_read().map_err(fault)?;
        let index = match wanted.theme {
            None => PUZZLES,
            Some(_) if file.format == Format::WithoutThemes => return Ok(None),
            Some(_) => THEMES,
        };
        let index = snapshot.open_table(index).map_err(fault)?;
        let puzzles = snapshot.open_table(PUZZLES).map_err(fault)?;
        let place = |rating: u16, id: &str| match wanted.theme {
            Some(theme) => theme_key(theme, rating, id),
            None => key(rating, id),
        };
        let (&least, &most) = (wanted.within.start(), wanted.within.end());
        let first = place(least, "");
        let middle = place(wanted.rating.min(most).max(least), lot);
        let last = place(most, AFTER_EVERY_ID);
        let mut above = index.range(middle.as_slice()..last.as_slice()).map_err(fault)?;
        let mut below = index.range(first.as_slice()..middle.as_slice()).map_err(fault)?.rev();
        let mut found = Vec::new();
        for side in [&mut above as &mut dyn Iterator<Item = _>, &mut below] {
            for entry in side {
                let (place, value) = entry.map_err(fault)?;
                let id = place.value().get(2..).unwrap_or_default();
                if wanted.has_seen(id) {
                    continue;
                }
                let key = if wanted.theme.is_some() { [value.value(), id].concat() } else { place.value().to_vec() };
                let puzzle = load(&puzzles, &key)?;
                if wanted.within.contains(&puzzle.rating) {
                    found.push(Some(puzzle));
                    break;
                }
            }
        }
        Ok(wanted.nearest(found))
    }

    fn open(&self) -> Result<Option<Opened>, PuzzleFileError> {
        if !self.0.try_exists()? {
            return Ok(None);
        }
        let database = Builder::new().set_cache_size(READING_CACHE_BYTES).open_read_only(&self.0).map_err(fault)?;
        let about = database.begin_read().map_err(fault)?.open_table(ABOUT).map_err(fault)?;
        let stated = about.get(FORMAT_KEY).map_err(fault)?.ok_or(PuzzleFileError::Format)?;
        let known = [Format::WithoutThemes, Format::WithThemes].into_iter().find(|&it| stated.value() == [it as u8]);
        Ok(Some(Opened { format: known.ok_or(PuzzleFileError::Format)?, database }))
    }
}

fn key(rating: u16, id: &str) -> Vec<u8> {
    [&rating.to_be_bytes(), id.as_bytes()].concat()
}

fn theme_key(theme: Theme, rating: u16, id: &str) -> Vec<u8> {
    [&[theme as u8, (rating / BAND) as u8], id.as_bytes()].concat()
}

fn load(puzzles: &impl ReadableTable<Bytes, Bytes>, key: &[u8]) -> Result<Puzzle, PuzzleFileError> {
    decode(puzzles.get(key).map_err(fault)?.ok_or_else(|| damaged("a listed puzzle is missing"))?.value())
}

fn encode(puzzle: &Puzzle) -> Result<Vec<u8>, PuzzleFileError> {
    let Moves { start, moves } = Moves::of(&puzzle.line);
    let record = v1::Puzzle { id: puzzle.id.clone(), rating: puzzle.rating, line: v1::History { start, moves } };
    postcard::to_stdvec(&(record, puzzle.themes.0)).map_err(damaged)
}

/// Reads a record of either format. In the first, nothing follows the moves.
fn decode(bytes: &[u8]) -> Result<Puzzle, PuzzleFileError> {
    let (record, rest) = postcard::take_from_bytes(bytes).map_err(damaged)?;
    let v1::Puzzle { id, rating, line: v1::History { start, moves } } = record;
    let themes = if rest.is_empty() { 0 } else { postcard::from_bytes(rest).map_err(damaged)? };
    Ok(Puzzle::new(id, rating, Moves { start, moves }.play().map_err(damaged)?).with_themes(Themes(themes)))
}
