//! Finding Stockfish, and replacing it when it fails.

use std::env;
use std::path::{Path, PathBuf};
use std::time::Duration;

use parking_lot::Mutex;

use super::uci::{Effort, Fault, Process};
use super::{Analysis, Limits};
use crate::rules::{CastlingStyle, History};
use crate::runtime::time::{self, Instant};
use crate::runtime::work;

/// After so many faults in a row, Stockfish is left alone for a while, so that no move waits for it in vain.
const FAULTS_BEFORE_REST: u32 = 3;
const REST: Duration = Duration::from_secs(60);

/// Returns the program that `STOCKFISH_PATH` stands for. A path that was given is returned unchecked, for [`probe`] to
/// judge.
pub fn find_stockfish(setting: Option<&str>) -> Option<PathBuf> {
    match setting.map(str::trim).filter(|setting| !setting.is_empty()) {
        Some(setting) if setting.eq_ignore_ascii_case("none") => None,
        // The engine starts with no PATH of its own, so a bare name is looked up here.
        Some(setting) if Path::new(setting).components().count() == 1 => {
            Some(look_up(setting).unwrap_or_else(|| Path::new(".").join(setting)))
        }
        Some(setting) => Some(setting.into()),
        None => look_up(&format!("stockfish{}", env::consts::EXE_SUFFIX)),
    }
}

fn look_up(name: &str) -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).filter(|folder| folder.is_absolute()).chain(["/usr/games".into()]);
    folders.map(|folder| folder.join(name)).find(|file| file.is_file())
}

/// Starts an engine and returns the name that it gives.
pub async fn probe(path: impl AsRef<Path>) -> Result<String, Fault> {
    let path = path.as_ref().to_owned();
    let greet = move || Process::start(&path, Limits::default().patience).map(|process| process.name().to_owned());
    work::blocking(greet).await.unwrap_or(Err(Fault::Died))
}

/// Holds the program and its health, shared by all the threads that run it.
pub struct Stockfish {
    path: PathBuf,
    patience: Duration,
    /// Holds the number of faults in a row, and the time of the last.
    faults: Mutex<Option<(u32, Instant)>>,
}

impl Stockfish {
    pub fn new(path: PathBuf, patience: Duration) -> Stockfish {
        Stockfish { path, patience, faults: Mutex::new(None) }
    }

    pub fn is_resting(&self) -> bool {
        self.faults.lock().is_some_and(|(count, last)| count >= FAULTS_BEFORE_REST && last.elapsed() < REST)
    }

    /// Searches with the process in `slot`, or with a new one. A process that fails is killed.
    pub fn search(
        &self,
        slot: &mut Option<Process>,
        history: &History,
        style: CastlingStyle,
        effort: Effort,
    ) -> Option<Analysis> {
        if self.is_resting() {
            return None;
        }
        let process = slot.take().map_or_else(|| Process::start(&self.path, self.patience), Ok);
        match process.and_then(|mut process| Ok((process.search(history, style, effort)?, process))) {
            Ok((analysis, process)) => {
                *slot = Some(process);
                *self.faults.lock() = None;
                Some(analysis)
            }
            Err(fault) => {
                tracing::warn!(path = %self.path.display(), %fault, "Stockfish failed and will be replaced");
                let mut faults = self.faults.lock();
                *faults = Some((faults.map_or(1, |(count, _)| count.saturating_add(1)), time::now()));
                None
            }
        }
    }
}
