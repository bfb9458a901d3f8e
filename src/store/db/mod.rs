//! The database as keys and records: opening it, reading it, and committing to it.

mod connection;
#[cfg(test)]
pub mod disk;
pub mod journal;
mod journaled;
mod key;
mod layered;
pub mod open;
mod overlay;
mod queue;
mod reader;
mod seal;
mod set_aside;
mod table;
mod transaction;
mod unreadable;
mod writer;

pub use connection::Connection;
pub use key::{Key, Shelf};
pub use layered::Layered;
pub use queue::{Queue, Urgency};
pub use reader::Reader;
pub use seal::{seal, unseal};
pub use table::{Entries, Order, Table, snapshot};
pub use transaction::{Transaction, transact};
pub use unreadable::Unreadable;
pub use writer::Writer;
