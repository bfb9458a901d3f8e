//! The buttons of tournaments.

use crate::bot::buttons::buttons;
use crate::model::{GameId, TournamentId};

buttons! {
    pub enum EventButton;

    "join" => Join { tournament: TournamentId },
    /// The teams are numbered from 0.
    "join-team" => JoinTeam { tournament: TournamentId, team: usize },
    /// Asks for confirmation first, once the tournament has started.
    "withdraw" => Withdraw { tournament: TournamentId },
    "withdraw!" => ConfirmWithdraw { tournament: TournamentId },
    "pause" => Pause { tournament: TournamentId },
    /// Links to the table of whoever presses it.
    "my-game" => MyGame { tournament: TournamentId },
    "here" => ShowUp { game: GameId },
    /// Opens the picker of a time for a season's game or, on a private message, goes back to its days.
    "meet-day" => PickDay { game: GameId },
    "meet-zone" => PickZone { game: GameId, zone: String },
    "meet-hour" => PickHour { game: GameId, day: i64 },
    "meet-quarter" => PickQuarter { game: GameId, hour: i64 },
    "meet-propose" => ProposeTime { game: GameId, time: i64 },
    "meet-accept" => AcceptTime { game: GameId, time: i64 },
    "meet-withdraw" => WithdrawTimes { game: GameId },
    "meet-here" => Come { game: GameId },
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
            ("join-team:4:1", EventButton::JoinTeam { tournament, team: 1 }),
            ("withdraw:4", EventButton::Withdraw { tournament }),
            ("withdraw!:4", EventButton::ConfirmWithdraw { tournament }),
            ("pause:4", EventButton::Pause { tournament }),
            ("my-game:4", EventButton::MyGame { tournament }),
            ("here:7", EventButton::ShowUp { game: GameId(7) }),
            ("series:4", EventButton::Series { tournament }),
            ("series-page:4:1", EventButton::SeriesPage { tournament, page: 1 }),
            ("series-stop:4", EventButton::StopSeries { tournament }),
            ("meet-day:7", EventButton::PickDay { game: GameId(7) }),
            ("meet-zone:7:Asia/Tokyo", EventButton::PickZone { game: GameId(7), zone: "Asia/Tokyo".to_owned() }),
            ("meet-hour:7:900", EventButton::PickHour { game: GameId(7), day: 900 }),
            ("meet-quarter:7:900", EventButton::PickQuarter { game: GameId(7), hour: 900 }),
            ("meet-propose:7:900", EventButton::ProposeTime { game: GameId(7), time: 900 }),
            ("meet-accept:7:900", EventButton::AcceptTime { game: GameId(7), time: 900 }),
            ("meet-withdraw:7", EventButton::WithdrawTimes { game: GameId(7) }),
            ("meet-here:7", EventButton::Come { game: GameId(7) }),
            ("start:4", EventButton::Start { tournament }),
            ("standings:4", EventButton::Standings { tournament }),
            ("standings-page:4:1", EventButton::StandingsPage { tournament, page: 1 }),
            ("boards:4:2:1", EventButton::Boards { tournament, round: 2, page: 1 }),
        ]);
    }
}
