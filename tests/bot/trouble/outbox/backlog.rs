//! Many boards owed at once. The load benchmark has the same at full scale.

use std::time::Duration;

use sachmat::playground::{Fault, Id, Route};

use super::backup::{Backup, Time};
use super::{ALWAYS, SERVER_ERROR, finish, white_moves};
use crate::stage::{Stage, Table};

fn tables(stage: &Stage, count: usize) -> Vec<Table> {
    (0..count).map(|number| stage.table(&format!("room{number}"))).collect()
}

/// Waits for the message with this text in each channel.
async fn wait_for_each(tables: &[Table], text: &str) -> Vec<Id> {
    let mut ids = Vec::new();
    for table in tables {
        ids.push(table.wait_for_text(text).await.id);
    }
    ids
}

async fn assert_once_in_each(stage: &mut Stage, tables: &[Table], text: &str) {
    wait_for_each(tables, text).await;
    finish(stage).await;
    assert_eq!(Vec::from_iter(tables.iter().map(|table| table.count(text))), vec![1; tables.len()]);
}

#[tokio::test]
async fn channels_that_fail_hold_up_no_others() {
    let mut stage = Stage::empty().await;
    let (tables, mut backup) = (tables(&stage, 40), Backup::default());
    tables.iter().for_each(|table| backup.unshown_game(table, Time::Untimed));
    // More channels fail than are tried at once.
    let (failing, working) = tables.split_at(34);
    failing.iter().for_each(|table| stage.discord.fail_in(&table.channel, Route::PostMessage, ALWAYS, SERVER_ERROR));
    backup.start(&mut stage).await;
    wait_for_each(working, "White to move").await;
    stage.discord.heal();
    assert_once_in_each(&mut stage, &tables, "White to move").await;
}

#[tokio::test]
async fn flags_that_fall_together_are_paced_and_hold_up_neither_a_move_nor_a_new_game() {
    const FLAGS: usize = 200;
    let mut stage = Stage::empty().await;
    let (tables, bystander, mut backup) = (tables(&stage, FLAGS), stage.table("general"), Backup::default());
    tables.iter().for_each(|table| backup.game(table, Time::MillisecondsLeft(1)));
    backup.game(&bystander, Time::Untimed);
    backup.start(&mut stage).await;
    // By now every flag's board is owed.
    stage.discord.wait_for_requests(Route::PostMessage, 20).await.unwrap();
    let (since, posted) = (stage.discord.now(), stage.discord.count(Route::PostMessage));

    let _starting = bystander.send(&stage.discord.user("Eve"), "computer", [("color", "White".into())]);
    let moved = bystander.play("Nf3").await.unwrap();
    let thread = stage.discord.wait_until(|| stage.discord.threads(&bystander.channel).pop()).await.unwrap();
    let first_board = Table { channel: thread, ..bystander }.wait_for_text("White to move").await;
    let endings = wait_for_each(&tables, "Black wins on time").await;
    let overtaken = endings.iter().filter(|&&id| id > first_board.id.max(moved.id)).count();
    assert!(overtaken >= 20, "only {overtaken} boards were overtaken");
    // The first second's 50 may come at once, and 32 were on their way.
    assert!(stage.discord.now() - since >= Duration::from_secs(1) * FLAGS.saturating_sub(posted + 50 + 32) as u32 / 50);
    assert_once_in_each(&mut stage, &tables, "Black wins on time").await;
}

#[tokio::test]
async fn moves_made_while_requests_hang_are_all_stored_and_then_shown() {
    let mut stage = Stage::empty().await;
    let (tables, mut backup) = (tables(&stage, 40), Backup::default());
    tables.iter().for_each(|table| backup.game(table, Time::Untimed));
    backup.start(&mut stage).await;
    stage.discord.fail(Route::Callback, tables.len(), Fault::Hang);
    stage.discord.fail(Route::PostMessage, ALWAYS, Fault::Hang);
    tables.iter().for_each(|table| drop(white_moves(table, "Nf3")));
    stage.discord.wait_for_requests(Route::Callback, tables.len()).await.unwrap();
    stage.discord.wait_for_requests(Route::PostMessage, 1).await.unwrap();
    for table in &tables {
        assert!(table.fen().await.contains("5N2"));
    }
    stage.discord.heal();
    assert_once_in_each(&mut stage, &tables, "played **Nf3**").await;
}
