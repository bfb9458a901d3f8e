//! A tournament's messages.

mod answers;
mod card;
mod news;
mod picture;
pub mod refusal;
mod round;
#[cfg(test)]
mod tests;

pub use answers::{done, export, posted_in};
pub use card::standings;
#[cfg(test)]
pub use news::bulletin;
pub use news::outgoing;
pub use round::{boards, describe, score};
