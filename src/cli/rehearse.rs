//! Running the bot for a test, which moves its time through standard input.

use std::io;

use super::{Error, run};
use crate::config::{ConfigError, Settings};
use crate::engine::Limits;
use crate::runtime::chance;
use crate::runtime::remote::Remote;

/// Runs the bot as `sachmat run` does, but on stopped time and with hasty engines, and ends with its input.
#[expect(clippy::disallowed_methods, reason = "The relay is no work to wait for, and keeps tokio from moving time.")]
pub async fn rehearse(settings: &Settings, seed: u64) -> Result<(), Error> {
    if settings.api_base.is_none() {
        return Err(ConfigError::Value { name: "DISCORD_API_BASE", expected: "a rehearsal needs a stand-in" }.into());
    }
    let sites = &settings.sites;
    if sites.is_on && (sites.lichess_base.is_none() || sites.chesscom_base.is_none()) {
        return Err(ConfigError::Value { name: "SITES", expected: "a rehearsal needs it off, or two stand-ins" }.into());
    }
    chance::seed(seed);
    let (remote, orders) = Remote::in_this_process();
    let relay = tokio::task::spawn_blocking(move || remote.relay());
    tokio::select! {
        ended = run::for_discord(settings, Some(orders), Limits::hasty()) => ended,
        relayed = relay => Ok(relayed.map_err(io::Error::from)??),
    }
}
