//! What an organiser asks for, and the terms that it gives each game.

use super::{Allowance, EventRoles, Tournament, TournamentRefusal};
use crate::model::play::{Ground, Terms};
use crate::model::time::{ArenaTime, Date, Rhythm, TimeControl};
use crate::rules::{Position, Variant};

const MOST_ROUND_DAYS: u32 = 30;
pub const MOST_ROUNDS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Swiss,
    RoundRobin,
    Knockout,
    Arena,
    TeamMatch,
}

impl Format {
    /// Returns the most players that the format takes.
    pub fn size(self) -> usize {
        match self {
            Format::Swiss | Format::Arena => 256,
            Format::RoundRobin => 20,
            Format::Knockout | Format::TeamMatch => 128,
        }
    }
}

/// A plan is what an organiser asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub name: String,
    pub format: Format,
    pub time: TimeControl,
    /// This is the length of a Swiss, or how often each pair of a round robin or a team match meets.
    pub rounds: Option<usize>,
    pub starts: Option<Date>,
    pub variant: Variant,
    /// If the organiser does not say, the server's default applies.
    pub rated: Option<bool>,
    /// Only an arena has a duration.
    pub duration: Option<ArenaTime>,
    pub repeat: Option<Rhythm>,
    pub roles: EventRoles,
    pub conditions: Conditions,
}

/// The conditions say when the games are held, where, from which position and between which teams.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Conditions {
    /// In a season, each pair has this many days to find a time for its game.
    pub round_days: Option<u32>,
    /// Only a team match has the names of teams.
    pub teams: Option<(String, String)>,
    /// Without a position, games start from the variant's own.
    pub position: Option<Position>,
    pub ground: Ground,
    /// In a round robin or a team match, each pair meets once with each colour.
    pub is_double: bool,
}

impl Plan {
    /// Refuses options that do not go together, and draws the consequences of the rest.
    pub fn settled(mut self) -> Result<Plan, TournamentRefusal> {
        let conditions = &mut self.conditions;
        let is_team_match = self.format == Format::TeamMatch;
        conditions.round_days = conditions.round_days.map(|days| days.clamp(1, MOST_ROUND_DAYS));
        match (self.format, self.rounds) {
            (Format::Arena, rounds) if rounds.is_some() || conditions.round_days.is_some() => {
                return Err(TournamentRefusal::ArenaHasNoRounds);
            }
            (_, None) | (Format::Swiss, _) => {}
            (Format::RoundRobin | Format::TeamMatch, Some(count @ (1 | 2))) => conditions.is_double = count == 2,
            (Format::RoundRobin | Format::TeamMatch, _) => return Err(TournamentRefusal::OnceOrTwice),
            _ => return Err(TournamentRefusal::RoundsAreFixed),
        }
        if conditions.position.is_some_and(|position| position != position.rules().start()) {
            if self.rated == Some(true) {
                return Err(TournamentRefusal::RatedPosition);
            }
            self.rated = Some(false);
        }
        let is_arena = self.format == Format::Arena;
        match conditions {
            _ if is_arena && !self.time.is_live() => Err(TournamentRefusal::ArenaIsLive),
            _ if !is_arena && self.duration.is_some() => Err(TournamentRefusal::DurationIsForArenas),
            Conditions { teams: None, .. } if is_team_match => Err(TournamentRefusal::BadTeams),
            Conditions { teams: Some(_), .. } if !is_team_match => Err(TournamentRefusal::TeamsNeedMatch),
            Conditions { round_days: Some(_), .. } if !self.time.is_live() => Err(TournamentRefusal::RoundDaysNeedLive),
            _ => Ok(self),
        }
    }
}

impl Tournament {
    /// Returns the terms of a game. `drawn` is the variant's start, which a position or Lichess overrules.
    pub fn terms(&self, drawn: Position) -> Terms {
        let Conditions { position, ground, .. } = self.conditions;
        Terms {
            variant: self.variant,
            start: position.unwrap_or(if ground == Ground::Lichess { self.variant.start() } else { drawn }),
            time: Some(self.time),
            is_rated: self.is_rated,
            ground,
            ..Terms::default()
        }
    }

    pub fn allowance(&self) -> Option<Allowance> {
        self.conditions.round_days.map(|days| Allowance { days, needs_winner: self.format == Format::Knockout })
    }

    /// Returns how often each pair of a round robin or a team match meets.
    pub fn cycles(&self) -> usize {
        1 + usize::from(self.conditions.is_double)
    }
}
