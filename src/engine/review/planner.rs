//! Which searches a review takes, and what they add up to. It runs no engine itself.
//!
//! Every position gets a glance. Wherever two neighbours then disagree, which accuses a move or contradicts the engine,
//! both get a deep search: one along the move played, and one along the better. A grave accusation is then put to two
//! more tests. The verdicts are made from the last move back, so that what came later informs the earlier, and a move
//! about which the engine is unsure is not accused.

#[cfg(test)]
mod tests;

use std::time::Duration;

use super::{JudgedMove, Review, Severity, Verdict, decisive, judged_moves, worst};
use crate::engine::uci::Effort;
use crate::engine::{Analysis, Evaluation};
use crate::notation::pgn::Score;
use crate::rules::{Color, History, Move, Ply};

/// Stockfish visits at most so many positions in one glance, and in all of a game's glances.
const GLANCE: u32 = 25_000;
const ALL_GLANCES: u32 = 2_500_000;
pub const DEEP: Effort = Effort { time: Duration::from_secs(3), ..Effort::up_to(200_000) };
const DEEPER: Effort = Effort { time: Duration::from_secs(10), ..Effort::up_to(800_000) };
/// A game gets the effort of so many deep searches for each of its positions, within the bounds of `DEEP_SEARCHES`. A
/// move that the review would name is checked even beyond them.
const DEEP_PER_POSITION: f32 = 0.34;
const DEEP_SEARCHES: (u32, u32) = (12, 28);
/// Chances that differ by less than this agree.
const DOUBT: f32 = 0.05;
/// This effort goes to a line that is neither the best nor the one played.
const SIDE_LINE: Effort = Effort::up_to(100_000);
/// A move is clearly the best if the next one gives away this much more.
const CLEAR_LEAD: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// So many positions have had their glance.
    Glancing(usize),
    /// So many closer looks have been taken.
    Checking(usize),
}

