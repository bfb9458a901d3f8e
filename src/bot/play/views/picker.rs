//! Moving by buttons alone: the piece, then where it goes, then what a pawn becomes.

mod drops;
mod pieces;

use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, LabelledButton, Message, Row, Style, limits};
use crate::bot::i18n::{Words, role_key, say};
use crate::bot::play::buttons::{PlayButton, TurnId};
use crate::bot::views::parts::{diagram, names};
use crate::model::people::Preferences;
use crate::render::Picture;
use crate::rules::{Bitboard, File, History, Move, Piece, Role, Square, Wing};

const NAMES_ACROSS_A_PHONE: usize = 3;
/// The last row is left for the way back. A queen can have 27 moves.
const BUTTONS_PER_PAGE: usize = (limits::ROWS - 1) * limits::BUTTONS_IN_ROW;

/// A step says what the picker asks for.
#[derive(Clone, Copy, Debug)]
pub enum PickerStep {
    Piece,
    /// The pieces of one kind are too many to stand beside the others.
    Kind {
        role: Role,
        page: usize,
    },
    /// The file comes first only where the squares are too many.
    Drop {
        role: Role,
        file: Option<File>,
    },
    Square {
        from: Square,
        page: usize,
    },
    Promotion {
        from: Square,
        to: Square,
    },
}

impl PickerStep {
    /// Returns the step that a button leads to, if it leads to one.
    pub fn after(button: &PlayButton) -> Option<PickerStep> {
        Some(match *button {
            PlayButton::PickPiece { .. } => PickerStep::Piece,
            PlayButton::PickKind { role, page, .. } => PickerStep::Kind { role: Role::from_letter(role)?, page },
            PlayButton::PickDrop { role, .. } => PickerStep::Drop { role: Role::from_letter(role)?, file: None },
            PlayButton::PickDropInFile { role, file, .. } => {
                PickerStep::Drop { role: Role::from_letter(role)?, file: Some(File::from_letter(file)?) }
            }
            PlayButton::PickSquare { from, page, .. } => PickerStep::Square { from, page },
            PlayButton::PickPromotion { from, to, .. } => PickerStep::Promotion { from, to },
            _ => return None,
        })
    }
}

pub struct Picker<'a> {
    pub history: &'a History,
    pub turn: TurnId,
    pub viewer: &'a Preferences,
    pub words: Words,
}

/// A prompt is a step's words, what the picture marks, and the buttons that answer it.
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
            PickerStep::Kind { role, page } => self.kind(role, page),
            PickerStep::Drop { role, file } => self.drops(role, file),
            PickerStep::Square { from, page } => self.squares(from, page),
            PickerStep::Promotion { from, to } => Some(self.promotions(from, to)),
        }
    }

    fn pieces(&self) -> Prompt {
        let id = if self.history.current().is_check() { "picker-piece-check" } else { "picker-piece" };
        let rows = self.movable(NAMES_ACROSS_A_PHONE, |role| self.label(role));
        Prompt { text: say!(self.words, id), selected: None, dots: Bitboard::EMPTY, rows }
    }

    /// Lays out a page of buttons, over the way back and any way to the next page.
    fn paged(&self, buttons: Vec<LabelledButton>, page: usize, more: impl Fn(usize) -> LabelledButton) -> Vec<Row> {
        let pages = buttons.len().div_ceil(BUTTONS_PER_PAGE).max(1);
        let shown = buttons.into_iter().skip(page % pages * BUTTONS_PER_PAGE).take(BUTTONS_PER_PAGE);
        let mut rows = Row::split(shown, limits::BUTTONS_IN_ROW);
        let mut way = vec![PlayButton::PickPiece { turn: self.turn }.labelled(say!(self.words, "button-back"))];
        way.extend((pages > 1).then(|| more((page % pages + 1) % pages)));
        rows.push(Row::Buttons(way));
        rows
    }

    fn squares(&self, from: Square, page: usize) -> Option<Prompt> {
        let position = self.history.current();
        let turn = self.turn;
        let words = self.words;
        let mut moves = position.legal_moves_from(from.into()).to_vec();
        let role = moves.first()?.role();
        moves.sort_by_key(|mv| (mv.wing().is_some(), mv.to().file(), mv.to()));
        moves.dedup_by_key(|mv| mv.target());

        let more = |page| PlayButton::PickSquare { turn, from, page }.labelled(say!(words, "button-more-squares"));
        let rows = self.paged(moves.iter().map(|&mv| self.square_button(mv)).collect(), page, more);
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
        let choices = Vec::from_iter(moves.iter().filter_map(choice));
        // With a king among them, they are too many for one row of a phone.
        let width = if choices.len() < limits::BUTTONS_IN_ROW { choices.len() } else { NAMES_ACROSS_A_PHONE };
        let mut rows = Row::split(choices, width);
        let back = PlayButton::PickSquare { turn: self.turn, from, page: 0 }.labelled(say!(self.words, "button-back"));
        rows.push(Row::Buttons(vec![back]));
        Prompt { text: say!(self.words, "picker-promotion"), selected: Some(from), dots: to.into(), rows }
    }

    /// Names a piece briefly: by its figurine, or in text mode by its name.
    pub fn brief(&self, piece: Piece) -> String {
        if self.viewer.text_mode { self.label(piece.role) } else { names::figurine(piece) }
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
