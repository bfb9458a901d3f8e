//! What each route does to the world, and what it answers.

use std::time::Duration;

use serde_json::{Value, json};

use super::call::Call;
use crate::playground::protocol::{Command, Message, Permissions, Refusal, ensure};
use crate::playground::server::registry::{drop_echoes, drop_translations};
use crate::playground::server::{Route, World};

const ENTRY_POINT: u8 = 4;

impl World {
    /// Returns the JSON that answers a call, or `Null` for "no content".
    pub(super) fn serve(&mut self, call: Call) -> Result<Value, Refusal> {
        Ok(match call.route {
            Route::Callback => {
                let uploads = call.uploads(self);
                let outcome = self.acknowledge(call.id(0)?, call.part(1), call.json()?, uploads)?;
                if call.asks_for("with_response") { outcome } else { Value::Null }
            }
            Route::FollowUp | Route::EditReply | Route::PostMessage | Route::EditMessage => {
                let message = self.write(&call)?;
                self.message_json(&message)
            }
            Route::GetReply => self.message_json(self.reply(call.id(0)?, call.part(1), call.optional_id(2)?)?.1),
            Route::DeleteReply => self.delete_reply(call.id(0)?, call.part(1), call.optional_id(2)?)?.into(),
            Route::GetMessage => self.message_json(self.reach(&call, Permissions::READ_MESSAGE_HISTORY)?),
            Route::DeleteMessage => {
                let &Message { id, channel, .. } = self.reach(&call, Permissions::NONE)?;
                self.room(channel)?.ensure_unlocked()?;
                self.history.remove(id);
                Value::Null
            }
            Route::GetChannel => self.room_json(self.enter(call.id(0)?, Permissions::NONE)?),
            Route::EditChannel => {
                self.edit_thread(call.id(0)?, call.json()?)?;
                self.room_json(self.room(call.id(0)?)?)
            }
            Route::CreateThread => {
                let thread = self.create_thread(call.id(0)?, call.optional_id(1)?, call.json()?)?;
                self.room_json(self.room(thread)?)
            }
            Route::AddThreadMember => {
                self.add_thread_member(call.id(0)?, call.optional_id(1)?.unwrap_or(self.bot.id))?.into()
            }
            Route::OpenDm => {
                let recipient = serde_json::from_value(call.json::<Value>()?["recipient_id"].clone());
                let user = self.user(recipient.map_err(Refusal::invalid)?)?.clone();
                let channel = self.open_dm(&user);
                self.room_json(self.room(channel.id)?)
            }
            Route::GetUser => self.user(call.optional_id(0)?.unwrap_or(self.bot.id))?.to_json(),
            Route::GetMember => self.member_json(self.member(call.id(0)?, call.id(1)?)?),
            Route::GetRoles => self.roles_json(self.guild(call.id(0)?)?),
            Route::GiveRole | Route::TakeRole => {
                self.set_role([call.id(0)?, call.id(1)?, call.id(2)?], call.route == Route::GiveRole)?.into()
            }
            Route::GetApplication => self.application_json(),
            Route::GetCommands | Route::PutCommands => self.serve_commands(&call)?,
            Route::GetGateway => json!({ "url": self.gateway_url() }),
            Route::GetGatewayBot => json!({
                "url": self.gateway_url(), "shards": self.advised_shards,
                "session_start_limit": {
                    "total": 1000, "max_concurrency": 1,
                    "remaining": self.quirks.sessions_left, "reset_after": Duration::from_hours(24).as_millis(),
                },
            }),
            Route::Download | Route::Identify | Route::Resume | Route::Heartbeat | Route::Other => {
                return Err(Refusal::breach(404, 0, "404: Not Found"));
            }
        })
    }

    fn write(&mut self, call: &Call) -> Result<Message, Refusal> {
        let post = call.post(self)?;
        match call.route {
            Route::FollowUp => self.follow_up(call.id(0)?, call.part(1), post),
            Route::EditReply => self.edit_reply(call.id(0)?, call.part(1), call.optional_id(2)?, post),
            Route::EditMessage => self.edit_message(self.reach(call, post.needs())?.id, post),
            _ => self.post_in_channel(call.id(0)?, post),
        }
    }

    /// Returns the message that a channel route names, if the bot has the `needed` permissions there.
    fn reach(&self, call: &Call, needed: Permissions) -> Result<&Message, Refusal> {
        self.enter(call.id(0)?, needed)?;
        self.public_message(call.id(0)?, call.id(1)?)
    }

    fn serve_commands(&mut self, call: &Call) -> Result<Value, Refusal> {
        let guild = call.optional_id(1)?;
        if call.id(0)? != self.bot.id || guild.is_some_and(|guild| !self.guilds.contains_key(&guild)) {
            return Err(Refusal::missing_access());
        }
        let entry_point = (self.quirks.has_entry_point && guild.is_none())
            .then(|| json!({ "id": "4", "type": ENTRY_POINT, "name": "launch", "description": "", "handler": 2 }));
        if call.route == Route::PutCommands {
            let mut sent: Vec<Value> = call.json()?;
            if sent.extract_if(.., |command| command["type"] == ENTRY_POINT).count() < entry_point.iter().count() {
                return Err(Refusal::breach(400, 50240, "You cannot remove this app's Entry Point command"));
            }
            sent.iter_mut().for_each(drop_echoes);
            let sent: Vec<Command> = serde_json::from_value(sent.into()).map_err(Refusal::invalid)?;
            let is_allowed = self.quirks.allows_user_installs || !sent.iter().any(Command::is_for_user_installs);
            ensure(is_allowed, "the application allows no user installs")?;
            self.registry.replace(guild, sent)?;
        }
        let mut commands = self.registry.to_json(self.bot.id, guild);
        if let Some(commands) = commands.as_array_mut() {
            commands.extend(entry_point);
        }
        if call.route == Route::GetCommands && !call.asks_for("with_localizations") {
            drop_translations(&mut commands);
        }
        Ok(commands)
    }
}
