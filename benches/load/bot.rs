//! The binary under test, on a copy of a database.

use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tempfile::TempDir;
use tokio::process::{Child, Command};

use crate::discord::Discord;
use crate::proc::Process;
use crate::{Result, database};

pub const BINARY: &str = env!("CARGO_BIN_EXE_sachmat");

/// A folder for one bot's files.
pub struct Host {
    folder: TempDir,
    preload: Option<PathBuf>,
}

pub struct Bot {
    pub discord: Arc<Discord>,
    pub process: Process,
    child: Child,
}

impl Host {
    pub fn with_finished_games(count: u64) -> Result<Host> {
        let original = database::with_finished_games(count)?;
        let folder = TempDir::new_in(database::folder())?;
        let copy = folder.path().join("sachmat.redb");
        fs::copy(original, &copy)?;
        // Or the bot's first commit would have to write all of it.
        File::open(copy)?.sync_all()?;
        Ok(Host { folder, preload: None })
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

    /// Returns once the bot is on the gateway.
    pub async fn start(&self) -> Result<Bot> {
        let discord = Discord::start().await?;
        let child = Command::new(BINARY)
            .arg("run")
            .current_dir(self.folder.path())
            .env_remove("SHARDS")
            .env_remove("DISCORD_GUILD_ID")
            .env("DISCORD_API_BASE", format!("http://{}", discord.address))
            .envs([("DISCORD_TOKEN", "load"), ("DATABASE_PATH", "sachmat.redb"), ("RUST_LOG", "warn")])
            .envs(self.preload.iter().map(|library| ("LD_PRELOAD", library)))
            .kill_on_drop(true)
            .spawn()?;
        discord.wait_for_bot().await?;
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
