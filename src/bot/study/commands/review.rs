//! `/review`, and its buttons.

use std::time::Duration;

use serenity::all::Attachment;
use tokio::sync::watch;

use super::sources::{find, one_game};
use crate::bot::failure::{Failure, Handled};
use crate::bot::play::commands::lookup::suggest_games;
use crate::bot::puzzles::commands::puzzles;
use crate::bot::request::{Context, Request};
use crate::bot::shared::allowances::Cost;
use crate::bot::shared::running::Job;
use crate::bot::study::views;
use crate::club::replay::Replay;
use crate::engine::{Progress, Review};
use crate::model::Source;
use crate::model::study::StudyRefusal;
use crate::runtime::time;

/// Discord allows an interaction about five edits in two seconds.
pub const PROGRESS_PAUSE: Duration = Duration::from_millis(1500);

#[poise::command(slash_command)]
pub async fn review(
    context: Context<'_>,
    #[autocomplete = "suggest_games"] game: Option<String>,
    file: Option<Attachment>,
    moves: Option<String>,
) -> Handled {
    let request = context.data();
    let Some(opened) = one_game(request, game, file, moves).await? else { return Ok(()) };
    show(request, &opened.replay).await
}

pub async fn open(request: &Request, source: Source) -> Handled {
    show(request, &find(request, source).await?).await
}

async fn show(request: &Request, replay: &Replay) -> Handled {
    let stored = request.club().stored_review(&request.asker, replay).await?;
    let viewer = request.preferences().await;
    let words = request.words().await;
    let page = |review: &Review| views::review::page(replay, review, 0, request.user(), viewer, words);
    if let Some(review) = stored.filter(|review| !request.club().could_improve(review)) {
        return Ok(request.reply(page(&review)).await?);
    }
    let _running = request.bot.running.claim(Job::Review(request.user())).ok_or(StudyRefusal::ReviewRunning)?;
    request.spend(Cost::Review)?;
    request.reply(views::review::progress(Progress::default(), Review::length(replay.history()), words)).await?;
    // The progress message is the answer's place, whatever the answer is.
    let answer = match analyse(request, replay).await {
        Ok(review) => page(&review),
        Err(failure) => request.explain(&failure).await,
    };
    Ok(request.update(answer).await?)
}

async fn analyse(request: &Request, replay: &Replay) -> Result<Review, Failure> {
    let (progress, mut done) = watch::channel(Progress::default());
    let words = request.words().await;
    let length = Review::length(replay.history());
    // The reporting ends with the analysis, and is never cut off: a late edit could land on top of the result.
    let report = async {
        let mut shown = *done.borrow();
        while time::timeout(PROGRESS_PAUSE, async { while done.changed().await.is_ok() {} }).await.is_err() {
            let now = *done.borrow();
            if std::mem::replace(&mut shown, now) != now
                && request.update(views::review::progress(now, length, words)).await.is_err()
            {
                break;
            }
        }
    };
    Ok(tokio::join!(request.club().review(&request.asker, replay, progress), report).0?)
}

pub async fn turn_page(request: &Request, source: Source, page: usize) -> Handled {
    let Some((replay, review)) = current(request, source).await? else { return Ok(()) };
    let viewer = request.preferences().await;
    let words = request.words().await;
    Ok(request.update(views::review::page(&replay, &review, page, request.user(), viewer, words)).await?)
}

pub async fn share(request: &Request, source: Source) -> Handled {
    let Some((replay, review)) = current(request, source).await? else { return Ok(()) };
    request.spend_on_sharing()?;
    request.share(views::review::shared(&replay, &review, request.user(), request.public_words().await?)).await
}

/// Sets a turning point as a puzzle. It replaces the review, which shows the answer.
pub async fn try_again(request: &Request, source: Source, plies: usize) -> Handled {
    let Some((replay, review)) = current(request, source).await? else { return Ok(()) };
    let solver = request.club().try_again(&request.asker, &replay, &review, plies).await?;
    Ok(request.update(puzzles::show(request, &solver).await).await?)
}

/// Returns the stored review, or nothing if it had to be made anew. The asker has then been shown the new one, which
/// their button does not fit.
async fn current(request: &Request, source: Source) -> Result<Option<(Replay, Review)>, Failure> {
    let replay = find(request, source).await?;
    match request.club().stored_review(&request.asker, &replay).await?.filter(|review| !review.is_outdated()) {
        Some(review) => Ok(Some((replay, review))),
        None => show(request, &replay).await.map(|()| None),
    }
}
