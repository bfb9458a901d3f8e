//! Settings, ratings, accounts, roles and moderation.

mod account;
mod holiday;
mod linking;
mod owed;
mod rating;
mod refusal;
mod roles;
mod ruling;
mod settings;

pub use account::{Account, AccountLink, AccountStatus, Site, SiteRating, Speed};
pub use holiday::{Absence, Holiday};
pub use linking::{LinkCode, read_account};
pub use owed::PeopleOwed;
pub use rating::{
    FinalTable, Ranked, Rating, RatingChange, Season, SeasonEnd, Standing, Strength, Tally, rated_apart, rated_as,
};
pub use refusal::PeopleRefusal;
pub use roles::{
    Grade, Ladder, MOST_RUNGS, MemberRoles, Prize, ROLE_MARGIN, RatedBy, RoleAlert, RoleProgress, RoleTrouble, Rung,
};
pub use ruling::{Bar, LONGEST_NAME, Measure, Ruling, read_name};
pub use settings::{Notation, Orientation, Preferences, ServerSettings};
