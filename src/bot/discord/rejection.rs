//! The two reasons to close a connection for good that serenity does not pass on.
//!
//! It only logs them, and would identify again and again until Discord reset the token. So its log is listened to.

use std::fmt::Debug;

use tokio::sync::SetOnce;
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::{Context, Layer};
use tracing_subscriber::registry::LookupSpan;

/// The process has one log, so it has one of these.
static HEARD: SetOnce<Rejection> = SetOnce::const_new();

/// The messages are worded for the host.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Rejection {
    #[error("Discord does not accept the bot's shards (close code 4010). Correct SHARDS, or leave it unset")]
    InvalidShard,
    #[error("Discord wants more shards (close code 4011). Raise SHARDS or, if it is not set, start again")]
    TooFewShards,
}

pub async fn rejected() -> Rejection {
    *HEARD.wait().await
}

/// The process's log must have this layer, ahead of any filter.
pub fn rejection_listener<S: Subscriber + for<'a> LookupSpan<'a>>() -> impl Layer<S> {
    Listener.with_filter(filter_fn(|about| {
        *about.level() == Level::ERROR && about.target().starts_with("serenity::gateway")
    }))
}

struct Listener;

impl<S: Subscriber> Layer<S> for Listener {
    fn on_event(&self, event: &Event, _: Context<S>) {
        event.record(&mut |_: &Field, value: &dyn Debug| {
            let text = format!("{value:?}");
            if text.contains("InvalidShardData") {
                HEARD.set(Rejection::InvalidShard).ok();
            } else if text.contains("OverloadedShard") {
                HEARD.set(Rejection::TooFewShards).ok();
            }
        });
    }
}
