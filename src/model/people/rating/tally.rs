//! Wins, draws and losses.

use crate::notation::pgn::Score;
use crate::rules::Color;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    /// Returns the tally with `change` more games that ended in `score`, played as `color`.
    pub fn with(mut self, change: i32, score: Score, color: Color) -> Tally {
        let count = match score {
            Score::Win(winner) if winner == color => &mut self.wins,
            Score::Win(_) => &mut self.losses,
            Score::Draw => &mut self.draws,
            Score::Unfinished => return self,
        };
        *count = count.saturating_add_signed(change);
        self
    }
}
