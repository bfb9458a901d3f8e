//! Measures what makes a puzzle hard for a person.

use sachmat::rules::{Move, Position, Rank, Role};

use crate::Result;
use crate::puzzle::{Puzzle, Step};
use crate::stockfish::Stockfish;
use crate::themes;
use crate::threats::{is_in_danger, worth};

/// Stockfish sees most tactics by this depth, within a few thousand positions.
const DEPTH: u32 = 6;
/// From this score on, a search has seen the point.
const CONVINCED: i32 = 200;
const CRUSHING: i32 = 700;
const TELLING: [&str; 7] = ["fork", "pin", "skewer", "sacrifice", "defensiveMove", "endgame", "promotion"];

pub type Features = Vec<(&'static str, f64)>;

pub fn of(puzzle: &Puzzle, stockfish: &mut Stockfish) -> Result<Features> {
    let mut features = of_moves(puzzle);
    stockfish.forget()?;
    let opinions = stockfish.deepen(puzzle.position(), DEPTH)?;
    let key = puzzle.steps()[0].mv;
    let missed = opinions.iter().filter(|opinion| opinion.mv != key).count();
    let doubted = opinions.iter().filter(|opinion| opinion.mv != key || opinion.score < CONVINCED).count();
    let pawns =
        f64::from(opinions.last().map_or(0, |opinion| opinion.score).clamp(CONVINCED, CRUSHING) - CONVINCED) / 100.0;
    features.extend([("depths-that-miss", missed as f64), ("depths-that-doubt", doubted as f64), ("score", pawns)]);
    Ok(features)
}

/// Returns the features that need no engine.
pub fn of_moves(puzzle: &Puzzle) -> Features {
    let (steps, us, position) = (puzzle.steps(), puzzle.solver(), puzzle.position());
    let (first, last, board) = (&steps[0], &steps[steps.len() - 1], position.board());
    let sum = |measure: &dyn Fn(&Step) -> f64| steps.iter().map(measure).sum::<f64>().ln_1p();
    let count = |test: &dyn Fn(&Step) -> bool| sum(&|step| test(step).into());
    let is_backward = |step: &Step| step.mv.from().is_some_and(|from| step.mv.to().rank().of(us) < from.rank().of(us));
    let is_offer = |step: &Step| {
        let taken = step.victim().map_or(0, Role::points);
        is_in_danger(step.after.board(), step.mv.to(), us) && worth(step.after.board(), step.mv.to()) > taken
    };
    let in_danger = board.by_color(!us).into_iter().filter(|&square| is_in_danger(board, square, !us));
    let is_mate = themes::is_mate(puzzle);
    // Lichess has no puzzles of a single capture, so they count as its mates in one do.
    let is_final = is_mate || steps.len() == 1 && last.victim().is_some();
    let king = puzzle.end().king(!us).map(|king| king.rank());
    let gain = if is_final { 0 } else { (puzzle.lead(puzzle.end()) - puzzle.lead(position)).clamp(0, 9) };
    let mut features = vec![
        ("length", (puzzle.length() as f64).ln()),
        ("final", is_final.into()),
        ("back-rank-mate", (is_mate && king == Some(Rank::First.of(!us)) && Some(last.mv.to().rank()) == king).into()),
        ("gain", gain.into()),
        ("pieces", board.occupied().len().into()),
        ("enemy-pieces-in-danger", in_danger.count() as f64),
        ("first-prize", first.victim().map_or(0, Role::points).into()),
        ("first-offers", is_offer(first).into()),
        ("first-distance", first.mv.from().map_or(0, |from| from.distance(first.mv.to())).into()),
        ("first-rivals", rivals(first).ln_1p()),
        ("last-takes", last.victim().is_some().into()),
        ("quiet-moves", count(&|step| step.is_quiet())),
        ("moves-without-check", count(&|step| !step.after.is_check())),
        ("backward-moves", count(&is_backward)),
        ("offers", count(&is_offer)),
        ("queen-moves", count(&|step| step.mv.role() == Role::Queen)),
        ("takings-of-the-mover", count(&|step| step.mv.to() == step.prompt.to())),
        ("changes-of-piece", steps.windows(2).filter(|pair| Some(pair[0].mv.to()) != pair[1].mv.from()).count() as f64),
        ("rivals", sum(&rivals)),
        ("no-rivals", steps.iter().all(|step| rivals(step) == 0.0).into()),
        ("other-captures", sum(&|step| others(step).filter(|&mv| step.before.victim(mv).is_some()).count() as f64)),
        ("other-checks", sum(&|step| others(step).filter(|&mv| gives_check(step.before, mv)).count() as f64)),
        ("choices", sum(&|step| step.before.count_legal_moves().into())),
        ("defences", steps.iter().rev().skip(1).map(|step| f64::from(step.after.count_legal_moves()).ln_1p()).sum()),
    ];
    let themes = themes::of(puzzle);
    features.extend(TELLING.map(|name| (name, themes.iter().any(|theme| theme == name).into())));
    features
}

fn others(step: &Step) -> impl Iterator<Item = Move> {
    step.before.legal_moves().into_iter().filter(|&mv| mv != step.mv)
}

fn gives_check(position: &Position, mv: Move) -> bool {
    position.play_unchecked(mv).is_check()
}

/// Counts the wrong moves that look at least as good as the right one.
fn rivals(step: &Step) -> f64 {
    let own = appeal(step.before, step.mv);
    others(step).filter(|&mv| appeal(step.before, mv) >= own).count() as f64
}

/// People look first at checks and at captures, and last at moves that lose the piece.
fn appeal(position: &Position, mv: Move) -> i32 {
    let after = position.play_unchecked(mv);
    let won = position.points_won(mv);
    let risked = if is_in_danger(after.board(), mv.to(), position.turn()) { mv.role().points() } else { 0 };
    2 * won - risked as i32 + 4 * i32::from(after.is_check()) + i32::from(won > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_free_piece_has_no_rival_and_a_quiet_move_has_many() {
        let rivals_of = |moves| rivals(&Puzzle::read("6k1/8/5n2/8/8/8/8/3R2K1 b - -", moves).unwrap().steps()[0]);
        assert_eq!(rivals_of("f6d5 d1d5"), 0.0);
        assert!(rivals_of("f6d5 g1h1") > 10.0);
    }
}
