//! Which searches a review takes, and what they add up to. It runs no engine itself.
//!
//! Every position gets a glance. Wherever two neighbours then disagree, which accuses a move or contradicts the engine,
//! both get a deep search. The verdicts are drawn from the last move back, so that what came later informs the earlier.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::time::Duration;

use super::{JudgedMove, Review, Severity, Verdict, decisive, judged_moves, worst};
use crate::engine::uci::Effort;
use crate::engine::{Analysis, Evaluation};
use crate::notation::pgn::Score;
use crate::rules::{Color, History, Ply};

/// Stockfish visits at most so many positions in one glance, and in all of a game's glances.
const GLANCE: u32 = 25_000;
const ALL_GLANCES: u32 = 2_500_000;
const DEEP: Effort = Effort { time: Duration::from_secs(2), ..Effort::up_to(250_000) };
/// A game gets so many deep searches for each of its positions, within the bounds of `DEEP_SEARCHES`. A move that the
/// review would name is checked even beyond them.
const DEEP_PER_POSITION: f32 = 0.34;
const DEEP_SEARCHES: (usize, usize) = (12, 28);
/// Chances that differ by less than this agree.
const DOUBT: f32 = 0.05;
/// This effort goes to finding the second best move, where the best was missed.
const RUNNER_UP: Effort = Effort::up_to(60_000);
/// A move is clearly the best if the next one gives away this much more.
const CLEAR_LEAD: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// So many positions have had their glance.
    Glancing(usize),
    Checking,
}

impl Default for Progress {
    fn default() -> Progress {
        Progress::Glancing(0)
    }
}

/// Asks for a search of the position after so many plies.
#[derive(Clone, Copy, Debug)]
pub struct SearchRequest {
    pub plies: usize,
    pub effort: Effort,
}

/// Holds what the searches of one position have found.
#[derive(Clone, Copy, Default)]
struct Findings {
    glance: Option<Analysis>,
    deep: Option<Analysis>,
    /// A deep search found this to be the best move but for the one played.
    other: Option<Analysis>,
}

pub struct Study<'a> {
    history: &'a History,
    /// Every position has its findings, unless it ends the game.
    findings: Vec<Findings>,
    ending: Option<Verdict>,
    deep_left: usize,
    /// Holds the second best move's worth, after so many plies.
    runners_up: Vec<(usize, Evaluation)>,
}

