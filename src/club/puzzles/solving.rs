//! Setting and solving puzzles.

use crate::club::people::accounts::linked_rating;
use crate::club::{Asker, Club, Commit, Error};
use crate::model::Refusal;
use crate::model::puzzles::{Origin, Progress, Puzzle, PuzzleRefusal, SHIPPED, Solver, Wanted, Wish};
use crate::model::study::Question;
use crate::rules::Position;
use crate::runtime::{chance, work};
use crate::store::{PuzzleFile, StoreError};

/// A puzzle may be this far, by lot, from the wanted rating, so that friends do not all get the same ones.
const SPREAD: i16 = 75;

/// A position in which somebody is to find a move.
pub enum Task {
    Puzzle(Solver),
    Question(Question),
}

/// A `revision` here is the one that a button was made for. Without one, the unfinished puzzle that was shown last is meant.
impl Club {
    /// Serves imported puzzles beside the shipped ones.
    pub fn with_puzzles(mut self, file: PuzzleFile) -> Club {
        self.puzzles = Some(file);
        self
    }

    /// Returns the asker's unfinished puzzle of that kind, or else a new one. After the daily one come the usual ones.
    /// A new wish puts the unfinished one aside, unrated.
    pub async fn next_puzzle(&self, asker: &Asker, origin: Origin, wish: Wish) -> Result<Solver, Error> {
        let is_any_fine = wish == Wish::default();
        if origin == Origin::MyGames {
            return if is_any_fine { self.next_drill(asker).await } else { Err(PuzzleRefusal::WishForDrill.into()) };
        }
        let asker = asker.clone();
        let server = asker.place.server;
        let user = asker.player.id;
        let goes_on = move |solver: &Solver| !solver.is_done() && (is_any_fine || solver.wish == wish);
        let puzzle = match self.store.read(move |reader| reader.solver(server, user, Origin::Any)).await? {
            Some(solver) if goes_on(&solver) => None,
            old => {
                let linked = self.store.read(move |reader| linked_rating(reader, server, user)).await?;
                let rating = wish.rating.unwrap_or_else(|| Solver::wanted_with(old.as_ref(), linked));
                let near = Wanted::near(rating.saturating_add_signed(chance::dice().i16(-SPREAD..=SPREAD)));
                let wanted = Wanted { theme: wish.theme, seen: old.map(|old| old.seen).unwrap_or_default(), ..near };
                Some(self.choose_puzzle(wanted).await?.ok_or(PuzzleRefusal::NoneOfThatTheme)?)
            }
        };
        self.commit(move |commit| {
            // Another request may have been quicker.
            let is_begun = commit.solver(server, user, Origin::Any)?.as_ref().is_some_and(goes_on);
            let new = puzzle.filter(|_| !is_begun);
            let is_new = new.is_some();
            let mut solver = commit.set_puzzle(&asker, Origin::Any, new)?.ok_or(PuzzleRefusal::NoPuzzle)?;
            if is_new && solver.wish != wish {
                solver.wish = wish;
                commit.put_solver(&solver)?;
            }
            Ok(solver)
        })
        .await
    }

    /// Returns that button's puzzle again or, once it is done, the next.
    pub async fn go_on_with_puzzle(&self, asker: &Asker, revision: u32) -> Result<Solver, Error> {
        match self.solver(asker, Some(revision)).await? {
            solver if solver.is_done() => self.next_puzzle(asker, solver.origin, solver.wish).await,
            solver => Ok(solver),
        }
    }

    /// Returns the asker's unfinished puzzle.
    pub async fn puzzle(&self, asker: &Asker, revision: Option<u32>) -> Result<Solver, Error> {
        let solver = self.solver(asker, revision).await?;
        solver.check_open()?;
        Ok(solver)
    }

    /// Returns what `/solve` answers: the asker's unfinished puzzle or this channel's open question. Of the two it is
    /// the later, unless the move `fits` only the puzzle. A slip in a puzzle never becomes an answer to a question.
    pub async fn task(&self, asker: &Asker, fits: impl Fn(&Position) -> bool) -> Result<Task, Error> {
        let place = asker.place;
        let question = self.store.read(move |reader| reader.open_question_in(place)).await?;
        Ok(match (self.puzzle(asker, None).await, question) {
            (Ok(solver), Some(question))
                if solver.shown.0 > question.id.0
                    || (fits(solver.history().current()) && !fits(&question.position)) =>
            {
                Task::Puzzle(solver)
            }
            (Ok(_) | Err(Error::Refused(_)), Some(question)) => Task::Question(question),
            (solver, _) => Task::Puzzle(solver?),
        })
    }

