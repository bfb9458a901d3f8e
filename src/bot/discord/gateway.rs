//! The websocket connections over which interactions arrive.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serenity::all::{Client, ClientBuilder, ConnectionStage, Framework, GatewayIntents, ShardManager};
use serenity::http::Route;

use super::{Call, Rest, RestError};
use crate::config::Shards;

/// How often the connections' state is looked at. serenity sends no event when it drops a shard to start afresh.
const GLANCE: Duration = Duration::from_millis(200);

pub struct Gateway {
    url: String,
    pub shards: Shards,
}

impl Gateway {
    /// Asks where the gateway is and, unless `shards` says, how many connections to make.
    pub async fn find(rest: &Rest, shards: Option<Shards>) -> Result<Gateway, RestError> {
        #[derive(Deserialize)]
        struct Address {
            url: String,
        }
        #[derive(Deserialize)]
        struct Advice {
            shards: std::num::NonZeroU32,
        }
        let Address { url } = rest.fetch(Call::get(Route::Gateway)).await?;
        let shards = match shards {
            Some(shards) => shards,
            None => Shards::all(rest.fetch::<Advice>(Call::get(Route::GatewayBot)).await?.shards),
        };
        Ok(Gateway { url, shards })
    }

    pub async fn client(&self, rest: &Rest, framework: impl Framework + 'static) -> serenity::Result<Client> {
        let client =
            ClientBuilder::new_with_http(rest.for_serenity(), GatewayIntents::GUILDS).framework(framework).await?;
        // Left alone, serenity falls back on Discord's own gateway, whatever the proxy says.
        client.ws_url.lock().await.clone_from(&self.url);
        Ok(client)
    }

    /// Keeps the connections up, and returns only when Discord refuses them for good.
    pub async fn connect(&self, client: &mut Client) -> serenity::Result<()> {
        // serenity reads this range as including its end.
        client.start_shard_range(self.shards.first()..self.shards.last(), self.shards.total()).await
    }

    /// Reports each time that all shards have become connected, or one has ceased to be.
    pub async fn watch(&self, manager: &Arc<ShardManager>, report: impl Fn(bool)) -> std::convert::Infallible {
        let mut was_connected = false;
        loop {
            let runners = manager.runners.lock().await;
            let connected = runners.values().filter(|runner| runner.stage == ConnectionStage::Connected).count();
            drop(runners);
            if (connected == self.shards.count()) != was_connected {
                was_connected = !was_connected;
                report(was_connected);
            }
            tokio::time::sleep(if was_connected { GLANCE } else { GLANCE / 10 }).await;
        }
    }
}
