//! The list of a tournament's players.

use super::arena;
use crate::bot::i18n::{Words, say};
use crate::bot::views::parts::{markup, names};
use crate::model::events::{Format, Placing, Points, Presence, Tournament};

/// A page holds a whole round robin.
pub const PAGE: usize = 20;

/// Returns the standings or, until there is a result, the players in the order of entry or of their numbers.
pub fn placings(tournament: &Tournament) -> Vec<Placing> {
    if has_results(tournament) {
        return tournament.standings();
    }
    let placing =
        |(player, rank)| Placing { player, place: Some(rank), rank, points: Points::LOSS, tie_breaks: vec![] };
    (0..tournament.entrants.len()).zip(1..).map(placing).collect()
}

pub fn has_results(tournament: &Tournament) -> bool {
    tournament.pairings().any(|pairing| pairing.decision.is_some())
        || tournament.entrants.iter().any(|entrant| entrant.form.score.games > 0)
}

pub fn row(tournament: &Tournament, placing: &Placing, has_tie_breaks: bool, words: Words) -> String {
    let Placing { player, place, points, .. } = *placing;
    let entrant = &tournament.entrants[player];
    let mark = match place {
        Some(place) if tournament.has_placings() => names::place(place),
        Some(place) if tournament.format != Format::Knockout || !has_results(tournament) => format!("`{place}.`"),
        _ => "•".to_owned(),
    };
    let detail = match tournament.format {
        Format::Arena if tournament.started.is_some() => Some(arena::points(tournament, player, has_tie_breaks, words)),
        _ if !has_results(tournament) => entrant.rating.map(|rating| rating.to_string()),
        Format::Knockout => (place > Some(1) && tournament.is_open()).then(|| say!(words, "tournament-out")),
        Format::Swiss | Format::RoundRobin if has_tie_breaks => Some(score(placing)),
        Format::Swiss | Format::RoundRobin | Format::TeamMatch | Format::Arena => Some(points.to_string()),
    };
    let left = match entrant.presence {
        Presence::Expelled => Some(say!(words, "tournament-expelled")),
        // If nobody has played, the card says so once, and its points are those of forfeits.
        _ if place.is_none() && tournament.has_score() => Some(say!(words, "tournament-no-games")),
        Presence::In => None,
        Presence::Paused { .. } => tournament.is_open().then(|| say!(words, "arena-is-paused")),
        Presence::Left | Presence::Absent => Some(say!(words, "tournament-withdrawn")),
    };
    let name = format!("{mark} {}", names::seat(&entrant.seat, words));
    markup::dotted([Some(name), detail, left])
}

/// Writes a row with the table of the player's game in an arena.
pub fn linked_row(tournament: &Tournament, placing: &Placing, has_tie_breaks: bool, words: Words) -> String {
    markup::dotted([Some(row(tournament, placing, has_tie_breaks, words)), arena::table(tournament, placing.player)])
}

/// Writes the points, and the tie-breaks in brackets.
pub fn score(Placing { points, tie_breaks, .. }: &Placing) -> String {
    let values = tie_breaks.iter().map(|value| value.map_or("–".to_owned(), |value| value.to_string()));
    format!("{points} ({})", Vec::from_iter(values).join(" / "))
}

pub fn legend(tournament: &Tournament, words: Words) -> String {
    if tournament.arena.is_some() {
        return say!(words, "arena-legend");
    }
    let legend = say!(words, "tournament-legend", format = format_key(tournament.format));
    markup::spaced([
        Some(legend),
        (tournament.format != Format::Knockout).then(|| say!(words, "tournament-tie-breaks")),
    ])
}

pub fn format_key(format: Format) -> &'static str {
    match format {
        Format::Swiss => "swiss",
        Format::RoundRobin => "round-robin",
        Format::Knockout => "knockout",
        Format::Arena => "arena",
        Format::TeamMatch => "team-match",
    }
}

/// Says that a list has so many further lines, if it has any.
pub fn more(count: usize, words: Words) -> Option<String> {
    (count > 0).then(|| say!(words, "tournament-more", count = count))
}
