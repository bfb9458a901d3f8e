//! `--most`: choosing so many well-liked puzzles, spread over ratings and themes.
//!
//! Memory holds only counts. A puzzle that still has a chance waits in a scratch file until all have been counted.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Seek, Write};
use std::ops::Range;

use super::ImportError;
use super::rows::Row;
use crate::model::puzzles::{HIGHEST_RATING, Puzzle, Theme, Themes};
use crate::notation::{fen, uci};
use crate::rules::CastlingStyle;
use crate::store::PuzzleFileError;

const BAND_WIDTH: u16 = 200;
const BANDS: usize = (HIGHEST_RATING / BAND_WIDTH) as usize + 1;
/// Where not every band can have one more puzzle, those from this one up get theirs first.
const FIRST_BAND: usize = 4;
/// A puzzle is counted under the first of these that it has. The rarest come first, so that they get their share.
const GROUPS: [Theme; Theme::ALL.len()] = {
    use Theme::*;
    [Skewer, Promotion, HangingPiece, DiscoveredAttack, Pin, Defence, Sacrifice, Fork, Mate, Endgame]
};
/// A band has a cell for each group, and one for the puzzles with no theme.
const CELLS_IN_BAND: usize = GROUPS.len() + 1;
/// A grade is a liking plus 100. The well-liked grades are used up, in every cell, before any of the rest is taken.
const TIERS: [Range<usize>; 2] = [175..GRADES, 0..175];
const GRADES: usize = 201;
/// The grades that have no chance are worked out again each time that so many more puzzles are waiting.
const ROWS_PER_ROUND: u64 = 1000;

/// Holds a number of puzzles for each cell and grade.
type Counts = Vec<[u64; GRADES]>;

/// Reads all the rows, and returns the `most` that are chosen.
pub fn choose(
    rows: impl Iterator<Item = Result<Row, ImportError>>,
    most: u64,
    scratch: File,
) -> Result<impl Iterator<Item = Result<Puzzle, ImportError>>, ImportError> {
    let mut scratch = BufWriter::new(scratch);
    let mut counts: Counts = vec![[0; GRADES]; BANDS * CELLS_IN_BAND];
    // For each cell, this is the best grade of which a puzzle has had to be left out. More rows can only raise it.
    let mut hopeless: Vec<Option<usize>> = vec![None; counts.len()];
    let mut waiting = 0_u64;
    for row in rows {
        let Row { puzzle, liking } = row?;
        let cell = cell(&puzzle);
        let grade = usize::from(liking.clamp(-100, 100).abs_diff(-100));
        if Some(grade) <= hopeless[cell] {
            continue;
        }
        counts[cell][grade] += 1;
        writeln!(scratch, "{grade}\t{}", write(&puzzle)).map_err(fault)?;
        waiting += 1;
        if waiting > most && waiting.is_multiple_of(ROWS_PER_ROUND) {
            for ((hopeless, count), quota) in hopeless.iter_mut().zip(&counts).zip(quotas(&counts, most)) {
                *hopeless = (0..GRADES).rfind(|&grade| quota[grade] < count[grade]);
            }
        }
    }
    let mut scratch = scratch.into_inner().map_err(|error| fault(error.into_error()))?;
    scratch.rewind().map_err(fault)?;
    let mut quotas = quotas(&counts, most);
    let mut take = move |line: String| {
        let (grade, puzzle) = read(&line)?;
        let left = quotas[cell(&puzzle)].get_mut(grade)?;
        *left = left.checked_sub(1)?;
        Some(puzzle)
    };
    Ok(BufReader::new(scratch).lines().filter_map(move |line| line.map(&mut take).map_err(fault).transpose()))
}

fn fault(error: io::Error) -> ImportError {
    PuzzleFileError::Io(error).into()
}

fn cell(puzzle: &Puzzle) -> usize {
    let group = GROUPS.iter().position(|&theme| puzzle.themes.contains(theme)).unwrap_or(GROUPS.len());
    usize::from(puzzle.rating.min(HIGHEST_RATING) / BAND_WIDTH) * CELLS_IN_BAND + group
}

