//! `/review`, and its buttons.

use std::time::Duration;

use tokio::sync::watch;

use super::Context;
use super::lookup::{suggest_games, which};
use crate::bot::errands::nonce;
use crate::bot::failure::{Failure, Handled};
use crate::bot::limits::Cost;
use crate::bot::views;
use crate::bot::visit::Visit;
use crate::club::Which;
use crate::engine::Review;
use crate::game::{Game, GameId, Refusal};

/// Discord allows an interaction about five edits in two seconds.
const PROGRESS_PAUSE: Duration = Duration::from_millis(1500);

#[poise::command(slash_command)]
pub async fn review(context: Context<'_>, #[autocomplete = "suggest_games"] game: Option<String>) -> Handled {
    open(context.data(), which(game)?).await
}

pub async fn open(visit: &Visit, which: Which) -> Handled {
    let (game, stored) = visit.club().reviewable(&visit.asker, which).await?;
    let (viewer, words) = (visit.preferences().await, visit.words().await);
    let page = |review: &Review| views::review::page(&game, review, 0, visit.user(), viewer, words);
    if let Some(review) = stored {
        return Ok(visit.say(page(&review)).await?);
    }
    let _running = visit.bot.errands.begin(nonce((visit.user(), "review"))).ok_or(Refusal::ReviewRunning)?;
    visit.spend(Cost::Review)?;
    visit.say(views::review::progress(0, Review::length(game.history()), words)).await?;
    // The progress message is the answer's place, whatever the answer is.
    let answer = match analyse(visit, &game).await {
        Ok(review) => page(&review),
        Err(failure) => failure.answer(words),
    };
    Ok(visit.update(answer).await?)
}

async fn analyse(visit: &Visit, game: &Game) -> Result<Review, Failure> {
    let (progress, mut done) = watch::channel(0);
    let (words, length) = (visit.words().await, Review::length(game.history()));
    // Ends with the analysis, and is never cut off: a late edit could land on top of the result.
    let report = async {
        let mut shown = 0;
        while tokio::time::timeout(PROGRESS_PAUSE, async { while done.changed().await.is_ok() {} }).await.is_err() {
            let now = *done.borrow();
            if std::mem::replace(&mut shown, now) != now
                && visit.update(views::review::progress(now, length, words)).await.is_err()
            {
                break;
            }
        }
    };
    Ok(tokio::join!(visit.club().review(visit.user(), game, progress), report).0?)
}

pub async fn turn_page(visit: &Visit, game: GameId, page: usize) -> Handled {
    let (game, review) = visit.club().reviewable(&visit.asker, Which::Game(game)).await?;
    let (review, viewer) = (review.ok_or(Failure::Outdated)?, visit.preferences().await);
    Ok(visit.update(views::review::page(&game, &review, page, visit.user(), viewer, visit.words().await)).await?)
}
