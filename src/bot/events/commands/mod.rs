//! The commands of tournaments, and which handler each button goes to.

mod extras;
pub mod tournament;

use super::buttons::EventButton;
use crate::bot::failure::Handled;
use crate::bot::request::Request;
use crate::club::TournamentOrder;

pub async fn press(request: &Request, button: EventButton) -> Handled {
    match button {
        EventButton::Join { tournament: id } => tournament::order(request, Some(id), TournamentOrder::Join).await,
        EventButton::Withdraw { tournament: id } => tournament::ask_before_leaving(request, id).await,
        EventButton::ConfirmWithdraw { tournament: id } => {
            tournament::order(request, Some(id), TournamentOrder::Leave).await
        }
        EventButton::Series { tournament: id } => extras::show_series(request, id, None).await,
        EventButton::SeriesPage { tournament: id, page } => extras::show_series(request, id, Some(page)).await,
        EventButton::StopSeries { tournament: id } => extras::stop_series(request, id).await,
        EventButton::ShowUp { game } => tournament::show_up(request, game).await,
        EventButton::Start { tournament: id } => tournament::order(request, Some(id), TournamentOrder::Start).await,
        EventButton::Standings { tournament: id } => tournament::show_standings(request, id, None).await,
        EventButton::StandingsPage { tournament: id, page } => {
            tournament::show_standings(request, id, Some(page)).await
        }
        EventButton::Boards { tournament: id, round, page } => tournament::show_boards(request, id, round, page).await,
    }
}
