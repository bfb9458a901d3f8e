//! Why a moderator's tool cannot be used, or a person is kept out.

use super::Bar;
use crate::model::UserId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PeopleRefusal {
    NotModerator,
    Barred(UserId, Bar),
    NotBarred,
    VoidTooSoon,
    NothingToVoid,
    BadSeasonName,
    NobodyRanked,
    NoSuchSeason,
    SeasonEnded,
}
