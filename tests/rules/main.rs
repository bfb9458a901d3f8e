//! The rules and notations, against published counts, real games and another library.
#![cfg(test)]

mod endings;
mod oracle;
mod perft;
mod pgn;
mod positions;

use std::path::PathBuf;

/// Returns a file or folder of the outside data, which CONTRIBUTING.md describes.
fn data(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("SACHMAT_TEST_DATA").expect("SACHMAT_TEST_DATA names no folder")).join(name)
}
