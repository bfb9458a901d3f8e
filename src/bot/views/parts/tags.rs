//! What the tags of an uploaded game say of it.

use crate::bot::delivery::clip;
use crate::bot::i18n::{Words, color_key, say};
use crate::notation::pgn::{Sheet, Tag};
use crate::rules::Color;

/// Returns a player's name, which is not escaped.
pub fn player(sheet: &Sheet, color: Color, words: Words) -> String {
    let name = sheet.tag(color.pick(Tag::White, Tag::Black));
    name.map_or_else(|| say!(words, "replay-unnamed", color = color_key(color)), |name| clip(name, 40))
}

/// Returns the event and its date, which are not escaped.
pub fn occasion(sheet: &Sheet) -> Option<String> {
    let date = sheet.tag(Tag::Date).map(|date| clip(date.trim_end_matches(['?', '.']), 12));
    let parts = Vec::from_iter(sheet.tag(Tag::Event).map(|event| clip(event, 70)).into_iter().chain(date));
    (!parts.is_empty()).then(|| parts.join(" · "))
}
