//! Puzzles from a person's own games.

use crate::club::play::fair_play::Enquiry;
use crate::club::study::replay::Replay;
use crate::club::{Asker, Club, Commit, Error};
use crate::engine::Review;
use crate::model::puzzles::{Origin, Puzzle, PuzzleRefusal, Solver};
use crate::model::{ServerId, Source, UserId};
use crate::store::{Reader, StoreError};

/// Returns the puzzles that a review has found, each with the number of plies before it.
pub(in crate::club) fn puzzles(replay: &Replay, review: &Review) -> Vec<(usize, Puzzle)> {
    let prefix = id_prefix(replay.source());
    let puzzle =
        |(plies, best)| Some((plies, Puzzle::from_game(format!("{prefix}{plies}"), replay.history(), plies, best)?));
    review.missed_only_moves(replay.history()).into_iter().filter_map(puzzle).collect()
}

fn id_prefix(source: Source) -> String {
    match source {
        Source::Game(game) => format!("game-{game}-"),
        Source::Upload { upload, number } => format!("file-{upload}-{number}-"),
    }
}

/// Returns the drill that a person would be set next, if it is still to be checked.
fn next_unchecked(reader: &Reader, server: ServerId, user: UserId) -> Result<Option<Puzzle>, StoreError> {
    let drills = reader.drills(server, user)?;
    let begun = reader.solver(server, user, Origin::MyGames)?.filter(|solver| !solver.is_done());
    let next = begun.map_or(drills.next(), |solver| drills.find(solver.puzzle()));
    Ok(next.filter(|drill| !drill.is_checked).map(|drill| drill.puzzle.clone()))
}

impl Club {
    /// Returns the asker's unfinished drill, or else the next that is due.
    pub(in crate::club) async fn next_drill(&self, asker: &Asker) -> Result<Solver, Error> {
        let asker = asker.clone();
        let server = asker.place.server;
        let user = asker.player.id;
        while let Some(puzzle) = self.store.read(move |reader| next_unchecked(reader, server, user)).await? {
            let is_sound = self.is_sound(&asker, &puzzle).await?;
            let verdict = move |other: &Puzzle| (other.id == puzzle.id).then_some(is_sound);
            self.commit(move |commit| commit.judge_drills(server, user, verdict)).await?;
        }
        self.commit(move |commit| {
            let is_begun = commit.solver(server, user, Origin::MyGames)?.is_some_and(|solver| !solver.is_done());
            let puzzle = match commit.drills(server, user)?.next() {
                _ if is_begun => None,
                Some(drill) if drill.due <= commit.now.date => Some(drill.puzzle.clone()),
                later => Err(PuzzleRefusal::NoDrill(later.map(|drill| drill.due)))?,
            };
            let solver = commit.set_puzzle(&asker, Origin::MyGames, puzzle)?.ok_or(PuzzleRefusal::NoDrill(None))?;
            // Its answer is an engine's.
            Enquiry::by(&asker, vec![*solver.history().current()]).check(commit, &commit.seats)?;
            Ok(solver)
        })
        .await
    }

    /// Returns whether the engine agrees that a drill's move is clearly the best.
    async fn is_sound(&self, asker: &Asker, puzzle: &Puzzle) -> Result<bool, Error> {
        let Some(task) = puzzle.line.last_ply() else { return Ok(false) };
        let enquiry = Enquiry::by(asker, vec![*task.before]);
        Ok(self.engines_for(enquiry).await?.bears_out(asker.player.id.0, task.before, task.mv).await?)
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

    /// Takes from everybody the puzzles of a game's earlier reviews, but for those that the new one has `found` again.
    pub fn revise_drills(&mut self, server: ServerId, source: Source, found: &[Puzzle]) -> Result<(), StoreError> {
        let prefix = id_prefix(source);
        let answer = |puzzle: &Puzzle| puzzle.line.last_ply().map(|ply| ply.mv);
        let is_found = |old: &Puzzle| found.iter().any(|new| new.id == old.id && answer(new) == answer(old));
        for user in self.drillers(server)? {
            self.judge_drills(server, user, |puzzle| puzzle.id.starts_with(&prefix).then(|| is_found(puzzle)))?;
        }
        Ok(())
    }

    /// Does as [`Drills::judge`](crate::model::puzzles::Drills::judge) does, and ends an unsound drill that is begun.
    fn judge_drills(
        &mut self,
        server: ServerId,
        user: UserId,
        is_sound: impl Fn(&Puzzle) -> Option<bool>,
    ) -> Result<(), StoreError> {
        let mut drills = self.drills(server, user)?;
        if drills.drills.iter().all(|drill| is_sound(&drill.puzzle).is_none()) {
            return Ok(());
        }
        drills.judge(&is_sound);
        if let Some(solver) = self.solver(server, user, Origin::MyGames)?
            && is_sound(solver.puzzle()) == Some(false)
        {
            self.remove_solver(&solver);
        }
        self.put_drills(server, user, &drills)
    }

    /// Notes how a finished drill went, which decides when it comes back.
    pub fn note_drill(&mut self, solver: &Solver) -> Result<(), StoreError> {
        let mut drills = self.drills(solver.server, solver.user)?;
        drills.note(solver.puzzle(), solver.is_unaided(), self.now.date);
        self.put_drills(solver.server, solver.user, &drills)
    }
}
