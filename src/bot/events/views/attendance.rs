//! What a tournament game's board says to a player who has not shown up.

use crate::bot::buttons::Button;
use crate::bot::delivery::{LabelledButton, Message, Row, Style};
use crate::bot::events::buttons::EventButton;
use crate::bot::i18n::{Words, say};
use crate::bot::views::parts::{clocks, markup, names};
use crate::club::Scene;
use crate::model::play::Game;

/// Returns the button for the side that waits. The side to move shows up by moving.
pub fn button(game: &Game, words: Words) -> Option<LabelledButton> {
    game.awaits(!game.play.side_to_move()).then(|| here(game, words))
}

/// Says what [`button`] is for.
pub fn note(game: &Game, words: Words) -> Option<String> {
    let side = !game.play.side_to_move();
    game.awaits(side).then(|| say!(words, "board-awaited", player = names::seat(&game.seats[side], words)))
}

/// Stands in for the board, while a game that one side has given up waits for the other.
pub fn summons(scene: &Scene, words: Words) -> Option<Message> {
    let game = &scene.game;
    let quitter = game.quitter()?;
    let player = names::seat(&game.seats[quitter], words);
    let opponent = names::address(&game.seats[!quitter], words);
    let meeting = game.pending_meeting().map(|meeting| scene.now.date_of(meeting.deadline));
    let until = meeting.or(game.arrangement().map(|arrangement| arrangement.expires));
    let when = until.map(markup::relative).or_else(|| clocks::when(scene))?;
    let text = say!(words, "board-awaited.alone", player = player, opponent = opponent, when = when);
    Some(Message::public(text).with_row(Row::Buttons(vec![here(game, words)])))
}

pub fn here(game: &Game, words: Words) -> LabelledButton {
    EventButton::ShowUp { game: game.id }.labelled(say!(words, "button-here")).style(Style::Success)
}
