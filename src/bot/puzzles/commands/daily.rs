//! `/daily-puzzle`, and the buttons of the daily post.

use serenity::all::{self as discord, CreateAutocompleteResponse};

use super::puzzles;
use crate::bot::delivery::{Message, Suggestion};
use crate::bot::failure::{Failure, Handled};
use crate::bot::i18n::times;
use crate::bot::play::commands::suggest;
use crate::bot::puzzles::views;
use crate::bot::request::{Context, Request};
use crate::club::DailyOrder;
use crate::model::ChannelId;
use crate::model::puzzles::PuzzleRefusal;
use crate::model::time::{Hour, TimeControl, Zone};

#[poise::command(slash_command, rename = "daily-puzzle", guild_only, default_member_permissions = "MANAGE_GUILD")]
pub async fn daily_puzzle(
    context: Context<'_>,
    #[channel_types("Text", "News")] channel: Option<discord::ChannelId>,
    at: Option<String>,
    #[autocomplete = "suggest_zones"] zone: Option<String>,
) -> Handled {
    let request = context.data();
    let zone = zone.map(|text| Zone::read(&text)).transpose().map_err(PuzzleRefusal::BadHour)?;
    let order = match (channel.map(|channel| ChannelId(channel.get())), at, zone) {
        (None, None, None) => DailyOrder::Show,
        (_, Some(at), _) if at.trim() == "stop" || times::read(&at, TimeControl::read) == Ok(None) => DailyOrder::Stop,
        (channel, at, zone) => {
            let (minutes, named) =
                at.map(|at| times::read(&at, Hour::read)).transpose().map_err(PuzzleRefusal::BadHour)?.unzip();
            DailyOrder::Set { channel, minutes, zone: zone.or(named.flatten()) }
        }
    };
    Ok(request.reply(settings(request, order).await?).await?)
}

/// What was typed comes first if it is a zone, since Enter takes the top suggestion.
async fn suggest_zones(_: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let own = Zone::read(typed).ok();
    let part = typed.trim().to_lowercase().replace(' ', "_");
    let others = Zone::all().filter(|zone| Some(zone) != own.as_ref() && zone.0.to_lowercase().contains(&part));
    let zones = own.clone().into_iter().chain(others);
    suggest::respond(zones.map(|Zone(name)| Suggestion { label: name.clone(), value: name }).collect())
}

pub async fn press(request: &Request, order: DailyOrder) -> Handled {
    Ok(request.update(settings(request, order).await?).await?)
}

async fn settings(request: &Request, order: DailyOrder) -> Result<Message, Failure> {
    request.check_admin()?;
    let is_posting = matches!(order, DailyOrder::PostNow);
    let daily = request.club().order_daily(&request.asker, order).await?;
    let now = request.club().clock().now().date;
    let here = daily.plan.as_ref().filter(|plan| plan.channel == request.asker.place.channel).map(|_| request.room);
    Ok(views::daily::settings(&daily, !is_posting && daily.earliest(now) <= now, here, request.words().await))
}

pub async fn solve(request: &Request, number: u32) -> Handled {
    let solver = request.club().solve_daily(&request.asker, number).await?;
    Ok(request.reply(puzzles::show(request, &solver).await).await?)
}
