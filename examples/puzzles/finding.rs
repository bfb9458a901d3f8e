//! Follows a candidate for as long as one move alone is good, and decides whether that makes a puzzle.

use sachmat::rules::{Move, Position};

use crate::Result;
use crate::games::Candidate;
use crate::puzzle::Puzzle;
use crate::stockfish::{MATE, Opinion, Stockfish};
use crate::themes;

const LONGEST: usize = 6;
/// So many of the best defences are tried.
const DEFENCES: usize = 4;

/// The right move either wins where no other comes near to winning, or holds where every other loses. The gaps are
/// wide, so that a deeper search seldom closes them.
const WINS: i32 = 250;
const DOES_NOT_WIN: i32 = 80;
const HOLDS: i32 = -50;
const LOSES: i32 = -200;
const GAP: i32 = 280;

/// Says how many positions Stockfish searches for the right move and for the others, and by how much more than usual
/// they must differ.
#[derive(Clone, Copy)]
pub struct Effort {
    right: u32,
    others: u32,
    margin: i32,
}

/// These two find a line.
pub const GLANCE: Effort = Effort { right: 400, others: 200, margin: -40 };
pub const LOOK: Effort = Effort { right: 1_500, others: 1_500, margin: -10 };
/// These two confirm it. However clear the first looks, the second is needed: a mating attack can hide from it.
const CHECK: Effort = Effort { right: 6_000, others: 10_000, margin: 0 };
const PROOF: Effort = Effort { right: 25_000, others: 120_000, margin: 0 };

/// Holds the scores of the right move and of the best other, if there is another.
#[derive(Clone, Copy)]
struct Scores(i32, Option<i32>);

impl Scores {
    fn stand_apart(self, margin: i32) -> bool {
        let (right, other) = (self.0 - margin, self.1.map_or(-MATE, |other| other + margin));
        right - other >= GAP && (right >= WINS && other <= DOES_NOT_WIN || self.0 >= HOLDS && other <= LOSES)
    }
}

/// Holds the opponent's first move and the solution so far, with the score of each move of the solver's.
#[derive(Clone)]
struct Line {
    moves: Vec<Move>,
    scores: Vec<i32>,
}

/// Returns the puzzle that seems to follow a candidate.
pub fn trace(candidate: &Candidate, effort: Effort, stockfish: &mut Stockfish) -> Result<Option<Puzzle>> {
    let mut position = candidate.start.play_unchecked(candidate.mv);
    // A short search would overlook just the keys that make hard puzzles, so it is told this one.
    let key = stockfish.judge(&position, candidate.key, effort.right)?;
    let mut next = alone(&position, key, effort, stockfish)?.map(|key| (candidate.mv, key));
    let mut line = Line { moves: Vec::new(), scores: Vec::new() };
    while let Some((reply, right)) = next.take() {
        if !line.moves.is_empty() {
            position = position.play_unchecked(reply);
        }
        line.moves.extend([reply, right.mv]);
        line.scores.push(right.score);
        position = position.play_unchecked(right.mv);
        if line.scores.len() < LONGEST && position.ending().is_none() {
            next = continuation(&position, right, effort, stockfish)?;
        }
    }
    Ok(line.into_puzzle(&candidate.start))
}

/// Returns a defence that has a single answer, and that answer. If the best defence has several, one that is about as
/// good may do.
fn continuation(
    position: &Position,
    last: Opinion,
    effort: Effort,
    stockfish: &mut Stockfish,
) -> Result<Option<(Move, Opinion)>> {
    let mut replies = Vec::from_iter(last.reply);
    if !is_mating(last.score) && position.count_legal_moves() > 1 || replies.is_empty() {
        let ranked = stockfish.rank(position, DEFENCES, 3)?;
        replies.extend(
            ranked.iter().filter(|it| Some(it.mv) != last.reply && is_fair(last.score, -it.score)).map(|it| it.mv),
        );
    }
    for reply in replies {
        let after = position.play_unchecked(reply);
        if after.ending().is_none()
            && let right = stockfish.best(&after, effort.right)?
            && is_fair(last.score, right.score)
            && let Some(right) = alone(&after, right, effort, stockfish)?
        {
            return Ok(Some((reply, right)));
        }
    }
    Ok(None)
}

fn alone(position: &Position, right: Opinion, effort: Effort, stockfish: &mut Stockfish) -> Result<Option<Opinion>> {
    if !Scores(right.score, None).stand_apart(effort.margin) {
        return Ok(None);
    }
    let other = stockfish.best_without(position, right.mv, effort.others)?;
    Ok(Scores(right.score, other.map(|it| it.score)).stand_apart(effort.margin).then_some(right))
}

