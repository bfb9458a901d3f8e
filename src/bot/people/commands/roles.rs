//! `/roles`: the roles that members earn by their ratings.

use serenity::all::{Permissions, Role};

use crate::bot::delivery::{Hierarchy, ROLE_MANAGER};
use crate::bot::failure::{Failure, Handled};
use crate::bot::i18n::say;
use crate::bot::people::views;
use crate::bot::request::{Context, Request};
use crate::bot::views::parts::markup;
use crate::model::people::{PeopleRefusal, RatedBy, RoleTrouble, Rung, Site};
use crate::model::{RoleId, UserId};

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum ByChoice {
    #[name = "this-server"]
    Server,
    Lichess,
    ChessCom,
}

#[poise::command(
    slash_command,
    guild_only,
    default_member_permissions = "MANAGE_ROLES",
    subcommands("add", "remove", "list")
)]
pub async fn roles(_: Context<'_>) -> Handled {
    Err(Failure::Outdated)
}

#[poise::command(slash_command)]
async fn add(
    context: Context<'_>,
    role: Role,
    #[min = 0]
    #[max = 4000]
    rating: u16,
    by: Option<ByChoice>,
) -> Handled {
    let request = context.data();
    let by = match by.unwrap_or(ByChoice::Server) {
        ByChoice::Server => RatedBy::Server,
        ByChoice::Lichess => RatedBy::Site(Site::Lichess),
        ByChoice::ChessCom => RatedBy::Site(Site::ChessCom),
    };
    if by != RatedBy::Server {
        request.club().sites()?;
    }
    let role = RoleId(role.id.get());
    let hierarchy = look_at_roles(request).await?;
    hierarchy.check_giving(role).map_err(PeopleRefusal::Role)?;
    check_rank(context, &hierarchy, role)?;
    request.club().add_rung(&request.asker, Rung { by, role, rating: rating.into() }).await?;
    let words = request.words().await;
    show(request, &hierarchy, say!(words, "roles-added", role = markup::role(role))).await
}

#[poise::command(slash_command)]
async fn remove(context: Context<'_>, role: Role) -> Handled {
    let request = context.data();
    let role = RoleId(role.id.get());
    let hierarchy = look_at_roles(request).await?;
    check_rank(context, &hierarchy, role)?;
    request.club().remove_rungs(&request.asker, role).await?;
    let words = request.words().await;
    show(request, &hierarchy, say!(words, "roles-removed", role = markup::role(role))).await
}

#[poise::command(slash_command)]
async fn list(context: Context<'_>) -> Handled {
    let request = context.data();
    show(request, &look_at_roles(request).await?, String::new()).await
}

/// Checks the asker's permission, since admins can open a command to anyone, and asks Discord for the roles.
async fn look_at_roles(request: &Request) -> Result<Hierarchy, Failure> {
    if !request.rights.intersects(ROLE_MANAGER) {
        return Err(PeopleRefusal::NotRoleManager.into());
    }
    request.defer().await?;
    Ok(request.bot.delivery.hierarchy(request.asker.place.server, UserId(request.application.get())).await?)
}

/// Checks that both the asker and the bot may ping a role in a channel, where the asker has these `rights`.
pub fn check_ping(
    request: &Request,
    role: &Role,
    rights: Option<Permissions>,
    is_elsewhere: bool,
) -> Result<RoleId, PeopleRefusal> {
    let id = request.unless_everyone(role).ok_or(PeopleRefusal::PingsEveryone)?;
    if role.mentionable {
        return Ok(id);
    }
    if !rights.is_some_and(|rights| rights.administrator() || rights.mention_everyone()) {
        return Err(PeopleRefusal::MayNotPing(id));
    }
    if request.room.allows_any_ping(is_elsewhere) { Ok(id) } else { Err(PeopleRefusal::CannotPing(id)) }
}

/// Checks that the asker could give a role by hand.
pub fn check_rank(context: Context<'_>, hierarchy: &Hierarchy, role: RoleId) -> Result<(), PeopleRefusal> {
    let request = context.data();
    let poise::Context::Application(command) = context else { return Err(PeopleRefusal::NotRoleManager) };
    let held = command.interaction.member.as_ref().map_or(&[][..], |member| &member.roles);
    let is_owner = request.bot.delivery.owners.is_owner(request.asker.place.server, request.user());
    if is_owner || hierarchy.lets_give(held, request.rights, role) {
        Ok(())
    } else {
        Err(PeopleRefusal::AboveAsker(role))
    }
}

/// Answers with the ladder, and with whatever keeps the bot from giving its roles.
async fn show(request: &Request, hierarchy: &Hierarchy, news: String) -> Handled {
    let server = request.asker.place.server;
    let mut rungs = request.club().rungs(server).await?;
    let mut troubles = Vec::new();
    for trouble in rungs.iter().filter_map(|rung| hierarchy.check_giving(rung.role).err()) {
        if !troubles.contains(&trouble) {
            troubles.push(trouble);
        }
    }
    request.club().note_shown_trouble(server, troubles.clone()).await?;
    rungs.retain(|rung| !troubles.contains(&RoleTrouble::Deleted(rung.role)));
    Ok(request.reply(views::roles::ladder(news, &rungs, &troubles, request.words().await)).await?)
}
