//! Answering someone who has asked for a game, or accepted one.

use crate::bot::delivery::{Message, lines};
use crate::bot::discord::{RestError, code};
use crate::bot::failure::{Failure, Handled};
use crate::bot::i18n::say;
use crate::bot::play::views;
use crate::bot::posting::Unsent;
use crate::bot::request::Request;
use crate::bot::shared::allowances::Cost;
use crate::club::{self, News, Notice, StartNews};
use crate::model::play::StartRefusal;
use crate::model::{ChallengeId, NoThread, Permission, Venue};

pub async fn ask<F>(request: &Request, asking: impl FnOnce(ChallengeId) -> F) -> Handled
where
    F: Future<Output = Result<Vec<Notice>, club::Error>>,
{
    announce(request, within_allowance(request, asking).await?).await
}

/// `asking` is given the id that its challenge is to have. Only what is granted counts against the allowance.
pub async fn within_allowance<F>(
    request: &Request,
    asking: impl FnOnce(ChallengeId) -> F,
) -> Result<Vec<Notice>, Failure>
where
    F: Future<Output = Result<Vec<Notice>, club::Error>>,
{
    request.spend(Cost::Challenge)?;
    let notices = asking(ChallengeId(request.id.get())).await;
    Ok(notices.inspect_err(|_| request.bot.allowances.refund(request.user(), Cost::Challenge))?)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Means {
    Directly,
    /// The asker has pressed a private menu, which is to say what came of it.
    Menu,
}

pub async fn announce_in_menu(request: &Request, mut notices: Vec<Notice>) -> Handled {
    if let Some(notice) = notices.pop_if(is_thread) {
        return open_thread(Means::Menu, request, notice).await;
    }
    let waits = notices.iter().any(|notice| matches!(notice.news, News::Start(StartNews::Challenge(..))));
    let note = say!(request.words().await, if waits { "lobby-posted" } else { "lobby-found" });
    request.update_and_publish(Message::private(note), notices).await;
    Ok(())
}

pub async fn announce(request: &Request, mut notices: Vec<Notice>) -> Handled {
    if let Some(notice) = notices.pop_if(is_thread) {
        return open_thread(Means::Directly, request, notice).await;
    }
    // A challenge has this warning in its own message.
    let is_against_computer =
        notices.iter().filter_map(|notice| notice.news.board()).any(|it| it.game.computer().is_some());
    let is_answer = |notice: &Notice| match &notice.news {
        News::Start(StartNews::ChallengeAccepted { message, .. }) => request.asker.pressed == Some(*message),
        _ => true,
    };
    // A game on Lichess has nothing to show until its link is there.
    if !notices.iter().any(is_answer) {
        match request.asker.pressed {
            Some(_) => request.acknowledge().await?,
            None => request.reply(Message::private(say!(request.words().await, "lobby-found"))).await?,
        }
    }
    request.publish(notices).await;
    if is_against_computer && let Some(warning) = views::challenge::cannot_post(request.room, request.words().await) {
        request.reply(Message::private(warning)).await?;
    }
    Ok(())
}

fn is_thread(notice: &mut Notice) -> bool {
    matches!(notice.news, News::Start(StartNews::Thread(_)))
}

/// Makes the first attempt to open the thread, so as to tell the asker how it went.
async fn open_thread(means: Means, request: &Request, notice: Notice) -> Handled {
    let News::Start(StartNews::Thread(thread)) = &notice.news else { return Ok(()) };
    let venue = thread.venue;
    // A command that has met a waiting challenge needs an answer of its own.
    let is_challenge = thread.game.challenge.is_some() && request.asker.pressed.is_some();
    if is_challenge { request.acknowledge().await } else { request.defer().await }?;
    let posted = request.bot.post_notice(notice).await;
    let words = request.words().await;
    let answer = match posted {
        Ok(notices) => {
            let thread = notices.iter().find_map(|notice| notice.news.board()).map(|scene| scene.game.place.channel);
            request.publish(notices).await;
            // An accepted challenge says by itself where its game is.
            let Some(thread) = thread.filter(|_| !is_challenge || means == Means::Menu) else { return Ok(()) };
            let found = (means == Means::Menu).then(|| say!(words, "lobby-found"));
            lines(found.into_iter().chain([views::challenge::moved(thread, words)]))
        }
        Err(Unsent::Postponed) => say!(words, "challenge-thread-late"),
        Err(Unsent::GivenUp(error)) => return Err(no_thread(error, venue)),
    };
    let answer = Message::private(answer);
    Ok(if means == Means::Menu { request.update(answer).await } else { request.reply(answer).await }?)
}

fn no_thread(error: RestError, venue: Venue) -> Failure {
    let why = match error {
        RestError::Refused { code: code::TOO_MANY_THREADS, .. } => NoThread::TooMany,
        // The interaction showed every permission, so any of them may be the cause.
        RestError::Refused { status: 403, .. } => NoThread::Missing(Permission::FOR_THREADS.into()),
        // A post in a forum looks like any other thread until Discord is asked for one beside it.
        RestError::Refused { status: 400, .. } => NoThread::KindOfChannel,
        RestError::Refused { status: 429, .. } => NoThread::TooOften,
        other => return other.into(),
    };
    StartRefusal::NoThread(venue, why).into()
}
