//! Challenges and games as values, with pure transitions: time and chance are passed in.
//!
//! These types are stored as they are, so the order of their fields and variants is the database's format.

mod challenge;
mod clock;
mod computer;
mod ids;
mod offer;
mod opening;
mod outcome;
mod play;
pub mod puzzle;
mod rating;
mod record;
mod refusal;
mod restore;
mod seat;
mod settings;
mod shards;
mod stored;
mod tally;
#[cfg(test)]
pub(crate) mod tests;
mod time;
mod time_control;

pub use challenge::{Challenge, Terms};
pub use clock::Alarm;
pub use ids::{ChallengeId, ChannelId, GameId, MessageId, Place, ServerId, UploadId, UserId};
pub use offer::{Answer, Offer, OfferKind};
pub use outcome::{Abort, Outcome};
pub use play::Game;
pub use rating::{RatingChange, Standing, Strength};
pub use refusal::Refusal;
pub use seat::{Player, Seat};
pub use settings::{Orientation, Preferences, ServerSettings};
pub use shards::Shards;
pub use tally::Tally;
pub use time::{Date, Moment, Now};
pub use time_control::{BadTime, TimeControl};
