//! Puzzles from a person's own games.

use crate::club::play::fair_play::Enquiry;
use crate::club::study::replay::Replay;
use crate::club::{Asker, Club, Commit, Error};
use crate::engine::Review;
use crate::model::puzzles::{Origin, Puzzle, PuzzleRefusal, Solver};
use crate::model::{ServerId, Source, UserId};
use crate::store::StoreError;

/// Returns the puzzles that a review has found, each with the number of plies before it.
pub(in crate::club) fn puzzles(replay: &Replay, review: &Review) -> Vec<(usize, Puzzle)> {
    let name = match replay.source() {
        Source::Game(game) => format!("game-{game}"),
        Source::Upload { upload, number } => format!("file-{upload}-{number}"),
    };
    let puzzle =
        |(plies, best)| Some((plies, Puzzle::from_game(format!("{name}-{plies}"), replay.history(), plies, best)?));
    review.missed_only_moves(replay.history()).into_iter().filter_map(puzzle).collect()
}

impl Club {
    /// Returns the asker's unfinished drill, or else the next that is due.
    pub(in crate::club) async fn next_drill(&self, asker: &Asker) -> Result<Solver, Error> {
        let asker = asker.clone();
        let server = asker.place.server;
        let user = asker.player.id;
        self.commit(move |commit| {
            let is_begun = commit.solver(server, user, Origin::MyGames)?.is_some_and(|solver| !solver.is_done());
            let puzzle = match commit.drills(server, user)?.next() {
                _ if is_begun => None,
                Some(drill) if drill.due <= commit.now.date => Some(drill.puzzle.clone()),
                later => Err(PuzzleRefusal::NoDrill(later.map(|drill| drill.due)))?,
            };
            let solver = commit.set_puzzle(&asker, Origin::MyGames, puzzle)?.ok_or(PuzzleRefusal::NoDrill(None))?;
            // Its answer is an engine's.
            let positions = vec![*solver.history().current()];
            Enquiry { user: Some(user), place: asker.place, positions }.check(commit, &commit.seats)?;
            Ok(solver)
        })
        .await
    }

    /// Makes a turning point one of the asker's puzzles, whoever played it, and begins that.
    pub async fn try_again(
        &self,
        asker: &Asker,
        replay: &Replay,
        review: &Review,
        plies: usize,
    ) -> Result<Solver, Error> {
        let (_, puzzle) =
            puzzles(replay, review).into_iter().find(|&(own, _)| own == plies).ok_or(PuzzleRefusal::OldPuzzle)?;
        let asker = asker.clone();
        self.commit(move |commit| {
            let server = asker.place.server;
            let user = asker.player.id;
            let mut drills = commit.drills(server, user)?;
            drills.add(puzzle.clone(), commit.now.date);
            // They have just seen the answer, so it comes back however this goes.
            drills.note(&puzzle, false, commit.now.date);
            commit.put_drills(server, user, &drills)?;
            Ok(commit.set_puzzle(&asker, Origin::MyGames, Some(puzzle))?.ok_or(PuzzleRefusal::OldPuzzle)?)
        })
        .await
    }
}

impl Commit<'_, '_> {
    pub fn add_drill(&mut self, server: ServerId, user: UserId, puzzle: Puzzle) -> Result<(), StoreError> {
        let mut drills = self.drills(server, user)?;
        drills.add(puzzle, self.now.date);
        self.put_drills(server, user, &drills)
    }

    /// Notes how a finished drill went, which decides when it comes back.
    pub fn note_drill(&mut self, solver: &Solver) -> Result<(), StoreError> {
        let mut drills = self.drills(solver.server, solver.user)?;
        drills.note(solver.puzzle(), solver.is_unaided(), self.now.date);
        self.put_drills(solver.server, solver.user, &drills)
    }
}
