//! The messages that list the players: the card, the standings and the podium.

use super::{arena, conditions, picture, series, teams};
use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, LabelledButton, Message, Row, Style, Tone, limits, lines};
use crate::bot::events::buttons::EventButton;
use crate::bot::i18n::{Words, say};
use crate::bot::play::views::challenge;
use crate::bot::views::parts::{clocks, markup, names, pages};
use crate::club::{Page, TournamentScene};
use crate::model::events::{Finish, Format, Placing, Points, Presence, Stage, Tournament};
use crate::model::play::Seat;

/// A page holds a whole round robin.
const PAGE: usize = 20;
/// However many share a medal, no more are called up.
const ON_PODIUM: usize = 8;

/// Shows the tournament's card, which has no crosstable, since it is edited at every result.
pub fn card(scene: &TournamentScene, words: Words) -> Message {
    let tournament = &scene.tournament;
    if tournament.format == Format::TeamMatch {
        return teams::card(scene, words);
    }
    let placings = placings(&scene.tournament);
    let more = placings.len().saturating_sub(PAGE);
    let rows = placings.iter().take(PAGE).map(|placing| linked_row(tournament, placing, false, words));
    let rows = lines(rows.chain((more > 0).then(|| say!(words, "tournament-more", count = more))));
    let mut buttons = entry_buttons(tournament, words);
    if more > 0 || !tournament.rounds.is_empty() || has_results(tournament) {
        buttons.push(EventButton::Standings { tournament: tournament.id }.labelled(say!(words, "button-standings")));
    }
    buttons.extend(series::button(tournament, words));
    let file = conditions::picture(tournament, words);
    Message {
        card: Some(frame(scene, rows, words)),
        file,
        rows: Row::split(buttons, limits::BUTTONS_IN_ROW),
        ..Message::default()
    }
}

/// Shows a page of the standings with the card's buttons, in case the card has scrolled away or been deleted.
pub fn standings(scene: &TournamentScene, page: usize, words: Words) -> Message {
    let mut message = table(scene, page, words);
    message.rows.extend(Row::split(entry_buttons(&scene.tournament, words), limits::BUTTONS_IN_ROW));
    message
}

/// Shows a page of the standings, with the tie-breaks.
pub fn table(scene: &TournamentScene, page: usize, words: Words) -> Message {
    let tournament = &scene.tournament;
    if tournament.format == Format::TeamMatch {
        return teams::table(scene, page, words);
    }
    let placings = placings(&scene.tournament);
    // A large bracket may have more sections than the list has pages.
    let pages = placings.len().div_ceil(PAGE).max(picture::sections(tournament)).max(1);
    let number = page.min(pages - 1);
    let items = Vec::from_iter(placings.iter().skip(number * PAGE).take(PAGE));
    let page = Page { number, items, has_more: number + 1 < pages };
    let file = picture::picture(tournament, &placings, &page.items, page.number, words);
    let rows = lines(page.items.iter().map(|placing| linked_row(tournament, placing, true, words)));
    let mut card = frame(scene, rows, words);
    if file.is_some() || tournament.arena.is_some() {
        card.footer = legend(tournament, words);
    }
    let message =
        pages::paged(card, &page, |page| EventButton::StandingsPage { tournament: tournament.id, page }, words);
    Message { file, ..message }
}

