//! An open challenge, and the clocks that Lichess has.

use std::time::Duration;

use crate::model::sites::Username;
use crate::model::time::Date;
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
pub struct Clock(Vec<(&'static str, u64)>);

impl Clock {
    pub const UNLIMITED: Clock = Clock(Vec::new());

    pub fn with_increment(start: Duration, increment: Duration) -> Option<Clock> {
        let (start, increment) = (start.as_secs(), increment.as_secs());
        let is_known = matches!(start, 15 | 30 | 45 | 90) || (start % 60 == 0 && start <= 180 * 60);
        (is_known && increment <= 60 && start + increment > 0)
            .then(|| Clock(vec![("clock.limit", start), ("clock.increment", increment)]))
    }

    pub fn per_move(span: Duration) -> Option<Clock> {
        let days = [1, 2, 3, 5, 7, 10, 14].into_iter().find(|days| days * 24 * 60 * 60 == span.as_secs())?;
        Some(Clock(vec![("days", days)]))
    }
}

impl Challenge {
    pub(super) fn form(&self) -> Vec<(&'static str, String)> {
        let variant = match self.variant {
            Variant::Standard if self.fen.is_some() => "fromPosition",
            Variant::Standard => "standard",
            Variant::Chess960 => "chess960",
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
