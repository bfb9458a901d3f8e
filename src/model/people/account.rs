//! A member's account on Lichess or chess.com.

use crate::model::sites::Username;
use crate::model::time::Date;
use crate::model::{ServerId, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Site {
    Lichess,
    ChessCom,
}

impl Site {
    pub const ALL: [Site; 2] = [Site::Lichess, Site::ChessCom];

    /// Returns the site's name, which is the same in every language.
    pub fn name(self) -> &'static str {
        match self {
            Site::Lichess => "Lichess",
            Site::ChessCom => "chess.com",
        }
    }
}

/// A site keeps a rating for each speed. chess.com has no classical one, and calls correspondence daily.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Bullet,
    Blitz,
    Rapid,
    Classical,
    Correspondence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SiteRating {
    pub speed: Speed,
    pub points: i32,
    pub is_provisional: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AccountStatus {
    Open,
    /// The site has marked the account for breaking its rules.
    Marked,
    Closed,
}

/// This is what is kept of what a site says about an account.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub site: Site,
    /// The id never changes: it is the name in lower case on Lichess, and the `player_id` on chess.com.
    pub id: String,
    pub name: String,
    pub status: AccountStatus,
    /// Only the speeds that have been played are listed.
    pub ratings: Vec<SiteRating>,
}

impl Account {
    /// chess.com closes each account that it marks.
    pub fn is_closed(&self) -> bool {
        matches!((self.status, self.site), (AccountStatus::Closed, _) | (AccountStatus::Marked, Site::ChessCom))
    }

    /// Returns the address of the profile, unless an edited backup has left a name that no site has.
    pub fn address(&self) -> Option<String> {
        let name: Username = self.name.parse().ok()?;
        Some(match self.site {
            Site::Lichess => format!("https://lichess.org/@/{name}"),
            Site::ChessCom => format!("https://www.chess.com/member/{name}"),
        })
    }

    /// Returns the best settled rating of blitz, rapid and classical. A marked or closed account has none.
    pub fn settled_rating(&self) -> Option<i32> {
        let counts = |rating: &&SiteRating| {
            !rating.is_provisional && matches!(rating.speed, Speed::Blitz | Speed::Rapid | Speed::Classical)
        };
        let best = self.ratings.iter().filter(counts).map(|rating| rating.points).max();
        best.filter(|_| self.status == AccountStatus::Open)
    }
}

/// A member has proven that the account is theirs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AccountLink {
    pub server: ServerId,
    pub user: UserId,
    pub account: Account,
    /// The site was last asked about the account then.
    pub refreshed: Date,
}
