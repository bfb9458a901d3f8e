//! A diagram, and one that asks for a move. No answer shows before it is revealed.

use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, Message, Row, Style, Tone, lines};
use crate::bot::i18n::{Words, color_key, language, say};
use crate::bot::play::buttons::{PlayButton, TurnId};
use crate::bot::play::views::picker::{Picker, PickerStep};
use crate::bot::study::buttons::StudyButton;
use crate::bot::views::parts::{ballot, diagram, markup, outcome};
use crate::club::QuestionScene;
use crate::model::Choice;
use crate::model::people::Preferences;
use crate::model::play::Outcome;
use crate::model::study::{Question, Sketch};
use crate::notation::position::Placement;
use crate::render::{ArrowKind, Picture};
use crate::rules::{History, Position};

pub fn diagram(placement: &Placement, sketch: &Sketch, poster: &Preferences, words: Words) -> Message {
    let (picture, title) = match placement.found {
        Ok(found) => (diagram::picture(&found.position, None, sketch.bottom), title(&found.position, words)),
        Err(_) => {
            let turn = placement.turn.unwrap_or(sketch.bottom);
            (diagram::of_placement(placement), say!(words, "board-title", color = color_key(turn)))
        }
    };
    let picture = drawn(picture, sketch, poster);
    let text = lines([markup::caption(&sketch.caption), diagram::listing(&picture, poster, words)]);
    let card = Some(Card { title, text, ..Card::default() });
    Message { card, file: Some(diagram::attach(picture, words)), ..Message::default() }
}

fn title(position: &Position, words: Words) -> String {
    match position.ending().filter(|_| position.count_legal_moves() == 0) {
        Some(ending) => outcome::headline(Outcome::Rule(ending), words),
        None => say!(words, "board-title", color = color_key(position.turn())),
    }
}

/// The sketch's side is below, whatever the viewer's usual one is.
fn drawn(picture: Picture, sketch: &Sketch, viewer: &Preferences) -> Picture {
    let picture = diagram::with_marks(diagram::for_viewer(picture, viewer), &sketch.marks);
    let blast = sketch.last_move.map(|(_, to)| diagram::blast(to, sketch.blown_up.iter().copied().collect()));
    Picture { bottom: sketch.bottom, last_move: sketch.last_move, blast: blast.unwrap_or_default(), ..picture }
}

pub fn question(QuestionScene { question, poster, server }: &QuestionScene) -> Message {
    let Question { id, position, sketch, ballot, is_revealed, .. } = question;
    let words = language::of_member(server, poster, &question.locale, &question.server_locale);
    let mut picture = drawn(diagram::picture(position, None, sketch.bottom), sketch, poster);
    let mut rows = Vec::new();
    let mut state = say!(words, "question-answers", count = ballot.voters());
    if *is_revealed {
        // The poster's own arrows would pass for answers.
        picture.arrows = ballot::arrows(ballot, position, usize::MAX);
        state = lines([state, ballot::list(ballot, position, words)]);
    } else {
        rows.push(Row::Buttons(vec![
            PlayButton::Move { turn: TurnId::Question(*id) }
                .labelled(say!(words, "button-answer"))
                .style(Style::Primary),
            StudyButton::Reveal { question: *id }.labelled(say!(words, "button-reveal")),
        ]));
    }
    let card = Card {
        title: title(position, words),
        text: lines([markup::caption(&sketch.caption), state, diagram::listing(&picture, poster, words)]),
        footer: say!(words, if *is_revealed { "question-footer.revealed" } else { "question-footer" }),
        tone: if *is_revealed { Tone::Final } else { Tone::Plain },
    };
    let content = say!(words, "question", player = markup::mention(question.poster));
    Message { content, card: Some(card), file: Some(diagram::attach(picture, words)), rows, ..Message::default() }
}

pub fn picker(question: &Question, step: PickerStep, viewer: &Preferences, words: Words) -> Message {
    Picker { history: &History::new(question.position), turn: TurnId::Question(question.id), viewer, words }.show(step)
}

pub fn answered(
    Question { id, position, .. }: &Question,
    choice: &Choice,
    viewer: &Preferences,
    words: Words,
) -> Message {
    let arrows = Vec::from_iter(choice.to_move(position).map(|mv| diagram::arrow(mv, ArrowKind::Good)));
    let picture = Picture { arrows, ..diagram::of_history(&History::new(*position), viewer) };
    let change = PlayButton::PickPiece { turn: TurnId::Question(*id) }.labelled(say!(words, "button-change-answer"));
    let note = Message::private(say!(words, "question-answered", move = ballot::name(choice, position, words)));
    Message { file: Some(diagram::attach(picture, words)), ..note }.with_row(Row::Buttons(vec![change]))
}
