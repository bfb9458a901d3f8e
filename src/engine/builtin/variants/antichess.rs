//! Antichess: fewer pieces are nearer the goal, and more moves to choose from make it easier to force the other's.

use super::{Reach, count};
use crate::rules::{Color, Position};

pub fn side(position: &Position, color: Color) -> i32 {
    let board = position.board();
    2 * Reach::of(board, color).freedom - 100 * count(board.by_color(color))
}
