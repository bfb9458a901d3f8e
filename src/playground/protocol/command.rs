//! Commands as a bot registers them.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Number, Value};

use super::{Channel, ChannelKind, Permissions, Refusal, User, distinct, ensure, ensure_length, or_empty};

pub const LOCALES: [&str; 32] = [
    "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr", "hu", "id", "it", "ja",
    "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr", "uk", "vi", "zh-CN", "zh-TW",
];
const IN_GUILDS: u8 = 0;
const IN_BOT_DMS: u8 = 1;
const IN_OTHER_CHATS: u8 = 2;
const USER_INSTALL: u8 = 1;
const FOR_MESSAGES: u8 = 3;

/// Translations are keyed by locale.
type Translations = BTreeMap<String, String>;

/// Only a top-level command has this type. Its subcommands are options.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Command {
    /// Without a kind, it is a slash command.
    #[serde(rename = "type")]
    pub kind: Option<u8>,
    pub name: String,
    #[serde(default, deserialize_with = "or_empty")]
    pub name_localizations: Translations,
    #[serde(default, deserialize_with = "or_empty")]
    pub description: String,
    #[serde(default, deserialize_with = "or_empty")]
    pub description_localizations: Translations,
    #[serde(default, deserialize_with = "or_empty")]
    pub options: Vec<CommandOption>,
    pub default_member_permissions: Option<Permissions>,
    pub dm_permission: Option<bool>,
    pub contexts: Option<Vec<u8>>,
    pub integration_types: Option<Vec<u8>>,
}

numbered! {
    OptionKind {
        Subcommand = 1, Group = 2, Text = 3, Integer = 4, Boolean = 5, User = 6,
        Channel = 7, Role = 8, Mentionable = 9, Number = 10, File = 11,
    }
}

/// Discord counts subcommands and their groups as options too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CommandOption {
    #[serde(rename = "type")]
    pub kind: OptionKind,
    pub name: String,
    #[serde(default, deserialize_with = "or_empty")]
    pub name_localizations: Translations,
    pub description: String,
    #[serde(default, deserialize_with = "or_empty")]
    pub description_localizations: Translations,
    #[serde(default, deserialize_with = "or_empty")]
    pub required: bool,
    #[serde(default, deserialize_with = "or_empty")]
    pub autocomplete: bool,
    #[serde(default, deserialize_with = "or_empty")]
    pub choices: Vec<Choice>,
    #[serde(default, deserialize_with = "or_empty")]
    pub options: Vec<CommandOption>,
    #[serde(default, deserialize_with = "or_empty")]
    pub channel_types: Vec<u8>,
    pub min_value: Option<Number>,
    pub max_value: Option<Number>,
    pub min_length: Option<usize>,
    pub max_length: Option<usize>,
}

/// A choice is one of an option's fixed values, or a suggestion for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub name: String,
    #[serde(default, deserialize_with = "or_empty")]
    pub name_localizations: Translations,
    pub value: Value,
}

impl Command {
    /// Tells whether it is an entry of a message's Apps menu.
    pub fn is_for_messages(&self) -> bool {
        self.kind == Some(FOR_MESSAGES)
    }

    pub(crate) fn is_for_user_installs(&self) -> bool {
        self.integration_types.as_ref().is_some_and(|kinds| kinds.contains(&USER_INSTALL))
    }

    /// Tells whether Discord lists it for this user in this channel.
    pub(crate) fn is_offered(&self, user: &User, channel: &Channel) -> bool {
        let allows = |context| self.contexts.as_ref().is_none_or(|contexts| contexts.contains(&context));
        if channel.is_foreign && !self.is_for_user_installs() {
            return false;
        }
        if channel.kind == ChannelKind::Group {
            return allows(IN_OTHER_CHATS);
        }
        if channel.guild.is_none() {
            return allows(IN_BOT_DMS) && self.dm_permission != Some(false);
        }
        allows(IN_GUILDS)
            && match self.default_member_permissions {
                None => true,
                Some(Permissions::NONE) => user.permissions.contains(Permissions::ADMINISTRATOR),
                Some(needed) => user.permissions.contains(needed),
            }
    }

