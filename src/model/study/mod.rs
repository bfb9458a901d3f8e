//! Diagrams that ask for a move, and the names of openings.

pub mod opening;
mod question;

pub use question::{LONGEST_CAPTION, QUESTION_DAYS, Question, Sketch};
