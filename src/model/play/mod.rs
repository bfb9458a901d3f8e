//! Challenges, games, offers, premoves and votes.

mod challenge;
mod game;
mod new_game;
mod offer;
mod outcome;
mod owed;
mod premove;
mod refusal;
mod seat;
mod subscriber;
mod terms;

pub use challenge::{Challenge, Range};
pub use game::{
    Alarm, Arrangement, Clock, Declined, Game, GameParts, Homecoming, MOST_SILENCES, Nudge, Nudges, OnLichess, Play,
    Premoves, Presentation, Scoring, State, Stop, Turn, VoteOutcome, Voting,
};
pub use new_game::NewGame;
pub use offer::{Answer, Offer, OfferKind};
pub use outcome::{Abort, Outcome};
pub use owed::{Closing, GameOwed, StartOwed};
pub use premove::{BadPremove, MAX_PREMOVE_LINES, MAX_PREMOVE_PLIES, Plan, Premove};
pub use refusal::{GameRefusal, StartRefusal};
pub use seat::{Player, Seat};
pub use subscriber::{MOST_PINGS_A_DAY, Subscriber};
pub use terms::{Ground, Terms};
