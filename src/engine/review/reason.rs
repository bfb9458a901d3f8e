//! Why a move was bad. An engine only suggests where to look: each reason is proved by playing legal moves.

use super::JudgedMove;
use crate::rules::{Ending, Move, Position, Role, Square};

/// Longer mates are too costly to prove, and too long to follow from one sentence.
const LONGEST_MATE: u8 = 3;
const PROOF_POSITIONS: u64 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The opponent can now force mate in so many moves. `first` belongs to the position after the move played.
    AllowedMate { moves: u8, first: Move },
    /// The better move forces mate in so many moves, itself included.
    MissedMate { moves: u8 },
    /// The opponent can take this piece and come out ahead. `taken_by` belongs to the position after the move played.
    LeftHanging { role: Role, square: Square, taken_by: Move },
    /// The better move takes this piece and comes out ahead.
    MissedCapture { role: Role, square: Square },
    /// The move played left the opponent with no move, and not in check.
    Stalemated,
}

pub(super) fn find(judged: &JudgedMove) -> Option<Reason> {
    if judged.ply.after.ending() == Some(Ending::Stalemate) {
        return Some(Reason::Stalemated);
    }
    allowed_mate(judged)
        .or_else(|| missed_mate(judged))
        .or_else(|| left_hanging(judged))
        .or_else(|| missed_capture(judged))
}

fn allowed_mate(judged: &JudgedMove) -> Option<Reason> {
    let first = judged.reply?;
    judged.after.mate_by(!judged.mover())?;
    Some(Reason::AllowedMate { moves: mate_length(judged.ply.after, first)?, first })
}

fn missed_mate(judged: &JudgedMove) -> Option<Reason> {
    judged.before.mate_by(judged.mover())?;
    Some(Reason::MissedMate { moves: mate_length(judged.ply.before, judged.better?)? })
}

fn left_hanging(judged: &JudgedMove) -> Option<Reason> {
    let after = judged.ply.after;
    let taken_by = judged.reply?;
    let (role, square) = taken(after, taken_by)?;
    // Half of a fair trade is not a loss.
    let lost = winnings(after, taken_by) - judged.ply.before.points_won(judged.ply.mv);
    // Nor is a piece the point if the better move would have lost as much.
    let instead = judged.ply.before.play_unchecked(judged.better?);
    let captures = instead.legal_moves().into_iter().filter(|&mv| instead.victim(mv).is_some());
    let lost_anyway = captures.map(|mv| winnings(&instead, mv)).max().unwrap_or(0);
    (explains(judged, lost) && lost > lost_anyway - judged.ply.before.points_won(judged.better?))
        .then_some(Reason::LeftHanging { role, square, taken_by })
        .filter(|_| missed_winnings(judged) < lost)
}

fn missed_capture(judged: &JudgedMove) -> Option<Reason> {
    let (role, square) = taken(judged.ply.before, judged.better?)?;
    (judged.ply.mv.to() != square && explains(judged, missed_winnings(judged)))
        .then_some(Reason::MissedCapture { role, square })
}

/// Returns how many more points the better move wins than the move played.
fn missed_winnings(judged: &JudgedMove) -> i32 {
    let won = |mv| winnings(judged.ply.before, mv).max(0);
    judged.better.map_or(0, won) - won(judged.ply.mv)
}

/// Tells whether so many points account for the chances lost. A pawn does not explain a collapse.
fn explains(judged: &JudgedMove, points: i32) -> bool {
    points >= 2 || (points == 1 && judged.loss() < 0.2)
}

/// Returns the piece that a move takes, other than en passant.
fn taken(position: &Position, mv: Move) -> Option<(Role, Square)> {
    position.victim(mv).and(position.board().role_at(mv.to())).map(|role| (role, mv.to()))
}

/// Returns the points that a move wins if both sides take back on its square, smallest piece first, while that pays.
fn winnings(position: &Position, mv: Move) -> i32 {
    let next = position.play_unchecked(mv);
    let recaptures =
        next.legal_moves().into_iter().filter(|&reply| reply.to() == mv.to() && next.victim(reply).is_some());
    let lost = recaptures.min_by_key(|reply| reply.role()).map_or(0, |reply| winnings(&next, reply).max(0));
    position.points_won(mv) - lost
}

/// Returns in how many moves `first` forces mate, if that can be proved.
fn mate_length(position: &Position, first: Move) -> Option<u8> {
    let mut positions_left = PROOF_POSITIONS;
    (1..=LONGEST_MATE).find(|&moves| position.forces_mate(first, moves.into(), &mut positions_left))
}
