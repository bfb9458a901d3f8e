//! A position as somebody describes it, and why it may be impossible.

use std::num::NonZeroU32;

use crate::rules::moves::LAST_RANKS;
use crate::rules::{
    Bitboard, Board, ByColor, CastlingStyle, Color, Pocket, Position, Rank, Role, Rules, Square, Wing, attacks,
};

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
    pub rules: Rules,
    /// Only Three-check heeds the checks that each side has given.
    pub checks: ByColor<u8>,
    /// Only Crazyhouse heeds the pockets, and the squares of the pieces that were pawns.
    pub pockets: ByColor<Pocket>,
    pub promoted: Bitboard,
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
    #[error("there are more pieces than this variant starts with")]
    TooManyPieces,
    #[error("the horde has a king")]
    KingInHorde,
    #[error("a pawn stands on {0} in Racing Kings")]
    PawnInRace(Square),
    #[error("a king is in check in Racing Kings")]
    CheckInRace,
}

impl Setup {
    /// Describes standard chess with these pieces, White to move and no right to castle.
    pub fn new(board: Board) -> Setup {
        Setup {
            board,
            turn: Color::White,
            castling: Bitboard::EMPTY,
            en_passant: None,
            quiet_plies: 0,
            move_number: NonZeroU32::MIN,
            rules: Rules::Chess,
            checks: ByColor::default(),
            pockets: ByColor::default(),
            promoted: Bitboard::EMPTY,
        }
    }

    /// Describes a start, in which every rook may castle.
    pub fn opening(board: Board) -> Setup {
        Setup { castling: board.by_role(Role::Rook), ..Setup::new(board) }
    }

    pub fn validate(self, style: CastlingStyle) -> Result<Position, Impossible> {
        let position = self.unchecked();
        let law = self.rules.law();
        for color in Color::ALL {
            law.check_army(&position, color)?;
        }
        if position.threats_to(!self.turn).any() {
            return Err(Impossible::WaitingInCheck(!self.turn));
        }
        for color in Color::ALL {
            check_castling(&position, color, style)?;
        }
        if let Some(square) = self.en_passant.filter(|&square| !was_just_skipped(&position, square)) {
            return Err(Impossible::EnPassant(square));
        }
        law.check_checkers(&position)?;
        Ok(position)
    }

    pub(in crate::rules) fn unchecked(self) -> Position {
        let Setup { board, turn, castling, en_passant: skipped, quiet_plies, move_number, rules, .. } = self;
        let checks = if rules == Rules::ThreeCheck { self.checks } else { ByColor::default() };
        let pieces = board.occupied() & !board.by_role(Role::Pawn) & !board.by_role(Role::King);
        let (pockets, promoted) =
            if rules == Rules::Crazyhouse { (self.pockets, self.promoted & pieces) } else { Default::default() };
        Position { board, turn, castling, skipped, quiet_plies, move_number, rules, checks, pockets, promoted }
    }
}

pub fn check_army(board: &Board, color: Color) -> Result<(), Impossible> {
    check_king(board, color).and(check_pawns(board, color)).and(check_material(board, color))
}

pub fn check_king(board: &Board, color: Color) -> Result<(), Impossible> {
    if board.by_piece(Role::King.of(color)).len() == 1 { Ok(()) } else { Err(Impossible::Kings(color)) }
}

pub fn check_pawns(board: &Board, color: Color) -> Result<(), Impossible> {
    match (board.by_piece(Role::Pawn.of(color)) & LAST_RANKS).first() {
        Some(square) => Err(Impossible::PawnOnEdge(square)),
        None => Ok(()),
    }
}

pub fn check_material(board: &Board, color: Color) -> Result<(), Impossible> {
    let count = |role: Role| board.by_piece(role.of(color)).len();
    if once_pawns(count, 1) > 8 { Err(Impossible::TooMuchMaterial(color)) } else { Ok(()) }
}

/// Returns how many of the pieces must have begun as pawns, if they all come from so many armies.
pub fn once_pawns(count: impl Fn(Role) -> u32, armies: u32) -> u32 {
    let at_start = Role::ALL.into_iter().zip([0, 2, 2, 2, 1, 1]);
    at_start.map(|(role, each)| count(role).saturating_sub(each * armies)).sum()
}

fn check_castling(position: &Position, color: Color, style: CastlingStyle) -> Result<(), Impossible> {
    let home = Rank::First.of(color);
    let half = [Rank::First, Rank::Second, Rank::Third, Rank::Fourth].map(|rank| Bitboard::from(rank.of(color)));
    let claimed = half.into_iter().fold(Bitboard::EMPTY, |half, rank| half | rank) & position.castling;
    let possible: Bitboard = Wing::ALL.into_iter().filter_map(|wing| position.castling_rook(color, wing)).collect();
    let fits = position.rules.has_castling()
        && position.king(color).is_some_and(|king| king.rank() == home)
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
    let threats = |king| position.rules.law().threats(board, !mover, king, board.occupied() ^ after | before);
    let earlier_checks = position.king(!mover).map_or(Bitboard::EMPTY, threats);
    square.rank() == Rank::Third.of(mover)
        && (board.occupied() & (skipped | before)).is_empty()
        && (board.by_piece(Role::Pawn.of(mover)) & after).any()
        && (earlier_checks & !after).is_empty()
}

/// One move gives two checks only by uncovering a slider, and never from opposite sides.
pub fn checks_are_possible(position: &Position) -> bool {
    let board = &position.board;
    let checkers = position.checkers();
    match (checkers.first(), checkers.last(), position.king(position.turn)) {
        (Some(one), Some(other), Some(king)) if one != other => {
            let sliders = board.diagonal_sliders() | board.straight_sliders();
            checkers.len() == 2 && (checkers & sliders).any() && !attacks::line(one, other).contains(king)
        }
        _ => true,
    }
}
