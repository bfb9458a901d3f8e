//! The public message that shows a game: whom it pings, the lines above and below its card, and its buttons.

use super::card::card;
use super::lichess;
use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, Hearing, LabelledButton, Message, Row, Style, limits, lines};
use crate::bot::events::views::{arena, attendance, meeting};
use crate::bot::i18n::{Words, color_key, openings, say, spoken, variant_key};
use crate::bot::play::buttons::{PlayButton, TurnId};
use crate::bot::study::buttons::StudyButton;
use crate::bot::views::parts::{diagram, markup, names, outcome};
use crate::club::Scene;
use crate::engine::Review;
use crate::model::people::{Orientation, Preferences};
use crate::model::play::{Game, Outcome};
use crate::model::{ServerId, Source, UserId};
use crate::rules::{ByColor, Color, Ply, Rules, Variant};

/// Shows a new board, and pings the player to move or, at the end, whoever did not bring the end about.
pub fn news(scene: &Scene, actor: Option<UserId>, hearing: Hearing, words: Words) -> Message {
    let game = &scene.game;
    let concerned = |&color: &Color| match game.play.outcome() {
        None => color == game.quitter().map_or(game.play.side_to_move(), |quitter| !quitter),
        Some(_) => game.seats[color].user() != actor,
    };
    let is_willing =
        |&color: &Color| scene.preferences[color].pings && game.turn.stop.is_none_or(|stop| stop.away != color);
    let willing = Color::ALL.into_iter().filter(concerned).filter(is_willing);
    // A ping is also what brings a person into a new thread, or to a table.
    let is_new_thread =
        game.revision == 0 && (game.fixture.is_some() || game.presentation.has_opened(game.place.channel));
    let pinged: Vec<Color> = match game.pending_meeting() {
        _ if game.quitter().is_some() => willing.collect(),
        Some(meeting) => Color::ALL.into_iter().filter(|&color| meeting.concerns(color, scene.now)).collect(),
        None if is_new_thread || game.is_on_lichess() || game.has_just_met() => Color::ALL.into(),
        None => willing.collect(),
    };
    let pings: Vec<UserId> = pinged.into_iter().filter_map(|color| game.seats[color].user()).collect();
    let mut message = again(scene, hearing, words);
    if !game.play.is_ongoing() {
        let mentions = pings.iter().map(|&id| markup::mention(id));
        message.content = markup::spaced([message.content].into_iter().chain(mentions));
    }
    Message { pings, ..message }
}

/// Redraws a board that either player may have asked for, and so uses text mode if either has it.
pub fn edited(scene: &Scene, hearing: Hearing, words: Words) -> Message {
    let side = scene.viewing_side();
    let mut scene = scene.clone();
    scene.preferences[side].text_mode |= scene.preferences[!side].text_mode;
    again(&scene, hearing.under_an_answer(scene.game.place.server), words)
}

/// Redraws the public board for onlookers, while the player to move has a private one. It does not turn with each move.
pub fn in_place(scene: &Scene, hearing: Hearing, words: Words) -> Message {
    let mut scene = scene.clone();
    scene.preferences = ByColor::from_fn(|_| Preferences {
        orientation: Orientation::WhiteBelow,
        ..scene.preferences[Color::White].clone()
    });
    again(&scene, hearing.under_an_answer(scene.game.place.server), words)
}

/// Shows the board as it stands, pinging nobody.
pub fn again(scene: &Scene, hearing: Hearing, words: Words) -> Message {
    if let Some(summons) = attendance::summons(scene, words).or_else(|| meeting::card(scene, words)) {
        return summons;
    }
    if scene.game.is_on_lichess() {
        return lichess::summons(scene, words);
    }
    let game = &scene.game;
    let last = game.play.history.last_ply();
    let picture =
        diagram::for_viewer(diagram::picture(game.play.position(), last, scene.viewing_side()), scene.viewer());
    let mut card = Card { footer: footer(scene, hearing, words), ..card(scene, words) };
    card.text = lines([card.text, diagram::listing(&picture, scene.viewer(), words)]);
    Message {
        content: content(scene, words),
        card: Some(card),
        file: Some(diagram::attach(picture, words)),
        rows: buttons(scene, words),
        ..Message::default()
    }
}

/// Tells the player why the computer does not move.
pub fn held(game: &Game, words: Words) -> Message {
    if game.voting.is_some() {
        return Message::public(say!(words, "board-held.voters"));
    }
    let player = names::seat(&game.seats[!game.play.side_to_move()], words);
    Message::public(say!(words, "board-held", player = player))
}

