//! `/share`.

use super::replay::{at_end, gif};
use super::sources::{Pasted, read_fetched, read_pasted};
use super::workbench::off_thread;
use crate::bot::failure::{Failure, Handled, NoReplay};
use crate::bot::i18n::say;
use crate::bot::play::commands::lookup::{self, suggest_games};
use crate::bot::request::{Context, Request};
use crate::bot::study::views;
use crate::bot::study::views::replay::{MAX_GIF_PLIES, ReplayViewer};
use crate::club::replay::Replay;
use crate::model::NoThread;
use crate::model::study::StudyRefusal;
use crate::notation::pgn::Sheet;

#[poise::command(slash_command)]
pub async fn share(context: Context<'_>, #[autocomplete = "suggest_games"] game: Option<String>) -> Handled {
    let request = context.data();
    request.spend_on_sharing()?;
    // Whoever sees a command's answer can read its options, and a link may be a player's secret one.
    request.defer().await?;
    let replay = match game {
        None => latest(request).await?,
        Some(text) if lookup::is_link(&text) => match off_thread(move || read_pasted(&text)).await?? {
            Pasted::Games(sheets) => keep(request, sheets).await?,
            Pasted::Link(link) => {
                keep(request, read_fetched(request.club().fetch(&request.asker, &link, None).await?).await?).await?
            }
        },
        number => Replay::Played(Box::new(request.club().scene(&request.asker, lookup::which(number)?).await?.game)),
    };
    replay.check_shareable()?;
    post(request, &replay).await
}

async fn latest(request: &Request) -> Result<Replay, Failure> {
    let here = request.club().latest_finished(&request.asker).await?;
    let ended = here.as_ref().and_then(|game| game.play.ended()).map(|ended| ended.date);
    let has_sites = request.club().has_sites();
    match request.club().fetch_latest(&request.asker, ended).await? {
        Some(fetched) => keep(request, read_fetched(fetched).await?).await,
        None => Ok(Replay::Played(Box::new(here.ok_or(StudyRefusal::NoGameToShare { has_sites })?))),
    }
}

async fn keep(request: &Request, sheets: Vec<Sheet>) -> Result<Replay, Failure> {
    let [sheet] = <[Sheet; 1]>::try_from(sheets).map_err(|_| NoReplay::WholeStudy)?;
    if let Some(flaw) = sheet.flaw() {
        return Err(NoReplay::BadMoves(flaw).into());
    }
    if sheet.moves.is_empty() {
        return Err(StudyRefusal::NoMovesToShare.into());
    }
    let (upload, sheet) = request.club().keep_shared(&request.asker, sheet).await?;
    Ok(Replay::of_sheet(upload, true, 1, sheet).map_err(NoReplay::Flawed)?)
}

async fn post(request: &Request, replay: &Replay) -> Handled {
    let viewer = ReplayViewer { ply: 0, words: request.public_words().await?, ..at_end(request, replay).await };
    let mut animation = None;
    if replay.history().ply_count() <= MAX_GIF_PLIES && request.room.allows_files() {
        animation = Some(gif(request, &viewer).await?);
    }
    let words = request.words().await;
    let message = views::share::post(&viewer, animation, request.user());
    let posted = request.share_after_thinking(message, say!(words, "share-follows")).await?;
    match (posted.filter(|_| !request.asker.is_in_thread), &request.asker.thread_parent) {
        (Some(post), Ok(_)) => Ok(request.club().start_discussion(&request.asker, replay.source(), post).await?),
        (Some(_), Err(NoThread::Missing(missing))) => {
            Ok(request.reply(views::share::no_thread(missing, words)).await?)
        }
        _ => Ok(()),
    }
}
