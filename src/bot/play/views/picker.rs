//! Moving by buttons alone: the piece, then where it goes, then what a pawn becomes.

use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, LabelledButton, Message, Row, Style, limits};
use crate::bot::i18n::{Words, role_key, say};
use crate::bot::play::buttons::{PlayButton, TurnId};
use crate::bot::views::parts::{diagram, names};
use crate::model::people::Preferences;
use crate::render::Picture;
use crate::rules::{Bitboard, History, Move, Role, Square, Wing};

const PIECES_ACROSS_A_PHONE: usize = 3;
/// The last row is left for the way back. A queen can have 27 moves.
const SQUARES_PER_PAGE: usize = (limits::ROWS - 1) * limits::BUTTONS_IN_ROW;

/// What the picker asks for.
#[derive(Clone, Copy, Debug)]
pub enum PickerStep {
    Piece,
    Square { from: Square, page: usize },
    Promotion { from: Square, to: Square },
}

pub struct Picker<'a> {
    pub history: &'a History,
    pub turn: TurnId,
    pub viewer: &'a Preferences,
    pub words: Words,
}

/// One step: its words, what the picture marks, and the buttons that answer it.
pub struct Prompt {
    pub text: String,
    pub selected: Option<Square>,
    pub dots: Bitboard,
    pub rows: Vec<Row>,
}

impl Picker<'_> {
    /// Shows a step as a message of its own, for a puzzle or a question.
    pub fn show(&self, step: PickerStep) -> Message {
        let Prompt { text: title, selected, dots, rows } = self.ask(step).unwrap_or_else(|| self.pieces());
        let picture = Picture { selected, dots, ..diagram::of_history(self.history, self.viewer) };
        let text = diagram::listing(&picture, self.viewer, self.words);
        Message {
            card: Some(Card { title, text, ..Card::default() }),
            file: Some(diagram::attach(picture, self.words)),
            rows,
            private: true,
            ..Message::default()
        }
    }

    /// Returns a step's prompt, or nothing until a piece that can move has been picked.
    pub fn ask(&self, step: PickerStep) -> Option<Prompt> {
        match step {
            PickerStep::Piece => None,
            PickerStep::Square { from, page } => self.squares(from, page),
            PickerStep::Promotion { from, to } => Some(self.promotions(from, to)),
        }
    }

    fn pieces(&self) -> Prompt {
        let position = self.history.current();
        let turn = self.turn;
        let words = self.words;
        let mut pieces: Vec<(Role, Square)> =
            position.legal_moves().iter().filter_map(|mv| Some((mv.role(), mv.from()?))).collect();
        pieces.sort_by_key(|&(role, from)| (std::cmp::Reverse(role), from.file(), from));
        pieces.dedup();
        // A puzzle adds a row for the way back to it.
        let width = pieces.len().div_ceil(limits::ROWS - 1).max(PIECES_ACROSS_A_PHONE);
        let buttons = pieces.into_iter().map(|(role, from)| {
            PlayButton::PickSquare { turn, from, page: 0 }.labelled(format!("{} {from}", self.label(role)))
        });
        let question =
            if position.is_check() { say!(words, "picker-piece-check") } else { say!(words, "picker-piece") };
        Prompt { text: question, selected: None, dots: Bitboard::EMPTY, rows: Row::split(buttons, width) }
    }

    fn squares(&self, from: Square, page: usize) -> Option<Prompt> {
        let position = self.history.current();
        let turn = self.turn;
        let words = self.words;
        let mut moves = position.legal_moves_from(from.into()).to_vec();
        let role = moves.first()?.role();
        moves.sort_by_key(|mv| (mv.wing().is_some(), mv.to().file(), mv.to()));
        moves.dedup_by_key(|mv| mv.target());

        let pages = moves.len().div_ceil(SQUARES_PER_PAGE);
        let shown = moves.iter().skip(page % pages * SQUARES_PER_PAGE).take(SQUARES_PER_PAGE);
        let mut rows = Row::split(shown.map(|&mv| self.square_button(mv)), limits::BUTTONS_IN_ROW);
        let mut way = vec![PlayButton::PickPiece { turn }.labelled(say!(words, "button-back"))];
        let more = PlayButton::PickSquare { turn, from, page: (page % pages + 1) % pages };
        way.extend((pages > 1).then(|| more.labelled(say!(words, "button-more-squares"))));
        rows.push(Row::Buttons(way));
        let question = say!(words, "picker-square", role = role_key(role), square = from.to_string());
        Some(Prompt { text: question, selected: Some(from), dots: moves.iter().map(|mv| mv.to()).collect(), rows })
    }

    fn square_button(&self, mv: Move) -> LabelledButton {
        let label = match (mv.wing(), self.history.current().victim(mv)) {
            (Some(Wing::Kingside), _) => say!(self.words, "picker-kingside"),
            (Some(Wing::Queenside), _) => say!(self.words, "picker-queenside"),
            (None, Some(_)) => say!(self.words, "picker-capture", square = mv.to().to_string()),
            (None, None) => mv.to().to_string(),
        };
        let button = match mv.promotion().and(mv.from()) {
            Some(from) => PlayButton::PickPromotion { turn: self.turn, from, to: mv.to() },
            None => self.turn.pick(mv),
        };
        button.labelled(label).style(Style::Primary)
    }

    fn promotions(&self, from: Square, to: Square) -> Prompt {
        let moves = self.history.current().legal_moves_from(from.into());
        let choice = |&mv: &Move| {
            let role = mv.promotion().filter(|_| mv.to() == to)?.role();
            Some(self.turn.pick(mv).labelled(self.label(role)).style(Style::Primary))
        };
        let mut rows = Row::split(moves.iter().filter_map(choice), limits::BUTTONS_IN_ROW);
        let back = PlayButton::PickSquare { turn: self.turn, from, page: 0 }.labelled(say!(self.words, "button-back"));
        rows.push(Row::Buttons(vec![back]));
        Prompt { text: say!(self.words, "picker-promotion"), selected: Some(from), dots: to.into(), rows }
    }

    /// Names a piece, with a figurine for those who cannot read yet, except where a screen reader would say it twice.
    fn label(&self, role: Role) -> String {
        let name = say!(self.words, "piece-title", role = role_key(role));
        if self.viewer.text_mode {
            name
        } else {
            format!("{} {name}", names::figurine(role.of(self.history.current().turn())))
        }
    }
}

#[cfg(test)]
mod tests;
