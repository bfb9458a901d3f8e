//! The commands of puzzles, and which handler each button goes to.

pub mod daily;
pub mod puzzles;

use super::buttons::PuzzleButton;
use crate::bot::failure::Handled;
use crate::bot::request::Request;
use crate::club::DailyOrder;
use crate::model::puzzles::Solver;

pub async fn press(request: &Request, button: PuzzleButton) -> Handled {
    match button {
        PuzzleButton::Puzzle { revision } => puzzles::next(request, revision).await,
        PuzzleButton::PuzzleHint { revision } => puzzles::press(request, revision, Solver::hint).await,
        PuzzleButton::PuzzleSolution { revision } => puzzles::press(request, revision, Solver::reveal).await,
        PuzzleButton::SolveDaily { number } => daily::solve(request, number).await,
        PuzzleButton::PostDaily {} => daily::press(request, DailyOrder::PostNow).await,
        PuzzleButton::StopDaily {} => daily::press(request, DailyOrder::Stop).await,
    }
}
