//! Imports point one way.
#![cfg(test)]

use std::path::{Path, PathBuf};

/// A module may name only what is in its own layer or an earlier one. It belongs to the longest entry that its path
/// starts with, where `*` stands for any feature.
const LAYERS: &[&str] = &[
    "runtime",
    "text",
    "rules",
    "notation",
    "render",
    "playground",
    "model",
    "shards",
    "config",
    "health",
    "sites",
    "engine",
    "store",
    "club",
    "bot::discord",
    "bot::delivery",
    "bot::i18n",
    "bot::buttons",
    "bot::*::buttons",
    "bot::failure",
    "bot::views::parts",
    "bot::*::views",
    "bot::views",
    "bot::shared",
    "bot::play::following",
    "bot::posting",
    "bot::request",
    "bot::*::commands",
    "bot::commands",
    "bot::tasks",
    "bot::application",
    "bot::dispatch",
    "bot::start",
    "cli",
    "fuzz",
];

/// The modules that only declare and re-export others.
const LISTS: &[&str] = &["lib", "main", "bot", "bot::play", "bot::events", "bot::puzzles", "bot::study", "bot::people"];

fn layer_of(path: &str) -> Option<usize> {
    let holds_path = |layer: &str| {
        let mut names = path.split("::");
        layer.split("::").all(|wanted| names.next().is_some_and(|name| wanted == name || wanted == "*"))
    };
    let holders = LAYERS.iter().enumerate().filter(|(_, layer)| holds_path(layer));
    let longest = holders.max_by_key(|(_, layer)| layer.split("::").count()).map(|(index, _)| index);
    // What `bot` itself re-exports counts as its top layer.
    let is_export = path.starts_with("bot::") && !LISTS.contains(&path);
    longest.or_else(|| LAYERS.iter().position(|&layer| layer == "bot::start" && is_export))
}

/// The Rust files under `path`, apart from those that hold only tests.
fn files(path: &Path) -> Vec<PathBuf> {
    let stem = path.file_stem().unwrap().to_str().unwrap();
    if stem.ends_with("tests") || ["samples", "snapshots"].contains(&stem) {
        return Vec::new();
    }
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// The paths that `code` writes out, with `a::{b, c}` as `a::b` and `a::c`.
fn written_paths(code: &str) -> Vec<String> {
    let is_in_path = |sign: char| sign.is_alphanumeric() || "_:".contains(sign);
    let mut paths = Vec::from_iter(code.split(|sign| !is_in_path(sign)).map(str::to_owned));
    for (index, brace) in code.match_indices("::{") {
        let stem = code[..index].rsplit(|sign| !is_in_path(sign)).next().unwrap();
        let list = code[index + brace.len()..].split('}').next().unwrap();
        assert!(!list.contains('{'), "write one `use` for each module under {stem}");
        let names = list.split(',').filter_map(|item| item.split_whitespace().next());
        paths.extend(names.map(|name| format!("{stem}::{name}").replace("::self", "")));
    }
    paths.retain(|path| path.contains("::") && !path.ends_with("::"));
    paths
}

/// `path` from the crate's root, if it starts with `crate` or `super`.
fn from_root(module: &str, path: &str) -> Option<String> {
    let parent = module.rsplit_once("::").map_or("crate", |(parent, _)| parent);
    match path.split_once("::")? {
        ("crate", rest) => Some(rest.to_owned()),
        ("super", rest) if rest.starts_with("super::") => from_root(parent, rest),
        ("super", rest) => Some(format!("{parent}::{rest}").replace("crate::", "")),
        _ => None,
    }
}

/// What `module` names from a later layer than its own, whether directly or through a module that it has imported.
fn breaches(module: &str, code: &str) -> Vec<String> {
    let written = written_paths(code);
    let direct = Vec::from_iter(written.iter().filter_map(|path| from_root(module, path)));
    let through_imports = written.iter().filter_map(|path| {
        let (first, rest) = path.split_once("::")?;
        let import = direct.iter().find(|import| import.rsplit("::").next() == Some(first))?;
        Some(format!("{import}::{rest}"))
    });
    let named = direct.iter().cloned().chain(through_imports);
    named.filter(|path| layer_of(path) > layer_of(module)).collect()
}

#[test]
fn no_module_imports_one_above_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in files(&source) {
        let path = file.strip_prefix(&source).unwrap().with_extension("");
        let names = path.iter().map(|name| name.to_str().unwrap()).filter(|&name| name != "mod");
        let module = Vec::from_iter(names).join("::");
        if LISTS.contains(&&*module) {
            continue;
        }
        let is_placed = layer_of(&module).is_some_and(|layer| LAYERS[layer] != "bot::start" || module == "bot::start");
        assert!(is_placed, "{module} has no layer");
        let text = std::fs::read_to_string(&file).unwrap();
        let wrong = breaches(&module, text.split("#[cfg(test)]\nmod tests {").next().unwrap());
        assert!(wrong.is_empty(), "{module} imports {wrong:?}");
    }
}

#[test]
fn a_breach_is_found_however_it_is_written() {
    for code in [
        "use crate::bot::play::commands::chat;",
        "use crate::bot::{i18n, request};",
        "use super::super::commands::chat;",
        "use crate::bot::study; fn f() { study::commands::help() }",
        "fn f() { crate::bot::run() }",
    ] {
        assert!(!breaches("bot::play::views::board", code).is_empty(), "{code}");
    }
    assert!(!breaches("bot::views::parts::names", "use crate::bot::play::views::board;").is_empty());
    assert!(!breaches("store", "use super::club::Club;").is_empty());
    assert!(breaches("bot::play::commands::chat", "use crate::bot::play::views::board;").is_empty());
}
