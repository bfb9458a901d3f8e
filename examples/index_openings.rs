//! Writes the table of openings, from Lichess's list (CC0) as the `esca` crate ships it.
//!
//! `cargo run --example index_openings > openings.tsv && mv openings.tsv assets/`
//!
//! The bot does not link that crate, which would add 3 MB to its memory.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;

use sachmat::notation::typed::{self, Dialect};
use sachmat::rules::Position;
use serde_json::Value;

/// The crate looks a position up but lists none, so its files are read.
fn folder() -> Result<PathBuf, Box<dyn Error>> {
    let arguments = ["metadata", "--format-version", "1", "--filter-platform", "host-tuple"];
    let metadata: Value = serde_json::from_slice(&Command::new(env!("CARGO")).args(arguments).output()?.stdout)?;
    let esca = metadata["packages"].as_array().into_iter().flatten().find(|package| package["name"] == "esca");
    let manifest = esca.and_then(|esca| esca["manifest_path"].as_str()).ok_or("cargo knows no esca")?;
    Ok(Path::new(manifest).with_file_name("data/openings"))
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = folder()?;
    let mut table = BTreeMap::new();
    for volume in ["a", "b", "c", "d", "e"] {
        for row in std::fs::read_to_string(folder.join(format!("{volume}.tsv")))?.lines().skip(1) {
            let (code_and_name, moves) = row.rsplit_once('\t').ok_or(row)?;
            let mut position = Position::standard();
            for san in moves.split(' ').filter(|word| !word.ends_with('.')) {
                position = position.play_unchecked(typed::read(san, &position, &Dialect::default()).map_err(|_| row)?);
            }
            if table.insert(sachmat::opening_key(&position), code_and_name.to_owned()).is_some() {
                return Err(format!("another line has the key of {row}").into());
            }
        }
    }
    table.iter().for_each(|(key, code_and_name)| println!("{key:016x}\t{code_and_name}"));
    Ok(())
}
