//! `/replay`, and the buttons of its viewer.

use std::sync::Arc;

use serenity::all::Attachment;

use super::sources::{Opened, find, find_whole, one_game};
use super::workbench::{WORKBENCH, off_thread, permit};
use crate::bot::failure::{Failure, Fault, Handled, NoReplay};
use crate::bot::i18n::say;
use crate::bot::play::commands::lookup::suggest_games;
use crate::bot::request::{Context, Request};
use crate::bot::shared::allowances::Cost;
use crate::bot::study::buttons::{Control, Spot};
use crate::bot::study::views::replay::{MAX_GIF_PLIES, ReplayViewer};
use crate::bot::study::views::replay_file;
use crate::bot::views::parts::diagram;
use crate::club::replay::Replay;
use crate::model::people::Orientation;
use crate::model::study::StudyRefusal;
use crate::model::{Source, UploadId, UserId};
use crate::rules::Color;

#[poise::command(slash_command)]
pub async fn replay(
    context: Context<'_>,
    #[autocomplete = "suggest_games"] game: Option<String>,
    file: Option<Attachment>,
    moves: Option<String>,
) -> Handled {
    let request = context.data();
    let Some(opened) = one_game(request, game, file, moves).await? else { return Ok(()) };
    show(request, opened).await
}

pub async fn show(request: &Request, Opened { replay, ply }: Opened) -> Handled {
    let viewer = at_end(request, &replay).await;
    let ply = ply.map_or(viewer.ply, |ply| ply.min(viewer.ply));
    Ok(request.reply(ReplayViewer { ply, ..viewer }.private()).await?)
}

pub async fn list(request: &Request, upload: UploadId, page: u32) -> Handled {
    let contents = request.club().contents(&request.asker, upload, page).await?;
    Ok(request.update(replay_file::contents(&contents, request.words().await)).await?)
}

pub async fn choose(request: &Request, source: Source) -> Handled {
    Ok(request.update(at_end(request, &find_whole(request, source).await?).await.private()).await?)
}

pub async fn open_up_to_flaw(request: &Request, source: Source) -> Handled {
    Ok(request.update(at_end(request, &find(request, source).await?).await.private()).await?)
}

pub async fn press(request: &Request, spot: Spot, control: Control) -> Handled {
    let is_public = matches!(control, Control::Share | Control::ShareGif | Control::Present);
    if is_public {
        request.spend_on_sharing()?;
    }
    let mut replay = find(request, spot.source).await?;
    if matches!(control, Control::Share | Control::ShareGif) {
        replay = request.club().keep_for_sharing(&request.asker, replay).await?;
    }
    let viewer = step(request, &replay, spot, control, is_public).await?;
    match control {
        Control::Open => Ok(request.reply(viewer.private()).await?),
        Control::Share => request.share(viewer.shared(request.user())).await,
        Control::Present => request.share(viewer.presented(request.user())).await,
        Control::Gif | Control::ShareGif => animate(request, &viewer, control == Control::ShareGif).await,
        _ => Ok(request.update(viewer.private()).await?),
    }
}

pub async fn present(request: &Request, spot: Spot, control: Control, by: UserId) -> Handled {
    if request.user() != by {
        return Err(StudyRefusal::OthersPresentation(by).into());
    }
    let replay = find(request, spot.source).await?;
    Ok(request.update(step(request, &replay, spot, control, true).await?.presented(by)).await?)
}

async fn step<'a>(
    request: &'a Request,
    replay: &'a Replay,
    spot: Spot,
    control: Control,
    is_public: bool,
) -> Result<ReplayViewer<'a>, Failure> {
    let mut branch = replay.branch(spot.line);
    let end = branch.as_ref().map_or(replay.history(), |branch| &branch.history).ply_count();
    let ply = match (control, &branch) {
        (Control::First, _) => 0,
        // A viewer opens at the end, which is no place to begin a lesson.
        (Control::Present, None) if spot.ply >= end && !replay.is_ongoing() => 0,
        (Control::Previous, _) => spot.ply.min(end).saturating_sub(1),
        (Control::Next, _) => spot.ply.saturating_add(1).min(end),
        (Control::Last, _) => end,
        (Control::Leave, Some(branch)) => branch.fork,
        // A GIF shows the game itself.
        (Control::Gif | Control::ShareGif, Some(_)) => 0,
        // A move may have been taken back since.
        _ => spot.ply.min(end),
    };
    // The positions before a variation's first move are those of the line that it leaves.
    while let Some(parent) = branch.as_ref().filter(|branch| ply <= branch.fork).map(|branch| branch.parent) {
        branch = replay.branch(parent);
    }
    Ok(ReplayViewer {
        replay,
        branch,
        ply,
        bottom: if control == Control::Flip { !spot.bottom } else { spot.bottom },
        preferences: request.preferences().await,
        words: if is_public { request.public_words().await? } else { request.words().await },
    })
}

async fn animate(request: &Request, viewer: &ReplayViewer<'_>, is_shared: bool) -> Handled {
    if viewer.replay.history().ply_count() > MAX_GIF_PLIES {
        return Err(NoReplay::GifTooLong.into());
    }
    request.spend(Cost::Gif)?;
    request.defer().await?;
    let gif = gif(request, viewer).await?;
    if is_shared {
        let note = say!(request.words().await, "share-follows");
        return Ok(request.share_after_thinking(viewer.animated(gif, Some(request.user())), note).await.map(drop)?);
    }
    Ok(request.reply(viewer.animated(gif, None)).await?)
}

pub async fn gif(request: &Request, viewer: &ReplayViewer<'_>) -> Result<Vec<u8>, Failure> {
    let _bench = permit(&WORKBENCH).await?;
    let renderer = Arc::clone(&request.bot.delivery.renderer);
    let frames = viewer.frames();
    off_thread(move || renderer.gif(&frames)).await?.map_err(|error| Failure::Fault(Fault::Render(error)))
}

/// Opens a viewer on the final position, from the side that the asker played or that the game names.
pub async fn at_end<'a>(request: &'a Request, replay: &'a Replay) -> ReplayViewer<'a> {
    let preferences = request.preferences().await;
    let side = match replay {
        Replay::Played(game) => game.color_of(request.user()),
        Replay::Uploaded { sheet, .. } => sheet.orientation(),
    };
    let bottom = side.filter(|_| preferences.orientation != Orientation::WhiteBelow).unwrap_or(Color::White);
    let bottom = diagram::bottom(replay.history().start().rules(), bottom);
    let words = request.words().await;
    ReplayViewer { replay, branch: None, ply: replay.history().ply_count(), bottom, preferences, words }
}
