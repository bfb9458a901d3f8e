//! A position as somebody describes it, and why it may be impossible.

use std::num::NonZeroU32;

use super::{Bitboard, Board, CastlingStyle, Color, Position, Rank, Role, Square, Wing, attacks};

/// Holds anything that FEN can say, sense or nonsense.
#[derive(Clone, Copy, Debug)]
pub struct Setup {
    pub board: Board,
    pub turn: Color,
    /// The rooks on these squares may castle.
    pub castling: Bitboard,
    pub en_passant: Option<Square>,
    pub quiet_plies: u32,
    pub move_number: NonZeroU32,
}

/// Says why no game could have reached a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error("{0:?} does not have exactly one king")]
    Kings(Color),
    #[error("a pawn stands on {0}")]
    PawnOnEdge(Square),
    #[error("{0:?} has more pieces than promotions could give")]
    TooMuchMaterial(Color),
    #[error("{0:?} is in check but not to move")]
    WaitingInCheck(Color),
    #[error("no move could have given these checks")]
    Check,
    #[error("{0:?} has a right to castle but no king and rook at home")]
    Castling(Color),
    #[error("no pawn can just have skipped {0}")]
    EnPassant(Square),
}

impl Setup {
    pub fn validate(self, style: CastlingStyle) -> Result<Position, Impossible> {
        let Setup { board, turn, castling, en_passant: skipped, quiet_plies, move_number } = self;
        let position = Position { board, turn, castling, skipped, quiet_plies, move_number };
        for color in Color::ALL {
            check_army(&board, color)?;
        }
        if board.attackers(position.king(!turn), turn).any() {
            return Err(Impossible::WaitingInCheck(!turn));
        }
        for color in Color::ALL {
            check_castling(&position, color, style)?;
        }
        if let Some(square) = skipped.filter(|&square| !was_just_skipped(&position, square)) {
            return Err(Impossible::EnPassant(square));
        }
        if !checks_are_possible(&position) {
            return Err(Impossible::Check);
        }
        Ok(position)
    }
}

fn check_army(board: &Board, color: Color) -> Result<(), Impossible> {
    let pieces = |role: Role| board.by_piece(role.of(color));
    if pieces(Role::King).len() != 1 {
        return Err(Impossible::Kings(color));
    }
    if let Some(square) = (pieces(Role::Pawn) & (Bitboard::from(Rank::First) | Rank::Eighth)).first() {
        return Err(Impossible::PawnOnEdge(square));
    }
    let at_start = [(Role::Pawn, 0), (Role::Knight, 2), (Role::Bishop, 2), (Role::Rook, 2), (Role::Queen, 1)];
    let once_pawns: u32 = at_start.into_iter().map(|(role, count)| pieces(role).len().saturating_sub(count)).sum();
    if once_pawns > 8 { Err(Impossible::TooMuchMaterial(color)) } else { Ok(()) }
}

fn check_castling(position: &Position, color: Color, style: CastlingStyle) -> Result<(), Impossible> {
    let home = Rank::First.of(color);
    let king = position.king(color);
    let half = [Rank::First, Rank::Second, Rank::Third, Rank::Fourth].map(|rank| Bitboard::from(rank.of(color)));
    let claimed = half.into_iter().fold(Bitboard::EMPTY, |half, rank| half | rank) & position.castling;
    let possible: Bitboard = Wing::ALL.into_iter().filter_map(|wing| position.castling_rook(color, wing)).collect();
    let fits = king.rank() == home
        && claimed == possible & position.board.by_piece(Role::Rook.of(color))
        && (style == CastlingStyle::Chess960 || Position { castling: claimed, ..*position }.castles_as_standard());
    if claimed.is_empty() || fits { Ok(()) } else { Err(Impossible::Castling(color)) }
}

fn was_just_skipped(position: &Position, square: Square) -> bool {
    let board = &position.board;
    let mover = !position.turn;
    let skipped = Bitboard::from(square);
    let before = skipped.forward(!mover);
    let after = skipped.forward(mover);
    // With the pawn back at home, the side now to move cannot have been in check already.
    let earlier_checks = board.attackers_given(position.king(!mover), mover, board.occupied() ^ after | before);
    square.rank() == Rank::Third.of(mover)
        && (board.occupied() & (skipped | before)).is_empty()
        && (board.by_piece(Role::Pawn.of(mover)) & after).any()
        && (earlier_checks & !after).is_empty()
}

/// One move gives two checks only by uncovering a slider, and never from opposite sides.
fn checks_are_possible(position: &Position) -> bool {
    let board = &position.board;
    let checkers = position.checkers();
    let king = position.king(position.turn);
    match (checkers.first(), checkers.last()) {
        (Some(one), Some(other)) if one != other => {
            let sliders = board.diagonal_sliders() | board.straight_sliders();
            checkers.len() == 2 && (checkers & sliders).any() && !attacks::line(one, other).contains(king)
        }
        _ => true,
    }
}
