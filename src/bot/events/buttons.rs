//! The buttons of tournaments.

use crate::bot::buttons::buttons;
use crate::model::{GameId, TournamentId};

buttons! {
    pub enum EventButton;

    "join" => Join { tournament: TournamentId },
    /// Asks for confirmation first, once the tournament has started.
    "withdraw" => Withdraw { tournament: TournamentId },
    "withdraw!" => ConfirmWithdraw { tournament: TournamentId },
    "here" => ShowUp { game: GameId },
    "start" => Start { tournament: TournamentId },
    /// Opens the standings in private.
    "standings" => Standings { tournament: TournamentId },
    "standings-page" => StandingsPage { tournament: TournamentId, page: usize },
    /// Opens a round's games in private or, on a private message, turns the page.
    "boards" => Boards { tournament: TournamentId, round: usize, page: usize },
    /// Opens the running table in private.
    "series" => Series { tournament: TournamentId },
    "series-page" => SeriesPage { tournament: TournamentId, page: usize },
    "series-stop" => StopSeries { tournament: TournamentId },
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::buttons::assert_released;

    #[test]
    fn released_ids_keep_their_meaning() {
        let tournament = TournamentId(4);
        assert_released([
            ("join:4", EventButton::Join { tournament }),
            ("withdraw:4", EventButton::Withdraw { tournament }),
            ("withdraw!:4", EventButton::ConfirmWithdraw { tournament }),
            ("here:7", EventButton::ShowUp { game: GameId(7) }),
            ("series:4", EventButton::Series { tournament }),
            ("series-page:4:1", EventButton::SeriesPage { tournament, page: 1 }),
            ("series-stop:4", EventButton::StopSeries { tournament }),
            ("start:4", EventButton::Start { tournament }),
            ("standings:4", EventButton::Standings { tournament }),
            ("standings-page:4:1", EventButton::StandingsPage { tournament, page: 1 }),
            ("boards:4:2:1", EventButton::Boards { tournament, round: 2, page: 1 }),
        ]);
    }
}
