//! All that this Discord knows. The neighbouring files add its behaviour, a topic each.

mod buckets;
mod interactions;
mod posts;
mod roles;
mod rooms;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde_json::{Value, json};

use self::buckets::Buckets;
use self::interactions::Exchanges;
pub use self::interactions::{Action, Exchange};
use self::posts::Nonces;
pub use self::posts::Post;
pub use self::rooms::{Room, ThreadState};
use super::clock::Clock;
use super::faults::Faults;
use super::history::History;
use super::journal::Journal;
use super::quirks::Quirks;
use super::registry::Registry;
use super::sessions::Sessions;
use crate::playground::protocol::{Guild, Id, Ids, Message, Refusal, Role, User};
use crate::runtime::remote::Remote;

pub struct World {
    /// The address has the form `http://127.0.0.1:PORT`.
    pub base: String,
    pub token: String,
    /// The bot's id is also the application's.
    pub bot: User,
    pub clock: Clock,
    /// These move the time of the bots along with `clock`.
    pub remotes: Vec<Remote>,
    pub ids: Ids,
    pub users: BTreeMap<Id, User>,
    pub roles: BTreeMap<Id, Role>,
    /// Each pair is a member and a role that they hold.
    pub holders: BTreeSet<(Id, Id)>,
    /// Only the guilds that the bot is in are listed.
    pub guilds: BTreeMap<Id, Guild>,
    pub guild_locales: HashMap<Id, String>,
    pub rooms: BTreeMap<Id, Room>,
    pub history: History,
    pub nonces: Nonces,
    pub registry: Registry,
    pub exchanges: Exchanges,
    pub sessions: Sessions,
    pub advised_shards: u32,
    pub faults: Faults,
    pub buckets: Buckets,
    pub quirks: Quirks,
    pub journal: Journal,
}

impl World {
    pub(super) fn new(base: String, clock: Clock) -> Self {
        let bot = User { id: Id::named("application", "bot"), ..User::named("bot").bot() };
        Self {
            base,
            // The token has three parts, like a real one, for clients that check its shape.
            token: format!("playground.{}.{}", super::secret(), super::secret()),
            users: BTreeMap::from([(bot.id, bot.clone())]),
            bot,
            ids: Ids::default(),
            roles: BTreeMap::new(),
            holders: BTreeSet::new(),
            guilds: BTreeMap::new(),
            guild_locales: HashMap::new(),
            rooms: BTreeMap::new(),
            history: History::default(),
            nonces: Nonces::default(),
            registry: Registry::default(),
            exchanges: Exchanges::default(),
            sessions: Sessions::default(),
            advised_shards: 1,
            faults: Faults::default(),
            buckets: Buckets::default(),
            quirks: Quirks::default(),
            journal: Journal::new(clock.clone()),
            clock,
            remotes: Vec::new(),
        }
    }

    pub fn fresh_id(&mut self) -> Id {
        self.ids.fresh(self.clock.date())
    }

    pub fn is_bot_online(&self) -> bool {
        self.sessions.are_all_connected() && !self.registry.is_empty()
    }

    /// Tells whether every request and every heartbeat would be answered.
    pub fn is_well(&self) -> bool {
        self.faults.is_empty() && !self.quirks.is_api_down && !self.quirks.ignores_early_heartbeats
    }

    /// Tells whether the request with this number waits for a staged delay, or hangs.
    pub fn holds_up(&self, request: u64) -> bool {
        self.faults.holds_up(request, self.clock.now())
    }

    pub fn remember(&mut self, user: &User) {
        self.users.insert(user.id, user.clone());
    }

    pub fn user(&self, id: Id) -> Result<&User, Refusal> {
        self.users.get(&id).ok_or_else(|| Refusal::mishap(404, 10013, "Unknown User"))
    }

    /// Brings the bot into a guild, unless it is there.
    pub fn join_guild(&mut self, guild: &Guild) {
        if self.guilds.insert(guild.id, guild.clone()).is_none() {
            self.sessions.announce(guild.id, "GUILD_CREATE", &self.guild_json(guild));
        }
    }

    pub fn leave_guild(&mut self, id: Id) {
        if self.guilds.remove(&id).is_some() {
            self.sessions.announce(id, "GUILD_DELETE", &json!({ "id": id }));
        }
    }

    pub fn author(&self, message: &Message) -> &User {
        message.author.and_then(|id| self.users.get(&id)).unwrap_or(&self.bot)
    }

    pub fn message_json(&self, message: &Message) -> Value {
        message.to_json(self.author(message), &self.base)
    }

    pub(super) fn guild_locale(&self, guild: Id) -> &str {
        self.guild_locales.get(&guild).map_or("en-US", String::as_str)
    }

    pub(super) fn gateway_url(&self) -> String {
        format!("{}/gateway", self.base.replacen("http", "ws", 1))
    }

    pub(super) fn application_json(&self) -> Value {
        let installs = if self.quirks.allows_user_installs { json!({ "0": {}, "1": {} }) } else { json!({ "0": {} }) };
        json!({
            "id": self.bot.id, "name": self.bot.name, "description": "", "verify_key": "",
            "flags": self.quirks.application_flags(), "integration_types_config": installs,
            "bot": self.bot.to_json(), "owner": User::named("owner").to_json(),
            "privacy_policy_url": self.quirks.privacy_policy,
            "bot_public": true, "bot_require_code_grant": false, "approximate_guild_count": self.guilds.len(),
        })
    }

    pub(super) fn guild_json(&self, guild: &Guild) -> Value {
        let open = self.rooms.values().filter(|room| room.channel.guild == Some(guild.id) && !room.is_archived());
        let (threads, channels): (Vec<_>, Vec<_>) = open.partition(|room| room.channel.is_thread());
        let list = |rooms: Vec<&Room>| rooms.into_iter().map(|room| self.room_json(room)).collect::<Value>();
        json!({
            "id": guild.id, "name": guild.name, "owner_id": User::named("owner").id,
            "preferred_locale": self.guild_locale(guild.id), "joined_at": guild.id.created().to_string(),
            "channels": list(channels), "threads": list(threads), "roles": self.roles_json(guild),
            "members": [self.member_json(&self.bot)], "member_count": self.users.len(), "large": false,
            "verification_level": 0, "default_message_notifications": 1, "explicit_content_filter": 0,
            "mfa_level": 0, "nsfw_level": 0, "system_channel_flags": 0,
            "premium_tier": 0, "premium_progress_bar_enabled": false,
            "features": [], "emojis": [], "stickers": [], "presences": [], "voice_states": [],
            "stage_instances": [], "guild_scheduled_events": [],
        })
    }
}
