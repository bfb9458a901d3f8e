use std::collections::{HashMap, HashSet};

use super::search::Judge;
use super::*;
use crate::notation::{fen, uci};
use crate::rules::{CastlingStyle, Color, Ending, MoveList};

fn game(start: &str, moves: &str) -> History {
    let mut history = History::new(fen::read(start, CastlingStyle::Standard).unwrap());
    for text in moves.split_whitespace() {
        assert!(history.push(uci::read(text, history.current()).unwrap()));
    }
    history
}

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

/// Returns the moves that a level picks with so many seeds.
fn picks(history: &History, number: u8, seeds: u64) -> Vec<String> {
    (0..seeds).map(|seed| uci::write(choose(history, level(number), seed).unwrap(), CastlingStyle::Standard)).collect()
}

fn count(picks: &[String], wanted: &str) -> usize {
    picks.iter().filter(|pick| *pick == wanted).count()
}

#[test]
fn a_seed_fixes_the_move_and_openings_vary() {
    let start = History::new(Position::standard());
    for number in 1..=4 {
        let first = picks(&start, number, 8);
        assert_eq!(first, picks(&start, number, 8));
        assert!(first.iter().collect::<HashSet<_>>().len() >= 3, "level {number}: {first:?}");
    }
}

#[test]
fn there_is_no_move_after_mate_or_stalemate() {
    for start in ["R5k1/5ppp/8/8/8/8/8/6K1 b - - 0 1", "7k/5Q2/8/8/8/8/8/6K1 b - - 0 1"] {
        assert_eq!(Level::ALL.map(|level| choose(&game(start, ""), level, 0)), [None; 8]);
    }
}

#[test]
fn level_one_grabs_a_defended_pawn_with_its_queen_and_level_four_never_does() {
    let history = game("r1bqkbnr/pppp1ppp/2n5/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR w KQkq - 2 3", "");
    assert!(count(&picks(&history, 1, 100), "h5f7") >= 5);
    assert_eq!(count(&picks(&history, 4, 4), "h5f7"), 0);
}

#[test]
fn level_one_sees_a_near_capture_sooner_than_a_far_one() {
    let near = picks(&game("6k1/5ppp/8/8/8/8/1n3PPP/B5K1 w - - 0 1", ""), 1, 100);
    let far = picks(&game("6k1/5ppp/5n2/8/8/8/5PPP/B5K1 w - - 0 1", ""), 1, 100);
    assert!(count(&near, "a1b2") > 70 && count(&far, "a1f6") < 40, "{near:?} {far:?}");
}

#[test]
fn level_four_takes_loose_pieces_and_forks() {
    let cases = [
        ("rnb1kbnr/pppp1ppp/8/4p1q1/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 1 3", "c1g5"),
        ("r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w - - 0 1", "d5c7"),
    ];
    for (start, wanted) in cases {
        assert_eq!(picks(&game(start, ""), 4, 3), [wanted; 3]);
    }
}

#[test]
fn level_four_repeats_only_when_behind() {
    let blocked = "7k/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/N6K w - - 0 1";
    assert!(count(&picks(&game(blocked, ""), 4, 8), "a1c2") > 0);
    assert_eq!(count(&picks(&game(blocked, "a1c2 h8g8 c2a1 g8h8"), 4, 8), "a1c2"), 0);
    let twice = game("6k1/5ppp/8/8/8/8/5PPP/1N1R2K1 w - - 0 1", "b1c3 g8f8 c3b1 f8g8 b1c3 g8f8 c3b1");
    assert_eq!(picks(&twice, 4, 3), ["f8g8"; 3]);
}

#[test]
fn level_four_mates_a_bare_king_with_queen_or_rook() {
    for start in ["8/8/8/4k3/8/8/8/KQ6 w - - 0 1", "8/8/8/4k3/8/8/8/KR6 w - - 0 1"] {
        let mut history = game(start, "");
        while history.ending().is_none() {
            assert!(history.push(choose(&history, level(4), 1).unwrap()));
        }
        assert_eq!(history.ending(), Some(Ending::Checkmate { winner: Color::White }), "{start}");
    }
}

#[test]
fn the_fifty_move_rule_is_put_off_by_a_pawn_and_beaten_by_mate() {
    assert!(picks(&game("8/8/8/4k3/8/8/7P/KR6 w - - 99 80", ""), 4, 1)[0].starts_with("h2"));
    assert_eq!(picks(&game("6k1/8/6K1/8/8/8/7P/R7 w - - 99 80", ""), 4, 1), ["a1a8"]);
}

#[test]
fn mates_are_counted_in_the_winners_moves() {
    let evaluate = |moves| analyse(&game("7k/8/8/8/8/8/R7/1R4K1 w - - 0 1", moves), 20_000, None).unwrap().evaluation;
    let mate = |moves| Evaluation::Mate { winner: Color::White, moves };
    assert_eq!(["", "a2a7", "a2a7 h8g8"].map(evaluate), [mate(2), mate(1), mate(1)]);
}

