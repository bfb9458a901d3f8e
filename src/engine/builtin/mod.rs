//! The opponent that needs nothing installed. The same game, level and seed always give the same move.
//!
//! The low levels err as beginners do: they move without asking what the reply will be, overlook captures and mates
//! from afar, and cannot resist a check.

mod chess;
mod maxims;
pub mod network;
mod search;
#[cfg(test)]
mod tests;
mod variants;

use fastrand::Rng;

pub use self::chess::is_quiet;
use self::maxims::Maxims;
use self::network::Network;
use self::search::{Candidate, Searcher, Sight};
use super::{Analysis, Evaluation, Level};
use crate::rules::{History, Move, Position, Rules};

/// The search visits this many positions at its best.
const BEST_EFFORT: u32 = 700_000;
/// From this level on, the network judges positions.
const FIRST_STRONG_LEVEL: u8 = 5;
/// For so many moves, every level picks freely among the sound ones.
const OPENING_MOVES: usize = 5;
const OPENING_WHIM: i32 = 40;
/// Holds the positions and the whim of levels 3 to 8 in a variant.
const VARIANT_STEPS: [(u32, i32); 6] = [(250, 40), (1_300, 20), (4_500, 10), (17_000, 4), (70_000, 0), (350_000, 0)];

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
            // A variant has no network of its own, so only sight tells its higher levels apart.
            number @ 3.. if position.rules() != Rules::Chess => {
                let (positions, whim) = VARIANT_STEPS[usize::from(number - 3)];
                Character { sight: Sight::Positions(positions), hasty: 0, blind: 0, whim }
            }
            1 => Character { sight: Sight::Plies(1), hasty: 90, blind: 16, whim: 160 },
            2 => Character { sight: Sight::Plies(1), hasty: 35, blind: 7, whim: 60 },
            3 => Character { sight: Sight::Plies(2), hasty: 6, blind: 0, whim: 20 },
            // Mating a bare king takes a longer look and a steady hand.
            4 if is_ending => Character { sight: Sight::Positions(6_000), hasty: 0, blind: 0, whim: 4 },
            4 => Character { sight: Sight::Positions(780), hasty: 0, blind: 0, whim: 20 },
            5 => Character { sight: Sight::Positions(1_000), hasty: 0, blind: 0, whim: 10 },
            6 => Character { sight: Sight::Positions(6_000), hasty: 0, blind: 0, whim: 0 },
            7 => Character { sight: Sight::Positions(50_000), hasty: 0, blind: 0, whim: 0 },
            _ => Character { sight: Sight::Positions(BEST_EFFORT), hasty: 0, blind: 0, whim: 0 },
        }
    }

    fn overlooks(&self, position: &Position, mv: Move, rng: &mut Rng) -> bool {
        let distance = mv.from().map_or(1, |from| u32::from(from.distance(mv.to())));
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
    let is_full = position.board().occupied().len() + 4 >= position.rules().start().board().occupied().len();
    let is_opening = history.ply_count() < 2 * OPENING_MOVES && is_full;
    let whim = if is_opening { character.whim.max(OPENING_WHIM) } else { character.whim };
    let is_ahead = variants::lead(position, &mut Maxims) > 0;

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
    let analysis = if level.number() < FIRST_STRONG_LEVEL {
        Searcher::new(Maxims, sight).search(history, candidates.collect(), sight)
    } else {
        Searcher::new(Network::default(), sight).search(history, candidates.collect(), sight)
    };
    analysis.map(|analysis| analysis.best)
}

/// Does one search as [`Analyser::analyse`] does.
pub fn analyse(history: &History, positions: u32, without: Option<Move>) -> Option<Analysis> {
    Analyser::for_positions(positions).analyse(history, positions, without)
}

/// An analyser keeps what it has found, so that one search of a game helps the next.
pub struct Analyser(Searcher<Network>);

impl Analyser {
    /// Makes room for searches of so many positions.
    pub fn for_positions(positions: u32) -> Analyser {
        Analyser(Searcher::new(Network::default(), Sight::Positions(positions)))
    }

    /// Returns the best move but for `without` that is found within about so many positions, unless there is none.
    pub fn analyse(&mut self, history: &History, positions: u32, without: Option<Move>) -> Option<Analysis> {
        let moves = history.current().legal_moves().into_iter().filter(|&mv| Some(mv) != without);
        let candidates = moves.map(|mv| Candidate { mv, liking: 0 }).collect();
        let mut analysis = self.0.search(history, candidates, Sight::Positions(positions))?;
        // The network has learnt from glances, and a deep search finds a modest lead to be about a fifth greater.
        if let Evaluation::Lead(lead) = &mut analysis.evaluation {
            *lead += (*lead / 5).clamp(-70, 70);
        }
        Some(analysis)
    }
}

fn has_stood(history: &History, position: &Position) -> bool {
    history.plies().rev().take(position.quiet_plies() as usize).any(|ply| ply.after.repeats(position))
        || history.start().repeats(position)
}
