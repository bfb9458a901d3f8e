//! The channel routes, which answer no interaction. Each call is one attempt: trying again is the outbox's job.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde_json::json;
use serenity::all as discord;
use serenity::http::{LightMethod, Route};

use super::frills::Frills;
use super::message::Message;
use super::{Created, Delivery, Room};
use crate::bot::discord::{Call, Payload, RestError, code};
use crate::model::{ChannelId, MessageId};
use crate::runtime::time;

/// A post that nothing will try again waits this long for its channel's bucket.
const LONGEST_WAIT: Duration = Duration::from_secs(6);
/// While the bot is shut out, one request goes this often, since each counts towards a ban.
const GAP_WHILE_SHUT_OUT: Duration = Duration::from_secs(1);

/// What is to become of a message that is there.
#[derive(Debug)]
pub enum Change {
    Edit(Box<Message>),
    RemoveButtons,
    Delete,
}

impl Delivery {
    /// Posts as [`Delivery::try_post`] does, after a short wait if the channel's bucket is empty.
    pub async fn post(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: u64,
        room: Room,
    ) -> Result<MessageId, RestError> {
        let deadline = time::now() + LONGEST_WAIT;
        loop {
            match self.try_post(channel, message, nonce, room).await {
                Err(RestError::Withheld(wait)) if time::now() + wait <= deadline => time::sleep(wait).await,
                posted => return posted,
            }
        }
    }

    /// Posts a message. Discord drops a repeat with the same `nonce`.
    pub async fn try_post(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: u64,
        room: Room,
    ) -> Result<MessageId, RestError> {
        let route = Route::ChannelMessages { channel_id: channel_id(channel) };
        let was_forbidden = AtomicBool::new(false);
        let post = |payload: Payload| async {
            let posted = self.create(Call::new(LightMethod::Post, route).payload(payload.once(nonce))).await;
            let is_forbidden = posted.as_ref().is_err_and(|error| error.code() == Some(code::MISSING_PERMISSIONS));
            was_forbidden.fetch_or(is_forbidden, Ordering::Relaxed);
            posted
        };
        let id = self.offer(&self.plain_channels.frills(channel).trim(message), room, post).await?;
        // Only a plainer post that is taken shows that it was the picture which Discord forbade.
        if was_forbidden.into_inner() {
            self.plain_channels.note(channel, Frills::NONE);
        }
        Ok(MessageId(id))
    }

    /// Changes a message by the message's token while that lasts, and otherwise through its `channel`, if the bot is
    /// there. Returns whether there was a way.
    pub async fn change(&self, channel: Option<ChannelId>, id: MessageId, change: &Change) -> Result<bool, RestError> {
        if let Some(handle) = self.handles.get(id) {
            let _permit = self.permit().await?;
            let send = |call| async move { self.rest.send_once(&call).await };
            let done = self.apply(change, |method| handle.call(method), Frills::of(handle.room), send).await;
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
        self.apply(change, call, self.plain_channels.frills(channel), |call| self.paced(call)).await.map(|()| true)
    }

    pub(super) async fn apply<'a, F: Future<Output = Result<Vec<u8>, RestError>>>(
        &self,
        change: &Change,
        call: impl Fn(LightMethod) -> Call<'a>,
        frills: Frills,
        send: impl Fn(Call<'a>) -> F,
    ) -> Result<(), RestError> {
        match change {
            Change::Edit(message) => {
                let edit = |payload| send(call(LightMethod::Patch).payload(payload));
                Box::pin(self.offer(&frills.trim(message), Room::UNKNOWN, edit)).await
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
        match &answer {
            Err(RestError::Refused { is_global: true, retry_after: Some(span), .. }) => self.pace.pause(*span),
            Err(error) if error.is_shut_out() && self.rest.is_shut_out() => self.pace.pause(GAP_WHILE_SHUT_OUT),
            _ => {}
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
