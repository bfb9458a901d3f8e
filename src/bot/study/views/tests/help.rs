//! What a reader finds by tapping through `/help`.

use std::collections::{BTreeMap, BTreeSet};

use crate::bot::commands::{Offering, definitions};
use crate::bot::delivery::{Hearing, Row};
use crate::bot::i18n::Words;
use crate::bot::study::views::help;
use crate::model::Chat;
use crate::playground::{Command, OptionKind};

/// About fifteen lines on a phone.
const MOST_CHARACTERS: usize = 600;

/// Returns the text of every page that is at most two taps from the first, by its topic.
fn within_two_taps(chat: Chat, has_sites: bool, words: Words) -> BTreeMap<String, String> {
    let mut pages = BTreeMap::new();
    let mut topics = BTreeSet::from([String::new()]);
    for _taps in 0..=2 {
        for topic in std::mem::take(&mut topics) {
            let privacy = Some("https://example.org/privacy");
            let page = help::page(&topic, chat, Hearing::Addressed, has_sites, privacy, words);
            for row in page.rows {
                let Row::Buttons(buttons) = row else { continue };
                let enabled = buttons.iter().filter(|button| !button.is_disabled);
                topics.extend(enabled.map(|button| button.id.strip_prefix("help:").unwrap().to_owned()));
            }
            pages.insert(topic, page.card.unwrap().text);
        }
    }
    pages
}

/// Writes a command, or each of its subcommands, as a page would name it.
fn names(command: &Command, words: Words) -> Vec<String> {
    let translated = |english: &String, translations: &BTreeMap<String, String>| {
        let own = translations.iter().find(|(locale, _)| Words::of(locale) == words);
        own.map_or(english, |(_, name)| name).clone()
    };
    let name = translated(&command.name, &command.name_localizations);
    if command.is_for_messages() {
        return vec![format!("**{name}**")];
    }
    let subcommands = Vec::from_iter(command.options.iter().filter(|option| option.kind == OptionKind::Subcommand));
    if subcommands.is_empty() {
        return vec![format!("`/{name}`")];
    }
    subcommands.iter().map(|sub| format!("`/{name} {}`", translated(&sub.name, &sub.name_localizations))).collect()
}

#[test]
fn every_command_is_named_within_two_taps() {
    let commands: Vec<Command> = serde_json::from_value(definitions(Offering::Anywhere).into()).unwrap();
    for words in Words::all() {
        let text = String::from_iter(within_two_taps(Chat::Server, true, words).into_values());
        let wanted = commands.iter().filter(|command| command.name != "help").flat_map(|it| names(it, words));
        let missing = Vec::from_iter(wanted.filter(|name| !text.contains(name)));
        assert_eq!(missing, Vec::<String>::new(), "in {}", words.code());
    }
}

#[test]
fn every_page_fits_on_a_phone() {
    for words in Words::all() {
        for chat in [Chat::Server, Chat::Direct, Chat::Guest] {
            for (topic, text) in within_two_taps(chat, true, words) {
                let length = text.chars().count();
                assert!(length <= MOST_CHARACTERS, "{topic:?} has {length} characters in {}", words.code());
            }
        }
    }
}

#[test]
fn no_page_speaks_of_the_sites_when_they_are_off() {
    for words in Words::all() {
        for (topic, text) in within_two_taps(Chat::Server, false, words) {
            assert!(!text.contains("Lichess") && !text.contains("chess.com"), "{topic:?} in {}", words.code());
        }
    }
}
