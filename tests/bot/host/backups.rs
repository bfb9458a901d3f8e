//! Backups, and moving games between shards.

use std::fs;

use crate::stage::{Stage, Table, assert_fails, assert_refused, assert_says};

async fn fails(stage: &Stage, arguments: &[&str], cause: &str) {
    assert_fails(stage.run(arguments).await, cause);
}

fn shard(number: u32) -> Vec<(&'static str, String)> {
    vec![("SHARDS", format!("{number}/2")), ("DATABASE_PATH", format!("shard{number}.redb"))]
}

#[tokio::test]
async fn one_process_is_split_into_two_and_merged_again_with_games_in_progress() {
    let mut stage = Stage::new().await;
    let tables = [0, 1].map(|number| {
        let guild = stage.discord.guild_on_shard(&format!("guild{number}"), number, 2);
        Table { channel: stage.discord.channel_in(&guild, "chess"), ..stage.table("general") }
    });
    let mut offers = Vec::new();
    for (table, moves) in tables.iter().zip(["e4 e5", "d4 d5"]) {
        table.start([("time", "60+0".into())]).await;
        table.play(moves).await;
        offers.push(table.ask(&table.white, "draw", []).await);
    }
    stage.wait_for_outbox().await;
    stage.succeeds(&["export", "all.jsonl"]).await;
    let unused = (0..99).map(|shard| format!("{shard}/99")).find(|shards| {
        tables.iter().all(|table| !shards.starts_with(&format!("{}/", table.channel.guild.unwrap().shard(99))))
    });
    fails(&stage, &["export", "--shards", &unused.unwrap(), "all.jsonl"], "would be empty").await;
    fails(&stage, &["import", "all.jsonl"], "in use").await;
    stage.stop("TERM").await;
    fails(&stage, &["import", "all.jsonl"], "already holds data").await;
    fails(&stage, &["export", "data/sachmat.redb"], "not replaced").await;
    stage.env = vec![("SHARDS", "0/2".to_owned())];
    fails(&stage, &["run"], "other shards").await;

    for number in [0, 1] {
        stage.env = shard(number);
        stage.succeeds(&["import", "all.jsonl"]).await;
    }
    stage.env = vec![("DATABASE_PATH", "shard1.redb".to_owned())];
    fails(&stage, &["run"], "belongs to shards 1/2").await;

    stage.env = shard(0);
    let mut other = stage.spawn(stage.bot());
    stage.env = shard(1);
    stage.start().await;
    assert_says(&tables[0].play("Nf3").await.unwrap(), "1. e4 e5 2. Nf3");
    assert_says(&tables[1].click_through(&tables[1].black, &offers[1], "Accept").await, "Draw by agreement");
    other.kill().await.unwrap();
    stage.stop("TERM").await;

    stage.succeeds(&["export", "one.jsonl"]).await;
    fails(&stage, &["export", "--shards", "0-1/2", "wide.jsonl"], "only shards 1/2").await;
    stage.env = vec![("DATABASE_PATH", "new.redb".to_owned())];
    fails(&stage, &["import", "--shards", "0-3/4", "one.jsonl"], "only shards 1/2").await;
    assert!(!stage.path("new.redb").exists());
    stage.env = vec![("DATABASE_PATH", "shard0.redb".to_owned())];
    stage.succeeds(&["import", "--merge", "one.jsonl"]).await;
    stage.start().await;
    assert!(tables[0].pgn().await.contains("Nf3") && tables[1].pgn().await.contains("1/2-1/2"));
}

#[tokio::test]
async fn a_database_cut_to_nothing_is_called_new_and_replaces_no_backup() {
    let mut stage = Stage::new().await;
    for number in 0..12 {
        stage.table(&number.to_string()).start([]).await;
    }
    stage.stop("TERM").await;
    stage.succeeds(&["export", "backup.jsonl"]).await;
    fs::write(stage.path("data/sachmat.redb"), "").unwrap();
    stage.start().await;
    stage.game("e4").await;
    fails(&stage, &["export", "backup.jsonl"], "and the earlier one has").await;
    assert!(stage.log().contains("was an empty file, so this is a new database"));
    stage.succeeds(&["export", "--force", "backup.jsonl"]).await;
}

#[cfg(unix)]
#[tokio::test]
async fn an_import_that_is_killed_leaves_no_database() {
    use tokio::io::AsyncWriteExt;

    let mut stage = Stage::new().await;
    stage.game("e4").await;
    stage.stop("TERM").await;
    stage.succeeds(&["export", "backup.jsonl"]).await;
    let backup = fs::read_to_string(stage.path("backup.jsonl")).unwrap();

    stage.env = vec![("DATABASE_PATH", "new/games.redb".to_owned())];
    let mut import = stage.command(&["import", "/dev/stdin"]).stdin(std::process::Stdio::piped()).spawn().unwrap();
    let start = backup.split("{\"end\"").next().unwrap();
    import.stdin.as_mut().unwrap().write_all(start.as_bytes()).await.unwrap();
    assert!(crate::stage::poll(|| fs::read_dir(stage.path("new")).map_or(0, Iterator::count) > 0).await);
    import.kill().await.unwrap();
    assert!(!stage.path("new/games.redb").exists());
    stage.succeeds(&["import", "backup.jsonl"]).await;
    assert_eq!(fs::read_dir(stage.path("new")).unwrap().count(), 1);
}

#[tokio::test]
async fn a_button_of_a_game_that_a_restore_has_lost_ends_no_other() {
    let mut stage = Stage::new().await;
    stage.game("e4").await;
    stage.wait_for_outbox().await;
    stage.succeeds(&["export", "backup.jsonl"]).await;
    let (lost, elsewhere) = (stage.table("lost"), stage.table("elsewhere"));
    let board = lost.start([]).await;
    let question = lost.click(&lost.white, &board, "Resign").await;

    for table in [elsewhere, lost.clone()] {
        stage.stop("TERM").await;
        fs::remove_file(stage.path("data/sachmat.redb")).unwrap();
        stage.succeeds(&["import", "backup.jsonl"]).await;
        stage.start().await;
        assert_says(&table.start([]).await, "Game 2");
        assert_refused(&lost.click(&lost.white, &question, question.buttons()[0]).await, "no longer have");
        table.play("d4").await;
    }
}
