//! What a card says of a season, a position and Lichess.

use std::time::Duration;

use crate::bot::delivery::File;
use crate::bot::i18n::{Words, openings, say};
use crate::bot::views::parts::{clocks, diagram};
use crate::model::events::Tournament;
use crate::model::play::Ground;
use crate::model::study::opening;
use crate::notation::fen;
use crate::rules::{Color, Variant};

pub fn notes(tournament: &Tournament, words: Words) -> impl Iterator<Item = String> {
    let conditions = &tournament.conditions;
    let named =
        conditions.position.filter(|_| tournament.variant == Variant::Standard).and_then(|it| opening::named(&it));
    let notes = [
        round_days(tournament, words),
        named.map(|it| say!(words, "tournament-position.opening", opening = openings::name(it, words))),
        conditions.position.map(|position| say!(words, "tournament-position", fen = fen::write(&position))),
        (conditions.ground == Ground::Lichess).then(|| say!(words, "tournament-on-lichess")),
    ];
    notes.into_iter().flatten()
}

pub fn round_days(tournament: &Tournament, words: Words) -> Option<String> {
    let span = Duration::from_hours(24) * tournament.conditions.round_days?;
    Some(say!(words, "tournament-round-days", days = clocks::span(span, words)))
}

/// Shows the position until the start. After that the card is edited at every result, and the boards show it.
pub fn picture(tournament: &Tournament, words: Words) -> Option<File> {
    let position = tournament.conditions.position.filter(|_| tournament.started.is_none())?;
    Some(diagram::attach(diagram::picture(&position, None, Color::White), words))
}
