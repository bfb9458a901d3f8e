//! A person's own board, which stays and follows the game.

use super::picker::{Picker, PickerStep};
use super::{board, card, challenge, premove, squad, voting};
use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, Message, Row, limits, lines};
use crate::bot::i18n::{Words, say};
use crate::bot::play::buttons::{PlayButton, TurnId};
use crate::bot::views::parts::{diagram, markup, names};
use crate::club::Scene;
use crate::model::people::Preferences;
use crate::model::{Choice, UserId};
use crate::render::{ArrowKind, Picture};
use crate::rules::Color;

#[derive(Clone)]
pub struct Viewer {
    pub user: UserId,
    pub preferences: Preferences,
    pub words: Words,
    /// An onlooker may have Black below.
    pub is_flipped: bool,
    /// The board is in another channel than its game, from where only moves can be made.
    pub is_afar: bool,
    /// The viewer's own vote is kept with the revision of the game that it was cast at.
    pub vote: Option<(u32, Choice)>,
}

pub fn show(scene: &Scene, viewer: &Viewer, step: PickerStep) -> Message {
    let game = &scene.game;
    let &Viewer { user, ref preferences, words, is_flipped, is_afar, ref vote } = viewer;
    let side = game.side_of(user);
    let history = &game.play.history;
    let vote = vote.as_ref().filter(|(revision, _)| *revision == game.revision).map(|(_, choice)| choice);
    let mut picture = diagram::for_viewer(
        diagram::picture(game.play.position(), history.last_ply(), side.unwrap_or(Color::White)),
        preferences,
    );
    let mut card = Card { footer: names::game(game, words), ..card::card(scene, words) };
    let picker = Picker { history, turn: TurnId::of(game), viewer: preferences, words };
    let rows = match (side, picker.ask(step)) {
        (None, _) => {
            picture.bottom = if is_flipped { Color::Black } else { Color::White };
            let flip = PlayButton::Flip { game: game.id, is_flipped: !is_flipped };
            vec![Row::Buttons(vec![flip.labelled(say!(words, "button-flip"))])]
        }
        (Some(_), Some(question)) => {
            card.title = question.text;
            picture = Picture { selected: question.selected, dots: question.dots, ..picture };
            question.rows
        }
        (Some(side), None) if game.play.is_ongoing() => {
            picture.arrows.extend(
                vote.and_then(|it| it.to_move(game.play.position())).map(|mv| diagram::arrow(mv, ArrowKind::Good)),
            );
            let mut rows = squad::rows(&picker, side);
            // The board stops following the game when its token lapses, which may be while all its pieces are disabled.
            let refresh = PlayButton::PickPiece { turn: TurnId::of(game) }.labelled(say!(words, "button-refresh"));
            let refresh = game.check_turn(side).is_err().then_some(refresh);
            let others = if is_afar {
                Vec::from_iter(board::next_button(scene, words))
            } else {
                board::other_buttons(scene, words)
            };
            rows.extend(Row::split(others.into_iter().chain(refresh), limits::BUTTONS_IN_ROW));
            rows
        }
        (Some(_), None) => Vec::new(),
    };
    card.text = lines([card.text, diagram::listing(&picture, preferences, words)]);
    let played = board::played(game, preferences, words).filter(|_| game.has_just_moved());
    let news = match side.filter(|&side| game.check_turn(side).is_ok()) {
        Some(side) if game.premoves.dropped == Some(side) => [None, Some(premove::dropped(game, words))],
        Some(side) if game.channel_side() == Some(side) => {
            [played, Some(vote.map_or_else(|| say!(words, "vote-now"), |choice| voting::own(scene, choice, words)))]
        }
        to_move => [played, to_move.map(|_| say!(words, "private-your-move"))],
    };
    let way = is_afar.then(|| challenge::moved(game.place.channel, words));
    Message {
        content: markup::spaced(news.into_iter().chain([way])),
        card: Some(card),
        file: Some(diagram::attach(picture, words)),
        rows,
        private: true,
        ..Message::default()
    }
}
