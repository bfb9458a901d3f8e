//! The buttons of puzzles.

use crate::bot::buttons::buttons;
use crate::model::DailyId;

buttons! {
    pub enum PuzzleButton;

    /// Shows the puzzle again or, once it is done, the next one.
    "puzzle" => Puzzle { revision: u32 },
    /// Gives whoever presses a puzzle, as `/puzzle` does.
    "puzzle-new" => NewPuzzle {},
    "puzzle-hint" => PuzzleHint { revision: u32 },
    "solution" => PuzzleSolution { revision: u32 },
    "daily-in" => SolveDaily { daily: DailyId, number: u32 },
    "daily-now-in" => PostDaily { daily: DailyId },
    "daily-quiet-in" => StopPinging { daily: DailyId },
    "daily-stop-in" => StopDaily { daily: DailyId },
    /// Only old messages have the last three, from when a server had one daily puzzle.
    "daily" => SolveServersDaily { number: u32 },
    "daily-now" => PostServersDaily {},
    "daily-stop" => StopServersDaily {},
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::buttons::assert_released;

    #[test]
    fn released_ids_keep_their_meaning() {
        assert_released([
            ("puzzle-new", PuzzleButton::NewPuzzle {}),
            ("puzzle:12", PuzzleButton::Puzzle { revision: 12 }),
            ("puzzle-hint:12", PuzzleButton::PuzzleHint { revision: 12 }),
            ("solution:12", PuzzleButton::PuzzleSolution { revision: 12 }),
            ("daily:3", PuzzleButton::SolveServersDaily { number: 3 }),
            ("daily-now", PuzzleButton::PostServersDaily {}),
            ("daily-stop", PuzzleButton::StopServersDaily {}),
            ("daily-in:20:3", PuzzleButton::SolveDaily { daily: DailyId(20), number: 3 }),
            ("daily-now-in:20", PuzzleButton::PostDaily { daily: DailyId(20) }),
            ("daily-quiet-in:20", PuzzleButton::StopPinging { daily: DailyId(20) }),
            ("daily-stop-in:20", PuzzleButton::StopDaily { daily: DailyId(20) }),
        ]);
    }
}
