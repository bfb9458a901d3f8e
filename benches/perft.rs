//! Times perft against shakmaty and cozy-chess, and fails if ours is behind shakmaty's.
//!
//! All three count the last ply's moves without playing them, each in the quickest way that its interface has.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use sachmat::notation::fen;
use sachmat::rules::{CastlingStyle, perft};

const ROUNDS: usize = 15;
const POSITIONS: [(&str, &str, u32, u64); 2] = [
    ("start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 5, 4_865_609),
    ("Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 4, 4_085_603),
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("million nodes a second, best of {ROUNDS} rounds");
    println!(
        "{:<10} {:>8} {:>9} {:>11} {:>12} {:>14}",
        "", "sachmat", "shakmaty", "cozy-chess", "to shakmaty", "to cozy-chess"
    );
    let mut is_behind = false;
    for (name, text, depth, nodes) in POSITIONS {
        let ours = fen::read(text, CastlingStyle::Standard)?;
        let shakmaty: shakmaty::Chess =
            text.parse::<shakmaty::fen::Fen>()?.into_position(shakmaty::CastlingMode::Standard)?;
        let cozy: cozy_chess::Board = text.parse().map_err(|_| "cozy-chess refused the position")?;
        let runs: [&dyn Fn() -> u64; 3] =
            [&|| perft(black_box(&ours), depth), &|| shakmaty::perft(black_box(&shakmaty), depth), &|| {
                cozy_perft(black_box(&cozy), depth)
            }];
        let mut best = [Duration::MAX; 3];
        for _ in 0..ROUNDS {
            for (run, best) in runs.iter().zip(&mut best) {
                let started = Instant::now();
                assert_eq!(run(), nodes);
                *best = started.elapsed().min(*best);
            }
        }
        let [ours, shakmaty, cozy] = best.map(|time| nodes as f64 / time.as_secs_f64() / 1e6);
        println!("{name:<10} {ours:>8.0} {shakmaty:>9.0} {cozy:>11.0} {:>12.2} {:>14.2}", ours / shakmaty, ours / cozy);
        is_behind |= ours < shakmaty;
    }
    if is_behind { Err("perft must be at least level with shakmaty".into()) } else { Ok(()) }
}

fn cozy_perft(board: &cozy_chess::Board, depth: u32) -> u64 {
    let mut nodes = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            nodes += moves.len() as u64;
        } else {
            for mv in moves {
                let mut next = board.clone();
                next.play_unchecked(mv);
                nodes += cozy_perft(&next, depth - 1);
            }
        }
        false
    });
    nodes
}
