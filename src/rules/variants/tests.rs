use super::Variant::{self, Antichess, Atomic, Crazyhouse, Horde, KingOfTheHill, RacingKings, Standard, ThreeCheck};
use crate::notation::fen;
use crate::notation::typed::{self, Dialect, Misread};
use crate::rules::samples::{each_variant_history, variant_history};
use crate::rules::{
    Attempt, Color, Ending, Hindrance, Illegal, Impossible, Move, MoveList, PieceStep, Role, Square, Wing,
};

#[test]
fn each_ending_has_its_own_reason() {
    let (white, black) = (Color::White, Color::Black);
    let cases = [
        (KingOfTheHill, "7k/8/8/8/8/4K3/8/8 w", "Ke4", Some(Ending::KingOnHill { winner: white })),
        (KingOfTheHill, "7k/8/8/8/8/4K3/8/8 w", "Kf4", None),
        (ThreeCheck, "", "e4 e5 Bc4 a6 Bxf7+ Kxf7 Qh5+ g6 Qxg6+", Some(Ending::ThirdCheck { winner: white })),
        // A double check is one.
        (ThreeCheck, "4k3/8/8/8/4N3/8/8/4RK2 w - - 2+3", "Nf6+", None),
        (ThreeCheck, "4k3/8/8/8/8/8/4n3/4K3 w", "Kxe2", Some(Ending::InsufficientMaterial)),
        (RacingKings, "8/7K/k7/8/8/8/8/8 w", "Kh8", Some(Ending::RaceWon { winner: white })),
        (RacingKings, "8/k6K/8/8/8/8/8/8 w", "Kh8 Ka8", Some(Ending::RaceDrawn)),
        (RacingKings, "8/k6K/8/8/8/8/8/8 b", "Ka8", Some(Ending::RaceWon { winner: black })),
        (RacingKings, "3K4/1k6/8/8/8/8/8/8 b", "", None),
        (Horde, "8/8/8/8/3k4/4P3/8/8 b", "Kxe3", Some(Ending::HordeCaptured)),
        (Antichess, "8/8/8/8/8/8/k7/R7 w", "Rxa2", Some(Ending::NoPiecesLeft { winner: black })),
        (Antichess, "8/8/8/p7/8/P7/8/8 b", "a4", Some(Ending::NoMovesLeft { winner: white })),
        (Atomic, "", "Nf3 a6 Ne5 a5 Nxf7", Some(Ending::KingExploded { winner: white })),
        (Crazyhouse, "6rk/6pp/8/8/8/8/8/K7[N] w", "N@f7", Some(Ending::Checkmate { winner: white })),
        (Crazyhouse, "4k3/8/8/8/8/8/8/R3K3[] w - - 99 90", "Ra2", None),
        (Atomic, "4k3/8/8/8/8/8/8/Q3K3 w - - 99 90", "Qa2", Some(Ending::FiftyMoves)),
    ];
    for (variant, start, moves, ending) in cases {
        assert_eq!(variant_history(variant, start, moves).ending(), ending, "{start} {moves}");
    }
}

#[test]
fn pockets_and_checks_belong_to_a_position_and_captures_can_repeat_it() {
    let trade = "N@d4 N@d5 Kd1 Kd8 Ke1 Ke8";
    let exchange = "N@e7 Kxe7 Kd1 N@d2 Kxd2 Kd8 Ke1 Ke8";
    let start = "4k3/8/8/8/8/8/8/4K3[Nn] w";
    assert_eq!(
        variant_history(Crazyhouse, start, &format!("{exchange} {exchange}")).ending(),
        Some(Ending::Repetition)
    );
    assert_eq!(variant_history(Crazyhouse, start, trade).repetitions(), 2);
    let checks = variant_history(ThreeCheck, "4k3/8/8/8/8/8/8/R5K1 w", "Re1+ Kd8 Ra1 Ke8");
    assert_eq!(checks.repetitions(), 1);
    assert_ne!(checks.start().key(), checks.current().key());
    let [one, other] =
        ["N", "n"].map(|hand| fen::read_as(&format!("4k3/8/8/8/8/8/8/4K3[{hand}] w"), Crazyhouse).unwrap());
    assert!(!one.repeats(&other) && one.key() != other.key());
}

