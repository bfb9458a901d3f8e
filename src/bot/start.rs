//! Starting the bot, keeping it going, and stopping it.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serenity::all::{ApplicationId, GatewayError, GuildId, UserId};
use serenity::http::Route;
use tokio::time::{Instant, timeout};

use super::courier::Courier;
use super::discord::{Call, Gateway, Registered, Rejection, Rest, RestError, register};
use super::dispatch::{self, Dispatcher, Work};
use super::{Bot, commands, permissions};
use crate::club::Club;
use crate::config::{Access, Token};
use crate::game::ServerId;
use crate::render::{RenderError, Renderer};
use crate::store::StoreError;

/// How long a stop waits for the work in hand. What is cut off is shown at the next start.
const GRACE: Duration = Duration::from_secs(8);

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
}

/// The Discord application that a token belongs to.
#[derive(Debug, Deserialize)]
pub struct Application {
    id: ApplicationId,
    pub name: String,
    /// If set, Discord sends interactions there and none to the bot.
    interactions_endpoint_url: Option<String>,
}

impl Application {
    pub fn check_delivery(&self) -> Result<(), &'static str> {
        const ADVICE: &str = "Discord sends them to a URL instead of to the bot. \
            Clear the Interactions Endpoint URL on the application's General Information page";
        if self.interactions_endpoint_url.is_some() { Err(ADVICE) } else { Ok(()) }
    }

    /// Asks for the least permissions that the bot needs.
    pub fn invite_link(&self) -> String {
        let (id, permissions) = (self.id, permissions::NEEDED.bits());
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

async fn application(rest: &Rest, token: &Token) -> Result<Application, StartError> {
    rest.fetch(Call::get(Route::Oauth2ApplicationCurrent)).await.map_err(|error| match error.status() {
        Some(401) => StartError::TokenRejected(token.likely_mistake()),
        _ => StartError::Unreachable(error),
    })
}

/// Runs the bot until `stop` resolves. `ready` is called each time that it has connected.
pub async fn run(
    access: &Access,
    club: Club,
    ready: impl Fn(),
    stop: impl Future<Output = ()>,
) -> Result<(), StartError> {
    let rest = Rest::new(&access.token, access.api_base.as_ref())?;
    let renderer = Arc::new(tokio::task::block_in_place(Renderer::new)?);
    let bot = Arc::new(Bot {
        club,
        courier: Courier { rest, renderer },
        errands: Default::default(),
        limits: Default::default(),
        stats: Default::default(),
    });
    let work = dispatch::no_work();
    let mut shards = None;
    let ended = tokio::select! {
        ended = serve(&bot, access, &work, &mut shards, ready) => ended,
        () = stop => Ok(()),
    };

    bot.club.clock().stop();
    let hang_up = async {
        if let Some(shards) = shards {
            timeout(Duration::from_secs(1), shards.shutdown_all()).await.ok();
        }
    };
    let (finished, (), _) =
        tokio::join!(timeout(GRACE, work.write()), hang_up, timeout(GRACE, bot.club.stop_engines()));
    if finished.is_err() {
        tracing::warn!("stopping with replies still on their way");
    }
    bot.club.close().await;
    ended
}

async fn serve(
    bot: &Arc<Bot>,
    access: &Access,
    work: &Work,
    shards: &mut Option<Arc<serenity::all::ShardManager>>,
    ready: impl Fn(),
) -> Result<(), StartError> {
    let rest = &bot.courier.rest;
    let application = application(rest, &access.token).await?;
    tracing::info!("invite {} to a server with {}", application.name, application.invite_link());
    if let Err(advice) = application.check_delivery() {
        tracing::warn!("no command will arrive: {advice}");
    }
    publish_commands(bot, &application, access.guild).await?;

    let gateway = Gateway::find(rest, access.shards).await.map_err(StartError::Unreachable)?;
    let refused = |error: serenity::Error| match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => StartError::TokenRejected(""),
        other => StartError::Gateway(Box::new(other)),
    };
    let dispatcher = Dispatcher::new(Arc::clone(bot), UserId::new(application.id.get()), Arc::clone(work));
    let mut client = gateway.client(rest, dispatcher).await.map_err(refused)?;
    let manager = shards.insert(Arc::clone(&client.shard_manager));
    let mut was_connected = false;
    let keep_clock_going = |lease: Option<Instant>| {
        match lease {
            Some(until) => bot.club.clock().run_until(until),
            None if was_connected => tracing::warn!("disconnected from Discord; all clocks stand still"),
            None => {}
        }
        if lease.is_some() && !was_connected {
            tracing::info!(shards = %gateway.shards, "connected to Discord");
            ready();
        }
        was_connected = lease.is_some();
    };
    tokio::select! {
        ended = gateway.connect(&mut client) => ended.map_err(refused),
        rejection = gateway.watch(manager, keep_clock_going) => Err(StartError::Rejected(rejection)),
        never = bot.sweep() => match never {},
        never = bot.sweep_computer_games() => match never {},
        never = bot.report_regularly() => match never {},
        never = keep_time(bot, work) => match never {},
    }
}

async fn keep_time(bot: &Arc<Bot>, work: &Work) -> Infallible {
    loop {
        for happening in bot.club.next_happenings().await {
            let (bot, in_hand) = (Arc::clone(bot), Arc::clone(work).read_owned().await);
            tokio::spawn(async move {
                bot.announce(happening).await;
                drop(in_hand);
            });
        }
    }
}

/// Registers the commands in one place, and takes them from the other, where players would see each twice.
async fn publish_commands(bot: &Bot, application: &Application, guild: Option<ServerId>) -> Result<(), StartError> {
    let rest = &bot.courier.rest;
    let commands = commands::definitions(guild.is_none());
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
        (Some(guild), Some(403 | 404)) => StartError::NotInGuild { guild, invite: application.invite_link() },
        _ => StartError::Registration(error),
    }
}

fn guild_id(server: ServerId) -> GuildId {
    GuildId::new(server.0.max(1))
}
