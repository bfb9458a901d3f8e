//! `/mod`. Discord cannot show a command to those with any one of several permissions, so it goes by the one that
//! nearly every moderator has.

use std::time::Duration;

use serenity::all::User;

use crate::bot::delivery::Message;
use crate::bot::failure::{Failure, Handled};
use crate::bot::i18n::say;
use crate::bot::people::views::{self, ranking};
use crate::bot::play::commands::lookup::{suggest_games, which};
use crate::bot::request::{Context, Request};
use crate::bot::shared::allowances::Cost;
use crate::bot::shared::running::Job;
use crate::bot::study::commands::review::PROGRESS_PAUSE;
use crate::club::Error;
use crate::model::people::{PeopleRefusal, SeasonEnd};
use crate::model::study::StudyRefusal;
use crate::model::{GameId, UserId};
use crate::runtime::time;

/// A season's name must fit in the id of the button that confirms it, where an emoji may count twice.
const NAME_IN_BUTTON: usize = 75;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// A report begins no further review after this long, since its answer can be changed for only a quarter of an hour.
const REVIEWING_TIME: Duration = Duration::from_mins(5);

#[poise::command(
    slash_command,
    rename = "mod",
    guild_only,
    default_member_permissions = "MANAGE_MESSAGES",
    subcommands("void", "bar", "unbar", "season", "report", "stats")
)]
pub async fn moderate(_: Context<'_>) -> Handled {
    Err(Failure::Outdated)
}

#[poise::command(slash_command)]
async fn void(context: Context<'_>, #[autocomplete = "suggest_games"] game: String) -> Handled {
    let request = context.data();
    request.publish(request.club().void(&request.asker, which(Some(game))?).await?).await;
    Ok(())
}

#[poise::command(slash_command)]
async fn bar(
    context: Context<'_>,
    player: User,
    #[min = 1]
    #[max = 3650]
    days: Option<u16>,
    refund: Option<bool>,
) -> Handled {
    let request = context.data();
    let span = days.map(|days| DAY * days.into());
    let notices = request.club().bar(&request.asker, UserId(player.id.get()), span, refund.unwrap_or(false)).await?;
    request.publish(notices).await;
    Ok(())
}

#[poise::command(slash_command)]
async fn unbar(context: Context<'_>, player: User) -> Handled {
    let request = context.data();
    request.publish(request.club().unbar(&request.asker, UserId(player.id.get())).await?).await;
    Ok(())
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

#[poise::command(slash_command)]
async fn report(context: Context<'_>, player: User) -> Handled {
    let request = context.data();
    let make = || request.club().report(&request.asker, UserId(player.id.get()));
    request.spend(Cost::Standings)?;
    request.defer().await?;
    let words = request.words().await;
    let first = make().await?;
    if first.unreviewed.is_empty() {
        return Ok(request.reply(views::report::report(&first, words)).await?);
    }
    let _running = request.bot.running.claim(Job::Review(request.user())).ok_or(StudyRefusal::ReviewRunning)?;
    request.spend(Cost::Review)?;
    request.reply(views::report::progress(0, first.unreviewed.len(), words)).await?;
    review_each(request, &first.unreviewed).await;
    // The progress message is the answer's place, whatever the answer is.
    let answer = match make().await {
        Ok(report) => views::report::report(&report, words),
        Err(error) => request.explain(&error.into()).await,
    };
    Ok(request.update(answer).await?)
}

/// Reviews as many of the games as time allows. The report tells of those that are left, whatever the cause.
async fn review_each(request: &Request, games: &[GameId]) {
    let began = time::now();
    let mut shown = began;
    for (done, &game) in games.iter().enumerate().take_while(|_| time::now() - began < REVIEWING_TIME) {
        if time::now() - shown >= PROGRESS_PAUSE {
            request.try_update(views::report::progress(done, games.len(), request.words().await)).await;
            shown = time::now();
        }
        if let Err(Error::Fault(error)) = request.club().review_for_report(&request.asker, game).await {
            return tracing::error!(%error, "a review for a report was not kept");
        }
    }
}

#[poise::command(slash_command)]
async fn stats(context: Context<'_>) -> Handled {
    let request = context.data();
    request.spend(Cost::Standings)?;
    request.defer().await?;
    let activity = request.club().activity(&request.asker).await?;
    Ok(request.reply(views::activity::chart(&activity, request.words().await)).await?)
}

pub async fn end_season(request: &Request, end: SeasonEnd) -> Handled {
    let notices = request.club().end_season(&request.asker, end).await?;
    request.update_and_publish(Message::private(say!(request.words().await, "season-question.done")), notices).await;
    Ok(())
}

pub async fn never_mind(request: &Request) -> Handled {
    Ok(request.update(Message::private(say!(request.words().await, "never-mind"))).await?)
}
