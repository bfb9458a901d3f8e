//! The real Stockfish.

use std::path::PathBuf;

use sachmat::engine::{Analyst, Engines, Reason, Severity, find_stockfish, probe};
use sachmat::notation::pgn::Score;
use sachmat::rules::{Color, Move, Variant};
use tokio::sync::watch;

use crate::{START, USER, famous, game, play, review};

fn path() -> PathBuf {
    find_stockfish(None).expect("Stockfish is installed")
}

#[tokio::test]
#[ignore = "needs Stockfish"]
async fn it_plays_the_top_level_without_a_fault() {
    assert!(probe(path()).await.unwrap().starts_with("Stockfish"));
    let engines = Engines::new(Some(path()));
    // Three faults in a row would put it to rest.
    for _ in 0..3 {
        play(&engines, &game(START, "e2e4 e7e5 g1f3 g8f6 f1c4 f8c5 e1g1"), 8).await;
        assert!(engines.has_stockfish());
    }
}

#[tokio::test]
#[ignore = "needs Stockfish"]
async fn it_castles_in_chess960() {
    // Only castling mates, since the king stands in its rook's way.
    let start = "2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1";
    let engines = Engines::new(Some(path()));
    let hint = engines.hint(USER, &game(start, ""), Variant::Chess960).await;
    assert!(matches!(hint, Ok(Some(Move::Castle { .. }))));
    let review = engines.review(USER, &game(start, "b1a1"), Variant::Chess960, watch::Sender::default()).await.unwrap();
    assert!(matches!(review.analyst, Analyst::Stockfish(_)));
    assert_eq!(review.chances(), [1.0, 1.0]);
}

#[tokio::test]
#[ignore = "needs Stockfish"]
async fn it_declines_an_early_draw_and_takes_one_in_a_dead_ending() {
    let engines = Engines::new(Some(path()));
    for (start, expected) in [(START, false), ("3r2k1/5ppp/8/8/8/8/5PPP/2R3K1 w - - 0 30", true)] {
        assert_eq!(engines.accepts_draw(USER, &game(start, ""), Variant::Standard, Color::Black).await, Ok(expected));
    }
}

#[tokio::test]
#[ignore = "needs Stockfish"]
async fn it_explains_legals_mate() {
    let history = game(START, "e2e4 e7e5 g1f3 d7d6 f1c4 c8g4 b1c3 g7g6 f3e5 g4d1 c4f7 e8e7 c3d5");
    let review = review(&Engines::new(Some(path())), &history).await;
    assert!(matches!(&review.analyst, Analyst::Stockfish(name) if name.starts_with("Stockfish")));
    let point = *review.turning_points(&history, Score::Win(Color::White)).last().unwrap();
    let first = history.plies().nth(10).unwrap().mv;
    assert_eq!((point.ply, point.reason), (9, Some(Reason::AllowedMate { moves: 2, first })));
    assert!(point.severity >= Severity::Mistake);
    assert!(review.accuracy(&history, Color::White) > review.accuracy(&history, Color::Black));
}

/// This test runs itself as the bot, and kills that copy while its Stockfish is running.
#[cfg(target_os = "linux")]
#[tokio::test]
#[ignore = "needs Stockfish"]
async fn it_does_not_outlive_a_killed_bot() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};
    use std::time::Duration;
    use std::{env, fs};

    if env::var_os("SACHMAT_TEST_AS_BOT").is_some() {
        let engines = Engines::new(Some(path()));
        play(&engines, &game(START, ""), 8).await;
        println!("\nplaying");
        return tokio::time::sleep(Duration::from_secs(60)).await;
    }
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--ignored", "--nocapture", "does_not_outlive"]).env("SACHMAT_TEST_AS_BOT", "1");
    let mut bot = command.stdout(Stdio::piped()).spawn().unwrap();
    assert!(BufReader::new(bot.stdout.take().unwrap()).lines().any(|line| line.unwrap() == "playing"));

    // After the name in brackets come the state and the parent.
    let status = |folder: &PathBuf| Some(fs::read_to_string(folder.join("stat")).ok()?.rsplit_once(") ")?.1.to_owned());
    let is_child = |status: String| status.split(' ').nth(1) == Some(&bot.id().to_string());
    let mut processes = fs::read_dir("/proc").unwrap().map(|entry| entry.unwrap().path());
    let stockfish = processes.find(|folder| status(folder).is_some_and(is_child)).expect("Stockfish is running");
    bot.kill().unwrap();
    bot.wait().unwrap();
    let ended = async {
        while status(&stockfish).is_some_and(|status| !status.starts_with('Z')) {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), ended).await.expect("Stockfish ends");
}

#[tokio::test]
#[ignore = "needs Stockfish"]
async fn it_reviews_famous_games_truly() {
    let engines = Engines::new(Some(path()));
    for game in famous::ALL {
        game.check(&engines).await.unwrap();
    }
}
