//! A tournament's messages.

mod answers;
pub mod arena;
pub mod attendance;
mod card;
mod conditions;
mod controls;
pub mod meeting;
mod news;
mod picture;
mod players;
mod podium;
pub mod refusal;
mod round;
pub mod series;
mod teams;
#[cfg(test)]
mod tests;

pub use answers::{checking_prize, done, export, leave_question, own_games, posted_in};
pub use card::{standings, table};
#[cfg(test)]
pub use news::bulletin;
pub use news::outgoing;
pub use round::{boards, describe, score};
