//! What is on disk and in a backup. A value's record is CBOR in the database, and JSON in a backup.

mod history;
pub mod line;
mod schema;
mod special;
mod stored;
#[cfg(test)]
mod tests;
pub mod v1;
mod values;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use history::Moves;
pub use stored::Stored;
pub use values::{GamePlace, GameSummary, ShownBoard, TournamentListing, Unshown, Upload};

/// Databases and backups share this version. A new field or kind of record leaves it as it is: it goes up only when a
/// key or a field changes its meaning, together with a migration.
pub const FORMAT: u32 = 3;

pub fn encode<T: Stored>(value: &T) -> Option<Vec<u8>> {
    minicbor::to_vec(value.record()).ok()
}

pub fn decode<T: Stored>(bytes: &[u8]) -> Option<T> {
    let mut decoder = minicbor::Decoder::new(bytes);
    let record = decoder.decode().ok().filter(|_| decoder.position() == bytes.len())?;
    T::restore(record).ok()
}

/// Turns a record of format 1 into that of a `T`, without playing any moves in it.
///
/// It goes by way of JSON, since today's records must read the JSON of format 1's anyway, for old backups. So a
/// database and its backup cannot come out differently, and a new field needs nothing here.
pub fn upgrade<Old: DeserializeOwned + Serialize, T: Stored>(bytes: &[u8]) -> Option<Vec<u8>> {
    let json = serde_json::to_vec(&postcard::from_bytes::<Old>(bytes).ok()?).ok()?;
    minicbor::to_vec(serde_json::from_slice::<T::Record>(&json).ok()?).ok()
}