pub fn podium(scene: &TournamentScene, words: Words) -> Message {
    let tournament = &scene.tournament;
    let ending = say!(words, "tournament-ended", name = markup::title(&tournament.name), state = state(scene, words));
    if !tournament.has_placings() {
        return Message::public(lines([ending].into_iter().chain(arena::overtime(tournament, words))));
    }
    if tournament.format == Format::TeamMatch {
        return teams::result(scene, words);
    }
    let placings = tournament.standings();
    let best = Vec::from_iter(placings.iter().filter(|it| it.place.is_some_and(|place| place <= 3)).take(ON_PODIUM));
    let seat = |placing: &Placing| &tournament.entrants[placing.player].seat;
    let step = |placing: &&Placing| {
        let name =
            format!("{} {}", names::place(placing.place.unwrap_or_default()), names::address(seat(placing), words));
        match tournament.format {
            Format::Knockout => name,
            Format::Arena => format!("{name} · {}", arena::points(tournament, placing.player, true, words)),
            _ => format!("{name} · {}", score(placing)),
        }
    };
    // The picture shows how far a player with no place came, so the podium says why they are not on it.
    let is_passed_over = |it: &&Placing| it.rank <= 3 && it.place.is_none();
    let passed_over =
        placings.iter().filter(is_passed_over).take(ON_PODIUM).map(|it| row(tournament, it, false, words));
    let id = match best.first().and_then(|it| it.place) {
        Some(1) => "tournament-podium",
        _ if tournament.lacks_final() => "tournament-podium.no-final",
        _ => "tournament-podium.no-winner",
    };
    let heading = match tournament.finish() {
        Some(Finish::Played) => say!(words, id, name = markup::title(&tournament.name)),
        _ => ending,
    };
    let file = picture::picture(tournament, &placings, &Vec::from_iter(placings.iter().take(PAGE)), 0, words);
    // An arena has no crosstable, so its best are listed.
    let best_listed = placings.iter().take(PAGE).filter(|_| file.is_none());
    let text = lines(best_listed.map(|placing| row(tournament, placing, true, words)));
    let footer = legend(tournament, words);
    let adds_nothing = file.is_none() && best.len() + passed_over.clone().count() == placings.len();
    let card = Card { title: say!(words, "tournament-final"), text, footer, tone: Tone::Final };
    let all = EventButton::Standings { tournament: tournament.id }.labelled(say!(words, "button-standings"));
    Message {
        pings: best.iter().filter_map(|placing| seat(placing).user()).collect(),
        card: (!adds_nothing).then_some(card),
        file,
        rows: vec![Row::Buttons([all].into_iter().chain(series::button(tournament, words)).collect())],
        ..Message::public(lines(
            [heading]
                .into_iter()
                .chain(best.iter().map(step))
                .chain(passed_over)
                .chain(arena::overtime(tournament, words))
                .chain(series::prize(tournament, words)),
        ))
    }
}

/// Tells a player that they were withdrawn or paused for absence, with a button to join again.
pub fn withdrawal(tournament: &Tournament, player: usize, words: Words) -> Message {
    let seat = tournament.entrants.get(player).map_or(&Seat::Forgotten, |entrant| &entrant.seat);
    let id = if tournament.arena.is_some() { "arena-missed" } else { "tournament-absent" };
    let text = say!(words, id, player = names::address(seat, words), name = markup::title(&tournament.name));
    let join = EventButton::Join { tournament: tournament.id }.labelled(say!(words, "button-join"));
    Message { pings: seat.user().into_iter().collect(), ..Message::public(text).with_row(Row::Buttons(vec![join])) }
}

/// Returns the standings or, until there is a result, the players in the order of entry or of their numbers.
fn placings(tournament: &Tournament) -> Vec<Placing> {
    if has_results(tournament) {
        return tournament.standings();
    }
    (0..tournament.entrants.len())
        .map(|player| Placing {
            player,
            place: Some(player + 1),
            rank: player + 1,
            points: Points::LOSS,
            tie_breaks: Vec::new(),
        })
        .collect()
}

fn has_results(tournament: &Tournament) -> bool {
    tournament.pairings().any(|pairing| pairing.decision.is_some())
        || tournament.entrants.iter().any(|entrant| entrant.form.score.games > 0)
}

