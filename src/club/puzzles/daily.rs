//! The daily puzzle: setting it up, posting it, and solving it.

#[cfg(test)]
mod tests;

use crate::club::{Asker, Club, Commit, Error, outbox};
use crate::model::puzzles::{Daily, DailyLevel, DailyPlan, Origin, Puzzle, PuzzleOwed, PuzzleRefusal, Solver};
use crate::model::time::{Date, Hour, When, Zone};
use crate::model::{ChannelId, Counted, DailyId, MessageId, Owed, Place, RoleId, ServerId, UserId};
use crate::runtime::chance;
use crate::store::{Deadline, Reader, StoreError};

#[derive(Clone, Debug)]
pub enum DailyOrder {
    Show,
    Set(ChannelId, DailyChanges),
    PostNow,
    StopPinging,
    Stop,
}

/// What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailyChanges {
    /// The minutes are counted from midnight.
    pub minutes: Option<u16>,
    pub zone: Option<Zone>,
    pub level: Option<DailyLevel>,
    pub ping: Option<RoleId>,
}

impl Club {
    /// Returns a channel's daily puzzle, which is a blank one if it has never had any.
    pub async fn daily_in(&self, place: Place) -> Result<Daily, StoreError> {
        self.store.read(move |reader| daily_in(reader, place)).await
    }

    pub async fn daily_plans(&self, server: ServerId) -> Result<Vec<DailyPlan>, StoreError> {
        self.store.read(move |reader| Ok(reader.dailies(server)?.into_iter().filter_map(|it| it.plan).collect())).await
    }

    pub async fn order_daily(&self, asker: &Asker, id: DailyId, order: DailyOrder) -> Result<Daily, Error> {
        let asker = asker.clone();
        let server = asker.place.server;
        let puzzle = if let DailyOrder::PostNow = order { self.choose_daily(server, id).await? } else { None };
        self.commit(move |commit| {
            let mut daily = commit.daily(server, id)?.unwrap_or_else(|| Daily::new(server, id));
            let now = commit.now.date;
            match (order, &mut daily.plan) {
                (DailyOrder::Set(channel, DailyChanges { minutes, zone, level, ping }), plan) => {
                    let hour = plan.as_ref().map(|plan| plan.hour.clone());
                    // A plan that gets no new time keeps its zone, whatever the server's has become.
                    let zone = zone.or(hour.clone().filter(|_| minutes.is_none()).map(|hour| hour.zone));
                    let zone = zone.map_or_else(|| usual_zone(commit, &daily), Ok)?;
                    let hour = Hour { minutes: minutes.unwrap_or(hour.unwrap_or_default().minutes), zone };
                    commit.note_reach(&asker)?;
                    let plan = daily.set(channel, hour, now);
                    plan.level = level.unwrap_or(plan.level);
                    plan.ping = ping.or(plan.ping);
                    daily.locale = asker.player.locale;
                    daily.server_locale = asker.server_locale;
                }
                (DailyOrder::Show, _) | (_, None) => return Ok(daily),
                (DailyOrder::PostNow, _) => {
                    if daily.earliest(now) > now {
                        return Err(PuzzleRefusal::DailyTooSoon(daily.earliest(now)).into());
                    }
                    commit.advance_daily(&mut daily, puzzle, now)?;
                }
                (DailyOrder::StopPinging, Some(plan)) => plan.ping = None,
                (DailyOrder::Stop, plan) => *plan = None,
            }
            commit.put_daily(&daily)?;
            Ok(daily)
        })
        .await
    }

    /// Returns the zone of a daily puzzle's time that is typed without one.
    pub async fn daily_zone(&self, place: Place) -> Result<Zone, StoreError> {
        self.store.read(move |reader| usual_zone(reader, &daily_in(reader, place)?)).await
    }

    /// The deadline stands until the post is owed, since the puzzle is chosen off the writer's thread.
    pub(in crate::club) async fn post_daily(&self, id: DailyId, deadline: Deadline) -> Result<(), StoreError> {
        let puzzle = self.choose_daily(deadline.server, id).await?;
        self.commit(move |commit| {
            commit.remove_deadline(deadline);
            let Some(mut daily) = commit.daily(deadline.server, id)? else { return Ok(()) };
            let Some(due) = daily.plan.as_ref().map(|plan| plan.next).filter(|&due| When::Calendar(due) == deadline.at)
            else {
                return Ok(());
            };
            commit.advance_daily(&mut daily, puzzle, due.max(commit.now.date))?;
            commit.put_daily(&daily)
        })
        .await
    }

    async fn choose_daily(&self, server: ServerId, id: DailyId) -> Result<Option<Puzzle>, StoreError> {
        let daily = self.store.read(move |reader| reader.daily(server, id)).await?;
        let Some(wanted) = daily.and_then(|daily| daily.wanted(&mut chance::dice())) else { return Ok(None) };
        self.choose_puzzle(wanted).await
    }

