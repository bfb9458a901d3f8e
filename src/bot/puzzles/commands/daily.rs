//! `/daily-puzzle`, and the buttons of the daily post.

use serenity::all::{self as discord, CommandDataOptionValue, CreateAutocompleteResponse, Permissions};

use super::puzzles;
use crate::bot::delivery::{Change, Message, Room};
use crate::bot::discord::code;
use crate::bot::failure::{Failure, Handled};
use crate::bot::i18n::{say, times};
use crate::bot::people::commands::roles::check_ping;
use crate::bot::people::commands::zones::{self, suggest_zones};
use crate::bot::play::commands::suggest;
use crate::bot::puzzles::views;
use crate::bot::request::{Context, Request};
use crate::club::{DailyChanges, DailyOrder};
use crate::model::puzzles::{DailyLevel, PuzzleRefusal};
use crate::model::time::{BadHour, Hour, Zone};
use crate::model::{ChannelId, DailyId, Permission, Place};
use crate::text::without_remark;

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum LevelChoice {
    Easy,
    Medium,
    Hard,
}

impl From<LevelChoice> for DailyLevel {
    fn from(choice: LevelChoice) -> DailyLevel {
        match choice {
            LevelChoice::Easy => DailyLevel::Easy,
            LevelChoice::Medium => DailyLevel::Medium,
            LevelChoice::Hard => DailyLevel::Hard,
        }
    }
}

#[poise::command(slash_command, rename = "daily-puzzle", guild_only, default_member_permissions = "MANAGE_GUILD")]
pub async fn daily_puzzle(
    context: Context<'_>,
    #[channel_types("Text", "News")] channel: Option<discord::ChannelId>,
    #[autocomplete = "suggest_hours"] at: Option<String>,
    #[autocomplete = "suggest_zones"] zone: Option<String>,
    level: Option<LevelChoice>,
    ping: Option<discord::Role>,
) -> Handled {
    let request = context.data();
    request.check_admin()?;
    let zone = zone.map(|text| Zone::read(&text)).transpose().map_err(PuzzleRefusal::BadHour)?;
    let is_named = channel.is_some();
    let channel = channel.map_or(request.asker.place.channel, |id| ChannelId(id.get()));
    let daily = request.club().daily_in(Place { channel, ..request.asker.place }).await?;
    let order = if at.as_deref().is_some_and(means_stop) {
        DailyOrder::Stop
    } else {
        let (minutes, named) =
            at.map(|at| times::read(&at, Hour::read)).transpose().map_err(PuzzleRefusal::BadHour)?.unzip();
        let is_elsewhere = channel != request.asker.place.channel;
        let ping =
            ping.map(|role| check_ping(request, &role, rights_in(context, channel), is_elsewhere)).transpose()?;
        let changes = DailyChanges { minutes, zone: zone.or(named.flatten()), level: level.map(Into::into), ping };
        if !is_named && changes == DailyChanges::default() {
            DailyOrder::Show
        } else {
            if is_named || ping.is_some() || daily.plan.is_none() {
                check_channel(context, channel).await?;
            }
            DailyOrder::Set(channel, changes)
        }
    };
    Ok(request.reply(settings(request, daily.id, Some(channel), order).await?).await?)
}

fn means_stop(at: &str) -> bool {
    without_remark(at) == "stop" || zones::is_off(at)
}

/// Returns the asker's permissions in a channel, if Discord has sent them.
fn rights_in(context: Context<'_>, channel: ChannelId) -> Option<Permissions> {
    let request = context.data();
    if channel == request.asker.place.channel {
        return Some(request.rights);
    }
    let Context::Application(context) = context else { return None };
    context.interaction.data.resolved.channels.iter().find(|(id, _)| id.get() == channel.0)?.1.permissions
}

/// Checks that both the asker and the bot may post in a channel.
async fn check_channel(context: Context<'_>, channel: ChannelId) -> Handled {
    let request = context.data();
    let is_here = channel == request.asker.place.channel;
    let suffice = |it: Permissions| it.administrator() || (it.view_channel() && it.send_messages());
    if !(if is_here { request.may_post() } else { rights_in(context, channel).is_none_or(suffice) }) {
        return Err(PuzzleRefusal::MayNotPostThere.into());
    }
    let missing = if is_here { request.room.missing_to_post() } else { try_posting(request, channel).await? };
    if missing.is_empty() { Ok(()) } else { Err(PuzzleRefusal::CannotPostThere(missing).into()) }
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
    let channel = chosen(context, "channel").and_then(CommandDataOptionValue::as_channel_id);
    let place = channel.map_or(request.asker.place, |id| Place { channel: ChannelId(id.get()), ..request.asker.place });
    let chosen = chosen(context, "zone").and_then(|zone| Zone::read(zone.as_str()?).ok());
    let usual = request.club().daily_zone(place).await.unwrap_or_else(|_| Zone::utc());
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
    let typed = without_remark(typed);
    suggest::respond(if typed.is_empty() {
        ["12:00", "9:00", "18:00"].map(suggestion).into()
    } else {
        vec![suggestion(typed)]
    })
}

/// Returns what another option holds already.
fn chosen<'a>(context: Context<'a>, name: &str) -> Option<&'a CommandDataOptionValue> {
    let Context::Application(context) = context else { return None };
    Some(&context.interaction.data.options.iter().find(|option| option.name == name)?.value)
}

pub async fn press(request: &Request, id: DailyId, order: DailyOrder) -> Handled {
    Ok(request.update(settings(request, id, None, order).await?).await?)
}

/// Carries out an order, and shows the settings. A command says which `channel` it is about.
async fn settings(
    request: &Request,
    id: DailyId,
    channel: Option<ChannelId>,
    order: DailyOrder,
) -> Result<Message, Failure> {
    request.check_admin()?;
    let Place { server, channel: here } = request.asker.place;
    let is_posting = matches!(order, DailyOrder::PostNow);
    let daily = request.club().order_daily(&request.asker, id, order).await?;
    let channel = channel.or(daily.channel()).or(id.channel()).unwrap_or(here);
    let now = request.club().clock().now().date;
    let overview = views::daily::Overview {
        daily: &daily,
        channel,
        room: (channel == here).then_some(request.room),
        may_post_now: !is_posting && daily.earliest(now) <= now,
        plans: &request.club().daily_plans(server).await?,
    };
    Ok(views::daily::settings(&overview, request.words().await))
}

pub async fn solve(request: &Request, id: DailyId, number: u32) -> Handled {
    let solver = request.club().solve_daily(&request.asker, id, number).await?;
    Ok(request.reply(puzzles::show(request, &solver).await).await?)
}
