//! What of the world outlasts a restart: channels, members' roles, recent messages and the last id. No token is among it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::{io, mem};

use super::folder::ChatFolder;
use super::history::weigh;
use super::{Room, World};
use crate::playground::protocol::{Id, Message};

/// This many of a channel's messages are kept.
pub const RECENT_MESSAGES: usize = 100;
const BUDGET: usize = 32 << 20;

/// The memory keeps a chat in a folder. Whatever cannot be read there counts as never kept.
pub struct Memory {
    folder: ChatFolder,
    rooms: Vec<Room>,
    holders: BTreeSet<(Id, Id)>,
    last_id: Id,
    /// Each message that has a file is listed with the revision in it, or with none if the file is unreadable.
    revisions: BTreeMap<Id, Option<u64>>,
    /// These messages were read from the folder, and have not been handed to a world yet.
    recalled: Vec<Message>,
    is_failing: bool,
}

/// These changes to the world have not reached the folder yet.
pub(super) struct Unsaved {
    rooms: Option<Vec<Room>>,
    holders: Option<BTreeSet<(Id, Id)>>,
    last_id: Id,
    changed: Vec<(Message, u64)>,
    gone: Vec<Id>,
}

impl Memory {
    /// Carries on with what the folder holds. It blocks.
    pub fn open(path: PathBuf) -> Self {
        let folder = ChatFolder(path);
        let ids = folder.message_ids();
        Self {
            rooms: folder.rooms().unwrap_or_default(),
            holders: folder.holders().unwrap_or_default(),
            last_id: folder.last_id().unwrap_or(Id(0)),
            recalled: ids.iter().filter_map(|id| folder.message(*id)).collect(),
            revisions: ids.into_iter().map(|id| (id, None)).collect(),
            is_failing: false,
            folder,
        }
    }

    /// Empties the folder, and begins a new chat there. It blocks.
    pub fn afresh(path: PathBuf) -> Self {
        let folder = ChatFolder(path.clone());
        if let Err(error) = folder.clear() {
            tracing::warn!(%error, "cannot remove the earlier chat in {}", path.display());
        }
        Self { rooms: Vec::new(), holders: BTreeSet::new(), recalled: Vec::new(), ..Self::open(path) }
    }

    pub(super) fn restore(&mut self, world: &mut World) {
        world.ids.skip_past(self.last_id);
        world.holders.clone_from(&self.holders);
        for room in &self.rooms {
            world.ids.skip_past(room.channel.id);
            world.rooms.insert(room.channel.id, room.clone());
        }
        for message in mem::take(&mut self.recalled) {
            let id = message.id;
            world.ids.skip_past(id);
            world.history.put(message);
            self.revisions.insert(id, world.history.revision(id));
        }
    }

    /// Returns what the folder lacks, or nothing if it is up to date.
    pub(super) fn unsaved(&self, world: &World) -> Option<Unsaved> {
        let recent = recent(world);
        let changed = recent.values().filter_map(|&message| {
            let revision = world.history.revision(message.id)?;
            (self.revisions.get(&message.id) != Some(&Some(revision))).then(|| (message.clone(), revision))
        });
        let unsaved = Unsaved {
            rooms: world.rooms.values().ne(&self.rooms).then(|| world.rooms.values().cloned().collect()),
            holders: (world.holders != self.holders).then(|| world.holders.clone()),
            last_id: world.ids.last(),
            changed: changed.collect(),
            gone: self.revisions.keys().filter(|id| !recent.contains_key(id)).copied().collect(),
        };
        let is_level = unsaved.rooms.is_none()
            && unsaved.holders.is_none()
            && unsaved.changed.is_empty()
            && unsaved.gone.is_empty();
        (!is_level || unsaved.last_id != self.last_id).then_some(unsaved)
    }

    /// Writes the changes, and blocks. The chat goes on if that fails, and what is left is tried again next time.
    pub(super) fn catch_up(&mut self, unsaved: Unsaved) {
        let written = self.write(unsaved);
        if let (Err(error), false) = (&written, self.is_failing) {
            tracing::warn!(%error, "cannot keep the chat in {}, so a restart will lose it", self.folder.0.display());
        }
        self.is_failing = written.is_err();
    }

    fn write(&mut self, Unsaved { rooms, holders, last_id, changed, gone }: Unsaved) -> io::Result<()> {
        self.folder.put_last_id(last_id)?;
        self.last_id = last_id;
        if let Some(rooms) = rooms {
            self.folder.put_rooms(&rooms)?;
            self.rooms = rooms;
        }
        if let Some(holders) = holders {
            self.folder.put_holders(&holders)?;
            self.holders = holders;
        }
        for (message, revision) in changed {
            let id = message.id;
            self.folder.put_message(message)?;
            self.revisions.insert(id, Some(revision));
        }
        for id in gone {
            self.folder.remove_message(id)?;
            self.revisions.remove(&id);
        }
        Ok(())
    }
}

/// Picks the messages to keep. Every channel's latest comes before any channel's second, so that a busy channel crowds
/// out no quiet one.
fn recent(world: &World) -> BTreeMap<Id, &Message> {
    let latest = |channel: &Id| {
        // No later run could fill a placeholder.
        let finished = world.history.in_channel(*channel).rev().filter(|message| !message.is_thinking);
        finished.take(RECENT_MESSAGES).enumerate()
    };
    let mut ranked: Vec<_> = world.rooms.keys().flat_map(latest).collect();
    ranked.sort_by_key(|&(rank, message)| (rank, Reverse(message.id)));
    let mut room = BUDGET;
    ranked.retain(|(_, message)| room.checked_sub(weigh(message)).map(|left| room = left).is_some());
    ranked.into_iter().map(|(_, message)| (message.id, message)).collect()
}
