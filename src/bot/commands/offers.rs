//! Offers, and their buttons.

use super::Context;
use crate::bot::failure::Handled;
use crate::bot::visit::Visit;
use crate::bot::{language, views};
use crate::club::Which;
use crate::game::{Answer, GameId, OfferKind};

#[poise::command(slash_command)]
pub async fn draw(context: Context<'_>) -> Handled {
    propose(context.data(), Which::Here, OfferKind::Draw).await
}

#[poise::command(slash_command)]
pub async fn takeback(context: Context<'_>) -> Handled {
    propose(context.data(), Which::Here, OfferKind::Takeback).await
}

pub async fn propose(visit: &Visit, which: Which, kind: OfferKind) -> Handled {
    match visit.club().propose(&visit.asker, which, kind).await? {
        (scene, Some(offer)) => {
            visit.say(views::offer::question(&scene.game, offer, language::of_game(&scene))).await?
        }
        (scene, None) => visit.show(&scene).await,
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
