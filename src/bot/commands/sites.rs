//! What is not offered with `SITES=off`.

use serde_json::Value;

/// Each command or option is named after its command and any subcommands.
const NEEDS_SITES: &[&str] = &["link", "roles add by"];

/// Removes from the commands' definitions whatever needs Lichess or chess.com.
pub fn leave_out_sites(definitions: &mut Vec<Value>) {
    leave_out(definitions, "");
}

fn leave_out(definitions: &mut Vec<Value>, parent: &str) {
    definitions.retain_mut(|definition| {
        let path = format!("{parent}{}", definition["name"].as_str().unwrap_or_default());
        if let Some(options) = definition.get_mut("options").and_then(Value::as_array_mut) {
            leave_out(options, &format!("{path} "));
        }
        !NEEDS_SITES.contains(&path.as_str())
    });
}
