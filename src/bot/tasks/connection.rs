//! Letting the club's clock run only while players can reach the bot.

use std::sync::atomic::Ordering;
use std::time::Duration;

use crate::bot::discord::{ApiWatch, GatewayWatch, Link, Need, Rejection, rejected};
use crate::bot::shared::Bot;
use crate::club::Needs;

const CHECK_EVERY: Duration = Duration::from_millis(200);
/// The links are checked this often while the bot connects, or a deadline waits for a sign of life.
const QUICK_CHECK_EVERY: Duration = Duration::from_millis(25);

/// Discord has turned the bot away for good, in one of these ways.
pub enum Dismissal {
    Shards(Rejection),
    DeadToken,
}

/// Calls `ready` whenever players can reach the bot again. Returns only if Discord turns the bot away for good.
pub async fn watch_reach(bot: &Bot, mut gateway: GatewayWatch<'_>, ready: impl Fn()) -> Dismissal {
    let keep_watch = async {
        let mut api = ApiWatch::new(&bot.delivery.rest);
        let clock = bot.club.clock();
        while !bot.delivery.rest.is_token_dead() {
            let Needs { is_live, wants_sign } = clock.needs();
            let need = Need { is_live, wants_sign };
            let (shards, silent) = gateway.check(need).await;
            let link = shards.and(api.check(need));
            let is_up = matches!(link, Link::Up(_));
            match link {
                Link::Up(sign) => clock.note_reachable(sign),
                Link::Down(since) => clock.note_unreachable(since),
            }
            match (bot.is_connected.swap(is_up, Ordering::Relaxed), shards) {
                (false, _) if is_up => ready(),
                (true, Link::Down(_)) => tracing::warn!("disconnected from Discord; all clocks stand still"),
                (true, _) if !is_up => tracing::warn!("Discord does not answer requests; all clocks stand still"),
                _ => {}
            }
            gateway.mend(silent).await;
            let is_waiting = matches!(shards, Link::Down(_)) || (is_up && wants_sign.is_some());
            api.wait(if is_waiting { QUICK_CHECK_EVERY } else { CHECK_EVERY }).await;
        }
    };
    let dismissal = tokio::select! {
        rejection = rejected() => Dismissal::Shards(rejection),
        () = keep_watch => Dismissal::DeadToken,
    };
    gateway.end().await;
    dismissal
}