#[test]
fn a_king_beside_the_other_never_castles_with_the_others_rook() {
    let position = fen::read_as("r2Kk3/8/8/8/8/8/8/8 w q", Atomic).unwrap();
    assert!(position.legal_moves().iter().all(|mv| mv.wing().is_none()));
}

fn reason(variant: Variant, start: &str, moves: &str, text: &str) -> String {
    let history = variant_history(variant, start, moves);
    match typed::read(text, history.current(), &Dialect::default()) {
        Err(Misread::Illegal { attempt, .. }) => match history.why_illegal(attempt).unwrap() {
            Illegal::Step { hindrance, .. } => format!("{hindrance:?}"),
            Illegal::Castling { hindrance, .. } => format!("{hindrance:?}"),
            Illegal::Drop { hindrance, .. } => format!("{hindrance:?}"),
            other => format!("{other:?}"),
        },
        other => format!("{other:?}"),
    }
}

#[test]
fn each_illegal_move_has_its_own_reason() {
    let pockets = "r3k3/8/8/8/8/8/8/K7[NP] w";
    let cases = [
        (KingOfTheHill, "7k/8/8/8/8/4K3/8/8 w", "Ke4", "Kh7", "GameOver"),
        (RacingKings, "", "", "Nc3", "GivesCheck"),
        (RacingKings, "", "", "O-O", "NotInVariant"),
        (Horde, "4k3/8/8/8/8/1p6/8/P7 w", "a3", "bxa2", "NothingToCapture"),
        (Horde, "4k3/8/8/8/8/8/8/P7 w", "", "a4", "PawnTooFar"),
        (Antichess, "", "e3 b5", "e4", "MustCapture { by: f1, on: b5 }"),
        (Antichess, "7k/8/8/8/8/8/8/4K2R b", "Kg8", "e1g1", "NotInVariant"),
        (Atomic, "4k3/8/8/8/8/8/4p3/4K3 w", "", "Kxe2", "KingCaptures"),
        (Atomic, "4k3/8/8/8/8/8/R3p3/4K3 w", "", "Rxe2", "ExplodesOwnKing"),
        (Atomic, "k3r3/8/8/3p4/4N3/8/8/3RK3 w", "", "Rxd5", "ExplosionExposes { by: e8 }"),
        (Atomic, "k5r1/8/8/8/8/8/6P1/4K2R b K", "Rxg2", "O-O", "RookCaptured { home: h1 }"),
        (Crazyhouse, pockets, "", "Q@a4", "NotInPocket"),
        (Crazyhouse, pockets, "", "N@a8", "Occupied"),
        (Crazyhouse, pockets, "", "@b8", "PawnOnEdge"),
        (Crazyhouse, pockets, "", "N@b4", "InCheck { by: {a8} }"),
        (Standard, "", "", "N@f3", "NoPockets"),
        (Crazyhouse, "7k/P7/8/8/8/8/8/K7 w", "", "a8=K", "PromotionTo(King)"),
    ];
    for (variant, start, moves, text, expected) in cases {
        assert_eq!(reason(variant, start, moves, text), expected, "{text} in {start} {moves}");
    }
}

