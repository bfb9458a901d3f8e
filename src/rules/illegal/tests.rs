//! Reasons are checked by walking the board square by square, with none of the tables that found them.

use std::collections::HashSet;
use std::mem::discriminant;

use super::*;
use crate::notation::fen;
use crate::rules::{Bitboard, Board, Color, Move, samples};

fn delta(from: Square, to: Square) -> (i8, i8) {
    (to.file() as i8 - from.file() as i8, to.rank() as i8 - from.rank() as i8)
}

/// Returns the squares strictly between two of one line, in order.
fn walk(from: Square, to: Square) -> Vec<Square> {
    let (x, y) = delta(from, to);
    let steps = if x == 0 || y == 0 || x.abs() == y.abs() { x.abs().max(y.abs()) } else { 0 };
    (1..steps).map(|step| from.offset(x.signum() * step, y.signum() * step).unwrap()).collect()
}

fn aims(board: &Board, from: Square, to: Square) -> bool {
    let piece = board.piece_at(from).unwrap();
    let (x, y) = delta(from, to);
    let straight = (x == 0) != (y == 0);
    let diagonal = x != 0 && x.abs() == y.abs();
    match piece.role {
        Role::Pawn => x.abs() == 1 && y == piece.color.pick(1, -1),
        Role::Knight => (x * y).abs() == 2,
        Role::Bishop => diagonal,
        Role::Rook => straight,
        Role::Queen => straight || diagonal,
        Role::King => x.abs().max(y.abs()) == 1,
    }
}

/// Tells whether `color` attacks `to` from `from`, once `gone` are empty and `filled` are not.
fn hits(board: &Board, color: Color, (from, to): (Square, Square), gone: &[Square], filled: &[Square]) -> bool {
    let is_free =
        |square: &Square| !filled.contains(square) && (gone.contains(square) || board.piece_at(*square).is_none());
    board.by_color(color).contains(from)
        && !gone.contains(&from)
        && !filled.contains(&from)
        && aims(board, from, to)
        && walk(from, to).iter().all(is_free)
}

fn step_is_hindered(history: &History, from: Square, to: Square, hindrance: Hindrance) -> bool {
    let position = history.current();
    let board = position.board();
    let us = position.turn();
    let king = position.king(position.turn()).unwrap();
    let color = |square: Square| board.piece_at(square).map(|piece| piece.color);
    let across = delta(from, to).0.abs();
    let ahead = delta(from, to).1 * us.pick(1, -1);
    let is_pawn = board.piece_at(from) == Some(Role::Pawn.of(us));
    let stride = if from.rank() == Rank::Second.of(us) { 2 } else { 1 };
    let is_push = is_pawn && across == 0 && (1..=stride).contains(&ahead);
    let is_slant = is_pawn && (across, ahead) == (1, 1) && color(to).is_none();
    let beside = Square::new(to.file(), from.rank());
    let is_beside = |pawn| is_slant && pawn == beside && board.piece_at(pawn) == Some(Role::Pawn.of(!us));
    let arrival =
        || history.plies().enumerate().rfind(|(_, ply)| ply.before.board().piece_at(beside) != board.piece_at(beside));
    let is_double = |mv: Move| delta(mv.from().unwrap(), mv.to()).1.abs() == 2;
    let gone = if is_slant { vec![from, beside] } else { vec![from] };
    let before = |by| hits(board, !us, (by, king), &[], &[]);
    let after = |by| hits(board, !us, (by, king), &gone, &[to]);
    match hindrance {
        Hindrance::EmptySquare => color(from).is_none(),
        Hindrance::OpponentsPiece => color(from) == Some(!us),
        _ if color(from) != Some(us) => false,
        Hindrance::AlreadyThere => from == to,
        Hindrance::OwnPiece => {
            let is_open = walk(from, to).into_iter().all(|on| color(on).is_none());
            color(to) == Some(us) && (aims(board, from, to) || is_push) && is_open
        }
        Hindrance::NotItsWay => !aims(board, from, to) && !is_push,
        Hindrance::Blocked { by } => {
            (aims(board, from, to) || is_push) && walk(from, to).into_iter().find(|&on| color(on).is_some()) == Some(by)
        }
        Hindrance::PawnBackwards => is_pawn && ahead < 0,
        Hindrance::PawnTooFar => is_pawn && across == 0 && ahead > stride,
        Hindrance::PawnCapturesAhead => is_push && color(to) == Some(!us),
        Hindrance::NothingToCapture => is_slant,
        Hindrance::NoEnPassant { pawn } => is_beside(pawn) && arrival().is_none(),
        Hindrance::EnPassantLapsed { pawn } => {
            is_beside(pawn)
                && arrival().is_some_and(|(index, ply)| is_double(ply.mv) && index + 1 < history.ply_count())
        }
        Hindrance::NoDoubleStep { pawn } => is_beside(pawn) && arrival().is_some_and(|(_, ply)| !is_double(ply.mv)),
        Hindrance::InCheck { by } => {
            by == Square::all().filter(|&by| before(by)).collect() && by.into_iter().any(after)
        }
        Hindrance::Pinned { by } => !before(by) && after(by) && hits(board, !us, (by, king), &[from], &[]),
        Hindrance::Attacked { by } => from == king && hits(board, !us, (by, to), &[from], &[to]),
        Hindrance::EnPassantExposes { by } => is_beside(beside) && !before(by) && after(by),
        Hindrance::NoneReaches | Hindrance::NoPromotion | Hindrance::PromotionTo(_) => false,
        Hindrance::GivesCheck
        | Hindrance::MustCapture { .. }
        | Hindrance::KingCaptures
        | Hindrance::ExplodesOwnKing
        | Hindrance::ExplosionExposes { .. } => false,
    }
}