impl Default for Progress {
    fn default() -> Progress {
        Progress::Glancing(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Look {
    Glance,
    Deep,
    Deeper,
    /// It looks deep for the best move but for the one played.
    Other,
    /// It looks for the best move but for the one that was missed.
    RunnerUp,
    /// It tries against the better move the reply that punishes the one played. The engine may have found that reply
    /// only by the game, and then it may punish both.
    SameReply,
}

/// Asks for a search of the position after so many plies, and after `detour` from there.
#[derive(Clone, Copy, Debug)]
pub struct SearchRequest {
    pub plies: usize,
    pub detour: Option<[Move; 2]>,
    pub effort: Effort,
    look: Look,
}

/// Holds what each look at one position has found.
#[derive(Clone, Copy, Default)]
struct Findings([Option<Analysis>; 6]);

pub struct Planner<'a> {
    history: &'a History,
    /// Every position has its findings, unless it ends the game.
    findings: Vec<Findings>,
    ending: Option<Verdict>,
    /// So many positions are left for closer looks.
    effort_left: u32,
    checks: usize,
}

impl<'a> Planner<'a> {
    pub fn new(history: &'a History) -> Planner<'a> {
        let length = Review::length(history);
        // A recorded game may play on past a draw by rule, so only its last position can be an ending.
        let ending = history.ending().filter(|_| length > history.ply_count()).map(Verdict::from);
        let findings = vec![Findings::default(); length - usize::from(ending.is_some())];
        let searches = ((length as f32 * DEEP_PER_POSITION) as u32).clamp(DEEP_SEARCHES.0, DEEP_SEARCHES.1);
        Planner { history, findings, ending, effort_left: searches * DEEP.positions, checks: 0 }
    }

    pub fn progress(&self) -> Progress {
        match self.findings.iter().filter(|found| found.has(Look::Glance)).count() {
            done if done < self.findings.len() => Progress::Glancing(done),
            _ => Progress::Checking(self.checks),
        }
    }

    /// Returns the next search, until the review is done.
    pub fn next_request(&self) -> Option<SearchRequest> {
        if let Some(plies) = self.findings.iter().rposition(|found| !found.has(Look::Glance)) {
            let effort = Effort::up_to(GLANCE.min(ALL_GLANCES / self.findings.len() as u32));
            return Some(SearchRequest { plies, detour: None, effort, look: Look::Glance });
        }
        // Nothing that came later informs the last position, and a player may have resigned for a reason.
        let last = self.findings.len().checked_sub(1).filter(|_| self.ending.is_none());
        if let Some(request) = last.and_then(|plies| self.request(plies, Look::Deep, DEEP)) {
            return Some(request);
        }
        let verdicts = self.verdicts_so_far();
        let moves = Vec::from_iter(judged_moves(&verdicts, self.history));
        let doubts = moves.iter().filter(|_| self.effort_left > 0);
        let doubts = doubts.filter_map(|judged| Some((self.doubt(judged)?, self.check(judged)?)));
        let gravest = doubts.max_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, request)| request);
        gravest
            .or_else(|| listed(&moves).find_map(|judged| self.check(judged)))
            .or_else(|| listed(&moves).find_map(|judged| self.runner_up(judged)))
    }

    pub fn answer(&mut self, SearchRequest { plies, effort, look, .. }: SearchRequest, analysis: Analysis) {
        let Some(Findings(found)) = self.findings.get_mut(plies) else { return };
        found[look as usize] = Some(analysis);
        if look != Look::Glance {
            self.effort_left = self.effort_left.saturating_sub(effort.positions);
            self.checks += 1;
        }
    }

    /// Returns a verdict for each position. No search may still be wanted.
    pub fn verdicts(&self) -> Vec<Verdict> {
        let mut verdicts = self.verdicts_so_far();
        for ((verdict, found), ply) in verdicts.iter_mut().zip(&self.findings).zip(self.history.plies()) {
            let is_clear = |second: Analysis| stands_out(ply.before.turn(), verdict.evaluation, second.evaluation);
            verdict.is_only_move = found.get(Look::RunnerUp).is_some_and(is_clear);
        }
        verdicts
    }

    /// Returns how much a move's two verdicts disagree, unless they agree.
    fn doubt(&self, judged: &JudgedMove) -> Option<f32> {
        let own = self.findings.get(judged.index)?.best()?.evaluation;
        let gap = (own.chances(Color::White) - judged.after.chances(Color::White)).abs();
        (gap >= DOUBT || judged.severity().is_some()).then_some(gap)
    }

    /// Returns the next search that would settle a move, if one is left.
    fn check(&self, judged: &JudgedMove) -> Option<SearchRequest> {
        let (before, after) = (judged.index, judged.index + 1);
        let found = self.findings.get(before)?;
        let was_misled = found.has(Look::Deep)
            && found.best().is_some_and(|own| {
                own.best == judged.ply.mv
                    && own.evaluation.chances(judged.mover()) > judged.after.chances(judged.mover())
            });
        let other = Effort { without: Some(judged.ply.mv), ..DEEP };
        let is_grave = judged.severity() >= Some(Severity::Mistake);
        // The searches may be on their way to finding that the move played is sound.
        let is_rising = self.findings.get(after).is_some_and(|next| next.rise(judged.mover()) >= DOUBT / 2.0);
        self.request(after, Look::Deep, DEEP)
            .or_else(|| self.request(before, Look::Deep, DEEP))
            .or_else(|| self.request(before, Look::Other, other).filter(|_| was_misled))
            .or_else(|| self.request(after, Look::Deeper, DEEPER).filter(|_| is_grave && is_rising))
            .or_else(|| self.same_reply(judged).filter(|_| is_grave))
    }

    fn same_reply(&self, judged: &JudgedMove) -> Option<SearchRequest> {
        let detour @ [better, reply] = [judged.better?, judged.reply?];
        let request = self.request(judged.index, Look::SameReply, SIDE_LINE)?;
        let goes_on = judged.ply.before.play(better)?.play(reply)?.ending().is_none();
        goes_on.then_some(SearchRequest { detour: Some(detour), ..request })
    }

    /// Returns a request, unless it has been answered or could add nothing.
    fn request(&self, plies: usize, look: Look, effort: Effort) -> Option<SearchRequest> {
        let is_new = !self.findings.get(plies)?.has(look) && (effort.without.is_some() || !self.is_settled(plies));
        is_new.then_some(SearchRequest { plies, detour: None, effort, look })
    }

    /// Returns the search that tells whether a mistake missed the only good move.
    fn runner_up(&self, judged: &JudgedMove) -> Option<SearchRequest> {
        // A puzzle begins with the opponent's move.
        let is_wanted = judged.index > 0 && judged.severity() >= Some(Severity::Mistake);
        let effort = Effort { without: judged.better, ..SIDE_LINE };
        self.request(judged.index, Look::RunnerUp, effort).filter(|_| is_wanted)
    }

    /// Tells whether no search could add anything: the move is forced, or a mate has been found.
    fn is_settled(&self, plies: usize) -> bool {
        (plies + 1 < Review::length(self.history) && self.history.position_after(plies).count_legal_moves() == 1)
            || self.findings[plies].best().is_some_and(|best| matches!(best.evaluation, Evaluation::Mate { .. }))
    }

    fn verdicts_so_far(&self) -> Vec<Verdict> {
        let plies: Vec<Ply> = self.history.plies().collect();
        let mut verdicts = Vec::from_iter(self.ending);
        for (index, found) in self.findings.iter().enumerate().rev() {
            let analysis = match plies.get(index).zip(verdicts.last()) {
                Some((&ply, next)) => found.informed_by(ply, next.evaluation, self.findings.get(index + 1)),
                None => found.best(),
            };
            verdicts.extend(analysis.map(Verdict::from));
        }
        verdicts.reverse();
        verdicts
    }
}

impl Findings {
    fn get(&self, look: Look) -> Option<Analysis> {
        self.0[look as usize]
    }

