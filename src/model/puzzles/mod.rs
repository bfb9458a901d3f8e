//! Puzzles, and a person's way through them.

mod daily;
mod drills;
#[cfg(test)]
mod level_tests;
mod owed;
mod refusal;
mod shipped;
mod solver;
#[cfg(test)]
mod tests;
mod theme;
mod wanted;
mod week;

pub use daily::{Daily, DailyLevel, DailyPlan, FirstSolver, Past, Post};
pub use drills::{Drill, Drills};
pub use owed::PuzzleOwed;
pub use refusal::PuzzleRefusal;
pub use shipped::SHIPPED;
#[cfg(test)]
pub use shipped::nearest_shipped;
pub use solver::{Effort, FIRST_RATED, Hint, Origin, Progress, Solver};
pub use theme::{Theme, Themes};
pub use wanted::{Wanted, Wish};
pub use week::{Week, WeekScore};

use crate::notation::fen::{self, FenError};
use crate::notation::uci;
use crate::rules::{CastlingStyle, Color, History, Move};

const LONGEST_ID: usize = 32;
const MOST_PLIES: usize = 60;
pub const HIGHEST_RATING: u16 = 4000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub id: String,
    pub rating: u16,
    /// The line is the opponent's move that sets the puzzle, then the solution, which ends with a move of the solver's.
    pub line: History,
    pub themes: Themes,
}

/// The error says why a row is no puzzle, in words for the host.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPuzzle {
    #[error("PuzzleId must be 1 to {LONGEST_ID} ASCII characters with no space")]
    Id,
    #[error("Rating must be a whole number up to {HIGHEST_RATING}")]
    Rating,
    #[error("FEN is not a position: {0}")]
    Fen(#[from] FenError),
    #[error("Moves must be an even number of moves, from 2 to {MOST_PLIES}, the opponent's first")]
    Length,
    #[error("move {0} of Moves is not a legal move written like e2e4")]
    Move(usize),
}

impl Puzzle {
    /// Reads a puzzle from the first four columns of Lichess's format.
    pub fn read([id, position, moves, rating]: [&str; 4]) -> Result<Puzzle, BadPuzzle> {
        let mut line = History::new(fen::read(position, CastlingStyle::Standard)?);
        let plies = moves.split_whitespace().count();
        if !(2..=MOST_PLIES).contains(&plies) || !plies.is_multiple_of(2) {
            return Err(BadPuzzle::Length);
        }
        for text in moves.split_whitespace() {
            if !uci::read(text, line.current()).is_some_and(|mv| line.push(mv)) {
                return Err(BadPuzzle::Move(line.ply_count() + 1));
            }
        }
        if !(1..=LONGEST_ID).contains(&id.len()) || !id.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err(BadPuzzle::Id);
        }
        let rating = read_rating(rating).ok_or(BadPuzzle::Rating)?;
        Ok(Puzzle::new(id.to_owned(), rating, line))
    }

    /// Makes a puzzle with the one theme that its line shows, if it ends in mate.
    pub fn new(id: String, rating: u16, line: History) -> Puzzle {
        let themes = line.current().is_checkmate().then_some(Theme::Mate).into_iter().collect();
        Puzzle { id, rating, line, themes }
    }

    pub fn with_themes(self, more: Themes) -> Puzzle {
        Puzzle { themes: self.themes.and(more), ..self }
    }

    /// Makes an unrated puzzle whose task is to find `best` after so many plies of a game.
    pub fn from_game(id: String, history: &History, plies: usize, best: Move) -> Option<Puzzle> {
        let before = history.plies().nth(plies.checked_sub(1)?)?;
        let mut line = History::new(*before.before);
        (line.push(before.mv) && line.push(best)).then(|| Puzzle::new(id, 0, line))
    }

    /// Returns the solver's side.
    pub fn side(&self) -> Color {
        !self.line.start().turn()
    }

    /// Returns how many moves the solver has left after so many plies, if the puzzle ends in mate.
    pub fn mate_in(&self, played: usize) -> Option<usize> {
        self.line.current().is_checkmate().then(|| self.line.ply_count().saturating_sub(played).div_ceil(2))
    }
}

/// Reads a rating, also as spreadsheets write it: `1800.0`, or with any mark after the thousands.
fn read_rating(text: &str) -> Option<u16> {
    let plain = match text.split_once([',', '.', ' ', '\u{a0}', '\u{202f}']) {
        Some((whole, "0" | "00")) => whole.to_owned(),
        Some((thousands, rest)) if thousands.len() == 1 && rest.len() == 3 => [thousands, rest].concat(),
        _ => text.to_owned(),
    };
    plain.parse().ok().filter(|&rating| rating <= HIGHEST_RATING)
}
