//! The moves of a position, the most promising first. Most searches end after a few, so each kind is made when needed.

use arrayvec::ArrayVec;

use super::habits::{Arrival, Habits};
use crate::engine::builtin::chess::{prize, wins_at_least};
use crate::rules::{MOST_MOVES, Move, MoveList, Position};

/// Every sound capture is ranked above this, and every other below.
const SOUND: i32 = 1 << 17;
/// A quiet check is ranked so much higher than its habit.
const CHECK: i32 = 12_000;
const INDEX_BITS: u32 = MOST_MOVES.ilog2() + 1;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Known,
    MakeLoud,
    Loud,
    Quiet,
}

pub struct Picker {
    stage: Stage,
    /// An earlier search found this move to be the best here.
    known: Option<Move>,
    /// This quiet move has refuted another move at the same ply.
    killer: Option<Move>,
    recent: [Arrival; 2],
    wants_quiet: bool,
    /// Holds the moves that are still to come, and a rank for each.
    moves: MoveList,
    ranks: ArrayVec<i32, MOST_MOVES>,
}

impl Picker {
    #[inline(always)]
    pub fn new(known: Option<Move>, killer: Option<Move>, recent: [Arrival; 2]) -> Picker {
        let (moves, ranks) = (MoveList::new(), ArrayVec::new());
        Picker { stage: Stage::Known, known, killer, recent, wants_quiet: true, moves, ranks }
    }

    /// From now on, only captures and promotions are picked.
    pub fn skip_quiet(&mut self) {
        if self.wants_quiet && self.stage == Stage::Quiet {
            let mut ranks = self.ranks.iter();
            self.moves.retain(|_| ranks.next() < Some(&(-SOUND / 2)));
            self.ranks.retain(|rank| *rank < -SOUND / 2);
        }
        self.wants_quiet = false;
    }

    /// Tells whether the last move was picked after the known move and the sound captures.
    pub fn is_late(&self) -> bool {
        self.stage == Stage::Quiet
    }

    pub fn next(&mut self, position: &Position, habits: &Habits) -> Option<Move> {
        loop {
            match (self.stage, self.highest()) {
                (Stage::Known, _) => {
                    self.stage = Stage::MakeLoud;
                    // Two positions can share a place in the table.
                    if self.known.is_some_and(|mv| position.is_legal(mv)) {
                        return self.known;
                    }
                }
                (Stage::MakeLoud, _) => {
                    self.stage = Stage::Loud;
                    position.add_loud_moves(&mut self.moves);
                    let rank = |&mv: &Move| 2 * SOUND + 16 * prize(position, mv) + habits.of_loud(position, mv) / 8;
                    self.ranks.extend(self.moves.iter().map(rank));
                }
                (Stage::Loud, Some(index)) if self.ranks[index] > SOUND => {
                    if !wins_at_least(position, self.moves[index], -20) {
                        self.ranks[index] -= 3 * SOUND;
                    } else if let Some(mv) = self.take(index) {
                        return Some(mv);
                    }
                }
                (Stage::Loud, _) => {
                    self.stage = Stage::Quiet;
                    if self.wants_quiet {
                        self.make_quiet(position, habits);
                    }
                }
                (Stage::Quiet, index) => {
                    if let Some(mv) = self.take(index?) {
                        return Some(mv);
                    }
                }
            }
        }
    }

    fn make_quiet(&mut self, position: &Position, habits: &Habits) {
        position.add_quiet_moves(&mut self.moves);
        let (killer, recent) = (self.killer, self.recent);
        let checking = position.checking_squares();
        let rank = |&mv: &Move| {
            let checks = checking[mv.role() as usize].contains(mv.target());
            habits.of_quiet(position.turn(), mv, recent) + CHECK * checks as i32 + SOUND * (Some(mv) == killer) as i32
        };
        self.ranks.extend(self.moves[self.ranks.len()..].iter().map(rank));
    }

    fn highest(&self) -> Option<usize> {
        // With its index in the low bits of each rank, the highest is found with no branch.
        let ranks = self.ranks.as_slice();
        let mut highest = i32::MIN;
        let mut index = 0;
        while index < ranks.len() {
            let marked = ranks[index] << INDEX_BITS | index as i32;
            highest = if marked > highest { marked } else { highest };
            index += 1;
        }
        (index > 0).then_some(highest as usize % (1 << INDEX_BITS))
    }

    /// Removes a move and returns it, unless it has been picked already.
    fn take(&mut self, index: usize) -> Option<Move> {
        self.ranks.swap_remove(index);
        Some(self.moves.swap_remove(index)).filter(|&mv| Some(mv) != self.known)
    }
}
