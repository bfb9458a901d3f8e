//! Keeps a tab up to date. It says who sits there and where, and gets the whole view whenever that changes.

use std::sync::Arc;

use axum::extract::ws::{Message as Frame, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Page, place};
use crate::playground::protocol::{Id, Message, Permissions, User, without_nulls};
use crate::playground::server::{RECENT_MESSAGES, Room, World};
use crate::runtime::time;

const MAX_SEAT_BYTES: usize = 1024;

#[derive(Default, Deserialize)]
pub(super) struct Seat {
    pub person: String,
    pub channel: Option<Id>,
}

pub async fn upgrade(State(page): State<Arc<Page>>, request: WebSocketUpgrade) -> Response {
    request.max_message_size(MAX_SEAT_BYTES).on_upgrade(|socket| async move {
        follow(&page, socket).await;
    })
}

/// Runs until the tab is closed.
async fn follow(page: &Page, mut socket: WebSocket) -> Option<()> {
    let mut changes = page.discord.server.changes();
    let mut seat = None;
    let mut shown = Value::Null;
    loop {
        tokio::select! {
            changed = changes.changed() => changed.ok()?,
            frame = socket.recv() => if let Frame::Text(text) = frame?.ok()? {
                seat = Some(serde_json::from_str::<Seat>(&text).unwrap_or_default()); shown = Value::Null;
            },
        }
        let view = seat.as_ref().map_or(Value::Null, |seat| page.view(seat));
        if view != shown {
            socket.send(Frame::Text(view.to_string().into())).await.ok()?;
            shown = view;
        }
    }
}

impl Page {
    /// Returns all that a tab shows, as `assets/playground/types.d.ts` describes it.
    pub(super) fn view(&self, seat: &Seat) -> Value {
        let me = &self.person(&seat.person);
        self.discord.server.read(|world| {
            let fixed = self.channels.iter().filter_map(|channel| world.rooms.get(&channel.id));
            let others = world.rooms.values().filter(|room| !self.channels.contains(&room.channel));
            let rooms: Vec<_> = fixed.chain(others).filter(|room| room.is_visible_to(me)).collect();
            let here = seat.channel.map_or(self.channels[0].id, |named| place(world, me, named));
            // A tab is never moved elsewhere, since its next line would go there.
            let channel = rooms.iter().map(|room| &room.channel).find(|channel| channel.id == here);
            let newest_first = || channel.into_iter().flat_map(|channel| world.history.in_channel(channel.id).rev());

            let latest = newest_first().filter(|message| message.is_visible_to(me));
            let mut messages: Vec<_> =
                latest.take(RECENT_MESSAGES).map(|message| describe(world, message, me)).collect();
            messages.reverse();
            let last_public = newest_first().find(|message| !message.is_ephemeral() && message.author.is_none());
            let people = self.people(world).into_iter().map(|person| {
                json!({
                    "id": person.id, "name": person.name,
                    "admin": person.permissions.contains(Permissions::ADMINISTRATOR),
                    "roles": world.roles_of(person.id).into_iter().map(|role| json!(role.name)).collect::<Value>(),
                    "pinged": last_public.is_some_and(|message| message.pings.contains(&person.id)),
                })
            });
            let offered = world.registry.offered(me, channel.unwrap_or(&self.channels[0]));
            let (apps, commands): (Vec<_>, Vec<_>) =
                offered.into_iter().map(|(_, command)| command).partition(|command| command.is_for_messages());
            json!({
                "online": world.is_bot_online(), "skipped": time::moved().as_millis(),
                "message_content": world.quirks.has_message_content,
                "bot": { "id": world.bot.id, "name": world.bot.name }, "hints": self.hints,
                "roles": world.roles.values().map(|role| json!({ "id": role.id, "name": role.name })).collect::<Value>(),
                "people": people.collect::<Value>(), "me": me.name, "can_add": self.next_extra(world).is_some(),
                "channels": rooms.iter().map(|room| list(world, room)).collect::<Value>(), "here": here,
                "commands": without_nulls(json!(commands)), "apps": without_nulls(json!(apps)),
                "messages": messages,
            })
        })
    }
}

fn list(world: &World, room: &Room) -> Value {
    let channel = &room.channel;
    let is_direct = channel.guild.is_none();
    let latest = world.history.in_channel(channel.id).rfind(|message| !message.is_ephemeral());
    json!({
        "id": channel.id, "name": if is_direct { &world.bot.name } else { &channel.name }, "direct": is_direct,
        "parent": channel.parent, "archived": room.is_archived(), "latest": latest.map(|message| message.id),
    })
}

/// Returns the message as Discord gives it, with a few more fields, and with addresses that work under either name of
/// this machine.
fn describe(world: &World, message: &Message, me: &User) -> Value {
    let mut json = message.to_json(world.author(message), "");
    json["private"] = json!(message.is_ephemeral());
    json["refusal"] = json!(message.is_refusal);
    json["reply_to"] = json!(message.reply_to);
    json["thinking"] = json!(message.is_thinking);
    json["pings_me"] = json!(message.pings.contains(&me.id) || !message.role_pings.is_empty());
    json["prompt"] =
        json!(message.prompt.as_ref().map(|prompt| json!({ "user": prompt.user, "command": prompt.command })));
    json
}
