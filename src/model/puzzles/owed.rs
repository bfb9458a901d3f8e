//! What puzzles owe a channel.

/// An entry names nobody, so it can stay owed when a person is forgotten.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleOwed {
    DailyPuzzle,
}
