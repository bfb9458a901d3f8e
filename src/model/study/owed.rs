//! What a shared game leaves owed to its channel.

use crate::model::{MessageId, Source};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StudyOwed {
    /// A thread is to be started from the post of a shared game. `locale` is that of whoever shared it.
    Discussion { game: Source, post: MessageId, locale: String, server_locale: String },
}
