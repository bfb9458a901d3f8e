//! `/lobby`, and finding a game by its buttons.

use crate::bot::delivery::Message;
use crate::bot::failure::Handled;
use crate::bot::i18n::say;
use crate::bot::people::views::lobby as view;
use crate::bot::play::commands::starting;
use crate::bot::request::{Context, Request};
use crate::club::{Asker, News, Notice, Proposal, StartNews};
use crate::model::ChallengeId;
use crate::model::time::TimeControl;

#[poise::command(slash_command, guild_only, default_member_permissions = "MANAGE_GUILD")]
pub async fn lobby(context: Context<'_>) -> Handled {
    let request = context.data();
    request.check_admin()?;
    Ok(request.reply(view::panel(request.club().has_sites(), request.public_words().await?)).await?)
}

pub async fn offer_games(request: &Request) -> Handled {
    let waiting = request.club().acceptable(&request.asker, view::MOST_OFFERED).await?;
    Ok(request.reply(view::offer(&waiting, request.words().await)).await?)
}

pub async fn seek(request: &Request, time: TimeControl) -> Handled {
    let proposal = Proposal { time: Some(time), is_once: true, ..Proposal::default() };
    let notices = starting::within_allowance(request, |id| request.club().challenge(&request.asker, id, proposal));
    tell(request, notices.await?).await
}

pub async fn join(request: &Request, challenge: ChallengeId) -> Handled {
    // The pressed message must not be taken for the challenge's own.
    let asker = Asker { pressed: None, ..request.asker.clone() };
    tell(request, request.club().accept(&asker, challenge).await?).await
}

async fn tell(request: &Request, notices: Vec<Notice>) -> Handled {
    let waits = notices.iter().any(|notice| matches!(notice.news, News::Start(StartNews::Challenge(..))));
    let note = say!(request.words().await, if waits { "lobby-posted" } else { "lobby-found" });
    request.update_and_publish(Message::private(note), notices).await;
    Ok(())
}

pub async fn set_pings(request: &Request, change: fn(bool) -> bool) -> Handled {
    let is_on = request.club().set_game_pings(&request.asker, change).await?;
    let answer = view::pings(is_on, request.words().await);
    Ok(if request.pressed_private { request.update(answer).await } else { request.reply(answer).await }?)
}
