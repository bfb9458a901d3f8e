//! All that the search knows of the game beyond its legal moves: how it ends, and what its pieces are worth.

use crate::rules::{
    Bitboard, Board, Color, Ending, Move, MoveList, Position, Promotion, QUIET_PLY_LIMIT, Role, Rules, Square,
};

/// No capture is worth more than blowing up the king in Atomic.
const KINGS_WORTH: i32 = 2_000;

/// Returns a piece's worth in hundredths of a pawn.
pub fn worth(role: Role) -> i32 {
    [100, 315, 330, 500, 940, 0][role as usize]
}

/// Returns an ending that is quick to see. Repetitions and a lack of moves show in the search.
#[inline]
pub fn ending(position: &Position) -> Option<Ending> {
    let board = position.board();
    let is_chess = position.rules() == Rules::Chess;
    if position.quiet_plies() >= QUIET_PLY_LIMIT || (!is_chess && board.occupied().len() <= 4) {
        position.ending()
    } else if is_chess {
        let is_dead = board.by_role(Role::Pawn).is_empty() && !Color::ALL.iter().any(|&color| board.can_mate(color));
        is_dead.then_some(Ending::InsufficientMaterial)
    } else {
        position.goal()
    }
}

/// Tells whether the side to move is in check or must capture. Such a position cannot be judged by its looks.
#[inline]
pub fn is_pressed(position: &Position) -> bool {
    if position.rules() == Rules::Antichess { position.must_capture() } else { position.is_check() }
}

/// Tells whether having to move can hardly hurt the side to move. With king and pawns alone, it often does.
pub fn likes_to_move(position: &Position) -> bool {
    let board = position.board();
    position.rules() != Rules::Antichess && (board.by_color(position.turn()) & !board.by_role(Role::Pawn)).several()
}

/// Returns what a move wins at once. It is zero for a quiet move, and more for any other.
pub fn prize(position: &Position, mv: Move) -> i32 {
    let promotion = match mv.promotion() {
        Some(Promotion::Queen) => worth(Role::Queen) - worth(Role::Pawn),
        Some(_) => 1,
        None => 0,
    };
    let Some(victim) = position.victim(mv) else { return promotion };
    match position.rules() {
        Rules::Atomic => blown_up(position, mv).max(1),
        Rules::Antichess => 1,
        _ => worth(victim) + promotion,
    }
}

/// Returns what an explosion costs the opponent, less what it costs the capturer.
fn blown_up(position: &Position, mv: Move) -> i32 {
    let price = |square: Square| match position.board().piece_at(square) {
        Some(piece) if piece.role == Role::King => KINGS_WORTH,
        Some(piece) if piece.color == position.turn() => -worth(piece.role),
        // En passant lands on an empty square.
        piece => worth(piece.map_or(Role::Pawn, |piece| piece.role)),
    };
    (position.explosion(mv).into_iter().map(price).sum::<i32>() - worth(mv.role())).min(KINGS_WORTH)
}

/// Tells whether a move wins at least so much if both sides then take on its square, smallest piece first, for as long
/// as that pays. Pins are left out.
pub fn wins_at_least(position: &Position, mv: Move, amount: i32) -> bool {
    let board = position.board();
    let mut spare = prize(position, mv) - amount;
    let (mut at_stake, mut occupied, to) = match (position.rules(), mv) {
        (Rules::Atomic, _) if position.victim(mv).is_some() => return blown_up(position, mv) >= amount,
        (Rules::Atomic | Rules::Antichess, _) => return true,
        (_, Move::Normal { role, from, to, promotion }) => {
            (promotion.map_or(role, Promotion::role), board.occupied() ^ from, to)
        }
        (_, Move::Drop { role, to }) => (role, board.occupied(), to),
        _ => return spare >= 0,
    };
    let mut taker = !position.turn();
    loop {
        let is_ours = taker == position.turn();
        let taken = if is_ours { spare + worth(at_stake) } else { spare - worth(at_stake) };
        // A side takes only if it must, and if that would turn the answer its way.
        if at_stake != Role::King && ((spare >= 0) == is_ours || (taken >= 0) != is_ours) {
            return spare >= 0;
        }
        let takers = board.attackers_given(to, taker, occupied) & occupied;
        if takers.is_empty() {
            return spare >= 0;
        } else if at_stake == Role::King {
            return is_ours;
        }
        let smallest = |role: Role| Some((role, (takers & board.by_role(role)).first()?));
        let Some((role, from)) = Role::ALL.into_iter().find_map(smallest) else { return spare >= 0 };
        (spare, at_stake, occupied, taker) = (taken, role, occupied ^ from, !taker);
    }
}

