//! A game as PGN. Tags are standard English, whatever the players speak.

use jiff::Timestamp;

use super::Game;
use crate::model::events::{Fixture, Leg};
use crate::model::people::RatingChange;
use crate::model::play::{Outcome, Seat};
use crate::model::sites::LichessId;
use crate::model::time::TimeControl;
use crate::notation::pgn::Export;
use crate::rules::Color;

impl Game {
    pub fn pgn(&self) -> String {
        let started = Timestamp::from_second(self.started.0).unwrap_or_default();
        let name = |color: Color| match &self.seats[color] {
            Seat::Person(player) => player.name.clone(),
            Seat::Computer { level, .. } => format!("sachmat level {level}"),
            Seat::Channel { .. } => "The channel".to_owned(),
            Seat::Forgotten => "?".to_owned(),
        };
        let [white_time, black_time] = Color::ALL.map(|color| match self.play.time_control_of(color) {
            None => "-".to_owned(),
            Some(TimeControl::Live { seconds, increment }) => format!("{seconds}+{increment}"),
            Some(days @ TimeControl::Correspondence { .. }) => format!("1/{}", days.initial().as_secs()),
        });
        let termination = match self.play.outcome() {
            None => "Unterminated",
            Some(_) if self.scoring.is_void => "Rules infraction",
            Some(Outcome::Aborted(_) | Outcome::Abandoned { .. } | Outcome::Forfeited { .. }) => "Abandoned",
            Some(Outcome::Adjudged(_) | Outcome::Unmet(_)) => "Adjudication",
            Some(Outcome::Flagged { .. }) => "Time forfeit",
            Some(Outcome::Rule(_) | Outcome::Resigned { .. } | Outcome::Agreed | Outcome::Reported { .. }) => "Normal",
        };
        let (event, round) = match self.fixture.as_deref() {
            Some(Fixture { name, round: None, .. }) => (name.as_str(), "-".to_owned()),
            Some(Fixture { name, round: Some(round), leg: Leg::First, .. }) => (name.as_str(), round.to_string()),
            Some(Fixture { name, round: Some(round), leg, .. }) => {
                (name.as_str(), format!("{round}.{}", *leg as u8 + 1))
            }
            None if self.voting.is_some() => ("Vote game", "-".to_owned()),
            None => (if self.is_rated { "Rated game" } else { "Casual game" }, "-".to_owned()),
        };
        let mut tags = vec![
            ("Event", event.to_owned()),
            ("Site", self.lichess_id().map_or_else(|| "Discord".to_owned(), LichessId::game_link)),
            ("Date", started.strftime("%Y.%m.%d").to_string()),
            ("Round", round),
            ("White", name(Color::White)),
            ("Black", name(Color::Black)),
            ("Result", self.play.score().as_str().to_owned()),
            ("GameId", self.id.to_string()),
            ("UTCDate", started.strftime("%Y.%m.%d").to_string()),
            ("UTCTime", started.strftime("%H:%M:%S").to_string()),
            ("TimeControl", if white_time == black_time { white_time.clone() } else { "?".to_owned() }),
            ("Termination", termination.to_owned()),
        ];
        if white_time != black_time {
            tags.extend([("WhiteTimeControl", white_time), ("BlackTimeControl", black_time)]);
        }
        tags.extend(
            self.play.opening().into_iter().flat_map(|it| [("ECO", it.eco.into()), ("Opening", it.name.into())]),
        );
        for (color, elo, difference) in
            [(Color::White, "WhiteElo", "WhiteRatingDiff"), (Color::Black, "BlackElo", "BlackRatingDiff")]
        {
            if let Some(RatingChange { before, after }) = self.scoring.rating_change(color) {
                tags.extend([
                    (elo, before.points.to_string()),
                    (difference, format!("{:+}", after.points.saturating_sub(before.points))),
                ]);
            }
        }
        let seconds_left = self.play.clock.iter().flat_map(|clock| &clock.left).map(|milliseconds| milliseconds / 1000);
        let comments = seconds_left
            .map(|left| Some(format!("[%clk {}:{:02}:{:02}]", left / 3600, left / 60 % 60, left % 60)))
            .collect();
        Export { tags, variant: self.play.variant, history: &self.play.history, comments, score: self.play.score() }
            .to_string()
    }
}
