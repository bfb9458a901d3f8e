//! Looking at a game: its board, its FEN and its PGN.

use super::lookup::{suggest_games, which};
use super::picker;
use crate::bot::failure::Handled;
use crate::bot::play::views;
use crate::bot::request::Context;
use crate::club::Which;

#[poise::command(slash_command)]
pub async fn board(context: Context<'_>) -> Handled {
    let request = context.data();
    let mut scene = request.club().scene(&request.asker, Which::Here).await?;
    if scene.game.color_of(request.user()).is_none() {
        return picker::open_board(request, &scene).await;
    }
    let side = scene.viewing_side();
    scene.preferences[side].text_mode |= request.preferences().await.text_mode;
    if let Some(message) = request.show_board_again(&scene).await?
        && let Err(error) = request.club().note_board(&scene.game, message).await
    {
        tracing::warn!(%error, "an old board stays");
    }
    Ok(())
}

#[poise::command(slash_command)]
pub async fn fen(context: Context<'_>, #[autocomplete = "suggest_games"] game: Option<String>) -> Handled {
    let request = context.data();
    let scene = request.club().scene(&request.asker, which(game)?).await?;
    Ok(request.reply(views::record::fen(&scene.game, request.words().await)).await?)
}

#[poise::command(slash_command)]
pub async fn pgn(context: Context<'_>, #[autocomplete = "suggest_games"] game: Option<String>) -> Handled {
    let request = context.data();
    let scene = request.club().scene(&request.asker, which(game)?).await?;
    Ok(request.reply(views::record::pgn(&scene.game, request.words().await)).await?)
}
