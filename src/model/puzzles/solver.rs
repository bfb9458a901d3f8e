//! One person's puzzle rating, streak and present puzzle.

use skillratings::Outcomes;

use super::{Puzzle, PuzzleRefusal, Wish};
use crate::model::people::{Rating, Strength};
use crate::model::play::GameRefusal;
use crate::model::{DailyId, Refusal, RequestId, ServerId, UserId};
use crate::rules::{History, Move, Ply};

/// The first rating is low, so that a beginner can solve their first puzzle.
const FIRST_RATING: f64 = 700.0;
/// The next puzzle is rated this far below its solver.
const EASIER: f64 = 100.0;
/// The first results, so many of them, find a person's level. Glicko-2 alone would grow sure of a rating while it still
/// climbs, so its deviation is held up meanwhile.
const PLACING: usize = 10;
/// The deviation stays at this until the first miss. After that its floor is a step lower for each result so far.
const PLACING_DEVIATION: f64 = 400.0;
const PLACING_STEP: f64 = 25.0;
/// A puzzle's own rating is taken to be this certain.
const PUZZLE_DEVIATION: f64 = 80.0;
/// A rating is shown from this puzzle on. Before it, the rating leaps by hundreds and means little.
pub const FIRST_RATED: usize = 6;
/// This many puzzles pass before one may come again.
pub(super) const REMEMBERED: usize = 200;
/// Mates up to this long are searched, so that any way to them counts.
const LONGEST_SEARCH: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Piece,
    Move,
}

/// Progress says what an act did to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Unchanged,
    /// The opponent has replied, and there is more to find.
    Right,
    Wrong(Move),
    Solved,
    Revealed,
}

/// The origin says where a puzzle comes from. A person has a solver for each kind, and for each channel's daily
/// puzzle, so that none displaces another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Only ordinary puzzles count for the rating.
    Any,
    Daily {
        number: u32,
        daily: DailyId,
    },
    MyGames,
}

/// A solver holds its whole puzzle, so that it outlives the file that the puzzle came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Solver {
    pub server: ServerId,
    pub user: UserId,
    pub origin: Origin,
    /// The puzzle was last shown for this request. A typed move is for the puzzle that was shown last.
    pub shown: RequestId,
    pub rating: Rating,
    /// The rating has had this many results. One from another site counts as having had those that find a level.
    pub rated: usize,
    pub solved: u32,
    /// So many puzzles in a row have been solved unaided. For a daily puzzle, none may be left out.
    pub streak: u32,
    pub best_streak: u32,
    /// The ids of the latest puzzles are kept, oldest first, so that none comes again soon.
    pub seen: Vec<String>,
    /// The revision changes with the position, and so tells an old button from a new one.
    pub revision: u32,
    pub effort: Effort,
    /// The next puzzle is to meet this wish too.
    pub wish: Wish,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Effort {
    pub puzzle: Puzzle,
    /// This many plies of the puzzle's line are on the board.
    pub played: usize,
    pub points_before: i32,
    pub was_missed: bool,
    pub was_hinted: bool,
    /// A hint stays on show until the position changes.
    pub hint: Option<Hint>,
}

impl Effort {
    fn new(puzzle: Puzzle, rating: Rating) -> Effort {
        let points_before = rating.strength().points;
        Effort { puzzle, played: 1, points_before, was_missed: false, was_hinted: false, hint: None }
    }
}

