//! `/games` and `/profile`.

use serenity::all::User;

use crate::bot::delivery::Message;
use crate::bot::failure::{Failure, Handled};
use crate::bot::people::views;
use crate::bot::play::commands::picker;
use crate::bot::request::{Context, Request};
use crate::club::Listing;
use crate::model::{GameId, UserId};

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum ShowChoice {
    #[name = "my-games"]
    Mine,
    Live,
    Waiting,
}

#[poise::command(slash_command)]
pub async fn games(context: Context<'_>, player: Option<User>, show: Option<ShowChoice>) -> Handled {
    let request = context.data();
    let listing = match (player, show) {
        (Some(player), _) => Listing::Of(UserId(player.id.get())),
        (None, Some(ShowChoice::Live)) => Listing::Live,
        (None, Some(ShowChoice::Waiting)) => return Ok(request.reply(waiting_page(request, 0).await?).await?),
        (None, _) => Listing::Of(request.user()),
    };
    Ok(request.reply(games_page(request, listing, 0).await?).await?)
}

pub async fn turn_games(request: &Request, listing: Listing, page: usize) -> Handled {
    Ok(request.update(games_page(request, listing, page).await?).await?)
}

async fn games_page(request: &Request, listing: Listing, page: usize) -> Result<Message, Failure> {
    let page = request.club().games(&request.asker, listing, page).await?;
    let now = request.club().clock().now();
    Ok(views::lists::games(&page, listing, request.user(), request.asker.chat(), now, request.words().await))
}

pub async fn turn_waiting(request: &Request, page: usize) -> Handled {
    Ok(request.update(waiting_page(request, page).await?).await?)
}

async fn waiting_page(request: &Request, page: usize) -> Result<Message, Failure> {
    let page = request.club().waiting(&request.asker, page).await?;
    Ok(views::lobby::waiting(&page, request.asker.chat(), request.words().await))
}

pub async fn next_game(request: &Request, after: GameId) -> Handled {
    let next = request.club().next_game(&request.asker, after).await?;
    if let Some(scene) = next.as_ref().filter(|scene| request.asker.may_move_from_afar(&scene.game, scene.reach)) {
        return picker::open_board(request, scene).await;
    }
    Ok(request.reply(views::lists::next_game(next.as_ref(), request.words().await)).await?)
}

#[poise::command(slash_command, guild_only)]
pub async fn profile(context: Context<'_>, player: Option<User>) -> Handled {
    let request = context.data();
    let user = player.map_or(request.user(), |user| UserId(user.id.get()));
    let profile = request.club().profile(&request.asker, user).await?;
    Ok(request
        .reply(views::profile::profile(user, &profile, &request.asker.player, request.public_words().await?))
        .await?)
}
