//! Obeying a test's or the playground's remote control.

use std::convert::Infallible;
use std::future::pending;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio_util::task::TaskTracker;

use crate::bot::shared::Bot;
use crate::runtime::remote::{Order, Orders, Report, Unanswered};
use crate::runtime::{time, work};

/// Carries out each order, and reports. `handlers` are those of the interactions and messages in hand.
pub async fn obey(bot: &Bot, handlers: TaskTracker, orders: Option<Orders>) -> Infallible {
    let Some(mut orders) = orders else { return pending().await };
    while let Some((order, answer)) = orders.recv().await {
        match order {
            Order::Look => {}
            Order::Pass(span) => time::move_ahead(span).await,
            Order::Skip(span) => skip(bot, span).await,
        }
        work::quiet().await;
        answer.send(report(bot, &handlers).await).ok();
    }
    pending().await
}

/// Skips time and vouches for Discord meanwhile. The silence would otherwise be an outage, which stops the club's
/// clock.
async fn skip(bot: &Bot, span: Duration) {
    let end = time::now() + span;
    bot.club.clock().run_through(end);
    bot.delivery.rest.vouch_until(end);
    bot.signs.vouch_until(end);
    time::move_ahead(span).await;
}

async fn report(bot: &Bot, handlers: &TaskTracker) -> Report {
    let next_send = bot.club.until_next_send();
    Report {
        is_connected: bot.is_connected.load(Ordering::Relaxed),
        is_busy: !handlers.is_empty() || next_send == Some(Duration::ZERO),
        is_owing: next_send.is_some(),
        requests: Unanswered::all(),
        // This comes last, since other tasks may run while it is read.
        next_due: bot.club.until_next_deadline().await.ok().flatten().into_iter().chain(next_send).min(),
    }
}
