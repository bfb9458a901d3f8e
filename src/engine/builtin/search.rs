//! Alpha-beta search, limited by a count of positions so that every machine finds the same move.

use std::cmp::Reverse;

use super::evaluate::{evaluate, worth};
use crate::engine::{Analysis, Evaluation};
use crate::rules::{Color, History, Move, Position, Promotion, QUIET_PLY_LIMIT, Role, Wing};

/// Giving mate now has this score, and each ply of delay costs one.
const MATE: i32 = 30_000;
const MAX_PLY: usize = 48;
const SLOWEST_MATE: i32 = MATE - MAX_PLY as i32;
const MAX_DEPTH: u8 = 24;
/// Captures are followed this many plies past the horizon. After that, only recaptures are.
const FREE_CAPTURES: i32 = 4;

/// Without optimisation, as `cargo run` builds it, a search is twenty times slower. Levels 1 to 4 stay below this.
const MOST_POSITIONS: u32 = if cfg!(debug_assertions) { 10_000 } else { u32::MAX };

/// Says how far a search looks.
#[derive(Clone, Copy, Debug)]
pub enum Sight {
    /// It sees its own move, and no reply.
    OwnMove,
    /// It sees so many plies, and the captures that follow.
    Plies(u8),
    /// It looks as deep as so many positions allow.
    Positions(u32),
}

/// Holds a move to consider, and how much the player likes it apart from its merit.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub mv: Move,
    pub liking: i32,
}

/// Returns the candidate for which merit and liking add up to the most.
pub fn search(history: &History, mut candidates: Vec<Candidate>, sight: Sight) -> Option<Analysis> {
    let root = history.current();
    let (depth, budget) = match sight {
        Sight::OwnMove => (1, 0),
        Sight::Plies(plies) => (plies, 20_000),
        Sight::Positions(positions) => (MAX_DEPTH, positions.min(MOST_POSITIONS)),
    };
    let mut search = Search::new(history, budget, !matches!(sight, Sight::OwnMove));
    candidates.sort_by_key(|candidate| Reverse(gain(root, candidate.mv)));
    let mut best = None;
    for depth in 1..=i32::from(depth) {
        // The best move so far is tried first, so even an unfinished round can only improve on it.
        let Some((index, score)) = search.root(root, &candidates, depth) else { break };
        candidates[..=index].rotate_right(1);
        best = Some(score);
        if search.is_spent() || MATE - score.abs() <= depth {
            break;
        }
    }
    Some(Analysis { best: candidates.first()?.mv, evaluation: evaluation(root.turn(), best?) })
}

fn evaluation(turn: Color, score: i32) -> Evaluation {
    if score.abs() >= SLOWEST_MATE {
        Evaluation::mate(turn, score.signum() * ((MATE - score.abs() + 1) / 2))
    } else {
        Evaluation::lead(turn, score)
    }
}

/// Remembers a position that has been searched: its score lies between two bounds.
#[derive(Clone, Copy, Default)]
struct Transposition {
    key: u64,
    best: Option<Move>,
    depth: i8,
    at_least: i16,
    at_most: i16,
}

struct Search {
    /// Holds the keys of the positions that led here: those of the game, then those of the line being searched.
    path: Vec<u64>,
    /// This many of those keys belong to the game.
    played: usize,
    table: Vec<Transposition>,
    /// Counts how often each role's quiet move to each square has refuted something.
    refutations: [[i32; 64]; 6],
    killers: [Option<Move>; MAX_PLY],
    positions_left: u32,
    sees_replies: bool,
}

impl Search {
    fn new(history: &History, budget: u32, sees_replies: bool) -> Search {
        let earlier = history.plies().map(|ply| ply.before);
        let skipped = history.ply_count().saturating_sub(QUIET_PLY_LIMIT as usize);
        let path: Vec<u64> = earlier.skip(skipped).chain([history.current()]).map(key).collect();
        Search {
            played: path.len(),
            path,
            table: vec![Transposition::default(); (budget as usize / 2).clamp(1, 1 << 15).next_power_of_two()],
            refutations: [[0; 64]; 6],
            killers: [None; MAX_PLY],
            positions_left: budget,
            sees_replies,
        }
    }

