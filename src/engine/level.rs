//! How well the computer plays.

use serde::{Deserialize, Serialize};

/// From 1, for someone who has just read the rules, to 8, which holds nothing back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

impl Level {
    pub const ALL: [Level; 8] = [Level(1), Level(2), Level(3), Level(4), Level(5), Level(6), Level(7), Level(8)];
    pub const EASIEST: Level = Level(1);
    pub const HARDEST: Level = Level(8);

    pub fn new(number: u8) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.0 == number)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// Without Stockfish, such a level plays as the built-in search at its best.
    pub const fn wants_stockfish(self) -> bool {
        self.0 >= 5
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Level, Self::Error> {
        Level::new(number).ok_or("a level is a number from 1 to 8")
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> u8 {
        level.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_to_eight_are_read_back() {
        let read = |number: u8| serde_json::from_str::<Level>(&number.to_string()).ok();
        assert!((0..=255).filter_map(read).eq(Level::ALL));
    }
}
