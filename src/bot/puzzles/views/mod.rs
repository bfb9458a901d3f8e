//! The messages of puzzles.

pub mod daily;
pub mod puzzle;
pub mod refusal;
#[cfg(test)]
mod tests;
