//! Diagrams that ask for a move, shared games, and the names of openings.

pub mod opening;
mod owed;
mod question;
mod refusal;

pub use owed::StudyOwed;
pub use question::{LONGEST_CAPTION, QUESTION_DAYS, Question, Sketch};
pub use refusal::StudyRefusal;
