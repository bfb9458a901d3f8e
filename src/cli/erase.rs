//! `sachmat erase-server`.

use std::path::Path;

use super::Error;
use crate::model::ServerId;
use crate::store::{OpenError, Store, StoreError};

/// Ends a write with nothing kept.
enum Rollback {
    NoSuchServer,
    Unconfirmed { games: usize },
    Fault(StoreError),
}

impl From<StoreError> for Rollback {
    fn from(fault: StoreError) -> Rollback {
        Rollback::Fault(fault)
    }
}

pub async fn erase(database: &Path, server: ServerId, is_confirmed: bool) -> Result<(), Error> {
    let failed = |error: OpenError| Error::Database(database.to_owned(), error);
    database.metadata().map_err(|error| failed(error.into()))?;
    let store = tokio::task::block_in_place(|| Store::open(database)).map_err(failed)?;
    let erased = store.write(move |writer| {
        if !writer.servers()?.contains(&server) {
            return Err(Rollback::NoSuchServer);
        }
        let games = writer.erase_server(server)?;
        if is_confirmed { Ok(games) } else { Err(Rollback::Unconfirmed { games }) }
    });
    let erased = erased.await;
    store.close().await;
    match erased {
        Ok(games) => {
            println!("Erased server {server}. Games: {games}. Backups and the file's unused pages still hold them.")
        }
        Err(Rollback::Unconfirmed { games }) => println!(
            "Nothing was erased. With --yes, server {server} loses its settings, ratings, files and games. Games: {games}."
        ),
        Err(Rollback::NoSuchServer) => return Err(Error::NoSuchServer(server)),
        Err(Rollback::Fault(fault)) => return Err(failed(fault.into())),
    }
    Ok(())
}
