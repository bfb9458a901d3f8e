//! A shell script stands in for Stockfish. It answers g1g2 where the built-in search mates with a1a8.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use sachmat::engine::{Analyst, Busy, Engines, Fault, Level, Limits, Progress, probe};
use sachmat::notation::fen;
use sachmat::rules::{Color, History, Variant};
use tempfile::TempDir;
use tokio::sync::watch;

use crate::{BACK_RANK, START, USER, game, play, review};

const ANSWER: &str = "echo 'info score cp 12'; echo 'bestmove g1g2'";
/// This answers in a game of knights that go out and back.
const SHUFFLE: &str =
    r#"echo 'info score cp 12'; case $turn in w) echo 'bestmove a2a3';; b) echo 'bestmove a7a6';; esac"#;

/// The patience is so long that a busy machine never makes a sound engine look hung.
fn limits() -> Limits {
    Limits { threads: 1, patience: Duration::from_secs(60), ..Limits::hasty() }
}

struct Script(TempDir);

impl Script {
    /// The first process does `first` when told to search, and those that replace it do `later`.
    fn new(first: &str, later: &str) -> Script {
        let folder = TempDir::new().unwrap();
        let text = format!(
            r#"#!/bin/sh
cd '{}'
if [ -e pids ]; then later=yes; fi
echo $$ >> pids
export -p > environment
while read -r line; do
  echo "$line" >> heard
  case $line in
    uci) printf '%s\n' 'id name Script 1' 'option name Threads type spin default 2 min 1 max 8' uciok;;
    isready) echo readyok;;
    position*) set -- $line; turn=$4; if [ $(($# % 2)) = 0 ]; then [ $turn = w ] && turn=b || turn=w; fi;;
    go*) if [ $later ]; then {later}; else {first}; fi;;
  esac
done
"#,
            folder.path().display()
        );
        // A file that this process wrote could still be open in another test's child, and so refuse to run.
        let source = folder.path().join("source");
        fs::write(&source, text).unwrap();
        let script = Script(folder);
        assert!(Command::new("install").arg(source).arg(script.path()).status().unwrap().success());
        script
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("engine")
    }

    fn engines(&self) -> Engines {
        self.engines_with(limits())
    }

    fn engines_with(&self, limits: Limits) -> Engines {
        Engines::with_limits(Some(self.path()), limits)
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap_or_default()
    }

    /// Tells whether each process that was ever started is still there.
    fn alive(&self) -> Vec<bool> {
        self.read("pids").lines().map(|pid| Path::new("/proc").join(pid).exists()).collect()
    }
}

async fn is_replaced_after(fault: &str, limits: Limits) {
    let script = Script::new(fault, ANSWER);
    let history = game(BACK_RANK, "");
    let engines = script.engines_with(limits);
    assert_eq!(play(&engines, &history, 8).await, "a1a8");
    assert_eq!(play(&engines, &history, 8).await, "g1g2");
    assert_eq!(script.alive(), [false, true]);
}

/// Only real time can show a process to be hung, so the two cases share one wait.
#[tokio::test]
async fn an_engine_that_hangs_or_never_stops_talking_is_replaced() {
    let limits = Limits { patience: Duration::from_secs(3), ..limits() };
    tokio::join!(
        is_replaced_after("kill -STOP $$", limits),
        is_replaced_after("while :; do echo 'info score cp 1'; sleep 0.01; done", limits),
    );
}

#[tokio::test]
async fn an_engine_that_dies_is_replaced() {
    is_replaced_after("exit 1", limits()).await;
}

#[tokio::test]
async fn an_engine_that_answers_nonsense_is_replaced() {
    for answer in ["a1h8", "(none)", "", "\\377\\376"] {
        is_replaced_after(&format!("printf 'info score cp 1\\nbestmove {answer}\\n'"), limits()).await;
    }
}

#[tokio::test]
async fn an_engine_that_keeps_failing_is_given_a_rest() {
    let script = Script::new("exit 1", "exit 1");
    let engines = script.engines();
    for _ in 0..5 {
        assert_eq!(play(&engines, &game(BACK_RANK, ""), 8).await, "a1a8");
    }
    assert_eq!(script.alive(), [false; 3]);
    assert!(!engines.has_stockfish());
}

#[tokio::test]
async fn a_missing_program_is_reported_and_played_around() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("missing");
    assert!(matches!(probe(&path).await, Err(Fault::Unstartable(_))));
    assert_eq!(play(&Engines::new(Some(path)), &game(BACK_RANK, ""), 8).await, "a1a8");
}

