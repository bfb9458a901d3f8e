//! An interaction's life: delivered, acknowledged once and in time, then followed up through its token.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::World;
use super::posts::Post;
use crate::playground::protocol::{
    Audience, Callback, Channel, Choice, Draft, Id, InteractionKind, MAX_FILE_BYTES, Message, Modal, OptionKind,
    Prompt, Refusal, Uploads, User, ensure,
};
use crate::runtime::time::Instant;

const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
const GUEST_FOLLOW_UPS: usize = 5;
const KEPT_EXCHANGES: usize = 20_000;

/// An action is what a person does, ready to be sent to the bot.
pub struct Action {
    pub kind: InteractionKind,
    pub user: User,
    pub channel: Id,
    pub data: Value,
    /// The command's name includes its subcommands.
    pub command: Option<String>,
    /// An autocomplete request completes an option of this kind.
    pub focus: Option<OptionKind>,
    /// A click or a form comes from this message.
    pub source: Option<Message>,
}

/// An exchange is one interaction and what the bot has done about it so far.
pub struct Exchange {
    kind: InteractionKind,
    prompt: Prompt,
    focus: Option<OptionKind>,
    pub channel: Id,
    pub source: Option<Id>,
    pub deadline: Instant,
    expires: Instant,
    pub callback: Option<Callback>,
    /// `@original` means this message.
    pub original: Option<Id>,
    /// These messages were made, edited or deleted through it, in the order first touched.
    pub touched: Vec<Id>,
    pub follow_ups: Vec<Id>,
    pub choices: Vec<Choice>,
    pub modal: Option<Modal>,
    /// A staged fault got in the way, so a late or repeated answer is not the bot's mistake.
    is_disturbed: bool,
    /// Each exchange has its own signal, so that under load an answer wakes only its own asker.
    pub progress: watch::Sender<()>,
}

pub struct Exchanges {
    open: BTreeMap<Id, Exchange>,
    secret: String,
    /// The bot has this long to acknowledge.
    pub time_limit: Duration,
    pub repeat_next: bool,
}

#[derive(Deserialize)]
pub struct Answer {
    #[serde(rename = "type")]
    callback: Callback,
    #[serde(default)]
    data: Value,
}

impl Action {
    pub fn new(kind: InteractionKind, user: &User, channel: Id, data: Value) -> Self {
        Self { kind, user: user.clone(), channel, data, command: None, focus: None, source: None }
    }
}

impl Default for Exchanges {
    fn default() -> Self {
        Self {
            open: BTreeMap::new(),
            secret: crate::playground::server::secret(),
            time_limit: Duration::from_secs(3),
            repeat_next: false,
        }
    }
}

impl Exchanges {
    pub fn get(&self, id: Id) -> Option<&Exchange> {
        self.open.get(&id)
    }

    pub fn expire_all(&mut self, now: Instant) {
        self.open.values_mut().for_each(|exchange| exchange.expires = now);
    }

    fn token(&self, id: Id) -> String {
        format!("{id}-{}", self.secret)
    }

    fn find(&self, token: &str) -> Option<(Id, &Exchange)> {
        let id = Id(token.strip_suffix(&self.secret)?.strip_suffix('-')?.parse().ok()?);
        Some((id, self.open.get(&id)?))
    }

    pub(in crate::playground::server) fn disturb(&mut self, token: &str) {
        if let Some((id, _)) = self.find(token) {
            self.update(id, |exchange| exchange.is_disturbed = true);
        }
    }

    fn update(&mut self, id: Id, change: impl FnOnce(&mut Exchange)) {
        if let Some(exchange) = self.open.get_mut(&id) {
            change(exchange);
            exchange.progress.send_replace(());
        }
    }
}

impl Exchange {
    fn accepts(&self, callback: Callback) -> bool {
        match callback {
            Callback::Message | Callback::Thinking => self.kind != InteractionKind::Autocomplete,
            Callback::Silent | Callback::Update => self.source.is_some(),
            Callback::Suggestions => self.kind == InteractionKind::Autocomplete,
            Callback::Modal => matches!(self.kind, InteractionKind::Command | InteractionKind::Component),
        }
    }

    fn blank(&self, id: Id, draft: &Draft) -> Message {
        let reader = draft.is_ephemeral().then_some(self.prompt.user);
        Message { reader, prompt: Some(self.prompt.clone()), ..Message::blank(id, self.channel) }
    }

    fn touch(&mut self, message: Id) {
        if !self.touched.contains(&message) {
            self.touched.push(message);
        }
    }
}

