//! The chat page. It shows whatever the bot registers and sends, and acts through the same driver as the tests.

mod acts;
mod assets;
mod live;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};

use super::driver::{Discord, StartError};
use super::protocol::{Channel, MAX_FILE_BYTES, User};

const DEFAULT_PORT: u16 = 6464;
const PORTS_TRIED: u16 = 50;

/// What the page says about a bot of which it otherwise knows nothing.
#[derive(Clone, Debug, Default)]
pub struct Welcome {
    pub bot_name: String,
    /// What a newcomer should type, in Discord's markdown, by language (`en`, `cs`); `en` stands in for the rest.
    /// The people are Alice, Bob and Carol, and a command in backticks can be clicked.
    pub hints: BTreeMap<String, String>,
}

/// The page and the Discord behind it. Both stop when this is dropped.
pub struct Playground {
    discord: Discord,
}

impl Playground {
    /// Listens on 127.0.0.1: on `port` or not at all, and without one on the first free port from 6464.
    pub async fn start(port: Option<u16>, welcome: Welcome) -> Result<Self, StartError> {
        let start = |port| Discord::start_with(port, |discord| Page::new(discord, welcome.clone()).router());
        if let Some(port) = port {
            return start(port).await.map(|discord| Self { discord });
        }
        for port in DEFAULT_PORT..DEFAULT_PORT + PORTS_TRIED {
            if let Ok(discord) = start(port).await {
                return Ok(Self { discord });
            }
        }
        start(0).await.map(|discord| Self { discord })
    }

    /// Where to point a browser.
    pub fn url(&self) -> String {
        self.discord.api_base()
    }

    /// Where to point the bot.
    pub fn api_base(&self) -> String {
        self.discord.api_base()
    }

    pub fn token(&self) -> String {
        self.discord.token()
    }

    pub fn discord(&self) -> &Discord {
        &self.discord
    }
}

struct Page {
    discord: Discord,
    hints: BTreeMap<String, String>,
    /// Two players, of whom the first runs the server, and an onlooker.
    people: [User; 3],
    /// The guild's channels, in the order shown.
    channels: [Channel; 2],
}

impl Page {
    fn new(discord: Discord, Welcome { bot_name, hints }: Welcome) -> Self {
        let people = [discord.user("Alice").admin(), discord.user("Bob"), discord.user("Carol")];
        discord.server.change(|world| {
            world.bot.name = bot_name;
            world.remember(&world.bot.clone());
            for person in &people {
                world.remember(person);
                world.open_dm(person);
            }
        });
        let channels = [discord.channel("general"), discord.channel("lounge")];
        Self { discord, hints, people, channels }
    }

    fn router(self) -> Router {
        Router::new()
            .route("/", get(assets::index))
            .route("/assets/{name}", get(assets::file))
            .route("/page/live", get(live::upgrade))
            .route("/page/act", post(acts::act))
            .route("/page/upload", post(acts::upload).layer(DefaultBodyLimit::max(MAX_FILE_BYTES)))
            .with_state(Arc::new(self))
    }

    /// The person of that name. A tab with an unknown one in its address gets the first.
    fn person(&self, name: &str) -> &User {
        self.people.iter().find(|person| person.name.eq_ignore_ascii_case(name)).unwrap_or(&self.people[0])
    }
}
