//! Racing Kings: no move may give check, and the first king on the eighth rank wins.

use super::Law;
use crate::rules::illegal::danger;
use crate::rules::moves::{Wanted, add_only};
use crate::rules::position::check_army;
use crate::rules::{Board, Color, Ending, File, Hindrance, Impossible, Move, MoveList, Position, Rank, Role, Square};

pub(super) struct RacingKings;

impl Law for RacingKings {
    fn start(&self) -> Board {
        let mut board = Board::EMPTY;
        for (rank, outermost) in [(Rank::First, Role::Queen), (Rank::Second, Role::King)] {
            for (place, role) in [outermost, Role::Rook, Role::Bishop, Role::Knight].into_iter().enumerate() {
                board.put(Square::new(File::ALL[place], rank), role.of(Color::Black));
                board.put(Square::new(File::ALL[7 - place], rank), role.of(Color::White));
            }
        }
        board
    }

    fn has_castling(&self) -> bool {
        false
    }

    fn check_army(&self, position: &Position, color: Color) -> Result<(), Impossible> {
        match position.board.by_role(Role::Pawn).first() {
            Some(square) => Err(Impossible::PawnInRace(square)),
            None => check_army(&position.board, color),
        }
    }

    fn check_checkers(&self, position: &Position) -> Result<(), Impossible> {
        if position.is_check() { Err(Impossible::CheckInRace) } else { Ok(()) }
    }

    fn add_moves(&self, position: &Position, wanted: Wanted, moves: &mut MoveList) {
        add_only(moves, |moves| position.add_chess_moves(wanted, moves), |mv| !position.moved(mv).is_check());
    }

    fn objection(&self, position: &Position, mv: Move) -> Option<Hindrance> {
        danger(position, mv).or_else(|| position.moved(mv).is_check().then_some(Hindrance::GivesCheck))
    }

    fn goal(&self, position: &Position) -> Option<Ending> {
        let king = |color: Color| position.board.by_piece(Role::King.of(color));
        // White began, so Black has one move in which to draw level.
        let can_follow = || {
            let mut moves = MoveList::new();
            self.add_moves(position, Wanted::from(king(Color::Black)), &mut moves);
            position.turn == Color::Black && moves.iter().any(|mv| mv.to().rank() == Rank::Eighth)
        };
        match Color::ALL.map(|color| (king(color) & Rank::Eighth).any()) {
            [false, false] => None,
            [true, true] => Some(Ending::RaceDrawn),
            [false, true] => Some(Ending::RaceWon { winner: Color::Black }),
            [true, false] => (!can_follow()).then_some(Ending::RaceWon { winner: Color::White }),
        }
    }

    fn can_win(&self, _: &Position, _: Color) -> bool {
        true
    }
}
