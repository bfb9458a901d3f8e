//! An analysed game, and what can be learnt from it.

mod planner;
mod reason;
#[cfg(test)]
mod tests;

pub use self::planner::Progress;
pub(super) use self::planner::{DEEP, Planner, SearchRequest, stands_out};
pub use self::reason::Reason;
use super::{Analysis, Evaluation};
use crate::notation::pgn::Score;
use crate::rules::{Color, Ending, History, Move, Ply, Position, Promotion, Role, Rules, Square};

/// A longer game is reviewed up to here.
const MAX_PLIES: usize = 600;
const MAX_TURNING_POINTS: usize = 5;
/// Goes up whenever reviews are made in a better way, so that the stored ones are made again.
const METHOD: u8 = 3;
/// With `WINNING` chances a side is winning, and with `LEVEL` or fewer it is not even better.
const WINNING: f32 = 0.7;
const LEVEL: f32 = 0.6;
/// A smaller loss is too close to none for a search to be sure of it, so such an inaccuracy is not named.
const SURE_LOSS: f32 = 0.07;

/// A review keeps no moves, so its methods take the history that it was made from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub analyst: Analyst,
    pub verdicts: Vec<Verdict>,
    pub method: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Analyst {
    /// Holds the name that it gave, such as `Stockfish 15.1`.
    Stockfish(String),
    BuiltIn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Inaccuracy,
    Mistake,
    Blunder,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TurningPoint {
    /// This many plies came before it, so both moves belong to `history.position_after(ply)`.
    pub ply: usize,
    pub played: Move,
    pub better: Move,
    pub severity: Severity,
    /// `before` and `after` are the chances of the side that moved, from 0 to 1.
    pub before: f32,
    pub after: f32,
    pub reason: Option<Reason>,
    /// Tells whether the game's result follows from this move.
    pub is_decisive: bool,
    /// Tells whether `better` is clearly the one best move, and so makes a puzzle.
    pub is_puzzle: bool,
}

/// Holds the analysis of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub evaluation: Evaluation,
    pub best: Option<PackedMove>,
    /// Tells whether every other move was found clearly worse. That is asked only where it was missed.
    pub is_only_move: bool,
}

impl From<Analysis> for Verdict {
    fn from(analysis: Analysis) -> Verdict {
        Verdict { evaluation: analysis.evaluation, best: Some(PackedMove::new(analysis.best)), is_only_move: false }
    }
}

impl From<Ending> for Verdict {
    fn from(ending: Ending) -> Verdict {
        let evaluation = ending.winner().map_or(Evaluation::EVEN, |winner| Evaluation::Mate { winner, moves: 0 });
        Verdict { evaluation, best: None, is_only_move: false }
    }
}

/// Stores a move in six bits each for origin and target, and above them the promotion, counted from one. A drop has
/// the top bit, and its piece in place of an origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackedMove(pub u16);

impl PackedMove {
    fn new(mv: Move) -> PackedMove {
        let promotion = mv.promotion().map_or(0, |promotion| promotion as usize + 1);
        let origin = mv.from().map_or(1 << 15 | mv.role() as usize, Square::index);
        PackedMove((origin | mv.target().index() << 6 | promotion << 12) as u16)
    }

    fn unpack(self, position: &Position) -> Option<Move> {
        let square = |shift: u32| Square::from_index(u32::from(self.0) >> shift & 63);
        if self.0 >> 15 == 1 {
            let mv = Move::Drop { role: *Role::ALL.get(square(0).index())?, to: square(6) };
            return position.is_legal(mv).then_some(mv);
        }
        let promotion = usize::from(self.0 >> 12).checked_sub(1).and_then(|index| Promotion::ALL.get(index));
        position.find_move(square(0), square(6), promotion.copied())
    }
}

impl Review {
    pub fn new(analyst: Analyst, verdicts: Vec<Verdict>) -> Review {
        Review { analyst, verdicts, method: METHOD }
    }

    pub fn is_outdated(&self) -> bool {
        self.method < METHOD
    }