fn castling_is_hindered(history: &History, wing: Wing, hindrance: NoCastling) -> bool {
    let position = history.current();
    let board = position.board();
    let us = position.turn();
    let king = position.king(position.turn()).unwrap();
    let played = |color: Color| history.plies().filter(move |ply| ply.before.turn() == color).map(|ply| ply.mv);
    let first_rook = history.start().castling_rook(us, wing);
    let (king_to, rook_to) = wing.landing(king);
    let rook = position.castling_rook(us, wing);
    let attacks = |by, square| hits(board, !us, (by, square), &[king, rook.unwrap()], &[]);
    match hindrance {
        NoCastling::NotInVariant | NoCastling::NoKing => false,
        NoCastling::NoRight => first_rook.is_none(),
        NoCastling::AlreadyCastled => played(us).any(|mv| mv.wing().is_some()),
        NoCastling::KingMoved => played(us).any(|mv| mv.role() == Role::King),
        NoCastling::RookMoved { home } => first_rook == Some(home) && played(us).any(|mv| mv.from() == Some(home)),
        NoCastling::RookCaptured { home } => {
            first_rook == Some(home) && played(!us).any(|mv| mv.to() == home) && rook.is_none()
        }
        NoCastling::InCheck { by } => by.any() && by.into_iter().all(|by| hits(board, !us, (by, king), &[], &[])),
        NoCastling::Blocked { by } => {
            let needed = [walk(king, king_to), walk(rook.unwrap(), rook_to), vec![king_to, rook_to]].concat();
            let is_third =
                |&square: &Square| board.piece_at(square).is_some() && square != king && Some(square) != rook;
            by.any() && by == needed.into_iter().filter(is_third).collect()
        }
        NoCastling::Crosses { square, by } => walk(king, king_to).contains(&square) && attacks(by, square),
        NoCastling::Lands { square, by } => square == king_to && attacks(by, square),
    }
}

#[test]
fn every_illegal_pair_of_squares_has_a_true_reason() {
    let mut steps = HashSet::new();
    let mut castlings = HashSet::new();
    samples::each_history(3, 24, |history| {
        let position = history.current();
        let legal = history.current().legal_moves();
        // Pairs that start from none of the mover's pieces are all alike, so one rank of them will do.
        let origins = position.board().by_color(position.turn()) | Rank::Fourth;
        for (from, to) in origins.into_iter().flat_map(|from| Square::all().map(move |to| (from, to))) {
            let reason = history.why_illegal(Attempt::Step(PieceStep::between(from, to)));
            let is_plain_move = legal.iter().any(|mv| (mv.from(), mv.target()) == (Some(from), to));
            let is_true = match reason {
                None => is_plain_move || legal.iter().any(|mv| (mv.from(), mv.to()) == (Some(from), to)),
                Some(Illegal::Step { from: start, to: end, hindrance }) => {
                    steps.insert(discriminant(&hindrance));
                    !is_plain_move && (start, end) == (from, to) && step_is_hindered(history, from, to, hindrance)
                }
                Some(Illegal::Castling { wing, hindrance }) => {
                    !is_plain_move && castling_is_hindered(history, wing, hindrance)
                }
                Some(Illegal::NoSuchPiece { .. } | Illegal::Drop { .. } | Illegal::GameOver) => false,
            };
            assert!(is_true, "{from}{to}: {reason:?} in {}", fen::write(position));
        }
        for wing in Wing::ALL {
            match history.why_illegal(Attempt::Castle(Some(wing))) {
                Some(Illegal::Castling { hindrance, .. }) => {
                    castlings.insert(discriminant(&hindrance));
                    assert!(castling_is_hindered(history, wing, hindrance), "{hindrance:?}: {}", fen::write(position));
                }
                other => assert!(other.is_none() && legal.iter().any(|mv| mv.wing() == Some(wing))),
            }
        }
    });
    assert!(steps.len() >= 15 && castlings.len() >= 8, "only {} and {} kinds came up", steps.len(), castlings.len());
}

