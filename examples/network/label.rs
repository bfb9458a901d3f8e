//! Plays careless games, and writes down quiet positions around them with what Stockfish makes of each.
//!
//! One search of one ply gives a line for each of many moves. Each line ends where the captures do, in the kind of
//! position that our search asks the network about, and its score is Stockfish's own network's.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Write;

use fastrand::Rng;
use sachmat::notation::fen;
use sachmat::rules::{History, Position};

use crate::Result;
use crate::stockfish::{Opinion, Stockfish};

const LINES: usize = 14;
/// A mate is labelled as a lead of this size.
const HIGHEST_LEAD: i32 = 2_000;
/// Stockfish lets a lead fade with every ply that has no capture or pawn move, which the board does not show.
const STALE_PLIES: u32 = 20;

/// Writes at least `count` different positions, each as a FEN, a tab and White's lead.
pub fn label(mut stockfish: Stockfish, seed: u64, count: usize, mut output: impl Write) -> Result<()> {
    let mut rng = Rng::with_seed(seed);
    let mut written = HashSet::new();
    while written.len() < count {
        let start = if rng.u8(..12) == 0 { Position::chess960(rng.u32(..960)) } else { Position::standard() };
        let mut game = History::new(start);
        let whim = [10, 20, 30, 50, 90][rng.usize(..5)];
        // Otherwise most positions would be openings, as few careless games reach an ending.
        let most_pieces = [32, 32, 32, 20, 14][rng.usize(..5)];
        // With a greater lead, a game has less to teach.
        let decided = [300, 300, 300, 500, 900][rng.usize(..5)];
        while game.ending().is_none() && game.current().quiet_plies() < STALE_PLIES {
            let position = *game.current();
            let is_wanted = position.board().occupied().len() <= most_pieces;
            let mut lines = stockfish.rank(&position, LINES, 1)?;
            for line in &mut lines {
                line.score = line.score.clamp(-HIGHEST_LEAD, HIGHEST_LEAD);
            }
            for Opinion { end, score, .. } in lines.iter().filter(|line| is_wanted && !line.end.is_check()) {
                let key = BuildHasherDefault::<DefaultHasher>::default().hash_one((end.board(), end.turn()));
                if written.insert(key) {
                    writeln!(output, "{}\t{}", fen::write(end), position.turn().pick(*score, -score))?;
                }
            }
            let whim = if game.ply_count() < 8 { whim + 40 } else { whim };
            let trade = |line: &Opinion| if !is_wanted && position.victim(line.mv).is_some() { 80 } else { 0 };
            let Some(line) = lines.iter().max_by_key(|line| line.score + trade(line) + rng.i32(0..whim)) else { break };
            match if line.score.abs() > decided { rng.u8(..24) } else { u8::MAX } {
                0 => break,
                1..=4 => game.truncate(game.ply_count().saturating_sub(rng.usize(2..12))),
                _ if !game.push(line.mv) => return Err("an illegal move".into()),
                _ => {}
            }
        }
    }
    Ok(output.flush()?)
}
