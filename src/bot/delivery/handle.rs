//! Reaching a message through the token of the interaction that made it. That needs no permission, is outside Discord's
//! global limit, and is the only way to a private message. Tokens are kept in memory alone.

use std::time::Duration;

use arrayvec::ArrayString;
use indexmap::IndexMap;
use parking_lot::Mutex;
use serenity::all::{self as discord, ApplicationId};
use serenity::http::{LightMethod, Route};

use super::frills::Frills;
use super::message::Message;
use super::{Change, Delivery, Room};
use crate::bot::discord::{Call, Payload, RestError};
use crate::model::MessageId;
use crate::runtime::time::{self, Instant};

/// Discord gives fifteen minutes, and counts a later try towards a ban.
pub(super) const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60 + 30);
/// The limit is just under a size at which the table would double.
const MOST_KEPT: usize = 14_000;
/// Discord states no limit on a token, and they are reported to have about 200 characters.
const LONGEST_KEPT: usize = 300;

#[derive(Clone)]
pub struct Handle<Token = String> {
    pub(super) application: ApplicationId,
    pub(super) token: Token,
    /// Without a follow-up, the handle reaches the interaction's original message.
    pub(super) follow_up: Option<MessageId>,
    pub(super) expires: Instant,
    pub(super) room: Room,
}

impl<Token> Handle<Token> {
    pub fn is_live(&self) -> bool {
        time::now() < self.expires
    }

    fn with<Other>(&self, token: Other) -> Handle<Other> {
        let Handle { application, follow_up, expires, room, .. } = *self;
        Handle { application, token, follow_up, expires, room }
    }
}

impl Handle {
    pub(super) fn call(&self, method: LightMethod) -> Call<'_> {
        let application_id = self.application;
        let token = &*self.token;
        let follow_up = |id: MessageId| Route::WebhookFollowupMessage {
            application_id,
            token,
            message_id: discord::MessageId::new(id.0.max(1)),
        };
        Call::new(
            method,
            self.follow_up.map_or(Route::WebhookOriginalInteractionResponse { application_id, token }, follow_up),
        )
    }
}

/// The handles of the public messages that may be edited or removed.
///
/// They lie in one block. Thousands of small, lasting allocations among the pictures would keep four times their size
/// from being used again.
#[derive(Default)]
pub(super) struct Handles(Mutex<IndexMap<MessageId, Handle<ArrayString<LONGEST_KEPT>>>>);

impl Handles {
    /// Keeps a handle, dropping the oldest if there is no room. Their messages are then reached through the channel.
    pub fn keep(&self, id: MessageId, handle: &Handle) {
        let Ok(token) = ArrayString::from(&handle.token) else { return };
        let mut handles = self.0.lock();
        if handles.len() >= handles.capacity().min(MOST_KEPT) {
            let mut expiries = Vec::from_iter(handles.values().map(|kept| kept.expires));
            let oldest = (expiries.len() >= MOST_KEPT).then(|| *expiries.select_nth_unstable(MOST_KEPT / 10).1);
            let cut = oldest.max(Some(time::now()));
            handles.retain(|_, kept| Some(kept.expires) > cut);
        }
        handles.insert(id, handle.with(token));
    }

    pub fn get(&self, id: MessageId) -> Option<Handle> {
        self.0.lock().get(&id).filter(|kept| kept.is_live()).map(|kept| kept.with(kept.token.to_string()))
    }

    pub fn forget(&self, id: MessageId) {
        self.0.lock().swap_remove(&id);
    }
}

impl Delivery {
    pub fn has_handle(&self, id: MessageId) -> bool {
        self.handles.get(id).is_some()
    }

    /// Changes a private message. It retries by itself, as nothing will try again later.
    pub async fn change_by(&self, handle: &Handle, change: Change) -> Result<(), RestError> {
        let _permit = self.permit().await?;
        let change = match change {
            // Whether a message is private is settled when it is made.
            Change::Edit(message) => Change::Edit(Box::new(Message { private: false, ..*message })),
            other => other,
        };
        self.apply(&change, |method| handle.call(method), Frills::of(handle.room), |call| self.rest.send(call)).await
    }

    /// Sends a further message for the same interaction.
    pub async fn follow_up_by(&self, handle: &Handle, message: Message) -> Result<(), RestError> {
        let _permit = self.permit().await?;
        let route = Route::WebhookFollowupMessages { application_id: handle.application, token: &handle.token };
        let send = |payload: Payload| self.rest.send(Call::new(LightMethod::Post, route).payload(payload));
        Box::pin(self.offer(&Frills::of(handle.room).trim(&message), handle.room, send)).await.map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_make_room_for_the_newest() {
        let (handles, count) = (Handles::default(), 2 * MOST_KEPT as u64);
        for number in 1..=count {
            let expires = time::now() + TOKEN_LIFE + Duration::from_secs(number);
            let handle = Handle {
                application: ApplicationId::new(1),
                token: "t".to_owned(),
                follow_up: None,
                expires,
                room: Room::UNKNOWN,
            };
            handles.keep(MessageId(number), &handle);
        }
        assert!(handles.0.lock().len() <= MOST_KEPT);
        assert_eq!([1, count - 12_000, count].map(|id| handles.get(MessageId(id)).is_some()), [false, true, true]);
    }
}
