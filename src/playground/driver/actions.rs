//! What people do. Each action is sent at once, so two can race before either is awaited.

use serde_json::{Value, json};

use super::arguments::Resolved;
use super::{Argument, Discord, DriverError, Pending, Reply, impossible};
use crate::playground::protocol::{
    Channel, CommandOption, Component, ComponentKind, File, Id, InteractionKind, Message, User,
};
use crate::playground::server::{Action, World};

impl Discord {
    /// Uses a slash command. A subcommand follows its command after a space.
    pub fn slash<'a>(
        &self,
        user: &User,
        channel: &Channel,
        command: &str,
        arguments: impl IntoIterator<Item = (&'a str, Argument)>,
    ) -> Pending {
        let arguments: Vec<_> = arguments.into_iter().collect();
        self.act(user, channel.id, |world, channel| invoke(world, user, channel, command, &arguments, None))
    }

    /// Picks a command from a message's Apps menu.
    pub fn message_command(&self, user: &User, message: &Message, name: &str) -> Pending {
        self.act(user, message.channel, |world, channel| {
            let mut offered = world.registry.offered(user, channel).into_iter();
            let found = offered.find(|(_, command)| command.is_for_messages() && command.name == name);
            let (id, command) = found.ok_or_else(|| impossible(format!("{name} is not in the Apps menu")))?;
            let target = world.history.get(message.id).filter(|message| message.is_visible_to(user));
            let target = target.ok_or_else(|| impossible("the message was deleted"))?;
            let resolved = json!({ "messages": { target.id.to_string(): world.message_json(target) } });
            let data =
                json!({ "id": id, "name": name, "type": command.kind, "target_id": target.id, "resolved": resolved });
            Ok(Action {
                command: Some(name.to_owned()),
                ..Action::new(InteractionKind::Command, user, channel.id, data)
            })
        })
    }

    /// Writes an ordinary message with a file attached.
    pub fn say_with_file(&self, user: &User, channel: &Channel, text: &str, file: File) -> Message {
        self.write(user, channel, text, None, vec![file])
    }

    /// Types `text` into an option. The suggestions come in [`Reply::choices`].
    pub fn autocomplete(&self, user: &User, channel: &Channel, command: &str, option: &str, text: &str) -> Pending {
        self.autocomplete_with(user, channel, command, [], (option, text))
    }

    /// Types into an option, given as its name and text, with other options filled in.
    pub fn autocomplete_with<'a>(
        &self,
        user: &User,
        channel: &Channel,
        command: &str,
        arguments: impl IntoIterator<Item = (&'a str, Argument)>,
        typing: (&str, &str),
    ) -> Pending {
        let arguments: Vec<_> = arguments.into_iter().collect();
        self.act(user, channel.id, |world, channel| invoke(world, user, channel, command, &arguments, Some(typing)))
    }

    /// Writes an ordinary message.
    pub fn say(&self, user: &User, channel: &Channel, text: &str) -> Message {
        self.write(user, channel, text, None, Vec::new())
    }

    /// Writes a message as a reply. A reply to one of the bot's messages mentions the bot.
    pub fn reply_to(&self, user: &User, channel: &Channel, message: &Message, text: &str) -> Message {
        self.write(user, channel, text, Some(message), Vec::new())
    }

    pub fn edit_said(&self, user: &User, channel: &Channel, message: &Message, text: &str) {
        let edited = Message { content: text.to_owned(), is_edited: true, ..message.clone() };
        self.server.change(|world| world.say(user, channel, edited, None));
    }

    /// Tells the bot of a message once more, as it was written.
    pub fn deliver_again(&self, user: &User, channel: &Channel, message: &Message) {
        self.server.change(|world| world.say(user, channel, message.clone(), None));
    }

    fn write(
        &self,
        user: &User,
        channel: &Channel,
        text: &str,
        reply_to: Option<&Message>,
        files: Vec<File>,
    ) -> Message {
        self.server.change(|world| {
            let blank = Message { reply_to: reply_to.map(|to| to.id), ..Message::blank(world.fresh_id(), channel.id) };
            let message = Message { author: Some(user.id), content: text.trim().to_owned(), files, ..blank };
            world.say(user, channel, message.clone(), reply_to);
            message
        })
    }

