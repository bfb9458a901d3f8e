//! The buttons by which two players of a season find a time.

use crate::bot::delivery::Message;
use crate::bot::events::views::meeting::picker::{TimePicker, TimeStep};
use crate::bot::failure::{Failure, Handled};
use crate::bot::i18n::say;
use crate::bot::request::Request;
use crate::bot::shared::allowances::Cost;
use crate::bot::views::parts::markup;
use crate::club::Which;
use crate::model::GameId;
use crate::model::events::MeetingAct;
use crate::model::people::Preferences;
use crate::model::time::Zone;

pub async fn act(request: &Request, game: GameId, act: MeetingAct) -> Handled {
    let MeetingAct::Propose(time) = act else {
        request.club().arrange_meeting(&request.asker, game, act).await?;
        return Ok(request.acknowledge().await?);
    };
    // Each proposal pings the opponent.
    request.spend(Cost::Share)?;
    request.club().arrange_meeting(&request.asker, game, act).await?;
    let note = say!(request.words().await, "meeting-proposed", time = markup::day_and_time(time));
    Ok(request.update(Message::private(note)).await?)
}

/// Shows a step of the picker in the player's zone, or else in the server's.
pub async fn pick(request: &Request, game: GameId, step: TimeStep) -> Handled {
    let scene = request.club().scene(&request.asker, Which::Game(game)).await?;
    let side = request.asker.side(&scene.game)?;
    let meeting = scene.game.open_meeting(scene.now)?;
    let zone = scene.preferences[side].zone.clone().or_else(|| scene.server.zone.clone()).unwrap_or_else(Zone::utc);
    let message = TimePicker { game, meeting, zone, now: scene.now, words: request.words().await }.show(step);
    Ok(request.reply_or_update(message).await?)
}

pub async fn choose_zone(request: &Request, game: GameId, name: &str) -> Handled {
    let zone = Some(Zone::read(name).map_err(|_| Failure::Outdated)?);
    let change = move |old: Preferences| Preferences { zone, ..old };
    request.club().change_preferences(request.asker.place.server, request.user(), change).await?;
    pick(request, game, TimeStep::Day).await
}
