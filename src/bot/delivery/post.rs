//! The channel routes, which answer no interaction. Each call is one attempt: trying again is the outbox's job.

use serde_json::json;
use serenity::all as discord;
use serenity::http::{LightMethod, Route};

use super::message::Message;
use super::{Created, Delivery, Room};
use crate::bot::discord::{Call, Payload, RestError};
use crate::model::{ChannelId, MessageId};

/// What is to become of a message that is there.
#[derive(Debug)]
pub enum Change {
    Edit(Box<Message>),
    RemoveButtons,
    Delete,
}

impl Delivery {
    /// Posts a message. Discord drops a repeat with the same `nonce`.
    pub async fn post(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: u64,
        room: Room,
    ) -> Result<MessageId, RestError> {
        let route = Route::ChannelMessages { channel_id: channel_id(channel) };
        let post = |payload: Payload| self.create(Call::new(LightMethod::Post, route).payload(payload.once(nonce)));
        self.offer(message, room, post).await.map(MessageId)
    }

    /// Changes a message by the message's token while that lasts, and otherwise through its `channel`, if the bot is
    /// there. Returns whether there was a way.
    pub async fn change(&self, channel: Option<ChannelId>, id: MessageId, change: &Change) -> Result<bool, RestError> {
        if let Some(handle) = self.handles.get(id) {
            let _permit = self.permit().await?;
            let send = |call| async move { self.rest.send_once(&call).await };
            let done = self.apply(change, |method| handle.call(method), handle.room, send).await;
            let (is_token_spent, is_final) = match &done {
                Ok(()) => (!matches!(change, Change::Edit(_)), true),
                Err(error) => (!error.is_passing(), error.is_passing() || error.is_message_gone()),
            };
            if is_token_spent {
                self.handles.forget(id);
            }
            if is_final {
                return done.map(|()| true);
            }
        }
        let Some(channel) = channel else { return Ok(false) };
        let call = |method| Call::new(method, message_route(channel, id));
        self.apply(change, call, Room::UNKNOWN, |call| self.paced(call)).await.map(|()| true)
    }

    pub(super) async fn apply<'a, F: Future<Output = Result<Vec<u8>, RestError>>>(
        &self,
        change: &Change,
        call: impl Fn(LightMethod) -> Call<'a>,
        room: Room,
        send: impl Fn(Call<'a>) -> F,
    ) -> Result<(), RestError> {
        match change {
            Change::Edit(message) => {
                Box::pin(self.offer(message, room, |payload| send(call(LightMethod::Patch).payload(payload)))).await
            }
            Change::RemoveButtons => send(call(LightMethod::Patch).json(&json!({ "components": [] }))).await,
            Change::Delete => send(call(LightMethod::Delete)).await,
        }
        .map(drop)
    }

    /// Waits while Discord has told the whole bot to.
    pub async fn unpaused(&self) {
        self.pace.unpaused().await;
    }

    pub(super) async fn create(&self, call: Call<'_>) -> Result<u64, RestError> {
        let created: Created = serde_json::from_slice(&self.paced(call).await?).map_err(|_| RestError::Unreadable)?;
        Ok(created.id.get())
    }

    pub(super) async fn paced(&self, call: Call<'_>) -> Result<Vec<u8>, RestError> {
        self.pace.wait().await;
        let answer = self.rest.send_once(&call).await;
        if let Err(RestError::Refused { is_global: true, retry_after: Some(span), .. }) = answer {
            self.pace.pause(span);
        }
        answer
    }
}

// serenity's ids panic on zero, which an edited backup could hold.
pub(super) fn channel_id(channel: ChannelId) -> discord::ChannelId {
    discord::ChannelId::new(channel.0.max(1))
}

fn message_route(channel: ChannelId, message: MessageId) -> Route<'static> {
    Route::ChannelMessage { channel_id: channel_id(channel), message_id: discord::MessageId::new(message.0.max(1)) }
}