    /// Presses the button with this label or custom id, as it is in `message`.
    /// The bot may have changed the message since, just as a person's screen may be out of date.
    pub fn click(&self, user: &User, message: &Message, button: &str) -> Pending {
        self.act(user, message.channel, |world, _| {
            let button = find(message, button, |item| item.kind == ComponentKind::Button)?;
            operate(world, user, message, json!({ "component_type": button.kind, "custom_id": button.custom_id }))
        })
    }

    /// Picks an option, by its label or value, in the first menu of `message` that has it.
    pub fn select(&self, user: &User, message: &Message, option: &str) -> Pending {
        let has_it = |menu: &&Component| menu.options.iter().any(|item| item.label == option || item.value == option);
        let menu = message.components().find(has_it).and_then(|menu| menu.custom_id.as_deref());
        self.select_in(user, message, menu.unwrap_or(option), &[option])
    }

    /// Picks options in the menu with this placeholder or custom id. Users are picked by name or id.
    pub fn select_in(&self, user: &User, message: &Message, menu: &str, picks: &[&str]) -> Pending {
        self.act(user, message.channel, |world, channel| {
            let menu = find(message, menu, |item| item.kind != ComponentKind::Button)?;
            if !(menu.min_values.unwrap_or(1)..=menu.max_values.unwrap_or(1)).contains(&picks.len()) {
                return Err(impossible(format!("the menu does not take {} picks", picks.len())));
            }
            let mut resolved = Resolved::new(world, channel);
            let values = picks.iter().map(|&pick| {
                let value = if menu.kind == ComponentKind::UserMenu {
                    let mut users = world.users.values();
                    users.find(|user| user.name == pick || user.id.to_string() == pick).map(|user| resolved.user(user))
                } else {
                    let by_value = menu.options.iter().find(|option| option.value == pick);
                    by_value.or_else(|| menu.options.iter().find(|option| option.label == pick)).map(|o| json!(o.value))
                };
                value.ok_or_else(|| impossible(format!("the menu does not offer {pick:?}")))
            });
            let values = values.collect::<Result<Value, _>>()?;
            let data = json!({
                "component_type": menu.kind, "custom_id": menu.custom_id, "values": values, "resolved": resolved.json,
            });
            operate(world, user, message, data)
        })
    }

    /// Fills the inputs of the modal that `opened` showed, in order, and submits it.
    pub fn submit_modal(&self, user: &User, opened: &Reply, texts: &[&str]) -> Pending {
        self.submit_modal_of(user, opened.id, texts)
    }

    pub(in crate::playground) fn submit_modal_of(&self, user: &User, interaction: Id, texts: &[&str]) -> Pending {
        let opened = self.server.read(|world| {
            let exchange = world.exchanges.get(interaction)?;
            Some((exchange.channel, exchange.source, exchange.modal.clone()?))
        });
        let Some((channel, source, modal)) = opened else {
            return Pending { discord: self.clone(), sent: Err(impossible("no modal is open")) };
        };
        self.act(user, channel, |world, _| {
            let rows = modal.inputs().enumerate().map(|(index, input)| {
                let text = texts.get(index).copied().or(input.value.as_deref()).unwrap_or_default();
                let allowed = input.min_length.unwrap_or(0).max(1)..=input.max_length.unwrap_or(4000);
                if allowed.contains(&text.chars().count()) || (text.is_empty() && input.required == Some(false)) {
                    let answer = json!({ "type": input.kind, "custom_id": input.custom_id, "value": text });
                    return Ok(json!({ "type": ComponentKind::Row, "components": [answer] }));
                }
                Err(impossible(format!("{}: the text is too long or too short", input.name())))
            });
            let data = json!({ "custom_id": modal.custom_id, "components": rows.collect::<Result<Value, _>>()? });
            let source = source.and_then(|id| world.history.get(id)).cloned();
            Ok(Action { source, ..Action::new(InteractionKind::Modal, user, channel, data) })
        })
    }

