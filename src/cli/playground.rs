//! Running the bot against the playground, for a browser on this machine.

use std::io;
use std::path::Path;
use std::sync::Once;

use super::{Error, run};
use crate::bot;
use crate::config::{Access, ConfigError, Settings, SiteSettings, Token};
use crate::engine::Limits;
use crate::model::play::Game;
use crate::model::time::Date;
use crate::playground::{Id, Memory, Playground, Site, Welcome};
use crate::runtime::remote::Remote;
use crate::runtime::{time, work};
use crate::store::{self, Check, Reader, StoreError};

pub async fn playground(settings: &Settings, port: Option<u16>, has_message_content: bool) -> Result<(), Error> {
    // The file lies beside a real bot's database, where this user may write, and is never the same file.
    let database = settings.database.with_extension("playground.redb");
    let path = database.clone();
    let (memory, Left { games, date }) = work::blocking(move || recall(&path)).await.map_err(io::Error::from)?;
    // Time that was skipped in an earlier run does not come again.
    if let Some(date) = date {
        time::move_ahead(date - Date(time::date().as_second())).await;
    }
    // A hint's last step is to type a bare move. Where that would not be read, the page says what to do instead.
    let fitted = |(language, hint): (String, String)| match hint.rsplit_once('\n') {
        Some((first_steps, _)) if !has_message_content => (language, first_steps.to_owned()),
        _ => (language, hint),
    };
    let welcome = Welcome { bot_name: "sachmat".to_owned(), hints: bot::playground_hints().map(fitted).collect() };
    let playground = Playground::resume(port, welcome, memory).await?;
    playground.discord().set_quirks(|quirks| quirks.has_message_content = has_message_content);
    let (remote, orders) = Remote::in_this_process();
    playground.discord().take_control(remote);
    // If the chat was lost, a game in a thread would be out of reach while its clock ran.
    for game in games {
        let parent = game.presentation.parent.map(|parent| Id(parent.0));
        playground.recover_thread(Id(game.place.channel.0), parent, &format!("Game {}", game.id));
    }
    let base =
        |text: String| text.parse().map_err(|_| ConfigError::Value { name: "--port", expected: "pick another one" });
    // No real token, server, shards or sites are used here.
    let access = Access {
        token: Token::new(&playground.token())?,
        api_base: Some(base(playground.api_base())?),
        guild: None,
        shards: None,
        has_chat_moves: true,
        sites: SiteSettings {
            lichess_base: Some(base(playground.site_base(Site::Lichess))?),
            chesscom_base: Some(base(playground.site_base(Site::ChessCom))?),
            ..settings.sites.clone()
        },
    };

    let announced = Once::new();
    let announce = || {
        println!("The playground is open at {}", playground.url());
        println!("Its games are kept in {}. Press Ctrl+C to stop.", database.display());
    };
    run::bot(settings, &access, &database, Some(orders), Limits::default(), bot::Monitor::default, || {
        announced.call_once(announce)
    })
    .await
}

/// The last run left these ongoing games and this date in the database.
#[derive(Default)]
struct Left {
    games: Vec<Game>,
    date: Option<Date>,
}

/// Opens the chat that goes with a database, and reads what the last run left in the database. It blocks.
fn recall(database: &Path) -> (Memory, Left) {
    let folder = database.with_extension("chat");
    let is_new =
        database.metadata().map_or_else(|error| error.kind() == io::ErrorKind::NotFound, |file| file.len() == 0);
    if is_new {
        // Games are numbered from 1 again, so the buttons of old messages would act on new games.
        return (Memory::afresh(folder), Left::default());
    }
    // What is wrong with a database is said when the bot opens it.
    let left = store::inspect(database, Check::Header, left).ok().flatten().and_then(Result::ok);
    (Memory::open(folder), left.unwrap_or_default())
}

fn left(reader: &Reader) -> Result<Left, StoreError> {
    let mut games = Vec::new();
    for server in reader.servers()? {
        for id in reader.ongoing_in(server)? {
            games.extend(reader.game(server, id?)?);
        }
    }
    Ok(Left { games, date: reader.clock()?.map(|now| now.date) })
}
