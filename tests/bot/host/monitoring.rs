//! What tells a host how the bot is, and what it does for them each day.
#![cfg(unix)]

use std::fs;
use std::time::Duration;

use sachmat::playground::{Fault, Route};

use crate::stage::{Stage, assert_fails};

#[tokio::test]
async fn health_is_good_only_while_the_bot_is_connected() {
    let mut stage = Stage::empty().await;
    // The path is too long for a socket's address.
    let database =
        if cfg!(target_os = "linux") { format!("{}/games.redb", "deep".repeat(30)) } else { "a.redb".into() };
    stage.env = vec![("DATABASE_PATH", database)];
    assert_fails(stage.run(&["health"]).await, "not running");
    stage.start().await;
    stage.wait_for_log("connected to Discord").await;
    stage.env.push(("DISCORD_TOKEN", String::new()));
    stage.succeeds(&["health"]).await;

    stage.discord.set_quirks(|quirks| quirks.sessions_left = 1);
    stage.discord.disconnect(sachmat::playground::Disconnect::SessionLost);
    stage.wait_for_log("disconnected from Discord").await;
    assert_fails(stage.run(&["health"]).await, "not connected");
    stage.stop("KILL").await;
    assert_fails(stage.run(&["health"]).await, "not running");
}

#[tokio::test]
async fn metrics_count_moves_and_refusals() {
    let mut stage = Stage::empty().await;
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    stage.env = vec![("METRICS_ADDR", "9464".to_owned())];
    assert_fails(stage.run(&["run"]).await, "METRICS_ADDR is wrong");
    stage.env = vec![("METRICS_ADDR", taken.local_addr().unwrap().to_string())];
    assert_fails(stage.run(&["run"]).await, "cannot listen on METRICS_ADDR");

    stage.env = vec![("METRICS_ADDR", "127.0.0.1:0".to_owned())];
    stage.start().await;
    let log = stage.log();
    let (address, _) = log.split_once("the metrics are at http://").unwrap().1.split_once('/').unwrap();
    let table = stage.game("e4 e5").await;
    stage.discord.fail(Route::Callback, 2, Fault::RateLimit(Duration::from_millis(1)));
    table.play("Nf3").await;
    stage.wait_for_outbox().await;
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let get = async |path: &str| client.get(format!("http://{address}/{path}")).send().await.unwrap();
    assert_eq!(get("health").await.status(), 200);
    let metrics = get("metrics").await.text().await.unwrap();
    let refused = [(401, 0), (403, 0), (429, 2)]
        .map(|(status, count)| format!("sachmat_refused_requests_total{{status=\"{status}\"}} {count}"));
    let others = ["sachmat_moves_total 3", "sachmat_games 1", "sachmat_connected 1"];
    for line in others.into_iter().chain(refused.iter().map(String::as_str)) {
        assert!(metrics.lines().any(|it| it == line), "{line} is not in {metrics}");
    }
}

#[tokio::test]
async fn a_start_makes_a_backup_unless_there_is_a_recent_one() {
    let mut stage = Stage::new().await;
    stage.game("e4").await;
    stage.env = vec![("BACKUP_DIR", "backups".to_owned())];
    stage.crash_and_restart().await;
    stage.wait_for_log("wrote the backup").await;
    stage.crash_and_restart().await;
    stage.table("general").play("e5").await;
    let backups = Vec::from_iter(fs::read_dir(stage.path("backups")).unwrap().map(|entry| entry.unwrap().path()));
    let [backup] = &backups[..] else { panic!("{backups:?}") };
    assert!(fs::read_to_string(backup).unwrap().contains(r#""moves":"e2e4""#));
}

#[tokio::test]
async fn damage_in_a_large_database_is_found_after_the_start() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    // Long names make a large file of few games.
    let games: String =
        (0..9000).map(|number| format!("[Event \"{number}{}\"]\n1. e4 *\n\n", "x".repeat(90))).collect();
    table.ask(&table.white, "replay", [("file", stage.discord.upload("many.pgn", games).into())]).await;
    table.wait_for_text("9000 games").await;
    stage.stop("TERM").await;
    let path = stage.path("data/sachmat.redb");
    let mut bytes = fs::read(&path).unwrap();
    let hits = Vec::from_iter((0..bytes.len() - 8).filter(|&at| bytes[at..].starts_with(b"4500xxxx")));
    assert!(!hits.is_empty());
    hits.into_iter().for_each(|at| bytes[at] ^= 1);
    bytes.resize(bytes.len().max(17 << 20), 0);
    fs::write(&path, bytes).unwrap();

    stage.start().await;
    stage.wait_for_log("it is damaged").await;
    assert_fails(stage.run(&["health"]).await, "damaged");
    assert_fails(stage.run(&["export", "backup.jsonl"]).await, "--salvage");
    assert!(stage.succeeds(&["export", "--salvage", "saved.jsonl"]).await.contains("Left out, as unreadable: Sheets/"));
}
