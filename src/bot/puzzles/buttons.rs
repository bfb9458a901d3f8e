//! The buttons of puzzles.

use crate::bot::buttons::buttons;

buttons! {
    pub enum PuzzleButton;

    /// Shows the puzzle again or, once it is done, the next one.
    "puzzle" => Puzzle { revision: u32 },
    "puzzle-hint" => PuzzleHint { revision: u32 },
    "solution" => PuzzleSolution { revision: u32 },
    "daily" => SolveDaily { number: u32 },
    "daily-now" => PostDaily {},
    "daily-stop" => StopDaily {},
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::buttons::assert_released;

    #[test]
    fn released_ids_keep_their_meaning() {
        assert_released([
            ("puzzle:12", PuzzleButton::Puzzle { revision: 12 }),
            ("puzzle-hint:12", PuzzleButton::PuzzleHint { revision: 12 }),
            ("solution:12", PuzzleButton::PuzzleSolution { revision: 12 }),
            ("daily:3", PuzzleButton::SolveDaily { number: 3 }),
            ("daily-now", PuzzleButton::PostDaily {}),
            ("daily-stop", PuzzleButton::StopDaily {}),
        ]);
    }
}
