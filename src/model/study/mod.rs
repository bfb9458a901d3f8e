//! Diagrams that ask for a move, and the names of openings.

pub mod opening;
mod question;
mod refusal;

pub use question::{LONGEST_CAPTION, QUESTION_DAYS, Question, Sketch};
pub use refusal::StudyRefusal;
