//! Waiting for the bot, and moving time.
//!
//! On a stopped clock, time passes only when the bot has *settled*: nothing is on its way in either direction, and the
//! bot can do no more until it is later. So what a test sees does not depend on the speed of its machine.

use std::time::Duration;

use futures_util::future::join_all;
use jiff::Timestamp;
use tokio::sync::watch;

use super::{Discord, DriverError, count};
use crate::playground::protocol::{Channel, Message};
use crate::playground::server::{Clock, Route, World};
use crate::runtime::remote::{Order, Remote, Report};
use crate::runtime::time::{self, Instant};

/// A wait is given up after this long. Only a failing test ever spends it all.
pub(super) const PATIENCE: Duration = Duration::from_secs(90);
/// Time passes in steps of this length, and in short ones while the bot is busy.
const STEP: Duration = Duration::from_millis(250);
const SHORT_STEP: Duration = Duration::from_millis(25);
/// A longer stretch in which nothing is due is skipped, and a shorter one is lived through.
const LONGEST_LIVED: Duration = Duration::from_secs(60);
/// On a running clock a person waits for each step, so fewer are taken.
const LONGEST_WATCHED: Duration = Duration::from_secs(2);
/// Trouble is lived through step by step, which for a day would look like a hang.
const MOST_TROUBLED_STEPS: usize = 20_000;

impl Discord {
    /// Keeps a bot's time in step with this Discord's from now on.
    pub fn take_control(&self, bot: Remote) {
        self.server.change(|world| world.remotes.push(bot));
    }

    /// Tells whether a bot under control is running. Without one, there is nothing that [`Self::idle`] could wait for.
    pub fn has_control(&self) -> bool {
        !self.remotes().is_empty()
    }

    /// Returns the time on the clock that dates [`Self::requests`].
    pub fn now(&self) -> Instant {
        self.clock().now()
    }

    pub fn date(&self) -> Timestamp {
        self.clock().date()
    }

    /// Lets `span` pass with nobody acting. The bot meets each deadline when it comes, and then settles.
    pub async fn advance(&self, span: Duration) -> Result<(), DriverError> {
        let end = self.now() + span;
        let longest_lived = if self.clock().is_stopped() { LONGEST_LIVED } else { LONGEST_WATCHED };
        let mut troubled_steps = 0;
        while troubled_steps < MOST_TROUBLED_STEPS {
            let bots = self.settle().await?;
            let left = end.saturating_duration_since(self.now());
            if left.is_zero() {
                return Ok(());
            }
            if bots.is_empty() && !self.clock().is_stopped() {
                return Err(DriverError::Offline);
            }
            let uneventful = bots.iter().filter_map(|bot| bot.next_due).fold(left, Duration::min);
            // A skip would hide any trouble from the bot.
            let is_calm = bots.iter().all(|bot| bot.is_connected && !bot.is_busy) && self.server.read(World::is_well);
            troubled_steps = if is_calm { 0 } else { troubled_steps + 1 };
            if is_calm && uneventful > longest_lived {
                self.move_time(Order::Skip, uneventful).await?;
            } else {
                self.move_time(Order::Pass, step(&bots).min(left)).await?;
            }
        }
        Err(self.gave_up("a staged fault or the bot's work to end, so that time could be skipped"))
    }

    /// Lets `span` pass while the bot does not run, as if its machine were suspended.
    pub async fn suspend_bot(&self, span: Duration) -> Result<(), DriverError> {
        self.settle().await?;
        self.move_time(Order::Pass, span).await?;
        self.settle().await.map(drop)
    }

    /// Waits until the bot has no handler, write, search or sendable message pending.
    pub async fn idle(&self) -> Result<(), DriverError> {
        self.wait_for_report("the bot to be idle", |bot| !bot.is_busy).await
    }

    /// Waits as [`Self::idle`] does, and also for the messages that have to rest before they are sent.
    pub async fn wait_for_outbox(&self) -> Result<(), DriverError> {
        self.wait_for_report("the outbox", |bot| !bot.is_busy && !bot.is_owing).await
    }

    /// Waits until every shard is connected and commands are registered, and until a bot under control knows that.
    pub async fn wait_for_bot(&self) -> Result<(), DriverError> {
        self.wait("the bot", |world| world.is_bot_online().then_some(())).await?;
        self.wait_for_report("the bot to know that it is connected", |bot| bot.is_connected).await
    }

    /// Waits until no shard is connected. Call it between stopping a bot and waiting for the next.
    pub async fn wait_for_bot_to_leave(&self) -> Result<(), DriverError> {
        self.wait("the bot to leave", |world| (world.sessions.connected() == 0).then_some(())).await
    }

    /// Lets a bot that is stopping have the time that it needs for that.
    pub async fn wait_for_bot_to_end(&self) -> Result<(), DriverError> {
        self.wait_for_report("the bot to end", |_| false).await
    }

    /// Returns the newest message in a channel that is `wanted`, private ones included, as soon as there is one.
    pub async fn wait_for(&self, channel: &Channel, wanted: impl Fn(&Message) -> bool) -> Result<Message, DriverError> {
        self.wait("a message", |world| world.history.in_channel(channel.id).rfind(|message| wanted(message)).cloned())
            .await
    }

