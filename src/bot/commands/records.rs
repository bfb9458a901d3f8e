//! Looking at a game: its board, its FEN and its PGN.

use super::Context;
use super::lookup::{suggest_games, which};
use crate::bot::failure::Handled;
use crate::bot::{language, views};
use crate::club::Which;

#[poise::command(slash_command)]
pub async fn board(context: Context<'_>) -> Handled {
    let visit = context.data();
    let scene = visit.club().scene(&visit.asker, Which::Here).await?;
    let board = views::board::again(&scene, language::of_game(&scene));
    if let Some(message) =
        visit.send(board, scene.server.remove_old_boards).await?.filter(|_| scene.server.remove_old_boards)
    {
        visit.bot.mark_shown(&scene, Some(message)).await;
    }
    Ok(())
}

#[poise::command(slash_command)]
pub async fn fen(context: Context<'_>, #[autocomplete = "suggest_games"] game: Option<String>) -> Handled {
    let visit = context.data();
    let scene = visit.club().scene(&visit.asker, which(game)?).await?;
    Ok(visit.say(views::record::fen(&scene.game, visit.words().await)).await?)
}

#[poise::command(slash_command)]
pub async fn pgn(context: Context<'_>, #[autocomplete = "suggest_games"] game: Option<String>) -> Handled {
    let visit = context.data();
    let scene = visit.club().scene(&visit.asker, which(game)?).await?;
    Ok(visit.say(views::record::pgn(&scene.game, visit.words().await)).await?)
}
