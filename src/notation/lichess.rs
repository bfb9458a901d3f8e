//! Links to Lichess's analysis board.

use super::{fen, san};
use crate::rules::{History, Variant};

/// The board takes PGN as its path, with underscores for spaces.
pub fn analysis_link(history: &History, variant: Variant) -> String {
    let mut parts = Vec::new();
    if variant != Variant::Standard {
        parts.push(format!("[Variant \"{}\"]", variant.name()));
    }
    if variant == Variant::Chess960 || *history.start() != variant.start() {
        parts.push(format!("[FEN \"{}\"]", fen::write(history.start())));
    }
    parts.extend(history.plies().map(|ply| san::write_unmarked(ply.before, ply.mv)));
    let encode = |character: char| match character {
        ' ' => "_".to_owned(),
        '[' | ']' | '"' | '+' | '~' => format!("%{:02X}", u32::from(character)),
        _ => character.to_string(),
    };
    format!("https://lichess.org/analysis/pgn/{}", parts.join(" ").chars().map(encode).collect::<String>())
}
