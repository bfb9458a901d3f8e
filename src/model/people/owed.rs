//! What moderators and organisers owe a channel, and the changes of members' roles.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::{RoleAlert, Ruling};
use crate::model::UserId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PeopleOwed {
    Ruling(Box<Ruling>),
    /// A member's roles are to be made as their record has them at this revision.
    Roles {
        user: UserId,
        revision: u32,
    },
    RoleAlert(RoleAlert),
}

impl PeopleOwed {
    pub fn names(&self, user: UserId) -> bool {
        match self {
            PeopleOwed::Ruling(ruling) => ruling.names(user),
            // Someone who is forgotten must still lose their roles.
            PeopleOwed::Roles { .. } | PeopleOwed::RoleAlert(_) => false,
        }
    }
}
