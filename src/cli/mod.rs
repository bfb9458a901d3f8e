//! The command line: wiring only.

mod backup;
mod doctor;
mod erase;
mod import_puzzles;
mod logging;
mod playground;
mod rehearse;
mod run;
mod upkeep;

use std::num::NonZeroU64;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand, ValueEnum};
use jiff::Timestamp;

#[cfg(any(test, fuzzing))]
pub use import_puzzles::read_puzzles;

use self::backup::Care;
use crate::bot::StartError;
use crate::config::{ConfigError, NoToken, Settings, Token};
use crate::engine::Limits;
use crate::model::ServerId;
use crate::runtime;
use crate::shards::Shards;
use crate::store::backup::{BackupError, Mode};
use crate::store::{OpenError, PuzzleFile};

/// A chess bot for Discord.
#[derive(Parser)]
#[command(version, after_help = "Settings come from the environment, then from .env in this folder: see .env.example.")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Connect to Discord and serve games
    Run,
    /// Try the bot in a browser on this machine, with no Discord account
    Playground {
        /// Listen on this port of 127.0.0.1 [default: the first free one from 6464]
        #[arg(long)]
        port: Option<u16>,
        /// With `off`, as on a new Discord application, the bot reads only replies to it and mentions of it
        #[arg(long, value_enum, default_value = "on")]
        message_content: Switch,
    },
    /// As `run`, for a test: time stands still until standard input moves it
    #[command(hide = true)]
    Rehearse {
        #[arg(long)]
        date: Timestamp,
        #[arg(long)]
        seed: u64,
    },
    /// Check the set-up, and print the settings in force and the invite link
    Doctor,
    /// Exit with 0 only while the bot of this database is connected and can write
    Health,
    /// Write a backup of everything, also while the bot runs
    Export {
        /// The file to write, in JSON Lines. An earlier backup there is replaced
        file: PathBuf,
        /// Only the servers of these shards, such as 0-3/8
        #[arg(long)]
        shards: Option<Shards>,
        /// Replace an earlier backup even if the new one is far smaller
        #[arg(long)]
        force: bool,
        /// Write what is sound of a damaged database to a new file, and name the rest
        #[arg(long, conflicts_with = "force")]
        salvage: bool,
    },
    /// Restore a backup, all of it or nothing, while the bot is stopped
    Import {
        /// A file that `sachmat export` wrote
        file: PathBuf,
        /// Only the servers of these shards, such as 0-3/8 [default: SHARDS, or with --merge all]
        #[arg(long)]
        shards: Option<Shards>,
        /// Add to a database that holds other servers already
        #[arg(long)]
        merge: bool,
    },
    /// Erase all that is kept for one server, while the bot is stopped
    EraseServer {
        /// The server's id: right-click it, Copy Server ID
        server: NonZeroU64,
        /// Really erase. Without this, only say what would go
        #[arg(long)]
        yes: bool,
    },
    /// Load Lichess's puzzles, even while the bot runs
    ImportPuzzles {
        /// A CSV file, plain or .zst, or its address [default: Lichess's whole database, which is downloaded]
        #[arg(value_name = "FILE or URL")]
        source: Option<PathBuf>,
        /// Take only so many well-liked puzzles, spread over ratings and themes
        #[arg(long, value_name = "N")]
        most: Option<NonZeroU64>,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Switch {
    On,
    Off,
}

/// The program ends with one of these failures, which are worded for the host.
#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(transparent)]
    Config(#[from] ConfigError),
    #[error("{0}.\n{how}", how = Token::HOW_TO_GET)]
    NoToken(#[from] NoToken),
    #[error("cannot use the database {path}: {1}.", path = .0.display())]
    Database(PathBuf, OpenError),
    #[error("no puzzles were imported from {0}: {1}")]
    Puzzles(import_puzzles::Source, import_puzzles::ImportError),
    #[error("cannot export to {path}: {1}.", path = .0.display())]
    Export(PathBuf, BackupError),
    #[error("cannot import {path}: {1}. Nothing was imported.", path = .0.display())]
    Import(PathBuf, BackupError),
    #[error(transparent)]
    Bot(#[from] StartError),
    #[error("{0}. Pick another with --port, or leave that out to take a free one.")]
    Playground(#[from] crate::playground::StartError),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("cannot listen on METRICS_ADDR: {0}. Pick another address, or leave it unset.")]
    Metrics(std::io::Error),
    #[error("the bot of {path}: {1}.", path = .0.display())]
    Unhealthy(PathBuf, String),
    #[error("nothing is kept for server {0}.")]
    NoSuchServer(ServerId),
    #[error("{0} of the checks failed")]
    Unwell(usize),
}

/// Runs the `sachmat` program with this process's arguments and environment.
pub fn main() -> ExitCode {
    match execute(Arguments::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("sachmat: {error}");
            ExitCode::FAILURE
        }
    }
}

fn execute(command: Option<Command>) -> Result<(), Error> {
    let settings = Settings::load()?;
    let command = command.unwrap_or_else(|| default_command(&settings));
    logging::start(&settings, if matches!(command, Command::Playground { .. }) { "warn" } else { "info" });
    let runtime = match command {
        Command::Playground { .. } => runtime::on_movable_time()?,
        Command::Rehearse { date, .. } => runtime::on_stopped_time(date)?,
        _ => runtime::on_real_time()?,
    };
    let ended = runtime.block_on(async {
        match command {
            Command::Run => run::for_discord(&settings, None, Limits::default()).await,
            Command::Rehearse { seed, .. } => rehearse::rehearse(&settings, seed).await,
            Command::Playground { port, message_content } => {
                playground::playground(&settings, port, message_content == Switch::On).await
            }
            Command::Doctor => doctor::doctor(&settings).await,
            Command::Health => {
                let path = &settings.database;
                let answer = crate::health::ask(path).map_err(|why| Error::Unhealthy(path.clone(), why))?;
                println!("The bot of {}: {answer}.", path.display());
                Ok(())
            }
            Command::Export { file, shards, force, salvage } => {
                let care = if salvage {
                    Care::Salvage
                } else if force {
                    Care::Force
                } else {
                    Care::Usual
                };
                backup::export(&settings, &file, shards, care)
            }
            Command::EraseServer { server, yes } => erase::erase(&settings.database, ServerId(server.get()), yes).await,
            Command::Import { file, shards, merge } => {
                backup::import(&settings, &file, shards, if merge { Mode::Merge } else { Mode::Restore })
            }
            Command::ImportPuzzles { source, most } => {
                let source = import_puzzles::Source::new(source, settings.sites.lichess_base.as_ref());
                let file = PuzzleFile::beside(&settings.database);
                tokio::task::block_in_place(|| import_puzzles::import_puzzles(&source, &settings.sites, most, &file))
                    .map_err(|error| Error::Puzzles(source, error))
            }
        }
    });
    // All that matters is on disk by now.
    runtime.shutdown_background();
    ended
}

/// Picks the command when none was given, and prints which it is and why.
fn default_command(settings: &Settings) -> Command {
    match settings.token {
        // A garbled token was meant for a real bot, and `run` says what is wrong with it.
        Ok(_) | Err(NoToken::Garbled) => {
            println!("DISCORD_TOKEN is set, so this is `sachmat run`.");
            Command::Run
        }
        Err(reason) => {
            println!("{reason}. So this is `sachmat playground`, which needs no token.");
            Command::Playground { port: None, message_content: Switch::On }
        }
    }
}
