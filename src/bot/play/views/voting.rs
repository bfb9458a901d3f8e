//! What a vote game adds to a board, and its own messages. None shows a choice before its vote has closed.

use crate::bot::delivery::{Card, Message, lines};
use crate::bot::i18n::{Words, say};
use crate::bot::views::parts::{ballot, clocks, diagram, names};
use crate::club::Scene;
use crate::model::play::MOST_SILENCES;
use crate::model::{Ballot, Choice};
use crate::render::Picture;

const ARROWS: usize = 5;

/// Says how many have voted and when voting closes, if a vote is open.
pub fn state(scene: &Scene, words: Words) -> Option<String> {
    let voting = scene.game.open_vote()?;
    let when = clocks::when(scene)?;
    let left = MOST_SILENCES.saturating_sub(voting.silences + 1);
    let extended = (voting.silences > 0).then(|| say!(words, "vote-extended", count = left));
    Some(lines([say!(words, "vote-state", count = voting.ballot.voters(), when = when)].into_iter().chain(extended)))
}

pub fn own(scene: &Scene, choice: &Choice, words: Words) -> String {
    let name = ballot::name(choice, scene.game.play.position(), words);
    let when = clocks::when(scene).unwrap_or_default();
    let motion = (!matches!(choice, Choice::Move(_))).then(|| say!(words, "vote-cast.motion"));
    lines([say!(words, "vote-cast", choice = name, when = when)].into_iter().chain(motion))
}

pub fn cast(scene: &Scene, choice: &Choice, words: Words) -> Message {
    let card = Card { text: own(scene, choice, words), ..Card::default() };
    Message { card: Some(card), private: true, ..Message::default() }
}

/// Shows the result of the vote that was held after so many plies.
pub fn result(Scene { game, .. }: &Scene, plies: usize, ballot: &Ballot, words: Words) -> Message {
    let position = game.play.history.position_after(plies.min(game.play.history.ply_count()));
    let arrows = ballot::arrows(ballot, position, ARROWS);
    let is_tie = matches!(ballot.moves(position)[..], [(_, first), (_, second), ..] if first == second);
    let card = Card {
        title: say!(words, "vote-result", number = position.move_number().get(), count = ballot.voters()),
        text: lines([ballot::list(ballot, position, words)].into_iter().chain(is_tie.then(|| say!(words, "vote-tie")))),
        footer: names::game(game, words),
        ..Card::default()
    };
    let picture = Picture { arrows, ..diagram::picture(position, None, position.turn()) };
    Message { card: Some(card), file: Some(diagram::attach(picture, words)), ..Message::default() }
}
