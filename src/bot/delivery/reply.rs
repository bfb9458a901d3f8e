//! The ways to answer one interaction.

use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use serenity::all::{ApplicationId, CreateAutocompleteResponse, InteractionId};
use serenity::http::{LightMethod, Route};
use tokio::sync::SemaphorePermit;

use super::frills::Frills;
use super::handle::{Handle, TOKEN_LIFE};
use super::message::Message;
use super::{Change, Created, Delivery, Form, Room, payload};
use crate::bot::discord::{Call, Payload, RestError};
use crate::model::{ChannelId, MessageId};
use crate::runtime::time::{self, Instant, timeout};

/// Each answer under way holds a connection and a picture until Discord has taken it, which in an outage is seconds.
pub(super) const AT_ONCE: usize = 256;
/// This many more may wait for their turn: about what two cores draw in a second. Each holds its whole interaction.
pub(super) const MOST_WAITING: usize = 1024;
/// Answers that go through the channel share its pace with the outbox. Any more are follow-ups after all.
pub(super) const POSTS_AT_ONCE: usize = 16;
/// An answer waits no longer than this for its turn. By then Discord would refuse a first one.
const LONGEST_WAIT: Duration = Duration::from_millis(2500);

// Discord's kinds of first answer.
const NEW_MESSAGE: u8 = 4;
const THINKING: u8 = 5;
const ACKNOWLEDGE: u8 = 6;
const UPDATE: u8 = 7;
const SUGGESTIONS: u8 = 8;
const FORM: u8 = 9;

/// A first answer is put off for no longer than this.
const LONGEST_PUT_OFF: Duration = Duration::from_secs(1);

/// How an interaction is answered while its message goes through the channel.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meanwhile {
    /// A command cannot be acknowledged in silence, so it "thinks" until the message is there.
    Thinking,
    Silence,
    /// The caller will update the pressed message afterwards, so the click is acknowledged only if that would be late.
    Nothing,
}

pub struct Replier {
    pub id: InteractionId,
    pub application: ApplicationId,
    pub room: Room,
    delivery: Arc<Delivery>,
    token: String,
    arrived: Instant,
    /// How the one first answer that Discord allows went, and how long after the arrival.
    opened: OnceLock<(Result<(), RestError>, Duration)>,
    /// Whether Discord has refused what a first answer said, which leaves room for another.
    was_refused: AtomicBool,
    /// Whether "thinking" shows, for the next message to take its place.
    is_thinking: AtomicBool,
}

impl Replier {
    pub fn new(
        delivery: Arc<Delivery>,
        id: InteractionId,
        application: ApplicationId,
        token: String,
        room: Room,
    ) -> Replier {
        Replier {
            id,
            application,
            room,
            delivery,
            token,
            arrived: time::now(),
            opened: OnceLock::new(),
            was_refused: AtomicBool::new(false),
            is_thinking: AtomicBool::new(false),
        }
    }

    pub fn latency(&self) -> Option<Duration> {
        self.opened.get().map(|&(_, latency)| latency)
    }

    /// Whether the asker has been left with nothing, and could still be told so.
    pub fn owes_apology(&self) -> bool {
        self.was_refused.load(Ordering::Relaxed) && self.opened.get().is_none()
    }

    /// Answers with a new message.
    pub async fn reply(&self, message: Message) -> Result<(), RestError> {
        self.reply_for_id(message, false).await.map(drop)
    }

    /// Answers as [`Replier::reply`] does, and returns the id if it is wanted, unless Discord's answer is lost.
    pub async fn reply_for_id(&self, message: Message, wants_id: bool) -> Result<Option<MessageId>, RestError> {
        if self.is_thinking.load(Ordering::Relaxed) {
            Box::pin(self.update(message)).await?;
            self.is_thinking.store(false, Ordering::Relaxed);
            return Ok(None);
        }
        let _permit = self.permit().await?;
        let is_first = self.opened.get().is_none();
        // The sending is boxed, so that an answer that waits for its turn is small.
        let send = |payload: Payload| async {
            if self.opened.get().is_none() {
                let answer = self.open(payload.callback(NEW_MESSAGE), wants_id).await?;
                return Ok(serde_json::from_slice::<Callback>(&answer).ok().map(|callback| callback.resource.message));
            }
            let route = Route::WebhookFollowupMessages { application_id: self.application, token: &self.token };
            Ok(serde_json::from_slice(&self.send(Call::new(LightMethod::Post, route).payload(payload)).await?).ok())
        };
        let sent: Option<Created> =
            Box::pin(self.delivery.offer(&self.frills().trim(&message), self.room, send)).await?;
        let id = sent.map(|message| MessageId(message.id.get()));
        if let Some(id) = id.filter(|_| wants_id && !message.private) {
            self.delivery.handles.keep(id, &Handle { follow_up: (!is_first).then_some(id), ..self.handle() });
        }
        Ok(id)
    }

    /// Returns the handle of the first reply or, after an update, of the message that was pressed.
    pub fn handle(&self) -> Handle {
        let token = self.token.clone();
        let expires = self.arrived + TOKEN_LIFE;
        Handle { application: self.application, token, follow_up: None, expires, room: self.room }
    }