    /// Tells whether a game's rules allow a review. In a variant, no engine of ours is sure enough to accuse a move.
    pub fn is_possible(history: &History) -> bool {
        history.start().rules() == Rules::Chess
    }

    /// Returns how many positions a review of this game covers, the start included.
    pub fn length(history: &History) -> usize {
        history.ply_count().min(MAX_PLIES) + 1
    }

    /// Returns White's chances in each position, from 0 to 1.
    pub fn chances(&self) -> Vec<f32> {
        self.verdicts.iter().map(|verdict| verdict.evaluation.chances(Color::White)).collect()
    }

    /// Rates a side's play from 0 to 100, if it moved at all. As on Lichess, it lies midway between a mean that
    /// stresses the sharp phases of the game and a harmonic mean, which stresses the worst moves.
    pub fn accuracy(&self, history: &History, color: Color) -> Option<f32> {
        let chances = self.chances();
        let window = (chances.len() / 10).clamp(2, 8);
        let mut count = 0.0;
        let mut weighted = 0.0;
        let mut weights = 0.0;
        let mut reciprocals = 0.0;
        // A verdict with no move has been left out.
        let is_rated = |judged: &JudgedMove| judged.mover() == color && self.verdicts[judged.index].best.is_some();
        for judged in self.judged_moves(history).filter(is_rated) {
            let accuracy = (103.167 * (-4.354 * judged.loss()).exp() - 2.167).clamp(1.0, 100.0);
            let around = &chances[(judged.index + 2).saturating_sub(window)..judged.index + 2];
            let weight = (100.0 * deviation(around)).clamp(0.5, 12.0);
            count += 1.0;
            weighted += weight * accuracy;
            weights += weight;
            reciprocals += accuracy.recip();
        }
        (count > 0.0).then(|| f32::midpoint(weighted / weights, count / reciprocals).min(100.0))
    }

    /// Returns every move that gave chances away, by the plies played before it.
    pub fn errors(&self, history: &History) -> Vec<(usize, Severity)> {
        self.judged_moves(history).filter_map(|judged| Some((judged.index, judged.severity()?))).collect()
    }

    /// Returns the clearly best moves that were missed, by the plies played before each.
    pub fn missed_only_moves(&self, history: &History) -> Vec<(usize, Move)> {
        self.judged_moves(history)
            .filter(|judged| judged.is_only_move)
            .filter_map(|judged| Some((judged.index, judged.better?)))
            .collect()
    }

    /// Returns five moves at most, in the order of the game: the one that brought `score` about, if one did, and the
    /// worst.
    pub fn turning_points(&self, history: &History, score: Score) -> Vec<TurningPoint> {
        let moves: Vec<JudgedMove> = self.judged_moves(history).collect();
        // The end of a game that is too long is not known.
        let decisive = decisive(&moves, score).filter(|_| moves.len() == history.ply_count());
        let mut errors = worst(&moves, decisive);
        errors.sort_by_key(|point| point.ply);
        errors.into_iter().map(|point| TurningPoint { reason: reason::find(&moves[point.ply]), ..point }).collect()
    }

    fn judged_moves<'a>(&'a self, history: &'a History) -> impl Iterator<Item = JudgedMove<'a>> {
        judged_moves(&self.verdicts, history)
    }
}

fn judged_moves<'a>(verdicts: &'a [Verdict], history: &'a History) -> impl Iterator<Item = JudgedMove<'a>> {
    let verdicts = verdicts.iter().zip(verdicts.iter().skip(1));
    history.plies().zip(verdicts).enumerate().map(|(index, (ply, (before, after)))| JudgedMove {
        index,
        ply,
        before: before.evaluation,
        after: after.evaluation,
        better: before.best.and_then(|best| best.unpack(ply.before)).filter(|&best| best != ply.mv),
        is_only_move: before.is_only_move,
        reply: after.best.and_then(|best| best.unpack(ply.after)),
    })
}