/// Tells whether the side to move can win nothing by a capture or a promotion.
pub fn is_quiet(position: &Position) -> bool {
    let mut moves = MoveList::new();
    position.add_loud_moves(&mut moves);
    !moves.iter().any(|&mv| wins_at_least(position, mv, worth(Role::Pawn) / 2))
}

/// Corrects the lead of the side to move by what it takes to give mate.
pub fn temper(position: &Position, lead: i32) -> i32 {
    let board = position.board();
    if position.rules() != Rules::Chess {
        return fade(position, lead);
    }
    let leader = if lead > 0 { position.turn() } else { !position.turn() };
    let pawns = |color: Color| board.by_piece(Role::Pawn.of(color));
    let pieces = |color: Color| board.by_color(color) & !(pawns(color) | board.by_role(Role::King));
    let surplus = || piece_points(board, leader) - piece_points(board, !leader);
    let lead = if is_minor_at_most(board, pieces(!leader)) && surplus() >= 4 {
        let kings = position.king(leader).zip(position.king(!leader));
        lead + lead.signum() * kings.map_or(0, |(hunter, hunted)| cornering(hunter, hunted))
    } else if pawns(leader).is_empty() && surplus() < 4 {
        // A spare minor piece does not win by itself.
        lead / 8
    } else {
        lead
    };
    fade(position, lead)
}

/// A lead fades as the fifty-move draw nears, which makes the leader push a pawn or trade in time.
fn fade(position: &Position, lead: i32) -> i32 {
    lead * (200 - position.quiet_plies().clamp(20, 100) as i32) / 180
}

fn is_minor_at_most(board: &Board, pieces: Bitboard) -> bool {
    !pieces.several() && (pieces & (board.by_role(Role::Rook) | board.by_role(Role::Queen))).is_empty()
}

/// Returns a side's material without its pawns, in pawns.
pub fn piece_points(board: &Board, color: Color) -> i32 {
    (board.points(color) - board.by_piece(Role::Pawn.of(color)).len()) as i32
}

/// Mate needs the losing king at the edge and the winning king near it.
fn cornering(hunter: Square, hunted: Square) -> i32 {
    let distance =
        (hunter.file() as i32 - hunted.file() as i32).abs() + (hunter.rank() as i32 - hunted.rank() as i32).abs();
    20 * (6 - centrality(hunted)) + 14 * (14 - distance)
}

/// Rates a square from 0 in a corner to 6 in the centre.
pub fn centrality(square: Square) -> i32 {
    from_edge(square.file() as i32) + from_edge(square.rank() as i32)
}

pub fn from_edge(line: i32) -> i32 {
    line.min(7 - line)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::{fen, uci};
    use crate::rules::CastlingStyle;

    #[test]
    fn an_exchange_wins_exactly_so_much() {
        let cases = [
            ("4k3/8/8/3p4/4P3/8/8/4K3 w - -", "e4d5", 100),
            ("4k3/8/2p5/3p4/8/8/3Q4/4K3 w - -", "d2d5", -840),
            // The second rook takes back through the first.
            ("3rk3/8/8/3p4/8/8/3R4/3RK3 w - -", "d2d5", 100),
            ("3rk3/3r4/8/3p4/8/8/3R4/3RK3 w - -", "d2d5", -400),
            // A king takes only what is not defended.
            ("4k3/3p4/8/8/8/8/3R4/3RK3 w - -", "d2d7", 100),
            ("4k3/3p4/8/8/8/8/3R4/4K3 w - -", "d2d7", -400),
            ("4k3/8/2p5/8/8/2N5/8/4K3 w - -", "c3d5", -315),
            ("1r2k3/P7/8/8/8/8/8/4K3 w - -", "a7a8q", -100),
        ];
        for (text, mv, amount) in cases {
            let position = fen::read(text, CastlingStyle::Standard).unwrap();
            let wins = |amount| wins_at_least(&position, uci::read(mv, &position).unwrap(), amount);
            assert!(wins(amount) && !wins(amount + 1), "{text}");
        }
    }
}
