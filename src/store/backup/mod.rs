//! Backups, as JSON Lines: a header, one line for each record, and a last line that counts them.
//!
//! Indexes are left out, and rebuilt on the way in. `docs/developers/backup-format.md` describes the format.

#[cfg(test)]
mod damage_tests;
mod draft;
mod error;
mod export;
mod import;
mod lines;
mod record;
mod salvage;
#[cfg(test)]
mod tests;

pub use error::BackupError;
pub use export::{Exported, export};
#[cfg(any(test, fuzzing))]
pub use import::restore_and_export;
pub use import::{Imported, Mode, import};
pub use salvage::salvage;

pub use super::format::line::is_backup;
