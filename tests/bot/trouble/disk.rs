//! A real file that takes no more writes.

use std::time::Duration;

use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};
use tokio::process::Command;

use crate::stage::{Stage, assert_fails, assert_refused, assert_says};

/// With a limit of 0, every write to a file fails, the log's included.
fn limit_files(stage: &Stage, bytes: Option<u64>) {
    let process = Pid::from_raw(stage.process_id().cast_signed()).unwrap();
    prlimit(Some(process), Resource::Fsize, Rlimit { current: bytes, ..getrlimit(Resource::Fsize) }).unwrap();
}

async fn bot_that_can_be_limited() -> Stage {
    let mut stage = Stage::empty().await;
    // A full disk sends no signal, so the one that comes with the limit is ignored.
    let (bot, mut shell) = (stage.bot().into_std(), Command::new("/bin/sh"));
    shell.args(["-c", r#"trap "" XFSZ; exec "$0" "$@""#]).arg(bot.get_program()).args(bot.get_args());
    shell.env_clear().envs(bot.get_envs().filter_map(|(name, value)| Some((name, value?))));
    shell.current_dir(stage.folder.path()).kill_on_drop(true);
    stage.start_with(shell).await;
    stage
}

#[tokio::test]
async fn on_a_nearly_full_disk_an_upload_is_refused_and_games_go_on() {
    let stage = bot_that_can_be_limited().await;
    let table = stage.game("e4 e5").await;
    limit_files(&stage, Some(stage.path("data/sachmat.redb").metadata().unwrap().len() + (8 << 20)));
    let file = stage.discord.upload("game.pgn", "1. e4 *");
    assert_refused(&table.ask(&table.black, "replay", [("file", file.into())]).await, "nearly full");
    table.play("Nf3").await;
}

#[tokio::test]
async fn on_a_full_disk_a_move_is_refused_and_play_resumes_when_there_is_room() {
    let mut stage = bot_that_can_be_limited().await;
    let table = stage.game("e4 e5").await;
    // A refusal waits for the writes before it.
    assert_refused(&table.type_move(&table.black, "d5").await, "not your turn");
    let before = table.fen().await;

    limit_files(&stage, Some(0));
    for _ in 0..2 {
        assert_refused(&table.type_move(&table.white, "Nf3").await, "was not saved");
        assert_says(&table.ask(&table.black, "board", []).await, "White to move");
        assert_eq!(table.fen().await, before);
    }

    assert_fails(stage.run(&["health"]).await, "cannot write");

    limit_files(&stage, getrlimit(Resource::Fsize).current);
    table.play("Nc3").await;
    stage.crash_at_once_and_restart().await;
    assert!(table.pgn().await.ends_with("1. e4 e5 2. Nc3 *\n"));
}

#[tokio::test]
async fn health_fails_on_a_full_disk_that_still_takes_a_tiny_write() {
    let stage = bot_that_can_be_limited().await;
    let table = stage.game("e4 e5").await;
    stage.wait_for_outbox().await;
    let length = stage.path("data/sachmat.redb").metadata().unwrap().len();
    limit_files(&stage, Some(0));
    assert_refused(&table.type_move(&table.white, "Nf3").await, "was not saved");
    // The file may be too large to grow by the little that is left, as well as by nothing.
    for (room, seconds) in [(0, 0), (1 << 20, 30), (2 << 20, 2)] {
        limit_files(&stage, Some(length + room));
        stage.advance(Duration::from_secs(seconds)).await;
        assert_fails(stage.run(&["health"]).await, "cannot write");
    }
    assert!(stage.log().contains("the database is open again"));
    limit_files(&stage, getrlimit(Resource::Fsize).current);
    stage.advance(Duration::from_secs(2)).await;
    stage.succeeds(&["health"]).await;
}
