//! What move numbers tell: that moves are missing or repeated, or that another game has begun.

use super::main_line::WrittenMove;
use super::play;
use super::tokens::{Dots, Number};
use crate::rules::Position;

/// This many plies tell whether moves open a game.
const OPENING_PLIES: usize = 4;
/// One game's moves are tried as an opening at most this often.
pub(super) const MOST_TRIES: usize = 4;

/// Says how a game's moves should be numbered.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    /// Tells whether the game starts from a FEN, whose own move number programs seldom keep to.
    pub is_set_up: bool,
    pub black_starts: bool,
}

impl Numbering {
    fn is_whites(self, ply: usize) -> bool {
        ply.is_multiple_of(2) != self.black_starts
    }

    /// Returns by how much a number is ahead of the moves before it.
    fn lead(self, ply: usize, value: u32) -> i64 {
        i64::from(value) - ((ply + usize::from(self.black_starts)) / 2) as i64
    }

    /// Tells whether the `1.` at this ply starts another game, after one that has no result. If that is not plain, the
    /// numbers are left for [`Numbering::first_fault`] to judge.
    pub fn starts_anew(self, written: &[WrittenMove], ply: usize, has_tags: bool) -> bool {
        let next = numbers(&written[ply..]).map(|(_, value)| value).find(|&value| value != 1);
        let is_apart = !self.is_whites(ply) || (!has_tags && next == Some(2));
        is_apart && opens(&written[ply..])
    }

    /// Returns the first number that is out of step, and its ply. One is forgiven as a slip if a later one is in step
    /// again.
    pub fn first_fault(self, written: &[WrittenMove]) -> Option<(usize, u32)> {
        // Before Black's first move, people write the number of either neighbour.
        let numbers = Vec::from_iter(numbers(written).filter(|&(ply, _)| ply > 0 || !self.black_starts));
        let &(first_ply, first) = numbers.first()?;
        // Beginners number each ply.
        if numbers.len() == written.len().max(3) && numbers.iter().all(|&(ply, value)| value as usize == ply + 1) {
            return None;
        }
        // An editor numbers each list from 1.
        let restarts = numbers.iter().filter(|&&(ply, value)| value == 1 && ply > 1 && self.is_whites(ply));
        let is_renumbered = restarts.take(MOST_TRIES).any(|&(ply, _)| !opens(&written[ply..]));
        let mut lead = if self.is_set_up || first == 0 { self.lead(first_ply, first) } else { 1 };
        let mut fault = None;
        for &(ply, value) in &numbers {
            if self.lead(ply, value) == lead {
                fault = None;
            } else if value == 1 && is_renumbered && self.is_whites(ply) && fault.is_none() {
                // The count starts again here, unless the last number follows on from the old one.
                let goes_on = numbers.last().is_some_and(|&(ply, value)| self.lead(ply, value) == lead);
                lead = if goes_on { lead } else { self.lead(ply, value) };
            } else {
                fault = fault.or(Some((ply, value)));
            }
        }
        fault
    }
}

/// Returns the move numbers that have dots, by ply. Bare ones count only where they are the rule, since they may be
/// pages or seconds.
fn numbers<'a>(written: &'a [WrittenMove]) -> impl Iterator<Item = (usize, u32)> + 'a {
    let all = || written.iter().enumerate().filter_map(|(ply, mv)| Some((ply, mv.number?)));
    let are_bare = all().all(|(_, number)| number.dots == Dots::None) && all().nth(1).is_some();
    all().filter(move |(_, number)| are_bare || number.dots != Dots::None).map(|(ply, number)| (ply, number.value))
}

pub(super) fn is_first(number: Number) -> bool {
    number.value == 1 && number.dots != Dots::Several
}

pub(super) fn opens(written: &[WrittenMove]) -> bool {
    let moves = Vec::from_iter(written.iter().take(OPENING_PLIES).map(|mv| &*mv.word));
    play::in_likeliest(Position::standard(), &moves).is_none_or(|(_, played)| played.is_ok())
}
