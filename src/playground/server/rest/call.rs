//! What a request says: in its path, its query and its body.

use std::collections::HashMap;

use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::{StatusCode, header};
use serde::de::DeserializeOwned;

use crate::playground::protocol::{File, Id, MAX_FILE_BYTES, Refusal, Uploads, ensure};
use crate::playground::server::world::Post;
use crate::playground::server::{Route, World};

pub struct Call<'a> {
    pub route: Route,
    /// These parts of the path vary from one request to the next.
    pub parts: Vec<&'a str>,
    pub query: HashMap<String, String>,
    pub body: Body,
}

#[derive(Default)]
pub struct Body {
    json: Bytes,
    files: Vec<(Id, String, Bytes)>,
}

impl Body {
    pub async fn read(request: Request) -> Result<Self, Refusal> {
        let unreadable = |status| match status {
            StatusCode::PAYLOAD_TOO_LARGE => Refusal::too_large(),
            // Most likely the bot was stopped halfway.
            _ => Refusal::mishap(400, 0, "400: Bad Request"),
        };
        let kind = request.headers().get(header::CONTENT_TYPE).map_or(&[][..], |value| value.as_bytes());
        let is_json = kind.starts_with(b"application/json");
        let is_form = kind.starts_with(b"multipart/form-data");
        if !is_form {
            let json = Bytes::from_request(request, &()).await.map_err(|error| unreadable(error.status()))?;
            ensure(is_json || json.is_empty(), "the Content-Type is neither JSON nor a form")?;
            return Ok(Self { json, files: Vec::new() });
        }
        let mut form = Multipart::from_request(request, &()).await.map_err(Refusal::invalid)?;
        let mut body = Self::default();
        while let Some(field) = form.next_field().await.map_err(|error| unreadable(error.status()))? {
            let name = field.name().unwrap_or_default().to_owned();
            let file_name = field.file_name().unwrap_or_default().to_owned();
            let bytes = field.bytes().await.map_err(|error| unreadable(error.status()))?;
            match name.strip_prefix("files[").and_then(|rest| rest.strip_suffix(']')?.parse().ok()) {
                _ if bytes.len() > MAX_FILE_BYTES => return Err(Refusal::too_large()),
                // The bytes are copied, since a slice would keep the whole of the connection's buffer alive.
                Some(number) => body.files.push((Id(number), file_name, Bytes::copy_from_slice(&bytes))),
                None if name == "payload_json" => body.json = bytes,
                None => return Err(Refusal::invalid(format!("{name:?} is no part of a message"))),
            }
        }
        Ok(body)
    }
}

impl Call<'_> {
    pub fn part(&self, index: usize) -> &str {
        self.parts.get(index).copied().unwrap_or_default()
    }

    pub fn id(&self, index: usize) -> Result<Id, Refusal> {
        self.part(index).parse().map(Id).map_err(|_| Refusal::invalid("the path holds something other than an id"))
    }

    /// Returns the id at `index`, or nothing if the path has no such part, or has `@me` or `@original` there.
    pub fn optional_id(&self, index: usize) -> Result<Option<Id>, Refusal> {
        if matches!(self.part(index), "" | "@me" | "@original") { Ok(None) } else { self.id(index).map(Some) }
    }

    pub fn asks_for(&self, flag: &str) -> bool {
        self.query.get(flag).is_some_and(|value| value == "true" || value == "1")
    }

    pub fn json<T: DeserializeOwned>(&self) -> Result<T, Refusal> {
        let json = if self.body.json.is_empty() { &b"{}"[..] } else { &self.body.json };
        serde_json::from_slice(json).map_err(Refusal::invalid)
    }

    pub fn uploads(&self, world: &mut World) -> Uploads {
        let files = self.body.files.iter();
        files.map(|(number, name, bytes)| (*number, File::new(world.fresh_id(), name, bytes.clone()))).collect()
    }

    pub fn post(&self, world: &mut World) -> Result<Post, Refusal> {
        Ok(Post { draft: self.json()?, uploads: self.uploads(world) })
    }
}
