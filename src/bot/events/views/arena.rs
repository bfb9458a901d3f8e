//! What an arena's messages have of their own.

use super::controls::{join, pause};
use crate::bot::delivery::{LabelledButton, Message, Row, Style, lines};
use crate::bot::i18n::{Words, say};
use crate::bot::views::parts::{markup, names};
use crate::club::{ArenaPhase, Scene, TournamentScene};
use crate::model::Permission;
use crate::model::events::{Arena, Presence, Thread, Tournament};

/// Says until when an arena runs, and what holds up its games.
pub fn state(TournamentScene { now, is_muted, .. }: &TournamentScene, arena: &Arena, words: Words) -> String {
    let ends = arena.ends.map_or(now.date, |ends| now.date_of(ends));
    let waiting = Vec::from_iter(arena.games.iter().filter(|game| game.awaits_thread()).map(|game| game.thread));
    let trouble = if *is_muted || waiting.contains(&Thread::Refused) {
        Some(say!(words, "round-no-threads", permissions = names::permissions(&Permission::FOR_THREADS, words)))
    } else {
        (!waiting.is_empty()).then(|| say!(words, "arena-tables-wait"))
    };
    let running = say!(words, "arena-playing", when = markup::relative(ends), time = markup::time_of_day(ends));
    lines([running].into_iter().chain(trouble))
}

/// Writes a player's points, with a flame while they are doubled.
pub fn points(tournament: &Tournament, player: usize, is_in_full: bool, words: Words) -> String {
    let score = tournament.entrants[player].form.score;
    let flame = if score.is_doubled() && tournament.is_open() { " 🔥" } else { "" };
    let points = format!("{}{flame}", score.points);
    let record = || say!(words, "arena-record", wins = score.wins.to_string(), games = score.games.to_string());
    if is_in_full && score.games > 0 { format!("{points} ({})", record()) } else { points }
}

/// Links to the table at which an arena's player is playing.
pub fn table(tournament: &Tournament, player: usize) -> Option<String> {
    let game = tournament.arena.as_ref()?.games.iter().find(|game| game.color_of(player).is_some())?;
    game.thread.channel().map(markup::channel)
}

/// Says that some games have outlasted the arena, if they have.
pub fn overtime(tournament: &Tournament, words: Words) -> Option<String> {
    tournament.arena.as_ref().filter(|arena| !arena.games.is_empty()).map(|_| say!(words, "arena-overtime"))
}

/// Tells a player whether they are being paired, with the button that changes that.
pub fn presence(tournament: &Tournament, player: usize, words: Words) -> Message {
    let name = markup::title(&tournament.name);
    let (id, button) = match tournament.entrants[player].presence {
        Presence::In => ("arena-joined", pause(tournament.id, words)),
        _ => ("arena-paused", join(tournament.id, words).style(Style::Success)),
    };
    let game = table(tournament, player).map(|place| say!(words, "arena-game-goes-on", place = place));
    Message::private(lines([say!(words, id, name = name)].into_iter().chain(game))).with_row(Row::Buttons(vec![button]))
}

/// Returns **Pause** for the boards of an arena's game, since the next pairing comes within seconds of its end.
pub fn board_button(scene: &Scene, words: Words) -> Option<LabelledButton> {
    let fixture = scene.game.fixture.as_ref().filter(|_| scene.arena == Some(ArenaPhase::On))?;
    Some(pause(fixture.tournament, words))
}

/// Says on a board that its game has outlasted the arena, if it has.
pub fn board_note(scene: &Scene, words: Words) -> Option<String> {
    (scene.arena == Some(ArenaPhase::Overtime)).then(|| say!(words, "arena-overtime-board"))
}
