//! How good a position looks to a small neural network, which `examples/network` fits.
//!
//! Each side sees the board from its own end, mirrored so that its king is on the left. The pieces that it sees add up
//! to one layer of sums, and the two layers give the lead. From one position to the next, only the pieces that differ
//! are added and taken away. All of it is in whole numbers, so every machine gets the same.

use std::sync::LazyLock;

use multiversion::multiversion;

use super::search::Judge;
use crate::rules::{Bitboard, Board, Color, File, Piece, Position, Role, Square};

/// There is an input for each piece on each square.
pub const INPUTS: usize = 2 * 6 * 64;
pub const WIDTH: usize = 256;
/// The last layer has other weights for each stage of the game.
pub const STAGES: usize = 8;
/// These whole numbers stand for 1 in the first layer and in the last.
pub const FIRST_UNIT: i16 = 255;
pub const LAST_UNIT: i16 = 128;
/// An output of 1 is a lead of so many hundredths of a pawn.
pub const SCALE: i32 = 400;

/// Holds little-endian numbers: a row for each input, the row that the sums start from, two rows for each stage, and a
/// last row that begins with each stage's bias in hundredths of a pawn.
const FILE: &[u8; 2 * WIDTH * ROWS] = include_bytes!("../../../assets/network.bin");
pub const ROWS: usize = INPUTS + 1 + 2 * STAGES + 1;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

static WEIGHTS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let numbers = FILE.as_chunks().0.as_chunks::<WIDTH>().0;
    numbers.iter().map(|row| Row(row.map(i16::from_le_bytes))).collect()
});

/// Says how one side sees the board.
#[derive(Clone, Copy)]
pub struct View {
    side: Color,
    is_mirrored: bool,
}

impl View {
    pub fn of(board: &Board, side: Color) -> View {
        let king = board.by_piece(Role::King.of(side)).first();
        View { side, is_mirrored: king.is_some_and(|king| king.file() >= File::E) }
    }

    pub fn input(self, piece: Piece, square: Square) -> usize {
        let turned = self.side as usize * 56 + self.is_mirrored as usize * 7;
        ((piece.color as usize ^ self.side as usize) * 6 + piece.role as usize) * 64 + (square.index() ^ turned)
    }
}

pub fn stage(board: &Board) -> usize {
    (board.occupied().len() as usize - 1).min(31) * STAGES / 32
}

/// Holds the sums of one view, and the board that they were last made for.
#[derive(Clone, Copy)]
struct Layer {
    sums: Row,
    board: Board,
}

pub struct Network {
    weights: &'static [Row],
    /// There is one for each side, plain and mirrored.
    layers: Box<[[Layer; 2]; 2]>,
}

impl Default for Network {
    fn default() -> Network {
        let empty = Layer { sums: WEIGHTS[INPUTS], board: Board::EMPTY };
        Network { weights: &WEIGHTS, layers: Box::new([[empty; 2]; 2]) }
    }
}

impl Judge for Network {
    fn lead(&mut self, position: &Position) -> i32 {
        lead(self, position.board(), position.turn())
    }
}

#[multiversion(targets("x86_64+avx512bw+avx512vl+bmi1+popcnt", "x86_64+avx2+bmi1+popcnt"))]
fn lead(network: &mut Network, board: &Board, turn: Color) -> i32 {
    let stage = stage(board);
    let mut total = 0;
    for (side, row) in [(turn, INPUTS + 1 + 2 * stage), (!turn, INPUTS + 2 + 2 * stage)] {
        let view = View::of(board, side);
        let layer = &mut network.layers[side as usize][view.is_mirrored as usize];
        layer.follow(board, view, network.weights);
        total += i64::from(output(&layer.sums, &network.weights[row]));
    }
    let unit = i64::from(FIRST_UNIT).pow(2) * i64::from(LAST_UNIT);
    (total * i64::from(SCALE) / unit) as i32 + i32::from(network.weights[ROWS - 1].0[stage])
}

// These are inlined so that each copy of `lead` has them in its own vector instructions. Their loops count by hand,
// since an iterator makes them several times slower in a build that is not optimised.
impl Layer {
    #[inline(always)]
    fn follow(&mut self, board: &Board, view: View, weights: &[Row]) {
        for role in Role::ALL {
            for color in Color::ALL {
                let piece = role.of(color);
                let (Bitboard(old), Bitboard(new)) = (self.board.by_piece(piece), board.by_piece(piece));
                if old == new {
                    continue;
                }
                for square in Bitboard(old & !new) {
                    add::<-1>(&mut self.sums, &weights[view.input(piece, square)]);
                }
                for square in Bitboard(new & !old) {
                    add::<1>(&mut self.sums, &weights[view.input(piece, square)]);
                }
            }
        }
        self.board = *board;
    }
}

#[inline(always)]
fn add<const TIMES: i16>(Row(sums): &mut Row, Row(row): &Row) {
    let mut index = 0;
    while index < WIDTH {
        sums[index] = sums[index].wrapping_add(TIMES * row[index]);
        index += 1;
    }
}

/// Returns the sums, each cut to lie between 0 and 1 and squared, times their weights.
#[inline(always)]
fn output(Row(sums): &Row, Row(weights): &Row) -> i32 {
    let mut total = 0i32;
    let mut index = 0;
    while index < WIDTH {
        let sum = match sums[index] {
            ..0 => 0,
            sum @ 0..FIRST_UNIT => sum,
            _ => FIRST_UNIT,
        };
        // The weights are below 1, so the first product fits 16 bits and one instruction does the rest.
        total = total.wrapping_add(sum.wrapping_mul(weights[index]) as i32 * sum as i32);
        index += 1;
    }
    total
}
