//! Settings, ratings and moderation.

mod account;
mod owed;
mod rating;
mod refusal;
mod ruling;
mod settings;

pub use account::{Account, AccountLink, AccountStatus, Site, SiteRating, Speed};
pub use owed::PeopleOwed;
pub use rating::{Ranked, Rating, RatingChange, Season, SeasonEnd, Standing, Strength, Tally};
pub use refusal::PeopleRefusal;
pub use ruling::{Bar, LONGEST_NAME, Measure, Ruling, read_name};
pub use settings::{Notation, Orientation, Preferences, ServerSettings};
