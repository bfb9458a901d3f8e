//! The folder in which a chat outlasts the program: its channels, its members' roles, its last id, and a file for each message.
//!
//! A file is replaced whole, so a kill leaves the old one or the new, and damage to one costs no other. Every function
//! here blocks.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fs, mem};

use axum::body::Bytes;
use serde::{Deserialize, Serialize};

use super::Room;
use crate::playground::protocol::{Id, Message};

const ROOMS: &str = "channels.json";
const HOLDERS: &str = "roles.json";
const LAST_ID: &str = "last-id.json";
const MESSAGE_SUFFIX: &str = ".message";
const UNFINISHED: &str = "unfinished";

#[derive(Clone)]
pub struct ChatFolder(pub PathBuf);

/// The head is the first line of a message's file. The bytes of its attachments follow.
#[derive(Serialize, Deserialize)]
struct Head {
    message: Message,
    sizes: Vec<usize>,
}

impl ChatFolder {
    pub fn clear(&self) -> io::Result<()> {
        unless_missing(fs::remove_dir_all(&self.0))
    }

    pub fn rooms(&self) -> Option<Vec<Room>> {
        serde_json::from_slice(&fs::read(self.0.join(ROOMS)).ok()?).ok()
    }

    /// Writes the channels and syncs them, since a game cannot do without its thread.
    pub fn put_rooms(&self, rooms: &[Room]) -> io::Result<()> {
        self.replace(ROOMS, |file| file.write_all(&serde_json::to_vec(rooms)?).and_then(|()| file.sync_data()))
    }

    pub fn holders(&self) -> Option<BTreeSet<(Id, Id)>> {
        serde_json::from_slice(&fs::read(self.0.join(HOLDERS)).ok()?).ok()
    }

    pub fn put_holders(&self, holders: &BTreeSet<(Id, Id)>) -> io::Result<()> {
        self.replace(HOLDERS, |file| file.write_all(&serde_json::to_vec(holders)?))
    }

    pub fn last_id(&self) -> Option<Id> {
        serde_json::from_slice(&fs::read(self.0.join(LAST_ID)).ok()?).ok()
    }

    pub fn put_last_id(&self, id: Id) -> io::Result<()> {
        self.replace(LAST_ID, |file| file.write_all(&serde_json::to_vec(&id)?))
    }

    /// Returns the id of every message that has a file, readable or not.
    pub fn message_ids(&self) -> BTreeSet<Id> {
        let id = |path: &Path| path.file_name()?.to_str()?.strip_suffix(MESSAGE_SUFFIX)?.parse().ok().map(Id);
        fs::read_dir(&self.0).into_iter().flatten().filter_map(|entry| id(&entry.ok()?.path())).collect()
    }

    pub fn message(&self, id: Id) -> Option<Message> {
        let bytes = Bytes::from(fs::read(self.0.join(name_of(id))).ok()?);
        let end = bytes.iter().position(|&byte| byte == b'\n')?;
        let Head { mut message, sizes } = serde_json::from_slice(&bytes[..end]).ok()?;
        let mut rest = bytes.slice(end + 1..);
        for (file, size) in message.files.iter_mut().zip(sizes) {
            file.bytes = (size <= rest.len()).then(|| rest.split_to(size))?;
        }
        (message.id == id).then_some(message)
    }

    pub fn put_message(&self, mut message: Message) -> io::Result<()> {
        let contents: Vec<_> = message.files.iter_mut().map(|file| mem::take(&mut file.bytes)).collect();
        let head = Head { message, sizes: contents.iter().map(Bytes::len).collect() };
        self.replace(&name_of(head.message.id), |file| {
            file.write_all(&serde_json::to_vec(&head)?)?;
            file.write_all(b"\n")?;
            contents.iter().try_for_each(|bytes| file.write_all(bytes))
        })
    }

    pub fn remove_message(&self, id: Id) -> io::Result<()> {
        unless_missing(fs::remove_file(self.0.join(name_of(id))))
    }

    fn replace(&self, name: &str, write: impl FnOnce(&mut fs::File) -> io::Result<()>) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        let unfinished = self.0.join(UNFINISHED);
        write(&mut fs::File::create(&unfinished)?)?;
        fs::rename(unfinished, self.0.join(name))
    }
}

fn name_of(message: Id) -> String {
    format!("{message}{MESSAGE_SUFFIX}")
}

fn unless_missing(removal: io::Result<()>) -> io::Result<()> {
    removal.or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
