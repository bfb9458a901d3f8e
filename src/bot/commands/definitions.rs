//! The commands as Discord is told of them, with their words taken from the Fluent files.
//!
//! A message's id follows the way down the command: `command-tournament-create-name` names the option `name` of
//! `/tournament create`, and its attribute `about` describes it.

#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde_json::{Value, json};
use serenity::all::{InstallationContext, InteractionContext};

use super::Command;
use crate::bot::i18n::{Excerpt, Words, theme_id};
use crate::bot::study::views::lessons;
use crate::model::puzzles;
use crate::render::Theme;

/// A list's choices are sent by name, unlike an enum's, so it may grow anywhere.
#[derive(Clone, Copy)]
enum List {
    Languages,
    Themes,
    Topics,
    PuzzleThemes,
}

/// These options offer a list. Each is named after its command and any subcommands.
const LISTED: &[(&str, List)] = &[
    ("settings language", List::Languages),
    ("settings theme", List::Themes),
    ("server-settings language", List::Languages),
    ("rules topic", List::Topics),
    ("puzzle theme", List::PuzzleThemes),
];

type Translations = Cow<'static, [(Cow<'static, str>, Cow<'static, str>)]>;

/// An offering says where the commands work.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offering {
    OneServer,
    /// They work in every server, and in the direct chat.
    Servers,
    /// They also work wherever a person takes their own install.
    Anywhere,
}

pub fn definitions(offering: Offering) -> Vec<Value> {
    with_definer(|definer| super::all().into_iter().filter_map(|command| definer.define(command, offering)).collect())
}

/// Describes an option by another message than its own.
pub fn describe_as(option: &mut Value, id: &str) {
    with_definer(|definer| {
        option["description"] = definer.english(id).into();
        option["description_localizations"] = json!(BTreeMap::from_iter(definer.translations(id).iter().cloned()));
    });
}

fn with_definer<T>(work: impl FnOnce(&Definer) -> T) -> T {
    let beginnings = ["discord-locales", "language-name", "command-", "choice-", "lesson-", "button-"];
    let excerpts: Vec<(Words, Excerpt)> = Words::all().map(|words| (words, words.excerpt(&beginnings))).collect();
    let text = |words: Words, id: &str| excerpts.iter().find(|(own, _)| *own == words)?.1.get(id);
    work(&Definer { text: &text, listed: LISTED })
}

struct Definer<'a> {
    /// Looks up the message of an id, if that language has it.
    text: &'a dyn Fn(Words, &str) -> Option<String>,
    listed: &'static [(&'static str, List)],
}

impl Definer<'_> {
    fn define(&self, mut command: Command, offering: Offering) -> Option<Value> {
        self.describe(&mut command, "command");
        if offering != Offering::OneServer {
            let travels = offering == Offering::Anywhere && !command.guild_only;
            let contexts = [
                Some(InteractionContext::Guild),
                (!command.guild_only).then_some(InteractionContext::BotDm),
                travels.then_some(InteractionContext::PrivateChannel),
            ];
            command.interaction_context = Some(contexts.into_iter().flatten().collect());
            let installs = [Some(InstallationContext::Guild), travels.then_some(InstallationContext::User)];
            command.install_context = Some(installs.into_iter().flatten().collect());
        }
        let mut definition = match command.create_as_context_menu_command() {
            Some(entry) => {
                let mut definition = serde_json::to_value(entry).ok()?;
                // poise leaves an entry of the Apps menu untranslated.
                let translations: BTreeMap<_, _> = command.name_localizations.iter().cloned().collect();
                definition["name_localizations"] = json!(translations);
                definition
            }
            None => serde_json::to_value(command.create_as_slash_command()?).ok()?,
        };
        // `contexts` has replaced this field, which must not be sent beside it.
        definition.as_object_mut()?.remove("dm_permission");
        self.add_lists(&mut definition, &command.name);
        Some(definition)
    }

    fn describe(&self, command: &mut Command, parent_id: &str) {
        let id = format!("{parent_id}-{}", command.name);
        command.name_localizations = self.translations(&id);
        command.description = Some(self.english(&format!("{id}.about")));
        command.description_localizations = self.translations(&format!("{id}.about"));
        for subcommand in &mut command.subcommands {
            self.describe(subcommand, &id);
        }
        for option in &mut command.parameters {
            let id = format!("{id}-{}", option.name);
            option.name_localizations = self.translations(&id);
            option.description = Some(self.english(&format!("{id}.about")));
            option.description_localizations = self.translations(&format!("{id}.about"));
            for choice in option.choices.to_mut() {
                // A choice is named in the code by its message's id.
                let id = format!("choice-{}", choice.name.to_lowercase());
                choice.name = self.english(&id);
                choice.localizations = self.translations(&id);
            }
        }
    }

    /// Adds the listed choices to the JSON, since poise knows only choices sent by index. There a subcommand is an
    /// option too.
    fn add_lists(&self, parent: &mut Value, path: &str) {
        for option in parent.get_mut("options").and_then(Value::as_array_mut).into_iter().flatten() {
            let path = format!("{path} {}", option["name"].as_str().unwrap_or_default());
            match self.listed.iter().find(|(listed, _)| *listed == path) {
                Some(&(_, list)) => option["choices"] = self.choices(list).into(),
                None => self.add_lists(option, &path),
            }
        }
    }

    fn choices(&self, list: List) -> Vec<Value> {
        let choice = |value: &str, id: &str| {
            let translations: BTreeMap<_, _> = self.translations(id).iter().cloned().collect();
            json!({ "value": value, "name": self.english(id), "name_localizations": translations })
        };
        // Each language is named in its own words, so that its speakers find it.
        let language = |words: Words| json!({ "value": words.code(), "name": (self.text)(words, "language-name") });
        match list {
            List::Languages => {
                [choice("automatic", "choice-automatic")].into_iter().chain(Words::all().map(language)).collect()
            }
            List::Themes => Theme::ALL.map(|theme| choice(theme.name(), &format!("choice-{}", theme.name()))).into(),
            List::PuzzleThemes => puzzles::Theme::ALL.map(|theme| choice(theme.name(), theme_id(theme))).into(),
            List::Topics => lessons::topics().map(|topic| choice(topic, &format!("lesson-{topic}.title"))).collect(),
        }
    }

    fn english(&self, id: &str) -> Cow<'static, str> {
        (self.text)(Words::english(), id).unwrap_or_default().into()
    }

    fn translations(&self, id: &str) -> Translations {
        let english = self.english(id);
        let mut translations = Vec::new();
        for words in Words::all() {
            // Discord drops one that equals the default, and the commands would then seem changed at every start.
            let Some(text) = (self.text)(words, id).filter(|text| *text != english) else { continue };
            let locales = (self.text)(words, "discord-locales").unwrap_or_default();
            translations.extend(locales.split_whitespace().map(|it| (it.to_owned().into(), text.clone().into())));
        }
        translations.into()
    }
}
