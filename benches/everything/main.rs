//! Times every command, button and command-line tool, on a small input and on one ten times as large. Needs Linux.
//!
//! It fails if a target is missed, or if anything that the bot offers was never timed. Arguments name the scenes to
//! run. With none, all run.
//!
//! The bot runs as it does in the tests: its time stands still, and its hints and reviews search only briefly. The
//! `review` benchmark times them at full effort.
#![expect(clippy::unwrap_used, clippy::panic, reason = "As in a test, a scene that goes wrong ends the run.")]

mod growth;
mod inputs;
#[path = "../common/proc.rs"]
#[expect(dead_code, reason = "Each benchmark uses only a part of it.")]
mod proc;
#[path = "../../tests/bot/trouble/monkey/repertoire.rs"]
mod repertoire;
mod report;
mod scenes;
#[path = "../../tests/bot/stage.rs"]
#[expect(dead_code, reason = "The tests use the rest.")]
mod stage;
mod timer;
mod timings;

use std::error::Error;
use std::process::ExitCode;
use std::time::Instant;

use report::Report;
use scenes::SCENES;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

// One thread is all it gets, since it shares the bot's cores.
#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let named = Vec::from_iter(std::env::args().skip(1).filter(|argument| argument != "--bench"));
    if let Some(unknown) = named.iter().find(|name| !SCENES.contains(&name.as_str())) {
        eprintln!("{unknown} is not one of {}", SCENES.join(", "));
        return ExitCode::FAILURE;
    }
    let mut report = Report::default();
    for scene in SCENES.into_iter().filter(|scene| named.is_empty() || named.iter().any(|name| name == scene)) {
        let began = Instant::now();
        report.add(scene, scenes::play(scene, 1).await, scenes::play(scene, 10).await);
        println!("{scene}: {:.0?}", began.elapsed());
    }
    report.print();
    let mut faults = report.misses();
    if named.is_empty() {
        faults.extend(report.gaps());
    }
    faults.iter().for_each(|fault| eprintln!("{fault}"));
    if faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
