//! Varies a puzzle as its game might have, by one quiet move or one trade. Games give few hard puzzles, but an easy
//! one often has a harder neighbour.

use fastrand::Rng;
use sachmat::notation::fen;
use sachmat::rules::{Bitboard, Board, CastlingStyle, Color, Piece, Position, Role, Square};

use crate::forcing;
use crate::games::{Candidate, is_natural};
use crate::threats::is_in_danger;

/// With more pieces than this on the board, a king stays at home.
const CROWD: u32 = 16;
const ATTEMPTS: usize = 10;

/// Returns the candidate with one piece moved or one pawn gone, unless chance picks something unnatural.
pub fn nudge(candidate: &Candidate, rng: &mut Rng) -> Option<Candidate> {
    let old = candidate.start.board();
    let from = pick(old.occupied(), rng)?;
    let piece = old.piece_at(from)?;
    let mut board = with(old, from, None);
    if piece.role != Role::Pawn || rng.u8(..4) > 0 {
        let to = pick((!old.occupied()).into_iter().filter(|&to| reaches(old, piece, from, to)), rng)?;
        board.put(to, piece);
        if is_in_danger(&board, to, piece.color) {
            return None;
        }
    }
    let start = with_board(&candidate.start, &board)?;
    let is_fit =
        start.play(candidate.mv).is_some_and(|shown| shown.is_legal(candidate.key)) && is_natural(&start, candidate.mv);
    is_fit.then_some(Candidate { start, ..*candidate })
}

/// Returns a candidate that begins one move earlier, with a trade or a sacrifice that brings one of the opponent's
/// pieces to where the tactic needs it. `spare` says how much material the tactic can pay for that.
pub fn rewind(candidate: &Candidate, spare: u32, rng: &mut Rng) -> Option<Candidate> {
    let (them, position) = (candidate.start.turn(), candidate.start.play_unchecked(candidate.mv));
    let old = position.board();
    let square = pick(old.by_color(them), rng)?;
    let (taker, bait) = (old.piece_at(square)?, lost_piece(old, !them, square, rng)?);
    let victim = lost_piece(old, them, square, rng).filter(|_| spare == 0 || rng.u8(..4) > 0);
    let cost = bait.role.points().checked_sub(victim.map_or(0, |victim| victim.role.points()))?;
    if cost > spare || bait.role == Role::Pawn && victim.is_none() {
        return None;
    }
    let board = with_attacker(&with(old, square, victim), taker, square, rng)?;
    let shown = with_attacker(&board, bait, square, rng)?;
    let origin = (shown.occupied() ^ board.occupied()).first()?;
    // The tactic must need this preparation, and the opponent must have no other way to take.
    if shown.attackers(square, them).several() {
        return None;
    }
    let prepared = with_board(&position, &shown)?;
    let key = prepared.find_move(origin, square, None)?;
    if !forcing::is_key(&prepared, key) {
        return None;
    }

    // Some quiet move of the opponent's must have led there.
    (0..ATTEMPTS).find_map(|_| {
        let to = pick(shown.by_color(them), rng)?;
        let piece = shown.piece_at(to)?;
        let from = pick((!shown.occupied()).into_iter().filter(|&from| reaches(&shown, piece, to, from)), rng)?;
        let start = with_board(&candidate.start, &with(&with(&shown, to, None), from, Some(piece)))?;
        let mv = start.find_move(from, to, None).filter(|&mv| is_natural(&start, mv) && !start.is_check())?;
        start.play_unchecked(mv).is_legal(key).then_some(Candidate { start, mv, key, ..*candidate })
    })
}

/// Adds a piece on some likely square from which it attacks the target.
fn with_attacker(board: &Board, piece: Piece, target: Square, rng: &mut Rng) -> Option<Board> {
    let attacks = |&from: &Square| {
        let mut board = *board;
        board.put(from, piece);
        from != target && is_likely(&board, piece, from) && board.attackers(target, piece.color).contains(from)
    };
    Some(with(board, pick((!board.occupied()).into_iter().filter(attacks), rng)?, Some(piece)))
}

