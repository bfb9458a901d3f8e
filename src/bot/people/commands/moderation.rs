//! `/mod`. Everybody sees it, since Discord cannot show a command to those with any one of several permissions.

use std::time::Duration;

use serenity::all::User;

use crate::bot::failure::{Failure, Handled};
use crate::bot::play::commands::lookup::{suggest_games, which};
use crate::bot::request::Context;
use crate::club::{Error, Notice};
use crate::model::UserId;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[poise::command(slash_command, rename = "mod", guild_only, subcommands("void", "bar", "unbar", "season"))]
pub async fn moderate(_: Context<'_>) -> Handled {
    Err(Failure::Outdated)
}

#[poise::command(slash_command)]
async fn void(context: Context<'_>, #[autocomplete = "suggest_games"] game: String) -> Handled {
    let request = context.data();
    post(context, request.club().void(&request.asker, which(Some(game))?).await).await
}

#[poise::command(slash_command)]
async fn bar(
    context: Context<'_>,
    player: User,
    #[min = 1]
    #[max = 3650]
    days: Option<u16>,
) -> Handled {
    let request = context.data();
    let span = days.map(|days| DAY * days.into());
    post(context, request.club().bar(&request.asker, UserId(player.id.get()), span).await).await
}

#[poise::command(slash_command)]
async fn unbar(context: Context<'_>, player: User) -> Handled {
    let request = context.data();
    post(context, request.club().unbar(&request.asker, UserId(player.id.get())).await).await
}

#[poise::command(slash_command)]
async fn season(context: Context<'_>, name: String) -> Handled {
    let request = context.data();
    post(context, request.club().end_season(&request.asker, name).await).await
}

async fn post(context: Context<'_>, done: Result<Vec<Notice>, Error>) -> Handled {
    context.data().publish(done?).await;
    Ok(())
}
