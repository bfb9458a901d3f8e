//! Running the bot against the playground, for a browser on this machine.

use std::sync::Once;

use super::{Error, run};
use crate::bot;
use crate::config::{Access, ConfigError, Settings, Token};
use crate::playground::{Playground, Welcome};

pub async fn playground(settings: &Settings, port: Option<u16>) -> Result<(), Error> {
    let welcome = Welcome { bot_name: "sachmat".to_owned(), hints: bot::playground_hints().collect() };
    let playground = Playground::start(port, welcome).await?;
    let api_base = playground.api_base().parse();
    let api_base = api_base.map_err(|_| ConfigError::Value { name: "--port", expected: "pick another one" })?;
    // Nothing of a real bot's settings is used here.
    let access =
        Access { token: Token::new(&playground.token())?, api_base: Some(api_base), guild: None, shards: None };
    // Beside a real bot's database, where this user may write, and never the same file.
    let database = settings.database.with_extension("playground.redb");

    let announced = Once::new();
    let announce = || {
        println!("The playground is open at {}", playground.url());
        println!("Its games are kept in {}. Press Ctrl+C to stop.", database.display());
    };
    run::bot(settings, &access, &database, || announced.call_once(announce)).await
}
