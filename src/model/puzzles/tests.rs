use std::collections::HashSet;

use super::PuzzleRefusal;
use super::*;
use crate::model::{DailyId, ServerId, UserId};

/// After Kh8, either rook cuts the king off and the other mates.
const LADDER: [&str; 4] = ["ladder", "6k1/8/8/8/8/8/R7/1R2K3 b - - 0 1", "g8h8 a2a7 h8g8 b1b8", "900"];
const TWO_MATES: [&str; 4] = ["two", "7k/5ppp/8/8/8/8/8/RR2K3 b - - 0 1", "h8g8 a1a8", "600"];

fn solver(row: [&str; 4]) -> Solver {
    Solver::new(ServerId(1), UserId(2), Puzzle::read(row).unwrap(), u32::MAX)
}

fn play(solver: &mut Solver, text: &str) -> Progress {
    solver.play(uci::read(text, solver.history().current()).unwrap()).unwrap()
}

#[test]
fn any_mate_and_any_way_to_it_in_time_is_right() {
    let mut one = solver(TWO_MATES);
    assert_eq!(play(&mut one, "b1b8"), Progress::Solved);
    assert_eq!((one.streak, one.solved, one.hint()), (1, 1, Err(PuzzleRefusal::NoPuzzle.into())));

    let mut two = solver(LADDER);
    assert_eq!((play(&mut two, "b1b7"), two.mate_in()), (Progress::Right, Some(1)));
    assert_eq!(play(&mut two, "a2a8"), Progress::Solved);
    assert!(two.points_gained() > 0 && two.history().current().is_checkmate());
}

#[test]
fn a_puzzle_is_missed_once_however_often_it_is_tried() {
    let mut solver = solver(TWO_MATES);
    play(&mut solver, "a1a8");
    let on_a_streak = Solver::wanted_rating(Some(&solver));
    solver.begin(Puzzle::read(LADDER).unwrap());
    assert!(matches!(play(&mut solver, "a2a3"), Progress::Wrong(_)));
    let lost = solver.points_gained();
    assert!(lost < 0 && Solver::wanted_rating(Some(&solver)) < on_a_streak);
    for text in ["a2a4", "a2a7", "b1b2", "b1b8"] {
        play(&mut solver, text);
    }
    assert_eq!((solver.is_done(), solver.points_gained(), solver.streak, solver.best_streak), (true, lost, 0, 1));
}

#[test]
fn a_puzzle_that_comes_again_counts_for_nothing() {
    let mut solver = solver(TWO_MATES);
    solver.reveal().unwrap();
    solver.begin(Puzzle::read(TWO_MATES).unwrap());
    assert_eq!(play(&mut solver, "a1a8"), Progress::Solved);
    assert_eq!((solver.points_gained(), solver.streak, solver.solved), (0, 0, 0));
}

#[test]
fn a_hinted_puzzle_gains_nothing_and_a_revealed_one_is_missed() {
    let mut hinted = solver(LADDER);
    for stage in [Hint::Piece, Hint::Move, Hint::Move] {
        hinted.hint().unwrap();
        assert_eq!(hinted.hint_on_show().unwrap().0, stage);
    }
    play(&mut hinted, "a2a7");
    assert_eq!(hinted.hint_on_show(), None);
    assert_eq!((play(&mut hinted, "b1b8"), hinted.points_gained(), hinted.streak), (Progress::Solved, 0, 0));

    let mut revealed = solver(LADDER);
    revealed.reveal().unwrap();
    assert!(revealed.is_done() && revealed.points_gained() < 0 && revealed.solved == 0);
}

#[test]
fn a_rating_is_a_whole_number_however_a_spreadsheet_wrote_it() {
    assert_eq!(["1800", "1800.0", "1800,00", "1,800", "1.800", "1 800"].map(read_rating), [Some(1800); 6]);
    assert_eq!(["", "1.8", "18.5", "-1", "4001", "NaN"].map(read_rating), [None; 6]);
}

#[test]
fn recent_puzzles_do_not_come_again() {
    let (mut solver, mut ids) = (solver(LADDER), HashSet::new());
    for _ in 0..=solver::REMEMBERED {
        solver.begin(nearest_shipped(600, &solver.seen).unwrap());
        assert!(ids.insert(solver.puzzle().id.clone()));
    }
    assert_eq!(solver.seen.len(), solver::REMEMBERED);
}

#[test]
fn where_there_is_no_mate_only_the_one_good_move_is_right() {
    let mut solver = solver(["fork", "r3k3/7p/8/3N4/8/8/7P/4K3 b", "h7h6 d5c7 e8d7 c7a8", "800"]);
    assert_eq!((solver.mate_in(), solver.puzzle().themes), (None, Themes::default()));
    assert!(matches!(play(&mut solver, "d5f6"), Progress::Wrong(_)));
    assert_eq!(["d5c7", "c7a8"].map(|text| play(&mut solver, text)), [Progress::Right, Progress::Solved]);
}

#[test]
fn a_daily_streak_ends_with_a_day_left_out_or_any_help() {
    let mut solver = solver(TWO_MATES);
    let days = [(1, false), (2, false), (4, false), (5, true), (6, false), (7, false)];
    let streaks = days.map(|(number, is_hinted)| {
        solver.begin_from(Origin::Daily { number, daily: DailyId(1) }, Puzzle::read(TWO_MATES).unwrap());
        if is_hinted {
            solver.hint().unwrap();
        }
        play(&mut solver, "a1a8");
        solver.streak
    });
    assert_eq!(streaks, [1, 2, 1, 0, 1, 2]);
}
