//! Links to Lichess's analysis board.

use super::{pgn, san};
use crate::rules::{History, Variant};

/// The board takes PGN as its path, with underscores for spaces.
pub fn analysis_link(history: &History, variant: Variant) -> String {
    let tags = pgn::start_tags(history, variant).into_iter().filter(|(name, _)| *name != "SetUp");
    let mut parts = Vec::from_iter(tags.map(|(name, value)| format!("[{name} \"{value}\"]")));
    parts.extend(history.plies().map(|ply| san::write_unmarked(ply.before, ply.mv)));
    let encode = |character: char| match character {
        ' ' => "_".to_owned(),
        '[' | ']' | '"' | '+' | '~' => format!("%{:02X}", u32::from(character)),
        _ => character.to_string(),
    };
    format!("https://lichess.org/analysis/pgn/{}", parts.join(" ").chars().map(encode).collect::<String>())
}