/// Returns as much of a puzzle as deeper searches bear out.
pub fn confirm(puzzle: &Puzzle, stockfish: &mut Stockfish) -> Result<Option<Puzzle>> {
    let (steps, mut line) = (puzzle.steps(), Line { moves: Vec::new(), scores: Vec::new() });
    for step in &steps {
        let mut weigh = |effort: Effort| -> Result<Scores> {
            let right = stockfish.judge(step.before, step.mv, effort.right)?.score;
            Ok(Scores(right, stockfish.best_without(step.before, step.mv, effort.others)?.map(|it| it.score)))
        };
        let mut scores = weigh(CHECK)?;
        if scores.stand_apart(CHECK.margin) {
            scores = weigh(PROOF)?;
        }
        if scores.0 < HOLDS {
            // The earlier scores counted on this step.
            return Ok(None);
        }
        if !scores.stand_apart(PROOF.margin) || line.scores.last().is_some_and(|&last| !is_fair(last, scores.0)) {
            break;
        }
        line.moves.extend([step.prompt, step.mv]);
        line.scores.push(scores.0);
    }
    Ok(line.into_puzzle(steps[0].earlier))
}

fn is_mating(score: i32) -> bool {
    score > MATE - 100
}

/// Tells whether a defence is no blunder, by the solver's scores before and after it.
fn is_fair(before: i32, after: i32) -> bool {
    after <= before + 70 + before.max(0) / 3
}

impl Line {
    /// Cuts the line back until it makes a puzzle.
    fn into_puzzle(self, start: &Position) -> Option<Puzzle> {
        (1..=self.scores.len()).rev().find_map(|length| {
            let puzzle = Puzzle::new(*start, &self.moves[..2 * length])?;
            let scores = &self.scores[..length];
            // A mate is played out in full, against the longest defence.
            let is_whole = if themes::is_mate(&puzzle) {
                scores.iter().rev().zip(1..).all(|(&score, moves)| score == MATE - moves)
            } else {
                !scores.iter().copied().any(is_mating)
            };
            (is_whole && has_point(&puzzle)).then_some(puzzle)
        })
    }
}

/// Tells whether a line begins with a choice, and ends where the solver can see what it was for.
fn has_point(puzzle: &Puzzle) -> bool {
    let steps = puzzle.steps();
    let (first, last) = (steps[0], steps[steps.len() - 1]);
    let repeats = steps.iter().enumerate().any(|(n, step)| steps[..n].iter().any(|it| it.before.repeats(step.before)));
    if repeats || first.before.count_legal_moves() < 3 || last.before.count_legal_moves() < 2 {
        return false;
    }
    if themes::is_defence(puzzle) && (first.is_quiet() || puzzle.length() > 1) {
        return true;
    }
    let gain = puzzle.lead(last.after) - puzzle.lead(first.earlier);
    let collects = last.victim().is_some() || last.mv.promotion().is_some();
    match puzzle.length() {
        _ if themes::is_mate(puzzle) => true,
        1 => gain >= 3 && themes::of(puzzle).iter().any(|theme| theme == "hangingPiece"),
        _ => {
            let wins_back = puzzle.length() > 2 && puzzle.lead(last.after) - puzzle.lead(first.before) >= 2;
            themes::officers(last.after.board()) == 0 || wins_back || gain >= 2 || gain >= 1 && collects
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_right_move_wins_alone_or_holds_alone() {
        let apart = |right, other| Scores(right, Some(other)).stand_apart(0);
        assert!(apart(400, 0) && apart(MATE - 1, 50) && apart(0, -300));
        assert!(!apart(900, 300) && !apart(MATE - 1, MATE - 3) && !apart(260, 60) && !apart(-200, -900));
    }

    #[test]
    fn a_mate_that_a_better_defence_would_delay_is_no_puzzle() {
        let mate = Puzzle::read("r5k1/p4ppp/8/8/8/8/4Q3/4R1K1 b - -", "a7a6 e2e8 a8e8 e1e8").unwrap();
        let steps = mate.steps();
        let moves = Vec::from_iter(steps.iter().flat_map(|step| [step.prompt, step.mv]));
        let with = |first| Line { moves: moves.clone(), scores: vec![first, MATE - 1] }.into_puzzle(steps[0].earlier);
        assert!(with(MATE - 2).is_some() && with(MATE - 3).is_none());
    }

    #[test]
    fn a_line_must_show_what_it_wins() {
        let has_point = |start, moves| has_point(&Puzzle::read(start, moves).unwrap());
        assert!(has_point("r3k3/7p/8/3N4/8/8/7P/4K3 b - -", "h7h6 d5c7 e8d7 c7a8"));
        assert!(!has_point("r3k3/7p/8/3N4/8/8/7P/4K3 b - -", "h7h6 d5c7"));
        assert!(has_point("6k1/8/5n2/8/8/8/8/3R2K1 b - -", "f6d5 d1d5"));
        assert!(!has_point("6k1/8/5n2/3N4/8/8/8/3R2K1 b - -", "f6d5 d1d5"));
    }
}
