//! Legal moves that are close to an illegal one.

use crate::rules::{Attempt, Illegal, Move, PieceStep, Position, Promotion, Wing};

/// This many fill one row of buttons.
const MOST: usize = 5;

/// `other_readings` are the moves that the same text could stand for.
pub(super) fn moves(position: &Position, attempt: Attempt, other_readings: &[Move]) -> Vec<Move> {
    let piece = match position.why_illegal(attempt) {
        Some(Illegal::Step { from, .. }) => Some(from),
        _ => None,
    };
    let remoteness = |mv: Move| {
        if other_readings.contains(&mv) {
            return Some((0, 0));
        }
        let step = match attempt {
            Attempt::Step(step) => step,
            Attempt::Drop { role, to } => PieceStep { role: Some(role), ..PieceStep::to(to) },
            Attempt::Castle(_) if mv.wing().is_some() => return Some((1, 0)),
            Attempt::Castle(_) => return position.is_check().then_some((2, 0)),
        };
        let is_same_piece = match mv.from() {
            Some(from) => piece == Some(from),
            None => matches!(attempt, Attempt::Drop { role, .. } if role == mv.role()),
        };
        let distance = mv.to().distance(step.to);
        let along_rank = mv.from().filter(|&from| is_same_piece && from.rank() == step.to.rank() && from != step.to);
        let kind = match distance {
            _ if along_rank.is_some_and(|from| mv.wing() == Some(Wing::of(from, step.to))) => 1,
            0 if is_same_piece || step.role == Some(mv.role()) => 2,
            0 => 3,
            1 if is_same_piece => 4,
            _ if is_same_piece => 5,
            _ if position.is_check() || position.must_capture() => 6,
            _ => return None,
        };
        Some((kind, distance))
    };
    // One promotion stands for the four, unless it is the very move that was tried.
    let is_worth_showing = |mv: Move, kind: u8| kind <= 2 || mv.promotion().is_none_or(|to| to == Promotion::Queen);
    let mut moves: Vec<_> = position.legal_moves().into_iter().filter_map(|mv| Some((remoteness(mv)?, mv))).collect();
    moves.retain(|&((kind, _), mv)| is_worth_showing(mv, kind));
    moves.sort_by_key(|&(remoteness, _)| remoteness);
    moves.into_iter().map(|(_, mv)| mv).take(MOST).collect()
}
