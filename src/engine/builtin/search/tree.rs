//! The search up to the horizon. It looks deep along moves that promise something, and briefly along the others.

use arrayvec::ArrayVec;

use super::habits::Arrival;
use super::picker::Picker;
use super::table::{Bound, Finding};
use super::{Judge, MATE, MAX_PLY, SLOWEST_MATE, Searcher, score_of, without_moves};
use crate::engine::builtin::chess;
use crate::rules::{Move, Position};

/// Says what is asked about a position.
#[derive(Clone, Copy)]
struct Question {
    ply: usize,
    depth: i32,
    alpha: i32,
    beta: i32,
    /// Tells whether some move is expected to reach `beta`.
    is_hopeful: bool,
    without: Option<Move>,
}

/// Holds what is known of a position before its moves are tried.
struct Node<'a> {
    position: &'a Position,
    key: u64,
    known: Option<Finding>,
    looks: i32,
    /// There is nothing to expect in check.
    expectation: Option<i32>,
    /// Tells whether the side to move looks better off than at its last move.
    is_improving: bool,
}

impl Node<'_> {
    /// Tells whether a quiet move with so much depth left could hardly bring the score up to `alpha`.
    fn is_beyond_hope(&self, mv: Move, depth: i32, alpha: i32) -> bool {
        depth <= 6
            && self.expectation.is_some_and(|lead| lead + 70 + 70 * depth <= alpha)
            && !self.position.checking_squares()[mv.role() as usize].contains(mv.target())
    }
}

impl Question {
    /// Tells whether the exact score is wanted, as it is along the main line. Elsewhere, only a yes or no is.
    fn is_main(self) -> bool {
        self.beta - self.alpha > 1
    }
}

impl<J: Judge> Searcher<J> {
    /// Returns the score of a move that led to `next`, for the side that made it at `ply`. With a reduction, it is
    /// first asked with so much less depth whether the move is good at all.
    pub(super) fn try_move(
        &mut self,
        next: &Position,
        ply: usize,
        depth: i32,
        reduction: Option<i32>,
        (alpha, beta): (i32, i32),
        is_hopeful: bool,
    ) -> i32 {
        let whole = Question { ply: ply + 1, depth, alpha: -beta, beta: -alpha, is_hopeful: false, without: None };
        let narrow = Question { alpha: -alpha - 1, is_hopeful: !is_hopeful, ..whole };
        let Some(reduction) = reduction else {
            return -self.score(next, if whole.is_main() { whole } else { narrow });
        };
        if reduction > 0 {
            let score = -self.score(next, Question { depth: depth - reduction, is_hopeful: true, ..narrow });
            if score <= alpha {
                return score;
            }
        }
        let score = -self.score(next, narrow);
        if score > alpha && whole.is_main() { -self.score(next, whole) } else { score }
    }

    /// Returns the score for the side to move: exact between `alpha` and `beta`, and a bound outside them.
    fn score(&mut self, position: &Position, mut question: Question) -> i32 {
        let Question { ply, depth, alpha, beta, .. } = question;
        let key = position.key();
        self.positions_left -= 1;
        if self.is_spent() || self.is_repeated(position, key, ply) {
            return 0;
        } else if let Some(ending) = chess::ending(position) {
            return score_of(ending, position, ply);
        } else if depth <= 0 || ply >= MAX_PLY {
            return self.settle(position, key, ply, alpha, beta);
        } else if alpha >= MATE - ply as i32 - 1 {
            // A faster mate is known already.
            return alpha;
        }
        let known = self.table.get(key, ply);
        if let Some(known) = known
            && !question.is_main()
            && known.depth >= depth
            && (known.is_at_least(beta) || known.is_at_most(alpha))
        {
            return known.score;
        }
        let looks = known.map_or_else(|| self.looks(position), |known| known.looks);
        let expectation = (!chess::is_pressed(position)).then(|| self.expectation(position, looks));
        self.line[ply].looks = expectation;
        self.line[ply + 1].killer = None;
        let is_improving = expectation.is_some() && (ply < 2 || expectation > self.line[ply - 2].looks);
        let node = Node { position, key, known, looks, expectation, is_improving };

        // With no move to try first, a search is costly and seldom matters. If it does, it will be made again.
        if depth >= 4 && known.is_none_or(|known| known.best.is_none()) {
            question.depth -= 1;
        }
        self.path.push(key);
        let score = self.without_trying(&node, question).unwrap_or_else(|| self.try_moves(&node, question));
        self.path.pop();
        score
    }