    fn is_spent(&self) -> bool {
        self.positions_left == 0
    }

    fn ply(&self) -> usize {
        self.path.len() - self.played + 1
    }

    /// Returns the index and score of the best candidate among those searched to the end. At depth 1, that is all of
    /// them.
    fn root(&mut self, root: &Position, candidates: &[Candidate], depth: i32) -> Option<(usize, i32)> {
        let mut best = None;
        let mut best_total = -2 * MATE;
        for (index, candidate) in candidates.iter().enumerate() {
            let next = root.play_unchecked(candidate.mv);
            // No liking outweighs a faster mate.
            let is_mate = |score: i32| score.abs() >= SLOWEST_MATE;
            let to_beat = if is_mate(best_total) { best_total } else { best_total - candidate.liking };
            let score = -self.score(&next, depth - 1, -MATE, -to_beat);
            if depth > 1 && self.is_spent() {
                break;
            }
            if score > to_beat {
                best = Some((index, score));
                best_total = if is_mate(score) { score } else { score + candidate.liking };
            }
        }
        best
    }

    /// Returns the score for the side to move: exact between `alpha` and `beta`, and a bound outside them.
    fn score(&mut self, position: &Position, depth: i32, alpha: i32, beta: i32) -> i32 {
        let key = key(position);
        if self.is_drawn(position, key) {
            return 0;
        }
        if self.is_spent() || depth <= 0 || self.ply() >= MAX_PLY {
            return self.settle(position, 0, None, alpha, beta);
        }
        self.positions_left -= 1;
        let slot = key as usize & (self.table.len() - 1);
        let known = Some(self.table[slot]).filter(|entry| entry.key == key);
        if let Some(entry) = known.filter(|entry| i32::from(entry.depth) >= depth) {
            if i32::from(entry.at_least) >= beta {
                return entry.at_least.into();
            } else if i32::from(entry.at_most) <= alpha {
                return entry.at_most.into();
            }
        }
        let (score, best) = self.try_moves(position, known.and_then(|entry| entry.best), depth, alpha, beta);
        // A mate's score depends on the way here, so only its move is kept.
        let is_lasting = score.abs() < SLOWEST_MATE;
        let at_least = if is_lasting && score > alpha { score as i16 } else { i16::MIN };
        let at_most = if is_lasting && score < beta { score as i16 } else { i16::MAX };
        self.table[slot] = Transposition { key, best, depth: depth as i8, at_least, at_most };
        score
    }

