//! The buttons of lists, the lobby, holidays, rankings, seasons, accounts and erasing a person.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use crate::bot::buttons::{UnknownButton, buttons};
use crate::bot::i18n::variant_key;
use crate::model::people::Site;
use crate::model::time::TimeControl;
use crate::model::{ChallengeId, UserId};
use crate::rules::Variant;

buttons! {
    pub enum PeopleButton;

    "games" => Games { page: usize },
    "games-of" => GamesOf { user: UserId, page: usize },
    "live" => LiveGames { page: usize },
    "waiting" => Waiting { page: usize },
    "lobby-find" => FindGame {},
    /// Looks for a game with one of the lobby's times.
    "lobby-seek" => Seek { time: Time },
    /// Accepts a challenge from a message other than its own.
    "lobby-join" => Join { challenge: ChallengeId },
    "lobby-pings" => SwitchPings {},
    "lobby-quiet" => StopPings {},
    "lobby-link" => LinkAccount {},
    /// Opens the form that asks for a username. The form comes back under the same id.
    "link-name" => AskUsername { site: SiteId },
    "ranking" => Leaderboard { page: usize },
    "ranking-of" => VariantLeaderboard { variant: VariantId, page: usize },
    "solvers" => Solvers { page: usize },
    "forget" => Forget { user: UserId },
    "keep" => KeepData {},
    "season" => Season { number: u32, page: usize },
    "season-of" => VariantSeason { variant: VariantId, number: u32, page: usize },
    "season!" => EndSeason { number: u32, keeps_ratings: bool, name: Name },
    "im-back" => Back {},
    "link-check" => CheckLink { site: SiteId, code: String },
    "unlink" => Unlink { site: SiteId },
    /// It only names the site of the button beside it, and is never enabled.
    "link-site" => SiteHeading { site: SiteId },
    /// Answers a question with no.
    "never-mind" => NeverMind {},
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SiteId(pub Site);

impl fmt::Display for SiteId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            Site::Lichess => "lichess",
            Site::ChessCom => "chesscom",
        })
    }
}

impl FromStr for SiteId {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<SiteId, UnknownButton> {
        Site::ALL.into_iter().map(SiteId).find(|id| id.to_string() == text).ok_or(UnknownButton)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VariantId(pub Variant);

impl fmt::Display for VariantId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(variant_key(self.0))
    }
}

impl FromStr for VariantId {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<VariantId, UnknownButton> {
        Variant::ALL.into_iter().find(|&variant| variant_key(variant) == text).map(VariantId).ok_or(UnknownButton)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Time(pub TimeControl);

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Time {
    type Err = UnknownButton;

    fn from_str(text: &str) -> Result<Time, UnknownButton> {
        TimeControl::read(text).ok().flatten().map(Time).ok_or(UnknownButton)
    }
}

/// In an id, a name's colons are written as another sign of stacked dots, since a colon ends a field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(pub String);

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.replace(':', "\u{2e3d}"))
    }
}

impl FromStr for Name {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Name, Infallible> {
        Ok(Name(text.replace('\u{2e3d}', ":")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::buttons::assert_released;

    #[test]
    fn released_ids_keep_their_meaning() {
        assert_released([
            ("games-of:5:2", PeopleButton::GamesOf { user: UserId(5), page: 2 }),
            ("im-back", PeopleButton::Back {}),
            ("waiting:2", PeopleButton::Waiting { page: 2 }),
            ("lobby-find", PeopleButton::FindGame {}),
            ("lobby-seek:10+5", PeopleButton::Seek { time: Time(TimeControl::Live { seconds: 600, increment: 5 }) }),
            ("lobby-join:7", PeopleButton::Join { challenge: ChallengeId(7) }),
            ("lobby-pings", PeopleButton::SwitchPings {}),
            ("lobby-quiet", PeopleButton::StopPings {}),
            ("lobby-link", PeopleButton::LinkAccount {}),
            ("link-name:lichess", PeopleButton::AskUsername { site: SiteId(Site::Lichess) }),
            ("live:2", PeopleButton::LiveGames { page: 2 }),
            ("games:1", PeopleButton::Games { page: 1 }),
            ("ranking:1", PeopleButton::Leaderboard { page: 1 }),
            (
                "ranking-of:three-check:1",
                PeopleButton::VariantLeaderboard { variant: VariantId(Variant::ThreeCheck), page: 1 },
            ),
            (
                "season-of:horde:2:1",
                PeopleButton::VariantSeason { variant: VariantId(Variant::Horde), number: 2, page: 1 },
            ),
            ("solvers:1", PeopleButton::Solvers { page: 1 }),
            ("forget:9", PeopleButton::Forget { user: UserId(9) }),
            ("never-mind", PeopleButton::NeverMind {}),
            (
                "season!:2:true:A\u{2e3d} b",
                PeopleButton::EndSeason { number: 2, keeps_ratings: true, name: Name("A: b".into()) },
            ),
            (
                "link-check:lichess:sachmat-2b",
                PeopleButton::CheckLink { site: SiteId(Site::Lichess), code: "sachmat-2b".into() },
            ),
            ("unlink:chesscom", PeopleButton::Unlink { site: SiteId(Site::ChessCom) }),
            ("keep", PeopleButton::KeepData {}),
            ("season:2:1", PeopleButton::Season { number: 2, page: 1 }),
        ]);
    }
}
