//! Reading PGN as people really have it.
//!
//! A file is first cut into score sheets, which is quick and knows little chess. Each sheet is then played out by
//! itself, so that a bad game spoils no other.

mod archive;
mod flaw;
mod letters;
mod main_line;
mod notes;
mod numbers;
mod play;
mod score;
mod shapes;
mod sheet;
mod split;
mod start;
mod tags;
#[cfg(test)]
mod tests;
mod tokens;
mod variations;

pub use flaw::{Damage, Flaw, Unusable};
pub use notes::Note;
pub use sheet::{Checked, Sheet};
pub use tags::Tag;
pub use variations::{Branch, MAIN_LINE, Variation};

use std::borrow::Cow;

use encoding_rs::UTF_8;

use crate::notation::link;
use crate::text;

/// A file may be this large as it is sent. It is the most that Discord lets everyone attach.
pub const MAX_BYTES: usize = 10 << 20;
/// All the PGN files in a zip may unpack to this size. Ten thousand games without comments have about 9 MB.
pub const MAX_UNPACKED_BYTES: usize = 16 << 20;
/// A zip may have this many entries of any kind.
pub const MAX_ENTRIES: usize = 2000;
pub const MAX_GAMES: usize = 20_000;
/// The longest tournament games have under 600 plies.
pub const MAX_PLIES: usize = 2000;
/// Variations may be nested this deep.
pub const MAX_NESTING: usize = 100;
/// Decoding can treble a text, and what is kept of a file must fit one line of a backup.
const MAX_KEPT_BYTES: usize = 12 << 20;

/// A file keeps this many bytes of comments, and the games after that have none.
const MAX_NOTES_BYTES: usize = 2 << 20;
/// Likewise, it keeps this many bytes of variations with their comments.
const MAX_VARIATIONS_BYTES: usize = 2 << 20;

/// Reads the games of a file, or of a zip of files. On success there is at least one.
pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, Unusable> {
    if bytes.len() > MAX_BYTES {
        return Err(Unusable::TooLarge);
    }
    let mut games = Games::default();
    if archive::is_zip(bytes) {
        archive::each_pgn(bytes, |file| games.add_file(file))?;
    } else {
        games.add_file(bytes)?;
    }
    match games.sheets.iter().map(Sheet::bare_size).sum() {
        0 => Err(Unusable::NoGame),
        1..=MAX_KEPT_BYTES => Ok(games.sheets),
        _ => Err(Unusable::TooLarge),
    }
}

/// Holds the games that have been read so far, and counts the bytes of their comments and variations, kept or not.
#[derive(Default)]
struct Games {
    sheets: Vec<Sheet>,
    notes_size: usize,
    variations_size: usize,
}

impl Games {
    fn add_file(&mut self, file: &[u8]) -> Result<(), Unusable> {
        let text = decode(file)?;
        let text = link::without_secrets(&text);
        for mut sheet in split::sheets(&text).take(MAX_GAMES + 1 - self.sheets.len()) {
            self.notes_size += sheet.notes_size();
            self.variations_size += sheet.variations_size();
            if self.notes_size > MAX_NOTES_BYTES {
                sheet.notes = Vec::new();
            }
            if self.variations_size > MAX_VARIATIONS_BYTES {
                sheet.variations = Vec::new();
            }
            self.sheets.push(sheet);
        }
        if self.sheets.len() > MAX_GAMES { Err(Unusable::TooManyGames) } else { Ok(()) }
    }
}

/// Returns a file's text, if its moves are sure to be those that were written.
fn decode(file: &[u8]) -> Result<Cow<'_, str>, Unusable> {
    // A byte order mark overrides UTF-8.
    let (text, _, needs_guess) = UTF_8.decode(file);
    // Pictures, archives and databases have zero bytes, and by chance something like a move too.
    if text.trim_end_matches('\0').contains('\0') {
        return Err(Unusable::NotText);
    }
    if !needs_guess {
        return Ok(text);
    }
    let text = text::decode_guessing(file);
    if tokens::has_garbled_move(&text) { Err(Unusable::GarbledMoves) } else { Ok(text) }
}