impl<'a> Study<'a> {
    pub fn new(history: &'a History) -> Study<'a> {
        let length = Review::length(history);
        // A recorded game may play on past a draw by rule, so only its last position can be an ending.
        let ending = history.ending().filter(|_| length > history.ply_count()).map(Verdict::from);
        let findings = vec![Findings::default(); length - usize::from(ending.is_some())];
        let deep_left = ((length as f32 * DEEP_PER_POSITION) as usize).clamp(DEEP_SEARCHES.0, DEEP_SEARCHES.1);
        Study { history, findings, ending, deep_left, runners_up: Vec::new() }
    }

    pub fn progress(&self) -> Progress {
        match self.findings.iter().filter(|found| found.glance.is_some()).count() {
            done if done < self.findings.len() => Progress::Glancing(done),
            _ => Progress::Checking,
        }
    }

    /// Returns the next search, until the study is done.
    pub fn next_request(&self) -> Option<SearchRequest> {
        if let Some(plies) = self.findings.iter().rposition(|found| found.glance.is_none()) {
            return Some(SearchRequest {
                plies,
                effort: Effort::up_to(GLANCE.min(ALL_GLANCES / self.findings.len() as u32)),
            });
        }
        let verdicts = self.drawn();
        let moves = Vec::from_iter(judged_moves(&verdicts, self.history));
        if self.deep_left == 0 {
            return listed(&moves).find_map(|judged| self.check(judged));
        }
        let doubts = moves.iter().filter_map(|judged| Some((self.doubt(judged)?, self.check(judged)?)));
        doubts.max_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, request)| request)
    }

    pub fn answer(&mut self, SearchRequest { plies, effort }: SearchRequest, analysis: Analysis) {
        let Some(found) = self.findings.get_mut(plies) else { return };
        if found.glance.is_none() {
            found.glance = Some(analysis);
            return;
        }
        if effort.without.is_some() {
            found.other = Some(analysis);
        } else {
            found.deep = Some(analysis);
        }
        self.deep_left = self.deep_left.saturating_sub(1);
    }

    /// Returns a verdict for each position. No search may still be wanted.
    pub fn verdicts(&self) -> Vec<Verdict> {
        let mut verdicts = self.drawn();
        for &(plies, second) in &self.runners_up {
            let Some(verdict) = verdicts.get_mut(plies) else { continue };
            let mover = self.history.position_after(plies).turn();
            // A puzzle takes any mate in one.
            verdict.is_only_move = verdict.evaluation.mate_by(mover) == Some(1)
                || verdict.evaluation.chances(mover) - second.chances(mover) >= CLEAR_LEAD;
        }
        verdicts
    }

    /// Returns, for each mistake that the review names, the search that tells whether the better move is the only good
    /// one.
    pub fn runner_up_requests(&self) -> Vec<SearchRequest> {
        let verdicts = self.drawn();
        let moves = Vec::from_iter(judged_moves(&verdicts, self.history));
        // A puzzle begins with the opponent's move.
        let mistakes = listed(&moves).filter(|judged| judged.index > 0 && judged.severity() >= Some(Severity::Mistake));
        let missed = BTreeMap::from_iter(mistakes.map(|judged| (judged.index, judged.better)));
        missed
            .into_iter()
            .map(|(plies, without)| SearchRequest { plies, effort: Effort { without, ..RUNNER_UP } })
            .collect()
    }

    pub fn answer_runner_up(&mut self, request: SearchRequest, analysis: Analysis) {
        self.runners_up.push((request.plies, analysis.evaluation));
    }

    /// Returns how much a move's two verdicts disagree, unless they agree.
    fn doubt(&self, judged: &JudgedMove) -> Option<f32> {
        let own = self.findings.get(judged.index)?.best()?.evaluation;
        let gap = (own.chances(Color::White) - judged.after.chances(Color::White)).abs();
        (gap >= DOUBT || judged.severity().is_some()).then_some(gap)
    }

    /// Returns the next search that would settle a move, if one is left.
    fn check(&self, judged: &JudgedMove) -> Option<SearchRequest> {
        let deep = |plies: usize| {
            let found = self.findings.get(plies)?;
            (found.deep.is_none() && !self.is_settled(plies)).then_some(SearchRequest { plies, effort: DEEP })
        };
        let found = self.findings.get(judged.index)?;
        let was_misled = found.other.is_none()
            && found.deep.is_some_and(|deep| {
                deep.best == judged.ply.mv
                    && deep.evaluation.chances(judged.mover()) > judged.after.chances(judged.mover())
            });
        let other = SearchRequest { plies: judged.index, effort: Effort { without: Some(judged.ply.mv), ..DEEP } };
        deep(judged.index + 1).or_else(|| deep(judged.index)).or(was_misled.then_some(other))
    }

    /// Tells whether no search could add anything: the move is forced, or a mate has been found.
    fn is_settled(&self, plies: usize) -> bool {
        (plies + 1 < Review::length(self.history) && self.history.position_after(plies).count_legal_moves() == 1)
            || self.findings[plies].glance.is_some_and(|glance| matches!(glance.evaluation, Evaluation::Mate { .. }))
    }

    fn drawn(&self) -> Vec<Verdict> {
        let plies: Vec<Ply> = self.history.plies().collect();
        let mut verdicts = Vec::from_iter(self.ending);
        for (index, found) in self.findings.iter().enumerate().rev() {
            let played = plies.get(index).zip(verdicts.last());
            let analysis = match played {
                Some((&ply, next)) => found.informed_by(ply, next.evaluation),
                None => found.best(),
            };
            verdicts.extend(analysis.map(Verdict::from));
        }
        verdicts.reverse();
        verdicts
    }
}

impl Findings {
    fn best(&self) -> Option<Analysis> {
        self.deep.or(self.glance)
    }

    /// `after` is the verdict on the position that the move played led to.
    fn informed_by(&self, ply: Ply, after: Evaluation) -> Option<Analysis> {
        let mover = ply.before.turn();
        let played = Analysis { best: ply.mv, evaluation: one_move_earlier(after, mover) };
        let own = self.other.or(self.best())?;
        let gain = played.evaluation.chances(mover) - own.evaluation.chances(mover);
        let finds_mate = after.mate_by(mover).is_some() && own.evaluation.mate_by(mover).is_none();
        let is_forced = ply.before.count_legal_moves() == 1;
        let is_best = is_forced || finds_mate || gain >= if self.other.is_some() { 0.0 } else { DOUBT };
        Some(if is_best { played } else { own })
    }
}

/// Returns the moves that the review would name, whatever the result was.
fn listed<'a>(moves: &'a [JudgedMove]) -> impl Iterator<Item = &'a JudgedMove<'a>> {
    let scores = [Score::Win(Color::White), Score::Win(Color::Black), Score::Draw];
    let decisive = scores.into_iter().find_map(|score| decisive(moves, score));
    let named = worst(moves, None).into_iter().map(|point| point.ply).chain(decisive);
    named.filter_map(|ply| moves.get(ply))
}

fn one_move_earlier(after: Evaluation, mover: Color) -> Evaluation {
    match after {
        Evaluation::Mate { winner, moves } if winner == mover => {
            Evaluation::Mate { winner, moves: moves.saturating_add(1) }
        }
        _ => after,
    }
}
