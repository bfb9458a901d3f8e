//! A channel's puzzle of the day.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::time::Duration;

use fastrand::Rng;

use super::{Puzzle, Wanted};
use crate::model::play::Player;
use crate::model::time::{Date, Hour};
use crate::model::{ChannelId, DailyId, MessageId, Place, RoleId, ServerId, UserId};

/// The gap keeps a post that downtime has made late from being followed at once by the next.
const SHORTEST_GAP: Duration = Duration::from_hours(12);
/// This many puzzles last more than a year, and are fewer than come with the program at each level.
const REMEMBERED: usize = 450;
/// A post names this many of its solvers.
const NAMED: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DailyLevel {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl DailyLevel {
    pub fn ratings(self) -> RangeInclusive<u16> {
        match self {
            DailyLevel::Easy => 500..=999,
            DailyLevel::Medium => 1000..=1499,
            DailyLevel::Hard => 1500..=2400,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    pub id: DailyId,
    pub server: ServerId,
    /// Discord reported these languages for whoever set the daily puzzle up, and for the server.
    pub locale: String,
    pub server_locale: String,
    /// A daily puzzle that has been stopped has no plan.
    pub plan: Option<DailyPlan>,
    pub latest: Option<Post>,
    /// The ids of the latest puzzles are kept, oldest first, so that none comes again soon.
    pub seen: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyPlan {
    pub channel: ChannelId,
    pub hour: Hour,
    pub next: Date,
    /// The flag is set if Discord refused the last post in the channel.
    pub was_refused: bool,
    pub level: DailyLevel,
    pub ping: Option<RoleId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    pub number: u32,
    pub place: Place,
    pub date: Date,
    pub puzzle: Puzzle,
    pub solvers: u32,
    pub message: Option<MessageId>,
    pub previous: Option<Past>,
    pub level: DailyLevel,
    pub ping: Option<RoleId>,
    /// These were the first to solve it unaided, in this order.
    pub firsts: Vec<FirstSolver>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FirstSolver {
    /// Someone who has been forgotten keeps only their place.
    pub person: Option<(UserId, String)>,
    pub streak: u32,
}

impl Post {
    /// Names an unaided solver, if they are among the first.
    pub fn name_solver(&mut self, player: &Player, streak: u32) {
        if self.firsts.len() < NAMED {
            self.firsts.push(FirstSolver { person: Some((player.id, player.name.clone())), streak });
        }
    }

    /// Takes a person's name off the post, and returns whether it was there.
    pub fn forget(&mut self, user: UserId) -> bool {
        let own = self.firsts.iter_mut().find(|first| first.person.as_ref().is_some_and(|(id, _)| *id == user));
        own.map(|own| *own = FirstSolver { person: None, streak: 0 }).is_some()
    }
}

/// A post tells this much of the one before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Past {
    pub puzzle: Puzzle,
    pub solvers: u32,
    pub channel: ChannelId,
    pub message: MessageId,
}

impl Daily {
    pub fn new(server: ServerId, id: DailyId) -> Daily {
        Daily {
            id,
            server,
            locale: String::new(),
            server_locale: String::new(),
            plan: None,
            latest: None,
            seen: Vec::new(),
        }
    }

    /// Returns where it is posted or, if it has been stopped, where it last was.
    pub fn channel(&self) -> Option<ChannelId> {
        self.plan.as_ref().map(|plan| plan.channel).or(self.latest.as_ref().map(|post| post.place.channel))
    }

    /// Makes or retimes the plan, and returns it.
    pub fn set(&mut self, channel: ChannelId, hour: Hour, now: Date) -> &mut DailyPlan {
        let (level, ping) = self.plan.as_ref().map(|plan| (plan.level, plan.ping)).unwrap_or_default();
        let next = hour.after(self.earliest(now));
        self.plan.insert(DailyPlan { channel, hour, next, was_refused: false, level, ping })
    }

    /// Returns what to look for as the next puzzle, unless there is no plan.
    pub fn wanted(&self, dice: &mut Rng) -> Option<Wanted> {
        let within = self.plan.as_ref()?.level.ratings();
        Some(Wanted { rating: dice.u16(within.clone()), within, theme: None, seen: self.seen.clone() })
    }

    /// Returns the earliest time at which the next puzzle may be posted.
    pub fn earliest(&self, now: Date) -> Date {
        let shown = self.latest.as_ref().filter(|post| post.message.is_some());
        shown.map_or(now, |post| now.max(post.date + SHORTEST_GAP))
    }

    /// Moves on to the next puzzle, and returns where it is to be posted. With no puzzle, the day is left out.
    pub fn advance(&mut self, puzzle: Option<Puzzle>, now: Date) -> Option<Place> {
        let plan = self.plan.as_mut()?;
        plan.next = plan.hour.after(now + SHORTEST_GAP);
        let puzzle = puzzle?;
        let place = Place { server: self.server, channel: plan.channel };
        self.seen.push(puzzle.id.clone());
        self.seen.drain(..self.seen.len().saturating_sub(REMEMBERED));
        let (number, previous) = match self.latest.take() {
            None => (1, None),
            // Nobody has seen the last post, so the new one takes its number.
            Some(Post { message: None, number, previous, .. }) => (number, previous),
            Some(Post { message: Some(message), number, puzzle, solvers, place, .. }) => {
                (number.wrapping_add(1), Some(Past { puzzle, solvers, channel: place.channel, message }))
            }
        };
        self.latest = Some(Post {
            number,
            place,
            date: now,
            puzzle,
            solvers: 0,
            message: None,
            previous,
            level: plan.level,
            ping: plan.ping,
            firsts: Vec::new(),
        });
        Some(place)
    }
}
