//! Seeded games for property tests.

use super::{CastlingStyle, History, Move, Variant};
use crate::notation::fen;

/// Castling, promotion, en passant and twin pieces come soon from these starts.
const STARTS: [(&str, CastlingStyle); 9] = [
    ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", CastlingStyle::Standard),
    ("r3k2r/1pp2ppp/2n2b2/p2Pp2q/Q2pP2P/2B2N2/PPP2PP1/R3K2R w KQkq - 0 1", CastlingStyle::Standard),
    ("rn2k2r/1P4P1/8/8/8/8/1p4p1/R3K1NR w KQkq - 0 1", CastlingStyle::Standard),
    ("7k/1b1b2pp/8/1b3q1q/Q1Q5/4B3/PP2Q3/K1B1B3 w - - 0 1", CastlingStyle::Standard),
    ("8/2p1p3/8/KP1P3r/R3p1pk/8/3P1P2/8 w - - 0 1", CastlingStyle::Standard),
    ("r3k2r/8/2b5/8/8/5B2/8/R3K2R w KQkq - 0 1", CastlingStyle::Standard),
    ("rk4r1/p5pp/3q4/8/8/4Q3/P5PP/RK4R1 w AGag - 0 1", CastlingStyle::Chess960),
    ("1r2nkr1/pp4p1/4b3/8/8/3B4/PP4P1/1R2NKR1 w BGbg - 0 1", CastlingStyle::Chess960),
    ("2r1k1r1/8/8/1n6/6N1/8/8/2R1K1R1 w CGcg - 0 1", CastlingStyle::Chess960),
];

/// Calls `check` at every step of `rounds` random games from each start.
pub fn each_history(rounds: u64, plies: usize, mut check: impl FnMut(&History)) {
    for ((start, style), seed) in STARTS.into_iter().flat_map(|start| (0..rounds).map(move |seed| (start, seed))) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut history = History::new(fen::read(start, style).unwrap());
        for _ in 0..plies {
            check(&history);
            let Some(mv) = rng.choice(history.current().legal_moves().to_vec()) else { break };
            assert!(history.push(mv));
        }
    }
}

/// Calls `check` at every `stride`th step of a random game of each variant with rules of its own, and at its end.
pub fn each_variant_history(seed: u64, stride: usize, mut check: impl FnMut(&History)) {
    for variant in &Variant::ALL[2..] {
        let (mut history, mut rng) = (History::new(variant.start()), fastrand::Rng::with_seed(seed));
        while let Some(mv) = rng.choice(history.current().legal_moves().to_vec()).filter(|_| history.ply_count() < 120)
        {
            if history.ply_count().is_multiple_of(stride) {
                check(&history);
            }
            assert!(history.push(mv));
        }
        check(&history);
    }
}

/// Returns the game after some moves in SAN, from a FEN or, if that is empty, from the usual start.
pub fn history(start: &str, moves: &str) -> History {
    variant_history(Variant::Chess960, start, moves)
}

pub fn variant_history(variant: Variant, start: &str, moves: &str) -> History {
    let start = if start.is_empty() { variant.start() } else { fen::read_as(start, variant).unwrap() };
    let mut history = History::new(start);
    for san in moves.split_whitespace() {
        let position = *history.current();
        let san = san.trim_end_matches(['+', '#']);
        let is_it = |&mv: &Move| crate::notation::san::write_unmarked(&position, mv) == san;
        assert!(history.push(position.legal_moves().into_iter().find(is_it).expect(san)));
    }
    history
}
