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

/// Returns the event, or the study and the chapter, with the date. They are not escaped.
pub fn occasion(sheet: &Sheet) -> Option<String> {
    let date = sheet.tag(Tag::Date).map(|date| clip(date.trim_end_matches(['?', '.']), 12));
    let names = match sheet.tag(Tag::Chapter) {
        Some(chapter) => [sheet.tag(Tag::Study), Some(chapter)],
        None => [sheet.tag(Tag::Event), None],
    };
    let parts = Vec::from_iter(names.into_iter().flatten().map(|name| clip(name, 70)).chain(date));
    (!parts.is_empty()).then(|| parts.join(" · "))
}

/// Returns the name by which a chapter is known, which is not escaped. A game has none.
pub fn chapter(sheet: &Sheet) -> Option<&str> {
    sheet.tag(Tag::Chapter).or_else(|| sheet.tag(Tag::Event).filter(|_| !has_players(sheet)))
}

/// Tells whether it is a chapter that nobody played.
pub fn is_lesson(sheet: &Sheet) -> bool {
    chapter(sheet).is_some() && !has_players(sheet)
}

pub fn has_players(sheet: &Sheet) -> bool {
    sheet.tag(Tag::White).or(sheet.tag(Tag::Black)).is_some()
}