    /// Applies `act` outside the writer, where a search for mate would hold up everybody's moves, and commits the
    /// result unless the record has changed meanwhile.
    pub async fn work_on_puzzle(
        &self,
        asker: &Asker,
        old: Solver,
        act: impl FnOnce(&mut Solver) -> Result<Progress, Refusal> + Send + 'static,
    ) -> Result<(Solver, Progress), Error> {
        let mut solver = old.clone();
        solver.shown = asker.request;
        let acted = work::blocking(move || act(&mut solver).map(|progress| (solver, progress))).await;
        let (mut solver, progress) = acted.map_err(|_| StoreError::Panicked)??;
        let asker = asker.clone();
        self.commit(move |commit| {
            if commit.solver(old.server, old.user, old.origin)? != Some(old) {
                return Err(PuzzleRefusal::OldPuzzle.into());
            }
            let is_solved = progress == Progress::Solved;
            if is_solved {
                commit.count_for_server(&asker)?;
            }
            match solver.origin {
                Origin::Any if is_solved && solver.is_unaided() && !solver.is_repeat() => {
                    commit.count_for_week(&asker, solver.puzzle())?
                }
                Origin::Daily { number, daily } if is_solved => {
                    commit.count_solver(&asker, &mut solver, daily, number)?
                }
                Origin::MyGames if solver.is_done() => commit.note_drill(&solver)?,
                _ => {}
            }
            commit.put_solver(&solver)?;
            Ok((solver, progress))
        })
        .await
    }

    async fn solver(&self, asker: &Asker, revision: Option<u32>) -> Result<Solver, Error> {
        let server = asker.place.server;
        let user = asker.player.id;
        let mut solvers = self.store.read(move |reader| reader.solvers(server, user)).await?.into_iter();
        Ok(match revision {
            Some(revision) => solvers.find(|solver| solver.revision == revision).ok_or(PuzzleRefusal::OldPuzzle)?,
            None => solvers.max_by_key(|solver| (!solver.is_done(), solver.shown)).ok_or(PuzzleRefusal::NoPuzzle)?,
        })
    }

    /// Looks among the imported puzzles and the shipped ones.
    pub(super) async fn choose_puzzle(&self, wanted: Wanted) -> Result<Option<Puzzle>, StoreError> {
        let file = self.puzzles.clone();
        let lot: String = (0..5).map(|_| chance::dice().alphanumeric()).collect();
        let look = move |wanted: &Wanted| {
            wanted.nearest([file.as_ref().and_then(|file| imported(file, wanted, &lot)), SHIPPED.nearest(wanted)])
        };
        work::blocking(move || wanted.find(look)).await.map_err(|_| StoreError::Panicked)
    }
}

/// A fault here is only logged, even a panic over a damaged page: the shipped puzzles still serve.
fn imported(file: &PuzzleFile, wanted: &Wanted, lot: &str) -> Option<Puzzle> {
    let found = std::panic::catch_unwind(|| file.nearest(wanted, lot)).ok()?;
    found.inspect_err(|error| tracing::warn!("cannot use the puzzles in {}: {error}", file.path().display())).ok()?
}

impl Commit<'_, '_> {
    /// Shows the asker their puzzle of that kind, with a `new` one in its place if there is one.
    pub fn set_puzzle(
        &mut self,
        asker: &Asker,
        origin: Origin,
        new: Option<Puzzle>,
    ) -> Result<Option<Solver>, StoreError> {
        let server = asker.place.server;
        let user = asker.player.id;
        let mut solver = match (self.solver(server, user, origin)?, new) {
            (Some(mut solver), new) => {
                if let Some(puzzle) = new {
                    solver.begin_from(origin, puzzle);
                }
                solver
            }
            (None, Some(puzzle)) => Solver::new(server, user, puzzle, chance::dice().u32(..)),
            (None, None) => return Ok(None),
        };
        solver.origin = origin;
        solver.start_from(linked_rating(self, server, user)?);
        solver.shown = asker.request;
        self.put_solver(&solver).map(|()| Some(solver))
    }
}