fn legend(tournament: &Tournament, words: Words) -> String {
    if tournament.arena.is_some() {
        return say!(words, "arena-legend");
    }
    let legend = say!(words, "tournament-legend", format = format_key(tournament.format));
    if tournament.format == Format::Knockout {
        legend
    } else {
        format!("{legend} {}", say!(words, "tournament-tie-breaks"))
    }
}

/// Writes the points, and the tie-breaks in brackets.
fn score(Placing { points, tie_breaks, .. }: &Placing) -> String {
    let values = tie_breaks.iter().map(|value| value.map_or("–".to_owned(), |value| value.to_string()));
    format!("{points} ({})", Vec::from_iter(values).join(" / "))
}

fn row(tournament: &Tournament, placing: &Placing, has_tie_breaks: bool, words: Words) -> String {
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
    Vec::from_iter([name].into_iter().chain(detail).chain(left)).join(" · ")
}

/// Writes a row with the table of the player's game in an arena.
fn linked_row(tournament: &Tournament, placing: &Placing, has_tie_breaks: bool, words: Words) -> String {
    let row = row(tournament, placing, has_tie_breaks, words);
    Vec::from_iter([row].into_iter().chain(arena::table(tournament, placing.player))).join(" · ")
}

pub(super) fn frame(scene: &TournamentScene, rows: String, words: Words) -> Card {
    let tournament = &scene.tournament;
    let format = if tournament.is_league() { "league" } else { format_key(tournament.format) };
    let terms = [
        Some(say!(words, "tournament-format", format = format)),
        tournament.arena.as_ref().map(|arena| clocks::span(arena.duration.span(), words)),
        tournament.conditions.is_double.then(|| say!(words, "tournament-double")),
        tournament
            .length
            .filter(|_| tournament.format != Format::TeamMatch)
            .map(|count| say!(words, "tournament-rounds", count = count)),
        Some(challenge::kind(tournament.is_rated, tournament.variant, words)),
        Some(clocks::describe(tournament.time, words)),
    ];
    let organiser =
        tournament.organiser.map(|user| say!(words, "tournament-organiser", player = markup::mention(user)));
    let scoring = (tournament.arena.is_some() && tournament.is_open()).then(|| say!(words, "arena-scoring"));
    let about = lines(
        [Vec::from_iter(terms.into_iter().flatten()).join(" · ")]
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

fn state(scene @ TournamentScene { tournament, now, .. }: &TournamentScene, words: Words) -> String {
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
    Vec::from_iter([running].into_iter().chain(late)).join(" ")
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

fn format_key(format: Format) -> &'static str {
    match format {
        Format::Swiss => "swiss",
        Format::RoundRobin => "round-robin",
        Format::Knockout => "knockout",
        Format::Arena => "arena",
        Format::TeamMatch => "team-match",
    }
}

pub(super) fn entry_buttons(it: &Tournament, words: Words) -> Vec<LabelledButton> {
    let tournament = it.id;
    let is_on = matches!(it.stage, Stage::Play { .. });
    let has_games = it.arena.as_ref().is_some_and(|arena| !arena.games.is_empty());
    let teams = teams::join_buttons(it, words);
    let takes_anyone = teams.is_none() && (it.takes_entries() || it.takes_anyone_back());
    let buttons = [
        (takes_anyone, EventButton::Join { tournament }, "button-join", Style::Success),
        (is_on && it.arena.is_some(), EventButton::Pause { tournament }, "button-pause", Style::Secondary),
        (it.is_open(), EventButton::Withdraw { tournament }, "button-leave", Style::Secondary),
        (matches!(it.stage, Stage::Entry { .. }), EventButton::Start { tournament }, "button-start", Style::Primary),
        (is_on || has_games, EventButton::MyGame { tournament }, "button-my-game", Style::Primary),
    ];
    let there = buttons.into_iter().filter(|(is_there, ..)| *is_there);
    let others = there.map(|(_, button, label, style)| button.labelled(say!(words, label)).style(style));
    teams.into_iter().flatten().chain(others).collect()
}