/// Returns the errors that are listed, in no order.
fn worst(moves: &[JudgedMove], decisive: Option<usize>) -> Vec<TurningPoint> {
    let mut errors: Vec<_> = moves.iter().filter_map(|judged| judged.turning_point(decisive)).collect();
    let rank = |point: &TurningPoint| (point.is_decisive, point.severity);
    errors.sort_by(|a, b| rank(b).cmp(&rank(a)).then((b.before - b.after).total_cmp(&(a.before - a.after))));
    errors.truncate(MAX_TURNING_POINTS);
    errors
}

/// Returns the loser's worst move since the game was last level, or the last move that let a win go. There is none
/// where the board does not bear the result out, as after a loss on time.
fn decisive(moves: &[JudgedMove], score: Score) -> Option<usize> {
    let end = moves.last()?.after;
    let is_error = |judged: &&JudgedMove| judged.severity().is_some();
    let found = match score {
        Score::Win(winner) if end.chances(winner) >= WINNING => {
            let level = moves.iter().rposition(|judged| judged.before.chances(winner) <= LEVEL)?;
            let since = moves[level..].iter().filter(|judged| judged.mover() != winner).filter(is_error);
            // What came after the game was lost did not lose it.
            since.filter(|judged| judged.before.chances(winner) < WINNING).max_by(|a, b| a.loss().total_cmp(&b.loss()))
        }
        Score::Draw if Color::ALL.into_iter().all(|color| end.chances(color) < WINNING) => {
            let is_won =
                |judged: &&JudgedMove| Color::ALL.into_iter().any(|color| judged.before.chances(color) >= WINNING);
            moves
                .iter()
                .rfind(is_won)
                .filter(is_error)
                .filter(|judged| judged.before.chances(judged.mover()) >= WINNING)
        }
        _ => None,
    };
    found.map(|judged| judged.index)
}

fn deviation(values: &[f32]) -> f32 {
    let count = values.len() as f32;
    let mean = values.iter().sum::<f32>() / count;
    (values.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / count).sqrt()
}

/// Holds a move, between the verdicts on the positions around it.
struct JudgedMove<'a> {
    index: usize,
    ply: Ply<'a>,
    before: Evaluation,
    after: Evaluation,
    /// Holds the analyst's move, if it was not the one played.
    better: Option<Move>,
    is_only_move: bool,
    /// Holds the analyst's answer to the move played.
    reply: Option<Move>,
}

impl JudgedMove<'_> {
    fn mover(&self) -> Color {
        self.ply.before.turn()
    }

    /// Returns the chances given away. The analyst's own move gives none away, whatever it sees one ply later.
    fn loss(&self) -> f32 {
        self.better.map_or(0.0, |_| (self.before.chances(self.mover()) - self.after.chances(self.mover())).max(0.0))
    }

    fn severity(&self) -> Option<Severity> {
        self.better?;
        // A short mate is worth showing even where the game was as good as decided.
        let is_short = |evaluation: Evaluation, color| evaluation.mate_by(color).is_some_and(|moves| moves <= 2);
        let (us, them) = (self.mover(), !self.mover());
        let missed_mate = is_short(self.before, us) && self.after.mate_by(us).is_none();
        let allowed_mate = is_short(self.after, them) && self.before.mate_by(them).is_none();
        match self.loss() {
            0.15.. => Some(Severity::Blunder),
            0.10.. => Some(Severity::Mistake),
            _ if missed_mate || allowed_mate => Some(Severity::Mistake),
            0.05.. => Some(Severity::Inaccuracy),
            _ => None,
        }
    }

    /// Returns this move as a turning point, still without its reason, which takes a search.
    fn turning_point(&self, decisive: Option<usize>) -> Option<TurningPoint> {
        Some(TurningPoint {
            ply: self.index,
            played: self.ply.mv,
            better: self.better?,
            severity: self
                .severity()
                .filter(|&severity| severity > Severity::Inaccuracy || self.loss() >= SURE_LOSS)?,
            before: self.before.chances(self.mover()),
            after: self.after.chances(self.mover()),
            reason: None,
            is_decisive: decisive == Some(self.index),
            is_puzzle: self.is_only_move,
        })
    }
}