    pub(super) fn act(
        &self,
        user: &User,
        channel: Id,
        make: impl FnOnce(&World, &Channel) -> Result<Action, DriverError>,
    ) -> Pending {
        let sent = self.server.change(|world| {
            let room = world.rooms.get(&channel).filter(|room| room.is_visible_to(user));
            let room = room.ok_or_else(|| impossible(format!("{} sees no such channel", user.name)))?;
            if room.is_archived() {
                return Err(impossible("the thread is archived"));
            }
            if !room.channel.is_foreign && room.channel.guild.is_some_and(|guild| !world.guilds.contains_key(&guild)) {
                return Err(impossible("the bot is not in this server"));
            }
            let action = make(world, &room.channel)?;
            world.deliver(action).ok_or(DriverError::Offline)
        });
        Pending { discord: self.clone(), sent }
    }
}

/// Finds an enabled component of the right kind, by its custom id or else by what it says.
fn find<'a>(message: &'a Message, name: &str, fits: impl Fn(&Component) -> bool) -> Result<&'a Component, DriverError> {
    let usable = || message.components().filter(|item| fits(item) && !item.disabled && item.custom_id.is_some());
    let by_id = usable().find(|item| item.custom_id.as_deref() == Some(name));
    by_id.or_else(|| usable().find(|item| item.name() == name)).ok_or_else(|| {
        let offered: Vec<_> = usable().map(Component::name).collect();
        impossible(format!("{name:?} is not among {offered:?}, on a message that says {:?}", message.text()))
    })
}

fn operate(world: &World, user: &User, seen: &Message, data: Value) -> Result<Action, DriverError> {
    let now = world.history.get(seen.id).filter(|message| message.is_visible_to(user));
    let now = now.ok_or_else(|| impossible(format!("the message was deleted, or is hidden from {}", user.name)))?;
    Ok(Action { source: Some(now.clone()), ..Action::new(InteractionKind::Component, user, now.channel, data) })
}

/// Builds a command as it is sent or, while an option is still being typed, its autocomplete request.
fn invoke(
    world: &World,
    user: &User,
    channel: &Channel,
    name: &str,
    arguments: &[(&str, Argument)],
    typing: Option<(&str, &str)>,
) -> Result<Action, DriverError> {
    let unknown = || impossible(format!("/{name} is not offered to {} here", user.name));
    let mut words = name.split(' ');
    let first = words.next().unwrap_or_default();
    let offered = world.registry.offered(user, channel);
    let (id, command) = offered
        .into_iter()
        .find(|(_, command)| command.name == first && !command.is_for_messages())
        .ok_or_else(unknown)?;
    let mut branches = Vec::new();
    let mut options = &command.options;
    for word in words {
        let branch =
            options.iter().find(|option| option.kind.is_branch() && option.name == word).ok_or_else(unknown)?;
        branches.push(branch);
        options = &branch.options;
    }
    if options.iter().any(|option| option.kind.is_branch()) {
        return Err(impossible(format!("/{name} needs a subcommand")));
    }
    let option = |key: &str| {
        options
            .iter()
            .find(|option| option.name == key)
            .ok_or_else(|| impossible(format!("/{name} has no option {key}")))
    };

    let mut resolved = Resolved::new(world, channel);
    let mut given = Vec::new();
    for (key, argument) in arguments {
        let option = option(key)?;
        given.push(json!({ "name": key, "type": option.kind, "value": resolved.value(option, argument)? }));
    }
    let mut focus = None;
    if let Some((key, text)) = typing {
        let CommandOption { autocomplete: true, kind, .. } = option(key)? else {
            return Err(impossible(format!("{key} has no autocomplete")));
        };
        given.push(json!({ "name": key, "type": kind, "value": text, "focused": true }));
        focus = Some(*kind);
    } else if let Some(missing) = options.iter().find(|o| o.required && arguments.iter().all(|(key, _)| *key != o.name))
    {
        return Err(impossible(format!("/{name} needs its option {}", missing.name)));
    }

    let nest =
        |inner, branch: &&CommandOption| vec![json!({ "name": branch.name, "type": branch.kind, "options": inner })];
    let given = branches.iter().rev().fold(given, nest);
    let data = json!({ "id": id, "name": command.name, "type": 1, "options": given, "resolved": resolved.json });
    let kind = if focus.is_some() { InteractionKind::Autocomplete } else { InteractionKind::Command };
    Ok(Action { command: Some(name.to_owned()), focus, ..Action::new(kind, user, channel.id, data) })
}
