//! The commands of puzzles, and which handler each button goes to.

pub mod daily;
pub mod puzzles;

use super::buttons::PuzzleButton;
use crate::bot::failure::Handled;
use crate::bot::request::Request;
use crate::club::DailyOrder;
use crate::model::DailyId;
use crate::model::puzzles::{Origin, Solver, Wish};

pub async fn press(request: &Request, button: PuzzleButton) -> Handled {
    match button {
        PuzzleButton::Puzzle { revision } => puzzles::next(request, revision).await,
        PuzzleButton::NewPuzzle {} => puzzles::give(request, Origin::Any, Wish::default()).await,
        PuzzleButton::PuzzleHint { revision } => puzzles::press(request, revision, Solver::hint).await,
        PuzzleButton::PuzzleSolution { revision } => puzzles::press(request, revision, Solver::reveal).await,
        PuzzleButton::SolveDaily { daily, number } => daily::solve(request, daily, number).await,
        PuzzleButton::PostDaily { daily } => daily::press(request, daily, DailyOrder::PostNow).await,
        PuzzleButton::StopPinging { daily } => daily::press(request, daily, DailyOrder::StopPinging).await,
        PuzzleButton::StopDaily { daily } => daily::press(request, daily, DailyOrder::Stop).await,
        PuzzleButton::SolveServersDaily { number } => daily::solve(request, DailyId::OF_SERVER, number).await,
        PuzzleButton::PostServersDaily {} => daily::press(request, DailyId::OF_SERVER, DailyOrder::PostNow).await,
        PuzzleButton::StopServersDaily {} => daily::press(request, DailyId::OF_SERVER, DailyOrder::Stop).await,
    }
}
