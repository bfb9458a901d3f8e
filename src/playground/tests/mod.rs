//! The server against a real serenity client, with each test playing the bot's part by hand.

mod conversation;
mod limits;
mod restart;
mod trouble;

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{ClientBuilder, Context, Event, GatewayIntents, Http, HttpBuilder, Interaction, RawEventHandler};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;

use super::*;
use crate::runtime::time;

struct Forward(mpsc::UnboundedSender<Event>);

#[serenity::async_trait]
impl RawEventHandler for Forward {
    async fn raw_event(&self, _: Context, event: Event) {
        let _ = self.0.send(event);
    }
}

struct Stage {
    discord: Discord,
    ann: User,
    bob: User,
    room: Channel,
    http: Arc<Http>,
    events: mpsc::UnboundedReceiver<Event>,
    client: JoinHandle<serenity::Result<()>>,
}

fn commands() -> Value {
    let option = |kind: u8, name: &str| json!({ "type": kind, "name": name, "description": "An option" });
    json!([
        { "name": "ping", "description": "Answers", "name_localizations": { "cs": "cink" } },
        { "name": "order", "description": "Orders lunch", "options": [
            { "type": 3, "name": "dish", "description": "What", "required": true, "autocomplete": true },
            { "type": 4, "name": "size", "description": "How much", "choices": [{ "name": "Large", "value": 2 }] },
            option(6, "guest"), option(11, "photo"), option(5, "spicy"),
        ] },
        { "name": "admin", "description": "Manages", "default_member_permissions": "32", "options": [option(1, "reset")] },
    ])
}

impl Stage {
    async fn new() -> Self {
        let discord = Discord::start(0).await.unwrap();
        let stage = Self::connect(discord.clone(), &discord.token()).await;
        let registered = stage.call("PUT", &format!("applications/{}/commands", discord.bot().id), commands()).await;
        assert_eq!(registered.0, 200, "{registered:?}");
        discord.wait_for_bot().await.unwrap();
        stage
    }

    async fn connect(discord: Discord, token: &str) -> Self {
        discord.set_time_limit(Duration::from_secs(30));
        let (ann, bob, room) = (discord.user("ann"), discord.user("bob"), discord.channel("general"));
        let http = HttpBuilder::new(token).proxy(discord.api_base()).ratelimiter_disabled(true);
        let http = http.application_id(discord.bot().id.0.into()).build();
        let gateway = http.get_gateway().await.unwrap().url;
        let (sender, events) = mpsc::unbounded_channel();
        let builder = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS).raw_event_handler(Forward(sender));
        let mut client = builder.await.unwrap();
        *client.ws_url.lock().await = gateway;
        let http = Arc::clone(&client.http);
        Self { discord, ann, bob, room, http, events, client: tokio::spawn(async move { client.start().await }) }
    }

    /// Returns the next event that `pick` wants.
    async fn event<T>(&mut self, pick: impl Fn(Event) -> Option<T>) -> T {
        loop {
            let event = time::timeout(Duration::from_secs(30), self.events.recv()).await;
            if let Some(picked) = pick(event.expect("no such event came").unwrap()) {
                return picked;
            }
        }
    }

    async fn interaction(&mut self) -> Interaction {
        self.event(|event| if let Event::InteractionCreate(event) = event { Some(event.interaction) } else { None })
            .await
    }

    /// Sends Ann's `/ping`, and returns it as she waits for it and as the bot gets it.
    async fn ping(&mut self) -> (Pending, Interaction) {
        (self.discord.slash(&self.ann, &self.room, "ping", []), self.interaction().await)
    }

    fn request(&self, method: &str, path: &str) -> reqwest::RequestBuilder {
        let url = format!("{}/api/v10/{path}", self.discord.api_base());
        let request = reqwest::Client::new().request(method.parse().unwrap(), url);
        request.header("authorization", format!("Bot {}", self.discord.token()))
    }

    /// Sends a raw request, for what serenity would not send. Returns the status and Discord's error code.
    async fn call(&self, method: &str, path: &str, body: Value) -> (u16, u64) {
        outcome(self.request(method, path).json(&body)).await
    }

    async fn post(&self, channel: &Channel, body: Value) -> (u16, u64) {
        self.call("POST", &format!("channels/{}/messages", channel.id), body).await
    }

    async fn answer(&self, interaction: &Interaction, body: Value) -> (u16, u64) {
        self.call("POST", &format!("interactions/{}/{}/callback", interaction.id(), interaction.token()), body).await
    }

    async fn follow_up(&self, interaction: &Interaction, body: Value) -> (u16, u64) {
        self.call("POST", &format!("webhooks/{}/{}", self.discord.bot().id, interaction.token()), body).await
    }
}

async fn outcome(request: reqwest::RequestBuilder) -> (u16, u64) {
    let response = request.send().await.unwrap();
    let status = response.status().as_u16();
    (status, response.json::<Value>().await.ok().and_then(|body| body["code"].as_u64()).unwrap_or(0))
}

fn hello() -> Value {
    json!({ "content": "hello" })
}
