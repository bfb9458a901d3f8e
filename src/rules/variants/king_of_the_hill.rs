//! King of the Hill: a king that reaches the centre wins.

use super::Law;
use crate::rules::{Bitboard, Color, Ending, Position, Role};

/// These are d4, e4, d5 and e5.
pub const HILL: Bitboard = Bitboard(0x0000_0018_1800_0000);

pub(super) struct KingOfTheHill;

impl Law for KingOfTheHill {
    fn goal(&self, position: &Position) -> Option<Ending> {
        let is_on_hill = |&color: &Color| (position.board.by_piece(Role::King.of(color)) & HILL).any();
        Color::ALL.into_iter().find(is_on_hill).map(|winner| Ending::KingOnHill { winner })
    }

    fn can_win(&self, _: &Position, _: Color) -> bool {
        true
    }
}
