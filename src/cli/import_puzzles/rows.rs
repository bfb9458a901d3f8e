//! The rows of a puzzle CSV. Each line is read alone, so that a stray quote spoils one row and not all after it.

use std::borrow::Cow;
use std::io::{self, BufRead, Cursor, Read, SeekFrom};

use csv::{ByteRecord, ReaderBuilder};

use super::ImportError;
use crate::model::puzzles::{BadPuzzle, Puzzle, Themes};
use crate::text::{self, BadText};

/// These are in the order of Lichess's file, which is assumed where there is no header.
const COLUMNS: [&str; 4] = ["PuzzleId", "FEN", "Moves", "Rating"];
/// A file may lack these. Each comes with its place in Lichess's.
const EXTRAS: [(&str, usize); 3] = [("Themes", 7), ("Popularity", 5), ("NbPlays", 6)];
/// A puzzle's popularity counts half once it has been played this often.
const FEW_PLAYS: f64 = 10.0;
const DELIMITERS: [u8; 4] = *b",;\t|";
/// Lichess's longest line has under 500 bytes.
const LONGEST_LINE: usize = 4096;
/// This many lines may come before the header or the first sound row.
const LONGEST_PREAMBLE: usize = 50;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRow {
    #[error("it is longer than {LONGEST_LINE} bytes")]
    TooLong,
    #[error("it has no {0}")]
    Missing(&'static str),
    #[error(transparent)]
    Text(#[from] BadText),
    #[error(transparent)]
    Puzzle(#[from] BadPuzzle),
}

pub struct Row {
    pub puzzle: Puzzle,
    /// Lichess's users like it this much, from -100 to 100. The votes of few count for little.
    pub liking: i8,
}

/// Says where each of [`COLUMNS`] and [`EXTRAS`] is.
#[derive(Clone, Copy)]
struct Places {
    columns: [usize; 4],
    extras: [Option<usize>; 3],
}

/// Holds a line's number, and its bytes up to just past the limit.
type NumberedLine = (u64, Vec<u8>);

pub struct Rows<R> {
    lines: LineReader<R>,
    /// Holds what was read in search of a header that was not there.
    early: std::vec::IntoIter<NumberedLine>,
    splitter: Splitter,
    places: Places,
}

impl<R: BufRead> Rows<R> {
    /// Finds the delimiter and the columns.
    pub fn new(text: R) -> Result<Rows<R>, ImportError> {
        let mut lines = LineReader { text, number: 0 };
        let mut early = Vec::new();
        while early.len() < LONGEST_PREAMBLE
            && let Some((number, line)) = lines.read()?
        {
            text::check_line(&line).map_err(|cause| ImportError::Text(number, cause))?;
            for mut splitter in DELIMITERS.map(Splitter::new) {
                splitter.split(&line)?;
                let find = |name: &str| splitter.cells.iter().position(|cell| is_name(cell, name));
                let found = COLUMNS.map(find);
                let mut places = Places { columns: [0, 1, 2, 3], extras: EXTRAS.map(|(_, place)| Some(place)) };
                if found.iter().flatten().count() >= 2 {
                    for ((place, found), name) in places.columns.iter_mut().zip(found).zip(COLUMNS) {
                        *place = found.ok_or(ImportError::NoColumn(number, name))?;
                    }
                    places.extras = EXTRAS.map(|(name, _)| find(name));
                    early.clear();
                } else if splitter.row(places).is_ok() {
                    early.push((number, line));
                } else {
                    continue;
                }
                return Ok(Rows { lines, early: early.into_iter(), splitter, places });
            }
            early.push((number, line));
        }
        Err(ImportError::NotPuzzles)
    }

    fn read(&mut self, (number, line): NumberedLine) -> io::Result<(u64, Result<Row, BadRow>)> {
        if let Err(cause) = text::check_line(&line) {
            return Ok((number, Err(cause.into())));
        }
        if line.len() > LONGEST_LINE {
            return Ok((number, Err(BadRow::TooLong)));
        }
        self.splitter.split(&line)?;
        Ok((number, self.splitter.row(self.places)))
    }
}

impl<R: BufRead> Iterator for Rows<R> {
    /// An item is a line's number, and what the line holds.
    type Item = io::Result<(u64, Result<Row, BadRow>)>;

    fn next(&mut self) -> Option<Self::Item> {
        let line = self.early.next().map(Ok).or_else(|| self.lines.read().transpose())?;
        Some(line.and_then(|line| self.read(line)))
    }
}

/// Tells whether a cell names a column, as `puzzle_id` and `Puzzle ID` name `PuzzleId`.
fn is_name(cell: &[u8], name: &str) -> bool {
    let letters = cell.iter().filter(|byte| byte.is_ascii_alphanumeric());
    letters.map(u8::to_ascii_lowercase).eq(name.bytes().map(|byte| byte.to_ascii_lowercase()))
}

struct Splitter {
    reader: csv::Reader<Cursor<Vec<u8>>>,
    cells: ByteRecord,
}

impl Splitter {
    fn new(delimiter: u8) -> Splitter {
        let reader =
            ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(Cursor::default());
        Splitter { reader, cells: ByteRecord::new() }
    }

    /// Rewinds one reader over each line, since making a reader costs more than reading a row.
    fn split(&mut self, line: &[u8]) -> io::Result<()> {
        line.clone_into(self.reader.get_mut().get_mut());
        self.reader.seek_raw(SeekFrom::Start(0), csv::Position::new())?;
        self.reader.read_byte_record(&mut self.cells)?;
        Ok(())
    }

    fn cell(&self, place: usize) -> Cow<'_, str> {
        String::from_utf8_lossy(self.cells.get(place).unwrap_or_default())
    }

    fn row(&self, places: Places) -> Result<Row, BadRow> {
        let [themes, popularity, plays] = places.extras.map(|place| place.map(|it| self.cell(it)).unwrap_or_default());
        let number = |cell: Cow<str>| cell.trim().parse::<f64>().ok();
        let weight = number(plays).map_or(1.0, |plays| plays / (plays + FEW_PLAYS));
        let liking = (number(popularity).unwrap_or_default() * weight).clamp(-100.0, 100.0) as i8;
        Ok(Row { puzzle: self.puzzle(places.columns)?.with_themes(Themes::read(&themes)), liking })
    }

    fn puzzle(&self, places: [usize; 4]) -> Result<Puzzle, BadRow> {
        let cells = places.map(|place| self.cell(place));
        let cells = cells.each_ref().map(|cell| cell.trim());
        if cells.iter().any(|cell| cell.contains(char::REPLACEMENT_CHARACTER)) {
            return Err(BadText::Malformed.into());
        }
        match COLUMNS.into_iter().zip(cells).find(|(_, cell)| cell.is_empty()) {
            Some((name, _)) => Err(BadRow::Missing(name)),
            None => Ok(Puzzle::read(cells)?),
        }
    }
}

struct LineReader<R> {
    text: R,
    number: u64,
}

impl<R: BufRead> LineReader<R> {
    /// Returns the next line with anything in its cells.
    fn read(&mut self) -> io::Result<Option<NumberedLine>> {
        let is_blank = |line: &[u8]| line.iter().all(|byte| DELIMITERS.contains(byte) || b" \"".contains(byte));
        let mut line = Vec::new();
        // There is room for a CRLF after the longest line.
        while (&mut self.text).take(LONGEST_LINE as u64 + 2).read_until(b'\n', &mut line)? > 0 {
            if line.pop_if(|last| *last == b'\n').is_none() {
                self.text.skip_until(b'\n')?;
            }
            while line.pop_if(|last| *last == b'\r').is_some() {}
            self.number += 1;
            if !is_blank(&line) {
                return Ok(Some((self.number, line)));
            }
            line.clear();
        }
        Ok(None)
    }
}
