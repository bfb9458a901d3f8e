//! What moderators and organisers owe a channel.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::Ruling;
use crate::model::UserId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PeopleOwed {
    Ruling(Box<Ruling>),
}

impl PeopleOwed {
    pub fn names(&self, user: UserId) -> bool {
        match self {
            PeopleOwed::Ruling(ruling) => ruling.names(user),
        }
    }
}
