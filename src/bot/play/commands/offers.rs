//! Offers, and their buttons.

use std::pin::pin;
use std::time::Duration;

use super::voting;
use crate::bot::delivery::Message;
use crate::bot::failure::Handled;
use crate::bot::i18n::{language, say};
use crate::bot::request::{Context, Request};
use crate::club::{Proposed, Scene, Vote, Which};
use crate::model::GameId;
use crate::model::play::{Answer, OfferKind};
use crate::runtime::time;

/// This wait leaves time to say, within Discord's three seconds, that the computer is still thinking.
const QUICK_ANSWER: Duration = Duration::from_millis(1500);

#[poise::command(slash_command)]
pub async fn draw(context: Context<'_>) -> Handled {
    propose(context.data(), Which::Here, OfferKind::Draw).await
}

#[poise::command(slash_command)]
pub async fn takeback(context: Context<'_>) -> Handled {
    propose(context.data(), Which::Here, OfferKind::Takeback).await
}

pub async fn propose(request: &Request, which: Which, kind: OfferKind) -> Handled {
    match request.club().propose(&request.asker, which, kind).await {
        Ok(Proposed::Done(notices)) => request.publish(notices).await,
        Ok(Proposed::DrawToComputer(scene)) => ask_computer(request, &scene).await?,
        Err(why) if kind == OfferKind::Draw => {
            voting::or_vote(request, Err(why.into()), which, Vote::Draw(None)).await?
        }
        Err(why) => return Err(why.into()),
    }
    Ok(())
}

async fn ask_computer(request: &Request, scene: &Scene) -> Handled {
    let words = language::of_game(scene);
    let mut asking = pin!(request.club().offer_computer_a_draw(&request.asker, &scene.game));
    let answered = match time::timeout(QUICK_ANSWER, &mut asking).await {
        Ok(answered) => answered,
        Err(_) => tokio::join!(asking, request.reply(Message::public(say!(words, "board-thinking")))).0,
    };
    match answered? {
        (Answer::Accept, notices) => request.publish(notices).await,
        (Answer::Decline, _) => request.reply(Message::public(say!(words, "computer-declines"))).await?,
    }
    Ok(())
}

pub async fn answer(request: &Request, game: GameId, offer: u32, answer: Answer) -> Handled {
    match request.club().answer(&request.asker, game, offer, answer).await {
        Err(why) if answer == Answer::Accept => {
            voting::or_vote(request, Err(why.into()), Which::Game(game), Vote::Draw(Some(offer))).await?;
        }
        notices => request.publish(notices?).await,
    }
    Ok(())
}
