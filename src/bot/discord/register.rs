//! Telling Discord our commands, and only when they have changed: a new version makes players' clients stumble.

use serde_json::Value;
use serenity::all::{ApplicationId, GuildId};
use serenity::http::{LightMethod, Route};

use super::{Call, Rest, RestError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Registered {
    Unchanged,
    Replaced,
}

/// A command of this type launches an application's Activity. Discord refuses a list that leaves it out.
const ENTRY_POINT: u8 = 4;

/// Makes `commands` the whole list, for one guild or for all.
pub async fn register(
    rest: &Rest,
    application_id: ApplicationId,
    guild: Option<GuildId>,
    commands: &[Value],
) -> Result<Registered, RestError> {
    let route =
        guild.map_or(Route::Commands { application_id }, |guild_id| Route::GuildCommands { application_id, guild_id });
    let listed: Vec<Value> = rest.fetch(Call::get(route).flag("with_localizations")).await?;
    let (entry_points, present): (Vec<_>, Vec<_>) = listed.into_iter().partition(|it| it["type"] == ENTRY_POINT);
    let is_present = |wanted: &Value| present.iter().any(|command| agrees(wanted, command));
    if present.len() == commands.len() && commands.iter().all(is_present) {
        return Ok(Registered::Unchanged);
    }
    rest.send(Call::new(LightMethod::Put, route).json(&[commands, &entry_points].concat().into())).await?;
    Ok(Registered::Replaced)
}

/// Discord adds these fields to a command by itself.
const FILLED_IN: [&str; 8] =
    ["id", "application_id", "guild_id", "version", "type", "dm_permission", "default_permission", "integration_types"];

/// Tells whether Discord's copy says what we would send. Discord leaves out what is empty, and adds its own fields.
fn agrees(wanted: &Value, present: &Value) -> bool {
    match (wanted, present) {
        (Value::Object(ours), Value::Object(theirs)) => ours.keys().chain(theirs.keys()).all(|key| {
            let is_discords = FILLED_IN.contains(&key.as_str()) || key.ends_with("_localized");
            (is_discords && wanted[key].is_null()) || agrees(&wanted[key], &present[key])
        }),
        (Value::Array(ours), Value::Array(theirs)) => {
            ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(wanted, present)| agrees(wanted, present))
        }
        (Value::Number(ours), Value::Number(theirs)) => ours.as_f64() == theirs.as_f64(),
        _ => wanted == present || (is_empty(wanted) && is_empty(present)),
    }
}

fn is_empty(value: &Value) -> bool {
    matches!(value, Value::Null | Value::Bool(false))
        || value.as_str().is_some_and(str::is_empty)
        || value.as_array().is_some_and(Vec::is_empty)
        || value.as_object().is_some_and(serde_json::Map::is_empty)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::agrees;

    #[test]
    fn only_a_real_change_counts() {
        let wanted =
            json!({ "name": "move", "name_localizations": {}, "options": [{ "name": "move", "required": false }] });
        let mut present =
            json!({ "id": "1", "type": 1, "name": "move", "nsfw": false, "options": [{ "name": "move" }] });
        assert!(agrees(&wanted, &present));
        assert!(agrees(
            &json!({ "name": "Replay", "type": 3 }),
            &json!({ "name": "Replay", "type": 3, "description": "" })
        ));
        present["options"][0]["autocomplete"] = true.into();
        assert!(!agrees(&wanted, &present));
        assert!(!agrees(&wanted, &json!({ "name": "move" })));
    }
}
