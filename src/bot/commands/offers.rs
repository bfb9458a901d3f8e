//! Offers, and their buttons.

use std::pin::pin;
use std::time::Duration;

use super::Context;
use crate::bot::failure::Handled;
use crate::bot::message::Message;
use crate::bot::visit::Visit;
use crate::bot::words::say;
use crate::bot::{language, views};
use crate::club::{Scene, Which};
use crate::game::{Answer, GameId, OfferKind, Refusal};

/// Leaves time to say, within Discord's three seconds, that the computer is still thinking.
const QUICK_ANSWER: Duration = Duration::from_millis(1500);

#[poise::command(slash_command)]
pub async fn draw(context: Context<'_>) -> Handled {
    propose(context.data(), Which::Here, OfferKind::Draw).await
}

#[poise::command(slash_command)]
pub async fn takeback(context: Context<'_>) -> Handled {
    propose(context.data(), Which::Here, OfferKind::Takeback).await
}

/// The board's button only ever offers: one press must not end a game.
pub async fn offer_draw(visit: &Visit, id: GameId) -> Handled {
    let game = visit.club().scene(&visit.asker, Which::Game(id)).await?.game;
    let side = game.side(visit.user())?;
    if game.offers().iter().any(|offer| offer.kind == OfferKind::Draw && offer.by != side) {
        return Err(Refusal::DrawOnOffer.into());
    }
    propose(visit, Which::Game(id), OfferKind::Draw).await
}

async fn propose(visit: &Visit, which: Which, kind: OfferKind) -> Handled {
    if kind == OfferKind::Draw
        && let scene = visit.club().scene(&visit.asker, which).await?
        && scene.game.computer().is_some()
    {
        return ask_computer(visit, &scene).await;
    }
    match visit.club().propose(&visit.asker, which, kind).await? {
        (scene, Some(offer)) => {
            visit.publish(views::offer::question(&scene.game, offer, language::of_game(&scene)), false).await?;
        }
        (scene, None) => visit.show(&scene).await,
    }
    Ok(())
}

async fn ask_computer(visit: &Visit, scene: &Scene) -> Handled {
    let words = language::of_game(scene);
    let mut asking = pin!(visit.club().offer_computer_a_draw(&visit.asker, &scene.game));
    let answered = match tokio::time::timeout(QUICK_ANSWER, &mut asking).await {
        Ok(answered) => answered,
        Err(_) => tokio::join!(asking, visit.say(Message::public(say!(words, "board-thinking")))).0,
    };
    match answered? {
        (scene, Answer::Accept) => visit.show(&scene).await,
        (_, Answer::Decline) => visit.say(Message::public(say!(words, "computer-declines"))).await?,
    }
    Ok(())
}

pub async fn answer(visit: &Visit, game: GameId, offer: u32, answer: Answer) -> Handled {
    let (scene, offer) = visit.club().answer(&visit.asker, game, offer, answer).await?;
    let note = views::offer::answered(&scene.game, offer, answer, language::of_game(&scene));
    match answer {
        Answer::Accept => visit.update_and_show(note, &scene).await,
        Answer::Decline => visit.update(note).await?,
    }
    Ok(())
}
