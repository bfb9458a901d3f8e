//! The Rematch button.

use super::challenge;
use crate::bot::failure::Handled;
use crate::bot::visit::Visit;
use crate::club::Which;
use crate::game::{Challenge, ChallengeId, GameId, Refusal};

/// Challenges the opponent with colours swapped or, if they have pressed it first, accepts.
pub async fn rematch(visit: &Visit, id: GameId) -> Handled {
    let game = visit.club().scene(&visit.asker, Which::Game(id)).await?.game;
    let color = game.color_of(visit.user()).ok_or(Refusal::Onlooker)?;
    if let Some(pending) =
        visit.club().pending_rematch(&game).await?.filter(|pending| pending.challenger.id != visit.user())
    {
        return challenge::accept(visit, pending.id, challenge::Pressed::Elsewhere).await;
    }
    let opponent = game.seats[!color].user().ok_or(Refusal::OpponentGone)?;
    let plain = visit.asker.challenge(ChallengeId(visit.id.get()), game.terms(), visit.club().clock().now());
    challenge::issue(visit, Challenge { opponent: Some(opponent), color: Some(!color), rematch_of: Some(id), ..plain })
        .await
}