    /// Returns a score if the position is so good or so bad that its moves need not be tried.
    fn without_trying(&mut self, node: &Node, question: Question) -> Option<i32> {
        let Question { ply, depth, alpha, beta, .. } = question;
        // Nothing is left out at the first reply, which is all that a gentle level sees.
        let expectation = node.expectation.filter(|_| ply > 1 && !question.is_main() && beta.abs() < SLOWEST_MATE)?;
        let is_telling = |known: &Finding| known.is_at_least(expectation) || known.is_at_most(expectation);
        let guess = node.known.filter(is_telling).map_or(expectation, |known| known.score);
        if guess.abs() >= SLOWEST_MATE {
            return None;
        }
        // The margins are what so many plies can be expected to change, in hundredths of a pawn.
        if depth <= 7 && guess - 55 * (depth - i32::from(node.is_improving)).max(0) - 10 >= beta {
            return Some(i32::midpoint(guess, beta));
        }
        if depth <= 3 && guess + 220 * depth < alpha {
            let settled = self.settle(node.position, node.key, ply, alpha, beta);
            return (settled <= alpha).then_some(settled);
        }
        let has_just_passed = self.line[ply - 1].played == Arrival::NONE;
        if depth >= 3 && guess >= beta && !has_just_passed && chess::likes_to_move(node.position) {
            // Whoever could pass and still be ahead needs no search.
            self.line[ply].played = Arrival::NONE;
            let depth = depth - 4 - depth / 4 - ((guess - beta) / 120).min(3);
            let score = self.try_move(&node.position.passed(), ply, depth, None, (alpha, beta), question.is_hopeful);
            return (score >= beta).then_some(if score >= SLOWEST_MATE { beta } else { score });
        }
        None
    }

    fn try_moves(&mut self, node: &Node, question: Question) -> i32 {
        let Question { ply, depth, mut alpha, beta, .. } = question;
        let position = node.position;
        let recent = self.recent(ply);
        let first = node.known.and_then(|known| known.best);
        let mut picker = Picker::new(first, self.line[ply].killer, recent);
        let mut finding = Finding { best: None, score: -MATE, bound: Bound::AtMost, depth, looks: node.looks };
        let mut failed = ArrayVec::<Move, 32>::new();
        let mut count = 0;
        while let Some(mv) = picker.next(position, &self.habits) {
            if Some(mv) == question.without {
                continue;
            }
            count += 1;
            let is_quiet = chess::prize(position, mv) == 0;
            let habit = if is_quiet { self.habits.of_quiet(position.turn(), mv, recent) } else { 0 };
            let late = lateness(depth, count);
            if finding.score > -SLOWEST_MATE && picker.is_late() && ply > 1 {
                let near = (depth - late / 1024 + habit / 8_000).max(0);
                let is_futile = is_quiet && node.is_beyond_hope(mv, near, alpha);
                if is_futile || count > (3 + depth * depth) / (2 - i32::from(node.is_improving)) {
                    picker.skip_quiet();
                }
                let affordable = if is_quiet { 25 * near * near } else { 100 * depth };
                if is_futile || !chess::wins_at_least(position, mv, -affordable) {
                    continue;
                }
            }
            let next = position.play_unchecked(mv);
            let checks = chess::is_pressed(&next);
            // A check costs no depth at the horizon, or if it leaves one reply.
            let is_forcing = checks && self.may_extend(ply) && (depth <= 2 || next.count_legal_moves() <= 1);
            let extension = match self.extension(node, question, mv) {
                Ok(extension) if is_forcing => extension.max(1),
                Ok(extension) => extension,
                Err(score) => return score,
            };
            let reduction = (count > 1).then(|| {
                let doubts =
                    i32::from(!question.is_main()) + i32::from(question.is_hopeful) + i32::from(!node.is_improving);
                let merits = i32::from(checks) + i32::from(!is_quiet);
                let reduction = (late + 700 * (doubts - 1) - 1024 * merits - habit / 8) / 1024;
                if depth >= 3 && picker.is_late() { reduction.clamp(0, depth - 2) } else { 0 }
            });
            self.line[ply].played = Arrival::of(position.turn(), mv);
            let score = self.try_move(&next, ply, depth - 1 + extension, reduction, (alpha, beta), question.is_hopeful);
            if self.is_spent() {
                return 0;
            }
            finding.score = finding.score.max(score);
            if score > alpha {
                alpha = score;
                finding = Finding { best: Some(mv), bound: Bound::Exact, ..finding };
            }
            if score >= beta {
                finding.bound = Bound::AtLeast;
                self.learn(position, question, mv, &failed);
                break;
            }
            // The moves that do not fit any more are the least likely to be tried early again.
            let _ = failed.try_push(mv);
        }
        match (count, question.without) {
            (0, None) => return without_moves(position, ply),
            (0, Some(_)) => return alpha,
            (_, None) => self.remember(node, ply, finding),
            (_, Some(_)) => {}
        }
        finding.score
    }

