//! A game on Lichess, while it has no board here.

use super::{card, challenge};
use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, Message, Row, lines};
use crate::bot::events::views::{arena, attendance};
use crate::bot::i18n::{Words, say};
use crate::bot::play::buttons::PlayButton;
use crate::bot::views::parts::{markup, names};
use crate::club::Scene;
use crate::rules::Color;

/// Sends both players to Lichess, or says why they must wait.
pub fn summons(scene: &Scene, words: Words) -> Message {
    let game = &scene.game;
    let players = words.list(game.people().map(markup::mention));
    let terms = game.terms();
    let mut text = Vec::from_iter(card::fixture(game, words).into_iter().chain([challenge::summary(&terms, words)]));
    text.extend(Color::ALL.map(|color| {
        let account = game.arrangement().map(|it| format!(" · {}", markup::literal(it.accounts[color].as_str())));
        format!("{} {}{}", names::disc(color), names::seat(&game.seats[color], words), account.unwrap_or_default())
    }));
    text.extend(game.arrangement().map(|it| say!(words, "lichess-how", when = markup::relative(it.expires))));
    text.extend(arena::board_note(scene, words));
    let is_anyone_awaited = Color::ALL.into_iter().any(|color| game.awaits(color));
    text.extend(is_anyone_awaited.then(|| say!(words, "lichess-show-up")));
    let button = match game.fixture {
        Some(_) => is_anyone_awaited.then(|| attendance::here(game, words)),
        None => Some(PlayButton::CallOff { game: game.id }.labelled(say!(words, "button-call-off"))),
    };
    Message {
        content: match game.lichess_id() {
            Some(id) => say!(words, "lichess-ready", players = players, link = id.game_link()),
            None => say!(words, "lichess-delayed", players = players),
        },
        card: Some(Card { text: lines(text), footer: names::game(game, words), ..Card::default() }),
        rows: Row::split(button.into_iter().chain(arena::board_button(scene, words)), 2),
        ..Message::default()
    }
}

/// Adds to a challenge that a chat is too slow for it.
pub fn suggest(challenge: &mut Message, [words, own]: [Words; 2]) {
    if let Some(card) = &mut challenge.card {
        let languages = [words].into_iter().chain((own != words).then_some(own));
        card.text = format!("{}\n\n{}", card.text, lines(languages.map(|words| say!(words, "lichess-suggestion"))));
    }
}
