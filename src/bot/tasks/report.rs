//! The line of statistics in the log.

use std::convert::Infallible;
use std::time::Duration;

use crate::bot::shared::Bot;
use crate::bot::shared::stats::Summary;
use crate::runtime::time;

const EVERY: Duration = Duration::from_secs(60);

pub async fn report_regularly(bot: &Bot) -> Infallible {
    loop {
        time::sleep(EVERY).await;
        let Summary { interactions, moves, errors, p50_ms, p99_ms } = bot.stats.take();
        let games = bot.club.count_ongoing().await.ok();
        let owed = bot.club.count_owed();
        tracing::info!(games, interactions, moves, p50_ms, p99_ms, errors, owed, "the last minute");
    }
}
