use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::{ENGLISH, SOURCES};

/// Returns every message and attribute of a file, with the variables that it needs, through other messages too.
fn variables(source: &str) -> BTreeMap<String, BTreeSet<String>> {
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(_, errors)| panic!("{errors:?}"));
    let mut patterns = BTreeMap::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let attributes = message.attributes.iter().map(|it| (format!("{}.{}", message.id.name, it.id.name), &it.value));
        for (id, pattern) in message.value.iter().map(|value| (message.id.name.to_owned(), value)).chain(attributes) {
            assert!(patterns.insert(id.clone(), pattern).is_none(), "{id} is there twice");
        }
    }
    patterns.iter().map(|(id, pattern)| (id.clone(), in_pattern(pattern, &patterns))).collect()
}

type Patterns<'a> = BTreeMap<String, &'a Pattern<&'a str>>;

fn in_pattern(pattern: &Pattern<&str>, all: &Patterns) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for element in &pattern.elements {
        let inline = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable { expression: Expression::Inline(inline) } => inline,
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                found.extend(variants.iter().flat_map(|variant| in_pattern(&variant.value, all)));
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => found.extend([id.name.to_owned()]),
            InlineExpression::MessageReference { id, attribute } => {
                let id = attribute.as_ref().map_or(id.name.to_owned(), |it| format!("{}.{}", id.name, it.name));
                found.extend(in_pattern(all.get(&id).unwrap_or_else(|| panic!("no message {id}")), all));
            }
            _ => {}
        }
    }
    found
}

fn english() -> BTreeMap<String, BTreeSet<String>> {
    variables(SOURCES.iter().find(|(code, _)| *code == ENGLISH).unwrap().1)
}

/// What a translation lacks is shown in English, and `cargo run --example missing` lists it.
#[test]
fn every_translated_message_has_the_variables_of_the_english_one() {
    let english = english();
    for (code, source) in SOURCES {
        for (id, used) in variables(source) {
            match english.get(&id) {
                Some(wanted) => assert_eq!(&used, wanted, "{code}: the variables of {id}"),
                // A language may add forms of its own, such as a noun's cases, as attributes.
                None => assert!(id.contains('.'), "{code} has {id}, which English has not"),
            }
        }
    }
}

#[test]
fn a_message_that_a_language_lacks_is_shown_in_english() {
    // English has no such form, so here Czech stands in for it, and English for the language that lacks one.
    let [english, czech] = ["en", "cs"].map(super::Words::of);
    let say = |id| english.format_or(czech, id, vec![("role", "queen".into())]);
    assert_eq!(["piece", "piece.accusative"].map(say), ["queen", "dámu"]);
}

#[test]
fn every_message_that_the_code_names_exists() {
    fn check(folder: &std::path::Path, english: &BTreeMap<String, BTreeSet<String>>) -> usize {
        let mut checked = 0;
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                checked += check(&path, english);
                continue;
            }
            let code: String = std::fs::read_to_string(&path).unwrap().split_whitespace().collect();
            for call in code.split(concat!("say!", "(words,\"")).skip(1) {
                let id = call.split('"').next().unwrap();
                assert!(id == "message-id" || english.contains_key(id), "{} names {id}", path.display());
                checked += 1;
            }
        }
        checked
    }
    assert!(check(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src/bot"), &english()) > 100);
}

#[test]
fn commands_are_named_as_the_readers_discord_shows_them() {
    let [english, czech] = ["en", "cs"].map(super::Words::of);
    let advice = |words: super::Words| super::say!(words, "leaderboard-empty");
    assert!(advice(czech).contains("`/výzva` a zapni volbu **hodnocená**"));
    assert!(advice(czech.with_commands_of(english)).contains("`/challenge` a zapni volbu **rated**"));
    assert!(advice(english.with_commands_of(czech)).contains("`/výzva` with **hodnocená**"));
    for (code, source) in SOURCES {
        let is_spelled_out = |line: &&str| {
            line.match_indices('/')
                .any(|(at, _)| line[..at].ends_with([' ', '`']) && line[at + 1..].starts_with(char::is_alphabetic))
        };
        assert_eq!(
            source.lines().filter(|line| !line.starts_with('#')).find(is_spelled_out),
            None,
            "{code} names a command by itself"
        );
    }
}
