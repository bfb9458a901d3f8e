//! Why a moderator's tool cannot be used, a person is kept out, or an account or a role is refused.

use super::{Bar, RoleTrouble, Site};
use crate::model::{RoleId, UserId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PeopleRefusal {
    NotModerator,
    /// Only this role may hold tournaments and vote games.
    NotAnOrganiser(RoleId),
    Barred(UserId, Bar),
    NotBarred,
    VoidTooSoon,
    VoidOnLichess,
    NothingToVoid,
    BadSeasonName,
    NobodyRanked,
    NoSuchSeason,
    SeasonEnded,

    IncompleteLink,
    BadUsername,
    NoSuchAccount(Site, String),
    AccountClosed(Site),
    /// This member has linked it, which the asker is not told.
    AccountTaken(Site, UserId),
    CodeExpired,
    CodeNotFound(Site),

    /// So many days are left this year.
    HolidayTooLong(u32),

    NotRoleManager,
    /// The asker could not give this role by hand.
    AboveAsker(RoleId),
    Role(RoleTrouble),
    /// This other role has that rating already.
    RungTaken(RoleId),
    TooManyRungs,
    NoRung(RoleId),
    /// The asker could not ping this role themselves.
    MayNotPing(RoleId),
    CannotPing(RoleId),
    PingsEveryone,
}
