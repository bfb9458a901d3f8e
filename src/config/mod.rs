//! The host's settings: from the environment, then from `.env`.

mod api_base;
mod env_file;
mod sites;
#[cfg(test)]
mod tests;
mod token;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

pub use api_base::ApiBase;
use env_file::EnvFile;
pub use sites::SiteSettings;
pub use token::{NoToken, Token};

use crate::model::ServerId;
use crate::shards::Shards;
use crate::text::BadText;

const DEFAULT_DATABASE: &str = "data/sachmat.redb";
const DEFAULT_BACKUPS: usize = 14;
const BASE_FORM: &str = "it must look like http://host:port, with nothing after the port";

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ConfigError {
    #[error(".env cannot be read: {0}")]
    Unreadable(String),
    /// The line itself may hold the token, so it is never shown.
    #[error(".env, line {line}: {problem}")]
    Line { line: usize, problem: BadLine },
    #[error("{name} is wrong: {expected}")]
    Value { name: &'static str, expected: &'static str },
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadLine {
    #[error("expected NAME=value in plain text, as in DISCORD_TOKEN=abc, or a comment that starts with #")]
    Shape,
    #[error("a quote is opened but not closed")]
    OpenQuote,
    #[error(transparent)]
    Text(#[from] BadText),
}

#[derive(Debug)]
pub struct Settings {
    pub token: Result<Token, NoToken>,
    pub database: PathBuf,
    pub guild: Option<ServerId>,
    pub api_base: Option<ApiBase>,
    pub sites: SiteSettings,
    pub shards: Option<Shards>,
    /// The path is kept as it was given. The engine module knows where to look by default.
    pub stockfish: Option<String>,
    pub log: Option<String>,
    /// The address has the form `host:port`.
    pub metrics: Option<String>,
    pub backup_folder: Option<PathBuf>,
    pub backups_kept: usize,
    pub has_chat_moves: bool,
}

/// Holds all that it takes to connect a bot.
#[derive(Debug)]
pub struct Access {
    pub token: Token,
    pub api_base: Option<ApiBase>,
    /// If this is set, commands are registered in this server alone.
    pub guild: Option<ServerId>,
    pub shards: Option<Shards>,
    /// Tells whether to ask for ordinary messages.
    pub has_chat_moves: bool,
    pub sites: SiteSettings,
}

impl Settings {
    pub fn load() -> Result<Settings, ConfigError> {
        let environment = |name: &str| std::env::var_os(name).map(|value| value.to_string_lossy().into_owned());
        Settings::read(environment, Path::new("."))
    }

    fn read(environment: impl Fn(&str) -> Option<String>, folder: &Path) -> Result<Settings, ConfigError> {
        let file = EnvFile::read(&folder.join(".env"))?;
        // An empty value counts as none, since containers pass on unset variables that way.
        let get = |name: &str| {
            let given = environment(name).map(|value| env_file::unquote(&value).to_owned());
            given.filter(|value| !value.is_empty()).or_else(|| file.get(name))
        };
        let missing = || if folder.join(".env.txt").exists() { NoToken::MisnamedFile } else { NoToken::Unset };
        let guild: Option<std::num::NonZeroU64> = parse(
            get,
            "DISCORD_GUILD_ID",
            "it must be a server's id, a long number (right-click the server, Copy Server ID)",
        )?;
        let kept: Option<NonZeroUsize> = parse(get, "BACKUP_KEEP", "it must be a number of backups, 1 or more")?;
        let metrics = get("METRICS_ADDR");
        let has_port = |address: &String| {
            address
                .rsplit_once(':')
                .is_some_and(|(host, port)| !host.is_empty() && !host.contains('/') && port.parse::<u16>().is_ok())
        };
        if !metrics.as_ref().is_none_or(has_port) {
            return Err(ConfigError::Value { name: "METRICS_ADDR", expected: "it must look like 127.0.0.1:9464" });
        }
        Ok(Settings {
            has_chat_moves: switch(get, "CHAT_MOVES")?,
            token: get("DISCORD_TOKEN").ok_or_else(missing).and_then(|text| Token::new(&text)),
            database: get("DATABASE_PATH").map_or_else(|| DEFAULT_DATABASE.into(), expand_home),
            guild: guild.map(|id| ServerId(id.get())),
            api_base: parse(get, "DISCORD_API_BASE", BASE_FORM)?,
            sites: SiteSettings {
                is_on: switch(get, "SITES")?,
                contact: parse(get, "CONTACT", "it must be an email address or an account name, without accents")?,
                lichess_base: parse(get, "LICHESS_API_BASE", BASE_FORM)?,
                chesscom_base: parse(get, "CHESSCOM_API_BASE", BASE_FORM)?,
            },
            shards: parse(get, "SHARDS", "it must look like 0-3/8 (shards 0 to 3, of 8) or 2/8")?,
            stockfish: get("STOCKFISH_PATH"),
            log: get("RUST_LOG"),
            metrics,
            backup_folder: get("BACKUP_DIR").map(expand_home),
            backups_kept: kept.map_or(DEFAULT_BACKUPS, usize::from),
        })
    }

    pub fn access(&self) -> Result<Access, NoToken> {
        Ok(Access {
            token: self.token.clone()?,
            api_base: self.api_base.clone(),
            guild: self.guild,
            shards: self.shards,
            has_chat_moves: self.has_chat_moves,
            sites: self.sites.clone(),
        })
    }
}

/// The value is left out of the error: it could be a token, pasted on the wrong line.
fn parse<T: std::str::FromStr>(
    get: impl Fn(&str) -> Option<String>,
    name: &'static str,
    expected: &'static str,
) -> Result<Option<T>, ConfigError> {
    get(name).map(|text| text.parse().map_err(|_| ConfigError::Value { name, expected })).transpose()
}

/// Reads a setting that is on unless it is turned off.
fn switch(get: impl Fn(&str) -> Option<String>, name: &'static str) -> Result<bool, ConfigError> {
    match get(name).map(|text| text.to_lowercase()).as_deref() {
        None | Some("on" | "true" | "yes" | "1") => Ok(true),
        Some("off" | "false" | "no" | "0") => Ok(false),
        Some(_) => Err(ConfigError::Value { name, expected: "it must be on or off" }),
    }
}

/// Expands a leading `~/`, since no shell has seen a path in `.env`.
fn expand_home(path: String) -> PathBuf {
    path.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest))).unwrap_or_else(|| path.into())
}