    /// Returns the depth to add for a move, which is some if it is the known best and no other comes close. If others
    /// reach `beta` as well, the error is a score that ends the search.
    fn extension(&mut self, node: &Node, question: Question, mv: Move) -> Result<i32, i32> {
        let Question { ply, depth, beta, .. } = question;
        let is_trusted = |known: &Finding| {
            known.best == Some(mv)
                && known.depth >= depth - 3
                && known.is_at_least(-SLOWEST_MATE)
                && known.score < SLOWEST_MATE
        };
        let may_extend = depth >= 6 && question.without.is_none() && self.may_extend(ply);
        let Some(known) = node.known.filter(|known| may_extend && is_trusted(known)) else { return Ok(0) };
        let close = known.score - depth;
        let others = Question { depth: (depth - 1) / 2, alpha: close - 1, beta: close, without: Some(mv), ..question };
        match self.try_moves(node, others) {
            score if score < close - 20 && !question.is_main() => Ok(2),
            score if score < close => Ok(1),
            _ if close >= beta => Err(close),
            _ => Ok(-i32::from(known.score >= beta || question.is_hopeful)),
        }
    }

    /// Extensions end at twice the search's depth, or a run of checks would use up its positions.
    fn may_extend(&self, ply: usize) -> bool {
        ply < 2 * self.depth as usize
    }

    /// Notes that `best` refuted the last move, after others had failed to.
    fn learn(&mut self, position: &Position, question: Question, best: Move, failed: &[Move]) {
        let reward = (200 * question.depth - 100).min(1_800);
        let recent = self.recent(question.ply);
        let is_quiet = chess::prize(position, best) == 0;
        if is_quiet {
            self.line[question.ply].killer = Some(best);
        }
        for (mv, reward) in failed.iter().map(|&mv| (mv, -reward)).chain([(best, reward)]) {
            if chess::prize(position, mv) > 0 {
                self.habits.reward_loud(position, mv, reward);
            } else if is_quiet {
                self.habits.reward_quiet(position.turn(), mv, recent, reward);
            }
        }
    }

    fn remember(&mut self, node: &Node, ply: usize, finding: Finding) {
        self.table.put(node.key, ply, finding);
        if let Some(expectation) = node.expectation
            && finding.best.is_none_or(|mv| chess::prize(node.position, mv) == 0)
            && (finding.is_at_least(expectation) || finding.is_at_most(expectation))
        {
            self.habits.note_surprise(node.position, finding.score - expectation, finding.depth);
        }
    }
}

/// Returns how much less depth a move deserves for its place in the list, in 1024ths of a ply.
fn lateness(depth: i32, count: i32) -> i32 {
    // A float's bits hold its logarithm closely enough, and the same on every machine.
    let log = |number: i32| ((number as f32).to_bits() >> 16) as i32 - (127 << 7);
    800 + log(depth) * log(count) / 72
}
