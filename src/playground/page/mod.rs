//! The chat page. It shows whatever the bot registers and sends, and acts through the same driver as the tests.

mod acts;
mod assets;
mod live;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::{Json, Router};

use super::driver::Discord;
use super::protocol::{Channel, ChannelKind, Id, MAX_FILE_BYTES, Permissions, Role, User};
use super::server::{Clock, Memory, Port, StartError, World};
use super::sites::{Site, SiteAct, Sites};

const DEFAULT_PORT: u16 = 6464;
const PORTS_TRIED: u16 = 50;
const CHANNELS: [&str; 2] = ["general", "lounge"];
/// These people can be added to the page, in this order.
const EXTRAS: [&str; 13] =
    ["Dan", "Eve", "Finn", "Gita", "Hugo", "Iris", "Jan", "Kim", "Leo", "Mia", "Noor", "Otto", "Pia"];

/// The page knows nothing else about the bot than what this tells it.
#[derive(Clone, Debug, Default)]
pub struct Welcome {
    pub bot_name: String,
    /// The hints tell a newcomer what to type, in Discord's markdown, by language (`en`, `cs`); `en` is the default.
    /// The people are Alice, Bob and Carol, and a command in backticks can be clicked.
    pub hints: BTreeMap<String, String>,
}

/// The page, and the Discord and the sites behind it, stop when this is dropped.
pub struct Playground {
    discord: Discord,
    site_bases: [String; 2],
}

impl Playground {
    /// Listens on 127.0.0.1, on `port` or not at all. Without one, it takes the first free port from 6464.
    pub async fn start(port: Option<u16>, welcome: Welcome) -> Result<Self, StartError> {
        Self::serve(bind(port).await?, welcome, None).await
    }

    /// Starts as [`Self::start`] does, with the channels and messages in `memory`, where this run's are kept too.
    pub async fn resume(port: Option<u16>, welcome: Welcome, memory: Memory) -> Result<Self, StartError> {
        Self::serve(bind(port).await?, welcome, Some(memory)).await
    }

    async fn serve(port: Port, welcome: Welcome, memory: Option<Memory>) -> Result<Self, StartError> {
        let site_ports = [Port::bind(0).await?, Port::bind(0).await?];
        let site_bases = site_ports.each_ref().map(Port::base);
        let routes = |discord: Discord| {
            let sites = Sites::start_on(site_ports, &discord);
            sites.add_samples();
            let perform = move |Json(act): Json<SiteAct>| async move { Json(sites.perform(act)) };
            Page::new(discord, welcome).router().route("/page/sites", post(perform))
        };
        Ok(Self { discord: Discord::start_on(port, Clock::Running, memory, routes), site_bases })
    }

    /// Brings back a thread that the bot still uses, unless a channel has that id.
    /// It hangs from `parent` if that is a channel here, and otherwise from the first.
    pub fn recover_thread(&self, id: Id, parent: Option<Id>, name: &str) {
        let first = self.discord.channel(CHANNELS[0]);
        self.discord.server.change(|world| {
            let known = parent.and_then(|id| world.rooms.get(&id)).map(|room| &room.channel);
            let parent = known.filter(|channel| channel.kind == ChannelKind::Text).unwrap_or(&first);
            world.open_room(&parent.thread(id, name));
        });
    }

    /// Returns the address for a browser.
    pub fn url(&self) -> String {
        self.discord.api_base()
    }

    /// Returns the address for the bot.
    pub fn api_base(&self) -> String {
        self.discord.api_base()
    }

    /// Returns the address at which the bot finds a site's stand-in.
    pub fn site_base(&self, site: Site) -> String {
        self.site_bases[site as usize].clone()
    }

    pub fn token(&self) -> String {
        self.discord.token()
    }

    pub fn discord(&self) -> &Discord {
        &self.discord
    }
}

async fn bind(port: Option<u16>) -> Result<Port, StartError> {
    if let Some(port) = port {
        return Port::bind(port).await;
    }
    for port in DEFAULT_PORT..DEFAULT_PORT + PORTS_TRIED {
        if let Ok(port) = Port::bind(port).await {
            return Ok(port);
        }
    }
    Port::bind(0).await
}

struct Page {
    discord: Discord,
    hints: BTreeMap<String, String>,
    /// The hosts are two players, of whom the first runs the server, and an onlooker.
    hosts: [User; 3],
    /// The guild's channels are shown in this order.
    channels: [Channel; 2],
    skipping: tokio::sync::Mutex<()>,
}

impl Page {
    fn new(discord: Discord, Welcome { bot_name, hints }: Welcome) -> Self {
        let people = [discord.user("Alice").admin(), discord.user("Bob"), discord.user("Carol")];
        discord.server.change(|world| {
            world.quirks.has_message_content = true;
            world.bot.name = bot_name;
            world.remember(&world.bot.clone());
            people.iter().for_each(|person| drop(world.open_dm(person)));
        });
        discord.role("Puzzlers");
        discord.role("Champion");
        discord.put_role(Role { permissions: Permissions::MODERATOR, position: 5, ..Role::named("Staff") });
        discord.put_role(Role { position: Role::BOTS_POSITION + 1, ..Role::named("Veterans") });
        for (name, position) in ["Beginner", "Intermediate", "Expert"].into_iter().zip(2..) {
            discord.put_role(Role { position, ..Role::named(name) });
        }
        let channels = CHANNELS.map(|name| discord.channel(name));
        let page = Self { discord, hints, hosts: people, channels, skipping: tokio::sync::Mutex::default() };
        page.discord.server.change(|world| page.people(world).iter().for_each(|person| world.remember(person)));
        page
    }

    fn router(self) -> Router {
        Router::new()
            .route("/", get(assets::index))
            .route("/assets/{*name}", get(assets::file))
            .route("/page/live", get(live::upgrade))
            .route("/page/act", post(acts::act))
            .route("/page/upload", post(acts::upload).layer(DefaultBodyLimit::max(MAX_FILE_BYTES)))
            .with_state(Arc::new(self))
    }

    /// Returns the hosts and the extras. An extra has been added once their DM exists, which outlasts a restart.
    fn people(&self, world: &World) -> Vec<User> {
        let is_there = |extra: &User| {
            world.rooms.values().any(|room| room.channel.guild.is_none() && room.members.contains(&extra.id))
        };
        self.hosts.iter().cloned().chain(EXTRAS.into_iter().map(User::named).take_while(is_there)).collect()
    }

    fn next_extra(&self, world: &World) -> Option<User> {
        EXTRAS.get(self.people(world).len() - self.hosts.len()).copied().map(User::named)
    }

    /// Returns the person of that name. A tab with an unknown name in its address gets the first host.
    fn person(&self, name: &str) -> User {
        let mut people = self.discord.server.read(|world| self.people(world)).into_iter();
        people.find(|person| person.name.eq_ignore_ascii_case(name)).unwrap_or_else(|| self.hosts[0].clone())
    }
}

/// Returns the channel that a tab names, even if it is gone. For another's DM, it returns the person's own.
fn place(world: &World, person: &User, named: Id) -> Id {
    let mut direct = world.rooms.values().filter(|room| room.channel.kind == ChannelKind::Direct);
    let is_direct = direct.clone().any(|room| room.channel.id == named);
    direct.find(|room| is_direct && room.is_visible_to(person)).map_or(named, |room| room.channel.id)
}
