//! The Fluent files, and their messages. A whole language would take a megabyte, so each is parsed when it is first said.

use std::borrow::Borrow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use parking_lot::RwLock;

/// Each language's file is listed by its code.
pub const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// A message includes its attributes.
struct FluentMessage {
    id: &'static str,
    source: &'static str,
    parsed: OnceLock<FluentResource>,
}

/// Returns a language's messages, sorted by id.
fn entries(language: usize) -> &'static [FluentMessage] {
    static ENTRIES: [OnceLock<Box<[FluentMessage]>>; SOURCES.len()] = [const { OnceLock::new() }; _];
    ENTRIES[language].get_or_init(|| {
        let file = SOURCES[language].1;
        let mut entries = Vec::new();
        let mut start = file.len();
        let mut end = file.len();
        for line in file.split_inclusive('\n').rev() {
            start -= line.len();
            if line.starts_with(char::is_alphabetic) {
                let id = line.split_once('=').map_or(line, |(id, _)| id).trim_ascii_end();
                entries.push(FluentMessage { id, source: &file[start..end], parsed: OnceLock::new() });
                end = start;
            }
        }
        entries.sort_by_key(|entry| entry.id);
        entries.into()
    })
}

fn entry(language: usize, id: &str) -> Option<&'static FluentMessage> {
    let entries = entries(language);
    entries.get(entries.binary_search_by_key(&id, |entry| entry.id).ok()?)
}

fn leading_id(text: &str) -> &str {
    text.split(|sign: char| !sign.is_ascii_alphanumeric() && !"-_".contains(sign)).next().unwrap_or_default()
}

/// A faulty file still gives its sound messages. The tests see that there is none.
fn parse(source: String) -> FluentResource {
    FluentResource::try_new(source).unwrap_or_else(|(sound, _)| sound)
}

fn empty_bundle<R>(language: usize) -> FluentBundle<R> {
    let mut bundle = FluentBundle::new_concurrent(SOURCES[language].0.parse().into_iter().collect());
    // Isolation marks would break mentions and markdown. Names get theirs where they are escaped.
    bundle.set_use_isolating(false);
    bundle
}

/// Formats the message `id`, or its attribute if written `id.attribute`.
fn format<R: Borrow<FluentResource>>(bundle: &FluentBundle<R>, id: &str, arguments: &FluentArgs) -> Option<String> {
    let pattern = match id.split_once('.') {
        Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
        None => bundle.get_message(id)?.value()?,
    };
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    errors.is_empty().then(|| text.into_owned())
}

/// A catalogue holds one language's messages that have been said so far, with the names of commands in another.
pub struct Catalogue {
    language: usize,
    commands: usize,
    bundle: RwLock<FluentBundle<&'static FluentResource>>,
}

impl Catalogue {
    pub fn of(language: usize, commands: usize) -> &'static Catalogue {
        static ALL: [[OnceLock<Catalogue>; SOURCES.len()]; SOURCES.len()] =
            [const { [const { OnceLock::new() }; _] }; _];
        ALL[language][commands].get_or_init(|| Catalogue {
            language,
            commands,
            bundle: RwLock::new(empty_bundle(language)),
        })
    }

    /// Formats a message, or returns nothing if the language lacks it.
    pub fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let known = || format(&self.bundle.read(), id, arguments);
        known().or_else(|| {
            self.add(&mut self.bundle.write(), leading_id(id));
            known()
        })
    }

    /// Adds a message to the bundle, with all that it refers to.
    fn add(&self, bundle: &mut FluentBundle<&'static FluentResource>, id: &str) {
        let name = id.starts_with("command-").then(|| entry(self.commands, id)).flatten();
        let Some(entry) = name.or_else(|| entry(self.language, id)).filter(|_| !bundle.has_message(id)) else { return };
        bundle.add_resource_overriding(entry.parsed.get_or_init(|| parse(entry.source.to_owned())));
        entry.source.split('{').skip(1).for_each(|placeable| self.add(bundle, leading_id(placeable.trim_start())));
    }
}

/// An excerpt holds messages that are read once, and not kept.
pub struct Excerpt(FluentBundle<FluentResource>);

impl Excerpt {
    pub(super) fn of(language: usize, beginnings: &[&str]) -> Excerpt {
        let wanted = entries(language).iter().filter(|entry| beginnings.iter().any(|it| entry.id.starts_with(it)));
        let mut bundle = empty_bundle(language);
        bundle.add_resource_overriding(parse(wanted.flat_map(|entry| [entry.source, "\n"]).collect()));
        Excerpt(bundle)
    }

    pub fn get(&self, id: &str) -> Option<String> {
        format(&self.0, id, &FluentArgs::new())
    }
}
