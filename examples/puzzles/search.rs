//! Takes a game's candidates through the stages, and spends Stockfish's time only on those that are still wanted.

use fastrand::Rng;
use sachmat::rules::Square;

use crate::finding::{self, GLANCE, LOOK};
use crate::games::{self, Candidate};
use crate::labeller::Labeller;
use crate::puzzle::{Puzzle, Row};
use crate::stock::Stock;
use crate::{Result, features, variation};

/// A tactic that stays in the air is tried after so many different slips.
const TRIES: usize = 3;
/// Plain captures are so many that one in a hundred is enough.
const PLAIN_ODDS: u32 = 100;
/// A puzzle is varied so many times at most, and not beyond this rating.
const CHANGES: usize = 6;
const HARD_ENOUGH: u32 = 2300;
/// Beginners' puzzles are scarce too, and are left as they are.
const EASY: u32 = 900;
/// Nearly all attempts to rewind fail, but they need no engine.
const REWIND_ATTEMPTS: usize = 2000;
const REWINDS: usize = 16;
/// A nudge seldom helps, and is worth its cost only from this rating on.
const NUDGED_FROM: u32 = 1600;

/// Returns the puzzles of the game with this number, and adds them to the stock.
pub fn in_game(number: u64, stock: &mut Stock, labeller: &mut Labeller) -> Result<Vec<Row>> {
    let mut rng = Rng::with_seed(number);
    let (mut rows, mut tried, mut used) = (Vec::new(), Vec::new(), Vec::<(usize, Square)>::new());
    for candidate in games::play(&mut rng, &mut labeller.stockfish)? {
        // No two puzzles of a game share a ply or the square of their key, so that none is the other again.
        let is_used = |key| used.iter().any(|&(ply, square)| ply == candidate.ply || square == key);
        let idea = (candidate.key.role(), candidate.key.to());
        let is_stale = is_used(candidate.key.to()) || tried.iter().filter(|&&old| old == idea).count() >= TRIES;
        if is_stale || candidate.is_plain && rng.u32(..PLAIN_ODDS) != 0 {
            continue;
        }
        tried.push(idea);
        let mut seeker = Seeker { id: format!("s{number}-{}", candidate.ply), stock, labeller };
        let Some(row) = seeker.sight(&candidate, 0)? else { continue };
        let found = seeker.develop(candidate, row, &mut rng)?.filter(|row| !is_used(key(row)));
        used.push((candidate.ply, candidate.key.to()));
        if let Some(row) = found {
            used.push((candidate.ply, key(&row)));
            stock.add(&row);
            rows.push(row);
        }
    }
    Ok(rows)
}

/// Returns the square to which the solver moves first.
fn key(row: &Row) -> Square {
    row.puzzle.steps()[0].mv.to()
}

struct Seeker<'a> {
    id: String,
    stock: &'a Stock,
    labeller: &'a mut Labeller,
}

impl Seeker<'_> {
    /// Varies a puzzle towards a higher rating, and returns one of its two hardest forms that is wanted and sound.
    fn develop(&mut self, mut candidate: Candidate, row: Row, rng: &mut Rng) -> Result<Option<Row>> {
        let is_final = self.stock.wants(&row) && (row.rating < EASY || row.puzzle.length() == 1 && !row.has("mate"));
        let mut forms = vec![row];
        while !is_final
            && forms.len() <= CHANGES
            && let Some(row) = forms.last().filter(|row| row.rating < HARD_ENOUGH)
            && let Some((varied, harder)) = self.harden(&candidate, row, rng)?
        {
            candidate = varied;
            forms.push(harder);
        }
        for row in forms.iter().rev().take(2).filter(|row| self.stock.wants(row)) {
            let confirmed = finding::confirm(&row.puzzle, &mut self.labeller.stockfish)?;
            if let Some(row) = self.label(confirmed)?.filter(|row| self.stock.wants(row)) {
                return Ok(Some(row));
            }
        }
        Ok(None)
    }

    /// Returns a variation that is clearly harder, or longer and hardly easier.
    fn harden(&mut self, candidate: &Candidate, row: &Row, rng: &mut Rng) -> Result<Option<(Candidate, Row)>> {
        let puzzle = &row.puzzle;
        let gain = if row.has("mate") { 12 } else { puzzle.lead(puzzle.end()) - puzzle.lead(puzzle.position()) };
        let spare = (gain - 3).max(0).unsigned_abs();
        let rewound = (0..REWIND_ATTEMPTS).filter_map(|_| variation::rewind(candidate, spare, rng)).take(REWINDS);
        let (lower, higher) = (row.rating.saturating_sub(100), row.rating + 40);
        let mut variations = Vec::from_iter(rewound.map(|varied| (varied, lower)));
        let nudges = row.rating.saturating_sub(NUDGED_FROM) / 8;
        variations.extend((0..nudges).filter_map(|_| Some((variation::nudge(candidate, rng)?, higher))));
        for (varied, least) in variations {
            let is_better = |new: &Row| new.rating >= higher || new.puzzle.length() > puzzle.length();
            if let Some(harder) = self.sight(&varied, least)?.filter(is_better) {
                return Ok(Some((varied, harder)));
            }
        }
        Ok(None)
    }

    /// Returns what seems to be a puzzle of at least this rating.
    fn sight(&mut self, candidate: &Candidate, least: u32) -> Result<Option<Row>> {
        let Labeller { stockfish, weights } = &mut self.labeller;
        let falls_short = |puzzle| weights.estimate(&features::of_moves(&puzzle)) + 50.0 < least.into();
        if finding::trace(candidate, GLANCE, stockfish)?.is_none_or(falls_short) {
            return Ok(None);
        }
        let puzzle = finding::trace(candidate, LOOK, stockfish)?;
        Ok(self.label(puzzle)?.filter(|row| row.rating >= least))
    }

    fn label(&mut self, puzzle: Option<Puzzle>) -> Result<Option<Row>> {
        puzzle.map(|puzzle| self.labeller.label(&self.id, puzzle)).transpose()
    }
}
