//! `sachmat erase-server`.

use std::path::Path;

use super::Error;
use crate::model::ServerId;
use crate::store::{OpenError, Store, StoreError};

/// Ends a write with nothing kept.
enum Undone {
    NoSuchServer,
    Unconfirmed { games: usize },
    Fault(StoreError),
}

impl From<StoreError> for Undone {
    fn from(fault: StoreError) -> Undone {
        Undone::Fault(fault)
    }
}

pub async fn erase(database: &Path, server: ServerId, is_confirmed: bool) -> Result<(), Error> {
    let failed = |error: OpenError| Error::Database(database.to_owned(), error);
    database.metadata().map_err(|error| failed(error.into()))?;
    let store = tokio::task::block_in_place(|| Store::open(database)).map_err(failed)?;
    let erased = store.write(move |writer| {
        if !writer.servers()?.contains(&server) {
            return Err(Undone::NoSuchServer);
        }
        let games = writer.erase_server(server)?;
        if is_confirmed { Ok(games) } else { Err(Undone::Unconfirmed { games }) }
    });
    let erased = erased.await;
    store.close().await;
    match erased {
        Ok(games) => {
            println!("Erased server {server}. Games: {games}. Backups and the file's unused pages still hold them.")
        }
        Err(Undone::Unconfirmed { games }) => println!(
            "Nothing was erased. With --yes, server {server} loses its settings, ratings, files and games. Games: {games}."
        ),
        Err(Undone::NoSuchServer) => return Err(Error::NoSuchServer(server)),
        Err(Undone::Fault(fault)) => return Err(failed(fault.into())),
    }
    Ok(())
}
