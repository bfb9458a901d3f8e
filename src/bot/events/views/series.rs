//! What a tournament's messages say of its series and its roles, and the reminder before its start.

use super::controls;
use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, LabelledButton, Message, Row, Style, limits, lines};
use crate::bot::events::buttons::EventButton;
use crate::bot::i18n::{Words, say};
use crate::bot::views::parts::{markup, pages};
use crate::club::TournamentScene;
use crate::model::events::{EventRoles, MOST_EMPTY, REMINDED_AT_ONCE, Series, SeriesRow, Stage, Tournament};
use crate::model::time::{Period, Rhythm};

const PAGE: usize = 20;
/// A public message shows this many rows of the running table.
const LEADERS: usize = 5;

/// Returns the card's lines on the series, on who may join, and on the prize.
pub fn about(TournamentScene { tournament, series, .. }: &TournamentScene, words: Words) -> String {
    let EventRoles { entry, prize, .. } = tournament.extras.roles;
    let edition = series.as_ref().zip(tournament.extras.edition).map(|(series, edition)| {
        format!("🔁 {} · {}", say!(words, "series-number", number = edition.number), rhythm(series, words))
    });
    let roles = [(entry, "tournament-entry"), (prize, "tournament-prize")];
    let roles = roles.into_iter().filter_map(|(role, id)| Some(say!(words, id, role = markup::role(role?))));
    lines(edition.into_iter().chain(roles))
}

/// Returns the top of the running table, which a card shows until its tournament has a table of its own.
pub fn leaders(scene: &TournamentScene, words: Words) -> String {
    match scene.series.as_deref().filter(|series| scene.tournament.awaits_start() && !series.table.is_empty()) {
        Some(series) => format!("**{}**\n{}", say!(words, "series-so-far"), top(series, words)),
        None => String::new(),
    }
}

pub fn button(tournament: &Tournament, words: Words) -> Option<LabelledButton> {
    tournament.extras.edition?;
    Some(EventButton::Series { tournament: tournament.id }.labelled(say!(words, "button-series")))
}

/// Says on the podium who gets the prize.
pub fn prize(tournament: &Tournament, words: Words) -> Option<String> {
    let role = markup::role(tournament.extras.roles.prize?);
    let count = tournament.winners().len();
    (count > 0).then(|| say!(words, "tournament-prize.won", role = role, count = count))
}

pub fn table(scene: &TournamentScene, page: usize, may_stop: bool, words: Words) -> Option<Message> {
    let series = scene.series.as_deref()?;
    let tournament = scene.tournament.id;
    let page = pages::page_of(&series.table, page, PAGE);
    let rows = match series.table.is_empty() {
        true => say!(words, "series-so-far.none"),
        false => lines(page.items.iter().map(|it| row(series, it, words))),
    };
    let card = Card {
        title: format!("🔁 {}", markup::literal(&scene.tournament.name)),
        text: format!("{}\n\n{rows}", rhythm(series, words)),
        footer: say!(words, "series-so-far.legend"),
        ..Card::default()
    };
    let mut message = pages::paged(card, &page, |page| EventButton::SeriesPage { tournament, page }, words);
    if may_stop && series.plan.repeat.is_some() {
        let stop = EventButton::StopSeries { tournament }.labelled(say!(words, "button-stop-series"));
        message.rows.push(Row::Buttons(vec![stop.style(Style::Danger)]));
    }
    Some(Message { private: true, ..message })
}

/// Says that no further tournament follows.
pub fn end(TournamentScene { tournament, series, .. }: &TournamentScene, words: Words) -> Message {
    let id = if series.as_deref().is_some_and(Series::is_deserted) { "series-end.deserted" } else { "series-end" };
    let text = say!(words, id, name = markup::title(&tournament.name), count = MOST_EMPTY);
    match series.as_deref().filter(|series| !series.table.is_empty()) {
        Some(series) => Message {
            rows: Row::split(button(tournament, words), 1),
            ..Message::public(lines([text, top(series, words)]))
        },
        None => Message::public(text),
    }
}

/// Pings one page of the entrants, and with the first of them the role.
pub fn reminder(tournament: &Tournament, page: usize, words: Words) -> Message {
    let name = markup::title(&tournament.name);
    let text = match tournament.stage {
        Stage::Entry { starts: Some(date), .. } => {
            let (when, time) = (markup::relative(date), markup::time_of_day(date));
            say!(words, "tournament-reminder", name = name, when = when, time = time)
        }
        _ => say!(words, "tournament-reminder.open", name = name),
    };
    let role_ping = tournament.extras.roles.ping.filter(|_| page == 0);
    let entrants = tournament.entrants.iter().filter_map(|entrant| entrant.seat.user());
    let pings = Vec::from_iter(entrants.skip(page.saturating_mul(REMINDED_AT_ONCE)).take(REMINDED_AT_ONCE));
    let called = role_ping.map(markup::role).into_iter().chain(pings.iter().copied().map(markup::mention));
    let content = lines([text, markup::spaced(called)]);
    let buttons = controls::entry(tournament, false, words);
    Message { pings, role_ping, rows: Row::split(buttons, limits::BUTTONS_IN_ROW), ..Message::public(content) }
}

fn rhythm(series: &Series, words: Words) -> String {
    let Some(Rhythm { period, zone, .. }) = &series.plan.repeat else { return say!(words, "series-rhythm.stopped") };
    let id = match period {
        Period::Day => "series-rhythm.daily",
        Period::Week => "series-rhythm.weekly",
        Period::Month => "series-rhythm.monthly",
    };
    format!("{} ({})", say!(words, id), markup::literal(&zone.0))
}

fn top(series: &Series, words: Words) -> String {
    lines(series.table.iter().take(LEADERS).map(|it| row(series, it, words)))
}

fn row(series: &Series, row: &SeriesRow, words: Words) -> String {
    let record = say!(words, "series-record", wins = row.wins, played = row.played);
    format!("`{}.` {} · {} · {record}", series.place_of(row), markup::quoted(&row.name), row.points())
}
