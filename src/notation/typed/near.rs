//! Legal moves that are close to an illegal one.

use crate::rules::{Attempt, Illegal, Move, Position, Promotion, Wing};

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
        let Attempt::Step(step) = attempt else {
            return if mv.wing().is_some() { Some((1, 0)) } else { position.is_check().then_some((2, 0)) };
        };
        let is_same_piece = piece == Some(mv.from());
        let distance = mv.to().distance(step.to);
        let is_along_rank = is_same_piece && mv.from().rank() == step.to.rank() && mv.from() != step.to;
        let kind = match distance {
            _ if is_along_rank && mv.wing() == Some(Wing::of(mv.from(), step.to)) => 1,
            0 if is_same_piece || step.role == Some(mv.role()) => 2,
            0 => 3,
            1 if is_same_piece => 4,
            _ if is_same_piece => 5,
            _ if position.is_check() => 6,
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