#[test]
fn whatever_is_not_legal_has_a_reason_that_holds() {
    each_variant_history(1, 9, |history| {
        let position = history.current();
        let (board, us) = (position.board(), position.turn());
        let steps =
            board.by_color(us).into_iter().flat_map(|from| Square::all().map(move |to| PieceStep::between(from, to)));
        let drops = Square::all().flat_map(|to| [Role::Pawn, Role::Knight].map(|role| Attempt::Drop { role, to }));
        for attempt in steps.map(Attempt::Step).chain(drops).chain(Wing::ALL.map(|wing| Attempt::Castle(Some(wing)))) {
            let reason = history.why_illegal(attempt);
            let holds = match reason {
                None => !attempt.legal_moves(position).is_empty(),
                Some(Illegal::Step { from, to, hindrance }) => match hindrance {
                    Hindrance::MustCapture { by, on } => {
                        let is_capture = |mv: &Move| mv.to() == on && position.victim(*mv).is_some();
                        board.piece_at(to).is_none() && position.legal_moves_from(by.into()).iter().any(is_capture)
                    }
                    Hindrance::ExplodesOwnKing => position.king(us).unwrap().distance(to) == 1,
                    Hindrance::KingCaptures => position.king(us) == Some(from) && board.by_color(!us).contains(to),
                    Hindrance::InCheck { by } => by.any() && by == position.checkers(),
                    _ => true,
                },
                Some(other) => (other == Illegal::GameOver) == position.goal().is_some(),
            };
            assert!(holds, "{attempt:?}: {reason:?} in {}", fen::write(position));
        }
    });
}

#[test]
fn loud_and_quiet_moves_together_are_the_legal_ones() {
    each_variant_history(2, 1, |history| {
        let position = history.current();
        let mut moves = MoveList::new();
        position.add_loud_moves(&mut moves);
        let is_loud = |mv: &Move| position.victim(*mv).is_some() || mv.promotion().is_some();
        let loud = moves.len();
        position.add_quiet_moves(&mut moves);
        assert!(moves[..loud].iter().all(is_loud) && !moves[loud..].iter().any(is_loud), "{}", fen::write(position));
        let legal = position.legal_moves();
        assert!(moves.len() == legal.len() && legal.iter().all(|mv| moves.contains(mv)), "{}", fen::write(position));
    });
}

#[test]
fn the_list_holds_the_most_crowded_positions() {
    let cases = [
        (Crazyhouse, "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1[QRBNP] w", 350),
        (Horde, "QQQQQQQQ/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/pp5Q/kBQQQQQQ w", 230),
        (Antichess, "8/PPPPPPPP/8/8/8/8/8/k7 w", 40),
    ];
    for (variant, text, least) in cases {
        let count = fen::read_as(text, variant).unwrap().legal_moves().len();
        assert!(count >= least, "only {count} in {text}");
    }
}

#[test]
fn an_impossible_setup_is_refused_by_name() {
    let at = |name| Square::from_name(name).unwrap();
    let cases = [
        (KingOfTheHill, "8/8/8/8/8/8/8/4K3 w", Impossible::Kings(Color::Black)),
        (RacingKings, "8/8/8/8/8/8/4P3/k6K w", Impossible::PawnInRace(at("e2"))),
        (RacingKings, "7r/8/8/8/8/8/8/k6K w", Impossible::CheckInRace),
        (Horde, "4k3/8/8/8/8/8/4P3/4K3 w", Impossible::KingInHorde),
        (Horde, "P3k3/8/8/8/8/8/8/8 w", Impossible::PawnOnEdge(at("a8"))),
        (Horde, "4k3/8/8/8/8/8/8/P6p w", Impossible::PawnOnEdge(at("h1"))),
        (Horde, "4k3/8/8/PPPPP3/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w", Impossible::TooManyPieces),
        (Antichess, "4k3/8/8/8/8/8/8/4K2R w K", Impossible::Castling(Color::White)),
        (Antichess, "4k3/8/8/8/8/8/PPPPPPPP/3KK3 w", Impossible::TooMuchMaterial(Color::White)),
        (Atomic, "8/8/8/8/8/8/8/4K3 w", Impossible::Kings(Color::Black)),
        (Crazyhouse, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Q] w", Impossible::TooManyPieces),
    ];
    for (variant, text, cause) in cases {
        assert_eq!(fen::read_as(text, variant), Err(cause.into()), "{text}");
    }
}
