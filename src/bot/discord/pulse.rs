//! Whether players can reach the bot right now.
//!
//! serenity finds a dead link only at its next heartbeat, up to 82 seconds later, and does not publish that it is
//! resuming. Clocks must not run that long, so each shard is sent a heartbeat of our own every few seconds.

use std::collections::HashMap;
use std::time::Duration;

use serenity::all::{ConnectionStage, ShardId, ShardManager, ShardRunnerInfo};
use tokio::time::Instant;

const HEARTBEAT: &str = r#"{"op":1,"d":null}"#;
/// Twenty frames a minute, of the 120 that Discord allows.
const PROBE_EVERY: Duration = Duration::from_secs(3);
/// How long a shard counts as reachable after it last answered: the most that an outage can cost a player.
const LEASE: Duration = Duration::from_secs(5);
/// How long a shard may be silent before it is started afresh. This doubles each time, as Discord resets the token
/// after 1000 new sessions in a day, and is forgotten after a long healthy spell.
const FIRST_PATIENCE: Duration = Duration::from_secs(12);
const MOST_PATIENCE: Duration = Duration::from_secs(300);

struct Shard {
    /// serenity works this out anew at each answer to a heartbeat, so a change is a sign of life.
    latency: Option<Duration>,
    is_connected: bool,
    answered: Instant,
    probed: Instant,
    unanswered: u32,
    patience: Duration,
    restarted: Instant,
}

#[derive(Default)]
pub(super) struct Pulse(HashMap<ShardId, Shard>);

impl Pulse {
    /// Looks at each shard once. Returns until when all `count` of them may be taken for reachable.
    pub(super) async fn take(&mut self, manager: &ShardManager, count: usize) -> Option<Instant> {
        let (mut leases, mut silent) = (Vec::new(), Vec::new());
        for (&id, runner) in manager.runners.lock().await.iter() {
            let shard = self.0.entry(id).or_insert_with(Shard::new);
            shard.observe(runner);
            leases.extend(shard.is_connected.then_some(shard.answered + LEASE));
            silent.extend(shard.has_worn_out_patience().then_some(id));
        }
        for id in silent {
            tracing::warn!(shard = id.0, "the gateway has gone silent, so a new connection is made");
            manager.restart(id).await;
        }
        (leases.len() == count).then(|| leases.into_iter().min()).flatten().filter(|&until| until > Instant::now())
    }
}

impl Shard {
    fn new() -> Shard {
        let now = Instant::now();
        Shard {
            latency: None,
            is_connected: false,
            answered: now,
            probed: now,
            unanswered: 0,
            patience: FIRST_PATIENCE,
            restarted: now,
        }
    }

    fn observe(&mut self, runner: &ShardRunnerInfo) {
        let is_connected = runner.stage == ConnectionStage::Connected;
        if is_connected && (!self.is_connected || runner.latency != self.latency) {
            (self.answered, self.unanswered) = (Instant::now(), 0);
        }
        (self.is_connected, self.latency) = (is_connected, runner.latency);
        if is_connected && self.probed.elapsed() >= PROBE_EVERY {
            (self.probed, self.unanswered) = (Instant::now(), self.unanswered + 1);
            runner.runner_tx.websocket_message(HEARTBEAT.into());
        }
    }

    /// Only a shard that serenity takes for connected: it sees to the others itself.
    fn has_worn_out_patience(&mut self) -> bool {
        if self.restarted.elapsed() > 2 * MOST_PATIENCE {
            self.patience = FIRST_PATIENCE;
        }
        // Counted in probes, not seconds: a process that was suspended must not blame the gateway for that.
        let is_silent = self.is_connected && self.unanswered > self.patience.div_duration_f32(PROBE_EVERY) as u32;
        if is_silent {
            *self = Shard { patience: (self.patience * 2).min(MOST_PATIENCE), ..Shard::new() };
        }
        is_silent
    }
}
