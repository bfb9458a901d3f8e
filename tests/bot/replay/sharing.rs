//! `/share`, and how long what is shared is kept.

use std::time::Duration;

use sachmat::playground::{Fault, Permissions, Route};

use super::MATE;
use crate::stage::{FOOLS_MATE, Stage, assert_refused, assert_says};

pub const DAY: Duration = Duration::from_hours(24);

#[tokio::test]
async fn a_finished_game_is_shared_with_a_gif_and_a_thread() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let (ann, eve) = (&table.white, &stage.discord.user("Eve"));
    assert_refused(&table.ask(ann, "share", []).await, "no finished game");
    table.start([("rated", true.into())]).await;
    table.play("f3 e5 g4").await;
    assert_refused(&table.ask(ann, "share", [("game", "1".into())]).await, "still being played");
    table.play("Qh4#").await;
    table.start([]).await;

    let post = table.ask(ann, "share", []).await;
    assert!(!post.is_ephemeral() && post.pings.is_empty());
    for text in ["**Ann** (1500?)", "**Bob** (1500?)", "Barnes Opening", "0–1", "checkmate"] {
        assert_says(&post, text);
    }
    assert_eq!(gif::Decoder::new(&post.files[0].bytes[..]).unwrap().into_iter().count(), 5);
    assert_eq!(post.buttons(), ["Step through", "Review"]);
    stage.wait_for_outbox().await;
    let thread = stage.discord.threads(&table.channel).remove(0);
    assert_eq!((thread.id, &thread.name[..]), (post.id, "Ann – Bob · 0–1"));
    let viewer = table.click(eve, &post, "Step through").await;
    assert_refused(&table.click(eve, &viewer, "Last").await, MATE);
    assert!(table.click(eve, &post, "Review").await.is_ephemeral());
}

#[tokio::test]
async fn a_shared_games_thread_comes_after_a_kill_or_is_explained() {
    let mut stage = Stage::new().await;
    let table = stage.game(FOOLS_MATE).await;
    stage.discord.fail(Route::CreateThread, 1, Fault::status(500));
    let post = table.ask(&table.white, "share", [("game", "1".into())]).await;
    stage.crash_at_once_and_restart().await;
    stage.wait_for_outbox().await;
    assert_eq!(Vec::from_iter(stage.discord.threads(&table.channel).iter().map(|it| it.id)), [post.id]);

    stage.discord.deny(&table.channel, Permissions::CREATE_PUBLIC_THREADS);
    table.send(&table.black, "share", []).await.unwrap();
    assert_says(table.private(&table.black).last().unwrap(), "Create Public Threads");
    stage.discord.deny(&table.channel, Permissions::SEND_MESSAGES);
    table.send(&table.black, "share", []).await.unwrap();
    assert_eq!(table.count("shared a game"), 3);
}

#[tokio::test]
async fn a_game_that_is_shared_from_a_file_outlasts_the_file_for_a_year() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let (ann, bob) = (&table.white, &table.black);
    let viewer = table.attach("1. f3 e5 2. g4 Qh4#").await;
    let shared = table.click_through(ann, &viewer, "Share").await;
    stage.advance(2 * DAY).await;
    assert_refused(&table.click(ann, &viewer, "First").await, "has expired");
    stage.restore_from_backup().await;
    assert_says(&table.click(bob, &shared, "Replay this game").await, MATE);

    stage.stop("TERM").await;
    stage.advance(362 * DAY).await;
    stage.start().await;
    assert_says(&table.click(bob, &shared, "Replay this game").await, MATE);
    stage.advance(2 * DAY).await;
    assert_refused(&table.click(bob, &shared, "Replay this game").await, "365 days");
}
