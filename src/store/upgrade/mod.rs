//! The way from the older formats to the current one, for a database and for a backup.

mod convert;
mod copy;
mod files;
mod split;
#[cfg(test)]
mod tests;

use convert::Converted;
pub use convert::{count_result, finish_server};
pub use files::{migrate, room_needed};

use super::db::{Reader, Table, Unreadable, Writer};
use super::error::StoreError;

/// Shows `look` a table of an older format as a migration would leave it.
pub fn preview<T>(table: &dyn Table, format: u32, look: impl FnOnce(&mut Writer) -> T) -> Result<T, StoreError> {
    let converted = Converted(table);
    let unreadable = Unreadable::default();
    let mut writer = Writer::new(Reader::new(if format == 1 { &converted } else { table }, &unreadable));
    for server in writer.servers()? {
        if format == 1 {
            finish_server(&mut writer, server)?;
        }
        writer.tournament_ids(server)?.into_iter().try_for_each(|id| split::tournament(&mut writer, server, id))?;
    }
    Ok(look(&mut writer))
}
