//! A message in Discord's JSON, cut to Discord's limits. One form serves replies, edits and posts alike.

use serde_json::{Value, json};

use crate::bot::message::{Card, Message};

const EPHEMERAL: u32 = 1 << 6;

#[derive(Clone)]
pub struct Payload {
    pub json: Value,
    /// Name and contents.
    pub file: Option<(String, Vec<u8>)>,
}

impl Payload {
    /// `bytes` are the contents of the message's file. Every field is given, so an edit replaces all that was there.
    pub fn new(message: &Message, bytes: Option<Vec<u8>>) -> Payload {
        let file = message.file.as_ref();
        let picture = file.map(|file| &file.name).filter(|name| name.ends_with(".png") || name.ends_with(".gif"));
        let attachment =
            file.map(|file| json!({ "id": 0, "filename": file.name, "description": clip(&file.alt, 1024) }));
        let mut json = json!({
            "content": clip(&message.content, 2000),
            "embeds": Vec::from_iter(message.card.as_ref().map(|card| embed(card, picture))),
            "attachments": Vec::from_iter(attachment),
            "components": message.rows,
            "allowed_mentions": { "parse": [], "users": Vec::from_iter(message.pings.iter().map(ToString::to_string)) },
        });
        if message.private {
            json["flags"] = EPHEMERAL.into();
        }
        Payload { json, file: file.map(|file| file.name.clone()).zip(bytes) }
    }

    /// No message yet, only the promise of a private one.
    pub fn private() -> Payload {
        Payload { json: json!({ "flags": EPHEMERAL }), file: None }
    }

    /// Wraps this as an interaction's first answer.
    pub fn callback(self, kind: u8) -> Payload {
        Payload { json: json!({ "type": kind, "data": self.json }), file: self.file }
    }

    /// Makes Discord ignore a repeat of this post.
    pub fn once(mut self, nonce: u64) -> Payload {
        self.json["nonce"] = nonce.to_string().into();
        self.json["enforce_nonce"] = true.into();
        self
    }
}

fn embed(card: &Card, picture: Option<&String>) -> Value {
    let mut embed = json!({ "color": card.tone as u32 });
    for (key, text, limit) in [("title", &card.title, 256), ("description", &card.text, 4096)] {
        if !text.is_empty() {
            embed[key] = clip(text, limit).into();
        }
    }
    if !card.footer.is_empty() {
        embed["footer"] = json!({ "text": clip(&card.footer, 1024) });
    }
    if let Some(name) = picture {
        embed["image"] = json!({ "url": format!("attachment://{name}") });
    }
    embed
}

/// At most `limit` characters, with an ellipsis if any were cut.
pub fn clip(text: &str, limit: usize) -> String {
    if text.chars().nth(limit).is_none() {
        return text.to_owned();
    }
    text.chars().take(limit.saturating_sub(1)).chain(['…']).collect()
}
