//! The daily puzzle's post, and its settings.

use super::puzzle;
use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, Message, Room, Row, Style, lines};
use crate::bot::i18n::{Words, say, spoken};
use crate::bot::puzzles::buttons::PuzzleButton;
use crate::bot::views::parts::{diagram, markup, names};
use crate::model::Permission;
use crate::model::puzzles::{Daily, Post};
use crate::model::time::Hour;
use crate::rules::Ply;

pub fn post(Post { number, place, puzzle, solvers, previous, .. }: &Post, words: Words) -> Message {
    let setting: Option<Ply> = puzzle.line.plies().next();
    let picture = diagram::picture(puzzle.line.position_after(1), setting.map(|ply| ply.mv), puzzle.side());
    let played = setting.map(|ply| say!(words, "daily-played", move = spoken::san(ply.before, ply.mv, words)));
    let solution = previous.as_ref().map(|past| {
        let moves = puzzle::solution(&past.puzzle.line, words);
        let link = markup::message(place.server, past.channel, past.message);
        format!("\n{} {link}", say!(words, "daily-previous", moves = moves, count = past.solvers))
    });
    let card = Card {
        title: puzzle::task(puzzle.side(), puzzle.mate_in(1), words),
        text: lines(played.into_iter().chain([say!(words, "daily-solvers", count = *solvers)]).chain(solution)),
        footer: say!(words, "daily-footer"),
        ..Card::default()
    };
    let solve =
        PuzzleButton::SolveDaily { number: *number }.labelled(say!(words, "button-solve")).style(Style::Primary);
    let message = Message::public(say!(words, "daily", number = *number)).with_row(Row::Buttons(vec![solve]));
    Message { card: Some(card), file: Some(diagram::attach(picture, words)), ..message }
}

/// Shows the daily puzzle's settings. `room` is its channel, if the asker is there.
pub fn settings(daily: &Daily, may_post_now: bool, room: Option<Room>, words: Words) -> Message {
    let Some(plan) = &daily.plan else { return Message::private(say!(words, "daily-off")) };
    let Hour { minutes, zone } = &plan.hour;
    let place = markup::channel(plan.channel);
    let at = format!("{}:{:02}", minutes / 60, minutes % 60);
    let next = markup::day_and_time(plan.next);
    let missing = match room {
        None if plan.was_refused => vec![Permission::ViewChannel, Permission::SendMessages],
        room => room.map(Room::missing_to_post).unwrap_or_default(),
    };
    let warning =
        (!missing.is_empty()).then(|| say!(words, "daily-refused", permissions = names::permissions(&missing, words)));
    let text = say!(words, "daily-on", place = place, at = at, zone = markup::literal(&zone.0), next = next);
    let now =
        may_post_now.then(|| PuzzleButton::PostDaily {}.labelled(say!(words, "button-post-now")).style(Style::Primary));
    let buttons = now.into_iter().chain([PuzzleButton::StopDaily {}.labelled(say!(words, "button-stop"))]).collect();
    Message::private(lines([text].into_iter().chain(warning))).with_row(Row::Buttons(buttons))
}
