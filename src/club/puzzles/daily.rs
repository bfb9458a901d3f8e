//! The daily puzzle: setting it up, posting it, and solving it.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use crate::club::{Asker, Club, Commit, Error};
use crate::model::puzzles::{Daily, Origin, Puzzle, PuzzleOwed, PuzzleRefusal, Solver};
use crate::model::time::{Date, Hour, When, Zone};
use crate::model::{ChannelId, Counted, MessageId, Owed, ServerId};
use crate::runtime::chance;
use crate::store::{Deadline, Reader, StoreError};

/// These ratings are within most members' reach.
const RATINGS: RangeInclusive<u16> = 800..=1500;

#[derive(Clone, Debug)]
pub enum DailyOrder {
    Show,
    /// What is left out stays as it is.
    Set {
        channel: Option<ChannelId>,
        /// The minutes are counted from midnight.
        minutes: Option<u16>,
        zone: Option<Zone>,
    },
    PostNow,
    Stop,
}

impl Club {
    pub async fn order_daily(&self, asker: &Asker, order: DailyOrder) -> Result<Daily, Error> {
        let asker = asker.clone();
        let server = asker.place.server;
        let puzzle = if let DailyOrder::PostNow = order { self.choose_daily(server).await? } else { None };
        self.commit(move |commit| {
            let mut daily = commit.daily(server)?.unwrap_or_else(|| Daily::new(server));
            let now = commit.now.date;
            match order {
                DailyOrder::Set { channel, minutes, zone } => {
                    let (old, hour) = daily.plan.take().map(|plan| (plan.channel, plan.hour)).unzip();
                    // A plan that gets no new time keeps its zone, whatever the server's has become.
                    let zone = zone.or(hour.clone().filter(|_| minutes.is_none()).map(|hour| hour.zone));
                    let zone = zone.map_or_else(|| usual_zone(commit, server), Ok)?;
                    let hour = Hour { minutes: minutes.unwrap_or(hour.unwrap_or_default().minutes), zone };
                    commit.note_reach(&asker)?;
                    daily.set(channel.or(old).unwrap_or(asker.place.channel), hour, now);
                    daily.locale = asker.player.locale;
                    daily.server_locale = asker.server_locale;
                }
                _ if daily.plan.is_none() => return Ok(daily),
                DailyOrder::Show => return Ok(daily),
                DailyOrder::PostNow if daily.earliest(now) > now => {
                    Err(PuzzleRefusal::DailyTooSoon(daily.earliest(now)))?
                }
                DailyOrder::PostNow => commit.advance_daily(&mut daily, puzzle, now)?,
                DailyOrder::Stop => daily.plan = None,
            }
            commit.put_daily(&daily)?;
            Ok(daily)
        })
        .await
    }

    pub async fn has_daily_plan(&self, server: ServerId) -> Result<bool, StoreError> {
        self.store.read(move |reader| Ok(reader.daily(server)?.is_some_and(|daily| daily.plan.is_some()))).await
    }

    /// Returns the zone of a daily puzzle's time that is typed without one.
    pub async fn daily_zone(&self, server: ServerId) -> Result<Zone, StoreError> {
        self.store.read(move |reader| usual_zone(reader, server)).await
    }

    /// The deadline stands until the post is owed, since the puzzle is chosen off the writer's thread.
    pub(in crate::club) async fn post_daily(&self, deadline: Deadline) -> Result<(), StoreError> {
        let puzzle = self.choose_daily(deadline.server).await?;
        self.commit(move |commit| {
            commit.remove_deadline(deadline);
            let Some(mut daily) = commit.daily(deadline.server)? else { return Ok(()) };
            let Some(due) = daily.plan.as_ref().map(|plan| plan.next).filter(|&due| When::Calendar(due) == deadline.at)
            else {
                return Ok(());
            };
            commit.advance_daily(&mut daily, puzzle, due.max(commit.now.date))?;
            commit.put_daily(&daily)
        })
        .await
    }

    async fn choose_daily(&self, server: ServerId) -> Result<Option<Puzzle>, StoreError> {
        let seen = self.store.read(move |reader| reader.daily(server)).await?.map(|daily| daily.seen);
        Ok(self.choose_puzzle(chance::dice().u16(RATINGS), &seen.unwrap_or_default()).await)
    }

