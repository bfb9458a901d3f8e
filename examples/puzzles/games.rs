//! Plays seeded games, and notes at each move the slips that a player might have made instead.

use std::ops::Range;

use fastrand::Rng;
use sachmat::notation::uci;
use sachmat::rules::{History, Move, Position, Rank, Role};

use crate::stockfish::{Opinion, Stockfish};
use crate::threats::is_in_danger;
use crate::{Result, forcing};

/// Games begin as club players' do.
const OPENINGS: [&str; 24] = [
    "e2e4 e7e5 g1f3 b8c6 f1c4",
    "e2e4 e7e5 g1f3 b8c6 f1c4 g8f6",
    "e2e4 e7e5 g1f3 b8c6 f1b5",
    "e2e4 e7e5 g1f3 b8c6 d2d4",
    "e2e4 e7e5 g1f3",
    "e2e4 e7e5 b1c3",
    "e2e4 e7e5 f2f4",
    "e2e4 c7c5",
    "e2e4 c7c5 g1f3 d7d6 d2d4",
    "e2e4 c7c5 g1f3 b8c6",
    "e2e4 c7c5 g1f3 e7e6",
    "e2e4 e7e6 d2d4 d7d5",
    "e2e4 c7c6 d2d4 d7d5",
    "e2e4 d7d5 e4d5",
    "e2e4 d7d6 d2d4 g8f6 b1c3 g7g6",
    "d2d4 d7d5 c2c4 e7e6",
    "d2d4 d7d5 c2c4 c7c6",
    "d2d4 d7d5 c2c4 d5c4",
    "d2d4 d7d5 c1f4",
    "d2d4 g8f6 c2c4 g7g6 b1c3",
    "d2d4 g8f6 c2c4 e7e6",
    "d2d4 f7f5",
    "c2c4 e7e5",
    "g1f3 d7d5",
];
/// Earlier positions repeat from game to game.
const FIRST_PLY: usize = 12;
const LAST_PLY: usize = 110;
const FEWEST_PIECES: u32 = 6;
/// After so many plies with no capture or pawn move, a game has gone stale.
const STALE: u32 = 14;
/// A game ends once a side is so far ahead.
const DECIDED: i32 = 800;
/// A player chooses among so many moves, from a search of this depth.
const CHOICES: usize = 3;
const DEPTH: u32 = 2;
/// A side's slips count while it has such a score. If it is worse off, more than one move will beat it.
const SLIPPING: Range<i32> = -30..600;

/// Holds a move after which there may be a puzzle.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub ply: usize,
    pub start: Position,
    pub mv: Move,
    /// This is what seems to answer it.
    pub key: Move,
    /// Tells that the key simply takes a piece.
    pub is_plain: bool,
}

pub fn play(rng: &mut Rng, stockfish: &mut Stockfish) -> Result<Vec<Candidate>> {
    let mut game = History::new(Position::standard());
    for text in OPENINGS[rng.usize(..OPENINGS.len())].split(' ') {
        uci::read(text, game.current()).filter(|&mv| game.push(mv)).ok_or(text)?;
    }
    stockfish.forget()?;
    let mut candidates = Vec::new();
    while goes_on(&game) {
        let opinions = stockfish.rank(game.current(), CHOICES, DEPTH)?;
        let best = *opinions.first().ok_or("Stockfish gave no line")?;
        if game.ply_count() >= FIRST_PLY {
            candidates.extend(threat(&game, &opinions));
            if SLIPPING.contains(&best.score) {
                candidates.extend(slips(&game, &opinions, rng));
            }
        }
        if best.score.abs() > DECIDED || !game.push(choose(&game, &opinions, rng).unwrap_or(best.mv)) {
            break;
        }
    }
    Ok(candidates)
}

fn goes_on(game: &History) -> bool {
    let position = game.current();
    game.ending().is_none()
        && game.ply_count() < LAST_PLY
        && position.quiet_plies() < STALE
        && position.board().occupied().len() >= FEWEST_PIECES
}

/// Returns the last move, if it seems to have a single answer that is no capture.
fn threat(game: &History, opinions: &[Opinion]) -> Option<Candidate> {
    let (last, [best, second]) = (game.last_ply()?, opinions.first_chunk()?);
    let is_alone = best.score > -80 && second.score < (best.score - 250).min(150);
    let (ply, start) = (game.ply_count() - 1, *last.before);
    let candidate = Candidate { ply, start, mv: last.mv, key: best.mv, is_plain: false };
    (is_alone && last.after.victim(best.mv).is_none()).then_some(candidate)
}

/// Returns the natural moves that seem to allow a tactic, the most tempting first.
fn slips(game: &History, opinions: &[Opinion], rng: &mut Rng) -> Vec<Candidate> {
    let (start, ply) = (*game.current(), game.ply_count());
    let mut moves = start.legal_moves();
    moves.retain(|mv| is_natural(&start, *mv));
    rng.shuffle(&mut moves);
    moves.sort_by_key(|&mv| opinions.iter().all(|opinion| opinion.mv != mv) && start.victim(mv).is_none());
    let punish = |mv| {
        let (key, force) = forcing::tactic(&start.play_unchecked(mv), start.victim(mv).map_or(0, Role::points))?;
        Some(Candidate { ply, start, mv, key, is_plain: force == 0 })
    };
    moves.into_iter().filter_map(punish).collect()
}

/// Picks a fair move, with a taste for attack. Whoever is far ahead grows careless, which keeps the game going.
fn choose(game: &History, opinions: &[Opinion], rng: &mut Rng) -> Option<Move> {
    let (position, best) = (game.current(), opinions.first()?);
    let whim = if game.ply_count() < FIRST_PLY { 30 } else { 50 + (best.score - 250).clamp(0, 400) };
    let king = position.king(!position.turn())?;
    let appeal = |opinion: &&Opinion| {
        let approach = opinion
            .mv
            .from()
            .map_or(0, |from| i32::from(from.distance(king)) - i32::from(opinion.mv.to().distance(king)));
        opinion.score + 10 * approach + rng.i32(0..whim)
    };
    opinions.iter().filter(|it| it.mv == best.mv || is_safe(position, it.mv)).max_by_key(appeal).map(|it| it.mv)
}

/// Tells whether a move does not plainly lose the piece that makes it.
fn is_safe(position: &Position, mv: Move) -> bool {
    position.victim(mv).is_some_and(|victim| victim.points() >= mv.role().points())
        || !is_in_danger(position.play_unchecked(mv).board(), mv.to(), position.turn())
}

/// Tells whether a person might play a move. It is safe, promotes only to a queen, and neither retreats to the back
/// rank nor walks the king about among many pieces without need.
pub fn is_natural(position: &Position, mv: Move) -> bool {
    let (board, us) = (position.board(), position.turn());
    let is_home = mv.to().rank().of(us) == Rank::First;
    let is_odd = match mv.role() {
        Role::Knight | Role::Bishop => is_home,
        Role::King => mv.wing().is_none() && board.occupied().len() > 22,
        _ => false,
    };
    let is_underpromotion = mv.promotion().is_some_and(|to| to.role() != Role::Queen);
    is_safe(position, mv)
        && !is_underpromotion
        && (!is_odd || position.victim(mv).is_some() || mv.from().is_some_and(|from| is_in_danger(board, from, us)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_opening_is_legal() {
        for opening in OPENINGS {
            let play = |at: Position, text| at.play(uci::read(text, &at)?);
            assert!(opening.split(' ').try_fold(Position::standard(), play).is_some(), "{opening}");
        }
    }
}
