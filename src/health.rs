//! Asking a running bot how it is, through a socket beside its database. No port is open, and no token is needed.

use std::io;
use std::path::{Path, PathBuf};

const WELL: &str = "connected to Discord, and can write to its database";

/// The messages are worded for the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Ailment {
    #[error("not connected to Discord")]
    Disconnected,
    #[error("cannot write to its database")]
    CannotWrite,
    #[error("its database is damaged: see the log")]
    Damaged,
}

pub fn describe(found: Result<(), Ailment>) -> String {
    found.map_or_else(|ailment| ailment.to_string(), |()| WELL.to_owned())
}

/// Returns what the bot of this database says of itself, as an error unless it is well. It blocks.
pub fn ask(database: &Path) -> Result<String, String> {
    match read(&path_of(database)) {
        Ok(answer) if answer == WELL => Ok(answer),
        Ok(answer) if !answer.is_empty() => Err(answer),
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::ConnectionRefused) => {
            Err("not running, or still starting".to_owned())
        }
        Err(error) if !matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut) => {
            Err(format!("cannot be asked: {error}"))
        }
        _ => Err("does not answer".to_owned()),
    }
}

fn path_of(database: &Path) -> PathBuf {
    database.canonicalize().unwrap_or_else(|_| database.to_owned()).with_added_extension("sock")
}

pub use system::Socket;
use system::read;

#[cfg(unix)]
mod system {
    use std::convert::Infallible;
    use std::fs::{self, File};
    use std::io;
    use std::os::fd::AsRawFd;
    use std::os::unix::net::UnixStream;
    use std::path::{Path, PathBuf};
    use std::time::Duration;

    use tokio::io::AsyncWriteExt;
    use tokio::net::UnixListener;

    use super::{Ailment, describe, path_of};

    const PATIENCE: Duration = Duration::from_secs(8);

    /// Dropping it removes its file.
    pub struct Socket {
        listener: UnixListener,
        path: PathBuf,
    }

    impl Socket {
        /// Replaces any socket that is there. The caller has the database open, so that one is a dead process's.
        pub fn open(database: &Path) -> io::Result<Socket> {
            let path = path_of(database);
            fs::remove_file(&path).ok();
            Ok(Socket { listener: by_short_name(&path, |path| UnixListener::bind(path))?, path })
        }

        pub async fn answer<F: Future<Output = Result<(), Ailment>>>(self, check: impl Fn() -> F) -> Infallible {
            loop {
                match self.listener.accept().await {
                    Ok((mut asker, _)) => _ = asker.write_all(describe(check().await).as_bytes()).await,
                    // The process is most likely out of file descriptors.
                    Err(_) => crate::runtime::time::sleep(Duration::from_secs(1)).await,
                }
            }
        }
    }

    impl Drop for Socket {
        fn drop(&mut self) {
            fs::remove_file(&self.path).ok();
        }
    }

    pub fn read(path: &Path) -> io::Result<String> {
        let stream = by_short_name(path, |path| UnixStream::connect(path))?;
        stream.set_read_timeout(Some(PATIENCE))?;
        io::read_to_string(stream)
    }

    /// A socket's path may have about a hundred bytes. Linux has a shorter way to any folder.
    fn by_short_name<T>(path: &Path, open: impl Fn(&Path) -> io::Result<T>) -> io::Result<T> {
        match (open(path), path.parent().zip(path.file_name())) {
            (Err(error), Some((folder, name))) if error.kind() == io::ErrorKind::InvalidInput => {
                let folder = File::open(folder)?;
                open(&Path::new("/proc/self/fd").join(folder.as_raw_fd().to_string()).join(name))
            }
            (opened, _) => opened,
        }
    }
}

#[cfg(not(unix))]
mod system {
    use std::convert::Infallible;
    use std::io;
    use std::path::Path;

    pub enum Socket {}

    impl Socket {
        pub fn open(_: &Path) -> io::Result<Socket> {
            Err(io::ErrorKind::Unsupported.into())
        }

        pub async fn answer<F>(self, _: impl Fn() -> F) -> Infallible {
            match self {}
        }
    }

    pub fn read(_: &Path) -> io::Result<String> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