/// Picks a piece that `color` no longer has, and that might have stood on a square.
fn lost_piece(board: &Board, color: Color, square: Square, rng: &mut Rng) -> Option<Piece> {
    let shade = if square.is_light() { Bitboard::LIGHT } else { !Bitboard::LIGHT };
    let is_lost = |piece: &Piece| {
        let left = board.by_piece(*piece);
        match piece.role {
            Role::Pawn => left.len() < 8 && (left & square.file()).is_empty() && is_likely(board, *piece, square),
            Role::Knight | Role::Rook => left.len() < 2,
            Role::Bishop => (left & shade).is_empty(),
            Role::Queen | Role::King => left.is_empty(),
        }
    };
    pick(Role::ALL.map(|role| role.of(color)).into_iter().filter(is_lost), rng)
}

/// Tells whether a piece might go to an empty square next, or have come from there.
fn reaches(board: &Board, piece: Piece, from: Square, to: Square) -> bool {
    is_likely(board, piece, to)
        && match piece.role {
            Role::Pawn => from.file() == to.file() && from.distance(to) == 1,
            _ => board.attackers(to, piece.color).contains(from),
        }
}

/// Tells whether such a piece is often seen on that square.
fn is_likely(board: &Board, piece: Piece, square: Square) -> bool {
    let rank = square.rank().of(piece.color) as u8 + 1;
    let is_crowded = board.occupied().len() > CROWD;
    match piece.role {
        Role::King => rank == 1 || !is_crowded,
        Role::Pawn | Role::Knight | Role::Bishop => (2..=6).contains(&rank),
        Role::Rook => rank <= 3 || board.occupied().len() <= 24,
        Role::Queen => rank <= 6 || !is_crowded,
    }
}

fn pick<T>(choices: impl IntoIterator<Item = T>, rng: &mut Rng) -> Option<T> {
    rng.choice(Vec::from_iter(choices))
}

/// Returns the board with this piece on a square, or with none.
fn with(old: &Board, square: Square, piece: Option<Piece>) -> Board {
    let mut board = *old;
    match piece {
        Some(piece) => board.put(square, piece),
        None => board.clear(square),
    }
    board
}

/// Fails where the rest of the position no longer fits, as when a king that may castle has moved.
fn with_board(position: &Position, board: &Board) -> Option<Position> {
    let (old, new) = (fen::write(position), fen::write_diagram(board, position.turn()));
    fen::read(&format!("{} {}", new.split_once(' ')?.0, old.split_once(' ')?.1), CastlingStyle::Standard).ok()
}

#[cfg(test)]
mod tests {
    use sachmat::notation::uci;

    use super::*;

    fn candidate(start: Position, slip: &str, key: &str) -> Candidate {
        let mv = uci::read(slip, &start).unwrap();
        Candidate { ply: 0, start, mv, key: uci::read(key, &start.play_unchecked(mv)).unwrap(), is_plain: false }
    }

    #[test]
    fn a_nudge_changes_one_piece_and_keeps_the_slip_legal() {
        let start = Position::standard();
        let (candidate, mut rng) = (candidate(start, "e2e4", "e7e5"), Rng::with_seed(1));
        let variations = Vec::from_iter((0..100).filter_map(|_| nudge(&candidate, &mut rng)));
        assert!(variations.len() > 20);
        for Candidate { start: varied, .. } in variations {
            assert_eq!((start.board().occupied() & !varied.board().occupied()).len(), 1);
            assert!(varied.is_legal(candidate.mv));
        }
    }

    #[test]
    fn a_rewound_puzzle_leads_to_the_old_one_by_a_capture_of_its_key() {
        let start = fen::read("6k1/1p3p2/2r3pp/3N4/8/7P/5PP1/6K1 b - - 0 30", CastlingStyle::Standard).unwrap();
        let (old, mut rng) = (candidate(start, "b7b6", "d5e7"), Rng::with_seed(1));
        let rewound = Vec::from_iter((0..2000).filter_map(|_| rewind(&old, 0, &mut rng)));
        assert!(!rewound.is_empty());
        for Candidate { start, mv, key, .. } in rewound {
            let offered = start.play(mv).unwrap().play(key).unwrap();
            let taking = offered.legal_moves().into_iter().find(|taking| taking.to() == key.to()).unwrap();
            assert_eq!(offered.play_unchecked(taking).board(), old.start.play_unchecked(old.mv).board());
        }
    }
}
