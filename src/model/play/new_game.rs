//! A game that is about to start.

use super::{Challenge, Seat, Terms};
use crate::model::events::{Fixture, Meeting};
use crate::model::{GameId, RequestId};
use crate::rules::ByColor;

/// A new game is agreed on, and has no channel yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewGame {
    /// A game that needs a thread gets its number early, for the thread's name.
    pub id: Option<GameId>,
    pub seats: ByColor<Seat>,
    pub terms: Terms,
    pub server_locale: String,
    /// The accepted challenge is kept. A game against the computer or in a tournament has none.
    pub challenge: Option<Challenge>,
    pub rematch_of: Option<GameId>,
    pub request: Option<RequestId>,
    pub fixture: Option<Box<Fixture>>,
    /// A season's game may take over the meeting of one that was called off.
    pub meeting: Option<Box<Meeting>>,
}

impl NewGame {
    pub fn new(seats: ByColor<Seat>, terms: Terms, server_locale: String) -> NewGame {
        NewGame {
            id: None,
            seats,
            terms,
            server_locale,
            challenge: None,
            rematch_of: None,
            request: None,
            fixture: None,
            meeting: None,
        }
    }
}
