//! `/games`, `/leaderboard`, `/profile` and `/forget-me`.

use futures_util::future::join_all;
use serenity::all::User;

use super::Context;
use crate::bot::failure::{Failure, Handled};
use crate::bot::message::Message;
use crate::bot::visit::Visit;
use crate::bot::words::{Words, say};
use crate::bot::{language, views};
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
    Ok(views::lists::leaderboard(&page, visit.club().clock().now().date, public_words(visit).await?))
}

#[poise::command(slash_command, guild_only)]
pub async fn profile(context: Context<'_>, player: Option<User>) -> Handled {
    let visit = context.data();
    let user = player.map_or(visit.user(), |user| UserId(user.id.get()));
    let profile = visit.club().profile(&visit.asker, user).await?;
    Ok(visit.say(views::profile::profile(user, &profile, &visit.asker.player, public_words(visit).await?)).await?)
}

async fn public_words(visit: &Visit) -> Result<Words, Failure> {
    let server = visit.club().server_settings(visit.asker.place.server).await?;
    Ok(language::of_asker(&visit.asker, visit.preferences().await, &server))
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
    visit.acknowledge().await?;
    let resigned = visit.club().forget(user).await?;
    let told = visit.update(Message::private(say!(words, "forget-done"))).await;
    join_all(resigned.iter().map(|scene| visit.bot.deliver(scene, None))).await;
    Ok(told?)
}

pub async fn keep_data(visit: &Visit) -> Handled {
    Ok(visit.update(Message::private(say!(visit.words().await, "forget-dropped"))).await?)
}
