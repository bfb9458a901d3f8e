//! How good a position looks in each variant, in hundredths of a pawn.
//!
//! Where chess sense still holds, a variant only adds to the judge's word.

mod antichess;
mod atomic;
mod crazyhouse;
mod horde;
mod king_of_the_hill;
mod racing_kings;
mod three_check;

use super::maxims::{Maxims, widened};
use super::search::Judge;
use crate::rules::{Bitboard, Board, Color, Position, Role, Rules, attacks};

/// The side to move can win on the spot, which a search that ends here would not see.
const AT_HAND: i32 = 3_000;

/// Returns the lead of the side to move.
#[inline]
pub fn lead(position: &Position, judge: &mut impl Judge) -> i32 {
    let us = position.turn();
    let gap = |side: fn(&Position, Color) -> i32| side(position, us) - side(position, !us);
    match position.rules() {
        Rules::Chess => judge.lead(position),
        Rules::KingOfTheHill => judge.lead(position) + gap(king_of_the_hill::side),
        Rules::ThreeCheck => judge.lead(position) + gap(three_check::side),
        Rules::RacingKings => gap(racing_kings::side),
        Rules::Horde => gap(horde::side),
        Rules::Antichess => gap(antichess::side),
        // The network counts on pieces defending each other.
        Rules::Atomic => atomic::temper(position, Maxims.lead(position) + gap(atomic::side)),
        Rules::Crazyhouse => judge.lead(position) + gap(crazyhouse::side),
    }
}

/// Holds the squares that a side attacks.
struct Reach {
    by_role: [Bitboard; 6],
    /// A king guards nothing in Atomic, and little against drops.
    without_king: Bitboard,
    all: Bitboard,
    /// Counts the squares that its pieces could go to, pawns aside.
    freedom: i32,
}

impl Reach {
    fn of(board: &Board, color: Color) -> Reach {
        let pawns = attacks::pawns(color, board.by_piece(Role::Pawn.of(color)));
        let mut reach = Reach { by_role: [Bitboard::EMPTY; 6], without_king: pawns, all: pawns, freedom: 0 };
        reach.by_role[Role::Pawn as usize] = pawns;
        for role in Role::ALL.into_iter().skip(1) {
            for from in board.by_piece(role.of(color)) {
                let attacked = attacks::of(role.of(color), from, board.occupied());
                reach.by_role[role as usize] |= attacked;
                reach.all |= attacked;
                if role != Role::King {
                    reach.without_king |= attacked;
                }
                reach.freedom += count(attacked & !board.by_color(color));
            }
        }
        reach
    }
}

/// Returns the squares from which a role of `color` would check the other king.
fn checking(position: &Position, role: Role, color: Color) -> Bitboard {
    let king = position.king(!color).filter(|_| role != Role::King);
    king.map_or(Bitboard::EMPTY, |king| attacks::of(role.of(!color), king, position.board().occupied()))
}

/// Returns the squares with all their neighbours.
fn around(squares: Bitboard) -> Bitboard {
    let row = widened(squares);
    row | row.forward(Color::White) | row.forward(Color::Black)
}

fn count(squares: Bitboard) -> i32 {
    squares.len() as i32
}
