//! The command line: wiring only.

mod doctor;
mod logging;
mod run;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::bot::StartError;
use crate::config::{ConfigError, NoToken, Settings, Token};
use crate::store::OpenError;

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
    /// Check the set-up, and print the settings in force and the invite link
    Doctor,
}

/// Why the program ends with a failure, in words for the host.
#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(transparent)]
    Config(#[from] ConfigError),
    #[error("{0}.\n{how}", how = Token::HOW_TO_GET)]
    NoToken(#[from] NoToken),
    #[error("cannot use the database {path}: {1}.", path = .0.display())]
    Database(PathBuf, OpenError),
    #[error(transparent)]
    Bot(#[from] StartError),
    #[error(transparent)]
    Io(#[from] std::io::Error),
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
    logging::start(&settings, "info");
    let runtime = run::runtime()?;
    let ended = runtime.block_on(async {
        match command {
            None | Some(Command::Run) => run::bot(&settings.access()?, &settings.database, || ()).await,
            Some(Command::Doctor) => doctor::doctor(&settings).await,
        }
    });
    // All that matters is on disk by now.
    runtime.shutdown_background();
    ended
}
