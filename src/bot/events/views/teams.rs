//! A team match's score card: the two line-ups, and then the boards with their results.

use super::{players, series};
use crate::bot::delivery::{Card, Message, Row, Tone, lines};
use crate::bot::i18n::{Words, say};
use crate::bot::views::parts::{markup, names};
use crate::club::TournamentScene;
use crate::model::events::{Cell, Pairing, Team, Tournament};
use crate::rules::Color;

/// This many lines fit in a card, even with the longest names.
const PAGE: usize = 16;
/// A team's reserves are named, up to this many.
const MOST_RESERVES: usize = 3;

/// Tells how the match has ended, and calls up the winners.
pub fn result(scene: &TournamentScene, words: Words) -> Message {
    let tournament = &scene.tournament;
    let name = markup::title(&tournament.name);
    let winner = tournament.leading_team();
    let placings = tournament.standings();
    let winners = placings.iter().filter(|it| winner.is_some() && it.place == Some(1)).take(PAGE);
    let pings = Vec::from_iter(winners.filter_map(|it| tournament.seat(it.player).user()));
    let heading = match winner {
        Some(team) => say!(words, "team-result", name = name, team = markup::title(tournament.team_name(team))),
        None => say!(words, "team-result.drawn", name = name),
    };
    let called = markup::spaced(pings.iter().copied().map(markup::mention));
    Message {
        pings,
        rows: Row::split(series::button(tournament, words), 1),
        card: Some(Card { text: list(tournament, 0, words), tone: Tone::Final, ..Card::default() }),
        ..Message::public(lines([heading, called].into_iter().chain(series::prize(tournament, words))))
    }
}

/// Returns how many lines each of the card's lists has in all, and how many of them on a page.
fn extent(tournament: &Tournament) -> (usize, usize) {
    match tournament.rounds.first() {
        Some(round) => (round.pairings.len(), PAGE / tournament.rounds.len().min(PAGE)),
        None => (Team::BOTH.map(|team| tournament.members(team).len()).into_iter().max().unwrap_or(0), PAGE),
    }
}

pub fn page_count(tournament: &Tournament) -> usize {
    let (all, shown) = extent(tournament);
    all.div_ceil(shown).max(1)
}

pub fn list(tournament: &Tournament, page: usize, words: Words) -> String {
    let (_, shown) = extent(tournament);
    let section = |heading: String, rows: Vec<String>| {
        let more = rows.len().saturating_sub((page + 1) * shown);
        let rows = rows.into_iter().enumerate().skip(page * shown).take(shown);
        let rows = rows.map(|(index, row)| format!("`{}.` {row}", index + 1));
        lines([heading].into_iter().chain(rows).chain(players::more(more, words)))
    };
    let [first, second] = Team::BOTH.map(|team| markup::title(tournament.team_name(team)));
    let mut paragraphs = Vec::new();
    if tournament.rounds.is_empty() {
        paragraphs.extend(tournament.takes_entries().then(|| say!(words, "team-join")));
        paragraphs.extend(Team::BOTH.into_iter().zip([first, second]).map(|(team, name)| {
            let rows = Vec::from_iter(tournament.members(team).into_iter().map(|it| member(tournament, it, words)));
            section(format!("{name} · {}", say!(words, "tournament-players", count = rows.len())), rows)
        }));
    } else {
        let [own, other] = tournament.team_points();
        paragraphs.push(format!("{first}  {own} – {other}  {second}"));
        paragraphs.extend(tournament.rounds.iter().enumerate().map(|(index, round)| {
            let heading = (tournament.cycles() > 1).then(|| say!(words, "round", round = index + 1));
            section(heading.unwrap_or_default(), round.pairings.iter().map(|it| board(tournament, it, words)).collect())
        }));
        paragraphs.push(lines(Team::BOTH.into_iter().filter_map(|team| reserves(tournament, team, words))));
    }
    paragraphs.join("\n\n").trim_end().to_owned()
}

fn member(tournament: &Tournament, player: usize, words: Words) -> String {
    let entrant = &tournament.entrants[player];
    markup::dotted([Some(names::seat(&entrant.seat, words)), entrant.rating.map(|rating| rating.to_string())])
}

/// Writes a board with the first team's player on the left, as in the score above it.
fn board(tournament: &Tournament, pairing: &Pairing, words: Words) -> String {
    let is_first = tournament.entrants[pairing.players[Color::White]].team == Some(Team::First);
    let sides = if is_first { Color::ALL } else { [Color::Black, Color::White] };
    let [left, right] = sides.map(|side| names::seat(tournament.seat(pairing.players[side]), words));
    let score = match sides.map(|side| Cell::of(pairing.result(), side, pairing.players[!side])) {
        [Cell::Undecided { .. }, _] => "–".to_owned(),
        [Cell::Forfeit { is_won: true, .. }, _] => "+/−".to_owned(),
        [_, Cell::Forfeit { is_won: true, .. }] => "−/+".to_owned(),
        cells => {
            let [own, other] = cells.map(Cell::points);
            format!("{own}–{other}")
        }
    };
    format!("{} {left} {score} {right} {}", names::disc(sides[0]), names::disc(sides[1]))
}

fn reserves(tournament: &Tournament, team: Team, words: Words) -> Option<String> {
    let reserves = tournament.reserves(team);
    let players = match reserves.len() {
        0 => return None,
        1..=MOST_RESERVES => words.list(reserves.iter().map(|&it| names::seat(tournament.seat(it), words))),
        count => say!(words, "tournament-players", count = count),
    };
    Some(say!(words, "team-reserves", team = markup::literal(tournament.team_name(team)), players = players))
}
