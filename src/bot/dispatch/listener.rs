//! Every event as it came: a sign of life, a new session's servers, or an interaction that serenity cannot read.

use std::collections::HashSet;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{ApplicationId, Context, Event, Interaction, InteractionId, RawEventHandler, Ready};

use crate::bot::delivery::{Message, Replier, Room};
use crate::bot::i18n::{Words, say};
use crate::bot::shared::Bot;
use crate::model::ServerId;
use crate::shards::Shards;

const AUTOCOMPLETE: u8 = 4;

pub struct Listener {
    pub bot: Arc<Bot>,
    pub shards: Shards,
}

#[serenity::async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, context: Context, event: Event) {
        self.bot.signs.note_event(context.shard_id);
        match event {
            Event::Ready(event) => {
                self.close_games_of_absent_servers(&event.ready, context.shard_id.0).await;
                // Only now may clocks run, or those games could be lost on time first.
                self.bot.signs.note_ready(context.shard_id);
            }
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => Box::pin(self.apologise(event.value)).await,
            _ => {}
        }
    }
}

impl Listener {
    async fn close_games_of_absent_servers(&self, ready: &Ready, shard: u32) {
        let present: HashSet<ServerId> = ready.guilds.iter().map(|guild| ServerId(guild.id.get())).collect();
        let is_gone = |server: ServerId| self.shards.number_of(server) == shard && !present.contains(&server);
        if let Err(error) = self.bot.club.close_games_where(is_gone).await {
            tracing::error!(%error, "the games of a server that removed the bot stay open");
        }
    }

    async fn apologise(&self, interaction: Value) {
        #[derive(Deserialize)]
        struct Address {
            id: InteractionId,
            application_id: ApplicationId,
            token: String,
            #[serde(rename = "type")]
            kind: u8,
        }
        let cause = Interaction::deserialize(&interaction).err().map(|error| error.to_string()).unwrap_or_default();
        tracing::error!(cause, "an interaction could not be read");
        self.bot.stats.count_unreadable();
        let Some(to) = Address::deserialize(&interaction).ok().filter(|to| to.kind != AUTOCOMPLETE) else { return };
        let words = Words::of(interaction["locale"].as_str().unwrap_or_default());
        let replier = Replier::new(Arc::clone(&self.bot.delivery), to.id, to.application_id, to.token, Room::UNKNOWN);
        if let Err(error) = replier.reply(Message::private(say!(words, "fault-unreadable"))).await {
            tracing::warn!(%error, "an apology was not delivered");
        }
    }
}
