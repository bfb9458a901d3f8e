//! `sachmat import-puzzles`.

mod rows;
#[cfg(test)]
mod tests;
mod unpack;

use std::fs::File;
use std::io;
use std::path::Path;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::store::{PuzzleFile, PuzzleFileError};
use crate::text::BadText;
use rows::Rows;

/// This many bad rows are named. The rest are only counted.
const NAMED: u64 = 10;

/// Says why nothing was imported, in words for the host.
#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("{0}")]
    Read(#[from] io::Error),
    #[error("it is {0}. Unpack it or save it as CSV first: only plain text and .zst are read")]
    Packed(&'static str),
    #[error("line {0}: {1}")]
    Text(u64, BadText),
    #[error("its header, on line {0}, has no column {1}")]
    NoColumn(u64, &'static str),
    #[error(
        "it starts with neither a puzzle nor a header with PuzzleId, FEN, Moves and Rating. \
         Lichess's file is at https://database.lichess.org/#puzzles"
    )]
    NotPuzzles,
    #[error("none of its rows is a puzzle")]
    NoPuzzles,
    #[error("the file of imported puzzles, beside DATABASE_PATH, cannot be used: {0}")]
    Store(#[from] PuzzleFileError),
}

pub fn import_puzzles(source: &Path, file: &PuzzleFile) -> Result<(), ImportError> {
    let source = File::open(source)?;
    let style = ProgressStyle::with_template("{wide_bar} {bytes} of {total_bytes}, {eta} left");
    let bar = ProgressBar::new(source.metadata()?.len())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_finish(ProgressFinish::AndClear);
    let mut bad = 0;
    let puzzles = Rows::new(unpack::open(bar.wrap_read(source))?)?.filter_map(|row| match row {
        Ok((_, Ok(puzzle))) => Some(Ok(puzzle)),
        Ok((line, Err(why))) => {
            bad += 1;
            if bad <= NAMED {
                bar.suspend(|| eprintln!("Line {line} is skipped: {why}."));
            }
            None
        }
        Err(error) => Some(Err(ImportError::from(error))),
    });
    let imported = file.import(puzzles)?;
    bar.finish_and_clear();
    if imported.total == 0 {
        return Err(ImportError::NoPuzzles);
    }
    println!("Puzzles added: {}. Already there: {}. Bad rows: {bad}.", imported.added, imported.known);
    println!("{} now holds {}. A running bot needs no restart.", file.path().display(), imported.total);
    Ok(())
}

/// Reads a file as the import does, and keeps nothing.
#[cfg(any(test, fuzzing))]
pub fn read_puzzles(bytes: &[u8]) {
    let rows = unpack::open(bytes).and_then(Rows::new).into_iter().flatten();
    // A few compressed bytes can hold any number of rows.
    rows.take(1000).take_while(Result::is_ok).for_each(drop);
}
