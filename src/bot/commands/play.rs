//! Moving, and leaving a game.

use super::Context;
use crate::bot::failure::Handled;
use crate::bot::message::Message;
use crate::bot::permissions::MODERATOR;
use crate::bot::views;
use crate::bot::visit::Visit;
use crate::bot::words::say;
use crate::club::{Act, Which};
use crate::game::GameId;

#[poise::command(slash_command, rename = "move")]
pub async fn play(
    context: Context<'_>,
    #[rename = "move"]
    #[autocomplete = "super::suggest::in_game"]
    text: String,
) -> Handled {
    act_here(context.data(), Act::TypedMove(text, context.data().dialect().await)).await
}

#[poise::command(slash_command)]
pub async fn resign(context: Context<'_>) -> Handled {
    act_here(context.data(), Act::Resign).await
}

#[poise::command(slash_command)]
pub async fn abort(context: Context<'_>) -> Handled {
    let visit = context.data();
    act_here(visit, Act::Abort { as_moderator: visit.rights.intersects(MODERATOR) }).await
}

#[poise::command(slash_command)]
pub async fn claim(context: Context<'_>) -> Handled {
    act_here(context.data(), Act::Claim).await
}

async fn act_here(visit: &Visit, act: Act) -> Handled {
    let scene = visit.club().act(&visit.asker, Which::Here, act).await?;
    visit.show(&scene).await;
    Ok(())
}

pub async fn ask_before_resigning(visit: &Visit, game: GameId) -> Handled {
    let game = visit.club().scene(&visit.asker, Which::Game(game)).await?.game;
    game.side(visit.user())?;
    Ok(visit.say(views::offer::resign_question(&game, visit.words().await)).await?)
}

pub async fn confirm_resigning(visit: &Visit, game: GameId) -> Handled {
    let scene = visit.club().act(&visit.asker, Which::Game(game), Act::Resign).await?;
    visit.update_and_show(Message::private(say!(visit.words().await, "resign-done")), &scene).await;
    Ok(())
}

pub async fn keep_playing(visit: &Visit) -> Handled {
    Ok(visit.update(Message::private(say!(visit.words().await, "resign-dropped"))).await?)
}
