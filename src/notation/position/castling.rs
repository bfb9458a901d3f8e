//! Castling rights that ordinary chess cannot have: left over from an editor, or a sign of Chess960.

use crate::notation::fen::Right;
use crate::rules::{Bitboard, Board, CastlingStyle, Color, File, Position, Rank, Role, Setup, Square};

pub fn keep_possible(setup: Setup, style: CastlingStyle) -> Setup {
    setup.castling.into_iter().fold(Setup { castling: Bitboard::EMPTY, ..setup }, |kept, rook| {
        let more = Setup { castling: kept.castling | rook, ..kept };
        if more.validate(style).is_ok() { more } else { kept }
    })
}

/// Gives the rights that a FEN leaves out: each king and rook that stand at home are taken to be unmoved.
pub fn assume(setup: Setup, style: CastlingStyle) -> Setup {
    // Later in a game of Chess960, nothing shows where home was.
    let style = if is_shuffled_start(&setup.board) { style } else { CastlingStyle::Standard };
    let rooks = setup.board.by_role(Role::Rook) & (Bitboard::from(Rank::First) | Rank::Eighth);
    keep_possible(Setup { castling: rooks, ..setup }, style)
}

pub fn is_shuffled_start(board: &Board) -> bool {
    let usual = *Position::standard().board();
    board.occupied() == usual.occupied()
        && *board != usual
        && (0..960).any(|number| Position::chess960(number).board() == board)
}

/// In doubt it is ordinary chess: a right that is dropped is announced, but one that is invented is not.
pub fn means_chess960(setup: Setup, rights: &[Right]) -> bool {
    let board = &setup.board;
    let corners = Bitboard::from(File::A) | File::H;
    let allows = |right: &Right, style| Setup { castling: right.rook.into(), ..setup }.validate(style).is_ok();
    // A king starts between its rooks, so never in a corner.
    let holds = |right: &Right| {
        let rank = right.rook.rank();
        allows(right, CastlingStyle::Chess960) && (board.by_role(Role::King) & rank & corners).is_empty()
    };
    let by_file = || rights.iter().filter(|right| right.is_by_file);
    if by_file().any(|right| holds(right) && !corners.contains(right.rook)) {
        return true;
    }
    // `KQkq` and `HAha` are also what editors leave behind, and then some of the four seldom fit.
    !rights.is_empty()
        && rights.iter().all(holds)
        && (by_file().any(|right| !allows(right, CastlingStyle::Standard))
            || Color::ALL.into_iter().any(|color| began_shuffled(board, color))
            || is_mirrored_shuffle(setup))
}

/// Tells whether all eight pieces are at home in another order, or a bishop stands where its own pawns never let it in.
fn began_shuffled(board: &Board, color: Color) -> bool {
    let roles = home_rank(board, color);
    let is_start = roles.iter().all(Option::is_some)
        && roles != usual_rank()
        && (0..960).any(|number| home_rank(Position::chess960(number).board(), color) == roles);
    let pawns = board.by_piece(Role::Pawn.of(color));
    let is_shut_in = |bishop: Square| {
        let mut exits = File::ALL.into_iter().filter(|&file| (file as u8).abs_diff(bishop.file() as u8) == 1);
        exits.all(|file| pawns.contains(Square::new(file, Rank::Second.of(color))))
    };
    let bishops = board.by_piece(Role::Bishop.of(color)) & Rank::First.of(color) & !(Bitboard::from(File::C) | File::F);
    is_start || bishops.into_iter().any(is_shut_in)
}

/// Tells whether both sides have both rights from the same files, and two or more pieces alike on files that are not
/// their usual ones.
fn is_mirrored_shuffle(setup: Setup) -> bool {
    let [white, black] = Color::ALL.map(|color| home_rank(&setup.board, color));
    let is_mirrored = |square: Square| white[square.file() as usize] == black[square.file() as usize];
    let unusual = white
        .iter()
        .zip(black)
        .zip(usual_rank())
        .filter(|&((&white, black), usual)| white.is_some() && white == black && white != usual);
    setup.castling.len() == 4
        && (setup.castling | setup.board.by_role(Role::King)).into_iter().all(is_mirrored)
        && unusual.count() >= 2
}

/// Returns a side's own pieces on its first rank.
fn home_rank(board: &Board, color: Color) -> [Option<Role>; 8] {
    let piece = |file| board.piece_at(Square::new(file, Rank::First.of(color)));
    File::ALL.map(|file| piece(file).filter(|piece| piece.color == color).map(|piece| piece.role))
}

fn usual_rank() -> [Option<Role>; 8] {
    home_rank(Position::standard().board(), Color::White)
}