/// Returns how many to take: equally of each band, within it equally of each cell, and within that the best liked.
fn quotas(counts: &Counts, most: u64) -> Counts {
    let mut quotas = vec![[0; GRADES]; counts.len()];
    let mut left = most;
    for tier in TIERS {
        let cells = Vec::from_iter(counts.iter().map(|grades| grades[tier.clone()].iter().sum::<u64>()));
        let bands = Vec::from_iter(cells.chunks(CELLS_IN_BAND).map(|cells| cells.iter().sum::<u64>()));
        let of_bands = share(left, &bands, FIRST_BAND).into_iter().zip(cells.chunks(CELLS_IN_BAND));
        // Each band starts with another group, so that even a few puzzles have every theme among them.
        let of_cells = of_bands.enumerate().flat_map(|(band, (quota, cells))| share(quota, cells, 3 * band));
        for (cell, mut quota) in of_cells.enumerate() {
            left -= quota;
            for grade in tier.clone().rev() {
                quotas[cell][grade] = counts[cell][grade].min(quota);
                quota -= quotas[cell][grade];
            }
        }
    }
    quotas
}

/// Deals out `total` in turn, starting with the taker `first`, and gives none more than its limit.
fn share(mut total: u64, limits: &[u64], first: usize) -> Vec<u64> {
    let mut shares = vec![0; limits.len()];
    loop {
        let turns = (first..first + limits.len()).map(|turn| turn % limits.len());
        let takers = Vec::from_iter(turns.filter(|&taker| shares[taker] < limits[taker]));
        if total == 0 || takers.is_empty() {
            return shares;
        }
        let each = (total / takers.len() as u64).max(1);
        for taker in takers {
            let dealt = each.min(total).min(limits[taker] - shares[taker]);
            shares[taker] += dealt;
            total -= dealt;
        }
    }
}

fn write(Puzzle { id, rating, line, themes }: &Puzzle) -> String {
    let moves = Vec::from_iter(line.plies().map(|ply| uci::write(ply.mv, CastlingStyle::Standard))).join(" ");
    format!("{id}\t{}\t{moves}\t{rating}\t{themes}", fen::write(line.start()))
}

fn read(line: &str) -> Option<(usize, Puzzle)> {
    let [grade, id, position, moves, rating, themes] = Vec::from_iter(line.split('\t')).try_into().ok()?;
    Some((grade.parse().ok()?, Puzzle::read([id, position, moves, rating]).ok()?.with_themes(Themes::read(themes))))
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    /// Chooses among 8,000 rows, of which nine in ten are forks under 1,000. A puzzle's id starts with its liking.
    fn chosen(most: u64) -> (Vec<Puzzle>, u64) {
        let any = Puzzle::read(["any", "r3k3/8/8/8/8/8/8/4K2R b Kq", "e8c8 e1g1", "600"]).unwrap();
        let mut dice = Rng::with_seed(1);
        let rows = (0..8000).map(|number| {
            let liking = dice.i8(-100..=100);
            let (rating, theme) = match number % 10 {
                0 => (dice.u16(600..2600), Theme::ALL[dice.usize(..Theme::ALL.len())]),
                _ => (dice.u16(600..1000), Theme::Fork),
            };
            let liking = if number % 20 == 0 { dice.i8(80..=100) } else { liking };
            let themes = Themes::from_iter([theme]);
            Ok(Row { puzzle: Puzzle { id: format!("{liking}:{number}"), rating, themes, ..any.clone() }, liking })
        });
        let scratch = tempfile::tempfile().unwrap();
        let chosen = Vec::from_iter(choose(rows, most, scratch.try_clone().unwrap()).unwrap().map(Result::unwrap));
        assert!(chosen.iter().all(|puzzle| puzzle.line == any.line));
        (chosen, scratch.metadata().unwrap().len())
    }

    #[test]
    fn the_chosen_are_well_liked_and_spread_though_the_file_is_not() {
        let (puzzles, scratch_bytes) = chosen(200);
        let count = |is_it: &dyn Fn(&Puzzle) -> bool| puzzles.iter().filter(|puzzle| is_it(puzzle)).count();
        assert_eq!(count(&|puzzle| puzzle.id.split(':').next().unwrap().parse::<i8>().unwrap() >= 75), 200);
        assert_eq!(puzzles.len(), 200);
        assert!((3..13).all(|band| count(&|puzzle| puzzle.rating / BAND_WIDTH == band) == 20));
        assert!(Theme::ALL.iter().all(|&theme| (12..=28).contains(&count(&|puzzle| puzzle.themes.contains(theme)))));
        assert!(scratch_bytes < 200_000, "{scratch_bytes}");
    }

    #[test]
    fn exactly_so_many_are_chosen_unless_there_are_fewer() {
        assert_eq!([1, 3000, u64::MAX].map(|most| chosen(most).0.len()), [1, 3000, 8000]);
    }
}
