//! Every way through the picker, within Discord's limits.

use std::collections::HashSet;

use super::*;
use crate::bot::AnyButton;
use crate::bot::play::buttons::PlayButton;
use crate::bot::play::views::private_board::{self, Viewer};
use crate::bot::puzzles::views::puzzle::around_picker;
use crate::bot::views::tests::samples::scene;
use crate::club::Scene;
use crate::model::play::Terms;
use crate::model::puzzles::{Puzzle, Solver};
use crate::model::tests::game_on;
use crate::model::{QuestionId, ServerId, UserId};
use crate::notation::{fen, position, uci};
use crate::rules::{CastlingStyle, Variant};

/// Presses every button that can be reached, and requires that those that play a move are the legal moves.
fn walk(name: &str, history: &History, turn: TurnId, show: impl Fn(PickerStep) -> Message) {
    let (mut steps, mut seen) = (vec![PickerStep::Piece], HashSet::new());
    while let Some(step) = steps.pop() {
        let (fitted, breaches) = limits::check(&show(step));
        assert_eq!(breaches, [], "{name}, {step:?}");
        for row in fitted.rows {
            let Row::Buttons(buttons) = row else { panic!("{name} has a menu") };
            for button in buttons.into_iter().filter(|button| !button.is_disabled && seen.insert(button.id.clone())) {
                let AnyButton::Play(pressed) = button.id.parse().unwrap() else { continue };
                steps.extend(PickerStep::after(&pressed));
            }
        }
    }
    seen.retain(|id| matches!(id.parse(), Ok(PlayButton::Play { .. } | PlayButton::Tap { .. })));
    assert_eq!(seen, history.current().legal_moves().iter().map(|&mv| turn.pick(mv).to_string()).collect(), "{name}");
}

fn walk_game(name: &str, history: &History) {
    let variant = history.current().rules().variant();
    let scene = scene(game_on(&Terms { variant, start: *history.current(), ..Terms::default() }, ""));
    walk_scene(name, &scene);
}

fn walk_scene(name: &str, scene: &Scene) {
    let history = &scene.game.play.history;
    let user = scene.game.mover().user().unwrap();
    let viewer = Viewer {
        user,
        preferences: Preferences::default(),
        words: Words::english(),
        is_flipped: false,
        is_afar: false,
        vote: None,
    };
    walk(name, history, TurnId::of(&scene.game), |step| private_board::show(scene, &viewer, step));
}

fn walk_puzzle(name: &str, solver: &Solver) {
    let turn = TurnId::Puzzle { revision: solver.revision };
    let (history, words) = (&solver.history(), Words::english());
    let picker = Picker { history, turn, viewer: &Preferences::default(), words };
    walk(name, history, turn, |step| around_picker(picker.show(step), step, solver, words));
}

fn solver(row: [&str; 4]) -> Solver {
    Solver::new(ServerId(1), UserId(1), Puzzle::read(row).unwrap(), 0)
}

#[test]
fn every_legal_move_can_be_reached_and_no_other() {
    let positions = [
        "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -",
        "1k6/8/8/8/3Q4/8/8/1K6 w - -",
        "r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6",
        "4k3/8/8/8/8/8/8/R4K1R w KQ -",
    ];
    for text in positions {
        walk_game(text, &History::new(fen::read(text, CastlingStyle::Chess960).unwrap()));
    }
}

#[test]
fn any_number_of_pieces_fits_in_a_game_and_in_a_puzzle() {
    let rank = |men: &str, count: usize| match count.min(8) {
        8 => men.to_owned(),
        count => format!("{}{}", &men[..count], 8 - count),
    };
    for count in 1..=16_usize {
        let (pawns, pieces) = (rank("PPPPPPPP", count - 1), rank("KQRRBBNN", count.saturating_sub(8).max(1)));
        let solver = solver(["a", &format!("7k/p7/8/8/{pawns}/8/{pieces}/8 b"), "h8g8 a2a1", "1000"]);
        let movable: Bitboard = solver.history().current().legal_moves().iter().filter_map(|mv| mv.from()).collect();
        assert_eq!(movable.into_iter().count(), count);
        walk_game(&format!("a game with {count}"), &solver.history());
        walk_puzzle(&format!("a puzzle with {count}"), &solver);
    }
}

#[test]
fn shipped_puzzles_can_be_begun_by_buttons() {
    let rows = Vec::from_iter(include_str!("../../../../../assets/puzzles.csv").lines().skip(1));
    for row in rows.iter().step_by(rows.len() / 200) {
        walk_puzzle(row, &solver(Vec::from_iter(row.split(',').take(4)).try_into().unwrap()));
    }
}

fn walk_question(name: &str, history: &History) {
    let turn = TurnId::Question(QuestionId(1));
    let picker = Picker { history, turn, viewer: &Preferences::default(), words: Words::english() };
    walk(name, history, turn, |step| picker.show(step));
}

#[test]
fn the_fullest_hordes_and_pockets_fit() {
    let positions = [
        (Variant::Horde, "4k3/8/PPPPPPPP/8/PPPPPPPP/8/PPPPPPPP/8 w"),
        (Variant::Horde, "k7/1p6/3N1N1N/2BBBBBB/1RRRRRRR/8/1PPPPPPP/1Q1Q1Q1Q w"),
        (Variant::Crazyhouse, "4k3/8/8/8/8/8/8/4K3[QRBNP] w"),
        (Variant::Crazyhouse, "k7/8/8/1PPPPPPP/8/PPPPPPPP/1NNNBBBR/1RRQK3[QRBNP] w"),
        (Variant::Crazyhouse, "k3r3/8/8/8/8/8/8/4K3[NP] w"),
        (Variant::Antichess, "2n1n3/3P4/8/8/8/8/8/8 w"),
    ];
    for (variant, text) in positions {
        let history = History::new(position::read(text, Some(variant)).expect(text).position);
        walk_game(text, &history);
        walk_question(text, &history);
    }
}

#[test]
fn every_legal_move_of_random_games_can_be_tapped_in_every_variant() {
    let mut random = fastrand::Rng::with_seed(25);
    for variant in Variant::ALL {
        let terms = Terms { variant, start: variant.start(), ..Terms::default() };
        let (mut history, mut moves) = (History::new(terms.start), Vec::new());
        while history.ending().is_none() && moves.len() < 150 {
            if random.u8(..12) == 0 {
                let name = format!("{variant:?}: {}", moves.join(" "));
                walk_scene(&name, &scene(game_on(&terms, &moves.join(" "))));
                walk_question(&name, &history);
            }
            let mv = random.choice(history.current().legal_moves().to_vec()).unwrap();
            moves.push(uci::write(mv, CastlingStyle::Chess960));
            assert!(history.push(mv));
        }
    }
}