    /// Returns the daily puzzle whose button was pressed, as far as the asker has come with it.
    pub async fn solve_daily(&self, asker: &Asker, id: DailyId, number: u32) -> Result<Solver, Error> {
        let asker = asker.clone();
        let server = asker.place.server;
        let origin = Origin::Daily { number, daily: id };
        self.commit(move |commit| {
            let daily = commit.daily(server, id)?.ok_or(PuzzleRefusal::DailyPast)?;
            let post = daily.latest.as_ref().filter(|post| post.number == number);
            let puzzle = post.ok_or(PuzzleRefusal::DailyPast)?.puzzle.clone();
            if asker.pressed.is_some() {
                commit.note_daily(daily, asker.pressed)?;
            }
            let begun = commit.solver(server, asker.player.id, origin)?.filter(|solver| solver.origin == origin);
            Ok(commit.set_puzzle(&asker, origin, begun.is_none().then_some(puzzle))?.ok_or(PuzzleRefusal::DailyPast)?)
        })
        .await
    }

    /// Stops the daily puzzles whose channels are gone.
    pub(in crate::club) async fn close_dailies(
        &self,
        server: ServerId,
        is_gone: impl Fn(ChannelId) -> bool,
    ) -> Result<(), StoreError> {
        let dailies = self.store.read(move |reader| reader.dailies(server)).await?;
        let is_doomed = |daily: &&Daily| daily.plan.as_ref().is_some_and(|plan| is_gone(plan.channel));
        for id in Vec::from_iter(dailies.iter().filter(is_doomed).map(|daily| daily.id)) {
            self.commit(move |commit| match commit.daily(server, id)? {
                Some(daily) => commit.put_daily(&Daily { plan: None, ..daily }),
                None => Ok(()),
            })
            .await?;
        }
        Ok(())
    }
}

/// Returns the daily puzzles that may be a channel's: its own, and then the one that its server had.
pub(super) fn candidates(reader: &Reader, place: Place) -> Result<impl Iterator<Item = Daily> + use<>, StoreError> {
    let own = reader.daily(place.server, DailyId(place.channel.0))?;
    Ok(own.into_iter().chain(reader.daily(place.server, DailyId::OF_SERVER)?))
}

fn daily_in(reader: &Reader, place: Place) -> Result<Daily, StoreError> {
    let id = DailyId(place.channel.0);
    let found = candidates(reader, place)?.find(|daily| daily.id == id || daily.channel() == Some(place.channel));
    Ok(found.unwrap_or_else(|| Daily::new(place.server, id)))
}

/// Returns the zone that was chosen for the plan, or else the server's, or else UTC.
fn usual_zone(reader: &Reader, daily: &Daily) -> Result<Zone, StoreError> {
    let planned = daily.plan.as_ref().map(|plan| plan.hour.zone.clone()).filter(|zone| *zone != Zone::utc());
    Ok(planned.or(reader.server_settings(daily.server)?.zone).unwrap_or_else(Zone::utc))
}

impl Commit<'_, '_> {
    fn advance_daily(&mut self, daily: &mut Daily, puzzle: Option<Puzzle>, now: Date) -> Result<(), StoreError> {
        let is_post = |owed: &Owed| *owed == Owed::Puzzle(PuzzleOwed::DailyPuzzle);
        // A post that an outage still holds up stands for today's.
        let is_on_its_way = daily.latest.as_ref().map_or(Ok(false), |post| outbox::owes(self, post.place, is_post))?;
        if let Some(place) = daily.advance(puzzle.filter(|_| !is_on_its_way), now) {
            self.owe(place, PuzzleOwed::DailyPuzzle)?;
        }
        Ok(())
    }

    /// Notes the message of the latest post, unless it has one. With none, Discord has refused it.
    pub(super) fn note_daily(&mut self, mut daily: Daily, message: Option<MessageId>) -> Result<(), StoreError> {
        let Some(post) = daily.latest.as_mut().filter(|post| post.message.is_none()) else { return Ok(()) };
        post.message = message;
        if let Some(plan) = &mut daily.plan {
            plan.was_refused = message.is_none();
        }
        self.put_daily(&daily)
    }

    /// Counts the asker as a solver of the post with this number.
    pub(super) fn count_solver(
        &mut self,
        asker: &Asker,
        solver: &mut Solver,
        id: DailyId,
        number: u32,
    ) -> Result<(), StoreError> {
        let Some(mut daily) = self.daily(solver.server, id)? else { return Ok(()) };
        let Some(post) = daily.latest.as_mut().filter(|post| post.number == number) else {
            // A later post has given the solution.
            solver.streak = 0;
            return Ok(());
        };
        post.solvers = post.solvers.saturating_add(1);
        if solver.is_unaided() {
            self.count_for_week(asker, solver.puzzle())?;
            if self.bar(solver.server, solver.user)?.is_none() {
                post.name_solver(&asker.player, solver.streak);
            }
        }
        self.owe_recount(post.place, Counted::Solvers)?;
        self.put_daily(&daily)
    }

    /// Takes a person's name off the latest post of each channel.
    pub(in crate::club) fn forget_in_dailies(&mut self, server: ServerId, user: UserId) -> Result<(), StoreError> {
        for mut daily in self.dailies(server)? {
            if let Some(post) = &mut daily.latest
                && post.forget(user)
            {
                self.owe_recount(post.place, Counted::Solvers)?;
                self.put_daily(&daily)?;
            }
        }
        Ok(())
    }
}
