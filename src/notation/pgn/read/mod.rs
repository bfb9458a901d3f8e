//! Reading PGN as people really have it.
//!
//! A file is first cut into score sheets, which is quick and knows no chess. Each sheet is then played out by itself,
//! so that a bad game spoils no other.

mod letters;
mod sheet;
mod split;
#[cfg(test)]
mod tests;
mod tokens;

pub use sheet::{Damage, Flaw, Sheet, Tag};

use crate::text;

/// About 3,000 games without comments.
pub const MAX_BYTES: usize = 2 << 20;
pub const MAX_GAMES: usize = 5000;
/// The longest tournament games have under 600.
pub const MAX_PLIES: usize = 2000;
/// Of variations within variations.
pub const MAX_NESTING: usize = 100;

/// Why a whole file is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    TooLarge,
    TooManyGames,
    NoGame,
}

/// The games of a file in any usual encoding: at least one.
pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, Unusable> {
    if bytes.len() > MAX_BYTES {
        return Err(Unusable::TooLarge);
    }
    let text = text::decode(bytes);
    // Pictures, archives and databases have zero bytes, and by chance something like a move too.
    if text.trim_end_matches('\0').contains('\0') {
        return Err(Unusable::NoGame);
    }
    let sheets: Vec<Sheet> = split::sheets(&text).take(MAX_GAMES + 1).collect();
    match sheets.len() {
        0 => Err(Unusable::NoGame),
        1..=MAX_GAMES => Ok(sheets),
        _ => Err(Unusable::TooManyGames),
    }
}
