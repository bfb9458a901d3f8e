//! What format 2's data becomes. Only its tournaments change, each of which was one record.

use crate::model::events::Tournament;
use crate::model::{ServerId, TournamentId};
use crate::store::db::{Shelf, Writer};
use crate::store::error::StoreError;

pub(super) fn tournament(writer: &mut Writer, server: ServerId, id: TournamentId) -> Result<(), StoreError> {
    match writer.get::<Tournament>(&Shelf::Tournaments.key([server.0, id.0]))? {
        Some(whole) => writer.put_tournament(None, &whole),
        None => Ok(()),
    }
}
