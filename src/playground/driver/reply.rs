//! Waiting for the bot's answer to an action, and reading it.

use std::pin::Pin;

use super::waiting::PATIENCE;
use super::{Discord, DriverError};
use crate::playground::protocol::{Callback, Choice, Id, Message, Modal};
use crate::playground::server::{Exchange, World};
use crate::runtime::time::Instant;

/// The action is already on its way to the bot. Await it for the [`Reply`], once "thinking" has been filled in
/// and the bot has settled.
#[must_use = "await it to learn whether the action was possible"]
pub struct Pending {
    pub(super) discord: Discord,
    pub(super) sent: Result<Id, DriverError>,
}

/// A reply shows what the bot had done about one interaction at one moment.
#[derive(Clone, Debug)]
pub struct Reply {
    /// The id is the interaction's.
    pub id: Id,
    pub callback: Callback,
    /// The bot made or edited these messages through the interaction, in this order.
    pub messages: Vec<Message>,
    /// These suggestions answer an autocomplete.
    pub choices: Vec<Choice>,
    pub modal: Option<Modal>,
}

impl Reply {
    /// Returns the first of [`Self::messages`].
    ///
    /// # Panics
    /// Panics if there is none. It is meant for tests, where that is a failure.
    #[track_caller]
    pub fn message(&self) -> &Message {
        assert!(!self.messages.is_empty(), "the bot answered with {:?} and no message", self.callback);
        &self.messages[0]
    }

    /// Returns the text of all its messages.
    pub fn text(&self) -> String {
        self.messages.iter().map(Message::text).collect::<Vec<_>>().join("\n")
    }

    /// Tells whether there are messages, and all of them are private.
    pub fn is_ephemeral(&self) -> bool {
        !self.messages.is_empty() && self.messages.iter().all(Message::is_ephemeral)
    }

    fn take(world: &World, id: Id, exchange: &Exchange) -> Option<Self> {
        Some(Self {
            id,
            callback: exchange.callback?,
            messages: exchange.touched.iter().filter_map(|id| world.history.get(*id)).cloned().collect(),
            choices: exchange.choices.clone(),
            modal: exchange.modal.clone(),
        })
    }
}

impl Pending {
    /// Waits for the first answer only, which may be "thinking". The bot may still be at work afterwards.
    pub async fn acknowledged(&self) -> Result<Reply, DriverError> {
        let id = self.sent.clone()?;
        let deadline = self.discord.server.read(|world| world.exchanges.get(id).map(|exchange| exchange.deadline));
        let deadline = deadline.unwrap_or_else(|| self.discord.now());
        let reply =
            self.discord.watch_exchange(id, deadline, |world, exchange| Reply::take(world, id, exchange)).await?;
        reply.ok_or_else(|| DriverError::Unanswered(self.discord.violations()))
    }

    async fn filled(self) -> Result<Reply, DriverError> {
        let first = self.acknowledged().await?;
        let discord = &self.discord;
        let look = |world: &World, exchange: &Exchange| {
            let reply = Reply::take(world, first.id, exchange).filter(|_| !exchange.touched.is_empty())?;
            reply.messages.iter().all(|message| !message.is_thinking).then_some(reply)
        };
        let reply = match first.callback {
            Callback::Thinking => {
                let reply = discord.watch_exchange(first.id, discord.now() + PATIENCE, look).await?;
                reply.ok_or_else(|| discord.gave_up("the bot to finish thinking"))?
            }
            // A silent acknowledgement may be all that is coming, which only the bot can tell.
            Callback::Silent => {
                discord.idle().await?;
                discord.server.read(|world| look(world, world.exchanges.get(first.id)?)).unwrap_or(first)
            }
            _ => first,
        };
        discord.settle().await?;
        Ok(reply)
    }
}

impl IntoFuture for Pending {
    type Output = Result<Reply, DriverError>;
    type IntoFuture = Pin<Box<dyn Future<Output = Self::Output> + Send>>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(self.filled())
    }
}

impl Discord {
    /// Returns the first new message that follows a reply, as soon as there is one.
    pub async fn follow_up(&self, reply: &Reply) -> Result<Message, DriverError> {
        let look = |world: &World, exchange: &Exchange| world.history.get(*exchange.follow_ups.first()?).cloned();
        self.watch_exchange(reply.id, self.now() + PATIENCE, look).await?.ok_or_else(|| self.gave_up("a follow-up"))
    }

    async fn watch_exchange<T>(
        &self,
        id: Id,
        deadline: Instant,
        look: impl Fn(&World, &Exchange) -> Option<T>,
    ) -> Result<Option<T>, DriverError> {
        let progress = self.server.read(|world| Some(world.exchanges.get(id)?.progress.subscribe()));
        let Some(progress) = progress else { return Ok(None) };
        self.watch(progress, deadline, || self.server.read(|world| look(world, world.exchanges.get(id)?))).await
    }
}
