//! The computer's turns that no request sees to: after a restart, a board through the channel, or busy engines.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;

use crate::bot::shared::Bot;
use crate::bot::shared::running::{Job, contain};
use crate::model::play::Game;
use crate::runtime::time;

const LOOK_EVERY: Duration = Duration::from_secs(1);

pub async fn move_for_computer(bot: &Arc<Bot>) -> Infallible {
    let has_moved = async |game: &Game| {
        let Some(turn) = bot.claim_turn(game) else { return false };
        !bot.move_computer(game, turn).await.is_empty()
    };
    loop {
        let shared = Arc::clone(bot);
        let waiting = bot.club.awaiting_computer(move |game| shared.running.has(Job::turn(game))).await;
        let games =
            waiting.inspect_err(|error| tracing::error!(%error, "waiting games cannot be read")).unwrap_or_default();
        if !join_all(games.iter().map(has_moved).map(contain)).await.contains(&Some(true)) {
            time::timeout(LOOK_EVERY, bot.computers_turn.notified()).await.ok();
        }
    }
}
