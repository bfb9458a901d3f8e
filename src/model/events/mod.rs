//! A tournament, and the pure transitions that run it.

mod absence;
mod arena;
mod crosstable;
mod entry;
mod fixture;
mod meeting;
mod owed;
mod pairing;
mod plan;
mod progress;
mod refusal;
mod report;
mod restore;
mod round;
mod series;
mod standings;
mod table;
mod teams;
#[cfg(test)]
pub(crate) mod tests;

use std::time::Duration;

pub use self::arena::{Arena, ArenaScore, Bout, Form};
pub use self::crosstable::{Cell, Crosstable, Points};
pub use self::entry::{Entrant, Presence};
pub use self::fixture::{Attendance, Fixture};
pub use self::meeting::{
    Allowance, Appointment, Attempt, Meeting, MeetingAct, MeetingRefusal, MeetingStep, ProposedTimes,
};
pub use self::owed::{Bulletin, TournamentOwed};
pub use self::pairing::knockout::Match;
pub use self::pairing::swiss::pair as pair_swiss;
pub use self::plan::{Conditions, Format, MOST_ROUNDS, Plan};
pub use self::refusal::TournamentRefusal;
pub use self::round::{Decision, Leg, Lineup, Pairing, Round, Thread};
pub use self::series::{Edition, EventRoles, Extras, MOST_EMPTY, REMINDED_AT_ONCE, Series, SeriesRow};
pub use self::standings::Placing;
pub use self::table::{Table, ThreadState};
pub use self::teams::{LONGEST_TEAM_NAME, Team};
use super::time::{Date, Moment, Now, TimeControl, When};
use super::{MessageId, Place, TournamentId, UserId};
use crate::rules::{Color, Variant};

/// A tournament with no start time waits this long for **Start**.
const UNSTARTED_LIFE: Duration = Duration::from_secs(30 * 24 * 60 * 60);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub id: TournamentId,
    /// The card is posted here, and the games' threads hang from this channel.
    pub place: Place,
    pub is_in_announcements: bool,
    pub server_locale: String,
    /// The organiser's Discord uses this language.
    pub locale: String,
    pub name: String,
    /// An organiser who is forgotten leaves the tournament to the moderators.
    pub organiser: Option<UserId>,
    pub format: Format,
    pub time: TimeControl,
    pub variant: Variant,
    pub is_rated: bool,
    pub conditions: Conditions,
    /// The number of rounds is always known once the tournament has started.
    pub length: Option<usize>,
    pub started: Option<Date>,
    pub stage: Stage,
    /// Once the tournament has started, an entrant's index is their number.
    pub entrants: Vec<Entrant>,
    /// The organiser keeps these people out.
    pub removed: Vec<UserId>,
    /// The entrants with these numbers have shown up to a game.
    pub shown_up: Vec<usize>,
    pub rounds: Vec<Round>,
    /// An arena has this in place of rounds.
    pub arena: Option<Arena>,
    pub card: Option<MessageId>,
    pub podium: Option<MessageId>,
    /// The revision goes up with every change that shows.
    pub revision: u32,
    /// The threads are next checked at this moment.
    pub look: Option<Moment>,
    /// The wait for threads counts from here: the last time that one was newly wanted, or was made.
    pub waits_since: Moment,
    /// A table that rests is free at this moment, for a game that waits.
    pub next_seating: Option<Moment>,
    /// The flag is set while the channel's tables are still to be archived at its end.
    pub has_open_tables: bool,
    /// Number one of a Swiss has drawn this colour for the first round.
    pub first_color: Color,
    pub extras: Extras,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Entry { made: Date, starts: Option<Date> },
    Play { next_round: Option<Moment> },
    Over { finish: Finish, ended: Date },
}

/// A finish says why a tournament is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Played,
    NoPairing,
    NoThreads,
    TooFew,
    NeverStarted,
    /// The bot was down at the start, and long after it.
    Missed,
    Cancelled,
}

impl Tournament {
    pub fn new(
        id: TournamentId,
        place: Place,
        organiser: Option<UserId>,
        plan: Plan,
        lot: Color,
        now: Now,
    ) -> Tournament {
        Tournament {
            id,
            place,
            is_in_announcements: false,
            server_locale: String::new(),
            locale: String::new(),
            name: plan.name,
            organiser,
            format: plan.format,
            time: plan.time,
            variant: plan.variant,
            is_rated: plan.rated == Some(true),
            conditions: plan.conditions,
            length: plan.rounds.filter(|_| plan.format == Format::Swiss).map(|rounds| rounds.clamp(1, MOST_ROUNDS)),
            started: None,
            stage: Stage::Entry { made: now.date, starts: plan.starts },
            entrants: Vec::new(),
            removed: Vec::new(),
            shown_up: Vec::new(),
            rounds: Vec::new(),
            arena: (plan.format == Format::Arena).then(|| Arena::new(plan.duration.unwrap_or_default())),
            card: None,
            podium: None,
            revision: 0,
            look: None,
            waits_since: now.moment,
            next_seating: None,
            has_open_tables: false,
            first_color: lot,
            extras: Extras::new(plan.roles, plan.starts, now.date),
        }
    }

    pub fn awaits_start(&self) -> bool {
        matches!(self.stage, Stage::Entry { .. })
    }

    pub fn is_running(&self) -> bool {
        matches!(self.stage, Stage::Play { .. })
    }

    pub fn finish(&self) -> Option<Finish> {
        if let Stage::Over { finish, .. } = self.stage { Some(finish) } else { None }
    }

    pub fn ended(&self) -> Option<Date> {
        if let Stage::Over { ended, .. } = self.stage { Some(ended) } else { None }
    }

    pub fn is_open(&self) -> bool {
        self.finish().is_none()
    }

    pub fn check_open(&self) -> Result<(), TournamentRefusal> {
        if self.is_open() { Ok(()) } else { Err(TournamentRefusal::Over(self.id)) }
    }

    pub fn cancel(&mut self, now: Now) -> Result<(), TournamentRefusal> {
        self.check_open().map(|()| self.end(Finish::Cancelled, now))
    }

    /// Ends the tournament. If that is for want of threads, the last rounds in which no game began are dropped.
    fn end(&mut self, finish: Finish, now: Now) {
        if finish == Finish::NoThreads {
            let is_kept = |round: &Round| round.is_over() || round.has_begun();
            self.rounds.truncate(self.rounds.iter().rposition(is_kept).map_or(0, |last| last + 1));
        }
        self.stage = Stage::Over { finish, ended: now.date };
    }

    pub fn crosstable(&self) -> Crosstable {
        Crosstable::of(self.entrants.len(), &self.rounds)
    }

    /// Returns a knockout's matches, round by round.
    pub fn bracket(&self) -> Vec<Vec<Match>> {
        pairing::knockout::bracket(self.entrants.len(), &self.rounds)
    }

    /// Returns when something next happens to the tournament with nobody asking.
    pub fn alarm(&self) -> Option<When> {
        match self.stage {
            Stage::Entry { made, starts } => {
                Some(When::Calendar(self.extras.reminder.or(starts).unwrap_or(made + UNSTARTED_LIFE)))
            }
            Stage::Play { next_round } => [next_round, self.look, self.next_seating, self.arena_alarm()]
                .into_iter()
                .flatten()
                .min()
                .map(When::Clock),
            Stage::Over { .. } => self.look.map(When::Clock),
        }
    }
}
