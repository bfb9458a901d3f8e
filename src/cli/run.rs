//! Running the bot until the process is told to stop.

use std::io;
use std::path::Path;
use std::sync::Arc;

use tokio::net::TcpListener;

use super::Error;
use super::upkeep::Upkeep;
use crate::bot::{self, Monitor, StartError};
use crate::club::Club;
use crate::config::{Access, Settings};
use crate::engine::{self, Engines, Limits};
use crate::health::Socket;
use crate::runtime::remote::Orders;
use crate::runtime::work;
use crate::sites::Sites;
use crate::store::{PuzzleFile, Store};

/// Runs the bot with its health socket, its daily upkeep and, if the host asked for them, its metrics.
pub async fn for_discord(settings: &Settings, orders: Option<Orders>, limits: Limits) -> Result<(), Error> {
    let access = settings.access()?;
    let database = &settings.database;
    let metrics = match &settings.metrics {
        Some(address) => Some(TcpListener::bind(address).await.map_err(Error::Metrics)?),
        None => None,
    };
    if let Some(Ok(address)) = metrics.as_ref().map(TcpListener::local_addr) {
        tracing::info!("the metrics are at http://{address}/metrics");
    }
    let when_open = || {
        let socket = Socket::open(database).inspect_err(|error| tracing::warn!(%error, "sachmat health will not work"));
        let monitor = Monitor { socket: socket.ok(), metrics, findings: Arc::default() };
        let backup_folder = settings.backup_folder.clone();
        let backups_kept = settings.backups_kept;
        let findings = Arc::clone(&monitor.findings);
        tokio::spawn(Upkeep { database: database.clone(), backup_folder, backups_kept, findings }.run());
        monitor
    };
    bot(settings, &access, database, orders, limits, when_open, || ()).await
}

/// Runs the bot. Calls `when_open` once the database is this process's, and `ready` each time that it has connected.
pub async fn bot(
    settings: &Settings,
    access: &Access,
    database: &Path,
    orders: Option<Orders>,
    limits: Limits,
    when_open: impl FnOnce() -> Monitor,
    ready: impl Fn(),
) -> Result<(), Error> {
    let mut stop = Box::pin(stop_signal()?);
    let length = database.metadata().ok().map(|file| file.len());
    let path = database.to_owned();
    // A migration can take long, and may be cut short anywhere.
    let opened = tokio::select! {
        opened = work::blocking(move || Store::open(&path)) => opened.map_err(io::Error::from)?,
        () = &mut stop => return Ok(()),
    };
    let store = opened.map_err(|error| Error::Database(database.to_owned(), error))?;
    if let Err(error) = store.adopt(access.shards).await {
        store.close().await;
        return Err(Error::Database(database.to_owned(), error));
    }
    match length {
        None => tracing::info!("there was no database at {}, so this is a new one", database.display()),
        Some(0) => tracing::warn!(
            "{} was an empty file, so this is a new database. If it had games, stop and restore a backup",
            database.display()
        ),
        Some(_) => {}
    }
    let monitor = when_open();
    let mut stockfish = engine::find_stockfish(settings.stockfish.as_deref());
    if let Some(path) = stockfish.take_if(|path| !path.is_file()) {
        tracing::warn!("there is no Stockfish at {}, so the built-in search plays every level", path.display());
    }
    let engines = Engines::with_limits(stockfish, limits);
    let club = Club::open(store, engines)
        .await
        .map_err(StartError::from)?
        .with_puzzles(PuzzleFile::beside(&settings.database))
        .with_sites(Sites::new(&access.sites));
    bot::run(access, club, monitor, orders, ready, stop).await?;
    tracing::info!("stopped");
    Ok(())
}

/// Listens from now on, so that a signal during start-up is not missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async {
        tokio::signal::ctrl_c().await.ok();
    })
}
