//! The squares that each piece attacks.
//!
//! Sliders use subtraction along a masked line ("hyperbola quintessence"), so the tables are a few kilobytes, are
//! built at compile time and stay in the first-level cache.

use crate::rules::{Bitboard, Color, Piece, Role, Square};

/// Builds a table with one entry per square. It is a macro because a `const fn` cannot take a closure.
macro_rules! per_square {
    (|$square:ident| $entry:expr) => {{
        let mut table = [0; 64];
        let mut index = 0;
        while index < 64 {
            let $square = Square::from_index(index);
            table[$square.index()] = $entry;
            index += 1;
        }
        table
    }};
}

/// Walks from `start` in each direction and its opposite, up to and including the first of `blockers`.
const fn walk(start: Square, directions: &[(i8, i8)], blockers: u64) -> u64 {
    let mut reached = 0;
    let mut index = 0;
    while index < directions.len() * 2 {
        let (files, ranks) = directions[index / 2];
        let sign = if index % 2 == 0 { 1 } else { -1 };
        let mut at = start;
        while let Some(next) = at.offset(files * sign, ranks * sign) {
            reached |= 1 << next.index();
            if Bitboard(blockers).contains(next) {
                break;
            }
            at = next;
        }
        index += 1;
    }
    reached
}

static KNIGHT: [u64; 64] = per_square!(|square| walk(square, &[(1, 2), (2, 1), (2, -1), (1, -2)], !0));
static KING: [u64; 64] = per_square!(|square| walk(square, &[(0, 1), (1, 1), (1, 0), (1, -1)], !0));
static FILE: [u64; 64] = per_square!(|square| walk(square, &[(0, 1)], 0));
static RANK: [u64; 64] = per_square!(|square| walk(square, &[(1, 0)], 0));
static RISING: [u64; 64] = per_square!(|square| walk(square, &[(1, 1)], 0));
static FALLING: [u64; 64] = per_square!(|square| walk(square, &[(1, -1)], 0));

/// Holds the attacks along the first rank, by file and by the occupancy of the six inner squares.
static ALONG_RANK: [[u8; 64]; 8] = {
    let mut table = [[0; 64]; 8];
    let mut file = 0;
    while file < 8 {
        let start = Square::from_index(file as u32);
        table[file] = per_square!(|inner| walk(start, &[(1, 0)], (inner.index() as u64) << 1) as u8);
        file += 1;
    }
    table
};

/// Returns the attacks along a line that has at most one square on each rank.
#[inline]
fn along(line: u64, from: Square, occupied: Bitboard) -> u64 {
    let slider = 1u64 << from.index();
    let blockers = occupied.0 & line;
    let up = blockers.wrapping_sub(slider);
    let down = blockers.swap_bytes().wrapping_sub(slider.swap_bytes()).swap_bytes();
    (up ^ down) & line
}

#[inline]
pub fn pawns(color: Color, pawns: Bitboard) -> Bitboard {
    (pawns.left() | pawns.right()).forward(color)
}

#[inline]
pub fn knight(from: Square) -> Bitboard {
    Bitboard(KNIGHT[from.index()])
}

#[inline]
pub fn king(from: Square) -> Bitboard {
    Bitboard(KING[from.index()])
}

#[inline]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    Bitboard(along(RISING[from.index()], from, occupied) | along(FALLING[from.index()], from, occupied))
}

#[inline]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    let shift = from.index() & 56;
    let sideways = ALONG_RANK[from.index() & 7][(occupied.0 >> (shift + 1)) as usize & 63];
    Bitboard(along(FILE[from.index()], from, occupied) | u64::from(sideways) << shift)
}

/// Returns a bishop's attacks on an empty board.
#[inline]
pub fn diagonals(from: Square) -> Bitboard {
    Bitboard(RISING[from.index()] | FALLING[from.index()])
}

/// Returns a rook's attacks on an empty board.
#[inline]
pub fn straights(from: Square) -> Bitboard {
    Bitboard(FILE[from.index()] | RANK[from.index()])
}

#[inline]
pub fn of(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => pawns(piece.color, from.into()),
        Role::Knight => knight(from),
        Role::Bishop => bishop(from, occupied),
        Role::Rook => rook(from, occupied),
        Role::Queen => bishop(from, occupied) | rook(from, occupied),
        Role::King => king(from),
    }
}

/// Returns the whole file, rank or diagonal through both squares, less `a`. It is empty if they share none.
#[inline]
pub fn line(a: Square, b: Square) -> Bitboard {
    let lines = [&FILE, &RANK, &RISING, &FALLING].map(|table| Bitboard(table[a.index()]));
    lines.into_iter().find(|line| line.contains(b)).unwrap_or_default()
}

/// Returns the squares strictly between two squares of one line.
#[inline]
pub fn between(a: Square, b: Square) -> Bitboard {
    line(a, b) & Bitboard((!0 << a.index()) ^ (!0 << b.index())) & !Bitboard::from(b)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sliders_agree_with_walking_square_by_square() {
        let mut rng = fastrand::Rng::with_seed(1);
        for square in Square::all() {
            for _ in 0..200 {
                let occupied = rng.u64(..) & rng.u64(..);
                assert_eq!(rook(square, Bitboard(occupied)).0, walk(square, &[(0, 1), (1, 0)], occupied));
                assert_eq!(bishop(square, Bitboard(occupied)).0, walk(square, &[(1, 1), (1, -1)], occupied));
            }
        }
    }

    #[test]
    fn between_leaves_out_both_ends() {
        let between = |a, b| format!("{:?}", between(Square::from_name(a).unwrap(), Square::from_name(b).unwrap()));
        assert_eq!(between("a1", "d4"), "{b2, c3}");
        assert_eq!(between("h1", "e1"), "{f1, g1}");
        assert_eq!(between("a1", "b3"), "{}");
        assert_eq!(between("a1", "a1"), "{}");
    }
}
