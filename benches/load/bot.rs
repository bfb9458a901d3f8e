//! The binary under test, on a copy of a database.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use sachmat::playground::{Site, Sites};
use serde_json::Value;
use tempfile::TempDir;
use tokio::process::{Child, Command};

use crate::channels::Channels;
use crate::discord::Discord;
use crate::proc::Process;
use crate::{Result, database};

/// A busy disk can hold up the start on a large database.
const START_PATIENCE: Duration = Duration::from_secs(5 * 60);
const DATABASE: &str = "sachmat.redb";

pub fn binary() -> Result<PathBuf> {
    Ok(named_by("SACHMAT_BINARY")?.unwrap_or_else(|| env!("CARGO_BIN_EXE_sachmat").into()))
}

pub fn named_by(variable: &str) -> Result<Option<PathBuf>> {
    let Some(path) = std::env::var_os(variable) else { return Ok(None) };
    Ok(Some(fs::canonicalize(path).map_err(|error| format!("{variable}: {error}"))?))
}

/// Holds a folder for one bot's files.
pub struct Host {
    binary: PathBuf,
    folder: TempDir,
    preload: Option<PathBuf>,
    /// These settings go over the usual ones.
    env: Vec<(&'static str, String)>,
}

pub struct Bot {
    pub discord: Arc<Discord>,
    pub process: Process,
    child: Child,
}

impl Host {
    pub fn with_finished_games(count: u64) -> Result<Host> {
        Host::with_copy_of(&database::with_finished_games(&binary()?, count)?)
    }

    /// Makes a database that holds just these lines of a backup.
    pub fn with_records(records: impl Iterator<Item = Value>) -> Result<Host> {
        Host::of_binary(binary()?, records)
    }

    pub fn of_binary(binary: PathBuf, records: impl Iterator<Item = Value>) -> Result<Host> {
        let folder = TempDir::new_in(database::folder()?)?;
        database::import(&binary, &folder.path().join(DATABASE), records)?;
        Ok(Host { binary, folder, preload: None, env: Vec::new() })
    }

    fn with_copy_of(original: &Path) -> Result<Host> {
        let folder = TempDir::new_in(database::folder()?)?;
        let copy = folder.path().join(DATABASE);
        fs::copy(original, &copy)?;
        // Otherwise the bot's first commit would have to write all of it.
        File::open(copy)?.sync_all()?;
        Ok(Host { binary: binary()?, folder, preload: None, env: Vec::new() })
    }

    pub fn with_slow_disk(self) -> Result<Host> {
        let library = self.folder.path().join("slow_sync.so");
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/load/slow_sync.c");
        if !std::process::Command::new("cc").args(["-shared", "-fPIC", source, "-o"]).arg(&library).status()?.success()
        {
            return Err("slow_sync.c did not compile".into());
        }
        Ok(Host { preload: Some(library), ..self })
    }

    pub fn with_sites(self, sites: &Sites) -> Host {
        let bases =
            [("LICHESS_API_BASE", sites.base(Site::Lichess)), ("CHESSCOM_API_BASE", sites.base(Site::ChessCom))];
        Host { env: bases.into_iter().chain([("SITES", "on".to_owned())]).collect(), ..self }
    }

    /// Returns once the bot is on the gateway.
    pub async fn start(&self) -> Result<Bot> {
        self.start_with(Channels::default()).await
    }

    pub async fn start_with(&self, channels: Channels) -> Result<Bot> {
        self.start_on(Discord::start(channels).await?).await
    }

    /// Kills the bot, and starts it again on the same Discord.
    pub async fn kill_and_restart(&self, bot: &mut Bot) -> Result<()> {
        bot.child.kill().await?;
        bot.discord.forget_bot();
        *bot = self.start_on(Arc::clone(&bot.discord)).await?;
        Ok(())
    }

    /// Returns the lines of a backup that contain any of these texts.
    pub async fn export(&self, texts: &[&str]) -> Result<Vec<Value>> {
        let mut export = Command::new(&self.binary);
        export.args(["export", "backup.jsonl"]).current_dir(self.folder.path()).env("DATABASE_PATH", DATABASE);
        export.env_remove("SHARDS").output().await?;
        let backup = fs::read_to_string(self.folder.path().join("backup.jsonl"))?;
        let wanted = backup.lines().filter(|line| texts.iter().any(|text| line.contains(text)));
        wanted.map(|line| Ok(serde_json::from_str(line)?)).collect()
    }

    async fn start_on(&self, discord: Arc<Discord>) -> Result<Bot> {
        // Staged trouble would bury the report in warnings.
        let log = if discord.channels().is_strict { "error" } else { "warn" };
        let mut child = Command::new(&self.binary)
            .arg("run")
            .current_dir(self.folder.path())
            .env_remove("SHARDS")
            .env_remove("DISCORD_GUILD_ID")
            .env("DISCORD_API_BASE", format!("http://{}", discord.address))
            .envs([("DISCORD_TOKEN", "load"), ("DATABASE_PATH", DATABASE), ("RUST_LOG", log), ("SITES", "off")])
            .envs(self.preload.iter().map(|library| ("LD_PRELOAD", library)))
            .envs(self.env.clone())
            .kill_on_drop(true)
            .spawn()?;
        tokio::select! {
            connected = discord.wait_for_bot(START_PATIENCE) => connected?,
            status = child.wait() => return Err(format!("the bot ended with {}", status?).into()),
        }
        Ok(Bot { discord, process: Process(child.id().ok_or("the bot has gone")?), child })
    }
}

impl Bot {
    pub async fn stop(mut self) -> Result<()> {
        Command::new("sh").args(["-c", &format!("kill {}", self.process.0)]).status().await?;
        let status = tokio::time::timeout(Duration::from_secs(30), self.child.wait()).await??;
        if status.success() { Ok(()) } else { Err(format!("the bot ended with {status}").into()) }
    }
}
