//! Games in which one search of each position gives false verdicts.

use super::{DEEP_SEARCHES, Progress, Study};
use crate::engine::uci::{Effort, Process};
use crate::engine::{
    Analysis, Analyst, Evaluation, Limits, Reason, Review, Severity, TurningPoint, builtin, find_stockfish,
};
use crate::notation::pgn::{self, Score};
use crate::rules::{CastlingStyle, Color, History};

const RETI_TARTAKOWER: &str =
    "e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nf6 Qd3 e5 dxe5 Qa5+ Bd2 Qxe5 O-O-O Nxe4 Qd8+ Kxd8 Bg5+ Kc7 Bd8# 1-0";
const OPERA: &str = "e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 \
    O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8# 1-0";
const LASKER_THOMAS: &str = "d4 e6 Nf3 f5 Nc3 Nf6 Bg5 Be7 Bxf6 Bxf6 e4 fxe4 Nxe4 b6 Ne5 O-O Bd3 Bb7 Qh5 Qe7 Qxh7+ Kxh7 \
    Nxf6+ Kh6 Neg4+ Kg5 h4+ Kf4 g3+ Kf3 Be2+ Kg2 Rh2+ Kg1 Kd2# 1-0";
const LOYD: &str = "e3 a5 Qh5 Ra6 Qxa5 h5 h4 Rah6 Qxc7 f6 Qxd7+ Kf7 Qxb7 Qd3 Qxb8 Qh7 Qxc8 Kg6 Qe6 1/2-1/2";

type Search<'a> = &'a mut dyn FnMut(&History, Effort) -> Analysis;

/// Returns the turning points, and Black's accuracy.
fn judge(search: Search, moves: &str) -> (Vec<TurningPoint>, f32) {
    let sheet = pgn::read(moves.as_bytes()).unwrap().remove(0);
    let history = sheet.play().unwrap();
    let mut study = Study::new(&history);
    while let Some(request) = study.next_request() {
        let mut so_far = history.clone();
        so_far.truncate(request.plies);
        study.answer(request, search(&so_far, request.effort));
    }
    let review = Review::new(Analyst::BuiltIn, study.verdicts());
    (review.turning_points(&history, sheet.score()), review.accuracy(&history, Color::Black).unwrap())
}

fn all_come_out_right(search: Search) {
    let decisive = |points: &[TurningPoint]| {
        let point = points.iter().find(|point| point.is_decisive).unwrap_or_else(|| panic!("{points:#?}"));
        (point.ply, point.severity, point.reason)
    };
    let blames_white_from = |points: &[TurningPoint], first| points.iter().any(|it| it.ply >= first && it.ply % 2 == 0);

    let (points, accuracy) = judge(search, RETI_TARTAKOWER);
    assert!(matches!(decisive(&points), (15, Severity::Blunder, Some(Reason::AllowedMate { moves: 3, .. }))));
    assert!(accuracy < 80.0 && !blames_white_from(&points, 16), "{accuracy}: {points:#?}");

    let (points, _) = judge(search, OPERA);
    assert!(!blames_white_from(&points, 20), "{points:#?}");

    let (points, _) = judge(search, LASKER_THOMAS);
    assert!(matches!(decisive(&points), (19, Severity::Blunder, _)));
    assert!(!blames_white_from(&points, 20), "{points:#?}");

    let (points, _) = judge(search, LOYD);
    assert_eq!(decisive(&points), (18, Severity::Blunder, Some(Reason::Stalemated)));
}

#[test]
fn no_move_is_named_on_a_glance_alone_however_many_errors_there_are() {
    let history = pgn::read(LASKER_THOMAS.as_bytes()).unwrap().remove(0).play().unwrap();
    let mut study = Study::new(&history);
    let mut checked = Vec::new();
    // At a glance every move throws the game away, and on a closer look none does.
    while let Some(request) = study.next_request() {
        let position = history.position_after(request.plies);
        let is_glance = study.progress() != Progress::Checking;
        let played = history.plies().nth(request.plies).unwrap().mv;
        let best = position.legal_moves().iter().copied().find(|&mv| mv != played).unwrap_or(played);
        checked.extend((!is_glance).then_some(request.plies));
        let evaluation = Evaluation::lead(position.turn(), if is_glance { 900 } else { 0 });
        study.answer(request, Analysis { best, evaluation });
    }
    let named = Review::new(Analyst::BuiltIn, study.verdicts()).turning_points(&history, Score::Unfinished);
    assert!(checked.len() > DEEP_SEARCHES.1 && named.iter().all(|point| checked.contains(&point.ply)), "{named:#?}");
}

/// The search gets a small part of its usual effort, since it is slow unless optimised.
#[test]
fn the_built_in_search_learns_from_what_came_later() {
    all_come_out_right(&mut |history, it| builtin::analyse_without(history, it.positions / 40, it.without).unwrap());
}

#[test]
#[ignore = "needs Stockfish"]
fn stockfish_learns_from_what_came_later() {
    let path = find_stockfish(None).expect("Stockfish is installed");
    let mut stockfish = Process::start(&path, Limits::default().patience).unwrap();
    all_come_out_right(&mut |history, effort| stockfish.search(history, CastlingStyle::Standard, effort).unwrap());
}