fn at(name: &str) -> Square {
    Square::from_name(name).unwrap()
}

fn hindrance(start: &str, moves: &str, step: PieceStep) -> Hindrance {
    match samples::history(start, moves).why_illegal(Attempt::Step(step)) {
        Some(Illegal::Step { hindrance, .. }) => hindrance,
        other => panic!("{other:?}"),
    }
}

#[test]
fn en_passant_says_only_what_is_known() {
    let exd6 = PieceStep::between(at("e5"), at("d6"));
    let pawn = at("d5");
    let cases = [
        ("", "e4 a6 e5 d5 h3 h6", Hindrance::EnPassantLapsed { pawn }),
        ("", "e4 d6 e5 d5", Hindrance::NoDoubleStep { pawn }),
        ("", "e4 a6 e5 a5", Hindrance::NothingToCapture),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - - 0 1", "", Hindrance::NoEnPassant { pawn }),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1", "Kd1 Kd8", Hindrance::EnPassantLapsed { pawn }),
        ("4k3/3p4/8/K3P2r/8/8/8/8 b - - 0 1", "d5", Hindrance::EnPassantExposes { by: at("h5") }),
        ("8/8/8/K2pP2r/8/8/8/7k w - d6 0 2", "", Hindrance::EnPassantExposes { by: at("h5") }),
        ("8/8/8/K2pP2r/8/8/8/7k w - - 0 2", "", Hindrance::EnPassantExposes { by: at("h5") }),
        ("k3r3/3p4/8/4P3/8/8/8/4K3 b - - 0 1", "d5", Hindrance::Pinned { by: at("e8") }),
    ];
    for (start, moves, expected) in cases {
        assert_eq!(hindrance(start, moves, exd6), expected, "{start} {moves}");
    }
}

#[test]
fn a_piece_that_does_not_move_so_is_told_that_before_what_is_in_its_way() {
    assert_eq!(
        hindrance("", "", PieceStep { role: Some(Role::Knight), ..PieceStep::to(at("h2")) }),
        Hindrance::NoneReaches
    );
    assert_eq!(hindrance("", "", PieceStep::between(at("e2"), at("e1"))), Hindrance::PawnBackwards);
    assert_eq!(hindrance("", "", PieceStep::between(at("g1"), at("e2"))), Hindrance::OwnPiece);
}

#[test]
fn taking_one_of_two_checkers_names_both() {
    let found = hindrance("k3r3/8/8/8/8/3n4/8/3QK3 w - - 0 1", "", PieceStep::between(at("d1"), at("d3")));
    assert_eq!(found, Hindrance::InCheck { by: Bitboard::from(at("e8")) | at("d3") });
}

#[test]
fn only_a_pawn_on_the_last_rank_is_promoted_and_not_to_a_king_or_pawn() {
    let start = "k7/6P1/8/8/8/8/4P3/1K6 w - - 0 1";
    let promote = |from, to, role| {
        hindrance(start, "", PieceStep { promotion: Some(role), ..PieceStep::between(at(from), at(to)) })
    };
    assert_eq!(promote("g7", "g8", Role::King), Hindrance::PromotionTo(Role::King));
    assert_eq!(promote("g7", "g8", Role::Pawn), Hindrance::PromotionTo(Role::Pawn));
    assert_eq!(promote("e2", "e4", Role::Queen), Hindrance::NoPromotion);
}

#[test]
fn a_chess960_rook_cannot_shield_the_square_that_its_king_lands_on() {
    let found = samples::history("4k3/8/8/8/8/8/8/qR2K3 w B - 0 1", "").why_illegal(Attempt::Castle(None));
    let hindrance = NoCastling::Lands { square: at("c1"), by: at("a1") };
    assert_eq!(found, Some(Illegal::Castling { wing: Wing::Queenside, hindrance }));
}
