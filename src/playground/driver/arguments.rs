//! The values of a command's options, checked as Discord's app checks them before it sends anything.

use serde_json::{Number, Value, json};

use super::{DriverError, impossible};
use crate::playground::protocol::{Channel, CommandOption, File, OptionKind, Permissions, Role, User};
use crate::playground::server::World;

const MAX_TEXT_LENGTH: usize = 6000;

/// An argument is the value of one option. Text stands for a fixed choice too, by its name or its value.
#[derive(Clone, Debug)]
pub enum Argument {
    Text(String),
    Integer(i64),
    Number(f64),
    Boolean(bool),
    User(User),
    /// The sender has an ordinary member's permissions in this channel.
    Channel(Channel),
    /// The sender has just these permissions in this channel.
    ChannelWith(Channel, Permissions),
    Role(Role),
    File(File),
}

macro_rules! argument_from {
    ($($source:ty => $variant:ident),+) => {$(
        impl From<$source> for Argument {
            fn from(value: $source) -> Self {
                Self::$variant(value.to_owned().into())
            }
        }
    )+};
}

argument_from!(
    &str => Text, String => Text, &String => Text, i32 => Integer, i64 => Integer, f64 => Number, bool => Boolean,
    &User => User, &Channel => Channel, &Role => Role, &File => File, File => File
);

/// An interaction names people, roles, channels and files by id, and carries their details here.
pub(super) struct Resolved<'a> {
    world: &'a World,
    place: &'a Channel,
    pub json: Value,
}

impl<'a> Resolved<'a> {
    pub fn new(world: &'a World, place: &'a Channel) -> Self {
        Self { world, place, json: json!({}) }
    }

    pub fn user(&mut self, user: &User) -> Value {
        let key = user.id.to_string();
        self.json["users"][&key] = user.to_json();
        if self.place.guild.is_some() {
            let mut member = self.world.member_json(user);
            member.as_object_mut().map(|member| member.remove("user"));
            self.json["members"][&key] = member;
        }
        json!(key)
    }

    fn channel(&mut self, Channel { id, name, kind, parent, .. }: &Channel, rights: Permissions) -> Value {
        self.json["channels"][id.to_string()] =
            json!({ "id": id, "name": name, "type": kind, "parent_id": parent, "permissions": rights });
        json!(id)
    }

    /// Returns what is sent for `argument`, or an error if the option does not take it.
    pub fn value(&mut self, option: &CommandOption, argument: &Argument) -> Result<Value, DriverError> {
        let refused = |why: &str| impossible(format!("{}: {why}", option.name));
        if !option.choices.is_empty() {
            let given = match argument {
                Argument::Text(text) => json!(text),
                Argument::Integer(number) => json!(number),
                Argument::Number(number) => json!(number),
                _ => Value::Null,
            };
            let named = option.choices.iter().find(|choice| given == choice.name);
            let chosen = named.or_else(|| option.choices.iter().find(|choice| given == choice.value));
            return chosen.map(|choice| choice.value.clone()).ok_or_else(|| refused("that is not one of the choices"));
        }
        let in_range = |number: f64, value: Value| {
            let bound = |bound: &Option<Number>| bound.as_ref().and_then(Number::as_f64);
            let allowed = bound(&option.min_value).unwrap_or(f64::MIN)..=bound(&option.max_value).unwrap_or(f64::MAX);
            if allowed.contains(&number) { Ok(value) } else { Err(refused("the number is out of range")) }
        };
        match (option.kind, argument) {
            (OptionKind::Text, Argument::Text(text)) => {
                let allowed = option.min_length.unwrap_or(0)..=option.max_length.unwrap_or(MAX_TEXT_LENGTH);
                let fits = allowed.contains(&text.chars().count());
                if fits { Ok(json!(text)) } else { Err(refused("the text is too long or too short")) }
            }
            (OptionKind::Integer | OptionKind::Number, Argument::Integer(number)) => {
                in_range(*number as f64, json!(number))
            }
            (OptionKind::Number, Argument::Number(number)) => in_range(*number, json!(number)),
            (OptionKind::Boolean, Argument::Boolean(value)) => Ok(json!(value)),
            (OptionKind::User | OptionKind::Mentionable, Argument::User(user)) => Ok(self.user(user)),
            (OptionKind::Channel, Argument::Channel(channel)) => Ok(self.channel(channel, Permissions::MEMBER)),
            (OptionKind::Channel, Argument::ChannelWith(channel, rights)) => Ok(self.channel(channel, *rights)),
            (OptionKind::Role | OptionKind::Mentionable, Argument::Role(role)) => {
                self.json["roles"][role.id.to_string()] = role.to_json();
                Ok(json!(role.id))
            }
            (OptionKind::File, Argument::File(file)) => {
                self.json["attachments"][file.id.to_string()] = file.to_json(&self.world.base, file.id);
                Ok(json!(file.id))
            }
            (kind, _) => Err(refused(&format!("it takes a value of the kind {kind:?}"))),
        }
    }
}
