//! Games that wait for their thread.

use sachmat::playground::{Fault, Message, Route};

use super::{SERVER_ERROR, finish, wait_for_attempts};
use crate::stage::{Stage, Table, assert_refused, assert_says};

/// Accepts a challenge whose thread meets `fault`. Returns the challenge.
async fn accept_under(table: &Table, times: usize, fault: Fault) -> Message {
    let challenge = table.challenge([("thread", true.into())]).await;
    table.discord.fail(Route::CreateThread, times, fault);
    drop(table.discord.click(&table.black, &challenge, "Accept"));
    challenge
}

async fn assert_starts_once(stage: &mut Stage, table: &Table, challenge: &Message) {
    let thread = stage.discord.wait_until(|| stage.discord.threads(&table.channel).pop()).await.unwrap();
    let game = Table { channel: thread, ..table.clone() };
    assert_says(&game.wait_for_text("White to move").await, "Game 1");
    let is_closed = |now: &Message| now.id == challenge.id && now.buttons().is_empty();
    assert_says(&stage.discord.wait_for(&table.channel, is_closed).await.unwrap(), &game.channel.mention());
    assert_says(&game.ask(&game.white, "fen", []).await, " w KQkq ");
    assert_refused(&table.ask(&table.white, "fen", [("game", "2".into())]).await, "no such game");
    finish(stage).await;
    assert_eq!((stage.discord.threads(&table.channel).len(), game.count("White to move")), (1, 1));
}

#[tokio::test]
async fn a_thread_that_meets_server_errors_opens_and_its_game_starts_once() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let challenge = accept_under(&table, 3, SERVER_ERROR).await;
    // Whoever has waited a while presses again.
    wait_for_attempts(&table, Route::CreateThread, 2).await;
    drop(table.discord.click(&table.black, &challenge, "Accept"));
    assert_starts_once(&mut stage, &table, &challenge).await;
}

#[tokio::test]
async fn a_thread_that_a_crash_kept_from_being_made_opens_at_the_next_start() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let challenge = accept_under(&table, 1, Fault::Hang).await;
    wait_for_attempts(&table, Route::CreateThread, 1).await;
    stage.crash_at_once_and_restart().await;
    assert_starts_once(&mut stage, &table, &challenge).await;
}

#[tokio::test]
async fn a_thread_refused_for_good_tells_the_presser_and_leaves_the_challenge_open() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let challenge = accept_under(&table, 1, Fault::Error { status: 400, code: 160_006 }).await;
    let refusal = table.wait_for_text("as many open threads as Discord allows").await;
    assert!(refusal.is_ephemeral() && refusal.is_visible_to(&table.black));
    stage.crash_and_restart().await;
    assert_eq!(stage.discord.count(Route::CreateThread), 1);

    let challenge = stage.discord.refresh(&challenge).unwrap();
    stage.discord.click(&table.black, &challenge, "Accept").await.unwrap();
    assert_starts_once(&mut stage, &table, &challenge).await;
}

#[tokio::test]
async fn a_challenge_waits_five_minutes_for_its_thread() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let wait = std::time::Duration::from_secs(300);
    let challenge = accept_under(&table, 1, Fault::RateLimit(wait)).await;
    stage.advance(wait).await;
    assert_starts_once(&mut stage, &table, &challenge).await;
}
