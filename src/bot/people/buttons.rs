//! The buttons of lists, rankings and erasing a person.

use crate::bot::buttons::buttons;
use crate::model::UserId;

buttons! {
    pub enum PeopleButton;

    "games" => Games { page: usize },
    "games-of" => GamesOf { user: UserId, page: usize },
    "live" => LiveGames { page: usize },
    "ranking" => Leaderboard { page: usize },
    "forget" => Forget { user: UserId },
    "keep" => KeepData {},
    "season" => Season { number: u32, page: usize },
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::buttons::assert_released;

    #[test]
    fn released_ids_keep_their_meaning() {
        assert_released([
            ("games-of:5:2", PeopleButton::GamesOf { user: UserId(5), page: 2 }),
            ("live:2", PeopleButton::LiveGames { page: 2 }),
            ("games:1", PeopleButton::Games { page: 1 }),
            ("ranking:1", PeopleButton::Leaderboard { page: 1 }),
            ("forget:9", PeopleButton::Forget { user: UserId(9) }),
            ("keep", PeopleButton::KeepData {}),
            ("season:2:1", PeopleButton::Season { number: 2, page: 1 }),
        ]);
    }
}
