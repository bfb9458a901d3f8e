//! A team match's score card: the two line-ups, and then the boards with their results.

use super::card::{entry_buttons, frame};
use super::{conditions, series};
use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, LabelledButton, Message, Row, Style, Tone, limits, lines};
use crate::bot::events::buttons::EventButton;
use crate::bot::i18n::{Words, say};
use crate::bot::views::parts::{markup, names, pages};
use crate::club::{Page, TournamentScene};
use crate::model::events::{Cell, Pairing, Team, Tournament};
use crate::rules::Color;
use crate::text;

/// This many lines fit in a card, even with the longest names.
const PAGE: usize = 16;
/// A team's reserves are named, up to this many.
const MOST_RESERVES: usize = 3;
/// These stand beside the teams' buttons.
const OTHER_BUTTONS: [&str; 4] = ["button-leave", "button-start", "button-standings", "button-series"];

pub fn card(scene: &TournamentScene, words: Words) -> Message {
    let tournament = &scene.tournament;
    let all = EventButton::Standings { tournament: tournament.id }.labelled(say!(words, "button-standings"));
    let buttons = entry_buttons(tournament, words).into_iter().chain((page_count(tournament) > 1).then_some(all));
    let buttons = buttons.chain(series::button(tournament, words));
    let card = frame(scene, body(tournament, 0, words), words);
    let file = conditions::picture(tournament, words);
    Message { card: Some(card), file, rows: Row::split(buttons, limits::BUTTONS_IN_ROW), ..Message::default() }
}

pub fn table(scene: &TournamentScene, page: usize, words: Words) -> Message {
    let tournament = &scene.tournament;
    let number = page.min(page_count(tournament) - 1);
    let page = Page::<()> { number, items: Vec::new(), has_more: number + 1 < page_count(tournament) };
    let card = frame(scene, body(tournament, number, words), words);
    pages::paged(card, &page, |page| EventButton::StandingsPage { tournament: tournament.id, page }, words)
}

/// Tells how the match has ended, and calls up the winners.
pub fn result(scene: &TournamentScene, words: Words) -> Message {
    let tournament = &scene.tournament;
    let name = markup::title(&tournament.name);
    let winner = tournament.leading_team();
    let placings = tournament.standings();
    let winners = placings.iter().filter(|it| winner.is_some() && it.place == Some(1)).take(PAGE);
    let pings = Vec::from_iter(winners.filter_map(|it| tournament.entrants[it.player].seat.user()));
    let heading = match winner {
        Some(team) => say!(words, "team-result", name = name, team = markup::title(tournament.team_name(team))),
        None => say!(words, "team-result.drawn", name = name),
    };
    let called = Vec::from_iter(pings.iter().copied().map(markup::mention)).join(" ");
    Message {
        pings,
        rows: Row::split(series::button(tournament, words), 1),
        card: Some(Card { text: body(tournament, 0, words), tone: Tone::Final, ..Card::default() }),
        ..Message::public(lines([heading, called].into_iter().chain(series::prize(tournament, words))))
    }
}

pub fn join_buttons(tournament: &Tournament, words: Words) -> Option<Vec<LabelledButton>> {
    tournament.conditions.teams.as_ref().filter(|_| tournament.takes_entries())?;
    let look = |label: &str| text::visible(label).to_lowercase();
    let others = OTHER_BUTTONS.map(|id| look(&say!(words, id)));
    // A team that is called Start must not pass for that button.
    let is_ambiguous = Team::BOTH.into_iter().any(|team| others.contains(&look(tournament.team_name(team))));
    let button = |(index, team): (usize, Team)| {
        let label = format!("{}{}", if is_ambiguous { "👥 " } else { "" }, tournament.team_name(team));
        EventButton::JoinTeam { tournament: tournament.id, team: index }.labelled(label).style(Style::Success)
    };
    Some(Team::BOTH.into_iter().enumerate().map(button).collect())
}

/// Returns how many lines each of the card's lists has in all, and how many of them on a page.
fn extent(tournament: &Tournament) -> (usize, usize) {
    match tournament.rounds.first() {
        Some(round) => (round.pairings.len(), PAGE / tournament.rounds.len().min(PAGE)),
        None => (Team::BOTH.map(|team| tournament.members(team).len()).into_iter().max().unwrap_or(0), PAGE),
    }
}

fn page_count(tournament: &Tournament) -> usize {
    let (all, shown) = extent(tournament);
    all.div_ceil(shown).max(1)
}

fn body(tournament: &Tournament, page: usize, words: Words) -> String {
    let (_, shown) = extent(tournament);
    let list = |heading: String, rows: Vec<String>| {
        let more = rows.len().saturating_sub((page + 1) * shown);
        let rows = rows.into_iter().enumerate().skip(page * shown).take(shown);
        let rows = rows.map(|(index, row)| format!("`{}.` {row}", index + 1));
        lines([heading].into_iter().chain(rows).chain((more > 0).then(|| say!(words, "tournament-more", count = more))))
    };
    let [first, second] = Team::BOTH.map(|team| markup::title(tournament.team_name(team)));
    let mut paragraphs = Vec::new();
    if tournament.rounds.is_empty() {
        paragraphs.extend(tournament.takes_entries().then(|| say!(words, "team-join")));
        paragraphs.extend(Team::BOTH.into_iter().zip([first, second]).map(|(team, name)| {
            let rows = Vec::from_iter(tournament.members(team).into_iter().map(|it| member(tournament, it, words)));
            list(format!("{name} · {}", say!(words, "tournament-players", count = rows.len())), rows)
        }));
    } else {
        let [own, other] = tournament.team_points();
        paragraphs.push(format!("{first}  {own} – {other}  {second}"));
        paragraphs.extend(tournament.rounds.iter().enumerate().map(|(index, round)| {
            let heading = (tournament.cycles() > 1).then(|| say!(words, "round", round = index + 1));
            list(heading.unwrap_or_default(), round.pairings.iter().map(|it| board(tournament, it, words)).collect())
        }));
        paragraphs.push(lines(Team::BOTH.into_iter().filter_map(|team| reserves(tournament, team, words))));
    }
    paragraphs.join("\n\n").trim_end().to_owned()
}

fn member(tournament: &Tournament, player: usize, words: Words) -> String {
    let entrant = &tournament.entrants[player];
    let name = names::seat(&entrant.seat, words);
    entrant.rating.map_or(name.clone(), |rating| format!("{name} · {rating}"))
}

/// Writes a board with the first team's player on the left, as in the score above it.
fn board(tournament: &Tournament, pairing: &Pairing, words: Words) -> String {
    let is_first = tournament.entrants[pairing.players[Color::White]].team == Some(Team::First);
    let sides = if is_first { Color::ALL } else { [Color::Black, Color::White] };
    let [left, right] = sides.map(|side| names::seat(&tournament.entrants[pairing.players[side]].seat, words));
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
        1..=MOST_RESERVES => words.list(reserves.iter().map(|&it| names::seat(&tournament.entrants[it].seat, words))),
        count => say!(words, "tournament-players", count = count),
    };
    Some(say!(words, "team-reserves", team = markup::literal(tournament.team_name(team)), players = players))
}
