//! A server's puzzle of the day.

use std::time::Duration;

use super::Puzzle;
use crate::model::time::{Date, Hour};
use crate::model::{ChannelId, MessageId, Place, ServerId};

/// The gap keeps a post that downtime has made late from being followed at once by the next.
const SHORTEST_GAP: Duration = Duration::from_hours(12);
/// This many puzzles last more than a year, and are fewer than come with the program.
const REMEMBERED: usize = 450;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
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
    pub fn new(server: ServerId) -> Daily {
        Daily {
            server,
            locale: String::new(),
            server_locale: String::new(),
            plan: None,
            latest: None,
            seen: Vec::new(),
        }
    }

    pub fn set(&mut self, channel: ChannelId, hour: Hour, now: Date) {
        self.plan = Some(DailyPlan { channel, next: hour.after(self.earliest(now)), hour, was_refused: false });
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
        self.latest = Some(Post { number, place, date: now, puzzle, solvers: 0, message: None, previous });
        Some(place)
    }
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;

    use super::*;
    use crate::model::puzzles::nearest_shipped;
    use crate::model::tests::PLACE;

    fn date(text: &str) -> Date {
        Date(format!("2027-{text}Z").parse::<Timestamp>().unwrap().as_second())
    }

    fn daily(hour: &str, now: &str) -> Daily {
        let mut daily = Daily::new(PLACE.server);
        let (minutes, zone) = Hour::read(hour).unwrap();
        daily.set(PLACE.channel, Hour { minutes, zone: zone.unwrap_or(Hour::default().zone) }, date(now));
        daily
    }

    /// Posts the next one on time, and returns when that was.
    fn post(daily: &mut Daily) -> Date {
        let due = daily.plan.as_ref().unwrap().next;
        daily.advance(nearest_shipped(1200, &daily.seen), due).unwrap();
        due
    }

    #[test]
    fn it_keeps_its_hour_and_comes_once_across_both_changes_of_summer_time() {
        let cases = [
            ("9:00 Prague", "03-27T00:00", ["03-27T08:00", "03-28T07:00", "03-29T07:00"]),
            // This hour is skipped in spring, and comes twice in autumn.
            ("2:30 Prague", "03-27T00:00", ["03-27T01:30", "03-28T01:30", "03-29T00:30"]),
            ("2:30 Prague", "10-30T00:00", ["10-30T00:30", "10-31T00:30", "11-01T01:30"]),
        ];
        for (hour, now, posts) in cases {
            let mut daily = daily(hour, now);
            assert_eq!(posts.map(|_| post(&mut daily)), posts.map(date), "{hour}");
        }
    }

    #[test]
    fn a_late_post_stands_for_every_missed_day_and_for_one_that_is_about_to_come() {
        for (back, next) in [("01-09T08:55", "01-10T09:00"), ("01-09T20:00", "01-10T09:00")] {
            let mut daily = daily("9", "01-01T00:00");
            daily.advance(nearest_shipped(1200, &[]), date(back));
            assert_eq!(daily.plan.unwrap().next, date(next));
        }
    }

    #[test]
    fn no_puzzle_comes_twice_in_a_year() {
        let (mut daily, mut ids) = (daily("9", "01-01T00:00"), Vec::new());
        for _ in 0..2 * 366 {
            post(&mut daily);
            let id = daily.latest.as_ref().unwrap().puzzle.id.clone();
            assert!(!ids.iter().rev().take(366).any(|earlier| *earlier == id));
            ids.push(id);
        }
    }
}
