//! A round's message, with who plays whom, where, and how it went, and the notices to its players.

use super::{conditions, controls, players};
use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, Message, Row, Tone, lines};
use crate::bot::events::buttons::EventButton;
use crate::bot::i18n::{Words, color_key, say};
use crate::bot::views::parts::{markup, names, outcome, pages};
use crate::club::TournamentScene;
use crate::model::events::{Decision, Format, Leg, Pairing, Round, Stage, Thread, Tournament};
use crate::model::play::Seat;
use crate::model::{GameId, Permission};
use crate::notation::pgn::Score;
use crate::rules::{ByColor, Color};

/// This many games fit in a card, even with the longest names.
const PAGE: usize = 16;
/// Those without a game are named, up to this many.
const MOST_FREE: usize = 8;

/// Shows a round, and pings those who have no game, as the others are pinged in their threads.
pub fn round(scene: &TournamentScene, index: usize, words: Words) -> Message {
    let tournament = &scene.tournament;
    let Some(round) = tournament.rounds.get(index) else {
        return Message::public(say!(words, "round-dropped", round = index + 1));
    };
    let free = free(tournament, index);
    let more = round.pairings.len().saturating_sub(PAGE);
    let named = match free.len() {
        ..=MOST_FREE => words.list(free.iter().map(|seat| names::address(seat, words))),
        count => say!(words, "tournament-players", count = count),
    };
    let kind = match tournament.format {
        _ if round.bye.is_some() => "round-free.bye",
        Format::Knockout => "round-free.through",
        Format::TeamMatch => "round-free.reserves",
        _ => "round-free",
    };
    let rows = round.pairings.iter().take(PAGE).map(|pairing| row(tournament, pairing, words));
    let rows = lines(rows.chain(players::more(more, words)));
    let buttons = (more > 0).then_some([
        (EventButton::Boards { tournament: tournament.id, round: index, page: 1 }, "button-more-games"),
        (EventButton::MyGame { tournament: tournament.id }, "button-my-game"),
    ]);
    Message {
        content: if free.is_empty() { String::new() } else { say!(words, kind, players = named, count = free.len()) },
        pings: free.iter().filter(|_| free.len() <= MOST_FREE).filter_map(|seat| seat.user()).collect(),
        card: Some(frame(scene, index, round, rows, words)),
        rows: Row::split(buttons.into_iter().flatten().map(|(button, id)| button.labelled(say!(words, id))), 2),
        ..Message::default()
    }
}

/// Shows a page of a round's games in private.
pub fn boards(scene: &TournamentScene, index: usize, page: usize, words: Words) -> Message {
    let tournament = &scene.tournament;
    let Some(round) = tournament.rounds.get(index) else {
        return Message::private(say!(words, "round-dropped", round = index + 1));
    };
    let page = pages::page_of(&round.pairings, page, PAGE);
    let card =
        frame(scene, index, round, lines(page.items.iter().map(|pairing| row(tournament, pairing, words))), words);
    let turn_to = |page: usize| EventButton::Boards { tournament: tournament.id, round: index, page };
    Message { private: true, ..pages::paged(card, &page, turn_to, words) }
}

/// Links a player's last table to their next. It pings nobody, since their new board has.
pub fn directions(tournament: &Tournament, player: usize, game: GameId, words: Words) -> Message {
    let table = tournament.pairings().find(|it| it.game == Some(game)).and_then(|it| it.thread.channel());
    let place = markup::channel(table.unwrap_or(tournament.place.channel));
    Message::public(say!(
        words,
        "round-directions",
        player = names::seat(tournament.seat(player), words),
        place = place
    ))
}

/// Tells two players that their game was lost with its table.
pub fn table_lost(tournament: &Tournament, players: ByColor<usize>, game: GameId, words: Words) -> Message {
    let seats = Color::ALL.map(|color| tournament.seat(players[color]));
    let players = words.list(seats.iter().map(|seat| names::address(seat, words)));
    let text = say!(words, "table-lost", players = players, game = game.to_string());
    Message { pings: seats.iter().filter_map(|seat| seat.user()).collect(), ..Message::public(text) }
}

/// Tells a player that they were withdrawn or paused for absence, with a button to join again.
pub fn withdrawal(tournament: &Tournament, player: usize, words: Words) -> Message {
    let seat = tournament.seat(player);
    let id = if tournament.arena.is_some() { "arena-missed" } else { "tournament-absent" };
    let text = say!(words, id, player = names::address(seat, words), name = markup::title(&tournament.name));
    let join = controls::join(tournament.id, words);
    Message { pings: seat.user().into_iter().collect(), ..Message::public(text).with_row(Row::Buttons(vec![join])) }
}

