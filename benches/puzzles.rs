//! Has Stockfish look for a second good move, or a better one, at every step of 300 shipped puzzles.
//!
//! `SACHMAT_PUZZLES_SEED` draws another sample.

use std::error::Error;
use std::time::Duration;

use sachmat::engine::uci::{Effort, Process};
use sachmat::engine::{Evaluation, find_stockfish};
use sachmat::notation::{fen, uci};
use sachmat::rules::{CastlingStyle, Color, History, Move, Position};

const PUZZLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/puzzles.csv");
const SAMPLE: usize = 300;
const MOST_FAULTY: usize = 3;
/// The generator searches 25,000 positions at most for the solution, and 120,000 for the other moves.
const SOLUTION: Effort = Effort { time: Duration::from_secs(60), ..Effort::up_to(150_000) };
const OTHERS: Effort = Effort { positions: 600_000, ..SOLUTION };
/// Another move is good if it wins by so many hundredths of a pawn, or comes that near to the solution.
const GOOD: i32 = 200;
const MATE: i32 = 100_000;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let Some(path) = find_stockfish(std::env::var("STOCKFISH_PATH").ok().as_deref()) else {
        println!("Skipped: the puzzles are checked by Stockfish, which was not found.");
        return Ok(());
    };
    let mut stockfish = Process::start(&path, Duration::from_secs(60))?;
    let seed = std::env::var("SACHMAT_PUZZLES_SEED").map_or(Ok(1), |seed| seed.parse())?;
    let text = std::fs::read_to_string(PUZZLES)?;
    let mut rows = Vec::from_iter(text.lines().skip(1));
    fastrand::Rng::with_seed(seed).shuffle(&mut rows);

    let (mut steps, mut faulty) = (0, 0);
    for row in rows.get(..SAMPLE).ok_or("too few puzzles")? {
        let [id, start, moves, ..] = row.split(',').collect::<Vec<_>>()[..] else { return Err((*row).into()) };
        let (mut position, mut is_faulty) = (fen::read(start, CastlingStyle::Standard)?, false);
        for (ply, text) in moves.split(' ').enumerate() {
            let mv = uci::read(text, &position).ok_or(*row)?;
            if ply % 2 == 1 {
                steps += 1;
                if let Some(fault) = fault(&mut stockfish, &position, mv)? {
                    println!("{id}, {}: {text} {fault}", fen::write(&position));
                    is_faulty = true;
                }
            }
            position = position.play_unchecked(mv);
        }
        faulty += usize::from(is_faulty);
    }
    let name = stockfish.name();
    println!("{name} finds a second good move, or a better one, in {faulty} of {SAMPLE} puzzles ({steps} steps).");
    if faulty > MOST_FAULTY { Err(format!("The target is at most {MOST_FAULTY}.").into()) } else { Ok(()) }
}

/// Describes the other good move, if there is one. Each search starts afresh, and knows nothing of earlier moves.
fn fault(stockfish: &mut Process, position: &Position, mv: Move) -> Result<Option<String>> {
    if position.count_legal_moves() == 1 {
        return Ok(None);
    }
    let (solver, after) = (position.turn(), position.play_unchecked(mv));
    let mut search = |at: Position, effort| stockfish.search(&History::new(at), CastlingStyle::Standard, effort);
    let own = match after.ending() {
        Some(_) if after.is_checkmate() => MATE,
        Some(_) => 0,
        None => score(search(after, SOLUTION)?.evaluation, solver),
    };
    let other = search(*position, Effort { without: Some(mv), ..OTHERS })?;
    let (name, theirs) = (uci::write(other.best, CastlingStyle::Standard), score(other.evaluation, solver));
    Ok((theirs >= GOOD || theirs >= own - GOOD).then(|| format!("scores {own}, and {name} {theirs}")))
}

fn score(evaluation: Evaluation, solver: Color) -> i32 {
    match evaluation {
        Evaluation::Lead(lead) => i32::from(lead) * solver.pick(1, -1),
        Evaluation::Mate { winner, .. } if winner == solver => MATE,
        Evaluation::Mate { .. } => -MATE,
    }
}
