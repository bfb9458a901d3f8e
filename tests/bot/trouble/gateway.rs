//! A gateway that drops, falls silent or turns the bot away.

use std::time::Duration;

use sachmat::playground::{Disconnect, Fault, Route};

use crate::stage::{Stage, Table, assert_says};

#[tokio::test]
async fn a_move_made_while_the_gateway_is_down_arrives_with_the_resume() {
    let stage = Stage::new().await;
    let table = stage.game("e4").await;
    stage.discord.disconnect(Disconnect::Resumable);
    assert_says(&table.type_move(&table.black, "e5").await, "played **e5**");
    assert_eq!([Route::Identify, Route::Resume].map(|route| stage.discord.count(route)), [1, 1]);
}

#[tokio::test]
async fn play_goes_on_in_a_new_session_when_the_old_one_is_lost() {
    let stage = Stage::new().await;
    let table = stage.game("e4").await;
    stage.discord.disconnect(Disconnect::SessionLost);
    stage.discord.wait_for_bot().await.unwrap();
    table.play("e5").await;
    assert_eq!(stage.discord.count(Route::Identify), 2);
}

/// Returns how many seconds White has used of ten minutes, rounded down.
pub async fn seconds_used(table: &Table) -> u64 {
    let board = table.ask(&table.white, "board", []).await.text();
    let face = board.split_once("**Ann** ").and_then(|(_, rest)| rest.split('`').nth(1)?.split_once(':')).unwrap();
    600 - face.0.parse::<u64>().unwrap() * 60 - face.1.parse::<u64>().unwrap()
}

#[tokio::test]
async fn clocks_stand_still_while_the_gateway_is_silent_or_the_process_frozen() {
    const OUTAGE: Duration = Duration::from_secs(9);
    /// An outage may cost five seconds, and the bot needs one more to have seen the last answer.
    const MOST_CHARGED: u64 = 6;
    for is_frozen in [false, true] {
        let stage = Stage::new().await;
        let table = stage.table("general");
        table.start([("time", "10+0".into())]).await;
        table.play("e4 e5").await;

        if is_frozen {
            stage.discord.suspend_bot(OUTAGE).await.unwrap();
        } else {
            // The connections stay open, and nothing is answered.
            stage.discord.set_quirks(|quirks| quirks.ignores_early_heartbeats = true);
            stage.discord.fail(Route::GetApplication, usize::MAX, Fault::Hang);
            stage.advance(OUTAGE).await;
            stage.discord.set_quirks(|quirks| quirks.ignores_early_heartbeats = false);
            stage.discord.heal();
        }
        let used = seconds_used(&table).await;
        assert!(used <= MOST_CHARGED, "{used} s were charged");
        stage.advance(Duration::from_secs(10)).await;
        assert!(seconds_used(&table).await >= used + 5, "the clock does not run again");
    }
}
