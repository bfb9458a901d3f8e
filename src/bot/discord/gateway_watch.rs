//! Watching all shards, and letting serenity start a session only when one may be started.
//!
//! serenity would start one every five seconds for as long as they are lost. It must lock the gateway's address for
//! every connection, so holding that lock holds it back.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::{Client, ConnectionStage, ShardId, ShardManager, ShardRunnerInfo};
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::gateway::advice;
use super::link::{Link, Need};
use super::liveness::{Liveness, Probes, Remedy, ShardStatus};
use super::rest::Rest;
use super::sessions::Sessions;
use super::signs::Signs;
use crate::runtime::time::{self, Instant, timeout};

const LIMIT_PATIENCE: Duration = Duration::from_secs(3);

pub struct GatewayWatch<'a> {
    manager: Arc<ShardManager>,
    rest: &'a Rest,
    signs: &'a Signs,
    count: usize,
    /// Only the shards that serenity has a task for are listed. Any other needs a new session.
    shards: HashMap<ShardId, Liveness>,
    probes: Probes,
    sessions: Sessions,
    /// The next session may start at this instant, which is known once Discord has been asked for its limit.
    opening: Option<Instant>,
    address: Arc<Mutex<String>>,
    lock: Option<OwnedMutexGuard<String>>,
    /// The last session to be lost gave its last sign of life at this instant.
    lost: Instant,
}

impl<'a> GatewayWatch<'a> {
    /// Starts watching. From now on the client connects only when [`Self::mend`] lets it.
    pub async fn new(client: &Client, count: usize, rest: &'a Rest, signs: &'a Signs) -> GatewayWatch<'a> {
        let address = Arc::clone(&client.ws_url);
        let now = time::now();
        GatewayWatch {
            manager: Arc::clone(&client.shard_manager),
            rest,
            signs,
            count,
            shards: HashMap::new(),
            probes: Probes::default(),
            sessions: Sessions::new(count, now),
            opening: None,
            lock: Some(Arc::clone(&address).lock_owned().await),
            address,
            lost: now,
        }
    }

    /// Looks at each shard once, and returns the state of all with the shards that have gone silent.
    pub async fn check(&mut self, need: Need) -> (Link, Vec<ShardId>) {
        let runners = self.manager.runners.lock().await;
        let now = time::now();
        let mut silent = Vec::new();
        for (id, shard) in self.shards.extract_if(|id, _| !runners.contains_key(id)) {
            self.lost = shard.last_heard();
            self.signs.forget(id);
        }
        let mut link = if runners.len() == self.count { Link::Up(now) } else { Link::Down(self.lost) };
        for (&id, runner) in runners.iter() {
            let shard = self.shards.entry(id).or_insert_with(|| {
                self.sessions.note_start(now);
                self.opening = None;
                Liveness::new(now)
            });
            let heard = self.signs.of(id);
            let is_connected = runner.stage == ConnectionStage::Connected && heard.is_ready;
            let status = ShardStatus { is_connected, latency: runner.latency, last_event: heard.latest };
            let (own, remedy) = shard.observe(status, need, &mut self.probes, now);
            link = link.and(own);
            match remedy {
                Remedy::Wait => {}
                Remedy::Probe => probe(runner, heard.count),
                // While the address is locked for another shard's sake, this one may only be waiting to resume.
                Remedy::Restart if runners.len() < self.count => {}
                Remedy::Restart => silent.push(id),
            }
        }
        (link, silent)
    }

    /// Starts these shards afresh, and lets through the connections that may be made. It can take seconds, if a shard
    /// is down.
    pub async fn mend(&mut self, silent: Vec<ShardId>) {
        let has_all = silent.is_empty() && self.shards.len() == self.count;
        for id in silent {
            tracing::warn!(shard = id.0, "the gateway has gone silent, so a new connection is made");
            self.manager.restart(id).await;
        }
        // With every shard there, whoever waits for the lock wants to resume, which is free.
        if has_all || (self.shards.len() < self.count && self.may_start().await) {
            self.lock = None;
            self.lock = Some(Arc::clone(&self.address).lock_owned().await);
        }
    }

    async fn may_start(&mut self) -> bool {
        if self.opening.is_none() {
            let limit = timeout(LIMIT_PATIENCE, advice(self.rest)).await.ok().and_then(|advice| advice.ok()?.limit);
            let opening = self.sessions.next().max(time::now() + limit.map(|limit| limit.wait()).unwrap_or_default());
            let seconds = opening.saturating_duration_since(time::now()).as_secs();
            if seconds > 0 {
                tracing::warn!(
                    "the next session starts in {seconds} s, since Discord resets a token that starts too many"
                );
            }
            self.opening = Some(opening);
        }
        self.opening <= Some(time::now())
    }

    /// Ends serenity's tasks for closed connections, which might otherwise spin.
    pub async fn end(&self) {
        self.manager.runners.lock().await.iter().for_each(|(&id, runner)| probe(runner, self.signs.of(id).count));
    }
}

fn probe(runner: &ShardRunnerInfo, sequence: u64) {
    runner.runner_tx.websocket_message(format!(r#"{{"op":1,"d":{sequence}}}"#).into());
}
