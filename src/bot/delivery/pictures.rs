//! A message's picture on its way out: drawn off the async threads, and left out if Discord will not have it.

use std::borrow::Cow;
use std::sync::Arc;

use super::message::{Body, Message};
use super::payload::payload;
use super::{Delivery, Room};
use crate::bot::discord::{Payload, RestError};
use crate::runtime::work;

impl Delivery {
    /// Sends a message whole and, while Discord refuses what it could do without, plainer.
    pub(super) async fn offer<T, F>(
        &self,
        message: &Message,
        room: Room,
        send: impl Fn(Payload) -> F,
    ) -> Result<T, RestError>
    where
        F: Future<Output = Result<T, RestError>>,
    {
        let mut message = Cow::Borrowed(message);
        loop {
            match send(self.pack(&message).await).await {
                Err(refusal) => message = Cow::Owned(message.plainer(&refusal, room).ok_or(refusal)?),
                sent => return sent,
            }
        }
    }

    /// A picture that cannot be drawn is replaced by its text.
    async fn pack(&self, message: &Message) -> Payload {
        let renderer = Arc::clone(&self.renderer);
        let drawn = match message.file.as_ref().map(|file| file.body.clone()) {
            None => return payload(message, None),
            Some(Body::Bytes(bytes)) => return payload(message, Some(bytes)),
            Some(Body::Board(picture)) => work::blocking(move || renderer.png(&picture)).await,
            Some(Body::Chart(chart)) => work::blocking(move || renderer.chart(&chart)).await,
        };
        match drawn {
            Ok(Ok(png)) => payload(message, Some(png)),
            failed => {
                tracing::error!(?failed, "a picture could not be drawn");
                payload(&message.clone().without_file(), None)
            }
        }
    }
}
