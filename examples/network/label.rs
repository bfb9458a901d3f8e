//! Plays careless games, and writes down quiet positions around them with what Stockfish makes of each.
//!
//! One search of one ply gives a line for each of many moves. Each line ends where the captures do, in the kind of
//! position that our search asks the network about, and its score is Stockfish's own network's.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{ChildStdin, ChildStdout, Command, Stdio};

use fastrand::Rng;
use sachmat::notation::{fen, uci};
use sachmat::rules::{History, Move, Position};

use crate::Fallible;

const LINES: usize = 14;
/// A mate is labelled as a lead of this size.
const HIGHEST_LEAD: i32 = 2_000;
/// Stockfish lets a lead fade with every ply that has no capture or pawn move, which the board does not show.
const STALE_PLIES: u32 = 20;

struct Line {
    first: Move,
    end: Position,
    /// This is the lead of the side that makes the first move.
    lead: i32,
}

/// Writes at least `count` different positions, each as a FEN, a tab and White's lead.
pub fn label(stockfish: &Path, seed: u64, count: usize, mut output: impl Write) -> Fallible<()> {
    let mut stockfish = Stockfish::start(stockfish)?;
    let mut rng = Rng::with_seed(seed);
    let mut written = HashSet::new();
    while written.len() < count {
        let start = if rng.u8(..12) == 0 { Position::chess960(rng.u32(..960)) } else { Position::standard() };
        let mut game = History::new(start);
        let whim = [10, 20, 30, 50, 90][rng.usize(..5)];
        // Otherwise most positions would be openings, as few careless games reach an ending.
        let most_pieces = [32, 32, 32, 20, 14][rng.usize(..5)];
        // With a greater lead, a game has less to teach.
        let decided = [300, 300, 300, 500, 900][rng.usize(..5)];
        while game.ending().is_none() && game.current().quiet_plies() < STALE_PLIES {
            let position = *game.current();
            let is_wanted = position.board().occupied().len() <= most_pieces;
            let lines = stockfish.lines(&position)?;
            for Line { end, lead, .. } in lines.iter().filter(|line| is_wanted && !line.end.is_check()) {
                let key = BuildHasherDefault::<DefaultHasher>::default().hash_one((end.board(), end.turn()));
                if written.insert(key) {
                    writeln!(output, "{}\t{}", fen::write(end), position.turn().pick(*lead, -lead))?;
                }
            }
            let whim = if game.ply_count() < 8 { whim + 40 } else { whim };
            let trade = |line: &Line| if !is_wanted && position.victim(line.first).is_some() { 80 } else { 0 };
            let Some(line) = lines.iter().max_by_key(|line| line.lead + trade(line) + rng.i32(0..whim)) else { break };
            match if line.lead.abs() > decided { rng.u8(..24) } else { u8::MAX } {
                0 => break,
                1..=4 => game.truncate(game.ply_count().saturating_sub(rng.usize(2..12))),
                _ if !game.push(line.first) => return Err("an illegal move".into()),
                _ => {}
            }
        }
    }
    Ok(output.flush()?)
}

struct Stockfish {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Stockfish {
    fn start(path: &Path) -> Fallible<Stockfish> {
        let mut child = Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipes")?;
        writeln!(input, "setoption name UCI_Chess960 value true\nsetoption name MultiPV value {LINES}")?;
        Ok(Stockfish { input, output: BufReader::new(output) })
    }

    fn lines(&mut self, position: &Position) -> Fallible<Vec<Line>> {
        self.input.write_all(format!("position fen {}\ngo depth 1\n", fen::write(position)).as_bytes())?;
        let mut lines = Vec::new();
        for text in (&mut self.output).lines() {
            let text = text?;
            if text.starts_with("bestmove") {
                return Ok(lines);
            }
            lines.extend(read_line(&text, position));
        }
        Err("Stockfish quit".into())
    }
}

fn read_line(text: &str, position: &Position) -> Option<Line> {
    let mut score = text.split_once(" score ")?.1.split(' ');
    let (kind, value) = (score.next()?, score.next()?.parse::<i32>().ok()?);
    let lead = if kind == "mate" { value.signum() * HIGHEST_LEAD } else { value.clamp(-HIGHEST_LEAD, HIGHEST_LEAD) };
    let mut moves = text.split_once(" pv ")?.1.split(' ');
    let first = uci::read(moves.next()?, position)?;
    let end = moves.try_fold(position.play_unchecked(first), |at, text| at.play(uci::read(text, &at)?))?;
    Some(Line { first, end, lead })
}
