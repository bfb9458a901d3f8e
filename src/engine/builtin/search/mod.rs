//! Alpha-beta search, limited by a count of positions so that every machine finds the same move.
//!
//! It takes its moves from the rules, the look of a position from a [`Judge`] and [`variants`], and all else about
//! the game from [`chess`].

mod habits;
mod picker;
mod settle;
mod table;
mod tree;

use self::habits::{Arrival, Habits};
use self::table::Table;
use super::{chess, variants};
use crate::engine::{Analysis, Evaluation};
use crate::rules::{Color, Ending, History, Move, Position, QUIET_PLY_LIMIT};

/// Giving mate now has this score, and each ply of delay costs one.
const MATE: i32 = 30_000;
const MAX_PLY: usize = 96;
const SLOWEST_MATE: i32 = MATE - 1_000;
const MAX_DEPTH: u8 = 60;
/// A deeper search first assumes that its score is this close to the last.
const WINDOW: i32 = 14;

/// Says how good a position would look in standard chess, without moving a piece.
pub trait Judge {
    /// Returns the lead of the side to move, in hundredths of a pawn.
    fn lead(&mut self, position: &Position) -> i32;
}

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

impl Sight {
    fn limits(self) -> (u8, u32) {
        match self {
            Sight::OwnMove => (1, 0),
            Sight::Plies(plies) => (plies, 10_000),
            Sight::Positions(positions) => (MAX_DEPTH, positions),
        }
    }
}

/// Holds a move to consider, and how much the player likes it apart from its merit.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub mv: Move,
    pub liking: i32,
}

/// Holds what the search knows of one ply of the line that it is looking at.
#[derive(Clone, Copy)]
struct PlyState {
    played: Arrival,
    /// In check, a position has no look to speak of.
    looks: Option<i32>,
    killer: Option<Move>,
}

/// A searcher keeps what it has found, so that its next search of the same game goes further.
pub struct Searcher<J> {
    judge: J,
    table: Table,
    habits: Habits,
    /// Holds the keys of the positions that led here: those of the game, then those of the line being searched.
    path: Vec<u64>,
    line: [PlyState; MAX_PLY + 2],
    sight: Sight,
    depth: i32,
    positions_left: i64,
}

impl<J: Judge> Searcher<J> {
    /// Makes room for searches that see so far.
    pub fn new(judge: J, sight: Sight) -> Searcher<J> {
        Searcher {
            judge,
            table: Table::for_positions(sight.limits().1),
            habits: Habits::default(),
            path: Vec::new(),
            line: [PlyState { played: Arrival::NONE, looks: None, killer: None }; MAX_PLY + 2],
            sight,
            depth: 0,
            positions_left: 0,
        }
    }

    /// Returns the candidate for which merit and liking add up to the most.
    pub fn search(&mut self, history: &History, mut candidates: Vec<Candidate>, sight: Sight) -> Option<Analysis> {
        let root = history.current();
        let (depth, positions) = sight.limits();
        let skipped = history.ply_count().saturating_sub(QUIET_PLY_LIMIT as usize);
        self.path = history.plies().skip(skipped).map(|ply| ply.before).chain([root]).map(Position::key).collect();
        self.table.begin_search();
        self.sight = sight;
        self.positions_left = positions.into();
        self.line[0].looks = None;
        let known = self.table.get(root.key(), 0).and_then(|finding| finding.best);
        candidates.sort_by_key(|candidate| (Some(candidate.mv) != known, -chess::prize(root, candidate.mv)));

        let mut score = 0;
        for depth in 1..=i32::from(depth) {
            self.depth = depth;
            score = self.deepen(root, &mut candidates, score);
            // Pruning can hide a faster mate for some plies.
            if self.positions_left <= 0 || 2 * (MATE - score.abs()) + 2 <= depth {
                break;
            }
        }
        let best = candidates.first()?;
        Some(Analysis { best: best.mv, evaluation: evaluation(root.turn(), liked(score, -best.liking)) })
    }