impl World {
    /// Sends an interaction to the shard that serves its channel. Returns its id, or nothing if no session does.
    pub fn deliver(&mut self, action: Action) -> Option<Id> {
        let id = self.fresh_id();
        let event = self.interaction_json(id, &action)?;
        let guild = self.rooms.get(&action.channel)?.channel.guild;
        let session = self.sessions.serving(guild)?;
        for _ in 0..=u8::from(std::mem::take(&mut self.exchanges.repeat_next)) {
            session.dispatch("INTERACTION_CREATE", &event);
        }
        let now = self.clock.now();
        let exchange = Exchange {
            kind: action.kind,
            prompt: Prompt { user: action.user.id, command: action.command },
            focus: action.focus,
            channel: action.channel,
            source: action.source.map(|message| message.id),
            deadline: now + self.exchanges.time_limit,
            expires: now + TOKEN_LIFE,
            callback: None,
            original: None,
            touched: Vec::new(),
            follow_ups: Vec::new(),
            choices: Vec::new(),
            modal: None,
            is_disturbed: !session.is_connected(),
            progress: watch::Sender::new(()),
        };
        self.exchanges.open.insert(id, exchange);
        if self.exchanges.open.len() > KEPT_EXCHANGES {
            self.exchanges.open.pop_first();
        }
        self.remember(&action.user);
        Some(id)
    }

    fn interaction_json(&self, id: Id, action: &Action) -> Option<Value> {
        let room = self.rooms.get(&action.channel)?;
        let Channel { guild, is_foreign, .. } = room.channel;
        let owners = if is_foreign { json!({ "1": action.user.id }) } else { json!({ "0": guild.unwrap_or(Id(0)) }) };
        let mut event = json!({
            "id": id, "type": action.kind, "data": action.data, "token": self.exchanges.token(id), "version": 1,
            "application_id": self.bot.id, "app_permissions": self.bot_permissions(&room.channel),
            "channel_id": action.channel, "channel": self.room_json(room), "locale": action.user.locale,
            "context": guild.map_or(1 + u8::from(is_foreign), |_| 0), "attachment_size_limit": MAX_FILE_BYTES,
            "authorizing_integration_owners": owners, "entitlements": [],
        });
        if let Some(guild) = room.channel.guild {
            event["guild_id"] = json!(guild);
            event["guild_locale"] = json!(self.guild_locale(guild));
            event["member"] = self.member_json(&action.user);
        } else {
            event["user"] = action.user.to_json();
        }
        if let Some(source) = &action.source {
            event["message"] = self.message_json(source);
        }
        if self.quirks.garbles_interactions {
            event["entitlements"] = json!(7);
        }
        Some(event)
    }

    /// Takes the bot's first answer, and describes the outcome as `with_response` asks for it.
    pub(in crate::playground::server) fn acknowledge(
        &mut self,
        id: Id,
        token: &str,
        answer: Answer,
        uploads: Uploads,
    ) -> Result<Value, Refusal> {
        let Answer { callback, data } = answer;
        let fresh = self.fresh_id();
        let exchange = self.awaiting_answer(id, token)?;
        ensure(exchange.accepts(callback), &format!("{callback:?} cannot answer a {:?}", exchange.kind))?;
        let kind = exchange.kind;
        let source = exchange.source;
        let mut choices = Vec::new();
        let mut modal = None;
        let mut written = None;
        let draft = || Option::<Draft>::deserialize(&data).map(Option::unwrap_or_default).map_err(Refusal::invalid);
        match callback {
            Callback::Message => {
                let draft = draft()?;
                let blank = exchange.blank(fresh, &draft);
                written = Some(self.create_message(blank, Post { draft, uploads }, &[Audience::Users])?);
            }
            Callback::Thinking => {
                let placeholder = Message { is_thinking: true, ..exchange.blank(fresh, &draft()?) };
                self.room(placeholder.channel)?;
                self.history.put(placeholder.clone());
                written = Some(placeholder);
            }
            Callback::Silent => {}
            Callback::Update => {
                let source = source.ok_or_else(Refusal::unknown_message)?;
                written = Some(self.edit_message(source, Post { draft: draft()?, uploads })?);
            }
            Callback::Suggestions => {
                choices = Vec::deserialize(&data["choices"]).map_err(Refusal::invalid)?;
                Choice::measure_all(&choices, exchange.focus.unwrap_or(OptionKind::Text))?;
            }
            Callback::Modal => modal.insert(Modal::deserialize(&data).map_err(Refusal::invalid)?).check()?,
        }
        let message = written.as_ref().map(|message| message.id);
        self.exchanges.update(id, |exchange| {
            exchange.callback = Some(callback);
            exchange.original = message.or(source);
            exchange.touched.extend(message);
            exchange.choices = choices;
            exchange.modal = modal;
        });
        let resource = json!({ "type": callback, "message": written.map(|message| self.message_json(&message)) });
        Ok(json!({ "interaction": { "id": id, "type": kind, "response_message_id": message }, "resource": resource }))
    }

