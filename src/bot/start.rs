//! Starting the bot, keeping it going, and stopping it.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{GatewayError, GatewayIntents, ShardManager, UserId};
use tokio_util::task::{AbortOnDropHandle, TaskTracker};

use super::application::{StartError, application, publish_commands};
use super::delivery::{Delivery, Hearing};
use super::discord::{Gateway, GatewayWatch, Rest};
use super::dispatch::listener::Listener;
use super::dispatch::{Dispatcher, Inbox};
use super::shared::Bot;
use super::tasks::{self, Dismissal, Monitor};
use crate::club::Club;
use crate::config::Access;
use crate::model;
use crate::render::Renderer;
use crate::runtime::remote::Orders;
use crate::runtime::time::timeout;
use crate::runtime::work;

/// A stop waits this long for the work in hand. What is cut off is sent at the next start.
const GRACE: Duration = Duration::from_secs(8);
/// The outbox gets this much of the grace for what the last requests have left it.
const LAST_POSTS: Duration = Duration::from_secs(2);

/// A stop must wait for these, or end them.
#[derive(Default)]
struct Work {
    requests: TaskTracker,
    posts: TaskTracker,
    sender: Option<AbortOnDropHandle<()>>,
    shards: Option<Arc<ShardManager>>,
}

/// Runs the bot until `stop` resolves. `ready` is called each time that it has connected. Only a test or the
/// playground gives it `orders`.
pub async fn run(
    access: &Access,
    club: Club,
    monitor: Monitor,
    orders: Option<Orders>,
    ready: impl Fn(),
    stop: impl Future<Output = ()>,
) -> Result<(), StartError> {
    let rest = Rest::new(&access.token, access.api_base.as_ref())?;
    let bot = Arc::new(Bot::new(club, Delivery::new(rest, work::blocking(Renderer::new).await??)));
    let mut work = Work::default();
    let obeying = tasks::obey(&bot, work.requests.clone(), orders);
    let running = async {
        let ended = tokio::select! {
            ended = serve(&bot, access, &mut work, ready) => ended,
            never = tasks::answer_host(&bot, monitor) => match never {},
            () = stop => Ok(()),
        };
        finish(&bot, work).await;
        ended
    };
    // The bot goes first, so that a report is never made while it has something to do.
    tokio::select! {
        biased;
        ended = running => ended,
        never = obeying => match never {},
    }
}

async fn finish(bot: &Bot, Work { requests, posts, sender, shards }: Work) {
    bot.club.clock().stop();
    let hang_up = async {
        if let Some(shards) = shards {
            timeout(Duration::from_secs(1), shards.shutdown_all()).await.ok();
        }
    };
    let wind_down = async {
        requests.close();
        requests.wait().await;
        if let Some(_sender) = sender {
            bot.club.flush_outbox(LAST_POSTS).await;
        }
        posts.close();
        posts.wait().await;
    };
    let (finished, (), _) = tokio::join!(timeout(GRACE, wind_down), hang_up, timeout(GRACE, bot.club.stop_engines()));
    if finished.is_err() {
        tracing::warn!("stopping with messages still on their way");
    }
    bot.club.close().await;
}

async fn serve(bot: &Arc<Bot>, access: &Access, work: &mut Work, ready: impl Fn()) -> Result<(), StartError> {
    let rest = &bot.delivery.rest;
    let application = Arc::new(application(rest, &access.token).await?);
    tracing::info!("invite {} to a server with {}", application.name, application.invite_link());
    if let Err(advice) = application.check_delivery() {
        tracing::warn!("no command will arrive: {advice}");
    }
    if let Some(link) = application.privacy_policy() {
        bot.privacy_policy.get_or_init(|| link.to_owned());
    }
    bot.id.get_or_init(|| model::UserId(application.id.get()));
    let hearing = *bot.hearing.get_or_init(|| application.hearing(access));
    // The commands take megabytes as JSON, which on the main thread would lie unused ever after.
    let (publisher, guild) = ((Arc::clone(bot), Arc::clone(&application)), access.guild);
    let publishing = tokio::spawn(async move { publish_commands(&publisher.0, &publisher.1, guild).await });
    AbortOnDropHandle::new(publishing).await??;

    let gateway = Gateway::find(rest, access.shards).await.map_err(StartError::Unreachable)?;
    let refused = |error: serenity::Error| match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => StartError::TokenRejected(""),
        other => StartError::Gateway(Box::new(other)),
    };
    let dispatcher = Dispatcher::new(Arc::clone(bot), UserId::new(application.id.get()), work.requests.clone());
    let listener = Listener { bot: Arc::clone(bot), shards: gateway.shards };
    let mut client =
        gateway.client(rest, intents(hearing), Inbox(Arc::new(dispatcher)), listener).await.map_err(refused)?;
    work.shards = Some(Arc::clone(&client.shard_manager));
    let watch = GatewayWatch::new(&client, gateway.shards.count(), rest, &bot.signs).await;
    // The sender starts only now, when Discord is known to take the token.
    work.sender = Some(AbortOnDropHandle::new(tokio::spawn(tasks::send_owed(Arc::clone(bot), work.posts.clone()))));
    let connected = || {
        tracing::info!(shards = %gateway.shards, "connected to Discord");
        ready();
    };
    tokio::select! {
        ended = gateway.connect(&mut client) => ended.map_err(refused),
        dismissal = tasks::watch_reach(bot, watch, connected) => Err(match dismissal {
            Dismissal::Shards(rejection) => StartError::Rejected(rejection),
            Dismissal::DeadToken => StartError::TokenRejected(""),
        }),
        never = bot.club.keep_time() => match never {},
        never = bot.club.keep_links_fresh() => match never {},
        never = tasks::move_for_computer(bot) => match never {},
        never = tasks::report_regularly(bot) => match never {},
    }
}

fn intents(hearing: Hearing) -> GatewayIntents {
    let messages = GatewayIntents::GUILD_MESSAGES | GatewayIntents::DIRECT_MESSAGES;
    GatewayIntents::GUILDS
        | match hearing {
            Hearing::Nothing => GatewayIntents::empty(),
            Hearing::Addressed => messages,
            Hearing::Everything => messages | GatewayIntents::MESSAGE_CONTENT,
        }
}