    /// Answers with a message of the channel's own, which is drawn as no reply. Returns nothing if that way is crowded
    /// or closed, and a reply must do.
    pub async fn post(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: u64,
        meanwhile: Meanwhile,
    ) -> Result<Option<MessageId>, RestError> {
        let Some(_place) = self.delivery.posting_answers.try_acquire().ok().filter(|_| self.room.is_open_to_posts())
        else {
            // The reply that must do cannot be the first answer, or it would be taken for the pressed message.
            if meanwhile == Meanwhile::Nothing && self.opened.get().is_none() {
                self.acknowledge().await?;
            }
            return Ok(None);
        };
        let mut posting = pin!(self.delivery.try_post(channel, message, nonce, self.room));
        let mut early = None;
        if meanwhile == Meanwhile::Nothing {
            early = timeout(LONGEST_PUT_OFF.saturating_sub(self.arrived.elapsed()), &mut posting).await.ok();
        }
        if self.opened.get().is_none() && !matches!(early, Some(Ok(_))) {
            let opened = if meanwhile == Meanwhile::Thinking { self.defer().await } else { self.acknowledge().await };
            // A post that is under way goes on, whatever has become of the interaction.
            opened.or_else(|error| if meanwhile == Meanwhile::Nothing { Ok(()) } else { Err(error) })?;
        }
        let posted = match early {
            Some(posted) => posted,
            None => posting.await,
        };
        if self.is_thinking.swap(false, Ordering::Relaxed)
            && let Err(error) = self.delivery.change_by(&self.handle(), Change::Delete).await
        {
            tracing::warn!(%error, "a command goes on thinking");
        }
        match posted {
            Err(error) if !error.is_inconclusive() => Ok(None),
            posted => posted.map(Some),
        }
    }

    /// Replaces the message whose button was pressed or, after a reply, that reply.
    pub async fn update(&self, message: Message) -> Result<(), RestError> {
        let _permit = self.permit().await?;
        let send = |payload: Payload| async {
            match self.opened.get() {
                None => self.open(payload.callback(UPDATE), false).await,
                Some(_) => self.send(Call::new(LightMethod::Patch, self.original()).payload(payload)).await,
            }
        };
        // Whether a message is private is settled when it is made.
        let message = Message { private: false, ..message };
        let updated = Box::pin(self.delivery.offer(&self.frills().trim(&message), self.room, send)).await;
        if self.opened.get().is_none() && updated.as_ref().is_err_and(RestError::is_past_editing) {
            self.acknowledge().await?;
        }
        updated.map(drop)
    }

    /// Answers someone who is typing an option. Suggestions are of no use late, so they get one attempt.
    pub async fn suggest(&self, suggestions: &CreateAutocompleteResponse) -> Result<(), RestError> {
        let route = Route::InteractionResponse { interaction_id: self.id, token: &self.token };
        let call = Call::new(LightMethod::Post, route).json(&json!({ "type": SUGGESTIONS, "data": suggestions }));
        self.delivery.rest.send_once(&call).await.map(drop)
    }

    /// Opens a form, which only a first answer can.
    pub async fn ask(&self, form: &Form) -> Result<(), RestError> {
        self.open(payload::form(form).callback(FORM), false).await.map(drop)
    }

    /// Buys time after a click. Nothing shows.
    pub async fn acknowledge(&self) -> Result<(), RestError> {
        self.open(Payload { json: json!({ "type": ACKNOWLEDGE }), files: Vec::new() }, false).await.map(drop)
    }

    /// Buys time by showing "thinking". The next message takes its place, and is private whatever it says.
    pub async fn defer(&self) -> Result<(), RestError> {
        self.open(Payload::private().callback(THINKING), false).await?;
        self.is_thinking.store(true, Ordering::Relaxed);
        Ok(())
    }

    /// Returns what the next message may have. A first answer needs no permission.
    fn frills(&self) -> Frills {
        if self.opened.get().is_none() { Frills::ALL } else { Frills::of(self.room) }
    }

    /// Fails if the interaction is lost, or would be by the time that there is room.
    async fn permit(&self) -> Result<SemaphorePermit<'_>, RestError> {
        if let Some((Err(error), _)) = self.opened.get() {
            return Err(error.clone());
        }
        self.delivery
            .permit()
            .await
            .inspect_err(|error| _ = self.opened.set((Err(error.clone()), self.arrived.elapsed())))
    }

    async fn open(&self, payload: Payload, with_response: bool) -> Result<Vec<u8>, RestError> {
        let route = Route::InteractionResponse { interaction_id: self.id, token: &self.token };
        let is_edit = payload.json["type"] == UPDATE;
        let call = Call::new(LightMethod::Post, route).payload(payload);
        let result = match self.send(if with_response { call.flag("with_response") } else { call }).await {
            // What was pressed has been removed or archived meanwhile.
            Err(error) if error.is_message_gone() || is_edit && error.is_past_editing() => return Err(error),
            Err(error) if error.is_about_content() => {
                self.was_refused.store(true, Ordering::Relaxed);
                return Err(error);
            }
            // Only the answer may have been lost. If the message is there, sending it another way would double it.
            Err(error) if error.is_inconclusive() && self.send(Call::get(self.original())).await.is_ok() => {
                Ok(Vec::new())
            }
            result => result,
        };
        self.opened.get_or_init(|| (result.as_ref().map(drop).map_err(Clone::clone), self.arrived.elapsed()));
        result
    }

    fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse { application_id: self.application, token: &self.token }
    }

    async fn send(&self, call: Call<'_>) -> Result<Vec<u8>, RestError> {
        self.delivery.rest.send(call).await
    }
}

impl Delivery {
    /// Waits for a place among the requests that carry an interaction's token.
    pub(super) async fn permit(&self) -> Result<SemaphorePermit<'_>, RestError> {
        let _place = self.waiting.try_acquire().map_err(|_| RestError::Crowded)?;
        timeout(LONGEST_WAIT, self.replying.acquire()).await.ok().and_then(Result::ok).ok_or(RestError::Crowded)
    }
}

#[derive(Deserialize)]
struct Callback {
    resource: Resource,
}

#[derive(Deserialize)]
struct Resource {
    message: Created,
}
