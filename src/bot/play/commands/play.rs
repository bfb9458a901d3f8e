//! Moving, and leaving a game.

use super::{premove, voting};
use crate::bot::delivery::Message;
use crate::bot::failure::{Failure, Handled};
use crate::bot::i18n::{dialect, say};
use crate::bot::play::views;
use crate::bot::request::{Context, Request};
use crate::club::{Act, Error, Vote, Which};
use crate::model::play::GameRefusal;
use crate::model::{GameId, Refusal};

#[poise::command(slash_command, rename = "move")]
pub async fn play(
    context: Context<'_>,
    #[rename = "move"]
    #[autocomplete = "super::suggest::in_game"]
    text: String,
) -> Handled {
    let request = context.data();
    match act_here(request, Act::TypedMove(text.clone(), dialect::of)).await {
        Err(early @ Failure::Refused(Refusal::Game(GameRefusal::NotYourTurn(_)))) => {
            Box::pin(premove::offer(request, early, text)).await
        }
        tried @ Err(Failure::Refused(Refusal::Game(GameRefusal::ByVote))) => {
            Box::pin(voting::or_vote(request, tried, Which::Here, Vote::Typed(text, request.dialect().await))).await
        }
        handled => handled,
    }
}

#[poise::command(slash_command)]
pub async fn resign(context: Context<'_>) -> Handled {
    let request = context.data();
    match act_here(request, Act::Resign).await {
        Err(Failure::Refused(Refusal::Game(GameRefusal::OnLichess(game, _)))) => {
            give_up_on_lichess(request, game).await
        }
        tried => voting::or_vote(request, tried, Which::Here, Vote::Resign).await,
    }
}

async fn give_up_on_lichess(request: &Request, game: GameId) -> Handled {
    // Lichess is asked first, which may take longer than Discord waits.
    request.defer().await?;
    let notices = request.club().give_up_on_lichess(&request.asker, game).await?;
    let answered = request.reply(Message::private(say!(request.words().await, "resign-done"))).await;
    request.publish(notices).await;
    Ok(answered?)
}

#[poise::command(slash_command)]
pub async fn abort(context: Context<'_>) -> Handled {
    act_here(context.data(), Act::Abort).await
}

#[poise::command(slash_command)]
pub async fn claim(context: Context<'_>) -> Handled {
    act_here(context.data(), Act::Claim).await
}

async fn act_here(request: &Request, act: Act) -> Handled {
    request.publish(request.club().act(&request.asker, Which::Here, act).await?).await;
    Ok(())
}

pub async fn ask_before_resigning(request: &Request, game: GameId) -> Handled {
    let game = request.club().scene(&request.asker, Which::Game(game)).await?.game;
    if let Err(refusal) = request.asker.side(&game) {
        return voting::or_vote(request, Err(refusal.into()), Which::Game(game.id), Vote::Resign).await;
    }
    Ok(request.reply(views::offer::resign_question(&game, request.words().await)).await?)
}

/// Does what a question has asked about, and puts the text with the id `done` in its place.
pub async fn confirm(request: &Request, game: GameId, act: Act, done: &str) -> Handled {
    let notices = request.club().act(&request.asker, Which::Game(game), act).await?;
    request.update_and_publish(Message::private(say!(request.words().await, done)), notices).await;
    Ok(())
}

/// Ends a game with no result, as its question promised. If it is too late for that, it asks about resigning instead.
pub async fn confirm_leaving(request: &Request, game: GameId) -> Handled {
    let which = Which::Game(game);
    let words = request.words().await;
    match request.club().act(&request.asker, which, Act::Leave).await {
        Err(Error::Refused(Refusal::Game(GameRefusal::TooLateToAbort))) => {
            let game = request.club().scene(&request.asker, which).await?.game;
            request.update(views::offer::resign_question(&game, words)).await?;
        }
        notices => request.update_and_publish(Message::private(say!(words, "resign-done")), notices?).await,
    }
    Ok(())
}

pub async fn keep_playing(request: &Request) -> Handled {
    Ok(request.update(Message::private(say!(request.words().await, "resign-dropped"))).await?)
}
