//! Messages, their files, and the drafts that make or change them.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use axum::body::Bytes;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};

use super::{
    AllowedMentions, Component, ComponentKind, Embed, Id, Refusal, Row, User, ensure, ensure_length, or_empty,
    without_nulls,
};

pub const MAX_FILE_BYTES: usize = 10 << 20;
const EPHEMERAL: u64 = 1 << 6;
const LOADING: u64 = 1 << 7;
const SUPPRESS_NOTIFICATIONS: u64 = 1 << 12;
const OWN_FILE: &str = "attachment://";

/// A file is on a message, or was attached to a command by a person.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct File {
    pub id: Id,
    pub name: String,
    #[serde(skip)]
    pub bytes: Bytes,
    pub alt: Option<String>,
}

/// The files of one request are keyed by the number in their `files[n]`.
pub type Uploads = BTreeMap<Id, File>;

impl File {
    pub(crate) fn new(id: Id, name: &str, bytes: Bytes) -> Self {
        // Discord rewrites odd characters too, which breaks an embed's reference to the file.
        let plain = |c: char| if c.is_ascii_alphanumeric() || "._-".contains(c) { c } else { '_' };
        Self { id, name: name.chars().map(plain).collect(), bytes, alt: None }
    }

    /// Returns the media type, if Discord would show the file as a picture.
    pub(crate) fn picture_type(&self) -> Option<&'static str> {
        match self.name.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
            "png" => Some("image/png"),
            "gif" => Some("image/gif"),
            "jpg" | "jpeg" => Some("image/jpeg"),
            "webp" => Some("image/webp"),
            _ => None,
        }
    }

    /// Returns the width and height of a PNG or a GIF, from its header.
    pub fn dimensions(&self) -> Option<(u32, u32)> {
        let long = |at: usize| Some(u32::from_be_bytes(*self.bytes.get(at..)?.first_chunk()?));
        let short = |at: usize| Some(u32::from(u16::from_le_bytes(*self.bytes.get(at..)?.first_chunk()?)));
        match self.bytes.first_chunk()? {
            b"\x89PNG" => long(16).zip(long(20)),
            b"GIF8" => short(6).zip(short(8)),
            _ => None,
        }
    }

    /// Returns the file's address under `base`. The owner is its message or, for a person's upload, itself.
    fn url(&self, base: &str, owner: Id) -> String {
        format!("{base}/attachments/{owner}/{}/{}", self.id, self.name)
    }

    pub(crate) fn to_json(&self, base: &str, owner: Id) -> Value {
        let url = self.url(base, owner);
        let (width, height) = self.dimensions().unzip();
        without_nulls(json!({
            "id": self.id, "filename": self.name, "description": self.alt, "size": self.bytes.len(),
            "url": url, "proxy_url": url, "content_type": self.picture_type(), "width": width, "height": height,
        }))
    }
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({} bytes)", self.name, self.bytes.len())
    }
}

/// A prompt says whose action a message answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prompt {
    pub user: Id,
    /// A click or a form has no command.
    pub command: Option<String>,
}

/// A message is a copy from one moment. Serde gives the form on disk, and `to_json` Discord's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub id: Id,
    pub channel: Id,
    /// The bot's own messages have no author.
    #[serde(default)]
    pub author: Option<Id>,
    pub content: String,
    pub embeds: Vec<Embed>,
    pub rows: Vec<Row>,
    /// The files include those that embeds show.
    pub files: Vec<File>,
    /// These people were notified when it was posted.
    pub pings: BTreeSet<Id>,
    /// So were these roles.
    #[serde(default)]
    pub role_pings: BTreeSet<Id>,
    /// Only this person sees an ephemeral message.
    pub reader: Option<Id>,
    pub prompt: Option<Prompt>,
    /// It is a placeholder that the bot has yet to fill.
    pub is_thinking: bool,
    pub is_edited: bool,
    /// A person wrote it as a reply to this message.
    #[serde(default)]
    pub reply_to: Option<Id>,
    /// The bot has said that it refuses what was asked. Discord has no such mark.
    #[serde(default)]
    pub is_refusal: bool,
}

