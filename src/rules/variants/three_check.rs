//! Three-check: the third check wins.

use super::Law;
use crate::rules::{ByColor, Color, Ending, Move, Position, Role, Rules};

pub const CHECKS_TO_WIN: u8 = 3;

pub(super) struct ThreeCheck;

impl Law for ThreeCheck {
    fn finish_move(&self, before: &Position, _: Move, after: &mut Position) {
        after.checks[before.turn] = (before.checks[before.turn] + u8::from(after.is_check())).min(CHECKS_TO_WIN);
    }

    fn goal(&self, position: &Position) -> Option<Ending> {
        let has_won = |&color: &Color| position.checks[color] >= CHECKS_TO_WIN;
        Color::ALL.into_iter().find(has_won).map(|winner| Ending::ThirdCheck { winner })
    }

    fn can_win(&self, position: &Position, color: Color) -> bool {
        (position.board.by_color(color) & !position.board.by_role(Role::King)).any()
    }
}

impl Position {
    /// Returns how many checks each side has given, in Three-check.
    pub fn checks_given(&self) -> Option<ByColor<u8>> {
        (self.rules == Rules::ThreeCheck).then_some(self.checks)
    }
}