#[test]
fn a_board_full_of_queens_is_searched_within_the_budget() {
    let history = game("rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w KQkq - 0 1", "");
    assert!(history.current().is_legal(choose(&history, level(4), 0).unwrap()));
}

#[test]
fn a_pawn_ending_is_searched_to_a_depth_that_no_middlegame_reaches() {
    // Only Kb1 wins, which shows after more than twenty plies.
    let history = game("8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1", "");
    assert_eq!(uci::write(analyse(&history, 150_000, None).unwrap().best, CastlingStyle::Standard), "a1b1");
}

#[test]
fn the_network_says_the_same_however_it_came_to_a_position_and_for_either_colour() {
    let mut rng = Rng::with_seed(1);
    let mut following = Network::default();
    let mut position = Position::standard();
    for _ in 0..300 {
        position = rng.choice(position.legal_moves()).map_or_else(Position::standard, |mv| position.play_unchecked(mv));
        assert_eq!(following.lead(&position), Network::default().lead(&position), "{}", fen::write(&position));
    }
    let lead = |text| Network::default().lead(game(text, "").current());
    let rook_up = lead("6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1");
    assert!(rook_up > 250, "{rook_up}");
    assert_eq!(
        [lead("r5k1/5ppp/8/8/8/8/5PPP/6K1 b - - 0 1"), lead("1k6/ppp5/8/8/8/8/PPP5/1K5R w - - 0 1")],
        [rook_up; 2]
    );
}

#[test]
fn loud_and_quiet_moves_are_the_legal_ones_and_keys_tell_positions_apart() {
    let mut rng = Rng::with_seed(1);
    let mut seen = HashMap::new();
    let mut position = Position::standard();
    for _ in 0..5_000 {
        let (mut loud, mut quiet) = (MoveList::new(), MoveList::new());
        position.add_loud_moves(&mut loud);
        position.add_quiet_moves(&mut quiet);
        let expected: (MoveList, MoveList) =
            position.legal_moves().into_iter().partition(|&mv| chess::prize(&position, mv) > 0);
        assert_eq!((loud, quiet), expected, "{}", fen::write(&position));
        assert!(seen.entry(position.key()).or_insert(position).repeats(&position));
        let start = Position::chess960(rng.u32(..960));
        position = rng
            .choice(position.legal_moves())
            .filter(|_| rng.u8(..) > 0)
            .map_or(start, |mv| position.play_unchecked(mv));
    }
}

#[test]
fn a_strong_level_mates_a_bare_king_with_a_rook() {
    let mut history = game("8/8/8/4k3/8/8/8/KR6 w - - 0 1", "");
    while history.ending().is_none() {
        assert!(history.push(choose(&history, level(5), 1).unwrap()));
    }
    assert_eq!(history.ending(), Some(Ending::Checkmate { winner: Color::White }));
}

fn variant(rules: Rules, start: &str) -> History {
    History::new(fen::read_as(start, rules.variant()).unwrap())
}

#[test]
fn each_variant_is_won_by_its_own_means() {
    let cases = [
        (Rules::KingOfTheHill, "7k/8/8/8/8/2K5/q7/R7 w - - 0 1", "c3d4"),
        (Rules::ThreeCheck, "7k/8/8/4N3/8/8/q7/R3K3 w - - 0 1 +2+0", "e5"),
        (Rules::RacingKings, "8/7K/8/8/8/8/k3n3/4R3 w - - 0 1", "h7"),
        (Rules::Horde, "7k/8/8/8/8/8/1P5q/8 b - - 0 1", "h2b2"),
        (Rules::Antichess, "8/8/8/8/8/7r/8/R7 w - - 0 1", "a1"),
        (Rules::Atomic, "4k3/3p4/8/q7/8/8/8/R2RK3 w - - 0 1", "d1d7"),
        (Rules::Crazyhouse, "6k1/5ppp/8/8/q7/8/8/R3K3[Q] w - - 0 1", "Q@"),
    ];
    for (rules, start, wanted) in cases {
        let history = variant(rules, start);
        let Analysis { best, evaluation } = analyse(&history, 3_000, None).unwrap();
        assert!(uci::write(best, CastlingStyle::Standard).starts_with(wanted), "{rules:?}: {best:?}");
        assert!(evaluation.mate_by(history.current().turn()).is_some(), "{rules:?}: {evaluation:?}");
    }
}

#[test]
fn level_three_beats_random_moves_in_each_variant_with_either_colour() {
    let mut rng = Rng::with_seed(1);
    for (rules, color) in Rules::ALL.into_iter().flat_map(|rules| Color::ALL.map(|color| (rules, color))) {
        let mut history = History::new(rules.start());
        while history.ending().is_none() {
            let position = history.current();
            let mv = if position.turn() == color {
                choose(&history, level(3), 1)
            } else {
                rng.choice(position.legal_moves())
            };
            assert!(history.push(mv.unwrap()));
        }
        assert_eq!(history.ending().and_then(Ending::winner), Some(color), "{rules:?}");
    }
}
