//! How well the computer plays.

use crate::rules::Rules;

/// Levels run from 1, for someone who has just read the rules, to 8, which holds nothing back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    /// Without Stockfish, such a level plays as the built-in search at its best. The others never use Stockfish, nor
    /// does any in a variant.
    pub fn wants_stockfish(self, rules: Rules) -> bool {
        self == Level::HARDEST && rules == Rules::Chess
    }
}
