//! What the club knows, as values with pure transitions: time and chance are passed in.

/// Implements `From` for each variant that holds a feature's own enum.
macro_rules! from_features {
    ($whole:ident: $($variant:ident($feature:ty)),* $(,)?) => {$(
        impl From<$feature> for $whole {
            fn from(inner: $feature) -> $whole {
                $whole::$variant(inner)
            }
        }
    )*};
}

mod ballot;
pub mod events;
mod ids;
mod owed;
pub mod people;
pub mod play;
pub mod puzzles;
mod refusal;
pub mod sites;
pub mod study;
#[cfg(test)]
pub(crate) mod tests;
pub mod time;
mod venue;

pub use ballot::{Ballot, Choice, Poll};
pub use ids::{
    ChallengeId, ChannelId, DailyId, GameId, MessageId, Place, QuestionId, RequestId, RoleId, ServerId, Source,
    TournamentId, UploadId, UserId,
};
pub use owed::{Cleanup, Counted, OutboxEntry, Owed};
pub use refusal::Refusal;
pub use venue::{Chat, NoThread, Permission, Reach, Venue};
