//! The commands that the bot has registered.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::playground::protocol::{Channel, Command, Id, Refusal, User, without_nulls};

/// Commands are kept by guild, and the global ones under `None`.
#[derive(Default)]
pub struct Registry(BTreeMap<Option<Id>, Vec<Command>>);

impl Registry {
    pub fn is_empty(&self) -> bool {
        self.0.values().all(Vec::is_empty)
    }

    pub fn list(&self, guild: Option<Id>) -> &[Command] {
        self.0.get(&guild).map_or(&[], Vec::as_slice)
    }

    /// Returns the commands that a person finds on typing `/` or in a message's Apps menu, each with its id.
    pub fn offered(&self, user: &User, channel: &Channel) -> Vec<(Id, &Command)> {
        let scopes = channel.guild.map(Some).into_iter().chain([None]);
        let all =
            scopes.flat_map(|guild| self.list(guild).iter().map(move |command| (command_id(guild, command), command)));
        all.filter(|(_, command)| command.is_offered(user, channel)).collect()
    }

    pub(super) fn replace(&mut self, guild: Option<Id>, commands: Vec<Command>) -> Result<(), Refusal> {
        Command::check_all(&commands)?;
        self.0.insert(guild, commands);
        Ok(())
    }

    pub(super) fn to_json(&self, application: Id, guild: Option<Id>) -> Value {
        let describe = |command: &Command| {
            let mut json = json!(command);
            json["id"] = json!(command_id(guild, command));
            json["version"] = json!(Id::named("version", &json.to_string()));
            json["type"] = json!(command.kind.unwrap_or(1));
            json["application_id"] = json!(application);
            json["guild_id"] = json!(guild);
            without_nulls(json)
        };
        self.list(guild).iter().map(describe).collect()
    }
}

/// Discord lists translations only when it is asked for them.
pub(super) fn drop_translations(json: &mut Value) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(drop_translations),
        Value::Object(fields) => {
            fields.retain(|key, _| !key.ends_with("_localizations"));
            fields.values_mut().for_each(drop_translations);
        }
        _ => {}
    }
}

/// Discord keeps no translation that equals the default.
pub(super) fn drop_echoes(json: &mut Value) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(drop_echoes),
        Value::Object(fields) => {
            for field in ["name", "description"] {
                let default = fields.get(field).cloned();
                if let Some(Value::Object(translations)) = fields.get_mut(&format!("{field}_localizations")) {
                    translations.retain(|_, text| Some(&*text) != default.as_ref());
                }
            }
            fields.values_mut().for_each(drop_echoes);
        }
        _ => {}
    }
}

fn command_id(guild: Option<Id>, command: &Command) -> Id {
    Id::named("command", &format!("{}/{}", guild.unwrap_or(Id(0)), command.name))
}
