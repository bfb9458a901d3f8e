//! Compares the reviews of thirty real games with a deep search of every position by Stockfish.
//!
//! That takes half an hour, so its answers are kept in the target folder. An argument picks one engine by its name.

#[path = "../tests/engine/famous.rs"]
mod famous;
#[path = "common/proc.rs"]
#[expect(dead_code, reason = "Each benchmark uses only a part of it.")]
mod proc;

use std::collections::HashMap;
use std::error::Error;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sachmat::engine::uci::{Effort, Process};
use sachmat::engine::{Analysis, Analyst, Engines, Evaluation, Limits, Review, Severity, Verdict, find_stockfish};
use sachmat::notation::pgn::{self, Score};
use sachmat::notation::{fen, uci};
use sachmat::rules::{CastlingStyle, Color, History, Position, Variant};
use tokio::sync::watch;

/// Two files hold amateurs' games, and one is full of sacrifices. Each gives its first ten of a moderate length.
const FILES: [&str; 3] = ["lichess/database-export.pgn", "chess.com/api-export.pgn", "chesslib/Morphy_UTF8.pgn"];
const GAMES_PER_FILE: usize = 10;
const PLIES: std::ops::RangeInclusive<usize> = 20..=70;
const REFERENCE: Effort = Effort { time: Duration::from_secs(60), ..Effort::up_to(1_200_000) };
/// These are the least shares that are confirmed, not refuted and found.
const BUILT_IN_TARGETS: [f64; 3] = [0.85, 0.96, 0.9];
const STOCKFISH_TARGETS: [f64; 3] = [0.9, 0.96, 0.9];

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Counts the hits among a number of cases.
#[derive(Clone, Copy, Default)]
struct Share(u32, u32);

impl Share {
    fn count(&mut self, is_hit: bool) {
        *self = Share(self.0 + u32::from(is_hit), self.1 + 1);
    }

    fn value(self) -> f64 {
        f64::from(self.0) / f64::from(self.1)
    }
}

#[derive(Default)]
struct Grades {
    /// Counts the listed mistakes and blunders that the reference calls one or the other.
    confirmed: Share,
    /// Counts those that the reference calls at least an inaccuracy.
    not_refuted: Share,
    /// Counts the reference's blunders that the review judges a mistake or a blunder.
    found: Share,
    cpu_ms: f64,
    plies: usize,
}

impl Grades {
    fn add(&mut self, review: &Review, reference: &Review, history: &History, score: Score) {
        self.plies += history.ply_count();
        let [ours, theirs] = [review, reference].map(|it| HashMap::<_, _>::from_iter(it.errors(history)));
        for point in review.turning_points(history, score).iter().filter(|it| it.severity >= Severity::Mistake) {
            self.confirmed.count(theirs.get(&point.ply) >= Some(&Severity::Mistake));
            self.not_refuted.count(theirs.contains_key(&point.ply));
        }
        for (ply, _) in theirs.iter().filter(|&(_, &severity)| severity == Severity::Blunder) {
            self.found.count(ours.get(ply) >= Some(&Severity::Mistake));
        }
    }

    fn shares(&self) -> [Share; 3] {
        [self.confirmed, self.not_refuted, self.found]
    }

    fn print(&self, name: &str) {
        let [confirmed, not_refuted, found] =
            self.shares().map(|share| format!("{}/{} {:.0}%", share.0, share.1, 100.0 * share.value()));
        let seconds = self.cpu_ms / 1000.0 * 80.0 / self.plies as f64;
        println!("{name:<10} {confirmed:>12} {not_refuted:>12} {found:>14} {seconds:>14.1} s");
    }
}

