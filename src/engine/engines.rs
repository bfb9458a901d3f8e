//! What the bot asks of the engines, and which of them answers.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{Semaphore, watch};

use super::builtin::Analyser;
use super::pool::Pool;
use super::review::{DEEP, Planner, Progress, SearchRequest, stands_out};
use super::stockfish::Stockfish;
use super::uci::{Effort, Process};
use super::{Analysis, Analyst, Busy, Level, Limits, Review, builtin};
use crate::rules::{Color, History, Move, Position, QUIET_PLY_LIMIT, Rules, Variant};

const ADVICE: Effort = Effort::up_to(100_000);
const STOCKFISH_AT_BEST: Effort = Effort::up_to(250_000);
/// The built-in search sees less in a position than Stockfish, and is quicker over it, so it gets so many times more.
const BUILT_IN_FACTOR: u32 = 2;
/// Before this move, the computer plays on in an even position.
const EARLIEST_EVEN_DRAW: u32 = 20;

/// The engines cost nothing until they are asked something. `user` is whoever the work is for: users are served in
/// turn.
pub struct Engines {
    pool: Pool<Option<Process>>,
    stockfish: Option<Arc<Stockfish>>,
    limits: Limits,
    reviewers: Mutex<HashSet<u64>>,
    /// Each thread runs one review at most, so that a move waits for no more than one position of a review.
    running_reviews: Semaphore,
}

impl Engines {
    pub fn new(stockfish: Option<PathBuf>) -> Engines {
        Engines::with_limits(stockfish, Limits::default())
    }

    pub fn with_limits(stockfish: Option<PathBuf>, limits: Limits) -> Engines {
        Engines {
            pool: Pool::new(limits),
            stockfish: stockfish.map(|path| Arc::new(Stockfish::new(path, limits.patience))),
            limits,
            reviewers: Mutex::default(),
            running_reviews: Semaphore::new(limits.threads),
        }
    }

    /// Tells whether there is a Stockfish, and it has not just failed again and again.
    pub fn has_stockfish(&self) -> bool {
        self.stockfish.as_ref().is_some_and(|stockfish| !stockfish.is_resting())
    }

    /// Returns the computer's move, unless it is mated or stalemated. If Stockfish fails, the built-in search answers.
    pub async fn best_move(
        &self,
        user: u64,
        history: &History,
        variant: Variant,
        level: Level,
        seed: u64,
    ) -> Result<Option<Move>, Busy> {
        let stockfish = self.stockfish_for(history).filter(|_| level.wants_stockfish(history.current().rules()));
        let recent = recent(history, history.ply_count());
        let history = history.clone();
        let think = move |process: &mut Option<Process>| {
            let found = stockfish
                .and_then(|stockfish| stockfish.search(process, &recent, variant.castling(), STOCKFISH_AT_BEST));
            found.map(|analysis| analysis.best).or_else(|| builtin::choose(&history, level, seed))
        };
        self.pool.run(user, think).await
    }

    /// Returns the best move, unless there is none. Asking again gives the same, if the machine is not short of time.
    pub async fn hint(&self, user: u64, history: &History, variant: Variant) -> Result<Option<Move>, Busy> {
        Ok(self.advise(user, history, variant, ADVICE).await?.map(|analysis| analysis.best))
    }

    /// The computer takes a draw when it is clearly worse or cannot win, and in an even game past the opening.
    pub async fn accepts_draw(
        &self,
        user: u64,
        history: &History,
        variant: Variant,
        computer: Color,
    ) -> Result<bool, Busy> {
        let position = history.current();
        if !position.can_win(computer) {
            return Ok(true);
        }
        let is_full = 2 * position.board().occupied().len() > position.rules().start().board().occupied().len();
        let is_early = position.move_number().get() < EARLIEST_EVEN_DRAW && is_full;
        let content_below = if is_early { 0.35 } else { 0.54 };
        let analysis = self.advise(user, history, variant, ADVICE).await?;
        Ok(analysis.is_some_and(|analysis| analysis.evaluation.chances(computer) < content_below))
    }

    /// Tells whether `mv` is clearly better than any other move, as a puzzle's must be.
    pub async fn bears_out(&self, user: u64, position: &Position, mv: Move) -> Result<bool, Busy> {
        let history = &History::new(*position);
        if position.play(mv).is_some_and(|after| after.is_checkmate()) {
            return Ok(true);
        } else if position.count_legal_moves() < 2 {
            return Ok(false);
        }
        // Only castling depends on the variant, and Chess960's way covers both.
        let best = self.advise(user, history, Variant::Chess960, DEEP).await?.filter(|analysis| analysis.best == mv);
        let Some(best) = best else { return Ok(false) };
        let other = self.advise(user, history, Variant::Chess960, Effort { without: Some(mv), ..ADVICE }).await?;
        Ok(other.is_some_and(|other| stands_out(position.turn(), best.evaluation, other.evaluation)))
    }

    async fn advise(
        &self,
        user: u64,
        history: &History,
        variant: Variant,
        effort: Effort,
    ) -> Result<Option<Analysis>, Busy> {
        let positions = self.built_in_positions(effort);
        let stockfish = self.stockfish_for(history);
        let recent = recent(history, history.ply_count());
        let think = move |process: &mut Option<Process>| {
            let found = stockfish.and_then(|stockfish| stockfish.search(process, &recent, variant.castling(), effort));
            found.or_else(|| builtin::analyse(&recent, positions, effort.without))
        };
        self.pool.run(user, think).await
    }