#[tokio::test]
async fn a_review_survives_one_death_and_changes_analyst_if_there_are_more() {
    let history = game(BACK_RANK, "a1a8");
    let once = Script::new("exit 1", ANSWER);
    let always = Script::new("exit 1", "exit 1");
    assert_eq!(review(&once.engines(), &history).await.analyst, Analyst::Stockfish("Script 1".to_owned()));
    assert_eq!(review(&always.engines(), &history).await.analyst, Analyst::BuiltIn);
}

#[tokio::test]
async fn the_engine_gets_its_own_options_and_none_of_our_environment() {
    let script = Script::new(ANSWER, ANSWER);
    let engines = script.engines();
    play(&engines, &game(BACK_RANK, ""), 8).await;
    let heard = script.read("heard");
    assert!(heard.contains("setoption name Threads value 1"));
    assert!(!heard.contains("Hash"), "an option that is not on offer is not set");
    let environment = script.read("environment");
    assert!(std::env::var_os("CARGO_PKG_NAME").is_some() && environment.contains("PWD"));
    assert!(!environment.contains("CARGO_PKG_NAME"));
}

#[tokio::test]
async fn a_process_starts_when_needed_and_ends_at_shutdown() {
    let script = Script::new(ANSWER, ANSWER);
    let engines = script.engines();
    play(&engines, &game(BACK_RANK, ""), 7).await;
    let mated = engines.best_move(USER, &game(BACK_RANK, "a1a8"), Variant::Standard, Level::HARDEST, 0).await;
    assert_eq!((mated, script.alive()), (Ok(None), vec![]));
    play(&engines, &game(BACK_RANK, ""), 8).await;
    assert_eq!(script.alive(), [true]);
    engines.shut_down().await;
    assert_eq!(script.alive(), [false]);
}

#[tokio::test]
async fn an_idle_process_ends_and_another_comes_when_needed() {
    let script = Script::new(ANSWER, ANSWER);
    let engines = script.engines_with(Limits { idle: Duration::ZERO, ..limits() });
    assert_eq!(play(&engines, &game(BACK_RANK, ""), 8).await, "g1g2");
    let ended = async {
        while script.alive() != [false] {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), ended).await.expect("the idle process ends");
    assert_eq!(play(&engines, &game(BACK_RANK, ""), 8).await, "g1g2");
}

#[tokio::test]
async fn a_move_overtakes_a_long_review_whose_cost_is_bounded() {
    let script = Script::new(SHUFFLE, SHUFFLE);
    let engines = script.engines();
    let long = game(START, &"g1f3 g8f6 f3g1 f6g8 ".repeat(200));
    let (progress, mut done) = watch::channel(Progress::default());
    let meanwhile = async {
        done.changed().await.unwrap();
        let second = engines.review(USER, &long, Variant::Standard, watch::Sender::default()).await;
        assert_eq!(second, Err(Busy), "a user has one review at a time");
        assert_eq!(play(&engines, &game(START, ""), 8).await, "a2a3");
        assert!(matches!(*done.borrow(), Progress::Glancing(..10)));
    };
    let (review, ()) = tokio::join!(engines.review(USER, &long, Variant::Standard, progress), meanwhile);
    assert_eq!(review.unwrap().chances().len(), 601);
    let heard = script.read("heard");
    let searches =
        heard.lines().filter_map(|line| line.strip_prefix("go nodes ")?.split(' ').next()?.parse::<u32>().ok());
    assert!((2_000_000..3_000_000).contains(&searches.sum::<u32>()));
}

#[tokio::test]
async fn stockfish_is_never_asked_about_a_variant() {
    let script = Script::new(ANSWER, ANSWER);
    let engines = script.engines();
    let (variant, history) = (Variant::Atomic, History::new(Variant::Atomic.start()));
    assert!(engines.hint(USER, &history, variant).await.unwrap().is_some());
    assert_eq!(engines.accepts_draw(USER, &history, variant, Color::Black).await, Ok(false));
    let last = History::new(fen::read_as("4k3/3p4/8/8/8/8/8/3RK3 w - - 0 1", variant).unwrap());
    assert!(engines.best_move(USER, &last, variant, Level::HARDEST, 0).await.unwrap().is_some());
    assert_eq!(script.read("heard"), "");
}
