//! The commands of tournaments, and which handler each button goes to.

mod create;
mod lookup;
mod meeting;
mod results;
pub mod tournament;

use super::buttons::EventButton;
use super::views::meeting::picker::TimeStep;
use crate::bot::failure::{Failure, Handled};
use crate::bot::request::Request;
use crate::club::TournamentOrder;
use crate::model::events::{MeetingAct, Team};
use crate::model::time::Date;

pub async fn press(request: &Request, button: EventButton) -> Handled {
    let order = |id, order| tournament::order(request, Some(id), order);
    match button {
        EventButton::Join { tournament: id } => order(id, TournamentOrder::Join).await,
        EventButton::JoinTeam { tournament: id, team } => {
            let team = *Team::BOTH.get(team).ok_or(Failure::Outdated)?;
            order(id, TournamentOrder::JoinTeam(team)).await
        }
        EventButton::Withdraw { tournament: id } => tournament::ask_before_leaving(request, id).await,
        EventButton::ConfirmWithdraw { tournament: id } => order(id, TournamentOrder::Leave).await,
        EventButton::Series { tournament: id } => results::show_series(request, id, None).await,
        EventButton::SeriesPage { tournament: id, page } => results::show_series(request, id, Some(page)).await,
        EventButton::StopSeries { tournament: id } => tournament::stop_series(request, id).await,
        EventButton::Pause { tournament: id } => order(id, TournamentOrder::Pause).await,
        EventButton::MyGame { tournament: id } => results::show_own_games(request, id).await,
        EventButton::ShowUp { game } => tournament::show_up(request, game).await,
        EventButton::PickDay { game } => meeting::pick(request, game, TimeStep::Day).await,
        EventButton::PickZone { game, zone } => meeting::choose_zone(request, game, &zone).await,
        EventButton::PickHour { game, day } => meeting::pick(request, game, TimeStep::Hour(Date(day))).await,
        EventButton::PickQuarter { game, hour } => meeting::pick(request, game, TimeStep::Quarter(Date(hour))).await,
        EventButton::ProposeTime { game, time } => meeting::act(request, game, MeetingAct::Propose(Date(time))).await,
        EventButton::AcceptTime { game, time } => meeting::act(request, game, MeetingAct::Accept(Date(time))).await,
        EventButton::WithdrawTimes { game } => meeting::act(request, game, MeetingAct::Withdraw).await,
        EventButton::Come { game } => meeting::act(request, game, MeetingAct::Come).await,
        EventButton::Start { tournament: id } => order(id, TournamentOrder::Start).await,
        EventButton::Standings { tournament: id } => results::show_standings(request, id, None).await,
        EventButton::StandingsPage { tournament: id, page } => results::show_standings(request, id, Some(page)).await,
        EventButton::Boards { tournament: id, round, page } => results::show_boards(request, id, round, page).await,
    }
}
