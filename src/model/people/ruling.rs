//! What moderators and organisers decide. Each act is posted, with who did it.

use super::Season;
use crate::model::events::Decision;
use crate::model::time::Date;
use crate::model::{GameId, TournamentId, UserId};

pub const LONGEST_NAME: usize = 60;

/// A bar keeps a person out of rated play, tournaments and the ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bar {
    pub until: Option<Date>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruling {
    pub by: UserId,
    /// The first language is that of whoever ruled, and the second the one that Discord reports for the server.
    pub locale: String,
    pub server_locale: String,
    pub measure: Measure,
}

/// A measure refers to a tournament by its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Measure {
    Void {
        game: GameId,
        players: Vec<UserId>,
        gave_points: bool,
        /// This player has had their points back before, by a refund.
        refunded: Option<UserId>,
        is_in_tournament: bool,
        /// The players are pinged only in the channel where they played.
        pings: bool,
    },
    /// The games in `unrated` were rated and in play, and go on as casual ones.
    Bar {
        user: UserId,
        bar: Bar,
        unrated: Vec<GameId>,
        /// If a refund was asked for, it was made for this many games.
        refunded: Option<usize>,
    },
    /// Each of these people has got so many points back. The barred player is not named, since a bar may be kept quiet.
    Refund {
        points: Vec<(UserId, i32)>,
    },
    Unbar {
        user: UserId,
    },
    Season(Box<Season>),
    Correction {
        tournament: String,
        game: GameId,
        decision: Decision,
    },
    Removal {
        tournament: String,
        user: UserId,
    },
    Addition {
        tournament: String,
        id: TournamentId,
        user: UserId,
        /// In a team match, they play for the team of this name.
        team: Option<String>,
    },
    SeriesStop {
        tournament: String,
    },
    Cancellation {
        tournament: String,
        series_goes_on: bool,
    },
}

impl Ruling {
    /// Returns whether the ruling must go when this person is forgotten. A bar on them is still announced, since it
    /// outlives that.
    pub fn names(&self, user: UserId) -> bool {
        self.by == user
            || match &self.measure {
                Measure::Void { players, .. } => players.contains(&user),
                Measure::Unbar { user: named }
                | Measure::Removal { user: named, .. }
                | Measure::Addition { user: named, .. } => *named == user,
                Measure::Refund { points } => points.iter().any(|&(named, _)| named == user),
                Measure::Season(season) => season.names(user),
                Measure::Bar { .. }
                | Measure::Correction { .. }
                | Measure::SeriesStop { .. }
                | Measure::Cancellation { .. } => false,
            }
    }
}

/// Reads the name of a season or a tournament, on one line.
pub fn read_name(text: &str) -> Option<String> {
    Some(Vec::from_iter(crate::text::tidy_name(text).split_whitespace()).join(" "))
        .filter(|name| name.chars().count() <= LONGEST_NAME && !crate::text::visible(name).is_empty())
}
