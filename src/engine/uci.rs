//! One engine process, spoken to in UCI. Every call blocks, and none for longer than its patience.
#![expect(clippy::disallowed_methods, reason = "Another process thinks in real time, whatever ours is.")]

use std::collections::HashSet;
use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::{Analysis, Evaluation};
use crate::notation::{fen, uci};
use crate::rules::{CastlingStyle, Color, History, Move};

const THINKING_TIME: Duration = Duration::from_millis(800);
const HASH_MIB: u32 = 8;
/// A longer line is read in pieces, so that no output can fill the memory.
const MAX_LINE: u64 = 4096;
const MAX_NAME: usize = 40;

/// Says how an engine failed.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("it could not be started: {0}")]
    Unstartable(#[source] io::Error),
    #[error("it did not answer in time")]
    Hung,
    #[error("it quit")]
    Died,
    #[error("it answered with no legal move, or with no score")]
    Nonsense,
}

/// Says how hard an engine tries.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub positions: u32,
    /// Cuts a search short on a slow machine.
    pub time: Duration,
    /// The search leaves out this move, so there must be another.
    pub without: Option<Move>,
}

impl Effort {
    /// Returns an effort of so many positions.
    pub const fn up_to(positions: u32) -> Effort {
        Effort { positions, time: THINKING_TIME, without: None }
    }
}

/// Dropping it kills the process. If this process dies first, the engine reads the end of its input and quits.
pub struct Process {
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
    patience: Duration,
    name: String,
    /// Holds the names of the options on offer.
    options: HashSet<String>,
}

impl Process {
    pub fn start(path: &Path, patience: Duration) -> Result<Process, Fault> {
        let mut command = Command::new(path);
        // The environment holds the bot's token.
        command.env_clear().stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().map_err(Fault::Unstartable)?;
        let (input, stdout) = child.stdin.take().zip(child.stdout.take()).ok_or(Fault::Died)?;
        let (lines, output) = mpsc::sync_channel(64);
        let mut process = Process { child, input, output, patience, name: "UCI".to_owned(), options: HashSet::new() };
        let reader = thread::Builder::new().name("engine-output".to_owned());
        reader.spawn(move || forward_lines(stdout, &lines)).map_err(Fault::Unstartable)?;
        process.greet()?;
        Ok(process)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    fn greet(&mut self) -> Result<(), Fault> {
        let deadline = Instant::now() + self.patience;
        self.send("uci")?;
        loop {
            let line = self.receive(deadline)?;
            if let Some(name) = line.strip_prefix("id name ") {
                self.name = name.chars().filter(|letter| !letter.is_control()).take(MAX_NAME).collect();
            } else if let Some(name) = read_option(&line).filter(|_| self.options.len() < 256) {
                self.options.insert(name.to_owned());
            } else if line == "uciok" {
                self.set("Threads", 1)?;
                return self.set("Hash", HASH_MIB);
            }
        }
    }

    /// Searches the current position, which must have a legal move. After a fault, the process is of no more use.
    pub fn search(&mut self, history: &History, style: CastlingStyle, effort: Effort) -> Result<Analysis, Fault> {
        let deadline = Instant::now() + effort.time + self.patience;
        self.set("UCI_Chess960", style == CastlingStyle::Chess960)?;
        // Forgetting earlier searches makes the answer depend on this one alone.
        self.send("ucinewgame\nisready")?;
        while self.receive(deadline)? != "readyok" {}

        let moves: String = history.plies().map(|ply| format!(" {}", uci::write(ply.mv, style))).collect();
        self.send(&format!("position fen {} moves{moves}", fen::write(history.start())))?;
        let mut go = format!("go nodes {} movetime {}", effort.positions, effort.time.as_millis());
        if let Some(without) = effort.without {
            let others = history.current().legal_moves().into_iter().filter(|&mv| mv != without);
            go += " searchmoves";
            go.extend(others.map(|mv| format!(" {}", uci::write(mv, style))));
        }
        self.send(&go)?;
        let mut evaluation = None;
        loop {
            let line = self.receive(deadline)?;
            if let Some(answer) = line.strip_prefix("bestmove") {
                let best = answer.split_whitespace().next().and_then(|text| uci::read(text, history.current()));
                let (best, evaluation) = best.zip(evaluation).ok_or(Fault::Nonsense)?;
                return Ok(Analysis { best, evaluation });
            }
            evaluation = read_score(&line, history.current().turn()).or(evaluation);
        }
    }

    fn set(&mut self, option: &str, value: impl Display) -> Result<(), Fault> {
        if self.options.contains(option) {
            self.send(&format!("setoption name {option} value {value}"))?;
        }
        Ok(())
    }

    fn send(&mut self, line: &str) -> Result<(), Fault> {
        self.input.write_all(format!("{line}\n").as_bytes()).map_err(|_| Fault::Died)
    }

    fn receive(&self, deadline: Instant) -> Result<String, Fault> {
        // An engine that talks without end is as hung as a silent one.
        let time_left = deadline.checked_duration_since(Instant::now()).ok_or(Fault::Hung)?;
        self.output.recv_timeout(time_left).map_err(|error| match error {
            RecvTimeoutError::Timeout => Fault::Hung,
            RecvTimeoutError::Disconnected => Fault::Died,
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Either call fails only if the process is gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn forward_lines(stdout: ChildStdout, lines: &SyncSender<String>) {
    let mut reader = BufReader::new(stdout);
    loop {
        let mut line = Vec::new();
        let Ok(1..) = reader.by_ref().take(MAX_LINE).read_until(b'\n', &mut line) else { return };
        let Ok(()) = lines.send(String::from_utf8_lossy(&line).trim().to_owned()) else { return };
    }
}

fn read_option(line: &str) -> Option<&str> {
    Some(line.strip_prefix("option name ")?.split_once(" type ")?.0)
}

/// Returns the score of the best line, unless it is only a bound from a search that was cut short.
fn read_score(line: &str, turn: Color) -> Option<Evaluation> {
    let words = line.strip_prefix("info ")?.split_whitespace().take_while(|&word| word != "string");
    let after = |label| words.clone().skip_while(move |&word| word != label).skip(1);
    if after("multipv").next().is_some_and(|place| place != "1") {
        return None;
    }
    let mut score = after("score");
    match (score.next()?, score.next()?.parse().ok()?, score.next()) {
        (_, _, Some("lowerbound" | "upperbound")) => None,
        ("cp", centipawns, _) => Some(Evaluation::lead(turn, centipawns)),
        ("mate", moves, _) => Some(Evaluation::mate(turn, moves)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_are_read_for_the_side_to_move() {
        let cases = [
            ("info depth 9 multipv 1 score cp 35 nodes 1 pv e7e5", Some(Evaluation::Lead(-35))),
            ("info score cp -2147483648", Some(Evaluation::Lead(30_000))),
            ("info score mate 2 pv d8h4", Some(Evaluation::Mate { winner: Color::Black, moves: 2 })),
            ("info score mate -999", Some(Evaluation::Mate { winner: Color::White, moves: 255 })),
            ("info depth 9 multipv 2 score cp 35", None),
            ("info depth 9 score cp 35 lowerbound nodes 1", None),
            ("info string score cp 35", None),
            ("info score cp much", None),
        ];
        for (line, expected) in cases {
            assert_eq!(read_score(line, Color::Black), expected, "{line}");
        }
    }
}
