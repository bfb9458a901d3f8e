//! What a game knows of its tournament.

use super::{Allowance, Leg};
use crate::model::TournamentId;
use crate::rules::ByColor;

/// A fixture is a game's place in a tournament.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub tournament: TournamentId,
    pub name: String,
    /// Rounds are counted from 1 here. An arena has none.
    pub round: Option<usize>,
    pub leg: Leg,
    pub attendance: ByColor<Attendance>,
    /// A game from before there were tables has a thread of its own.
    pub table: Option<u32>,
    /// In a season, the players find their own time for the game.
    pub allowance: Option<Allowance>,
}

impl Fixture {
    pub fn is_in_arena(&self) -> bool {
        self.round.is_none()
    }
}

/// A forfeit point goes only to a player who is present.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    Awaited,
    Present,
    /// The player has given the game up, and their opponent has yet to come for the point.
    Gone,
}
