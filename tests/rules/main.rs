//! The rules and notations, against published counts, real games and another library.
#![cfg(test)]

mod endings;
mod oracle;
mod perft;
mod pgn;
mod positions;
mod variants;

use std::path::PathBuf;

use serde_json::Value;

/// Returns a file or folder of the outside data, which CONTRIBUTING.md describes.
fn data(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("SACHMAT_TEST_DATA").expect("SACHMAT_TEST_DATA names no folder")).join(name)
}

/// Returns the rows of `reports.jsonl` that are of one kind.
fn reports(kind: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(data("reports.jsonl")).unwrap();
    let rows = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let rows = Vec::from_iter(rows.filter(|row| row["kind"] == kind));
    assert!(!rows.is_empty());
    rows
}
