//! Holidays, with time moved through them.

use std::time::Duration;

use sachmat::playground::{Message, User};

use super::accounts::DAY;
use crate::stage::{Stage, Table, assert_refused, assert_says};

const HOUR: Duration = Duration::from_hours(1);
const MINUTE: Duration = Duration::from_mins(1);

async fn go_away(table: &Table, user: &User, days: i64) -> Message {
    table.ask(user, "away", [("days", days.into())]).await
}

async fn game(stage: &Stage, channel: &str, time: &str, moves: &str) -> Table {
    let table = stage.table(channel);
    table.start([("time", time.into())]).await;
    table.play(moves).await;
    table
}

async fn is_over(table: &Table) -> bool {
    !table.pgn().await.contains("[Result \"*\"]")
}

#[tokio::test]
async fn a_holiday_stops_a_clock_across_a_kill_and_a_backup_and_leaves_it_as_it_was() {
    let mut stage = Stage::new().await;
    let table = game(&stage, "general", "1d", "e4 e5").await;
    let live = game(&stage, "blitz", "180", "d4 d5").await;
    let (ann, bob) = (&table.white, &table.black);
    stage.advance(2 * HOUR).await;
    assert_refused(&go_away(&table, ann, 5).await, "25 days of holiday left");
    assert!(table.wait_for_text("your games will wait").await.pings_only(bob));
    table.wait_for_text("The game waits for **Ann**").await;
    assert_says(&table.ask(ann, "games", []).await, "on hold until");

    stage.crash_and_restart().await;
    stage.advance(2 * HOUR).await;
    assert!(is_over(&live).await);
    stage.restore_from_backup().await;
    stage.advance(5 * DAY - 2 * HOUR - MINUTE).await;
    assert_eq!(["still your move", "holiday is over", "games will wait"].map(|text| table.count(text)), [0, 0, 1]);

    // The holiday runs out while the bot is down, which costs no time on the clock.
    stage.stop("KILL").await;
    stage.advance(2 * DAY).await;
    stage.start().await;
    assert!(table.wait_for_text("holiday is over").await.pings_only(ann));
    table.wait_for_text("White's time runs out").await;
    assert_refused(&table.ask(ann, "away", []).await, "25 days");
    stage.advance(22 * HOUR - 15 * MINUTE).await;
    assert_eq!((table.count("still your move"), is_over(&table).await), (1, false));
    stage.advance(30 * MINUTE).await;
    assert!(table.pgn().await.contains("[Result \"0-1\"]"));
}

#[tokio::test]
async fn each_opponent_is_told_once_and_a_move_ends_the_holiday() {
    let stage = Stage::new().await;
    let first = game(&stage, "one", "1d", "e4 e5").await;
    let second = game(&stage, "two", "3d", "e4 e5").await;
    let (ann, bob) = (&first.white, &first.black);
    go_away(&first, ann, 10).await;
    assert_refused(&go_away(&first, ann, 30).await, "0 days of holiday left");
    let third = game(&stage, "three", "1d", "").await;
    let newcomer = Table { black: stage.discord.user("Cyd"), ..stage.table("four") };
    newcomer.start([("time", "1d".into())]).await;
    newcomer.wait_for_text("The game waits for **Ann**").await;
    stage.advance(4 * DAY).await;
    let told = [&first, &second, &third, &newcomer].map(|table| table.count("games will wait"));
    assert_eq!((told[0] + told[1] + told[2], told[3]), (1, 1));
    assert_refused(&go_away(&first, ann, 27).await, "only 26 days");

    // With both away, each clock waits for its own player.
    let gone = go_away(&first, bob, 9).await;
    let board = first.type_move(ann, "Nf3").await;
    assert!(board.pings.is_empty() && board.text().contains("waits for **Bob**"), "{}", board.text());
    assert_refused(&first.ask(ann, "away", []).await, "26 days");
    stage.advance(DAY + MINUTE).await;
    assert_eq!([&first, &second, &third].map(|table| table.count("holiday is over")), [0, 1, 1]);
    assert_eq!([is_over(&first).await, is_over(&second).await], [false, false]);
    assert_eq!(third.count("aborted"), 1);

    assert_refused(&first.click(bob, &gone, "I'm back").await, "29 days");
    stage.advance(DAY + MINUTE).await;
    assert!(first.pgn().await.contains("[Result \"1-0\"]"));
}

#[tokio::test]
async fn coming_and_going_pings_nobody_twice_in_a_day_and_gains_no_time() {
    let stage = Stage::new().await;
    let table = game(&stage, "general", "3d", "e4 e5").await;
    let ann = &table.white;
    let leave_for = async |hours: u32| {
        let gone = go_away(&table, ann, 2).await;
        stage.advance(hours * HOUR).await;
        table.click(ann, &gone, "I'm back").await
    };
    leave_for(1).await;
    stage.advance(HOUR).await;
    let newcomer = Table { black: stage.discord.user("Cyd"), ..stage.table("other") };
    newcomer.start([("time", "7d".into())]).await;
    leave_for(23).await;
    stage.advance(23 * HOUR).await;
    leave_for(23).await;
    assert_eq!([&table, &newcomer].map(|table| table.count("games will wait")), [1, 1]);
    stage.advance(DAY + HOUR).await;
    assert_says(&leave_for(1).await, "28 days");
    assert_eq!(table.count("games will wait"), 2);

    // The clock has run for 49 of its 72 hours.
    stage.advance(23 * HOUR - 5 * MINUTE).await;
    assert!(!is_over(&table).await);
    stage.advance(10 * MINUTE).await;
    assert!(is_over(&table).await);
}

#[tokio::test]
async fn nobody_forfeits_a_tournament_game_while_they_are_away() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let (ann, bob) = (&table.white, &table.black);
    let plan = [("name", "Slow".into()), ("format", "Round robin".into()), ("time", "1d".into())];
    let card = table.ask(ann, "tournament create", plan).await;
    table.click(ann, &card, "Join").await;
    table.click(bob, &card, "Join").await;
    stage.discord.click(ann, &card, "Start").await.unwrap();
    let channel = stage.discord.wait_until(|| stage.discord.threads(&table.channel).pop()).await.unwrap();
    let thread = Table { channel, ..table.clone() };
    let board = thread.wait_for_text("you play White").await;
    let (white, black) = if board.content.starts_with(&format!("<@{}>", ann.id)) { (ann, bob) } else { (bob, ann) };

    // White has come, and need not move against an empty chair.
    thread.ask(white, "fen", []).await;
    go_away(&table, black, 3).await;
    stage.advance(DAY + MINUTE).await;
    assert!(!thread.type_move(white, "e4").await.is_ephemeral());
    stage.advance(DAY + MINUTE).await;
    assert!(!thread.type_move(black, "e5").await.is_ephemeral());

    table.forget(black).await;
    assert!(!stage.last_backup().await.contains("{\"holiday\""));
}
