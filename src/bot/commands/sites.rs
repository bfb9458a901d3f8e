//! What is not offered with `SITES=off`.

use serde_json::Value;

use super::definitions::describe_as;

/// Each command or option is named after its command and any subcommands.
const NEEDS_SITES: &[&str] = &["challenge on", "link", "roles add by", "tournament create on"];
/// These commands and options stay, with a description that does not speak of links.
const TAKES_LINKS: [(&str, &str); 5] = [
    ("replay", "command-replay.without-sites"),
    ("review", "command-review.without-sites"),
    ("replay game", "command-fen-game.about"),
    ("review game", "command-fen-game.about"),
    ("share game", "command-share-game.without-sites"),
];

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
        if let Some((_, id)) = TAKES_LINKS.iter().find(|(option, _)| *option == path) {
            describe_as(definition, id);
        }
        !NEEDS_SITES.contains(&path.as_str())
    });
}
