//! The options that any format takes, `/tournament add`, and the buttons of a series.

use std::pin::pin;
use std::time::Duration;

use serenity::all::{Permissions, Role, User};

use super::tournament::{answer, look_up, named, suggest_tournaments};
use crate::bot::delivery::ROLE_MANAGER;
use crate::bot::events::views as view;
use crate::bot::failure::{Failure, Handled};
use crate::bot::people::commands::roles::{check_ping, check_rank};
use crate::bot::request::{Context, Request};
use crate::bot::shared::allowances::Cost;
use crate::club::TournamentOrder;
use crate::model::events::{EventRoles, TournamentRefusal};
use crate::model::people::PeopleRefusal;
use crate::model::play::Player;
use crate::model::time::{Date, Period, Rhythm, Zone};
use crate::model::{RoleId, TournamentId, UserId};
use crate::runtime::time;
use crate::text;

/// Discord waits three seconds for an answer, which should be the card itself.
const PATIENCE: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum RepeatChoice {
    Daily,
    Weekly,
    Monthly,
}

impl RepeatChoice {
    pub fn rhythm(self, starts: Option<Date>, zone: Option<&Zone>) -> Result<Rhythm, TournamentRefusal> {
        let period = match self {
            RepeatChoice::Daily => Period::Day,
            RepeatChoice::Weekly => Period::Week,
            RepeatChoice::Monthly => Period::Month,
        };
        let first = starts.ok_or(TournamentRefusal::RepeatNeedsStart)?;
        Ok(Rhythm { period, first, zone: zone.cloned().unwrap_or_else(Zone::utc) })
    }
}

/// Checks that the asker could ping and give these roles themselves, and that the bot can.
pub async fn check_roles(context: Context<'_>, [entry, ping, prize]: [Option<Role>; 3]) -> Result<EventRoles, Failure> {
    let request = context.data();
    let roles = EventRoles {
        entry: entry.and_then(|role| request.unless_everyone(&role)),
        ping: ping.map(|role| check_ping(request, &role, Some(request.rights), false)).transpose()?,
        prize: prize.map(|role| RoleId(role.id.get())),
    };
    let Some(prize) = roles.prize else { return Ok(roles) };
    if !request.rights.intersects(ROLE_MANAGER) {
        return Err(PeopleRefusal::AboveAsker(prize).into());
    }
    let mut asking =
        pin!(request.bot.delivery.hierarchy(request.asker.place.server, UserId(request.application.get())));
    let hierarchy = match time::timeout(PATIENCE, &mut asking).await {
        Ok(hierarchy) => hierarchy?,
        Err(_) => {
            // The card then follows this note.
            request.reply(view::checking_prize(request.words().await)).await?;
            asking.await?
        }
    };
    hierarchy.check_giving(prize).map_err(PeopleRefusal::Role)?;
    check_rank(context, &hierarchy, prize)?;
    Ok(roles)
}

#[poise::command(slash_command)]
pub async fn add(
    context: Context<'_>,
    player: User,
    #[autocomplete = "suggest_tournaments"] tournament: Option<String>,
) -> Handled {
    let request = context.data();
    let Context::Application(command) = context else { return Err(Failure::Outdated) };
    let id = UserId(player.id.get());
    let may_play = |rights: Permissions| rights.administrator() || rights.send_messages_in_threads();
    let member = command.interaction.data.resolved.members.get(&player.id);
    let member = member.filter(|member| !player.bot && !player.system && member.permissions.is_none_or(may_play));
    let member = member.ok_or(TournamentRefusal::CannotPlay(id))?;
    let name = text::tidy_name(member.nick.as_deref().unwrap_or(player.display_name()));
    // Discord tells only the asker's own language.
    let player = Player { id, name, locale: request.asker.server_locale.clone() };
    let roles = member.roles.iter().map(|role| RoleId(role.get())).collect();
    let which = named(request, tournament).await?;
    request.spend(Cost::Remark)?;
    let (scene, notices) = request.club().add_player(&request.asker, which, player, roles).await?;
    let words = request.words().await;
    let note = match id == request.user() {
        true => view::done(&scene, TournamentOrder::Join, id, words),
        false => view::posted_in(&scene, words),
    };
    answer(request, &scene, notices, note).await
}

/// Shows a page of the running table or, if none is given, opens the first in private.
pub async fn show_series(request: &Request, id: TournamentId, page: Option<usize>) -> Handled {
    let scene = look_up(request, Some(id), Cost::Standings).await?;
    let may_stop = request.asker.is_moderator || scene.tournament.organiser == Some(request.user());
    let table = view::series::table(&scene, page.unwrap_or(0), may_stop, request.words().await);
    let table = table.ok_or(TournamentRefusal::NoSuchTournament)?;
    Ok(if page.is_some() { request.update(table).await } else { request.reply(table).await }?)
}

pub async fn stop_series(request: &Request, id: TournamentId) -> Handled {
    let (scene, notices) = request.club().stop_series(&request.asker, id).await?;
    request.update_and_publish(view::posted_in(&scene, request.words().await), notices).await;
    Ok(())
}
