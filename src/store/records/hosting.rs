//! What a database remembers of how it is hosted.

use std::collections::BTreeSet;

use crate::model::ServerId;
use crate::shards::Shards;
use crate::store::db::{Key, Order, Reader, Shelf, Writer};
use crate::store::error::{OpenError, StoreError};

/// A server may have its only record on any of these shelves.
const BY_SERVER: &[Shelf] = {
    use Shelf::*;
    &[
        Games,
        LostGames,
        Challenges,
        Outbox,
        Preferences,
        ServerSettings,
        Standings,
        VariantStandings,
        Tallies,
        Solvers,
        Uploads,
        SharedUploads,
        Reaches,
        Tournaments,
        Series,
        Tables,
        Bouts,
        Seasons,
        Bars,
        Questions,
        Dailies,
        Drills,
        Holidays,
        Subscribers,
        WeekScores,
        PuzzleCounts,
        Links,
        LinkCodes,
        Ladders,
        MemberRoles,
    ]
};

impl Reader<'_> {
    /// Returns every server that has a record, in order.
    pub fn servers(&self) -> Result<BTreeSet<ServerId>, StoreError> {
        let mut servers: BTreeSet<_> =
            self.unreadable_keys()?.iter().filter_map(|key| key.part(0)).map(ServerId).collect();
        for &shelf in BY_SERVER {
            servers.extend(self.first_parts(shelf)?.into_iter().map(ServerId));
        }
        Ok(servers)
    }

    /// Returns the shards that this database is for, unless it is for all.
    pub fn shards(&self) -> Result<Option<Shards>, StoreError> {
        Ok(self.get(&Shelf::Shards.key([]))?.flatten())
    }

    /// Returns why a process that serves `shards`, or all, must not use this database, if it must not.
    pub fn shard_conflict(&self, shards: Option<Shards>) -> Result<Option<OpenError>, StoreError> {
        let shards = shards.filter(|shards| !shards.is_all());
        let servers = self.servers()?;
        Ok(match self.shards()? {
            Some(own) if Some(own) != shards && !servers.is_empty() => Some(OpenError::OtherShards(own)),
            _ => shards
                .filter(|shards| !servers.iter().all(|&server| shards.serves(server)))
                .map(OpenError::BeyondShards),
        })
    }

    /// Returns the highest number on a shelf that counts from 1 in each server, whether or not its record is set aside.
    pub(super) fn last_number(&self, shelf: Shelf, server: ServerId) -> Result<u64, StoreError> {
        let last = |start: Key| self.keys(start, Order::Descending)?.next().transpose();
        let sound = last(shelf.key([server.0]))?;
        let aside = last(shelf.key([server.0]).aside())?;
        Ok(sound.max(aside.map(|key| key.original())).and_then(|key| key.part(1)).unwrap_or(0))
    }

    /// Returns how many records are known to be unreadable.
    pub fn count_set_aside(&self) -> Result<usize, StoreError> {
        Ok(self.unreadable_keys()?.len())
    }

    pub fn command_server(&self) -> Result<Option<ServerId>, StoreError> {
        Ok(self.get(&Shelf::CommandServer.key([]))?.flatten())
    }
}

impl Writer<'_> {
    pub fn put_shards(&mut self, shards: Option<Shards>) -> Result<(), StoreError> {
        self.put(Shelf::Shards.key([]), &shards.filter(|shards| !shards.is_all()))
    }

    /// Erases all that is kept for a server, set aside or not, and returns how many games that was.
    pub fn erase_server(&mut self, server: ServerId) -> Result<usize, StoreError> {
        use Shelf::{CalendarDeadlines, Clock, CommandServer, Deadlines, Format, Games, Journal, SetAside, Shards};
        let mut games = 0;
        for &shelf in Shelf::ALL {
            match shelf {
                Format | Clock | CommandServer | Shards | SetAside | Journal => {}
                Deadlines | CalendarDeadlines => {
                    let keys: Vec<Key> = self.keys(shelf.key([]), Order::Ascending)?.collect::<Result<_, _>>()?;
                    keys.into_iter().filter(|key| key.part(1) == Some(server.0)).for_each(|key| self.remove(key));
                }
                Games => games = self.erase_all(shelf.key([server.0]))?.len(),
                _ => drop(self.erase_all(shelf.key([server.0]))?),
            }
        }
        Ok(games)
    }

    pub fn put_command_server(&mut self, server: Option<ServerId>) -> Result<(), StoreError> {
        self.put(Shelf::CommandServer.key([]), &server)
    }
}
