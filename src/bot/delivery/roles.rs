//! Giving and taking roles, and who may do that.
//!
//! Discord is asked for the roles before each change, so that one which has gained power a moment ago is not given.

use std::collections::HashMap;

use parking_lot::Mutex;
use serde::Deserialize;
use serenity::all as discord;
use serenity::all::{GuildId, Permissions};
use serenity::http::{LightMethod, Route};

use super::{Delivery, MODERATOR};
use crate::bot::discord::{Call, RestError, code};
use crate::club::RoleChange;
use crate::model::people::RoleTrouble;
use crate::model::{RoleId, ServerId, UserId};

/// Either of these lets a member give roles.
pub const ROLE_MANAGER: Permissions = Permissions::ADMINISTRATOR.union(Permissions::MANAGE_ROLES);

/// No rating earns any of these.
const POWERS: Permissions = MODERATOR
    .union(Permissions::MANAGE_ROLES)
    .union(Permissions::KICK_MEMBERS)
    .union(Permissions::BAN_MEMBERS)
    .union(Permissions::MANAGE_THREADS)
    .union(Permissions::MANAGE_NICKNAMES)
    .union(Permissions::MANAGE_WEBHOOKS)
    .union(Permissions::MANAGE_EVENTS)
    .union(Permissions::MANAGE_GUILD_EXPRESSIONS)
    .union(Permissions::MUTE_MEMBERS)
    .union(Permissions::DEAFEN_MEMBERS)
    .union(Permissions::MOVE_MEMBERS)
    .union(Permissions::VIEW_AUDIT_LOG)
    .union(Permissions::VIEW_GUILD_INSIGHTS)
    .union(Permissions::MENTION_EVERYONE);

#[derive(Deserialize)]
struct Role {
    id: discord::RoleId,
    position: i64,
    permissions: Permissions,
    managed: bool,
}

#[derive(Deserialize)]
struct Member {
    roles: Vec<discord::RoleId>,
}

/// The owner of each server, as the gateway has told it.
#[derive(Default)]
pub struct Owners(Mutex<HashMap<ServerId, UserId>>);

impl Owners {
    pub fn note(&self, server: GuildId, owner: discord::UserId) {
        self.0.lock().insert(ServerId(server.get()), UserId(owner.get()));
    }

    pub fn is_owner(&self, server: ServerId, user: UserId) -> bool {
        self.0.lock().get(&server) == Some(&user)
    }
}

/// A hierarchy is a server's roles as they are now, with the bot's place among them.
pub struct Hierarchy {
    server: ServerId,
    bot: UserId,
    roles: Vec<Role>,
    bots_roles: Vec<discord::RoleId>,
}

/// What came of a change.
#[derive(Default)]
pub struct Changed {
    pub given: Vec<RoleId>,
    pub troubles: Vec<RoleTrouble>,
}

impl Hierarchy {
    /// Returns what keeps the bot from taking a role away, if anything does.
    fn check_taking(&self, id: RoleId) -> Result<&Role, RoleTrouble> {
        let role = self.role(id).ok_or(RoleTrouble::Deleted(id))?;
        if role.managed || id.0 == self.server.0 {
            Err(RoleTrouble::Managed(id))
        } else if !self.permissions(&self.bots_roles).intersects(ROLE_MANAGER) {
            Err(RoleTrouble::NoPermission { bot: self.bot, server: self.server })
        } else if !self.outranks(&self.bots_roles, role) {
            Err(RoleTrouble::AboveBot(id))
        } else {
            Ok(role)
        }
    }

    pub fn check_giving(&self, id: RoleId) -> Result<(), RoleTrouble> {
        // Nobody gains what everyone has.
        let powers = POWERS.difference(self.permissions(&[]));
        if self.role(id).is_some_and(|role| !role.managed && role.permissions.intersects(powers)) {
            return Err(RoleTrouble::Powerful(id));
        }
        self.check_taking(id).map(drop)
    }

    /// Returns whether a member with these roles could give the role by hand. `rights` are what Discord reports for
    /// them in a channel, where Manage Roles may only mean that channel's permissions.
    pub fn lets_give(&self, held: &[discord::RoleId], rights: Permissions, id: RoleId) -> bool {
        if !self.permissions(held).intersects(ROLE_MANAGER) {
            // Only the owner is an administrator without a role that says so.
            return rights.administrator();
        }
        self.role(id).is_none_or(|role| self.outranks(held, role))
    }

