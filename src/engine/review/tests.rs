use super::*;
use crate::engine::builtin;
use crate::notation::{fen, uci};
use crate::rules::{CastlingStyle, Role};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn game(start: &str, moves: &str) -> History {
    let mut history = History::new(fen::read(start, CastlingStyle::Chess960).unwrap());
    for text in moves.split_whitespace() {
        assert!(history.push(uci::read(text, history.current()).unwrap()));
    }
    history
}

fn review(history: &History) -> Review {
    let verdict = |plies| {
        let position = history.position_after(plies);
        let analysis = || builtin::analyse(&History::new(*position), 3_000, None).unwrap().into();
        position.ending().map_or_else(analysis, Verdict::from)
    };
    Review::new(Analyst::BuiltIn, (0..=history.ply_count()).map(verdict).collect())
}

/// Returns the reason given against one bad move.
fn reason(start: &str, played: &str) -> Option<Reason> {
    let history = game(start, played);
    review(&history).turning_points(&history, Score::Unfinished).first().expect("the move is a turning point").reason
}

/// Returns a review in which the analyst always prefers another move, and White's lead goes as given.
fn with_leads(history: &History, leads: &[i16]) -> Review {
    let verdict = |(plies, &lead)| {
        let played = history.plies().nth(plies).map(|ply| ply.mv);
        let best = history.position_after(plies).legal_moves().into_iter().find(|&mv| Some(mv) != played).unwrap();
        Verdict::from(Analysis { best, evaluation: Evaluation::Lead(lead) })
    };
    Review::new(Analyst::BuiltIn, leads.iter().enumerate().map(verdict).collect())
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

#[test]
fn the_fools_mate_is_explained() {
    let history = game(START, "f2f3 e7e5 g2g4 d8h4");
    let review = review(&history);
    let point = *review.turning_points(&history, Score::Unfinished).last().unwrap();
    let mate = history.last_ply().unwrap().mv;
    assert_eq!((point.ply, point.severity, point.after), (2, Severity::Blunder, 0.0));
    assert_eq!(point.reason, Some(Reason::AllowedMate { moves: 1, first: mate }));
    assert_eq!(review.chances().last(), Some(&0.0));
    assert!(review.accuracy(&history, Color::White).unwrap() < 50.0);
    assert!(review.accuracy(&history, Color::Black).unwrap() > 90.0);
}

#[test]
fn concrete_reasons_are_named() {
    assert_eq!(reason("6k1/5ppp/8/8/8/1r6/5PPP/R5K1 w - - 0 1", "h2h3"), Some(Reason::MissedMate { moves: 2 }));
    assert_eq!(reason("7k/8/8/5Q2/8/8/8/6K1 w - - 0 1", "f5f7"), Some(Reason::Stalemated));
    assert_eq!(
        reason("rnb1kbnr/pppp1ppp/8/4p1q1/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 1 3", "b1c3"),
        Some(Reason::MissedCapture { role: Role::Queen, square: square("g5") })
    );
    let hanging = reason("rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3", "f3g5");
    let taken_by = Move::Normal { role: Role::Queen, from: square("d8"), to: square("g5"), promotion: None };
    assert_eq!(hanging, Some(Reason::LeftHanging { role: Role::Knight, square: square("g5"), taken_by }));
}

#[test]
fn an_engines_word_is_no_reason() {
    // This is half of a trade of queens, after which the analyst claims a mate that is not there.
    let history = game("rnbqkbnr/ppp2ppp/8/8/8/8/PPP2PPP/RNBQKBNR w KQkq - 0 5", "d1d8");
    let verdict = |plies, text, evaluation| {
        Verdict::from(Analysis { best: uci::read(text, history.position_after(plies)).unwrap(), evaluation })
    };
    let claims = [
        verdict(0, "b1c3", Evaluation::Mate { winner: Color::White, moves: 2 }),
        verdict(1, "e8d8", Evaluation::Mate { winner: Color::Black, moves: 1 }),
    ];
    let points = Review::new(Analyst::BuiltIn, claims.to_vec()).turning_points(&history, Score::Unfinished);
    assert_eq!(points.iter().map(|point| point.reason).collect::<Vec<_>>(), [None]);
}

#[test]
fn the_five_worst_moves_come_in_the_order_of_the_game() {
    let history = game(START, "a2a3 a7a6 b2b3 b7b6 c2c3 c7c6 d2d3 d7d6");
    let points =
        with_leads(&history, &[0, -60, 0, -120, 300, 290, 700, 0, 200]).turning_points(&history, Score::Unfinished);
    let found: Vec<_> = points.iter().map(|point| (point.ply, point.severity)).collect();
    assert_eq!(
        found,
        [
            (2, Severity::Mistake),
            (3, Severity::Blunder),
            (5, Severity::Blunder),
            (6, Severity::Blunder),
            (7, Severity::Blunder)
        ]
    );
}

#[test]
fn accuracy_is_full_without_a_loss_and_absent_without_a_move() {
    let history = game(START, "e2e4");
    let mut review = with_leads(&history, &[20, 30]);
    assert_eq!(Color::ALL.map(|color| review.accuracy(&history, color)), [Some(100.0), None]);
    review.verdicts[0].best = None;
    assert_eq!(review.accuracy(&history, Color::White), None, "a move that is left out is not perfect");
}

#[test]
fn every_kind_of_move_survives_packing() {
    let position = *game("1n2k3/P7/8/3pP3/8/8/8/R4KR1 w AG d6 0 2", "").current();
    for mv in position.legal_moves() {
        assert_eq!(PackedMove::new(mv).unpack(&position), Some(mv));
    }
}

impl Review {
    /// Returns a review that says what it is told, for the tests of other modules: one analysis for each position but
    /// the last.
    pub(crate) fn dictated(analyst: Analyst, analyses: Vec<Analysis>, ending: Ending) -> Review {
        Review::new(analyst, analyses.into_iter().map(Verdict::from).chain([ending.into()]).collect())
    }
}