impl Message {
    pub(crate) fn blank(id: Id, channel: Id) -> Self {
        Self {
            id,
            channel,
            author: None,
            content: String::new(),
            embeds: Vec::new(),
            rows: Vec::new(),
            files: Vec::new(),
            pings: BTreeSet::new(),
            role_pings: BTreeSet::new(),
            reader: None,
            prompt: None,
            is_thinking: false,
            is_edited: false,
            reply_to: None,
            is_refusal: false,
        }
    }

    /// Returns the content and every text of the embeds, a line each.
    pub fn text(&self) -> String {
        let texts = [self.content.as_str()].into_iter().chain(self.embeds.iter().flat_map(Embed::texts));
        texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n")
    }

    pub fn is_ephemeral(&self) -> bool {
        self.reader.is_some()
    }

    pub fn is_visible_to(&self, user: &User) -> bool {
        self.reader.is_none_or(|reader| reader == user.id)
    }

    /// Tells whether it notified this user and nobody else.
    pub fn pings_only(&self, user: &User) -> bool {
        self.pings.iter().eq([&user.id])
    }

    pub fn components(&self) -> impl Iterator<Item = &Component> {
        self.rows.iter().flat_map(|row| &row.components)
    }

    /// Returns the labels of the buttons that can be pressed.
    pub fn buttons(&self) -> Vec<&str> {
        let enabled = self.components().filter(|item| item.kind == ComponentKind::Button && !item.disabled);
        enabled.map(Component::name).collect()
    }

    /// Returns this message with the fields that `draft` names replaced, if the result keeps Discord's limits.
    pub(crate) fn with(mut self, draft: Draft, uploads: Uploads, base: &str) -> Result<Self, Refusal> {
        draft.allowed_mentions.iter().try_for_each(AllowedMentions::check)?;
        self.content = draft.content.map_or(self.content, |content| content.trim().to_owned());
        self.embeds = draft.embeds.unwrap_or(self.embeds);
        self.rows = draft.components.unwrap_or(self.rows);
        self.files = surviving_files(self.files, uploads, draft.attachments)?;
        self.is_thinking = false;
        self.is_refusal = draft.is_refusal;
        // A bot may send back an embed as it received it, with the address of the file.
        for picture in self.embeds.iter_mut().flat_map(Embed::pictures_mut) {
            if let Some((_, name)) = picture.url.strip_prefix(base).and_then(|path| path.rsplit_once('/')) {
                picture.url = format!("{OWN_FILE}{name}");
            }
        }
        self.check().map(|()| self)
    }

    fn check(&self) -> Result<(), Refusal> {
        if self.content.is_empty() && self.embeds.is_empty() && self.rows.is_empty() && self.files.is_empty() {
            return Err(Refusal::breach(400, 50006, "Cannot send an empty message"));
        }
        ensure_length("content", &self.content, 0..=2000)?;
        Embed::check_all(&self.embeds)?;
        Row::check_all(&self.rows)?;
        ensure(self.files.len() <= 10, "a message has at most 10 attachments")?;
        for alt in self.files.iter().filter_map(|file| file.alt.as_ref()) {
            ensure_length("alt text", alt, 0..=1024)?;
        }
        // Discord would show a gap. No bot means that, so it counts as a breach.
        self.embeds.iter().flat_map(Embed::pictures).try_for_each(|picture| {
            let found = picture.url.starts_with("http") || self.picture(&picture.url).is_some();
            ensure(found, &format!("{} is not a picture on this message", picture.url))
        })
    }

    /// Returns the file that an embed's picture URL stands for.
    pub(crate) fn picture(&self, url: &str) -> Option<&File> {
        let name = url.strip_prefix(OWN_FILE)?;
        self.files.iter().rfind(|file| file.name == name && file.picture_type().is_some())
    }

