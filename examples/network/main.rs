//! Makes the weights of the built-in engine's network, in two seeded steps.
//!
//! `docs/developers/engine.md` has the commands.

mod fit;
mod label;

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufReader, BufWriter};
use std::path::PathBuf;

use clap::Parser;
use sachmat::engine::find_stockfish;

const SEED: u64 = 1;

type Fallible<T> = Result<T, Box<dyn Error>>;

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

fn main() -> Fallible<()> {
    match Step::parse() {
        Step::Label { labels, positions } => {
            let setting = std::env::var("STOCKFISH_PATH").ok();
            let stockfish = find_stockfish(setting.as_deref()).ok_or("this needs Stockfish")?;
            label::label(&stockfish, SEED, positions, BufWriter::new(File::create(labels)?))
        }
        Step::Fit { labels, network, epochs } => {
            Ok(fs::write(network, fit::fit(BufReader::new(File::open(labels)?), SEED, epochs)?)?)
        }
    }
}
