//! The start positions of Chess960.

use crate::rules::{Board, Position, Role};

impl Position {
    /// Returns the start with this number in Scharnagl's order, in which 518 is ordinary chess. Numbers wrap at 960.
    pub fn chess960(number: u32) -> Position {
        let number = number as usize % 960;
        let mut rank: [Option<Role>; 8] = [None; 8];
        rank[number % 4 * 2 + 1] = Some(Role::Bishop);
        rank[number / 4 % 4 * 2] = Some(Role::Bishop);
        let knights = [(0, 0), (0, 1), (0, 2), (0, 3), (1, 1), (1, 2), (1, 3), (2, 2), (2, 3), (3, 3)][number / 96];
        // Each goes on the free square with that index. The king ends up between the rooks.
        let rest =
            [(Role::Queen, number / 16 % 6), (Role::Knight, knights.0), (Role::Knight, knights.1), (Role::King, 1)];
        for (role, index) in rest {
            if let Some(square) = rank.iter_mut().filter(|square| square.is_none()).nth(index) {
                *square = Some(role);
            }
        }
        Position::opening(Board::with_back_rank(rank.map(|role| role.unwrap_or(Role::Rook))))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use crate::rules::{Bitboard, Color, Position, Role, Wing};

    #[test]
    fn the_starts_are_all_different_and_all_lawful() {
        assert_eq!(Position::chess960(518), Position::standard());
        let starts: Vec<Position> = (0..960).map(Position::chess960).collect();
        assert_eq!(starts.iter().map(Position::board).collect::<HashSet<_>>().len(), 960);
        for start in starts {
            assert_eq!((start.board().by_piece(Role::Bishop.of(Color::White)) & Bitboard::LIGHT).len(), 1);
            assert!(Wing::ALL.into_iter().all(|wing| start.castling_rook(Color::Black, wing).is_some()));
        }
    }
}
