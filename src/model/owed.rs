//! What the bot owes a channel. It is stored with its cause, and put into words only when it is sent.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::events::TournamentOwed;
use super::people::PeopleOwed;
use super::play::{GameOwed, StartOwed};
use super::puzzles::PuzzleOwed;
use super::study::StudyOwed;
use super::time::Moment;
use super::{MessageId, Place, Poll, TournamentId, UserId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutboxEntry {
    pub place: Place,
    /// A channel's entries go out in the order of their numbers.
    pub number: u64,
    pub since: Moment,
    pub owed: Owed,
}

/// Each feature lists what it can owe. The last two kinds serve several features.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Owed {
    Start(StartOwed),
    Game(GameOwed),
    Tournament(TournamentOwed),
    Puzzle(PuzzleOwed),
    People(PeopleOwed),
    Study(StudyOwed),
    Cleanup(Cleanup),
    /// A message that counts people is to be edited. The edit waits, so that one serves for many of them.
    Recount(Counted),
}

from_features!(Owed: Start(StartOwed), Game(GameOwed), Tournament(TournamentOwed), Puzzle(PuzzleOwed), Study(StudyOwed), People(PeopleOwed), Cleanup(Cleanup));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cleanup {
    /// A board that a newer one has replaced, or a remark on a turn that is over, is to be deleted.
    Removal { message: MessageId },
    /// A message is to stay, and lose its buttons.
    Retirement { message: MessageId },
    /// The thread to which this is owed is to be archived.
    Archiving,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    Voters(Poll),
    /// The message counts those who have solved the daily puzzle.
    Solvers,
    /// The message is an arena's card.
    Standings(TournamentId),
}

impl Owed {
    pub fn as_start(&self) -> Option<&StartOwed> {
        if let Owed::Start(owed) = self { Some(owed) } else { None }
    }

    /// Returns whether the entry holds something about this person, and so must go when they are forgotten.
    pub fn names(&self, user: UserId) -> bool {
        match self {
            Owed::Start(owed) => owed.names(user),
            Owed::People(owed) => owed.names(user),
            Owed::Game(owed) => owed.names(user),
            // These hold only the ids of records, and the records are made anonymous.
            Owed::Tournament(
                TournamentOwed::Bulletin { .. }
                | TournamentOwed::Table { .. }
                | TournamentOwed::Directions { .. }
                | TournamentOwed::TableLost { .. }
                | TournamentOwed::Reopening { .. },
            )
            | Owed::Puzzle(PuzzleOwed::DailyPuzzle)
            | Owed::Study(StudyOwed::Discussion { .. })
            | Owed::Cleanup(Cleanup::Removal { .. } | Cleanup::Retirement { .. } | Cleanup::Archiving)
            | Owed::Recount(_) => false,
        }
    }

    pub fn shift_moments(&mut self, shift: impl Fn(Moment) -> Moment) {
        match self {
            Owed::Start(owed) => owed.shift_moments(shift),
            Owed::Game(_)
            | Owed::Tournament(_)
            | Owed::Puzzle(_)
            | Owed::Study(_)
            | Owed::People(_)
            | Owed::Cleanup(_)
            | Owed::Recount(_) => {}
        }
    }
}
