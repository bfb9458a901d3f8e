//! `/daily-puzzle`, and the buttons of the daily post.

use serenity::all::{self as discord, CreateAutocompleteResponse, Permissions};

use super::puzzles;
use crate::bot::delivery::{Change, Message, Room};
use crate::bot::discord::code;
use crate::bot::failure::{Failure, Handled};
use crate::bot::i18n::{say, times};
use crate::bot::people::commands::zones::{self, suggest_zones};
use crate::bot::play::commands::suggest;
use crate::bot::puzzles::views;
use crate::bot::request::{Context, Request};
use crate::club::DailyOrder;
use crate::model::puzzles::PuzzleRefusal;
use crate::model::time::{BadHour, Hour, Zone};
use crate::model::{ChannelId, Permission};

#[poise::command(slash_command, rename = "daily-puzzle", guild_only, default_member_permissions = "MANAGE_GUILD")]
pub async fn daily_puzzle(
    context: Context<'_>,
    #[channel_types("Text", "News")] channel: Option<discord::ChannelId>,
    #[autocomplete = "suggest_hours"] at: Option<String>,
    #[autocomplete = "suggest_zones"] zone: Option<String>,
) -> Handled {
    let request = context.data();
    request.check_admin()?;
    let zone = zone.map(|text| Zone::read(&text)).transpose().map_err(PuzzleRefusal::BadHour)?;
    let order = match (channel, at, zone) {
        (None, None, None) => DailyOrder::Show,
        (_, Some(at), _) if means_stop(&at) => DailyOrder::Stop,
        (channel, at, zone) => {
            let (minutes, named) =
                at.map(|at| times::read(&at, Hour::read)).transpose().map_err(PuzzleRefusal::BadHour)?.unzip();
            let channel = match channel {
                None if request.club().has_daily_plan(request.asker.place.server).await? => None,
                channel => Some(check_channel(context, channel.unwrap_or(context.channel_id())).await?),
            };
            DailyOrder::Set { channel, minutes, zone: zone.or(named.flatten()) }
        }
    };
    Ok(request.reply(settings(request, order).await?).await?)
}

fn means_stop(at: &str) -> bool {
    at.split('·').next().is_some_and(|at| at.trim() == "stop") || zones::is_off(at)
}

/// Checks that both the asker and the bot may post in a channel.
async fn check_channel(context: Context<'_>, id: discord::ChannelId) -> Result<ChannelId, Failure> {
    let request = context.data();
    let channel = ChannelId(id.get());
    let is_here = channel == request.asker.place.channel;
    let rights = match context {
        Context::Application(it) => it.interaction.data.resolved.channels.get(&id).and_then(|it| it.permissions),
        Context::Prefix(_) => None,
    };
    let suffice = |it: Permissions| it.administrator() || (it.view_channel() && it.send_messages());
    if !(if is_here { request.may_post() } else { rights.is_none_or(suffice) }) {
        return Err(PuzzleRefusal::MayNotPostThere.into());
    }
    let missing = if is_here { request.room.missing_to_post() } else { try_posting(request, channel).await? };
    if missing.is_empty() { Ok(channel) } else { Err(PuzzleRefusal::CannotPostThere(missing).into()) }
}

/// Returns what the bot lacks in another channel. Discord sends that with the option, but serenity drops it, so a line
/// is posted there and removed again.
async fn try_posting(request: &Request, channel: ChannelId) -> Result<Vec<Permission>, Failure> {
    request.defer().await?;
    let delivery = &request.bot.delivery;
    let line = Message::public(say!(request.public_words().await?, "daily-trial"));
    match delivery.post(channel, &line, request.id.get(), Room::UNKNOWN).await {
        Ok(posted) => {
            delivery.change(Some(channel), posted, &Change::Delete).await.ok();
            Ok(Vec::new())
        }
        Err(error) => match error.code() {
            Some(code::MISSING_ACCESS) => Ok(vec![Permission::ViewChannel, Permission::SendMessages]),
            Some(code::MISSING_PERMISSIONS) => Ok(vec![Permission::SendMessages]),
            _ => Err(error.into()),
        },
    }
}

/// Shows how the typed time is understood.
async fn suggest_hours(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let request = context.data();
    let words = request.words().await;
    let chosen = chosen_zone(context);
    let usual = request.club().daily_zone(request.asker.place.server).await.unwrap_or_else(|_| Zone::utc());
    let suggestion = |text: &str| {
        let remark = match times::read(text, Hour::read) {
            _ if means_stop(text) => say!(words, "button-stop"),
            Ok((minutes, named)) => {
                let Zone(zone) = chosen.as_ref().or(named.as_ref()).unwrap_or(&usual);
                format!("{}:{:02} ({zone})", minutes / 60, minutes % 60)
            }
            Err(BadHour::Time | BadHour::Range | BadHour::Midnight) => say!(words, "suggest-time"),
            Err(BadHour::Zone) => say!(words, "suggest-time.zone"),
        };
        suggest::echo(text, &remark)
    };
    let typed = typed.split('·').next().unwrap_or_default().trim();
    suggest::respond(if typed.is_empty() {
        ["12:00", "9:00", "18:00"].map(suggestion).into()
    } else {
        vec![suggestion(typed)]
    })
}

/// Returns the zone that the option `zone` holds already.
fn chosen_zone(context: Context<'_>) -> Option<Zone> {
    let Context::Application(context) = context else { return None };
    Zone::read(context.interaction.data.options.iter().find(|option| option.name == "zone")?.value.as_str()?).ok()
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
