//! Dropping a piece by buttons: its kind, then its file if the squares are too many for a message, then its square.

use super::{BUTTONS_PER_PAGE, Picker, Prompt};
use crate::bot::buttons::Button;
use crate::bot::delivery::{Row, Style, limits};
use crate::bot::i18n::{role_key, say};
use crate::bot::play::buttons::PlayButton;
use crate::bot::views::parts::{illegal, names};
use crate::rules::{File, Move, Role};

/// The eight files, or the squares of one, make two even rows.
const HALF_A_LINE: usize = 4;

impl Picker<'_> {
    /// Returns a button for each kind of piece that can be dropped, if there is any.
    pub(super) fn pocket(&self) -> Option<Row> {
        let (position, words) = (self.history.current(), self.words);
        let held = position.pockets()?[position.turn()].pieces().map(|(role, _)| role);
        let button = |role: Role| {
            let piece = match self.viewer.text_mode {
                true => say!(words, "piece-object", role = role_key(role)),
                false => names::figurine(role.of(position.turn())),
            };
            let label = say!(words, "picker-drop", piece = piece);
            PlayButton::PickDrop { turn: self.turn, role: role.letter() }.labelled(label).style(Style::Success)
        };
        let buttons = Vec::from_iter(held.filter(|&role| illegal::drops(position, role).next().is_some()).map(button));
        (!buttons.is_empty()).then_some(Row::Buttons(buttons))
    }

    pub(super) fn drops(&self, role: Role, file: Option<File>) -> Option<Prompt> {
        let (turn, words, letter) = (self.turn, self.words, role.letter());
        let is_in_file = |mv: &Move| file.is_none_or(|file| mv.to().file() == file);
        let mut moves = Vec::from_iter(illegal::drops(self.history.current(), role).filter(is_in_file));
        moves.first()?;
        moves.sort_by_key(|mv| (mv.to().file(), mv.to()));
        let dots = moves.iter().map(|mv| mv.to()).collect();
        let (id, mut rows) = if moves.len() > BUTTONS_PER_PAGE {
            moves.dedup_by_key(|mv| mv.to().file());
            let files = moves.iter().map(|mv| mv.to().file().letter());
            let button = |file| PlayButton::PickDropInFile { turn, role: letter, file }.labelled(file.to_string());
            ("picker-drop-file", Row::split(files.map(button), HALF_A_LINE))
        } else {
            let width = if file.is_some() { HALF_A_LINE } else { limits::BUTTONS_IN_ROW };
            ("picker-drop-square", Row::split(moves.iter().map(|&mv| self.square_button(mv)), width))
        };
        let back =
            if file.is_some() { PlayButton::PickDrop { turn, role: letter } } else { PlayButton::PickPiece { turn } };
        rows.push(Row::Buttons(vec![back.labelled(say!(words, "button-back"))]));
        Some(Prompt { text: say!(words, id, role = role_key(role)), selected: None, dots, rows })
    }
}
