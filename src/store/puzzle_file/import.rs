//! Filling a draft of the file, and swapping it in.

use std::fs::{self, File, TryLockError};
use std::path::Path;

use redb::{Builder, Database, ReadableDatabase, ReadableTable, ReadableTableMetadata, Table};

use super::{
    ABOUT, Bytes, FORMAT_KEY, Format, IDS, PUZZLES, PuzzleFile, PuzzleFileError, THEMES, damaged, decode, encode,
    fault, key, load, theme_key,
};
use crate::model::puzzles::{Puzzle, Themes};
use crate::store::filesystem;

/// The cache has room for the last page of every rating, where a file in order of id adds its puzzles.
const WRITING_CACHE_BYTES: usize = 32 << 20;
/// A transaction's bookkeeping grows with its size.
const ROWS_PER_COMMIT: usize = 100_000;

#[derive(Debug, Default)]
pub struct Imported {
    pub added: u64,
    pub known: u64,
    /// So many of the known puzzles have gained a theme.
    pub themed: u64,
    /// The file now holds this many puzzles.
    pub total: u64,
}

impl PuzzleFile {
    /// Adds the puzzles whose ids are new, and to the others any themes that they lack: all of that or, after any
    /// error, nothing. Blocks.
    pub fn import<E: From<PuzzleFileError>>(
        &self,
        puzzles: impl Iterator<Item = Result<Puzzle, E>>,
    ) -> Result<Imported, E> {
        let _lock = self.lock()?;
        let draft = self.0.with_extension("draft");
        let imported = self.copy_to(&draft).map_err(E::from).and_then(|database| fill(&database, puzzles));
        if imported.as_ref().is_ok_and(|imported| imported.added > 0 || imported.themed > 0) {
            fs::rename(&draft, &self.0).and_then(|()| filesystem::sync_name(&self.0)).map_err(PuzzleFileError::from)?;
        } else {
            fs::remove_file(&draft).ok();
        }
        imported
    }

    /// Makes a file that has no name, and so goes with the process. It lies beside this one, since the system's folder
    /// for such files may be in memory.
    pub fn scratch(&self) -> Result<File, PuzzleFileError> {
        Ok(tempfile::tempfile_in(filesystem::folder_of(&self.0)?)?)
    }

    pub(super) fn lock(&self) -> Result<File, PuzzleFileError> {
        filesystem::create_folders_for(&self.0)?;
        let lock = File::create(self.0.with_extension("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(lock),
            Err(TryLockError::WouldBlock) => Err(PuzzleFileError::Busy),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    /// Makes a draft with the puzzles that are there, in the present format.
    fn copy_to(&self, draft: &Path) -> Result<Database, PuzzleFileError> {
        let old = self.open()?;
        match &old {
            Some(file) if file.format == Format::WithThemes => fs::copy(&self.0, draft).map(drop)?,
            // Creating the file empties what an import that was cut short may have left.
            _ => File::create(draft).map(drop)?,
        }
        let database = Builder::new().set_cache_size(WRITING_CACHE_BYTES).create(draft).map_err(fault)?;
        if let Some(file) = old.filter(|file| file.format == Format::WithoutThemes) {
            let puzzles = file.database.begin_read().map_err(fault)?.open_table(PUZZLES).map_err(fault)?;
            fill(&database, puzzles.iter().map_err(fault)?.map(|entry| decode(entry.map_err(fault)?.1.value())))?;
        }
        Ok(database)
    }
}

fn fill<E: From<PuzzleFileError>>(
    database: &Database,
    puzzles: impl Iterator<Item = Result<Puzzle, E>>,
) -> Result<Imported, E> {
    let mut puzzles = puzzles.peekable();
    let mut imported = Imported::default();
    while puzzles.peek().is_some() {
        let transaction = database.begin_write().map_err(fault)?;
        let open = |table| transaction.open_table(table).map_err(fault);
        open(ABOUT)?.insert(FORMAT_KEY, [Format::WithThemes as u8].as_slice()).map_err(fault)?;
        let mut tables = Tables { ids: open(IDS)?, puzzles: open(PUZZLES)?, themes: open(THEMES)? };
        for puzzle in puzzles.by_ref().take(ROWS_PER_COMMIT) {
            tables.add(&puzzle?, &mut imported)?;
        }
        imported.total = tables.ids.len().map_err(fault)?;
        drop(tables);
        transaction.commit().map_err(fault)?;
    }
    Ok(imported)
}

struct Tables<'a> {
    ids: Table<'a, Bytes, Bytes>,
    puzzles: Table<'a, Bytes, Bytes>,
    themes: Table<'a, Bytes, Bytes>,
}

impl Tables<'_> {
    fn add(&mut self, puzzle: &Puzzle, imported: &mut Imported) -> Result<(), PuzzleFileError> {
        let known = self.ids.get(puzzle.id.as_bytes()).map_err(fault)?;
        let known =
            known.map(|known| postcard::from_bytes::<(u16, u32)>(known.value())).transpose().map_err(damaged)?;
        let Some((rating, themes)) = known else {
            imported.added += 1;
            return self.put(puzzle);
        };
        imported.known += 1;
        if puzzle.themes.and(Themes(themes)) != Themes(themes) {
            let known = load(&self.puzzles, &key(rating, &puzzle.id))?;
            // Two files may give one id to different puzzles.
            if known.line.start().repeats(puzzle.line.start()) {
                imported.themed += 1;
                self.put(&known.with_themes(puzzle.themes))?;
            }
        }
        Ok(())
    }

    fn put(&mut self, puzzle: &Puzzle) -> Result<(), PuzzleFileError> {
        let Puzzle { id, rating, themes, .. } = puzzle;
        let summary = postcard::to_stdvec(&(rating, themes.0)).map_err(damaged)?;
        self.ids.insert(id.as_bytes(), summary.as_slice()).map_err(fault)?;
        self.puzzles.insert(key(*rating, id).as_slice(), encode(puzzle)?.as_slice()).map_err(fault)?;
        for theme in themes.iter() {
            let key = theme_key(theme, *rating, id);
            self.themes.insert(key.as_slice(), rating.to_be_bytes().as_slice()).map_err(fault)?;
        }
        Ok(())
    }
}
