//! A tournament, and the pure transitions that run it.

mod absence;
mod arena;
mod conditions;
mod crosstable;
mod entry;
mod meeting;
mod owed;
mod pairing;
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
pub use self::conditions::Conditions;
pub use self::crosstable::{Cell, Crosstable, Points};
pub use self::entry::{Entrant, Presence};
pub use self::meeting::{
    Allowance, Appointment, Attempt, Meeting, MeetingAct, MeetingRefusal, MeetingStep, ProposedTimes,
};
pub use self::owed::TournamentOwed;
pub use self::pairing::knockout::Match;
pub use self::pairing::swiss::pair as pair_swiss;
pub use self::refusal::TournamentRefusal;
pub use self::round::{Decision, Leg, Lineup, Pairing, Round, Thread};
pub use self::series::{Edition, EventRoles, Extras, MOST_EMPTY, REMINDED_AT_ONCE, Series, SeriesRow};
pub use self::standings::Placing;
pub use self::table::{Table, ThreadState};
pub use self::teams::{LONGEST_TEAM_NAME, Team};
use super::time::{ArenaTime, Date, Moment, Now, Rhythm, TimeControl, When};
use super::{MessageId, Place, TournamentId, UserId};
use crate::rules::{ByColor, Color, Variant};

pub const MOST_ROUNDS: usize = 20;
/// A tournament with no start time waits this long for **Start**.
const UNSTARTED_LIFE: Duration = Duration::from_secs(30 * 24 * 60 * 60);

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
    /// The lot for number one in a Swiss.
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

/// A forfeit point goes only to a player who is present.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    Awaited,
    Present,
    /// The player has given the game up, and their opponent has yet to come for the point.
    Gone,
}

/// A bulletin is one of a tournament's public messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bulletin {
    Card,
    /// Rounds are counted from 0 here.
    Round(usize),
    Podium,
    /// This message tells the player that their forfeits have withdrawn or paused them. It is never edited.
    Withdrawal(usize),
    /// This is one page of the pings before the start.
    Reminder(usize),
    SeriesEnd,
}

impl Fixture {
    pub fn is_in_arena(&self) -> bool {
        self.round.is_none()
    }
}

impl Tournament {
    pub fn new(id: TournamentId, place: Place, organiser: UserId, plan: Plan, lot: Color, now: Now) -> Tournament {
        Tournament {
            id,
            place,
            is_in_announcements: false,
            server_locale: String::new(),
            locale: String::new(),
            name: plan.name,
            organiser: Some(organiser),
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

    pub fn finish(&self) -> Option<Finish> {
        if let Stage::Over { finish, .. } = self.stage { Some(finish) } else { None }
    }

    pub fn ended(&self) -> Option<Date> {
        if let Stage::Over { ended, .. } = self.stage { Some(ended) } else { None }
    }

    pub fn is_open(&self) -> bool {
        self.finish().is_none()
    }

    /// Returns whether the tournament is over, with places that count.
    pub fn has_placings(&self) -> bool {
        match self.finish() {
            _ if !self.has_score() => false,
            Some(Finish::Played) => true,
            Some(Finish::NoThreads) if self.format == Format::Arena => true,
            Some(Finish::NoPairing | Finish::NoThreads) => {
                self.format != Format::Knockout && self.rounds.first().is_some_and(Round::is_over)
            }
            Some(Finish::TooFew | Finish::NeverStarted | Finish::Missed | Finish::Cancelled) | None => false,
        }
    }

    /// Returns whether there is anything to place people by. Forfeits alone can decide a match between teams.
    pub fn has_score(&self) -> bool {
        self.has_played_game() || (self.format == Format::TeamMatch && self.team_points() != [Points::LOSS; 2])
    }

    fn has_played_game(&self) -> bool {
        self.pairings().any(|pairing| pairing.decision.is_some_and(Decision::was_played))
            || self.entrants.iter().any(|entrant| entrant.form.score.has_played)
    }

    /// Returns whether this is a knockout whose last round was decided without a game.
    pub fn lacks_final(&self) -> bool {
        let last = self.rounds.last().and_then(|round| round.pairings.last()?.decision);
        self.format == Format::Knockout && !last.is_some_and(Decision::was_played)
    }

    pub fn check_open(&self) -> Result<(), TournamentRefusal> {
        if self.is_open() { Ok(()) } else { Err(TournamentRefusal::Over(self.id)) }
    }

    pub fn cancel(&mut self, now: Now) -> Result<(), TournamentRefusal> {
        self.check_open().map(|()| self.end(Finish::Cancelled, now))
    }

    /// Ends the tournament. If that is for want of threads, the last rounds in which no game began are dropped.
    fn end(&mut self, finish: Finish, now: Now) {
        let never_began = |round: &mut Round| round.pairings.iter().all(|it| it.thread.channel().is_none());
        while finish == Finish::NoThreads
            && self.rounds.pop_if(|round| !round.is_over() && never_began(round)).is_some()
        {}
        self.stage = Stage::Over { finish, ended: now.date };
    }

    pub fn crosstable(&self) -> Crosstable {
        Crosstable::of(self.entrants.len(), &self.rounds)
    }

    /// Returns a knockout's matches, round by round.
    pub fn bracket(&self) -> Vec<Vec<Match>> {
        pairing::knockout::bracket(self.entrants.len(), &self.rounds)
    }

    pub fn message(&self, bulletin: Bulletin) -> Option<MessageId> {
        match bulletin {
            Bulletin::Card => self.card,
            Bulletin::Round(round) => self.rounds.get(round)?.message,
            Bulletin::Podium => self.podium,
            Bulletin::Withdrawal(_) | Bulletin::Reminder(_) | Bulletin::SeriesEnd => None,
        }
    }

    /// Notes the message that shows a bulletin or, with `None`, that it is gone.
    pub fn note_message(&mut self, bulletin: Bulletin, message: Option<MessageId>) {
        let kept = match bulletin {
            Bulletin::Card => Some(&mut self.card),
            Bulletin::Round(round) => self.rounds.get_mut(round).map(|round| &mut round.message),
            Bulletin::Podium => Some(&mut self.podium),
            Bulletin::Withdrawal(_) | Bulletin::Reminder(_) | Bulletin::SeriesEnd => None,
        };
        if let Some(kept) = kept {
            *kept = message;
        }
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
