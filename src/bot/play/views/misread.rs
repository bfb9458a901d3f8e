//! The private answer to a typed move that was not played: a reason or a question, with moves to press.

use crate::bot::buttons::Button;
use crate::bot::delivery::{LabelledButton, Message, Row, Style, limits, lines};
use crate::bot::i18n::{Words, role_key, say, spoken};
use crate::bot::play::buttons::TurnId;
use crate::bot::views::parts::{diagram, illegal, markup};
use crate::model::people::Preferences;
use crate::model::play::Game;
use crate::notation::typed::{MAX_LENGTH, Misread};
use crate::notation::uci;
use crate::render::{Arrow, ArrowKind};
use crate::rules::{Attempt, CastlingStyle, History, Move, PieceStep, Position, Role};

pub fn explain(misread: &Misread, history: &History, viewer: &Preferences, turn: TurnId, words: Words) -> Message {
    match misread {
        Misread::TooLong => {
            let example = spoken::short_example(history.current(), words);
            Message::private(say!(words, "misread-too-long", limit = MAX_LENGTH, move = example.unwrap_or_default()))
        }
        Misread::Unreadable => Message::private(examples("misread-unreadable", history.current(), words)),
        Misread::Pass if matches!(turn, TurnId::Game { .. }) => Message::private(say!(words, "misread-pass.game")),
        Misread::Pass => Message::private(say!(words, "misread-pass")),
        Misread::Descriptive => Message::private(examples("misread-descriptive", history.current(), words)),
        Misread::TwoAlphabets(moves) => {
            let question = question(moves, history, viewer, turn, words);
            Message { content: lines([question.content.clone(), say!(words, "misread-letters")]), ..question }
        }
        Misread::Illegal { attempt, near } => refusal(*attempt, near, history, viewer, turn, words),
        Misread::Ambiguous(moves) => question(moves, history, viewer, turn, words),
    }
}

/// Answers a misread move in an ordinary message. The answer cannot be private, so it is short, and there is none to
/// what may be talk.
pub fn remark(misread: &Misread, game: &Game, words: Words) -> Option<Message> {
    let history = &game.play.history;
    let viewer = Preferences::default();
    let Message { content, mut rows, .. } = match misread {
        Misread::Illegal { .. } | Misread::Ambiguous(_) | Misread::TwoAlphabets(_) => {
            explain(misread, history, &viewer, TurnId::of(game), words)
        }
        Misread::TooLong | Misread::Unreadable | Misread::Pass | Misread::Descriptive => return None,
    };
    rows.truncate(1);
    Some(Message { rows, ..remark_to(game, content.lines().next()?) })
}

/// Answers a reply whose text Discord has withheld. A reply to this line can be read.
pub fn withheld(game: &Game, words: Words) -> Message {
    let example = spoken::short_example(game.play.position(), words);
    remark_to(game, &say!(words, "misread-withheld", move = example.unwrap_or_default()))
}

/// Mentions the player to move, since a reply would need one more permission.
pub fn remark_to(game: &Game, text: &str) -> Message {
    Message::public(markup::spaced([game.mover().user().map(markup::mention), Some(text.to_owned())]))
}

/// Shows the ways to write a move on one that is legal here, a piece's if there is one.
fn examples(id: &str, position: &Position, words: Words) -> String {
    let Some(mv) = spoken::example(position, false) else {
        return say!(words, "misread-illegal");
    };
    let short = spoken::unmarked(position, mv, words);
    let long = spoken::in_words(position, mv, words);
    let moves = say!(words, id, squares = uci::write(mv, CastlingStyle::Standard), short = short, long = long);
    let drop = position.pockets().map(|_| {
        let drops = position.legal_drops().into_iter();
        let example = drops.min_by_key(|drop| drop.to().distance(mv.to()));
        let example =
            example.map_or_else(|| words.letters.translate("N@f3"), |drop| spoken::unmarked(position, drop, words));
        say!(words, "misread-drop", move = example)
    });
    lines([moves].into_iter().chain(drop))
}

/// Teaches the drop that would do what a move cannot, such as `Q@e5` for `Qe5`.
fn drop_instead(attempt: Attempt, position: &Position, words: Words) -> Option<String> {
    let Attempt::Step(PieceStep { role: Some(role), file, rank: None, to, .. }) = attempt else { return None };
    let drop = Move::Drop { role, to };
    let is_meant = file.is_none_or(|file| role == Role::Pawn && file == to.file()) && position.is_legal(drop);
    is_meant.then(|| say!(words, "misread-drop", move = spoken::unmarked(position, drop, words)))
}

fn refusal(
    attempt: Attempt,
    near: &[Move],
    history: &History,
    viewer: &Preferences,
    turn: TurnId,
    words: Words,
) -> Message {
    let position = history.current();
    let mut picture = diagram::of_history(history, viewer);
    let Some(reason) = history.why_illegal(attempt) else { return Message::private(say!(words, "misread-illegal")) };
    illegal::mark(&mut picture, reason, position);
    let dots = picture.selected.filter(|_| picture.dots.any()).and_then(|square| {
        let role = role_key(position.board().role_at(square)?);
        Some(say!(words, "misread-dots", role = role, square = square.to_string()))
    });
    let marked = picture.marked.into_iter().map(|square| say!(words, "misread-marked", square = square.to_string()));
    let why = [Some(illegal::sentence(reason, position, words)), drop_instead(attempt, position, words)];
    let text = [markup::spaced(why)]
        .into_iter()
        .chain(marked.chain(dots).filter(|_| !viewer.text_mode))
        .chain([diagram::listing(&picture, viewer, words)]);
    let offer = (!near.is_empty()).then(|| say!(words, "misread-near"));
    Message {
        file: Some(diagram::attach(picture, words)),
        rows: rows(near.iter().map(|&mv| turn.play(mv).labelled(spoken::label(position, mv, words)))),
        ..Message::private(lines(text.chain(offer)))
    }
}

fn question(moves: &[Move], history: &History, viewer: &Preferences, turn: TurnId, words: Words) -> Message {
    let position = history.current();
    let mut picture = diagram::of_history(history, viewer);
    let mut paths: Vec<_> = moves.iter().map(|mv| (mv.from().unwrap_or(mv.to()), mv.to())).collect();
    paths.dedup();
    let is_promotion = paths.len() == 1 && moves.len() > 1 && moves.iter().all(|mv| mv.promotion().is_some());
    let label = |mv: Move| match mv.promotion().filter(|_| is_promotion).map(|promotion| promotion.role()) {
        Some(role) => {
            format!("{} {}", role.of(position.turn()).figurine(), say!(words, "piece-title", role = role_key(role)))
        }
        None => spoken::label(position, mv, words),
    };
    picture.arrows = paths.into_iter().map(|(from, to)| Arrow::new(from, to, ArrowKind::Good)).collect();
    let id = match moves {
        [_] => "misread-unsure",
        _ if is_promotion => "misread-promotion",
        _ => "misread-which",
    };
    Message {
        file: Some(diagram::attach(picture, words)),
        rows: rows(moves.iter().map(|&mv| turn.play(mv).labelled(label(mv)).style(Style::Primary))),
        ..Message::private(say!(words, id))
    }
}

/// Lays out as many of the buttons as a message holds.
fn rows(buttons: impl Iterator<Item = LabelledButton>) -> Vec<Row> {
    Row::split(buttons.take(limits::ROWS * limits::BUTTONS_IN_ROW), limits::BUTTONS_IN_ROW)
}
