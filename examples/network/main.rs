//! Makes the weights of the built-in engine's network, in two seeded steps.
//!
//! `docs/developers/engine.md` has the commands.

mod fit;
mod label;
#[path = "../common/stockfish.rs"]
#[expect(dead_code, reason = "Only one kind of search is needed here.")]
mod stockfish;

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufReader, BufWriter};
use std::path::PathBuf;

use clap::Parser;
use stockfish::Stockfish;

const SEED: u64 = 1;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Parser)]
enum Step {
    /// Plays games, and has Stockfish label their positions.
    Label {
        labels: PathBuf,
        #[arg(long, default_value_t = 40_000_000)]
        positions: usize,
    },
    /// Fits the network to the labelled positions.
    Fit {
        labels: PathBuf,
        network: PathBuf,
        #[arg(long, default_value_t = 8)]
        epochs: usize,
    },
}

fn main() -> Result<()> {
    match Step::parse() {
        Step::Label { labels, positions } => {
            let stockfish = Stockfish::start("UCI_Chess960", "true")?;
            label::label(stockfish, SEED, positions, BufWriter::new(File::create(labels)?))
        }
        Step::Fit { labels, network, epochs } => {
            Ok(fs::write(network, fit::fit(BufReader::new(File::open(labels)?), SEED, epochs)?)?)
        }
    }
}
