//! A start in which one side plays without some of its pieces.

use crate::rules::{Bitboard, Board, Color, File, Position, Rank, Role, Square};

fn mirrored(square: Square) -> Square {
    Square::new(square.file(), square.rank().of(Color::Black))
}

impl Position {
    /// Returns this start without one of `giver`'s pieces: by custom the f-pawn, or the piece nearest to the a-file.
    pub fn giving(mut self, giver: Color, role: Role) -> Position {
        let files = if role == Role::Pawn { File::F.into() } else { Bitboard::FULL };
        if let Some(square) = (self.board.by_piece(role.of(giver)) & files).first().filter(|_| role != Role::King) {
            self.board.clear(square);
            self.castling &= !Bitboard::from(square);
        }
        self
    }

    /// Returns the side that gives odds and the pieces that it lacks, if this is such a start.
    pub fn odds(&self) -> Option<(Color, Vec<Role>)> {
        let board = &self.board;
        let gives = |&giver: &Color| {
            let home = Bitboard::from(Rank::First.of(!giver)) | Rank::Second.of(!giver);
            let has_twin = |square: Square| board.role_at(square) == board.role_at(mirrored(square));
            let own = board.by_color(giver);
            board.by_color(!giver) == home
                && own.len() < home.len()
                && own.into_iter().all(|square| home.contains(mirrored(square)) && has_twin(square))
        };
        let giver = Color::ALL.into_iter().find(gives)?;
        let unmatched = board.by_color(!giver).into_iter().filter(|&square| board.role_at(mirrored(square)).is_none());
        Some((giver, unmatched.filter_map(|square| board.role_at(square)).collect()))
    }

    /// Returns the same odds given by the other colour. Any other position stays as it is.
    pub fn with_other_giver(self) -> Position {
        let mut board = Board::EMPTY;
        for (square, piece) in Square::all().filter_map(|square| Some((square, self.board.piece_at(square)?))) {
            board.put(mirrored(square), piece.role.of(!piece.color));
        }
        let swapped = Position { board, castling: self.castling.into_iter().map(mirrored).collect(), ..self };
        if self.odds().is_some() && !self.is_check() { swapped } else { self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::fen;
    use crate::rules::CastlingStyle;

    #[test]
    fn odds_take_the_customary_piece_and_a_rooks_castling() {
        let cases = [
            (Role::Pawn, "PPPPP1PP/RNBQKBNR w KQkq"),
            (Role::Knight, "PPPPPPPP/R1BQKBNR w KQkq"),
            (Role::Rook, "PPPPPPPP/1NBQKBNR w Kkq"),
            (Role::Queen, "PPPPPPPP/RNB1KBNR w KQkq"),
        ];
        for (role, end) in cases {
            let [white, black] = Color::ALL.map(|giver| Position::standard().giving(giver, role));
            assert_eq!(fen::write(&white), format!("rnbqkbnr/pppppppp/8/8/8/8/{end} - 0 1"));
            assert_eq!((white.with_other_giver(), black.odds()), (black, Some((Color::Black, vec![role]))));
            for start in (0..960).map(|number| Position::chess960(number).giving(Color::Black, role)) {
                assert_eq!(fen::read(&fen::write(&start), CastlingStyle::Chess960), Ok(start));
                assert_eq!(start.with_other_giver().odds(), Some((Color::White, vec![role])));
            }
        }
    }

    #[test]
    fn no_other_position_is_taken_for_odds() {
        for text in ["4k3/8/8/8/8/8/4P3/4K3 w", "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNB1KBNR b"] {
            let position = fen::read(text, CastlingStyle::Standard).unwrap();
            assert_eq!((position.odds(), position.with_other_giver()), (None, position));
        }
        assert_eq!(Position::standard().odds(), None);
    }
}