impl Solver {
    /// Checks the rating, since the record may come from a backup, which anyone may have edited.
    pub fn check(&self) -> Result<(), &'static str> {
        if self.rating.is_plausible() { Ok(()) } else { Err("no puzzle could give this rating") }
    }

    /// `revision` is drawn by lot, so that the buttons of an erased record do not fit a new one.
    pub fn new(server: ServerId, user: UserId, puzzle: Puzzle, revision: u32) -> Solver {
        let rating = Rating { value: FIRST_RATING, ..Rating::default() };
        Solver {
            server,
            user,
            origin: Origin::Any,
            shown: RequestId(0),
            rating,
            rated: 0,
            solved: 0,
            streak: 0,
            best_streak: 0,
            seen: vec![puzzle.id.clone()],
            revision,
            effort: Effort::new(puzzle, rating),
            wish: Wish::default(),
        }
    }

    /// Returns the rating to look for next: a little below one's own after a miss, and rising with a streak.
    pub fn wanted_rating(solver: Option<&Solver>) -> u16 {
        let lift = solver.map_or(0, |solver| {
            let step = if solver.rated < PLACING { 100 } else { 25 };
            solver.streak.saturating_mul(step).min(200)
        });
        (solver.map_or(FIRST_RATING, |solver| solver.rating.value) - EASIER + f64::from(lift)) as u16
    }

    /// Takes over the rating that a linked account gives, if there is one and none has been shown here yet.
    pub fn start_from(&mut self, linked: Option<Rating>) {
        if let Some(rating) = linked.filter(|_| self.origin == Origin::Any && !self.has_rating()) {
            self.rating = rating;
            self.rated = PLACING;
            self.effort.points_before = rating.strength().points;
        }
    }

    /// Returns the rating to look for next, for someone who may start from a linked account's.
    pub fn wanted_with(solver: Option<&Solver>, linked: Option<Rating>) -> u16 {
        match linked.filter(|_| !solver.is_some_and(Solver::has_rating)) {
            Some(rating) => (rating.value - EASIER) as u16,
            None => Solver::wanted_rating(solver),
        }
    }

    /// Begins a puzzle, and ends a daily streak unless the puzzle before this one was solved unaided.
    pub fn begin_from(&mut self, origin: Origin, puzzle: Puzzle) {
        if let Origin::Daily { number, daily } = origin {
            let yesterday = Origin::Daily { number: number.wrapping_sub(1), daily };
            if self.origin != yesterday || !self.is_done() {
                self.streak = 0;
            }
        }
        self.origin = origin;
        self.begin(puzzle);
    }

    pub fn begin(&mut self, puzzle: Puzzle) {
        self.seen.push(puzzle.id.clone());
        self.seen.drain(..self.seen.len().saturating_sub(REMEMBERED));
        self.effort = Effort::new(puzzle, self.rating);
        self.revision = self.revision.wrapping_add(1);
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.effort.puzzle
    }

    pub fn strength(&self) -> Strength {
        self.rating.strength()
    }

    pub fn has_rating(&self) -> bool {
        self.seen.len() >= FIRST_RATED || self.rated >= PLACING
    }

    /// Returns what this puzzle has done to the rating so far.
    pub fn points_gained(&self) -> i32 {
        self.strength().points.saturating_sub(self.effort.points_before)
    }

    /// Returns whether this puzzle has gone without a wrong move or a hint.
    pub fn is_unaided(&self) -> bool {
        !self.effort.was_missed && !self.effort.was_hinted
    }

    /// Returns whether this ordinary puzzle has come before, as it does where few have its theme. It counts only once.
    pub fn is_repeat(&self) -> bool {
        self.origin == Origin::Any && self.seen.iter().rev().skip(1).any(|id| *id == self.puzzle().id)
    }

    /// Returns the moves on the board.
    pub fn history(&self) -> History {
        let mut history = self.puzzle().line.clone();
        history.truncate(self.effort.played);
        history
    }

    /// Returns the moves left to mate, if that is the task.
    pub fn mate_in(&self) -> Option<usize> {
        self.puzzle().mate_in(self.effort.played)
    }

    pub fn is_done(&self) -> bool {
        self.expected().is_err()
    }

    pub fn hint_on_show(&self) -> Option<(Hint, Move)> {
        self.effort.hint.zip(self.expected().ok().map(|ply| ply.mv))
    }

    pub fn check_open(&self) -> Result<(), PuzzleRefusal> {
        self.expected().map(drop)
    }

    fn expected(&self) -> Result<Ply<'_>, PuzzleRefusal> {
        self.puzzle().line.plies().nth(self.effort.played).ok_or(PuzzleRefusal::NoPuzzle)
    }

    /// Judges a move. A wrong one leaves the board as it was, to be tried again.
    pub fn play(&mut self, mv: Move) -> Result<Progress, Refusal> {
        let Ply { before: &position, mv: expected, .. } = self.expected()?;
        if !position.is_legal(mv) {
            return Err(GameRefusal::IllegalMove.into());
        }
        if mv != expected {
            let moves = self.mate_in().map_or(1, |moves| moves.min(LONGEST_SEARCH));
            let Some(other_way) = position.mating_line(mv, moves) else {
                self.miss();
                return Ok(Progress::Wrong(mv));
            };
            let mut line = self.history();
            if !other_way.into_iter().all(|mv| line.push(mv)) {
                return Err(GameRefusal::IllegalMove.into());
            }
            self.effort.puzzle.line = line;
        }
        self.advance(2);
        if !self.is_done() {
            return Ok(Progress::Right);
        }
        if self.is_repeat() {
            return Ok(Progress::Solved);
        }
        self.solved = self.solved.saturating_add(1);
        if self.is_unaided() {
            self.rate(Outcomes::WIN);
            self.streak = self.streak.saturating_add(1);
            self.best_streak = self.best_streak.max(self.streak);
        } else if self.origin != Origin::Any {
            self.streak = 0;
        }
        Ok(Progress::Solved)
    }

    /// Hints at the piece the first time, and at the move after that.
    pub fn hint(&mut self) -> Result<Progress, Refusal> {
        self.check_open()?;
        self.effort.hint = Some(if self.effort.hint.is_none() { Hint::Piece } else { Hint::Move });
        self.effort.was_hinted = true;
        Ok(Progress::Unchanged)
    }

    /// Plays the solution out, which counts as a miss.
    pub fn reveal(&mut self) -> Result<Progress, Refusal> {
        self.check_open()?;
        self.miss();
        self.advance(self.puzzle().line.ply_count());
        Ok(Progress::Revealed)
    }

    fn advance(&mut self, plies: usize) {
        self.effort.played = self.puzzle().line.ply_count().min(self.effort.played + plies);
        self.effort.hint = None;
        self.revision = self.revision.wrapping_add(1);
    }

    fn miss(&mut self) {
        if !std::mem::replace(&mut self.effort.was_missed, true) && !self.is_repeat() {
            self.rate(Outcomes::LOSS);
            self.streak = 0;
        }
    }

    fn rate(&mut self, result: Outcomes) {
        if self.origin != Origin::Any {
            return;
        }
        if self.rated < PLACING {
            let is_unbeaten = result == Outcomes::WIN && self.streak as usize == self.rated;
            let steps = if is_unbeaten { 0.0 } else { self.rated as f64 };
            self.rating.deviation = self.rating.deviation.max(PLACING_DEVIATION - PLACING_STEP * steps);
        }
        self.rated = self.rated.saturating_add(1);
        let puzzle = Rating { value: self.puzzle().rating.into(), deviation: PUZZLE_DEVIATION, ..Rating::default() };
        self.rating = self.rating.after(&[(puzzle, result)]);
    }
}
