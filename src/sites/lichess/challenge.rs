//! An open challenge, and the clocks that Lichess has.

use crate::model::sites::Username;
use crate::model::time::{Date, TimeControl};
use crate::rules::Variant;

/// Only these two can join, with these colours. The game is casual there, so it risks nobody's rating on Lichess.
#[derive(Clone, Debug)]
pub struct Challenge {
    pub white: Username,
    pub black: Username,
    pub clock: Clock,
    pub variant: Variant,
    pub fen: Option<String>,
    pub expires: Date,
}

/// It holds the fields of a clock that Lichess takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock(Vec<(&'static str, u32)>);

impl Clock {
    pub fn of(time: Option<TimeControl>) -> Option<Clock> {
        let fields = match time {
            None => Vec::new(),
            Some(TimeControl::Live { seconds: seconds @ 1..=10_800, increment: increment @ 0..=60 })
                if seconds % 60 == 0 || [15, 30, 45, 90].contains(&seconds) =>
            {
                vec![("clock.limit", seconds), ("clock.increment", increment)]
            }
            Some(TimeControl::Correspondence { days: days @ (1 | 2 | 3 | 5 | 7 | 10 | 14) }) => vec![("days", days)],
            Some(_) => return None,
        };
        Some(Clock(fields))
    }
}

impl Challenge {
    pub(super) fn form(&self) -> Vec<(&'static str, String)> {
        let variant = match self.variant {
            Variant::Standard if self.fen.is_some() => "fromPosition",
            variant => variant.key(),
        };
        let mut form = vec![
            ("users", format!("{},{}", self.white.id(), self.black.id())),
            ("rated", "false".to_owned()),
            ("variant", variant.to_owned()),
            // A rematch there would have another id, and so never come home.
            ("rules", "noRematch".to_owned()),
            ("expiresAt", self.expires.0.saturating_mul(1000).to_string()),
        ];
        form.extend(self.clock.0.iter().map(|(name, value)| (*name, value.to_string())));
        form.extend(self.fen.clone().map(|fen| ("fen", fen)));
        form
    }
}
