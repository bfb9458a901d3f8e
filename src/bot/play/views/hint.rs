//! A hint: first the piece, then its move.

use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, Message, Row, Style};
use crate::bot::i18n::{Words, role_key, say, spoken};
use crate::bot::views::parts::diagram;
use crate::club::HintStage;
use crate::model::people::Preferences;
use crate::render::ArrowKind;
use crate::rules::{History, Move};

/// `next` shows the move or, once that is shown, plays it.
pub fn hint(
    history: &History,
    mv: Move,
    stage: HintStage,
    next: &impl Button,
    viewer: &Preferences,
    words: Words,
) -> Message {
    let position = history.current();
    let mut picture = diagram::of_history(history, viewer);
    picture.selected = mv.from();
    let (title, label) = match stage {
        HintStage::Piece => (
            match mv.from() {
                Some(from) => say!(words, "hint-piece", role = role_key(mv.role()), square = from.to_string()),
                None => say!(words, "hint-pocket", role = role_key(mv.role())),
            },
            say!(words, "button-show-move"),
        ),
        HintStage::Move => {
            picture.arrows.push(diagram::arrow(mv, ArrowKind::Good));
            let short = spoken::unmarked(position, mv, words);
            let long = spoken::in_words(position, mv, words);
            (say!(words, "hint-move", move = &short, long = long), say!(words, "button-play", move = short))
        }
    };
    Message {
        card: Some(Card { title, text: diagram::listing(&picture, viewer, words), ..Card::default() }),
        file: Some(diagram::attach(picture, words)),
        rows: vec![Row::Buttons(vec![next.labelled(label).style(Style::Primary)])],
        private: true,
        ..Message::default()
    }
}