    fn role(&self, id: RoleId) -> Option<&Role> {
        self.roles.iter().find(|role| role.id.get() == id.0)
    }

    /// Lists these roles and `@everyone`, which has the server's id.
    fn held(&self, held: &[discord::RoleId]) -> impl Iterator<Item = &Role> {
        self.roles.iter().filter(move |role| role.id.get() == self.server.0 || held.contains(&role.id))
    }

    fn permissions(&self, held: &[discord::RoleId]) -> Permissions {
        self.held(held).map(|role| role.permissions).collect()
    }

    fn outranks(&self, held: &[discord::RoleId], role: &Role) -> bool {
        self.held(held).any(|own| own.position > role.position)
    }
}

impl Delivery {
    /// Asks for a server's roles on behalf of a request, with the usual retries.
    pub async fn hierarchy(&self, server: ServerId, bot: UserId) -> Result<Hierarchy, RestError> {
        let roles = self.rest.fetch(Call::get(Route::GuildRoles { guild_id: guild_id(server) })).await?;
        let own: Member = self.rest.fetch(Call::get(member_route(server, bot))).await?;
        Ok(Hierarchy { server, bot, roles, bots_roles: own.roles })
    }

    /// Returns whether Discord says that somebody is no member of the server.
    pub async fn has_left(&self, server: ServerId, user: UserId) -> bool {
        let answer = self.rest.send(Call::get(member_route(server, user))).await;
        answer.is_err_and(|error| matches!(error.code(), Some(code::UNKNOWN_MEMBER | code::UNKNOWN_USER)))
    }

    /// Makes one attempt to bring a member's roles in line. It can be repeated, as it starts from what they hold.
    pub async fn change_roles(&self, server: ServerId, bot: UserId, change: &RoleChange) -> Result<Changed, RestError> {
        let member: Member = self.look_up(member_route(server, change.user)).await?;
        let is_held = |role: &RoleId| member.roles.iter().any(|own| own.get() == role.0);
        let giving = change.give.iter().filter(|role| !is_held(role)).map(|&role| (LightMethod::Put, role));
        let taking = change.take.iter().filter(|role| is_held(role)).map(|&role| (LightMethod::Delete, role));
        let steps = Vec::from_iter(giving.chain(taking));
        let mut changed = Changed::default();
        if steps.is_empty() {
            return Ok(changed);
        }
        let roles = self.look_up(Route::GuildRoles { guild_id: guild_id(server) }).await?;
        let own: Member = self.look_up(member_route(server, bot)).await?;
        let hierarchy = Hierarchy { server, bot, roles, bots_roles: own.roles };
        for (method, role) in steps {
            let is_giving = method == LightMethod::Put;
            let allowed = if is_giving { hierarchy.check_giving(role) } else { hierarchy.check_taking(role).map(drop) };
            if let Err(trouble) = allowed {
                changed.troubles.push(trouble);
                continue;
            }
            let role_id = discord::RoleId::new(role.0.max(1));
            let route = Route::GuildMemberRole { guild_id: guild_id(server), user_id: user_id(change.user), role_id };
            match self.paced(Call::new(method, route)).await {
                Ok(_) => changed.given.extend(is_giving.then_some(role)),
                Err(error) => changed.troubles.push(match error.code() {
                    Some(code::TWO_FACTOR) => RoleTrouble::TwoFactor,
                    Some(code::UNKNOWN_ROLE) => RoleTrouble::Deleted(role),
                    Some(code::MISSING_PERMISSIONS) => RoleTrouble::NoPermission { bot, server },
                    _ => return Err(error),
                }),
            }
        }
        Ok(changed)
    }

    async fn look_up<T: serde::de::DeserializeOwned>(&self, route: Route<'_>) -> Result<T, RestError> {
        serde_json::from_slice(&self.paced(Call::get(route)).await?).map_err(|_| RestError::Unreadable)
    }
}

// serenity's ids panic on zero, which an edited backup could hold.
fn guild_id(server: ServerId) -> GuildId {
    GuildId::new(server.0.max(1))
}

fn user_id(user: UserId) -> discord::UserId {
    discord::UserId::new(user.0.max(1))
}

fn member_route(server: ServerId, user: UserId) -> Route<'static> {
    Route::GuildMember { guild_id: guild_id(server), user_id: user_id(user) }
}
