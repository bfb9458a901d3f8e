//! Moving an unreadable record out of the way. Only its key tells what depended on it.

use super::key::{Key, Shelf};
use super::layered::Changes;
use super::reader::Reader;
use super::table::{Order, Table};
use super::unreadable::Unreadable;
use super::writer::Writer;
use crate::store::error::StoreError;

/// Adds to `changes` what sets aside the records that were found unreadable, before the changes can overwrite them.
pub(super) fn with_set_aside(
    table: &dyn Table,
    unreadable: &Unreadable,
    changes: Changes,
) -> Result<Changes, StoreError> {
    if unreadable.is_empty() {
        return Ok(changes);
    }
    let mut writer = Writer::new(Reader::new(table, unreadable));
    unreadable.take().into_iter().try_for_each(|(key, bytes)| set_aside(&mut writer, key, bytes))?;
    let mut all = writer.into_changes();
    all.extend(changes);
    Ok(all)
}

/// Sets a record aside and mends the indexes, unless the key no longer has these bytes.
fn set_aside(writer: &mut Writer, key: Key, bytes: Vec<u8>) -> Result<(), StoreError> {
    if writer.bytes(&key)?.as_ref() != Some(&bytes) {
        return Ok(());
    }
    let [server, id] = key.parts();
    match key.shelf() {
        // The players' lists keep the game, so that it is erased with them. Its deadline is removed when it comes.
        Some(Shelf::Games) => {
            writer.remove(Shelf::Ongoing.key([server, id]));
            writer.remove(Shelf::AwaitingComputer.key([server, id]));
            writer.remove(Shelf::LiveClocks.key([server, id]));
            writer.remove(Shelf::VoteGames.key([server, id]));
            writer.remove(Shelf::LichessGames.key([server, id]));
            writer.erase_all(Shelf::Voters.key([server, id]))?;
            writer.put_key(Shelf::LostGames.key([server, id]));
        }
        Some(Shelf::Standings | Shelf::VariantStandings) => {
            let (ranking, user_part) = match key.part(2) {
                Some(variant) => (Shelf::VariantRanking.key([server, variant]), 3),
                None => (Shelf::Ranking.key([server]), 2),
            };
            let ranking = writer.keys(ranking, Order::Ascending)?;
            let own = ranking.filter(|key| key.as_ref().map_or(true, |key| key.part(user_part) == Some(id)));
            own.collect::<Result<Vec<Key>, _>>()?.into_iter().for_each(|key| writer.remove(key));
        }
        Some(Shelf::Uploads | Shelf::SharedUploads) => drop(writer.erase_all(Shelf::Sheets.key([server, id]))?),
        _ => {}
    }
    writer.put_bytes(key.aside(), bytes);
    writer.remove(key);
    Ok(())
}
