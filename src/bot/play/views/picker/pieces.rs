//! The pieces that can move, as buttons, however many they are.

use super::{Picker, Prompt};
use crate::bot::buttons::Button;
use crate::bot::delivery::{LabelledButton, Row, limits};
use crate::bot::i18n::{role_key, say};
use crate::bot::play::buttons::PlayButton;
use crate::rules::{Bitboard, Role, Square};

impl Picker<'_> {
    /// Lays out the pieces, at least so many `across`, and then the pocket. One row is left free.
    pub fn movable(&self, across: usize, label: impl Fn(Role) -> String) -> Vec<Row> {
        let pocket = self.pocket();
        let rows = limits::ROWS - 1 - usize::from(pocket.is_some());
        let buttons = |role: Role| (role, self.piece_buttons(role, &label(role)));
        let mut kinds = Vec::from_iter(Role::ALL.into_iter().rev().map(buttons));
        let count = |kinds: &[(Role, Vec<_>)]| kinds.iter().map(|(_, buttons)| buttons.len()).sum::<usize>();
        while count(&kinds) > rows * limits::BUTTONS_IN_ROW
            && let Some((role, buttons)) = kinds.iter_mut().max_by_key(|(_, buttons)| buttons.len())
        {
            let all = PlayButton::PickKind { turn: self.turn, role: role.letter(), page: 0 };
            *buttons = vec![all.labelled(format!("{} …", label(*role)))];
        }
        let width = count(&kinds).div_ceil(rows).max(across);
        Row::split(kinds.into_iter().flat_map(|(_, buttons)| buttons), width).into_iter().chain(pocket).collect()
    }

    pub(super) fn kind(&self, role: Role, page: usize) -> Option<Prompt> {
        let (turn, words) = (self.turn, self.words);
        let buttons = self.piece_buttons(role, &self.brief(role.of(self.history.current().turn())));
        buttons.first()?;
        let more =
            |page| PlayButton::PickKind { turn, role: role.letter(), page }.labelled(say!(words, "button-more-pieces"));
        let text = say!(words, "picker-which", role = role_key(role));
        Some(Prompt { text, selected: None, dots: Bitboard::EMPTY, rows: self.paged(buttons, page, more) })
    }

    fn piece_buttons(&self, role: Role, label: &str) -> Vec<LabelledButton> {
        let position = self.history.current();
        let moves = position.legal_moves_from(position.board().by_role(role));
        let mut squares: Vec<Square> = moves.iter().filter_map(|mv| mv.from()).collect();
        squares.sort_by_key(|&from| (from.file(), from));
        squares.dedup();
        let button =
            |from| PlayButton::PickSquare { turn: self.turn, from, page: 0 }.labelled(format!("{label} {from}"));
        squares.into_iter().map(button).collect()
    }
}