    /// Analyses a game. `progress` goes back to the start if Stockfish gives out, since one analyst judges the whole
    /// game. Dropping the future stops the work.
    pub async fn review(
        &self,
        user: u64,
        history: &History,
        variant: Variant,
        progress: watch::Sender<Progress>,
    ) -> Result<Review, Busy> {
        let _reviewer = Reviewer::admit(self, user)?;
        let _running = self.running_reviews.acquire().await.map_err(|_| Busy)?;
        if let Some(stockfish) = self.stockfish.as_ref().filter(|_| Review::is_possible(history))
            && let Some(review) =
                self.review_with(Examiner::Stockfish(Arc::clone(stockfish)), user, history, variant, &progress).await?
        {
            return Ok(review);
        }
        self.review_with(
            Examiner::BuiltIn { room: self.limits.most_positions, analyser: None },
            user,
            history,
            variant,
            &progress,
        )
        .await?
        .ok_or(Busy)
    }

    /// Gives nothing if Stockfish fails twice on one position.
    async fn review_with(
        &self,
        mut examiner: Examiner,
        user: u64,
        history: &History,
        variant: Variant,
        progress: &watch::Sender<Progress>,
    ) -> Result<Option<Review>, Busy> {
        let mut planner = Planner::new(history);
        let mut analyst = Analyst::BuiltIn;
        while let Some(request @ SearchRequest { plies, detour, effort, .. }) = planner.next_request() {
            progress.send_replace(planner.progress());
            let mut recent = recent(history, plies);
            let is_legal = detour.into_iter().flatten().all(|mv| recent.push(mv));
            debug_assert!(is_legal, "a planner asks about legal moves only");
            let positions = self.built_in_positions(effort);
            let search = move |process: &mut Option<Process>| {
                let found = examiner.search(process, &recent, variant, effort, positions);
                found.map(|(analysis, analyst)| (analysis, analyst, examiner))
            };
            let analysis;
            let Some(found) = self.pool.run(user, search).await? else { return Ok(None) };
            (analysis, analyst, examiner) = found;
            planner.answer(request, analysis);
        }
        Ok(Some(Review::new(analyst, planner.verdicts())))
    }

    /// Refuses all further work, and returns once every Stockfish has gone.
    pub async fn shut_down(&self) {
        self.pool.shut_down().await;
    }

    fn built_in_positions(&self, effort: Effort) -> u32 {
        (effort.positions * BUILT_IN_FACTOR).min(self.limits.most_positions)
    }

    /// Returns no Stockfish if there is no legal move, since its answer would look like a fault, nor for a variant.
    fn stockfish_for(&self, history: &History) -> Option<Arc<Stockfish>> {
        let position = history.current();
        self.stockfish.clone().filter(|_| position.rules() == Rules::Chess && position.count_legal_moves() > 0)
    }
}

/// Says who searches a review's positions.
enum Examiner {
    Stockfish(Arc<Stockfish>),
    /// The analyser goes from search to search. An engine thread makes it, since clearing its tables takes a while.
    BuiltIn {
        room: u32,
        analyser: Option<Box<Analyser>>,
    },
}

impl Examiner {
    /// The built-in engine gets so many `positions` in place of the effort's. Stockfish gets two tries.
    fn search(
        &mut self,
        process: &mut Option<Process>,
        game: &History,
        variant: Variant,
        effort: Effort,
        positions: u32,
    ) -> Option<(Analysis, Analyst)> {
        match self {
            Examiner::Stockfish(stockfish) => (0..2)
                .find_map(|_| stockfish.search(process, game, variant.castling(), effort))
                .zip(process.as_ref().map(|process| Analyst::Stockfish(process.name().to_owned()))),
            Examiner::BuiltIn { room, analyser } => analyser
                .get_or_insert_with(|| Box::new(Analyser::for_positions(*room)))
                .analyse(game, positions, effort.without)
                .zip(Some(Analyst::BuiltIn)),
        }
    }
}

/// Returns the game after so many plies, cut to the part that can still be repeated.
fn recent(history: &History, plies: usize) -> History {
    let first = plies.saturating_sub(history.position_after(plies).quiet_plies().min(QUIET_PLY_LIMIT) as usize);
    let mut recent = History::new(*history.position_after(first));
    let replayed = history.plies().take(plies).skip(first).all(|ply| recent.push(ply.mv));
    debug_assert!(replayed, "a history holds legal moves only");
    recent
}

/// Holds a user's place among those whose review is running or waiting.
struct Reviewer<'a> {
    engines: &'a Engines,
    user: u64,
}

impl Reviewer<'_> {
    fn admit(engines: &Engines, user: u64) -> Result<Reviewer<'_>, Busy> {
        let mut reviewers = engines.reviewers.lock();
        if reviewers.len() < engines.limits.reviews && reviewers.insert(user) {
            Ok(Reviewer { engines, user })
        } else {
            Err(Busy)
        }
    }
}

impl Drop for Reviewer<'_> {
    fn drop(&mut self) {
        self.engines.reviewers.lock().remove(&self.user);
    }
}
