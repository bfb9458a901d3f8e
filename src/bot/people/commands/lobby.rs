//! `/lobby`, and finding a game by its buttons.

use crate::bot::failure::Handled;
use crate::bot::people::views::lobby as view;
use crate::bot::play::commands::starting;
use crate::bot::request::{Context, Request};
use crate::club::Proposal;
use crate::model::ChallengeId;
use crate::model::time::TimeControl;

#[poise::command(slash_command, guild_only, default_member_permissions = "MANAGE_GUILD")]
pub async fn lobby(context: Context<'_>) -> Handled {
    let request = context.data();
    request.check_admin()?;
    Ok(request.reply(view::panel(request.club().has_sites(), request.public_words().await?)).await?)
}

pub async fn offer_games(request: &Request) -> Handled {
    let prospects = request.club().prospects(&request.asker, view::MOST_OFFERED).await?;
    Ok(request.reply(view::offer(&prospects, request.words().await)).await?)
}

pub async fn seek(request: &Request, time: TimeControl) -> Handled {
    let proposal = Proposal { time: Some(time), is_from_lobby: true, ..Proposal::default() };
    let notices = starting::within_allowance(request, |id| request.club().challenge(&request.asker, id, proposal));
    starting::announce_in_menu(request, notices.await?).await
}

pub async fn join(request: &Request, challenge: ChallengeId) -> Handled {
    starting::announce_in_menu(request, request.club().accept_offered(&request.asker, challenge).await?).await
}

pub async fn set_pings(request: &Request, change: fn(bool) -> bool) -> Handled {
    let is_on = request.club().set_game_pings(&request.asker, change).await?;
    let answer = view::pings(is_on, request.words().await);
    Ok(request.reply_or_update(answer).await?)
}
