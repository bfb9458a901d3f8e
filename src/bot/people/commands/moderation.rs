//! `/mod`. Everybody sees it, since Discord cannot show a command to those with any one of several permissions.

use std::time::Duration;

use serenity::all::User;

use crate::bot::delivery::Message;
use crate::bot::failure::{Failure, Handled};
use crate::bot::i18n::say;
use crate::bot::people::views::ranking;
use crate::bot::play::commands::lookup::{suggest_games, which};
use crate::bot::request::{Context, Request};
use crate::club::{Error, Notice};
use crate::model::UserId;
use crate::model::people::{PeopleRefusal, SeasonEnd};

/// A season's name must fit in the id of the button that confirms it, where an emoji may count twice.
const NAME_IN_BUTTON: usize = 75;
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
async fn season(context: Context<'_>, name: String, #[rename = "keep-ratings"] keep_ratings: Option<bool>) -> Handled {
    let request = context.data();
    let end = request.club().plan_season_end(&request.asker, &name, keep_ratings.unwrap_or(false)).await?;
    if end.name.encode_utf16().count() > NAME_IN_BUTTON {
        return Err(PeopleRefusal::BadSeasonName.into());
    }
    Ok(request.reply(ranking::season_question(end, request.words().await)).await?)
}

pub async fn end_season(request: &Request, end: SeasonEnd) -> Handled {
    let notices = request.club().end_season(&request.asker, end).await?;
    request.update_and_publish(Message::private(say!(request.words().await, "season-question.done")), notices).await;
    Ok(())
}

pub async fn never_mind(request: &Request) -> Handled {
    Ok(request.update(Message::private(say!(request.words().await, "never-mind"))).await?)
}

async fn post(context: Context<'_>, done: Result<Vec<Notice>, Error>) -> Handled {
    context.data().publish(done?).await;
    Ok(())
}
