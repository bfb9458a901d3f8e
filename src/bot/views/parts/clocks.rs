//! Time, in words.

use std::time::Duration;

use super::{markup, names};
use crate::bot::delivery::Message;
use crate::bot::i18n::{Words, color_key, say};
use crate::club::Scene;
use crate::model::time::TimeControl;
use crate::rules::Color;

/// Describes a time control, as in "10 minutes each, plus 5 seconds a move".
pub fn describe(control: TimeControl, words: Words) -> String {
    match control {
        TimeControl::Correspondence { days } => say!(words, "time-days", days = days),
        TimeControl::Live { seconds, increment } => {
            let each = match seconds % 60 {
                0 => say!(words, "time-minutes", count = seconds / 60),
                _ => say!(words, "time-seconds", count = seconds),
            };
            match increment {
                0 => say!(words, "time-each", time = each),
                _ => say!(
                    words,
                    "time-each-plus",
                    time = each,
                    increment = say!(words, "time-seconds", count = increment)
                ),
            }
        }
    }
}

/// Describes a span, as in "1 minute" or "90 seconds".
pub fn span(span: Duration, words: Words) -> String {
    let units = [(86_400, "time-whole-days"), (3600, "time-hours"), (60, "time-minutes")];
    let (unit, id) =
        units.into_iter().find(|(unit, _)| span.as_secs().is_multiple_of(*unit)).unwrap_or((1, "time-seconds"));
    say!(words, id, count = span.as_secs() / unit)
}

/// Describes one side's time control, for a game in which the two differ.
pub fn describe_own(control: TimeControl, words: Words) -> String {
    let time = span(control.initial(), words);
    match control {
        TimeControl::Live { increment: 0, .. } => time,
        TimeControl::Live { increment, .. } => {
            say!(words, "time-plus", time = time, increment = say!(words, "time-seconds", count = increment))
        }
        TimeControl::Correspondence { .. } => describe(control, words),
    }
}

/// Shows a side's clock in a live game.
pub fn face(scene: &Scene, color: Color) -> Option<String> {
    scene.game.play.time_control().filter(|control| control.is_live() && scene.game.lichess.is_none())?;
    // The time is rounded up, so that 0:00 means a fallen flag.
    let seconds = (scene.game.time_left(color, scene.now)? + Duration::from_millis(999)).as_secs();
    Some(match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("`{minutes}:{seconds:02}`"),
        (hours, minutes, seconds) => format!("`{hours}:{minutes:02}:{seconds:02}`"),
    })
}

/// Says when the side to move will run out of time, in a form that counts down by itself, or why its clock stands.
pub fn deadline(scene: &Scene, words: Words) -> Option<String> {
    let game = &scene.game;
    if let Some(stop) = game.turn.stop {
        let player = names::seat(&game.seats[stop.away], words);
        return Some(say!(words, "away-stopped", player = player, until = markup::day_and_time(stop.until)));
    }
    let id = if game.play.both_have_moved() { "clock-deadline" } else { "clock-first-move" };
    Some(say!(words, id, color = color_key(game.play.side_to_move()), when = when(scene)?))
}

/// A phone rounds "in 5 minutes" and does not count it down, so a live game gives the time of day too.
pub fn when(scene: &Scene) -> Option<String> {
    let date = scene.now.date_of(scene.game.deadline()?);
    let soon = markup::relative(date);
    Some(if scene.game.has_live_clock() { format!("{soon} ({})", markup::time_of_day(date)) } else { soon })
}

/// Tells the side to move of its deadline, in the message `text`.
pub fn nudge(scene: &Scene, text: &str, words: Words) -> Message {
    let mover = scene.game.mover();
    let when = when(scene).unwrap_or_default();
    let content = say!(words, text, player = names::address(mover, words), when = when);
    Message { pings: mover.user().into_iter().collect(), ..Message::public(content) }
}
