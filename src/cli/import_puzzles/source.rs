//! Where puzzles are imported from: a file, or a download that is read as it arrives.

use std::error::Error;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::time::Duration;

use bytes::Bytes;
use tokio::runtime::Handle;

use super::ImportError;
use crate::config::ApiBase;

const LICHESS: &str = "https://database.lichess.org";
const LICHESS_FILE: &str = "lichess_db_puzzle.csv.zst";
/// A server that is silent for this long is given up.
const PATIENCE: Duration = Duration::from_secs(60);
/// A download that breaks off has this kind of error, whatever the cause.
pub const BROKEN_OFF: io::ErrorKind = io::ErrorKind::ConnectionAborted;

#[derive(Debug)]
pub enum Source {
    File(PathBuf),
    Url(String),
    /// Lichess's own database is at this address.
    Lichess(String),
}

impl Source {
    /// With nothing `given`, the source is Lichess's database.
    pub fn new(given: Option<PathBuf>, lichess_base: Option<&ApiBase>) -> Source {
        let Some(given) = given else {
            return Source::Lichess(format!("{}/{LICHESS_FILE}", lichess_base.map_or(LICHESS, ApiBase::as_str)));
        };
        let is_url = |text: &&str| ["http://", "https://"].iter().any(|it| text.to_lowercase().starts_with(it));
        match given.to_str().filter(is_url) {
            Some(url) => Source::Url(url.to_owned()),
            None => Source::File(given),
        }
    }

    pub fn is_lichess(&self) -> bool {
        match self {
            Source::File(_) => false,
            Source::Url(url) => reqwest::Url::parse(url)
                .is_ok_and(|url| url.domain().is_some_and(|host| format!(".{host}").ends_with(".lichess.org"))),
            Source::Lichess(_) => true,
        }
    }

    /// Returns the bytes, and how many there are if that is known. Blocks, and so does reading them.
    pub fn open(&self, user_agent: &str) -> Result<(Box<dyn Read>, Option<u64>), ImportError> {
        match self {
            Source::File(path) => {
                let file = File::open(path)?;
                let length = file.metadata()?.len();
                Ok((Box::new(file), Some(length).filter(|&length| length > 0)))
            }
            Source::Url(url) | Source::Lichess(url) => {
                let runtime = Handle::current();
                let response = runtime
                    .block_on(request(url, user_agent))
                    .map_err(|error| ImportError::Unreachable(cause(&error)))?;
                if response.status() != reqwest::StatusCode::OK {
                    return Err(ImportError::Status(response.status()));
                }
                let length = response.content_length();
                Ok((Box::new(Download { runtime, response, unread: Bytes::new() }), length))
            }
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Source::File(path) => path.display().fmt(f),
            Source::Url(url) | Source::Lichess(url) => url.fmt(f),
        }
    }
}

async fn request(url: &str, user_agent: &str) -> reqwest::Result<reqwest::Response> {
    let client = reqwest::Client::builder().user_agent(user_agent);
    client.connect_timeout(PATIENCE).read_timeout(PATIENCE).build()?.get(url).send().await
}

/// Returns the innermost cause, since the outer ones only say that a request failed.
fn cause(error: &(dyn Error + 'static)) -> String {
    error.source().map_or_else(|| error.to_string(), cause)
}

struct Download {
    runtime: Handle,
    response: reqwest::Response,
    unread: Bytes,
}

impl Read for Download {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let broken = |error: reqwest::Error| {
            io::Error::new(BROKEN_OFF, format!("the download broke off ({}). Try again", cause(&error)))
        };
        while self.unread.is_empty() {
            let Some(chunk) = self.runtime.block_on(self.response.chunk()).map_err(broken)? else { return Ok(0) };
            self.unread = chunk;
        }
        let part = self.unread.split_to(buffer.len().min(self.unread.len()));
        part.as_ref().read(buffer)
    }
}
