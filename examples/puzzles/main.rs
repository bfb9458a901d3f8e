//! Makes the shipped puzzles with Stockfish. `docs/developers/shipped-puzzles.md` has the commands.

mod agreement;
mod features;
mod finding;
mod forcing;
mod games;
mod labeller;
mod puzzle;
mod rating;
mod search;
mod stock;
#[path = "../common/stockfish.rs"]
mod stockfish;
mod themes;
mod threats;
mod variation;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Parser;
use labeller::Labeller;
use puzzle::{HEADER, Row};
use rating::Weights;
use stock::Stock;
use stockfish::Stockfish;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Parser)]
enum Job {
    /// Plays the games with these numbers, which are their seeds, and adds the puzzles still wanted to a file
    Find { first: u64, last: u64, finds: PathBuf },
    /// Prints the finds by rating, with their themes and ratings made afresh
    Label { finds: PathBuf },
    /// Fits the rating estimate to three fifths of the puzzles in Lichess's files
    Fit {
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
    /// Compares our themes and ratings with those of the other two fifths
    Agree {
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
}

fn main() -> Result<()> {
    let job = Job::parse();
    let stockfish = Stockfish::start("Hash", "2")?;
    let labeller = &mut Labeller { stockfish, weights: Weights::load(rating::FILE.as_ref())? };
    match job {
        Job::Find { first, last, finds } => find(labeller, first..=last, &finds),
        Job::Label { finds } => print_labelled(labeller, &finds),
        Job::Fit { files } => fit(labeller, &files),
        Job::Agree { files } => print_agreement(labeller, &files),
    }
}

fn find(labeller: &mut Labeller, games: impl Iterator<Item = u64>, path: &Path) -> Result<()> {
    if !path.exists() {
        fs::write(path, format!("{HEADER}\n"))?;
    }
    let mut stock = Stock::default();
    Row::read_all(path)?.iter().for_each(|row| stock.add(row));
    let mut file = File::options().append(true).open(path)?;
    for game in games {
        for row in search::in_game(game, &mut stock, labeller)? {
            writeln!(file, "{}", row.write())?;
        }
    }
    Ok(())
}

fn print_labelled(labeller: &mut Labeller, path: &Path) -> Result<()> {
    let rows = Row::read_all(path)?.into_iter().map(|row| labeller.label(&row.id, row.puzzle));
    let mut rows = rows.collect::<Result<Vec<_>>>()?;
    rows.sort_by_key(|row| row.rating);
    println!("{HEADER}");
    rows.iter().for_each(|row| println!("{}", row.write()));
    Ok(())
}

fn fit(labeller: &mut Labeller, files: &[PathBuf]) -> Result<()> {
    let (mut samples, mut ratings) = (Vec::new(), Vec::new());
    for path in files {
        for row in Row::read_all(path)?.iter().filter(|row| !agreement::is_held_out(row)) {
            samples.push(features::of(&row.puzzle, &mut labeller.stockfish)?);
            ratings.push(f64::from(row.rating));
        }
    }
    Ok(fs::write(rating::FILE, Weights::fit(&samples, &ratings).write())?)
}

fn print_agreement(labeller: &mut Labeller, files: &[PathBuf]) -> Result<()> {
    println!("{}", agreement::RATINGS_HEADER);
    let mut all = Vec::new();
    for path in files {
        let held_out = Row::read_all(path)?.into_iter().filter(agreement::is_held_out);
        let pairs = held_out.map(|theirs| labeller.label(&theirs.id, theirs.puzzle.clone()).map(|ours| (theirs, ours)));
        let pairs = pairs.collect::<Result<Vec<_>>>()?;
        agreement::print_ratings(&path.file_name().unwrap_or_default().to_string_lossy(), &pairs);
        all.extend(pairs);
    }
    all.sort_by(|(one, _), (other, _)| one.id.cmp(&other.id));
    all.dedup_by(|(one, _), (other, _)| one.id == other.id);
    println!();
    agreement::print_themes(&all);
    Ok(())
}