/// Returns those who are in the tournament, and have no game in this round.
fn free(tournament: &Tournament, index: usize) -> Vec<&Seat> {
    let round = &tournament.rounds[index];
    let is_free = |&player: &usize| match tournament.format {
        Format::Swiss => round.bye == Some(player),
        Format::Knockout if index > 0 => false,
        Format::TeamMatch if round.replaced.contains(&player) => false,
        _ => !tournament.entrants[player].has_left() && round.pairings.iter().all(|it| it.color_of(player).is_none()),
    };
    (0..tournament.entrants.len()).filter(is_free).map(|player| tournament.seat(player)).collect()
}

fn frame(
    TournamentScene { tournament, now, is_muted, .. }: &TournamentScene,
    index: usize,
    round: &Round,
    rows: String,
    words: Words,
) -> Card {
    let is_stuck = round.pairings.iter().any(|it| it.awaits_thread() && it.thread == Thread::Refused);
    let note = match tournament.stage {
        Stage::Play { .. } if is_stuck || (*is_muted && !round.is_over()) => {
            say!(words, "round-no-threads", permissions = names::permissions(&Permission::FOR_THREADS, words))
        }
        Stage::Play { .. } if round.pairings.iter().any(Pairing::awaits_thread) => say!(words, "round-threads-wait"),
        Stage::Play { next_round: Some(moment) } if index + 1 == tournament.rounds.len() && round.is_over() => {
            say!(words, "round-next", round = index + 2, when = markup::relative(now.date_of(moment)))
        }
        Stage::Play { .. } if !round.is_over() => conditions::round_days(tournament, words).unwrap_or_default(),
        _ => String::new(),
    };
    let name = markup::literal(&tournament.name);
    let length = tournament.length.unwrap_or_default();
    let mut title = say!(words, "round.of", round = index + 1, length = length);
    if let Some(stage) = knockout_stage(index, length, words).filter(|_| tournament.format == Format::Knockout) {
        title = format!("{title} · {stage}");
    }
    Card {
        title: format!("{name} · {title}"),
        text: format!("{rows}\n\n{note}").trim_end().to_owned(),
        footer: say!(words, "round-footer"),
        tone: if round.is_over() { Tone::Final } else { Tone::Plain },
    }
}

/// Returns the round's name, if it is one of a knockout's last three.
pub(super) fn knockout_stage(index: usize, length: usize, words: Words) -> Option<String> {
    let names = ["round.final", "round.semi-finals", "round.quarter-finals"];
    names.get(length.checked_sub(index + 1)?).map(|id| say!(words, id))
}

fn row(tournament: &Tournament, pairing: &Pairing, words: Words) -> String {
    let [white, black] = Color::ALL.map(|color| names::seat(tournament.seat(pairing.players[color]), words));
    let number = pairing.game.map(|game| format!("`{game}` ")).unwrap_or_default();
    let claimant = pairing.claimant().filter(|_| tournament.is_open()).and_then(|player| pairing.color_of(player));
    let state = match (pairing.result(), pairing.thread.channel()) {
        _ if let Some(winner) = claimant => Some(say!(words, "round-walkover", winner = color_key(winner))),
        (Some(decision @ (Decision::Won(_) | Decision::Drawn)), _) => Some(score(decision).to_owned()),
        (Some(decision @ Decision::Forfeited(_)), _) => Some(say!(words, "round-forfeit", score = score(decision))),
        (Some(Decision::Unplayed | Decision::Missed), _) => Some(say!(words, "round-unplayed")),
        (None, thread) => thread.map(markup::channel),
    };
    let leg = match pairing.leg {
        Leg::First => None,
        Leg::Replay => Some(say!(words, "round-replay")),
        Leg::Decider => Some(say!(words, "round-decider")),
    };
    markup::dotted([Some(format!("{number}{white} – {black}")), leg, state])
}

/// Writes a decision as a list of results would.
pub fn score(decision: Decision) -> &'static str {
    match decision {
        Decision::Won(winner) => outcome::score(Score::Win(winner)),
        Decision::Drawn => outcome::score(Score::Draw),
        Decision::Forfeited(absent) => absent.pick("−/+", "+/−"),
        Decision::Unplayed | Decision::Missed => "0–0",
    }
}

pub fn describe(decision: Decision, words: Words) -> String {
    match decision {
        Decision::Won(winner) => say!(words, "decision-won", winner = color_key(winner)),
        Decision::Drawn => say!(words, "decision-drawn"),
        Decision::Forfeited(absent) => say!(words, "end-forfeit.headline", winner = color_key(!absent)),
        Decision::Unplayed | Decision::Missed => say!(words, "decision-unplayed"),
    }
}
