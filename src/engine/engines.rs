//! What the bot asks of the engines, and which of them answers.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::{Semaphore, watch};

use super::pool::Pool;
use super::review::{Progress, SearchRequest, Study};
use super::stockfish::Stockfish;
use super::uci::{Effort, Process};
use super::{Analysis, Analyst, Busy, Level, Limits, Review, builtin};
use crate::rules::{Color, History, Move, QUIET_PLY_LIMIT, Variant};

const ADVICE: Effort = Effort::up_to(100_000);
/// The built-in search gains less from more positions, so it gets this fraction of Stockfish's.
const BUILT_IN_DIVISOR: u32 = 3;
/// Before this move, the computer plays on in an even position.
const EARLIEST_EVEN_DRAW: u32 = 20;

/// The engines cost nothing until they are asked something. `user` is whoever the work is for: users are served in
/// turn.
pub struct Engines {
    pool: Pool<Option<Process>>,
    stockfish: Option<Arc<Stockfish>>,
    max_reviews: usize,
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
            max_reviews: limits.reviews,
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
        let stockfish = self.stockfish_for(history).zip(Effort::of(level));
        let recent = recent(history, history.ply_count());
        let history = history.clone();
        let think = move |process: &mut Option<Process>| {
            let found = stockfish
                .and_then(|(stockfish, effort)| stockfish.search(process, &recent, variant.castling(), effort));
            found.map(|analysis| analysis.best).or_else(|| builtin::choose(&history, level, seed))
        };
        self.pool.run(user, think).await
    }

    /// Returns the best move, unless there is none. Asking again gives the same, if the machine is not short of time.
    pub async fn hint(&self, user: u64, history: &History, variant: Variant) -> Result<Option<Move>, Busy> {
        Ok(self.advise(user, history, variant).await?.map(|analysis| analysis.best))
    }

    /// The computer takes a draw when it is clearly worse or cannot mate, and in an even game past the opening.
    pub async fn accepts_draw(
        &self,
        user: u64,
        history: &History,
        variant: Variant,
        computer: Color,
    ) -> Result<bool, Busy> {
        let position = history.current();
        if !position.board().can_mate(computer) {
            return Ok(true);
        }
        let is_early = position.move_number().get() < EARLIEST_EVEN_DRAW && position.board().occupied().len() > 16;
        let content_below = if is_early { 0.35 } else { 0.54 };
        let analysis = self.advise(user, history, variant).await?;
        Ok(analysis.is_some_and(|analysis| analysis.evaluation.chances(computer) < content_below))
    }

    async fn advise(&self, user: u64, history: &History, variant: Variant) -> Result<Option<Analysis>, Busy> {
        let stockfish = self.stockfish_for(history);
        let recent = recent(history, history.ply_count());
        let think = move |process: &mut Option<Process>| {
            let found = stockfish.and_then(|stockfish| stockfish.search(process, &recent, variant.castling(), ADVICE));
            found.or_else(|| builtin::analyse(&recent, builtin::BEST_EFFORT))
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
        if let Some(stockfish) = &self.stockfish
            && let Some(review) = self.review_with(Some(stockfish), user, history, variant, &progress).await?
        {
            return Ok(review);
        }
        self.review_with(None, user, history, variant, &progress).await?.ok_or(Busy)
    }

    /// Gives nothing if Stockfish fails twice on one position.
    async fn review_with(
        &self,
        stockfish: Option<&Arc<Stockfish>>,
        user: u64,
        history: &History,
        variant: Variant,
        progress: &watch::Sender<Progress>,
    ) -> Result<Option<Review>, Busy> {
        let mut study = Study::new(history);
        let mut analyst = Analyst::BuiltIn;
        let search = |SearchRequest { plies, effort }: SearchRequest| {
            let stockfish = stockfish.cloned();
            let recent = recent(history, plies);
            self.pool
                .run(user, move |process: &mut Option<Process>| judge(stockfish, process, &recent, variant, effort))
        };
        while let Some(request) = study.next_request() {
            progress.send_replace(study.progress());
            let Some((judge, analysis)) = search(request).await? else { return Ok(None) };
            analyst = judge;
            study.answer(request, analysis);
        }
        for request in study.runner_up_requests() {
            if let Some((_, analysis)) = search(request).await? {
                study.answer_runner_up(request, analysis);
            }
        }
        Ok(Some(Review::new(analyst, study.verdicts())))
    }

    /// Refuses all further work, and returns once every Stockfish has gone.
    pub async fn shut_down(&self) {
        self.pool.shut_down().await;
    }

    /// Returns no Stockfish if there is no legal move, since its answer would look like a fault.
    fn stockfish_for(&self, history: &History) -> Option<Arc<Stockfish>> {
        self.stockfish.clone().filter(|_| history.current().count_legal_moves() > 0)
    }
}

fn judge(
    stockfish: Option<Arc<Stockfish>>,
    process: &mut Option<Process>,
    history: &History,
    variant: Variant,
    effort: Effort,
) -> Option<(Analyst, Analysis)> {
    let Some(stockfish) = stockfish else {
        let analysis = builtin::analyse_without(history, effort.positions / BUILT_IN_DIVISOR, effort.without)?;
        return Some((Analyst::BuiltIn, analysis));
    };
    let analysis = (0..2).find_map(|_| stockfish.search(process, history, variant.castling(), effort))?;
    Some((Analyst::Stockfish(process.as_ref()?.name().to_owned()), analysis))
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
        let mut reviewers = engines.reviewers.lock().unwrap_or_else(PoisonError::into_inner);
        if reviewers.len() < engines.max_reviews && reviewers.insert(user) {
            Ok(Reviewer { engines, user })
        } else {
            Err(Busy)
        }
    }
}

impl Drop for Reviewer<'_> {
    fn drop(&mut self) {
        self.engines.reviewers.lock().unwrap_or_else(PoisonError::into_inner).remove(&self.user);
    }
}
