//! What a player may not do. A refusal is no fault, and changes nothing.

use super::events::TournamentRefusal;
use super::people::PeopleRefusal;
use super::play::{GameRefusal, StartRefusal};
use super::puzzles::PuzzleRefusal;
use super::sites::SiteRefusal;
use super::study::StudyRefusal;
use super::time::BadTime;
use crate::notation::fen::FenError;

/// Each feature lists its own refusals. Those that several features share stand here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Start(StartRefusal),
    Game(GameRefusal),
    Tournament(TournamentRefusal),
    Puzzle(PuzzleRefusal),
    Study(StudyRefusal),
    People(PeopleRefusal),
    Site(SiteRefusal),

    BadFen(FenError),
    BadTime(BadTime),
    MayNotPost,
    EnginesBusy,
    /// An engine would see the position of a game that the asker is playing.
    InPlay,
}

from_features!(Refusal: Start(StartRefusal), Game(GameRefusal), Tournament(TournamentRefusal), Puzzle(PuzzleRefusal), Study(StudyRefusal), People(PeopleRefusal), Site(SiteRefusal));