    fn try_moves(
        &mut self,
        position: &Position,
        first: Option<Move>,
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> (i32, Option<Move>) {
        let ply = self.ply();
        let in_check = position.is_check();
        let mut moves = position.legal_moves();
        if moves.is_empty() {
            return (self.without_moves(in_check), None);
        }
        moves.sort_by_cached_key(|&mv| match gain(position, mv) {
            _ if Some(mv) == first => i32::MIN,
            0 if Some(mv) == self.killers[ply] => -(1 << 24),
            0 => -self.refutations[mv.role() as usize][mv.to().index()],
            gain => -(1 << 24) - gain,
        });
        let mut best_score = -MATE;
        let mut best = first;
        self.path.push(key(position));
        for (index, mv) in moves.into_iter().enumerate() {
            let next = position.play_unchecked(mv);
            let is_quiet = gain(position, mv) == 0;
            // A check is forcing, so it costs no depth. A quiet move late in the list is tried with less.
            let checks = next.is_check();
            let depth_left = depth - i32::from(!checks || ply > 8);
            let reduction = i32::from(index >= 4 && depth >= 3 && is_quiet && !in_check && !checks);
            if index > 0 {
                let bound = -self.score(&next, depth_left - reduction, -alpha - 1, -alpha);
                if bound <= alpha {
                    best_score = best_score.max(bound);
                    continue;
                }
            }
            let score = -self.score(&next, depth_left, -beta, -alpha);
            best_score = best_score.max(score);
            if score > alpha {
                alpha = score;
                best = Some(mv);
            }
            if score >= beta && is_quiet {
                self.killers[ply] = Some(mv);
                self.refutations[mv.role() as usize][mv.to().index()] += depth * depth;
            }
            if score >= beta || self.is_spent() {
                break;
            }
        }
        self.path.pop();
        (best_score, best)
    }

    /// Returns the score once the captures have been played out, `beyond` plies past the horizon.
    fn settle(&mut self, position: &Position, beyond: i32, last: Option<Move>, mut alpha: i32, beta: i32) -> i32 {
        self.positions_left = self.positions_left.saturating_sub(1);
        let mut moves = position.legal_moves();
        let in_check = position.is_check();
        if moves.is_empty() {
            return self.without_moves(in_check) + if in_check { beyond } else { 0 };
        }
        let standing = evaluate(position);
        let is_free = beyond < if self.is_spent() { 1 } else { FREE_CAPTURES };
        let must_move = in_check && is_free;
        if !self.sees_replies || (standing >= beta && !must_move) {
            return standing;
        }
        let mut best = if must_move { -MATE } else { standing };
        if !must_move {
            moves.retain(|mv| {
                let is_in_reach = is_free || last.is_some_and(|last| last.to() == mv.to());
                is_in_reach && gain(position, *mv) > 0 && !is_sacrifice(position, *mv)
            });
        }
        moves.sort_by_key(|&mv| Reverse(gain(position, mv)));
        for mv in moves {
            alpha = alpha.max(best);
            if alpha >= beta {
                break;
            }
            best = best.max(-self.settle(&position.play_unchecked(mv), beyond + 1, Some(mv), -beta, -alpha));
        }
        best
    }

    fn without_moves(&self, in_check: bool) -> i32 {
        if in_check { (self.ply() as i32 - MATE).min(-SLOWEST_MATE) } else { 0 }
    }

    fn is_drawn(&self, position: &Position, key: u64) -> bool {
        let quiet_plies = position.quiet_plies();
        if quiet_plies >= QUIET_PLY_LIMIT {
            return !position.is_checkmate();
        }
        // What can be repeated once within the search can be repeated again, so it counts double.
        let recent = self.path.iter().enumerate().rev().take(quiet_plies as usize);
        let earlier = recent.filter(|&(_, &earlier)| earlier == key);
        earlier.map(|(index, _)| if index < self.played { 1 } else { 2 }).sum::<u32>() >= 2
            || !Color::ALL.into_iter().any(|color| position.board().can_mate(color))
    }
}

/// Orders moves: zero for a quiet one, and highest for the largest prize taken by the smallest piece.
fn gain(position: &Position, mv: Move) -> i32 {
    let queening = if mv.promotion() == Some(Promotion::Queen) { worth(Role::Queen) } else { 0 };
    match position.victim(mv).map_or(0, worth) + queening {
        0 => 0,
        prize => prize - mv.role() as i32,
    }
}

/// Tells whether a capture takes a smaller piece that is defended.
fn is_sacrifice(position: &Position, mv: Move) -> bool {
    position.victim(mv).is_some_and(|victim| victim.points() < mv.role().points())
        && position.board().attackers(mv.to(), !position.turn()).any()
}

/// Returns a hash that is equal for positions that repeat each other, and all but never for others.
fn key(position: &Position) -> u64 {
    let board = position.board();
    let mut state = position.en_passant().map_or(0, |square| square.index() as u64) << 1 | position.turn() as u64;
    for color in Color::ALL {
        for wing in Wing::ALL {
            state = state << 1 | u64::from(position.castling_rook(color, wing).is_some());
        }
    }
    let words = Role::ALL.map(|role| board.by_role(role).0).into_iter().chain([board.by_color(Color::White).0, state]);
    words.fold(0x243f_6a88_85a3_08d3, |hash, word| {
        let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    })
}
