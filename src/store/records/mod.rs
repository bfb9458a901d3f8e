//! What a [`Reader`](super::Reader) and a [`Writer`](super::Writer) can do, in a file for each kind of record.

mod deadlines;
mod events;
mod hosting;
mod outbox;
mod people;
mod play;
mod puzzles;
mod reaches;
mod study;
#[cfg(test)]
mod tests;

pub use deadlines::{Deadline, Due};
pub use events::bouts::bout_key;
pub use events::tables::table_key;
pub use outbox::outbox_key;
pub use people::accounts::{code_key, link_key};
pub use people::players::standing_key;
pub use people::tallies::{opponent_in_key, tally_key};
pub use play::votes::{vote_key, voter_in_key, voter_key};
pub use puzzles::dailies::daily_key;
pub use puzzles::solvers::solver_key;
pub use puzzles::weeks::week_key;
pub use reaches::reach_key;
pub use study::reviews::review_key;
pub use study::uploads::upload_key;
