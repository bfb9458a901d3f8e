//! All that the search knows of standard chess beyond its legal moves: how it ends, and what its pieces are worth.

use crate::rules::{Bitboard, Board, Color, Move, MoveList, Position, Promotion, QUIET_PLY_LIMIT, Role, Square};

/// Returns a piece's worth in hundredths of a pawn.
pub fn worth(role: Role) -> i32 {
    [100, 315, 330, 500, 940, 0][role as usize]
}

/// Tells whether a position is drawn whatever is played. Repetitions and stalemate show in the search.
pub fn is_drawn(position: &Position) -> bool {
    let board = position.board();
    if position.quiet_plies() >= QUIET_PLY_LIMIT {
        return !position.is_checkmate();
    }
    board.by_role(Role::Pawn).is_empty() && !board.can_mate(Color::White) && !board.can_mate(Color::Black)
}

/// Tells whether the side to move, which has no move, has lost. If not, the game is drawn.
pub fn is_lost_without_moves(position: &Position) -> bool {
    position.is_check()
}

/// Tells whether having to move can hardly hurt the side to move. With king and pawns alone, it often does.
pub fn likes_to_move(position: &Position) -> bool {
    let board = position.board();
    (board.by_color(position.turn()) & !board.by_role(Role::Pawn)).several()
}

/// Returns what a move wins at once. It is zero for a quiet move, and more for any other.
pub fn prize(position: &Position, mv: Move) -> i32 {
    let promotion = match mv.promotion() {
        Some(Promotion::Queen) => worth(Role::Queen) - worth(Role::Pawn),
        Some(_) => 1,
        None => 0,
    };
    position.victim(mv).map_or(0, worth) + promotion
}

/// Tells whether a move wins at least so much if both sides then take on its square, smallest piece first, for as long
/// as that pays. Pins are left out.
pub fn wins_at_least(position: &Position, mv: Move, amount: i32) -> bool {
    let board = position.board();
    let mut spare = prize(position, mv) - amount;
    let Move::Normal { role, from, to, promotion } = mv else { return spare >= 0 };
    let mut at_stake = promotion.map_or(role, Promotion::role);
    let mut occupied = board.occupied() ^ from;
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
    // A lead fades as the fifty-move draw nears, which makes the leader push a pawn or trade in time.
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
