//! A game as PGN. Tags are standard English, whatever the players speak.

use jiff::Timestamp;

use super::{Game, Outcome, Seat};
use crate::notation::pgn::{Export, Score};
use crate::rules::Color;

impl Game {
    pub fn score(&self) -> Score {
        self.outcome().map_or(Score::Unfinished, Outcome::score)
    }

    pub fn pgn(&self) -> String {
        let started = Timestamp::from_second(self.started.0).unwrap_or_default();
        let name = |color: Color| match &self.seats[color] {
            Seat::Person(player) => player.name.clone(),
        };
        let termination = match self.outcome() {
            None => "Unterminated",
            Some(Outcome::Aborted(_)) => "Abandoned",
            Some(_) => "Normal",
        };
        let mut tags = vec![
            ("Event", "Casual game".to_owned()),
            ("Site", "Discord".to_owned()),
            ("Date", started.strftime("%Y.%m.%d").to_string()),
            ("Round", "-".to_owned()),
            ("White", name(Color::White)),
            ("Black", name(Color::Black)),
            ("Result", self.score().as_str().to_owned()),
            ("GameId", self.id.to_string()),
            ("UTCDate", started.strftime("%Y.%m.%d").to_string()),
            ("UTCTime", started.strftime("%H:%M:%S").to_string()),
            ("Termination", termination.to_owned()),
        ];
        tags.extend(self.opening().into_iter().flat_map(|it| [("ECO", it.eco.into()), ("Opening", it.name.into())]));
        Export { tags, variant: self.variant, history: &self.history, comments: Vec::new(), score: self.score() }
            .to_string()
    }
}