    /// Waits until [`Self::count`] reaches `total`.
    pub async fn wait_for_requests(&self, route: Route, total: usize) -> Result<(), DriverError> {
        self.wait("a request", |world| (count(world, route) >= total).then_some(())).await
    }

    /// Asks `look`, which may use this driver, after every change until it finds something.
    pub async fn wait_until<T>(&self, look: impl FnMut() -> Option<T>) -> Result<T, DriverError> {
        self.wait_and_settle("a condition", look).await
    }

    async fn wait<T>(&self, awaited: &'static str, look: impl Fn(&World) -> Option<T>) -> Result<T, DriverError> {
        self.wait_and_settle(awaited, || self.server.read(&look)).await
    }

    async fn wait_and_settle<T>(
        &self,
        awaited: &'static str,
        look: impl FnMut() -> Option<T>,
    ) -> Result<T, DriverError> {
        let found = self.watch(self.server.changes(), self.now() + PATIENCE, look).await?;
        self.settle().await?;
        found.ok_or_else(|| self.gave_up(awaited))
    }

    /// Lets time pass until every bot under control that is still running reports what is `wanted`.
    async fn wait_for_report(
        &self,
        awaited: &'static str,
        wanted: impl Fn(&Report) -> bool,
    ) -> Result<(), DriverError> {
        let deadline = self.now() + PATIENCE;
        while self.now() < deadline {
            let bots = self.settle().await?;
            if bots.iter().all(&wanted) {
                return Ok(());
            }
            self.move_time(Order::Pass, step(&bots)).await?;
        }
        Err(self.gave_up(awaited))
    }

    /// Looks now and after each signal, until something is found or the deadline has passed. A stopped clock moves
    /// whenever the bot has settled and nothing is found.
    pub(super) async fn watch<T>(
        &self,
        mut signal: watch::Receiver<()>,
        deadline: Instant,
        mut look: impl FnMut() -> Option<T>,
    ) -> Result<Option<T>, DriverError> {
        while self.clock().is_stopped() {
            let bots = tokio::select! {
                biased;
                found = look_at_each(&mut signal, &mut look) => return Ok(found),
                bots = self.settle() => bots?,
            };
            match look() {
                None if bots.is_empty() => break,
                None if self.now() < deadline => self.move_time(Order::Pass, step(&bots)).await?,
                found => return Ok(found),
            }
        }
        let left = deadline.saturating_duration_since(self.now());
        Ok(time::timeout(left, look_at_each(&mut signal, &mut look)).await.ok().flatten())
    }

    /// Waits, with no time passing on a stopped clock, until the bots under control have settled. Returns their reports.
    pub(super) async fn settle(&self) -> Result<Vec<Report>, DriverError> {
        let settling = async {
            while !self.remotes().is_empty() {
                let changes = self.server.changes();
                self.server.flush_gateway().await;
                let bots = self.order_all(Order::Look).await;
                let is_held = |request: &u64| self.server.read(|world| world.holds_up(*request));
                if changes.has_changed().is_ok_and(|has_changed| !has_changed)
                    && bots.iter().flat_map(|bot| &bot.requests).all(is_held)
                {
                    return bots;
                }
            }
            Vec::new()
        };
        time::timeout(PATIENCE, settling).await.map_err(|_| self.gave_up("the bot to settle"))
    }

    async fn move_time(&self, order: fn(Duration) -> Order, span: Duration) -> Result<(), DriverError> {
        self.server.change(|world| world.clock.move_ahead(span));
        // A bot in this process moves the clock of this time-out too.
        let patience = if self.clock().is_stopped() { PATIENCE } else { PATIENCE + span };
        time::timeout(patience, self.order_all(order(span)))
            .await
            .map(drop)
            .map_err(|_| self.gave_up("the bot to move on"))
    }

    async fn order_all(&self, order: Order) -> Vec<Report> {
        join_all(self.remotes().iter().map(|bot| bot.order(order))).await.into_iter().flatten().collect()
    }

    fn remotes(&self) -> Vec<Remote> {
        self.server.read(|world| world.remotes.iter().filter(|bot| !bot.has_ended()).cloned().collect())
    }

    fn clock(&self) -> Clock {
        self.server.read(|world| world.clock.clone())
    }

    pub(super) fn gave_up(&self, awaited: &'static str) -> DriverError {
        DriverError::GaveUp { awaited, violations: self.violations() }
    }
}

fn step(bots: &[Report]) -> Duration {
    if bots.iter().any(|bot| bot.is_busy) { SHORT_STEP } else { STEP }
}

/// Looks now and after each signal. Returns nothing only if no more signals can come.
async fn look_at_each<T>(signal: &mut watch::Receiver<()>, mut look: impl FnMut() -> Option<T>) -> Option<T> {
    loop {
        if let Some(found) = look() {
            return Some(found);
        }
        signal.changed().await.ok()?;
    }
}