/// Writes the line above the board, which is also all that a phone's notification shows.
fn content(scene: &Scene, words: Words) -> String {
    let game = &scene.game;
    let turn = game.play.side_to_move();
    let played = played(game, scene.viewer(), words);
    let (mover, opponent) = (names::address(game.mover(), words), names::address(&game.seats[!turn], words));
    let is_check = game.play.position().is_check();
    let (played, sentence) = match game.play.outcome() {
        None if game.open_vote().is_some() && played.is_none() => {
            (None, say!(words, "vote-start", color = color_key(turn), opponent = opponent))
        }
        None if game.open_vote().is_some() => {
            (played, say!(words, if is_check { "vote-now.check" } else { "vote-now" }))
        }
        None if game.awaits_computer() && played.is_none() && game.voting.is_none() => {
            (None, say!(words, "board-start-computer", player = opponent))
        }
        None if game.awaits_computer() && is_check => (played, say!(words, "board-thinking-check")),
        None if game.awaits_computer() => (played, say!(words, "board-thinking")),
        None if game.turn.was_taken_back => {
            (Some(say!(words, "board-taken-back")), say!(words, "board-your-move", player = mover))
        }
        None if played.is_none() => {
            (None, say!(words, "board-start", player = mover, color = color_key(turn), opponent = opponent))
        }
        None if is_check => (played, say!(words, "board-your-move-check", player = mover)),
        None => (played, say!(words, "board-your-move", player = mover)),
        Some(end @ Outcome::Rule(_)) => (played, outcome::explanation(game, end, words)),
        Some(end) => (None, outcome::explanation(game, end, words)),
    };
    markup::spaced([played, Some(sentence)])
}

/// Tells the last move and, if that was a premove, the one before, which had no board of its own.
pub fn played(game: &Game, viewer: &Preferences, words: Words) -> Option<String> {
    let sentence = |ply: Ply| {
        let text = spoken::stressed(ply.before, ply.mv, viewer.text_mode, words);
        say!(words, "board-played", player = names::seat(&game.seats[ply.before.turn()], words), move = text)
    };
    let shown = game.play.history.plies().rev().take(1 + usize::from(game.turn.was_premoved)).rev();
    shown.map(sentence).reduce(|first, second| format!("{first} {second}"))
}

/// Says how to move until both sides have, and then names the opening.
fn footer(scene: &Scene, hearing: Hearing, words: Words) -> String {
    let game = &scene.game;
    let how = match hearing {
        _ if !scene.takes_chat_moves() => "board-footer-first",
        Hearing::Nothing => "board-footer-first",
        Hearing::Addressed if game.place.server != ServerId::DIRECT => "board-footer-first.reply",
        Hearing::Addressed | Hearing::Everything => "board-footer-first.bare",
    };
    let rest = if game.open_vote().is_some() {
        // An example would be a hint of how to vote.
        Some(say!(words, "vote-footer"))
    } else if game.play.is_ongoing() && !game.play.both_have_moved() && !game.awaits_computer() {
        spoken::short_example(game.play.position(), words).map(|mv| say!(words, how, move = mv))
    } else {
        game.play.opening().map(|opening| openings::name(opening, words))
    };
    markup::dotted([Some(names::game(game, words)), rest])
}

fn buttons(scene: &Scene, words: Words) -> Vec<Row> {
    let game = &scene.game;
    let mut buttons = Vec::new();
    if game.play.is_ongoing() {
        buttons.push(
            PlayButton::Move { turn: TurnId::of(game) }.labelled(say!(words, "button-move")).style(Style::Primary),
        );
        buttons.extend(attendance::button(game, words));
    } else {
        if game.fixture.is_none() && game.voting.is_none() && !game.has_forgotten_player() {
            buttons.push(PlayButton::Rematch { game: game.id }.labelled(say!(words, "button-rematch")));
        }
        buttons.extend(
            (game.play.both_have_moved() && Review::is_possible(&game.play.history))
                .then(|| StudyButton::Review { source: Source::Game(game.id) }.labelled(say!(words, "button-review"))),
        );
    }
    buttons.extend(other_buttons(scene, words));
    buttons.extend(arena::board_button(scene, words));
    let is_beginning = game.play.is_ongoing() && !game.play.both_have_moved();
    buttons.extend(rules_button(game.play.variant, words).filter(|_| is_beginning));
    Row::split(buttons, limits::BUTTONS_IN_ROW)
}

/// Opens a variant's rules, unless they are those of ordinary chess.
fn rules_button(variant: Variant, words: Words) -> Option<LabelledButton> {
    let open = StudyButton::OpenLesson { topic: variant_key(variant).to_owned() };
    (variant.rules() != Rules::Chess).then(|| open.labelled(say!(words, "button-rules")))
}

pub fn next_button(scene: &Scene, words: Words) -> Option<LabelledButton> {
    scene.has_next.then(|| PlayButton::NextGame { after: scene.game.id }.labelled(say!(words, "button-next-game")))
}

/// Returns the buttons that a private board has too.
pub fn other_buttons(scene: &Scene, words: Words) -> Vec<LabelledButton> {
    let game = scene.game.id;
    let buttons =
        [(PlayButton::OfferDraw { game }, "button-offer-draw"), (PlayButton::Resign { game }, "button-resign")];
    let buttons = buttons.into_iter().filter(|_| scene.game.play.is_ongoing());
    buttons.map(|(it, label)| it.labelled(say!(words, label))).chain(next_button(scene, words)).collect()
}
