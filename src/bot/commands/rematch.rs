//! The Rematch button.

use super::{challenge, computer};
use crate::bot::failure::{Failure, Handled};
use crate::bot::visit::Visit;
use crate::club::Which;
use crate::engine::Level;
use crate::game::{Challenge, ChallengeId, GameId, Refusal};

/// Challenges the opponent with colours swapped or, if they have pressed it first, accepts.
pub async fn rematch(visit: &Visit, id: GameId) -> Handled {
    let game = visit.club().scene(&visit.asker, Which::Game(id)).await?.game;
    let color = game.color_of(visit.user()).ok_or(Refusal::Onlooker)?;
    let latest = visit.club().scene(&visit.asker, Which::Here).await?.game;
    if latest.id != id && latest.color_of(visit.user()).is_some() {
        return Err(Refusal::RematchPast.into());
    }
    if let Some(level) = game.computer().and_then(|(_, level)| Level::new(level)) {
        return computer::start(visit, level, Some(!color), game.terms(), false).await;
    }
    let opponent = game.seats[!color].user().ok_or(Refusal::OpponentGone)?;
    let plain = visit.asker.challenge(ChallengeId(visit.id.get()), game.terms(), visit.club().clock().now());
    let rematch = Challenge { opponent: Some(opponent), color: Some(!color), rematch_of: Some(id), ..plain };
    match challenge::issue(visit, rematch).await {
        Err(Failure::Refused(Refusal::RematchPending { challenge, by })) if by == opponent => {
            challenge::accept(visit, challenge, challenge::Pressed::Elsewhere).await
        }
        issued => issued,
    }
}
