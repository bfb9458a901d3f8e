//! The body of a request that holds a message.

use bytes::Bytes;
use reqwest::multipart::{Form, Part};
use serde_json::{Value, json};

pub const EPHEMERAL: u32 = 1 << 6;

#[derive(Clone)]
pub struct Payload {
    pub json: Value,
    /// Each file is a name and its contents.
    pub files: Vec<(String, Vec<u8>)>,
}

impl Payload {
    /// Returns a payload that only promises a private message.
    pub fn private() -> Payload {
        Payload { json: json!({ "flags": EPHEMERAL }), files: Vec::new() }
    }

    /// Wraps this as an interaction's first answer.
    pub fn callback(self, kind: u8) -> Payload {
        Payload { json: Value::from_iter([("type", kind.into()), ("data", self.json)]), files: self.files }
    }

    /// Makes Discord ignore a repeat of this post.
    pub fn once(mut self, nonce: u64) -> Payload {
        self.json["nonce"] = nonce.to_string().into();
        self.json["enforce_nonce"] = true.into();
        self
    }
}

/// An upload is a payload with files, ready to be sent any number of times without a copy.
pub(super) struct Upload {
    json: Bytes,
    files: Vec<(String, Bytes)>,
}

impl Upload {
    pub fn of(Payload { json, files }: Payload) -> Upload {
        Upload { json: json.to_string().into(), files: files.into_iter().map(|(name, it)| (name, it.into())).collect() }
    }

    /// serenity's own form can hold only one file, since it keeps their numbering to itself.
    pub fn form(&self) -> Option<Form> {
        let mut form = Form::new();
        for (index, (name, bytes)) in self.files.iter().enumerate() {
            let kind = match name.rsplit('.').next() {
                Some("png") => "image/png",
                Some("gif") => "image/gif",
                _ => "text/plain; charset=utf-8",
            };
            let part = Part::stream(bytes.clone()).file_name(name.clone()).mime_str(kind).ok()?;
            form = form.part(format!("files[{index}]"), part);
        }
        Some(form.part("payload_json", Part::stream(self.json.clone())))
    }
}
