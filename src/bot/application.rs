//! The bot as Discord has it on record: whose token it is, how to invite it, and its commands.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{ApplicationId, GuildId};
use serenity::http::Route;

use super::commands::{self, Offering};
use super::delivery::{self, Hearing};
use super::discord::{Call, Gateway, Registered, Rejection, Rest, RestError, register};
use super::shared::Bot;
use crate::config::{Access, Token};
use crate::model::ServerId;
use crate::render::RenderError;
use crate::runtime::work;
use crate::store::StoreError;

/// Why the bot cannot start or go on, in words for the host.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("Discord rejected DISCORD_TOKEN.{0} {how}", how = Token::HOW_TO_GET)]
    TokenRejected(&'static str),
    #[error("{0}. Check this machine's connection, and DISCORD_API_BASE if it is set")]
    Unreachable(RestError),
    #[error(
        "the commands could not be registered in server {guild}, as the bot is not in it. \
         Check DISCORD_GUILD_ID, or invite the bot there: {invite}"
    )]
    NotInGuild { guild: ServerId, invite: String },
    #[error("the commands could not be registered: {0}")]
    Registration(RestError),
    #[error("Discord closed the connection for good: {0}")]
    Gateway(Box<serenity::Error>),
    #[error(transparent)]
    Rejected(Rejection),
    #[error("the HTTP client could not be set up: {0}")]
    Client(#[from] reqwest::Error),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Render(#[from] RenderError),
    #[error("the commands could not be put together: {0}")]
    Definitions(#[from] tokio::task::JoinError),
}

/// The Discord application that a token belongs to.
#[derive(Debug, Deserialize)]
pub struct Application {
    pub(super) id: ApplicationId,
    pub name: String,
    /// If set, Discord sends interactions there and none to the bot.
    interactions_endpoint_url: Option<String>,
    privacy_policy_url: Option<String>,
    #[serde(default)]
    flags: u64,
    /// The keys are the ways in which it may be installed.
    #[serde(default)]
    integration_types_config: Option<BTreeMap<String, IgnoredAny>>,
}

/// Either of these flags says that the host has switched Message Content on.
const MESSAGE_CONTENT: u64 = 1 << 18 | 1 << 19;
const USER_INSTALL: &str = "1";

impl Application {
    pub fn check_delivery(&self) -> Result<(), &'static str> {
        const ADVICE: &str = "Discord sends them to a URL instead of to the bot. \
            Clear the Interactions Endpoint URL on the application's General Information page";
        if self.interactions_endpoint_url.is_some() { Err(ADVICE) } else { Ok(()) }
    }

    /// Returns the link to the host's policy, if a message can show it as it is.
    pub fn privacy_policy(&self) -> Option<&str> {
        let is_plain = |link: &&str| !link.contains(|sign: char| sign.is_whitespace() || "<>".contains(sign));
        self.privacy_policy_url.as_deref().filter(|link| link.starts_with("http")).filter(is_plain)
    }

    pub fn hearing(&self, access: &Access) -> Hearing {
        match (access.has_chat_moves, self.flags & MESSAGE_CONTENT) {
            (false, _) => Hearing::Nothing,
            (true, 0) => Hearing::Addressed,
            (true, _) => Hearing::Everything,
        }
    }

    /// Only global commands can be used through a person's own install.
    fn offering(&self, guild: Option<ServerId>) -> Offering {
        let allows_it = self.integration_types_config.as_ref().is_some_and(|kinds| kinds.contains_key(USER_INSTALL));
        match guild {
            Some(_) => Offering::OneServer,
            None if allows_it => Offering::Anywhere,
            None => Offering::Servers,
        }
    }

    /// Returns the link by which a person takes the bot wherever they go, if the application allows that.
    pub fn personal_link(&self, access: &Access) -> Option<String> {
        let link = "https://discord.com/oauth2/authorize?integration_type=1&scope=applications.commands&client_id=";
        (self.offering(access.guild) == Offering::Anywhere).then(|| format!("{link}{}", self.id))
    }

    /// Asks for the least permissions that the bot needs.
    pub fn invite_link(&self) -> String {
        let id = self.id;
        let permissions = delivery::NEEDED.bits();
        format!(
            "https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands&permissions={permissions}"
        )
    }
}

/// Asks Discord whose token this is, and whether the bot is in the server that it is limited to. Changes nothing.
pub async fn identify(access: &Access) -> Result<(Application, Result<(), StartError>), StartError> {
    let rest = Rest::new(&access.token, access.api_base.as_ref())?;
    let application = application(&rest, &access.token).await?;
    Gateway::find(&rest, access.shards).await.map_err(StartError::Unreachable)?;
    let Some(guild_id) = access.guild.map(guild_id) else { return Ok((application, Ok(()))) };
    let listed = rest.send(Call::get(Route::GuildCommands { application_id: application.id, guild_id })).await;
    let membership = listed.map(drop).map_err(|error| unregistered(error, access.guild, &application));
    Ok((application, membership))
}

pub(super) async fn application(rest: &Rest, token: &Token) -> Result<Application, StartError> {
    rest.fetch(Call::get(Route::Oauth2ApplicationCurrent)).await.map_err(|error| match error.status() {
        Some(401) => StartError::TokenRejected(token.likely_mistake()),
        _ => StartError::Unreachable(error),
    })
}

/// Registers the commands in one place, and takes them from the other, where players would see each twice.
pub(super) async fn publish_commands(
    bot: &Bot,
    application: &Application,
    guild: Option<ServerId>,
) -> Result<(), StartError> {
    let rest = &bot.delivery.rest;
    let offering = application.offering(guild);
    let mut commands = work::blocking(move || commands::definitions(offering)).await?;
    if !bot.club.has_sites() {
        commands::leave_out_sites(&mut commands);
    }
    let registered = register(rest, application.id, guild.map(guild_id), &commands).await;
    match registered.map_err(|error| unregistered(error, guild, application))? {
        Registered::Replaced => tracing::info!(count = commands.len(), "registered the commands"),
        Registered::Unchanged => tracing::info!("the commands are already registered"),
    }

    let earlier = bot.club.swap_command_server(guild).await?.filter(|&earlier| Some(earlier) != guild);
    for stale in guild.map(|_| None).into_iter().chain(earlier.map(Some)) {
        let place = stale.map_or("all servers".to_owned(), |guild| format!("server {guild}"));
        match register(rest, application.id, stale.map(guild_id), &[]).await {
            Ok(Registered::Unchanged) => {}
            Ok(Registered::Replaced) => {
                tracing::warn!(
                    "DISCORD_GUILD_ID has changed: removed the commands registered for {place}, so that none shows twice"
                );
            }
            Err(error) => {
                tracing::warn!(%error, "commands registered for {place} could not be removed, and may show twice")
            }
        }
    }
    Ok(())
}

fn unregistered(error: RestError, guild: Option<ServerId>, application: &Application) -> StartError {
    match (guild, error.status()) {
        (Some(guild), Some(403 | 404)) if !error.is_shut_out() => {
            StartError::NotInGuild { guild, invite: application.invite_link() }
        }
        _ => StartError::Registration(error),
    }
}

fn guild_id(server: ServerId) -> GuildId {
    GuildId::new(server.0.max(1))
}
