//! `/premove`, and its buttons.

use crate::bot::delivery::Message;
use crate::bot::failure::{Failure, Handled};
use crate::bot::i18n::say;
use crate::bot::play::buttons::TurnId;
use crate::bot::play::views;
use crate::bot::request::{Context, Request};
use crate::bot::shared::audience::PremoveNote;
use crate::club::{Error, Which};
use crate::model::play::{Game, GameRefusal};
use crate::model::{GameId, Refusal, RequestId};
use crate::notation::letters::Alphabet;
use crate::notation::typed::Dialect;

#[poise::command(slash_command)]
pub async fn premove(context: Context<'_>, moves: Option<String>) -> Handled {
    let request = context.data();
    let club = context.data().club();
    let own = moves.is_some().then_some(request.asker.request);
    let scene = match moves {
        Some(text) => {
            let (game, plan) = club.read_premove(&request.asker, Which::Here, text, request.dialect().await).await?;
            club.queue(&request.asker, game.id, game.revision, plan).await?
        }
        None => club.scene(&request.asker, Which::Here).await?,
    };
    request.reply(note(request, &scene.game, own).await?).await?;
    follow(request, &scene.game, own).await
}

/// Refuses a move that was typed out of turn, with a button that queues it if it could be played.
pub async fn offer(request: &Request, refusal: Failure, text: String) -> Handled {
    let read = request.club().read_premove(&request.asker, Which::Here, text, request.dialect().await).await;
    let Ok((game, plan)) = read else { return Err(refusal) };
    let refusal = request.explain(&refusal).await;
    Ok(request.reply(views::premove::offer(refusal, &game, &plan, request.words().await)).await?)
}

pub async fn queue(request: &Request, turn: TurnId, san: String) -> Handled {
    let TurnId::Game { game, revision } = turn else { return Err(Failure::Outdated) };
    let club = request.club();
    let (_, plan) = club.read_premove(&request.asker, Which::Game(game), san, Dialect::only(Alphabet::ENGLISH)).await?;
    let scene = club.queue(&request.asker, game, revision, plan).await?;
    let own = Some(request.asker.request);
    request.update(note(request, &scene.game, own).await?).await?;
    follow(request, &scene.game, own).await
}

pub async fn cancel(request: &Request, game: GameId, own: Option<RequestId>) -> Handled {
    let game = match request.club().cancel_premove(&request.asker, game, own).await {
        // Its own premove is gone, but others may be queued.
        Err(Error::Refused(Refusal::Game(GameRefusal::NoPremove))) => {
            let scene = request.club().scene(&request.asker, Which::Game(game)).await?;
            return Ok(request.reply(note(request, &scene.game, None).await?).await?);
        }
        cancelled => cancelled?,
    };
    request.update(Message::private(say!(request.words().await, "premove-cancelled"))).await?;
    request.bot.forget_premove_note(&game, own).await;
    Ok(())
}

async fn note(request: &Request, game: &Game, own: Option<RequestId>) -> Result<Message, Failure> {
    Ok(views::premove::show(game, request.asker.side(game)?, own, request.words().await))
}

/// Keeps the answer's token, to tell the player what becomes of their premove.
async fn follow(request: &Request, game: &Game, own: Option<RequestId>) -> Handled {
    let side = request.asker.side(game)?;
    if game.premoves.has(side, own) {
        let words = request.words().await;
        let note = PremoveNote { side, own, words, handle: request.handle(), revision: game.revision };
        request.bot.keep_premove_note(game, note).await;
        // The opponent may have moved while the answer was on its way.
        request.bot.show_audience(&request.club().scene(&request.asker, Which::Game(game.id)).await?).await;
    }
    Ok(())
}
