//! A tournament's card, and the pages of its standings, which have the same frame.

use super::players::{self, PAGE};
use super::{arena, conditions, controls, picture, series, teams};
use crate::bot::delivery::{Card, Message, Row, Tone, limits, lines};
use crate::bot::events::buttons::EventButton;
use crate::bot::i18n::{Words, say};
use crate::bot::play::views::challenge;
use crate::bot::views::parts::{clocks, markup, pages};
use crate::club::{Page, TournamentScene};
use crate::model::events::{Finish, Format, Stage};

/// Shows the tournament's card, which has no crosstable, since it is edited at every result.
pub fn card(scene: &TournamentScene, words: Words) -> Message {
    let tournament = &scene.tournament;
    let (list, has_standings) = if tournament.format == Format::TeamMatch {
        (teams::list(tournament, 0, words), teams::page_count(tournament) > 1)
    } else {
        let placings = players::placings(tournament);
        let more = placings.len().saturating_sub(PAGE);
        let rows = placings.iter().take(PAGE).map(|placing| players::linked_row(tournament, placing, false, words));
        let has_standings = more > 0 || !tournament.rounds.is_empty() || players::has_results(tournament);
        (lines(rows.chain(players::more(more, words))), has_standings)
    };
    let mut buttons = controls::entry(tournament, true, words);
    buttons.extend(has_standings.then(|| controls::standings(tournament.id, words)));
    buttons.extend(series::button(tournament, words));
    Message {
        card: Some(frame(scene, list, words)),
        file: conditions::picture(tournament, words),
        rows: Row::split(buttons, limits::BUTTONS_IN_ROW),
        ..Message::default()
    }
}

/// Shows a page of the standings with the card's buttons, in case the card has scrolled away or been deleted.
pub fn standings(scene: &TournamentScene, page: usize, words: Words) -> Message {
    let mut message = table(scene, page, words);
    message.rows.extend(Row::split(controls::entry(&scene.tournament, true, words), limits::BUTTONS_IN_ROW));
    message
}

/// Shows a page of the standings, with the tie-breaks.
pub fn table(scene: &TournamentScene, page: usize, words: Words) -> Message {
    let tournament = &scene.tournament;
    let turn_to = |page| EventButton::StandingsPage { tournament: tournament.id, page };
    let among = |pages: usize| Page::<()> { number: page.min(pages - 1), items: vec![], has_more: page < pages - 1 };
    if tournament.format == Format::TeamMatch {
        let page = among(teams::page_count(tournament));
        return pages::paged(frame(scene, teams::list(tournament, page.number, words), words), &page, turn_to, words);
    }
    let placings = players::placings(tournament);
    // A large bracket may have more sections than the list has pages.
    let page = among(placings.len().div_ceil(PAGE).max(picture::sections(tournament)));
    let shown = Vec::from_iter(placings.iter().skip(page.number * PAGE).take(PAGE));
    let file = picture::picture(tournament, &placings, &shown, page.number, words);
    let rows = lines(shown.iter().map(|placing| players::linked_row(tournament, placing, true, words)));
    let mut card = frame(scene, rows, words);
    if file.is_some() || tournament.arena.is_some() {
        card.footer = players::legend(tournament, words);
    }
    Message { file, ..pages::paged(card, &page, turn_to, words) }
}

fn frame(scene: &TournamentScene, rows: String, words: Words) -> Card {
    let tournament = &scene.tournament;
    let format = if tournament.is_league() { "league" } else { players::format_key(tournament.format) };
    let rounds = tournament.length.filter(|_| tournament.format != Format::TeamMatch);
    let terms = [
        Some(say!(words, "tournament-format", format = format)),
        tournament.arena.as_ref().map(|arena| clocks::span(arena.duration.span(), words)),
        tournament.conditions.is_double.then(|| say!(words, "tournament-double")),
        rounds.map(|count| say!(words, "tournament-rounds", count = count)),
        Some(challenge::kind(tournament.is_rated, tournament.variant, words)),
        Some(clocks::describe(tournament.time, words)),
    ];
    let organiser =
        tournament.organiser.map(|user| say!(words, "tournament-organiser", player = markup::mention(user)));
    let scoring = (tournament.arena.is_some() && tournament.is_open()).then(|| say!(words, "arena-scoring"));
    let about = lines(
        [markup::dotted(terms)]
            .into_iter()
            .chain(conditions::notes(tournament, words))
            .chain(organiser)
            .chain(scoring)
            .chain([series::about(scene, words), state(scene, words)])
            .chain(arena::overtime(tournament, words).filter(|_| !tournament.is_open())),
    );
    let players = match tournament.entrants.len() {
        _ if tournament.format == Format::TeamMatch => rows,
        0 if tournament.is_open() => say!(words, "tournament-nobody"),
        0 => String::new(),
        count => format!("**{}**\n{rows}", say!(words, "tournament-players", count = count)),
    };
    Card {
        title: format!("🏆 {}", markup::literal(&tournament.name)),
        text: format!("{about}\n\n{players}\n\n{}", series::leaders(scene, words)).trim_end().to_owned(),
        footer: say!(words, "tournament-footer", number = tournament.id.to_string()),
        tone: if tournament.has_placings() { Tone::Final } else { Tone::Plain },
    }
}

pub fn state(scene @ TournamentScene { tournament, now, .. }: &TournamentScene, words: Words) -> String {
    let round = tournament.rounds.len();
    let late = tournament.takes_entries().then(|| say!(words, "tournament-late"));
    let running = match tournament.stage {
        Stage::Entry { starts: Some(date), .. } => {
            return say!(words, "tournament-starts", time = markup::day_and_time(date), when = markup::relative(date));
        }
        Stage::Entry { starts: None, .. } => return say!(words, "tournament-waits"),
        Stage::Over { finish: Finish::Played | Finish::NoPairing, .. } if !tournament.has_score() => {
            return say!(words, "tournament-over.no-games");
        }
        Stage::Over { finish: Finish::TooFew, .. } if tournament.format == Format::TeamMatch => {
            return say!(words, "team-empty");
        }
        Stage::Over { finish, .. } => return say!(words, finish_id(finish), count = round),
        Stage::Play { .. } if let Some(arena) = &tournament.arena => return arena::state(scene, arena, words),
        Stage::Play { next_round: Some(moment) } => {
            say!(words, "round-next", round = round + 1, when = markup::relative(now.date_of(moment)))
        }
        Stage::Play { next_round: None } if tournament.is_league() => say!(words, "tournament-league", round = round),
        Stage::Play { next_round: None } => say!(words, "tournament-playing", round = round),
    };
    markup::spaced([Some(running), late])
}

fn finish_id(finish: Finish) -> &'static str {
    match finish {
        Finish::Played => "tournament-over",
        Finish::NoPairing => "tournament-over.no-pairing",
        Finish::NoThreads => "tournament-over.no-threads",
        Finish::TooFew => "tournament-over.too-few",
        Finish::NeverStarted => "tournament-over.never-started",
        Finish::Missed => "tournament-over.missed",
        Finish::Cancelled => "tournament-over.cancelled",
    }
}
