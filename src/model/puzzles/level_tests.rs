//! How soon the puzzles find a solver's level, with simulated solvers.

use fastrand::Rng;

use super::*;
use crate::model::{ServerId, UserId};

/// Returns the rating after ten puzzles of someone who solves them as often as the Elo formula expects.
fn after_ten_puzzles(strength: i32, dice: &mut Rng) -> i32 {
    let any = Puzzle::read(["any", "7k/5ppp/8/8/8/8/8/RR2K3 b - - 0 1", "h8g8 a1a8", "600"]).unwrap();
    let mate = any.line.last_ply().unwrap().mv;
    let mut solver = Solver::new(ServerId(1), UserId(2), any.clone(), 0);
    for number in 0..10 {
        let odds = 10_f64.powf(f64::from(i32::from(solver.puzzle().rating) - strength) / 400.0);
        if dice.f64() < 1.0 / (1.0 + odds) { solver.play(mate) } else { solver.reveal() }.unwrap();
        let rating = Solver::wanted_rating(Some(&solver)).saturating_add_signed(dice.i16(-75..=75));
        solver.begin(Puzzle { id: number.to_string(), rating: rating.clamp(500, 2400), ..any.clone() });
    }
    solver.strength().points
}

#[test]
fn solvers_of_every_strength_reach_their_level_within_ten_puzzles() {
    let mut dice = Rng::with_seed(1);
    for strength in [600, 900, 1200, 1600, 2000, 2300] {
        let mut errors = Vec::from_iter((0..200).map(|_| after_ten_puzzles(strength, &mut dice) - strength));
        errors.sort_unstable();
        let (median, near) = (errors[100], errors.iter().filter(|error| error.abs() <= 250).count());
        println!("{strength}: the median is off by {median}, and {near} of 200 are within 250 points");
        assert!(median.abs() <= 100 && near >= 150, "{strength}: {median}, {near}");
    }
}
