//! A message in Discord's JSON. One form serves replies, edits and posts alike.

use serde_json::{Value, json};

use super::controls::{Form, LabelledButton, MenuOption, Row};
use super::limits::{self, Fitted};
use super::message::{Card, Message};
use crate::bot::discord::{EPHEMERAL, Payload};
use crate::runtime::remote;

// Discord's kinds of component.
const ROW: u8 = 1;
const BUTTON: u8 = 2;
const MENU: u8 = 3;
const TEXT_INPUT: u8 = 4;
/// Discord takes no longer title or label in a form.
const FORM_HEADING: usize = 45;

/// `bytes` are the contents of the message's file. Every field is given, so an edit replaces all that was there.
pub fn payload(message: &Message, bytes: Option<Vec<u8>>) -> Payload {
    let Fitted { content, card, alt, rows } = limits::fit(message);
    let name = message.file.as_ref().map(|file| &file.name);
    let picture = name.filter(|name| name.ends_with(".png") || name.ends_with(".gif"));
    let users = Vec::from_iter(message.pings.iter().map(ToString::to_string));
    let files = Vec::from_iter(name.cloned().zip(bytes).into_iter().chain(message.more_files.iter().cloned()));
    let attachment = |(id, (name, _)): (usize, &(String, _))| json!({ "id": id, "filename": name, "description": alt });
    // `json!` would copy each nested value.
    let mut json = Value::from_iter([
        ("content", content.into()),
        ("embeds", Value::from_iter(card.map(|card| embed(card, picture)))),
        ("attachments", Value::from_iter(files.iter().enumerate().map(attachment))),
        ("components", Value::from_iter(rows.iter().map(row))),
        ("allowed_mentions", json!({ "parse": [], "users": users })),
    ]);
    if let Some(role) = message.role_ping {
        json["allowed_mentions"]["roles"] = json!([role.to_string()]);
    }
    if message.private {
        json["flags"] = EPHEMERAL.into();
    }
    if message.is_refusal && remote::is_in_control() {
        json["is_refusal"] = true.into();
    }
    Payload { json, files }
}

/// The input stands in a row, since serenity loses a value that stands in a label.
pub fn form(Form { id, title, label }: &Form) -> Payload {
    let [title, label] = [title, label].map(|text| limits::clip(text, FORM_HEADING));
    let input = json!({ "type": TEXT_INPUT, "custom_id": "text", "label": label, "style": 1, "max_length": 200 });
    let json = json!({ "custom_id": id, "title": title, "components": [{ "type": ROW, "components": [input] }] });
    Payload { json, files: Vec::new() }
}

fn embed(card: Card, picture: Option<&String>) -> Value {
    let mut embed = json!({ "color": card.tone as u32 });
    for (key, text) in [("title", card.title), ("description", card.text)] {
        if !text.is_empty() {
            embed[key] = text.into();
        }
    }
    if !card.footer.is_empty() {
        embed["footer"] = json!({ "text": card.footer });
    }
    if let Some(name) = picture {
        embed["image"] = json!({ "url": format!("attachment://{name}") });
    }
    embed
}

fn row(row: &Row) -> Value {
    let components = match row {
        Row::Buttons(buttons) => buttons.iter().map(button).collect(),
        Row::Menu(menu) => {
            let options = Vec::from_iter(menu.options.iter().map(option));
            vec![json!({ "type": MENU, "custom_id": menu.id, "placeholder": menu.placeholder, "options": options })]
        }
    };
    Value::from_iter([("type", ROW.into()), ("components", Value::Array(components))])
}

fn button(LabelledButton { id, label, style, is_disabled }: &LabelledButton) -> Value {
    json!({ "type": BUTTON, "custom_id": id, "label": label, "style": *style as u8, "disabled": is_disabled })
}

fn option(MenuOption { id, label, description }: &MenuOption) -> Value {
    let mut option = json!({ "value": id, "label": label });
    if !description.is_empty() {
        option["description"] = description.as_str().into();
    }
    option
}
