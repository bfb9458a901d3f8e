//! The opponent that needs nothing installed. The same game, level and seed always give the same move.
//!
//! The low levels err as beginners do: they move without asking what the reply will be, overlook captures and mates
//! from afar, and cannot resist a check.

mod evaluate;
mod search;
#[cfg(test)]
mod tests;

use fastrand::Rng;

use self::search::{Candidate, Sight, search};
use super::{Analysis, Level};
use crate::rules::{History, Move, Position};

/// The search visits this many positions at its best.
pub(super) const BEST_EFFORT: u32 = 100_000;
/// For so many moves, every level picks freely among the sound ones.
const OPENING_MOVES: usize = 5;
const OPENING_WHIM: i32 = 40;

struct Character {
    sight: Sight,
    /// This percentage of moves is made without a look at the reply.
    hasty: u32,
    /// A capture or a mate is overlooked with this chance, in percent, for each square that it travels.
    blind: u32,
    /// Mere taste adds at most this much to a move, in hundredths of a pawn.
    whim: i32,
}

impl Character {
    fn of(level: Level, position: &Position) -> Character {
        let is_ending = position.board().occupied().len() <= 6;
        match level.number() {
            1 => Character { sight: Sight::Plies(1), hasty: 90, blind: 16, whim: 160 },
            2 => Character { sight: Sight::Plies(1), hasty: 35, blind: 7, whim: 60 },
            3 => Character { sight: Sight::Plies(2), hasty: 6, blind: 0, whim: 20 },
            // Mating a bare king takes a longer look and a steady hand.
            4 if is_ending => Character { sight: Sight::Positions(6_000), hasty: 0, blind: 0, whim: 4 },
            4 => Character { sight: Sight::Positions(1_200), hasty: 0, blind: 0, whim: 20 },
            _ => Character { sight: Sight::Positions(BEST_EFFORT), hasty: 0, blind: 0, whim: 0 },
        }
    }

    fn overlooks(&self, position: &Position, mv: Move, rng: &mut Rng) -> bool {
        let distance = u32::from(mv.from().distance(mv.to()));
        (position.victim(mv).is_some() || position.play_unchecked(mv).is_checkmate())
            && rng.u32(..100) < self.blind * distance
    }
}

/// Returns the computer's move, unless it has none.
pub fn choose(history: &History, level: Level, seed: u64) -> Option<Move> {
    let position = history.current();
    let character = Character::of(level, position);
    // Mixing in the ply lets one seed serve a whole game.
    let mut rng = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ history.ply_count() as u64);
    let is_hasty = rng.u32(..100) < character.hasty;
    let is_opening = history.ply_count() < 2 * OPENING_MOVES && position.board().occupied().len() >= 28;
    let whim = if is_opening { character.whim.max(OPENING_WHIM) } else { character.whim };
    let is_ahead = evaluate::evaluate(position) > 0;

    let mut moves = position.legal_moves();
    moves.retain(|mv| !character.overlooks(position, *mv, &mut rng));
    if moves.is_empty() {
        moves = position.legal_moves();
    }
    let candidates = moves.into_iter().map(|mv| {
        let next = position.play_unchecked(mv);
        let tempting = if is_hasty && next.is_check() { whim / 3 } else { 0 };
        let stale = if is_ahead && has_stood(history, &next) { 40 } else { 0 };
        Candidate { mv, liking: rng.i32(0..=whim) + tempting - stale }
    });
    let sight = if is_hasty { Sight::OwnMove } else { character.sight };
    search(history, candidates.collect(), sight).map(|analysis| analysis.best)
}

/// Returns the best move found within about so many positions, unless there is no move.
pub fn analyse(history: &History, positions: u32) -> Option<Analysis> {
    analyse_without(history, positions, None)
}

pub fn analyse_without(history: &History, positions: u32, without: Option<Move>) -> Option<Analysis> {
    let moves = history.current().legal_moves().into_iter().filter(|&mv| Some(mv) != without);
    search(history, moves.map(|mv| Candidate { mv, liking: 0 }).collect(), Sight::Positions(positions))
}

fn has_stood(history: &History, position: &Position) -> bool {
    history.plies().rev().take(position.quiet_plies() as usize).any(|ply| ply.after.repeats(position))
        || history.start().repeats(position)
}
