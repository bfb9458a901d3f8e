//! A migration that meets trouble: unreadable records, a full disk, a signal.

use std::fs;

use redb::{ReadableTable, TableDefinition};
use tokio::process::Command;

use crate::host::formats::{ALL, export, start_one_shard};
use crate::stage::{Stage, Table, assert_says};

type Records<'a> = redb::Table<'a, &'static [u8], &'static [u8]>;

fn tamper(stage: &Stage, change: impl FnOnce(&mut Records)) {
    let database = redb::Database::open(stage.path("old.redb")).unwrap();
    let transaction = database.begin_write().unwrap();
    change(&mut transaction.open_table(TableDefinition::new("sachmat")).unwrap());
    transaction.commit().unwrap();
}

fn game_key(stage: &Stage, game: u64) -> Vec<u8> {
    [&[10], &stage.discord.home().id.0.to_be_bytes()[..], &game.to_be_bytes()].concat()
}

fn game_bytes(stage: &Stage, records: &Records, game: u64) -> Vec<u8> {
    records.get(&game_key(stage, game)[..]).unwrap().unwrap().value().to_vec()
}

#[tokio::test]
async fn unreadable_games_are_named_once_and_set_aside_and_the_rest_go_on() {
    let mut stage = ALL.as_database().await;
    tamper(&stage, |records| {
        // The migration finds the first damaged game. It plays no moves, so the second is found later.
        records.insert(&game_key(&stage, 22)[..], &b"private words"[..]).unwrap();
        let mut bytes = game_bytes(&stage, records, 18);
        let at = bytes.windows(4).position(|text| text == b"e2e4").unwrap();
        bytes[at + 3] = b'5';
        records.insert(&game_key(&stage, 18)[..], &bytes[..]).unwrap();
        // The server's settings are removed, since they would put new games in threads.
        records.retain(|key, _| key[0] != 14).unwrap();
    });
    let names = [18, 22].map(|game| format!("Games/{}/{game}", stage.discord.home().id));
    let left_out = names.each_ref().map(|name| format!("Left out, as unreadable: {name}\n")).concat();
    assert!(stage.succeeds(&["export", "before.jsonl"]).await.contains(&left_out));

    let [offers, unshown, thinking] = ["offers", "unshown", "thinking"].map(|channel| stage.table(channel));
    start_one_shard(&mut stage).await;
    thinking.wait_for_text("White to move").await;
    assert_says(&offers.ask(&offers.white, "games", []).await, "21");
    for (table, number) in [(&offers, 23), (&unshown, 24)] {
        Table { black: stage.discord.user("Zed"), ..table.clone() }.start([]).await;
        assert!(table.pgn().await.contains(&format!("[GameId \"{number}\"]")));
    }
    stage.stop("TERM").await;

    let log = stage.log();
    assert!(names.iter().all(|name| log.matches(name.as_str()).count() == 1), "{log}");
    assert!(!log.contains("ERROR") && !log.contains("private"), "{log}");
    assert!(stage.succeeds(&["doctor"]).await.contains("set aside: 2"));
    assert!(stage.succeeds(&["export", "after.jsonl"]).await.contains(&left_out));
}

#[tokio::test]
async fn a_migration_that_fills_the_disk_or_is_killed_for_it_is_done_at_the_next_start() {
    let mut stage = ALL.as_database().await;
    let whole = export(&stage).await;
    // Unless it is ignored, the signal that comes with the limit kills.
    for (trap, is_killed) in [(r#"trap "" XFSZ"#, false), ("ulimit -c 0", true)] {
        let (bot, mut shell) = (stage.command(&[]).into_std(), Command::new("/bin/sh"));
        shell.args(["-c", &format!(r#"{trap}; ulimit -f 8; exec "$0" run"#)]).arg(bot.get_program());
        shell.env_clear().envs(bot.get_envs().filter_map(|(name, value)| Some((name, value?))));
        let output = shell.current_dir(stage.folder.path()).kill_on_drop(true).output().await.unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(said.contains("Nothing is lost. Make sure that its folder has about 1 MiB"), !is_killed, "{said}");
        assert_eq!(stage.path("old.redb.migrating").exists(), is_killed);
        assert!(fs::read(stage.path("old.redb")).unwrap() == ALL.database);
    }
    start_one_shard(&mut stage).await;
    assert!(!stage.path("old.redb.migrating").exists());
    assert_eq!(export(&stage).await.matches("{\"game\":{").count(), whole.matches("{\"game\":{").count());
}

#[tokio::test]
async fn a_long_migration_shows_progress_keeps_others_out_and_stops_when_told_to() {
    let mut stage = ALL.as_database_on(Stage::on_real_time().await);
    tamper(&stage, |records| {
        let bytes = game_bytes(&stage, records, 1);
        (100..50_000).for_each(|game| drop(records.insert(&game_key(&stage, game)[..], &bytes[..]).unwrap()));
    });
    let before = fs::read(stage.path("old.redb")).unwrap();
    stage.launch(stage.bot());
    stage.wait_for_log("migrating the database: 0 %").await;
    stage.signal("STOP").await;
    let (succeeded, output) = stage.run(&["run"]).await;
    assert!(!succeeded && output.contains("in use by another sachmat"), "{output}");

    stage.signal("TERM").await;
    assert!(stage.stop("CONT").await.success());
    assert!(!stage.log().contains("migrated") && fs::read(stage.path("old.redb")).unwrap() == before);
}