    fn has(&self, look: Look) -> bool {
        self.get(look).is_some()
    }

    /// Returns the looks at all moves, the deepest first.
    fn looks(&self) -> impl Iterator<Item = Analysis> {
        [Look::Deeper, Look::Deep, Look::Glance].into_iter().filter_map(|look| self.get(look))
    }

    fn best(&self) -> Option<Analysis> {
        self.looks().next()
    }

    /// Returns how much the deepest look has added to a side's chances.
    fn rise(&self, color: Color) -> f32 {
        let mut chances = self.looks().map(|analysis| analysis.evaluation.chances(color));
        chances.next().zip(chances.next()).map_or(0.0, |(deepest, before)| deepest - before)
    }

    /// `after` is the verdict on the position that the move played led to, and `next` what was found there.
    fn informed_by(&self, ply: Ply, after: Evaluation, next: Option<&Findings>) -> Option<Analysis> {
        let mover = ply.before.turn();
        let played = Analysis { best: ply.mv, evaluation: one_move_earlier(after, mover) };
        let own = self.get(Look::Other).or(self.best())?;
        let gain = |line: Analysis| line.evaluation.chances(mover) - own.evaluation.chances(mover);
        let finds_mate = after.mate_by(mover).is_some() && own.evaluation.mate_by(mover).is_none();
        let is_forced = ply.before.count_legal_moves() == 1;
        let is_best = is_forced || finds_mate || gain(played) >= if self.has(Look::Other) { 0.0 } else { DOUBT };
        let punished = self.get(Look::SameReply).filter(|&line| gain(line) <= -DOUBT);
        if is_best || punished.is_some_and(|line| gain(line) <= gain(played) / 2.0) {
            return Some(played);
        }
        // One more step like the last would clear the move.
        let is_unsure = next.is_some_and(|next| next.has(Look::Deeper) && gain(played) + next.rise(mover) > -DOUBT);
        let best = if is_unsure { ply.mv } else { own.best };
        Some(Analysis { best, evaluation: punished.unwrap_or(own).evaluation })
    }
}

/// Tells whether the best move is clearly better for `mover` than the second best. A puzzle takes any mate in one.
pub fn stands_out(mover: Color, best: Evaluation, second: Evaluation) -> bool {
    best.mate_by(mover) == Some(1) || best.chances(mover) - second.chances(mover) >= CLEAR_LEAD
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
