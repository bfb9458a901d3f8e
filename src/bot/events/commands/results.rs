//! Looking at a tournament: its standings, its games, its series and its files.

use super::lookup::{last_held, suggest_tournaments};
use crate::bot::delivery::Message;
use crate::bot::events::views as view;
use crate::bot::failure::{Failure, Handled};
use crate::bot::request::{Context, Request};
use crate::bot::shared::allowances::Cost;
use crate::club::TournamentScene;
use crate::model::TournamentId;
use crate::model::events::TournamentRefusal;

/// The files of more games than this may take longer than Discord waits.
const QUICK_EXPORT: usize = 100;

#[poise::command(slash_command)]
pub async fn standings(
    context: Context<'_>,
    #[autocomplete = "suggest_tournaments"] tournament: Option<String>,
) -> Handled {
    let request = context.data();
    let scene = last_held(request, tournament).await?;
    request.spend(Cost::Standings)?;
    Ok(request.reply(standings_page(request, &scene, 0, false).await?).await?)
}

#[poise::command(slash_command)]
pub async fn export(
    context: Context<'_>,
    #[autocomplete = "suggest_tournaments"] tournament: Option<String>,
) -> Handled {
    let request = context.data();
    let TournamentScene { tournament, .. } = last_held(request, tournament).await?;
    request.spend(Cost::Export)?;
    if tournament.rounds.is_empty() && tournament.arena_end().is_none() {
        return Err(TournamentRefusal::NotStarted.into());
    }
    if tournament.count_games() > QUICK_EXPORT {
        request.defer().await?;
    }
    let (report, games) = request.club().export_tournament(tournament.clone()).await?;
    Ok(request.reply(view::export(&tournament, report, games, request.words().await)).await?)
}

/// Shows a page of the standings or, if none is given, opens the first in private.
pub async fn show_standings(request: &Request, id: TournamentId, page: Option<usize>) -> Handled {
    let scene = request.club().tournament(&request.asker, Some(id)).await?;
    request.spend(Cost::Standings)?;
    let message = standings_page(request, &scene, page.unwrap_or(0), page.is_none() || request.pressed_private).await?;
    let is_in_place = page.is_some() && message.private == request.pressed_private;
    Ok(if is_in_place { request.update(message).await } else { request.reply(message).await }?)
}

/// Away from the tournament's channel the standings are private, since others there may have no right to see them.
async fn standings_page(
    request: &Request,
    scene: &TournamentScene,
    page: usize,
    is_private: bool,
) -> Result<Message, Failure> {
    if !request.asker.is_at(&scene.tournament) {
        return Ok(Message { private: true, ..view::table(scene, page, request.words().await) });
    }
    let words = if is_private { request.words().await } else { request.public_words().await? };
    Ok(Message { private: is_private, ..view::standings(scene, page, words) })
}

pub async fn show_boards(request: &Request, id: TournamentId, round: usize, page: usize) -> Handled {
    let scene = request.club().tournament(&request.asker, Some(id)).await?;
    Ok(request.reply_or_update(view::boards(&scene, round, page, request.words().await)).await?)
}

pub async fn show_own_games(request: &Request, id: TournamentId) -> Handled {
    let TournamentScene { tournament, .. } = request.club().tournament(&request.asker, Some(id)).await?;
    let player = tournament.number_of(request.user()).ok_or(TournamentRefusal::NotIn)?;
    Ok(request.reply(view::own_games(&tournament, player, request.words().await)).await?)
}

/// Shows a page of the running table or, if none is given, opens the first in private.
pub async fn show_series(request: &Request, id: TournamentId, page: Option<usize>) -> Handled {
    let scene = request.club().tournament(&request.asker, Some(id)).await?;
    request.spend(Cost::Standings)?;
    let may_stop = request.asker.check_runs(&scene.tournament).is_ok();
    let table = view::series::table(&scene, page.unwrap_or(0), may_stop, request.words().await);
    let table = table.ok_or(TournamentRefusal::NoSuchTournament)?;
    Ok(if page.is_some() { request.update(table).await } else { request.reply(table).await }?)
}
