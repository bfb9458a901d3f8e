//! A user, as Lichess writes one.

use serde::Deserialize;

use crate::model::people::{Account, AccountStatus, Site, SiteRating, Speed};
use crate::model::sites::Username;
use crate::sites::Profile;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Raw {
    username: String,
    title: Option<String>,
    disabled: bool,
    tos_violation: bool,
    profile: Texts,
    perfs: Perfs,
}

#[derive(Default, Deserialize)]
struct Texts {
    location: Option<String>,
    bio: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Perfs {
    bullet: Perf,
    blitz: Perf,
    rapid: Perf,
    classical: Perf,
    correspondence: Perf,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Perf {
    games: u32,
    rating: u16,
    prov: bool,
}

impl Raw {
    pub fn read(self) -> Option<Profile> {
        let perfs = [
            (Speed::Bullet, self.perfs.bullet),
            (Speed::Blitz, self.perfs.blitz),
            (Speed::Rapid, self.perfs.rapid),
            (Speed::Classical, self.perfs.classical),
            (Speed::Correspondence, self.perfs.correspondence),
        ];
        // An engine's ratings say nothing of its owner.
        let is_bot = self.title.as_deref() == Some("BOT");
        let ratings = perfs.into_iter().filter(|(_, perf)| perf.games > 0 && !is_bot);
        let ratings =
            ratings.map(|(speed, perf)| SiteRating { speed, points: perf.rating.into(), is_provisional: perf.prov });
        let status = match (self.tos_violation, self.disabled) {
            (true, _) => AccountStatus::Marked,
            (false, true) => AccountStatus::Closed,
            (false, false) => AccountStatus::Open,
        };
        let id = self.username.parse::<Username>().ok()?.id();
        Some(Profile {
            account: Account { site: Site::Lichess, id, name: self.username, status, ratings: ratings.collect() },
            texts: self.profile.location.into_iter().chain(self.profile.bio).collect(),
        })
    }
}