    /// Returns the daily puzzle whose button was pressed, as far as the asker has come with it.
    pub async fn solve_daily(&self, asker: &Asker, number: u32) -> Result<Solver, Error> {
        let asker = asker.clone();
        let server = asker.place.server;
        let origin = Origin::Daily { number };
        self.commit(move |commit| {
            if asker.pressed.is_some() {
                commit.note_daily(server, Some(number), asker.pressed)?;
            }
            let post = commit.daily(server)?.and_then(|daily| daily.latest).filter(|post| post.number == number);
            let puzzle = post.ok_or(PuzzleRefusal::DailyPast)?.puzzle;
            let begun = commit.solver(server, asker.player.id, origin)?.filter(|solver| solver.origin == origin);
            Ok(commit.set_puzzle(&asker, origin, begun.is_none().then_some(puzzle))?.ok_or(PuzzleRefusal::DailyPast)?)
        })
        .await
    }

    /// Stops the daily puzzle if its channel is gone.
    pub(in crate::club) async fn close_daily(
        &self,
        server: ServerId,
        is_gone: impl Fn(ChannelId) -> bool,
    ) -> Result<(), StoreError> {
        let plan = self.store.read(move |reader| reader.daily(server)).await?.and_then(|daily| daily.plan);
        let Some(gone) = plan.map(|plan| plan.channel).filter(|&channel| is_gone(channel)) else { return Ok(()) };
        self.commit(move |commit| {
            let Some(daily) = commit.daily(server)? else { return Ok(()) };
            commit.put_daily(&Daily { plan: daily.plan.filter(|plan| plan.channel != gone), ..daily })
        })
        .await
    }
}

/// Returns the zone that was chosen for the plan, or else the server's, or else UTC.
fn usual_zone(reader: &Reader, server: ServerId) -> Result<Zone, StoreError> {
    let planned = reader.daily(server)?.and_then(|daily| daily.plan).map(|plan| plan.hour.zone);
    Ok(planned.filter(|zone| *zone != Zone::utc()).or(reader.server_settings(server)?.zone).unwrap_or_else(Zone::utc))
}

impl Commit<'_, '_> {
    fn advance_daily(&mut self, daily: &mut Daily, puzzle: Option<Puzzle>, now: Date) -> Result<(), StoreError> {
        let is_owed = |commit: &Self, place| {
            Ok::<_, StoreError>(
                commit.outbox_of(place)?.iter().any(|it| it.owed == Owed::Puzzle(PuzzleOwed::DailyPuzzle)),
            )
        };
        // A post that an outage still holds up stands for today's.
        let is_on_its_way = daily.latest.as_ref().map_or(Ok(false), |post| is_owed(self, post.place))?;
        if let Some(place) = daily.advance(puzzle.filter(|_| !is_on_its_way), now) {
            self.owe(place, PuzzleOwed::DailyPuzzle)?;
        }
        Ok(())
    }

    /// Notes the message of the latest post, or of the one with this number. With none, Discord has refused it.
    pub fn note_daily(
        &mut self,
        server: ServerId,
        number: Option<u32>,
        message: Option<MessageId>,
    ) -> Result<(), StoreError> {
        let Some(mut daily) = self.daily(server)? else { return Ok(()) };
        let is_it = |own: u32| number.is_none_or(|number| number == own);
        let Some(post) = daily.latest.as_mut().filter(|post| is_it(post.number) && post.message.is_none()) else {
            return Ok(());
        };
        post.message = message;
        if let Some(plan) = &mut daily.plan {
            plan.was_refused = message.is_none();
        }
        self.put_daily(&daily)
    }

    pub fn count_solver(&mut self, server: ServerId, number: u32) -> Result<(), StoreError> {
        let Some(mut daily) = self.daily(server)? else { return Ok(()) };
        let Some(post) = daily.latest.as_mut().filter(|post| post.number == number) else { return Ok(()) };
        post.solvers = post.solvers.saturating_add(1);
        self.owe_recount(post.place, Counted::Solvers)?;
        self.put_daily(&daily)
    }
}