    pub(crate) fn to_json(&self, author: &User, base: &str) -> Value {
        let mut embeds = json!(self.embeds);
        let mut loose: Vec<_> = self.files.iter().collect();
        for embed in embeds.as_array_mut().into_iter().flatten() {
            for slot in ["image", "thumbnail"] {
                if let Some(file) = embed[slot]["url"].as_str().and_then(|url| self.picture(url)) {
                    embed[slot] = file.to_json(base, self.id);
                    // Discord lists no file that an embed shows, so a bot that keeps "all" files loses it.
                    loose.retain(|other| other.id != file.id);
                }
            }
        }
        let created = self.id.created().to_string();
        json!({
            "id": self.id, "channel_id": self.channel, "type": 0, "author": author.to_json(),
            "content": self.content, "embeds": without_nulls(embeds), "components": without_nulls(json!(self.rows)),
            "attachments": loose.iter().map(|file| file.to_json(base, self.id)).collect::<Value>(),
            "flags": (EPHEMERAL * u64::from(self.is_ephemeral())) | (LOADING * u64::from(self.is_thinking)),
            "timestamp": created, "edited_timestamp": self.is_edited.then_some(&created),
            "tts": false, "pinned": false, "mention_everyone": false, "mentions": [], "mention_roles": [],
        })
    }
}

/// Without a list, uploads join the old files. With one, only the files that it names are left.
fn surviving_files(old: Vec<File>, mut uploads: Uploads, list: Option<Vec<Listed>>) -> Result<Vec<File>, Refusal> {
    let Some(list) = list else { return Ok(old.into_iter().chain(uploads.into_values()).collect()) };
    list.into_iter()
        .map(|listed| {
            let file = uploads.remove(&listed.id).or_else(|| old.iter().find(|file| file.id == listed.id).cloned());
            let file = file.ok_or_else(|| Refusal::invalid(format!("attachment {} has no file", listed.id)))?;
            let name = listed.filename.unwrap_or(file.name);
            Ok(File { alt: listed.description.or(file.alt), ..File::new(file.id, &name, file.bytes) })
        })
        .collect()
}

/// A draft is the body of a request that makes or edits a message. A field that is `None` stays as it was.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Draft {
    #[serde(deserialize_with = "present")]
    content: Option<String>,
    #[serde(deserialize_with = "present")]
    embeds: Option<Vec<Embed>>,
    #[serde(deserialize_with = "present")]
    components: Option<Vec<Row>>,
    #[serde(deserialize_with = "present")]
    attachments: Option<Vec<Listed>>,
    #[serde(deserialize_with = "or_empty")]
    flags: u64,
    pub allowed_mentions: Option<AllowedMentions>,
    pub message_reference: Option<Reference>,
    pub nonce: Option<Value>,
    #[serde(deserialize_with = "or_empty")]
    pub enforce_nonce: bool,
    is_refusal: bool,
}

#[derive(Debug, Deserialize)]
struct Listed {
    id: Id,
    filename: Option<String>,
    description: Option<String>,
}

/// A reference names the message that a post replies to.
#[derive(Debug, Deserialize)]
pub struct Reference {
    pub message_id: Id,
    pub fail_if_not_exists: Option<bool>,
}

impl Draft {
    pub fn is_ephemeral(&self) -> bool {
        self.flags & EPHEMERAL != 0
    }

    pub fn is_silent(&self) -> bool {
        self.flags & SUPPRESS_NOTIFICATIONS != 0
    }

    pub fn has_embeds(&self) -> bool {
        self.embeds.as_ref().is_some_and(|embeds| !embeds.is_empty())
    }
}

/// Tells `null`, which clears a field, from a field left out.
fn present<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(from: D) -> Result<Option<T>, D::Error> {
    or_empty(from).map(Some)
}