    fn awaiting_answer(&self, id: Id, token: &str) -> Result<&Exchange, Refusal> {
        let found = self.exchanges.find(token).filter(|(found, _)| *found == id);
        let (_, exchange) = found.ok_or_else(|| Refusal::breach(404, 10062, "Unknown interaction"))?;
        let refusal = if exchange.callback.is_some() {
            Refusal::breach(400, 40060, "Interaction has already been acknowledged")
        } else if self.clock.now() >= exchange.deadline {
            Refusal::breach(404, 10062, "Unknown interaction: the answer came too late")
        } else {
            return Ok(exchange);
        };
        Err(Refusal { is_breach: !exchange.is_disturbed, ..refusal })
    }

    /// Returns the interaction behind a webhook's address.
    fn webhook(&self, application: Id, token: &str) -> Result<(Id, &Exchange), Refusal> {
        let unknown = || Refusal::breach(404, 10015, "Unknown Webhook");
        let (id, exchange) = self.exchanges.find(token).filter(|_| application == self.bot.id).ok_or_else(unknown)?;
        if exchange.callback.is_none() {
            return Err(Refusal { is_breach: !exchange.is_disturbed, ..unknown() });
        }
        if self.clock.now() >= exchange.expires {
            return Err(Refusal::mishap(401, 50027, "Invalid Webhook Token"));
        }
        self.room(exchange.channel).map(|_| (id, exchange))
    }

    /// After the first answer, files and embeds follow the bot's permissions, though it need not see the channel.
    fn ensure_may_add(&self, channel: Id, post: &Post) -> Result<(), Refusal> {
        let granted = self.bot_permissions(&self.room(channel)?.channel);
        if granted.contains(post.needs()) { Ok(()) } else { Err(Refusal::missing_permissions()) }
    }

    pub(in crate::playground::server) fn follow_up(
        &mut self,
        application: Id,
        token: &str,
        post: Post,
    ) -> Result<Message, Refusal> {
        let fresh = self.fresh_id();
        let (id, exchange) = self.webhook(application, token)?;
        // The first follow-up to a deferral only fills it: it pings nobody and cannot turn private.
        if exchange.original.and_then(|id| self.history.get(id)).is_some_and(|original| original.is_thinking) {
            return self.edit_reply(application, token, None, post);
        }
        if exchange.follow_ups.len() >= GUEST_FOLLOW_UPS && self.room(exchange.channel)?.channel.is_foreign {
            return Err(Refusal::breach(
                400,
                40094,
                "This interaction has hit the maximum number of follow up messages",
            ));
        }
        self.ensure_may_add(exchange.channel, &post)?;
        let blank = exchange.blank(fresh, &post.draft);
        let message = self.create_message(blank, post, &[Audience::Users])?;
        self.exchanges.update(id, |exchange| {
            exchange.touch(message.id);
            exchange.follow_ups.push(message.id);
        });
        Ok(message)
    }

    /// Returns the interaction's id and one of its messages: a follow-up, or for `None` the original.
    pub(in crate::playground::server) fn reply(
        &self,
        application: Id,
        token: &str,
        which: Option<Id>,
    ) -> Result<(Id, &Message), Refusal> {
        let (id, exchange) = self.webhook(application, token)?;
        let own =
            which.or(exchange.original).filter(|id| exchange.original == Some(*id) || exchange.touched.contains(id));
        let own = own.ok_or_else(|| Refusal::breach(404, 10008, "Unknown Message: it is not this interaction's"))?;
        Ok((id, self.history.get(own).ok_or_else(Refusal::unknown_message)?))
    }

    pub(in crate::playground::server) fn edit_reply(
        &mut self,
        application: Id,
        token: &str,
        which: Option<Id>,
        post: Post,
    ) -> Result<Message, Refusal> {
        let (id, old) = self.reply(application, token, which)?;
        self.ensure_may_add(old.channel, &post)?;
        let message = self.edit_message(old.id, post)?;
        self.exchanges.update(id, |exchange| exchange.touch(message.id));
        Ok(message)
    }

    pub(in crate::playground::server) fn delete_reply(
        &mut self,
        application: Id,
        token: &str,
        which: Option<Id>,
    ) -> Result<(), Refusal> {
        let (id, &Message { id: message, .. }) = self.reply(application, token, which)?;
        self.history.remove(message);
        self.exchanges.update(id, |exchange| exchange.touch(message));
        Ok(())
    }
}
