//! `sachmat import-puzzles`.

mod most;
mod rows;
mod source;
#[cfg(test)]
mod tests;
mod unpack;

use std::cell::Cell;
use std::num::NonZeroU64;
use std::{io, iter};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::config::SiteSettings;
use crate::model::puzzles::Puzzle;
use crate::store::{PuzzleFile, PuzzleFileError};
use crate::text::BadText;
use rows::{Row, Rows};
pub use source::Source;

/// This many bad rows are named. The rest are only counted.
const NAMED: u64 = 10;

/// Says why nothing was imported, in words for the host.
#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("{0}")]
    Read(#[from] io::Error),
    #[error("it cannot be fetched ({0}). Check the address and the connection, or download the file and name that")]
    Unreachable(String),
    #[error("SITES is off, so Lichess is not called. Download the file yourself and name that")]
    SitesOff,
    #[error("the server answered {0}. Check the address, or try again later")]
    Status(reqwest::StatusCode),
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

/// Imports all the puzzles of a source, or the `most` that are best. Blocks.
pub fn import_puzzles(
    source: &Source,
    sites: &SiteSettings,
    most: Option<NonZeroU64>,
    file: &PuzzleFile,
) -> Result<(), ImportError> {
    if let Source::Url(url) | Source::Lichess(url) = source {
        if !sites.is_on && source.is_lichess() {
            return Err(ImportError::SitesOff);
        }
        println!("Downloading {url}");
    }
    let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
    let bad = Cell::new(0);
    // The source is opened only once the file's copy is ready, since a server would not wait for that.
    let puzzles = once_begun(|| {
        let rows = read(source, sites, &bar, &bad)?;
        Ok(match most {
            None => Box::new(rows.map(|row| row.map(|row| row.puzzle))),
            Some(most) => Box::new(most::choose(rows, most.get(), file.scratch()?)?),
        })
    });
    let imported = file.import(puzzles)?;
    bar.finish_and_clear();
    if imported.total == 0 {
        return Err(ImportError::NoPuzzles);
    }
    println!("Puzzles added: {}. Already there: {}. Bad rows: {}.", imported.added, imported.known, bad.get());
    if imported.themed > 0 {
        println!("Of those already there, {} gained their themes.", imported.themed);
    }
    println!("{} now holds {}. A running bot needs no restart.", file.path().display(), imported.total);
    Ok(())
}

type Puzzles<'a> = Box<dyn Iterator<Item = Result<Puzzle, ImportError>> + 'a>;

/// Returns the puzzles that `begin` gives, and calls it only when the first is asked for.
fn once_begun<'a>(
    begin: impl FnOnce() -> Result<Puzzles<'a>, ImportError>,
) -> impl Iterator<Item = Result<Puzzle, ImportError>> {
    iter::once_with(begin).flat_map(|begun| begun.unwrap_or_else(|error| Box::new(iter::once(Err(error)))))
}

/// Returns a source's sound rows, and counts the `bad` ones.
fn read(
    source: &Source,
    sites: &SiteSettings,
    bar: &ProgressBar,
    bad: &Cell<u64>,
) -> Result<impl Iterator<Item = Result<Row, ImportError>>, ImportError> {
    let (bytes, length) = source.open(&sites.user_agent())?;
    let template = length.map_or("{spinner} {bytes} so far", |_| "{wide_bar} {bytes} of {total_bytes}, {eta} left");
    bar.set_style(ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.set_length(length.unwrap_or_default());
    bar.reset();
    Ok(Rows::new(unpack::open(bar.wrap_read(bytes))?)?.filter_map(move |row| match row {
        Ok((_, Ok(row))) => Some(Ok(row)),
        Ok((line, Err(why))) => {
            bad.set(bad.get() + 1);
            if bad.get() <= NAMED {
                bar.suspend(|| eprintln!("Line {line} is skipped: {why}."));
            }
            None
        }
        Err(error) => Some(Err(ImportError::from(error))),
    }))
}

/// Reads a file as the import does, and keeps nothing.
#[cfg(any(test, fuzzing))]
pub fn read_puzzles(bytes: &[u8]) {
    let rows = unpack::open(bytes).and_then(Rows::new).into_iter().flatten();
    // A few compressed bytes can hold any number of rows.
    rows.take(1000).take_while(Result::is_ok).for_each(drop);
}
