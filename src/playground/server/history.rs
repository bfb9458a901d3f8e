//! Every message and upload still remembered, within a budget of memory.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::playground::protocol::{File, Id, Message};

const MESSAGE_BUDGET: usize = 64 << 20;
const UPLOAD_BUDGET: usize = 64 << 20;
/// This many bytes generously cover the text of one message, or the name of one file.
const OVERHEAD: usize = 4 << 10;

/// Past the budget, the oldest messages go as if they had been deleted.
#[derive(Default)]
pub struct History {
    /// Each message is kept with its revision.
    messages: BTreeMap<Id, (Message, u64)>,
    last_revision: u64,
    by_channel: BTreeSet<(Id, Id)>,
    weight: usize,
    uploads: VecDeque<File>,
}

impl History {
    pub fn get(&self, id: Id) -> Option<&Message> {
        self.messages.get(&id).map(|(message, _)| message)
    }

    /// Returns a number that changes whenever the message does.
    pub(super) fn revision(&self, id: Id) -> Option<u64> {
        self.messages.get(&id).map(|(_, revision)| *revision)
    }

    /// Returns a channel's messages, oldest first.
    pub fn in_channel(&self, channel: Id) -> impl DoubleEndedIterator<Item = &Message> {
        self.by_channel.range((channel, Id(0))..=(channel, Id(u64::MAX))).filter_map(|(_, id)| self.get(*id))
    }

    /// Adds a message, or replaces an earlier state of it.
    pub fn put(&mut self, message: Message) {
        self.remove(message.id);
        self.weight += weigh(&message);
        self.by_channel.insert((message.channel, message.id));
        self.last_revision += 1;
        self.messages.insert(message.id, (message, self.last_revision));
        while self.weight > MESSAGE_BUDGET
            && let Some(&oldest) = self.messages.keys().next()
        {
            self.remove(oldest);
        }
    }

    pub fn remove(&mut self, id: Id) {
        if let Some((message, _)) = self.messages.remove(&id) {
            self.weight -= weigh(&message);
            self.by_channel.remove(&(message.channel, id));
        }
    }

    pub fn clear_channel(&mut self, channel: Id) {
        let ids: Vec<_> = self.in_channel(channel).map(|message| message.id).collect();
        ids.into_iter().for_each(|id| self.remove(id));
    }

    pub fn keep_upload(&mut self, file: File) {
        self.uploads.push_front(file);
        let mut weight = 0;
        self.uploads.retain(|file| {
            let had_room = weight < UPLOAD_BUDGET;
            weight += OVERHEAD + file.bytes.len();
            had_room
        });
    }

    /// Returns a file of the message `owner`, or a person's upload, which owns itself.
    pub fn file(&self, owner: Id, id: Id) -> Option<&File> {
        match self.get(owner) {
            Some(message) => message.files.iter().find(|file| file.id == id),
            None => self.uploads.iter().find(|file| file.id == id),
        }
    }
}

pub(super) fn weigh(message: &Message) -> usize {
    OVERHEAD + message.files.iter().map(|file| file.bytes.len()).sum::<usize>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_messages_make_room_and_edits_are_not_counted_twice() {
        let megabyte = File::new(Id(1), "big.bin", vec![0; 1 << 20].into());
        let mut history = History::default();
        for id in (1..=200).chain([200; 100]) {
            history.put(Message { files: vec![megabyte.clone()], ..Message::blank(Id(id), Id(id % 2)) });
        }
        assert!(history.weight <= MESSAGE_BUDGET);
        assert_eq!(history.messages.len(), 63);
        assert_eq!(history.by_channel.len(), 63);
        assert_eq!(history.in_channel(Id(0)).next().map(|message| message.id), Some(Id(138)));
    }
}
