//! Gives a puzzle its themes and its rating, which depend on nothing but its position and moves.

use crate::puzzle::{Puzzle, Row};
use crate::rating::Weights;
use crate::stockfish::Stockfish;
use crate::{Result, features, themes};

/// The estimate cannot tell puzzles apart beyond these.
const LOWEST: u32 = 500;
const HIGHEST: u32 = 2400;

pub struct Labeller {
    pub stockfish: Stockfish,
    pub weights: Weights,
}

impl Labeller {
    pub fn label(&mut self, id: &str, puzzle: Puzzle) -> Result<Row> {
        let rating = self.weights.estimate(&features::of(&puzzle, &mut self.stockfish)?).round() as u32;
        Ok(Row { id: id.to_owned(), themes: themes::of(&puzzle), puzzle, rating: rating.clamp(LOWEST, HIGHEST) })
    }
}
