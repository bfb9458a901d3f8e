//! The websocket connections over which interactions arrive.

use std::num::NonZeroU32;

use serde::Deserialize;
use serenity::all::{Client, ClientBuilder, Framework, GatewayIntents, RawEventHandler};
use serenity::http::Route;

use super::error::RestError;
use super::rest::{Call, Rest};
use super::sessions::Limit;
use crate::shards::Shards;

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
        let Address { url } = rest.fetch(Call::get(Route::Gateway)).await?;
        let shards = match shards {
            Some(shards) => shards,
            None => Shards::all(advice(rest).await?.shards),
        };
        Ok(Gateway { url, shards })
    }

    /// Builds the client. `listener` gets every event as it came, and `framework` those that serenity could read.
    pub async fn client(
        &self,
        rest: &Rest,
        intents: GatewayIntents,
        framework: impl Framework + 'static,
        listener: impl RawEventHandler + 'static,
    ) -> serenity::Result<Client> {
        let builder = ClientBuilder::new_with_http(rest.for_serenity(), intents);
        let client = builder.framework(framework).raw_event_handler(listener).await?;
        // Left alone, serenity falls back on Discord's own gateway, whatever the proxy says.
        client.ws_url.lock().await.clone_from(&self.url);
        Ok(client)
    }

    /// Keeps the connections up, and returns only when Discord refuses them for good.
    pub async fn connect(&self, client: &mut Client) -> serenity::Result<()> {
        // serenity reads this range as including its end.
        client.start_shard_range(self.shards.first()..self.shards.last(), self.shards.total()).await
    }
}

#[derive(Deserialize)]
pub(super) struct Advice {
    shards: NonZeroU32,
    #[serde(rename = "session_start_limit")]
    pub limit: Option<Limit>,
}

pub(super) async fn advice(rest: &Rest) -> Result<Advice, RestError> {
    rest.fetch(Call::get(Route::GatewayBot)).await
}