    pub(crate) fn check_all(commands: &[Self]) -> Result<(), Refusal> {
        if commands.len() > 100 {
            return Err(Refusal::breach(400, 30032, "Maximum number of application commands reached (100)"));
        }
        ensure(distinct(commands.iter().map(|command| &command.name)), "a command's name is used twice")?;
        let entries = commands.iter().filter(|command| command.is_for_messages());
        ensure(entries.count() <= 15, "there are at most 15 message commands")?;
        commands.iter().try_for_each(|command| {
            if command.is_for_messages() {
                let is_bare = command.description.is_empty() && command.options.is_empty();
                ensure(is_bare, "a message command has no description and no options")?;
                return measure("a name", &command.name, &command.name_localizations, 1..=32).map(drop);
            }
            let size = measure_name(&command.name, &command.name_localizations)?
                + measure("a description", &command.description, &command.description_localizations, 1..=100)?
                + measure_options(&command.options, None)?;
            ensure(size <= 8000, &format!("/{} has over 8000 characters", command.name))
        })
    }
}

impl OptionKind {
    pub(crate) fn is_branch(self) -> bool {
        matches!(self, Self::Subcommand | Self::Group)
    }
}

impl Choice {
    /// Checks a list of choices, and counts its characters.
    pub(crate) fn measure_all(choices: &[Self], kind: OptionKind) -> Result<usize, Refusal> {
        ensure(choices.len() <= 25, "there are at most 25 choices")?;
        choices
            .iter()
            .map(|choice| {
                let value = match (&choice.value, kind) {
                    (Value::String(text), OptionKind::Text) => text.clone(),
                    (Value::Number(number), OptionKind::Integer) if number.is_i64() => number.to_string(),
                    (Value::Number(number), OptionKind::Number) => number.to_string(),
                    (value, _) => return Err(Refusal::invalid(format!("{value} is no choice for a {kind:?} option"))),
                };
                ensure_length("a choice's value", &value, 0..=100)?;
                Ok(measure("a choice's name", &choice.name, &choice.name_localizations, 1..=100)?
                    + value.chars().count())
            })
            .sum()
    }
}

/// Checks the options under `parent`, or under a command, and counts their characters.
fn measure_options(options: &[CommandOption], parent: Option<OptionKind>) -> Result<usize, Refusal> {
    ensure(options.len() <= 25, "there are at most 25 options")?;
    ensure(options.is_sorted_by_key(|option| !option.required), "required options come first")?;
    for locale in LOCALES {
        let names = options.iter().map(|option| option.name_localizations.get(locale).unwrap_or(&option.name));
        ensure(distinct(names), "an option's name is used twice")?;
    }
    let has_branches = options.iter().any(|option| option.kind.is_branch());
    options
        .iter()
        .map(|option| {
            let fits = match parent {
                None => option.kind.is_branch() == has_branches,
                Some(OptionKind::Group) => option.kind == OptionKind::Subcommand,
                Some(OptionKind::Subcommand) => !option.kind.is_branch(),
                Some(_) => false,
            };
            ensure(fits, &format!("{} cannot be nested there", option.name))?;
            ensure(!option.autocomplete || option.choices.is_empty(), "an option has choices and autocomplete")?;
            Ok(measure_name(&option.name, &option.name_localizations)?
                + measure("a description", &option.description, &option.description_localizations, 1..=100)?
                + Choice::measure_all(&option.choices, option.kind)?
                + measure_options(&option.options, Some(option.kind))?)
        })
        .sum()
}

fn measure_name(name: &String, translations: &Translations) -> Result<usize, Refusal> {
    // Devanagari and Thai are allowed whole, since their vowel marks are not letters.
    let fits = |c: char| {
        (c.is_alphanumeric() && !c.is_uppercase())
            || matches!(c, '-' | '_' | '\'' | '\u{900}'..='\u{97f}' | '\u{e00}'..='\u{e7f}')
    };
    for name in translations.values().chain([name]) {
        ensure(name.chars().all(fits), &format!("{name:?} is not one word in lower case"))?;
    }
    measure("a name", name, translations, 1..=32)
}

/// Checks a text in every language, and returns the length of the longest.
fn measure(
    what: &str,
    text: &String,
    translations: &Translations,
    allowed: RangeInclusive<usize>,
) -> Result<usize, Refusal> {
    for locale in translations.keys() {
        ensure(LOCALES.contains(&locale.as_str()), &format!("{locale} is not one of Discord's locales"))?;
    }
    translations.values().chain([text]).try_fold(0, |longest, text| {
        ensure_length(what, text, allowed.clone()).map(|()| text.chars().count().max(longest))
    })
}
