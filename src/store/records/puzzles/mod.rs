//! The records of puzzles.

pub mod dailies;
pub mod solvers;
pub mod weeks;
