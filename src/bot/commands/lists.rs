//! `/games`, `/leaderboard`, `/profile` and `/forget-me`.

use serenity::all::User;

use super::Context;
use crate::bot::failure::{Failure, Handled};
use crate::bot::limits::Cost;
use crate::bot::message::Message;
use crate::bot::views;
use crate::bot::visit::Visit;
use crate::bot::words::say;
use crate::game::UserId;

#[poise::command(slash_command)]
pub async fn games(context: Context<'_>) -> Handled {
    Ok(context.data().say(games_page(context.data(), 0).await?).await?)
}

pub async fn games_page(visit: &Visit, page: usize) -> Result<Message, Failure> {
    Ok(views::lists::games(&visit.club().games(&visit.asker, page).await?, visit.user(), visit.words().await))
}

#[poise::command(slash_command, guild_only)]
pub async fn leaderboard(context: Context<'_>) -> Handled {
    Ok(context.data().say(leaderboard_page(context.data(), 0).await?).await?)
}

pub async fn leaderboard_page(visit: &Visit, page: usize) -> Result<Message, Failure> {
    let page = visit.club().leaderboard(visit.asker.place.server, page).await?;
    Ok(views::lists::leaderboard(&page, visit.club().clock().now().date, visit.public_words().await?))
}

#[poise::command(slash_command, guild_only)]
pub async fn profile(context: Context<'_>, player: Option<User>) -> Handled {
    let visit = context.data();
    let user = player.map_or(visit.user(), |user| UserId(user.id.get()));
    let profile = visit.club().profile(&visit.asker, user).await?;
    Ok(visit.say(views::profile::profile(user, &profile, &visit.asker.player, visit.public_words().await?)).await?)
}

#[poise::command(slash_command, rename = "forget-me")]
pub async fn forget_me(context: Context<'_>) -> Handled {
    let visit = context.data();
    Ok(visit.say(views::offer::forget_question(visit.user(), visit.words().await)).await?)
}

pub async fn confirm_forgetting(visit: &Visit, user: UserId) -> Handled {
    if user != visit.user() {
        return Err(Failure::Outdated);
    }
    // Read first: their choice of language is about to go.
    let words = visit.words().await;
    visit.spend(Cost::Forget)?;
    visit.acknowledge().await?;
    visit.club().forget(user).await?;
    Ok(visit.update(Message::private(say!(words, "forget-done"))).await?)
}

pub async fn keep_data(visit: &Visit) -> Handled {
    Ok(visit.update(Message::private(say!(visit.words().await, "forget-dropped"))).await?)
}