#[tokio::main]
async fn main() -> Result<()> {
    let data = PathBuf::from(std::env::var("SACHMAT_TEST_DATA").map_err(|_| "this needs SACHMAT_TEST_DATA")?);
    let path = find_stockfish(std::env::var("STOCKFISH_PATH").ok().as_deref()).ok_or("this needs Stockfish")?;
    let mut stockfish = Process::start(&path, Limits::default().patience)?;
    let games = games(&data.join("pgn"))?;
    let mut reference = Reference::open(stockfish.name())?;
    let references = games.iter().map(|(history, _)| plainly(history, |it| reference.search(&mut stockfish, it)));
    let references: Vec<Review> = references.collect::<Result<_>>()?;

    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let ourselves = proc::Process(std::process::id());
    let cpu_ms = || Result::Ok(ourselves.cpu_ms()? + proc::childrens_cpu_ms()?);
    println!(
        "{:<10} {:>12} {:>12} {:>14} {:>16}",
        "", "confirmed", "not refuted", "blunders found", "CPU for 80 plies"
    );
    let mut is_missed = false;
    let rows = [("built in", None, BUILT_IN_TARGETS), ("Stockfish", Some(path), STOCKFISH_TARGETS)];
    for (name, path, targets) in rows.into_iter().filter(|(name, ..)| name.contains(&wanted)) {
        let engines = Engines::new(path.clone());
        let mut grades = Grades::default();
        let started = cpu_ms()?;
        for ((history, score), reference) in games.iter().zip(&references) {
            let review = engines.review(0, history, Variant::Standard, watch::Sender::default()).await?;
            grades.add(&review, reference, history, *score);
        }
        engines.shut_down().await;
        grades.cpu_ms = cpu_ms()? - started;
        grades.print(name);
        is_missed |= grades.shares().iter().zip(targets).any(|(share, target)| share.value() < target);

        let engines = Engines::new(path);
        for game in famous::ALL {
            is_missed |= game.check(&engines).await.inspect_err(|wrong| println!("Wrong: {wrong}")).is_err();
        }
        engines.shut_down().await;
    }
    if is_missed { Err("the reviews miss a target".into()) } else { Ok(()) }
}

fn games(folder: &Path) -> Result<Vec<(History, Score)>> {
    let mut games = Vec::new();
    for name in FILES {
        let sheets = pgn::read(&fs::read(folder.join(name))?).map_err(|why| format!("{name}: {why:?}"))?;
        let played = sheets.iter().filter_map(|sheet| Some((sheet.play().ok()?, sheet.score())));
        let fits = |history: &History| *history.start() == Position::standard() && PLIES.contains(&history.ply_count());
        games.extend(played.filter(|(history, _)| fits(history)).take(GAMES_PER_FILE));
    }
    if games.len() == FILES.len() * GAMES_PER_FILE { Ok(games) } else { Err("too few games fit".into()) }
}

/// Returns a review that takes each position's search at its word.
fn plainly(history: &History, mut search: impl FnMut(&History) -> Result<Analysis>) -> Result<Review> {
    let verdict = |plies: usize| {
        let mut so_far = history.clone();
        so_far.truncate(plies);
        match so_far.ending().filter(|_| plies == history.ply_count()) {
            Some(ending) => Ok(Verdict::from(ending)),
            None => search(&so_far).map(Verdict::from),
        }
    };
    Ok(Review::new(Analyst::BuiltIn, (0..=history.ply_count()).map(verdict).collect::<Result<_>>()?))
}

/// Keeps each deep search as a line: the position, a tab, the best move, and White's lead or mate.
struct Reference {
    known: HashMap<String, String>,
    file: File,
}

impl Reference {
    fn open(engine: &str) -> Result<Reference> {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{engine} at {}.tsv", REFERENCE.positions));
        let file = File::options().create(true).append(true).open(&path)?;
        let text = fs::read_to_string(path)?;
        let lines = text.lines().filter_map(|line| line.split_once('\t'));
        Ok(Reference { known: lines.map(|(position, found)| (position.to_owned(), found.to_owned())).collect(), file })
    }

    fn search(&mut self, stockfish: &mut Process, history: &History) -> Result<Analysis> {
        let key = format!("{} x{}", fen::write(history.current()), history.repetitions());
        if !self.known.contains_key(&key) {
            let Analysis { best, evaluation } = stockfish.search(history, CastlingStyle::Standard, REFERENCE)?;
            let (kind, value) = match evaluation {
                Evaluation::Lead(lead) => ("lead", i32::from(lead)),
                Evaluation::Mate { winner, moves } => ("mate", i32::from(moves) * winner.pick(1, -1)),
            };
            let found = format!("{} {kind} {value}", uci::write(best, CastlingStyle::Standard));
            writeln!(self.file, "{key}\t{found}")?;
            self.known.insert(key.clone(), found);
        }
        let [best, kind, value] = Vec::from_iter(self.known[&key].split(' '))[..] else {
            return Err("a bad line".into());
        };
        let evaluation = if kind == "mate" { Evaluation::mate } else { Evaluation::lead }(Color::White, value.parse()?);
        Ok(Analysis { best: uci::read(best, history.current()).ok_or("a bad move")?, evaluation })
    }
}
