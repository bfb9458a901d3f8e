//! Finds the shipped puzzles in games of the built-in engine. The same seed and engine give the same file.
//!
//! `cargo run --release --example generate_puzzles > puzzles.csv && mv puzzles.csv assets/`

use fastrand::Rng;
use sachmat::engine::{Level, builtin};
use sachmat::notation::{fen, uci};
use sachmat::rules::{CastlingStyle, History, Move, Ply, Position};

const SEED: u64 = 1;
/// So many mates in one, two and three are wanted.
const WANTED: [usize; 3] = [240, 220, 140];
/// These levels build a sound position and still walk into mates.
const PLAYERS: [u8; 4] = [2, 3, 3, 4];
/// Earlier positions repeat from game to game.
const FIRST_PLY: usize = 14;
/// Past these a game is a chase after a lone king, or won by any move.
const FEWEST_PIECES: u32 = 12;
const GREATEST_LEAD: u32 = 8;

struct Find {
    /// Holds the position before the opponent's move, which is the first of the line.
    start: Position,
    line: Vec<Move>,
    moves: usize,
    rating: u32,
}

fn main() {
    let mut rng = Rng::with_seed(SEED);
    let mut wanted = WANTED;
    println!("PuzzleId,FEN,Moves,Rating");
    for number in 1.. {
        let game = play(&mut rng);
        let finds = game.plies().skip(FIRST_PLY).filter_map(|ply| find(ply, wanted));
        // Each game gives one puzzle, so that no two share a position. It is the longest, as those are rare.
        let Some(Find { start, line, moves, rating }) = finds.max_by_key(|find| find.moves) else { continue };
        let line: Vec<String> = line.into_iter().map(|mv| uci::write(mv, CastlingStyle::Standard)).collect();
        println!("m{moves}-{number},{},{},{rating}", fen::write(&start), line.join(" "));
        wanted[moves - 1] -= 1;
        if wanted == [0; 3] {
            break;
        }
    }
}

fn play(rng: &mut Rng) -> History {
    let levels = [(); 2].map(|()| rng.choice(PLAYERS).and_then(Level::new).unwrap_or(Level::EASIEST));
    let mut game = History::new(Position::standard());
    let seed = rng.u64(..);
    while game.ending().is_none()
        && game.current().board().occupied().len() > FEWEST_PIECES
        && let Some(mv) = builtin::choose(&game, levels[game.ply_count() % 2], seed)
        && game.push(mv)
    {}
    game
}

/// Returns the puzzle after a move, if there is a mate of a wanted length with exactly one first move.
fn find(ply: Ply, wanted: [usize; 3]) -> Option<Find> {
    let position = ply.after;
    let board = ply.after.board();
    if board.points(position.turn()) > board.points(!position.turn()) + GREATEST_LEAD {
        return None;
    }
    let (moves, key) = position.fastest_mate(1 + wanted.iter().rposition(|&count| count > 0)?)?;
    if wanted[moves - 1] == 0 || position.legal_moves().iter().any(|&mv| mv != key && position.forces_mate(mv, moves)) {
        return None;
    }
    let solution = position.mating_line(key, moves)?;
    let rating = estimate(position, &solution);
    Some(Find { start: *ply.before, line: [vec![ply.mv], solution].concat(), moves, rating })
}

/// Estimates a rating from what makes a mate hard to see: its length, a crowded board, other checks, quiet moves and
/// sacrifices.
fn estimate(position: &Position, solution: &[Move]) -> u32 {
    let checks = position.legal_moves().iter().filter(|&&mv| position.play_unchecked(mv).is_check()).count() as u32;
    let mut rating = 250 + 8 * position.board().occupied().len() + 30 * checks.min(8);
    let mut at = *position;
    for pair in solution.chunks(2) {
        let after = at.play_unchecked(pair[0]);
        rating += 15 * u32::from(pair[0].from().distance(pair[0].to())) + if after.is_check() { 0 } else { 250 };
        let Some(&reply) = pair.get(1) else { break };
        rating += 330 + if after.victim(reply).is_some() { 150 } else { 0 };
        at = after.play_unchecked(reply);
    }
    rating
}
