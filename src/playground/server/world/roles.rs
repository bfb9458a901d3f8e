//! Roles: their order, their permissions, and who holds them. Every guild has the same ones.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::World;
use crate::playground::protocol::{Guild, Id, Permissions, Refusal, Role, User};

impl World {
    /// Returns the role that Discord makes for the bot, with the permissions that it was invited with.
    fn bots_role(&self) -> Role {
        let permissions = if self.quirks.may_manage_roles { Permissions::MANAGE_ROLES } else { Permissions::NONE };
        let id = Id::named("role of", "bot");
        Role { id, position: Role::BOTS_POSITION, permissions, is_managed: true, ..Role::named(&self.bot.name) }
    }

    pub(in crate::playground::server) fn roles_json(&self, guild: &Guild) -> Value {
        [guild.everyone(), self.bots_role()].iter().chain(self.roles.values()).map(Role::to_json).collect()
    }

    pub(in crate::playground::server) fn guild(&self, id: Id) -> Result<&Guild, Refusal> {
        self.guilds.get(&id).ok_or_else(|| Refusal::mishap(404, 10004, "Unknown Guild"))
    }

    /// Returns the roles that a member holds, highest first.
    pub fn roles_of(&self, user: Id) -> Vec<&Role> {
        let held = self.holders.range((user, Id(0))..=(user, Id(u64::MAX)));
        let mut roles = Vec::from_iter(held.filter_map(|(_, role)| self.roles.get(role)));
        roles.sort_by_key(|role| std::cmp::Reverse(role.position));
        roles
    }

    pub fn member_json(&self, user: &User) -> Value {
        let own = (user.id == self.bot.id).then(|| self.bots_role().id);
        let roles = BTreeSet::from_iter(self.roles_of(user.id).into_iter().map(|role| role.id).chain(own));
        let mut json = user.to_member_json();
        json["roles"] = json!(roles);
        json
    }

    pub(in crate::playground::server) fn member(&self, guild: Id, user: Id) -> Result<&User, Refusal> {
        self.guild(guild)?;
        self.users.get(&user).ok_or_else(|| Refusal::mishap(404, 10007, "Unknown Member"))
    }

    /// Gives a role or takes it, as the bot asks. It could have known the order of the roles and its own permissions.
    pub(in crate::playground::server) fn set_role(
        &mut self,
        [guild, user, role]: [Id; 3],
        is_held: bool,
    ) -> Result<(), Refusal> {
        self.member(guild, user)?;
        if role == guild {
            return Err(Refusal::breach(400, 50028, "Invalid Role"));
        }
        let wanted = self.roles.get(&role).ok_or_else(|| Refusal::mishap(404, 10011, "Unknown Role"))?;
        if !self.quirks.may_manage_roles || wanted.is_managed || wanted.position >= Role::BOTS_POSITION {
            return Err(Refusal::breach(403, 50013, "Missing Permissions"));
        }
        self.hold_role(user, role, is_held);
        Ok(())
    }

    pub fn hold_role(&mut self, user: Id, role: Id, is_held: bool) {
        if is_held {
            self.holders.insert((user, role));
        } else {
            self.holders.remove(&(user, role));
        }
    }
}