    /// Searches one ply deeper than gave `score`, in a narrow window that widens until the new score fits. If the
    /// positions run out, it returns the best that is known by then.
    fn deepen(&mut self, root: &Position, candidates: &mut [Candidate], mut score: i32) -> i32 {
        let mut margin =
            if self.depth < 5 || score.abs() >= SLOWEST_MATE { 2 * MATE } else { WINDOW + score.abs() / 16 };
        let (mut alpha, mut beta) = (score - margin, score + margin);
        while let Some(found) = self.search_root(root, candidates, alpha.max(-MATE), beta.min(MATE)) {
            score = found;
            margin *= 2;
            if found <= alpha {
                alpha = found - margin;
            } else if found >= beta {
                beta = found + margin;
            } else {
                break;
            }
        }
        score
    }

    /// Moves the best candidate to the front and returns its score, unless not even the first was searched to the end.
    fn search_root(&mut self, root: &Position, candidates: &mut [Candidate], mut alpha: i32, beta: i32) -> Option<i32> {
        let mut best = None;
        for index in 0..candidates.len() {
            let Candidate { mv, liking } = candidates[index];
            let is_late = index >= 3 && self.depth >= 4 && chess::prize(root, mv) == 0;
            let reduction = (index > 0).then_some(i32::from(is_late) * (1 + self.depth / 8));
            let window = (liked(alpha, -liking), liked(beta, -liking));
            self.line[0].played = Arrival::of(root.turn(), mv);
            let score =
                liked(self.try_move(&root.play_unchecked(mv), 0, self.depth - 1, reduction, window, false), liking);
            if self.is_spent() {
                // A score below the window says only that the best move so far is not as good as it seemed.
                break;
            }
            best = best.max(Some(score));
            if score > alpha {
                alpha = score;
                candidates[..=index].rotate_right(1);
            }
            if score >= beta {
                break;
            }
        }
        best
    }

    /// The first ply is always searched to its end, so that there is a move.
    fn is_spent(&self) -> bool {
        self.positions_left <= 0 && self.depth > 1
    }

    /// Returns the judge's word on a position.
    fn looks(&mut self, position: &Position) -> i32 {
        variants::lead(position, &mut self.judge).clamp(-MATE / 2, MATE / 2)
    }

    /// Returns what to expect of a position that looks so good.
    fn expectation(&self, position: &Position, looks: i32) -> i32 {
        chess::temper(position, looks) + self.habits.bias(position)
    }

    /// Returns the last two moves before a ply.
    fn recent(&self, ply: usize) -> [Arrival; 2] {
        [self.line[ply - 1].played, if ply >= 2 { self.line[ply - 2].played } else { Arrival::NONE }]
    }

    fn is_repeated(&self, position: &Position, key: u64, ply: usize) -> bool {
        // What can be repeated once within the search can be repeated again, so it counts double.
        let reach = self.path.len().min(position.quiet_plies() as usize);
        let mut repetitions = 0;
        let mut back = 4;
        while back <= reach {
            if self.path[self.path.len() - back] == key {
                repetitions += if back < ply { 2 } else { 1 };
            }
            back += 2;
        }
        repetitions >= 2
    }
}

/// No liking outweighs a faster mate.
fn liked(score: i32, liking: i32) -> i32 {
    if score.abs() >= SLOWEST_MATE { score } else { score + liking }
}

fn without_moves(position: &Position, ply: usize) -> i32 {
    position.ending().map_or(0, |ending| score_of(ending, position, ply))
}

fn score_of(ending: Ending, position: &Position, ply: usize) -> i32 {
    ending.winner().map_or(0, |winner| if winner == position.turn() { MATE - ply as i32 } else { ply as i32 - MATE })
}

fn evaluation(turn: Color, score: i32) -> Evaluation {
    if score.abs() >= SLOWEST_MATE {
        Evaluation::mate(turn, score.signum() * ((MATE - score.abs() + 1) / 2))
    } else {
        Evaluation::lead(turn, score)
    }
}
