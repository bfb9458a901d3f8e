//! The search past the horizon, which plays out the captures so that no position is judged in the middle of a trade.

use super::habits::Arrival;
use super::picker::Picker;
use super::table::{Bound, Finding};
use super::{Judge, MATE, MAX_PLY, SLOWEST_MATE, Searcher, Sight, score_of, without_moves};
use crate::engine::builtin::chess;
use crate::rules::Position;

/// Past so many captures in one position, the others are not worth a look.
const MOST_CAPTURES: u32 = 3;
/// The first ply is searched whatever the budget, but this far past it even a board full of queens is cut short.
const OVERDRAFT: i64 = -5_000;

impl<J: Judge> Searcher<J> {
    /// Returns the score for the side to move, as [`Searcher::score`] does.
    pub(super) fn settle(&mut self, position: &Position, key: u64, ply: usize, mut alpha: i32, beta: i32) -> i32 {
        // Stalemate is too rare to look for further on.
        if ply == 1 && position.count_legal_moves() == 0 {
            return without_moves(position, ply);
        }
        let known = self.table.get(key, ply);
        if let Some(known) = known
            && beta - alpha == 1
            && (known.is_at_least(beta) || known.is_at_most(alpha))
        {
            return known.score;
        }
        let is_last = ply >= MAX_PLY || self.positions_left < OVERDRAFT || matches!(self.sight, Sight::OwnMove);
        let looks = known.map_or_else(|| self.looks(position), |known| known.looks);
        let must_move = chess::is_pressed(position) && !is_last;
        let mut finding = Finding { best: None, score: -MATE, bound: Bound::AtMost, depth: 0, looks };
        if !must_move {
            finding.score = self.expectation(position, looks);
            if finding.score >= beta || is_last {
                if known.is_none() {
                    self.table.put(key, ply, Finding { bound: Bound::Unknown, ..finding });
                }
                return finding.score;
            }
            alpha = alpha.max(finding.score);
        }

        let first = known.and_then(|known| known.best).filter(|&mv| must_move || chess::prize(position, mv) > 0);
        let mut picker = Picker::new(first, None, self.recent(ply));
        let mut tried = 0;
        loop {
            let is_safe = finding.score > -SLOWEST_MATE;
            if is_safe {
                picker.skip_quiet();
            }
            let Some(mv) = picker.next(position, &self.habits) else { break };
            if is_safe && (picker.is_late() || tried >= MOST_CAPTURES) {
                break;
            }
            tried += 1;
            self.positions_left -= 1;
            self.line[ply].played = Arrival::of(position.turn(), mv);
            let next = position.play_unchecked(mv);
            let score = -match chess::ending(&next) {
                Some(ending) => score_of(ending, &next, ply + 1),
                None => self.settle(&next, next.key(), ply + 1, -beta, -alpha),
            };
            finding.score = finding.score.max(score);
            if score > alpha {
                alpha = score;
                finding.best = Some(mv);
            }
            if score >= beta {
                finding.bound = Bound::AtLeast;
                break;
            }
        }
        if must_move && tried == 0 {
            return without_moves(position, ply);
        }
        self.table.put(key, ply, finding);
        finding.score
    }
}
