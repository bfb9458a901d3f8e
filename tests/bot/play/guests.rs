//! Where the bot is not installed. Any try of a channel's route there is a breach, which fails the test.

use std::time::Duration;

use sachmat::playground::{DriverError, Fault, Permissions, Route, User};

use crate::stage::{Stage, Table, assert_refused, assert_says};

async fn stage() -> Stage {
    let mut stage = Stage::empty().await;
    stage.discord.set_quirks(|quirks| quirks.allows_user_installs = true);
    stage.start().await;
    stage
}

fn table(stage: &Stage, guild: Option<&str>, name: &str) -> Table {
    Table { channel: stage.discord.elsewhere(guild, name), ..stage.table("general") }
}

#[tokio::test]
async fn a_whole_game_is_played_across_a_restart_and_is_seen_only_in_its_own_chat() {
    let mut stage = stage().await;
    assert!(stage.succeeds(&["doctor"]).await.contains("integration_type=1"));
    for guild in [None, Some("Foreign")] {
        let [table, other] = ["one", "other"].map(|name| table(&stage, guild, &format!("{name} {guild:?}")));
        assert_refused(&table.challenge([("rated", true.into())]).await, "games are casual");
        let challenge = table.challenge([("time", "10+5".into())]).await;
        assert_says(&challenge, "nobody will be reminded");
        table.click_through(&table.black, &challenge, "Accept").await;
        for (user, squares) in [(&table.white, "e2e4"), (&table.black, "e7e5")] {
            table.open_board(user).await;
            table.tap(user, squares).await;
            stage.idle().await;
        }
        stage.crash_and_restart().await;
        assert_refused(&other.ask(&table.white, "fen", [("game", "1".into())]).await, "no such game");
        assert_says(&other.ask(&table.white, "games", []).await, "no games here");
        assert_says(&table.play("Bc4 Nc6 Qh5 Nf6 Qxf7#").await.unwrap(), "Checkmate");
        assert!(matches!(table.send(&table.white, "leaderboard", []).await, Err(DriverError::Impossible(_))));
    }
}

#[tokio::test]
async fn an_unshown_board_and_a_fallen_flag_wait_for_the_next_act() {
    let stage = stage().await;
    let table = table(&stage, None, "friends");
    table.start([("time", "15s".into())]).await;
    table.play("e4").await;
    // Without this wait, the last request could still be running, and would show the next board too.
    stage.wait_for_outbox().await;
    stage.discord.fail(Route::Callback, 1, Fault::status(404));
    drop(table.send(&table.black, "move", [("move", "e5".into())]));
    stage.wait_for_log("an answer failed").await;
    // Longer than White's whole clock, which must not run meanwhile.
    stage.advance(Duration::from_secs(17)).await;
    assert_eq!(table.count("1. e4 e5"), 0);
    table.fen().await;
    assert!(table.wait_for_text("1. e4 e5").await.pings_only(&table.white));

    stage.advance(Duration::from_secs(16)).await;
    assert_eq!(table.count("wins on time"), 0);
    assert!(table.type_move(&table.white, "Nf3").await.is_ephemeral());
    table.wait_for_text("Black wins on time").await;
}

#[tokio::test]
async fn the_computer_plays_there_too() {
    let stage = stage().await;
    let table = table(&stage, Some("Foreign"), "lounge");
    table.ask(&table.white, "computer", [("color", "White".into()), ("level", 1.into())]).await;
    table.type_move(&table.white, "e4").await;
    table.wait_for_text("1. e4 ").await;
    table.settles_on(1).await;
}

#[tokio::test]
async fn a_player_with_a_private_board_is_pinged_since_nothing_could_remind_them() {
    let stage = stage().await;
    let table = table(&stage, None, "friends");
    let first = table.start([("time", "5+0".into())]).await;
    table.click(&table.black, &first, "Move").await;
    table.click(&table.white, &first, "Move").await;
    table.tap(&table.white, "e2e4").await;
    stage.idle().await;
    assert!(table.settles_on(2).await[1].pings_only(&table.black));
}

#[tokio::test]
async fn a_game_that_would_be_private_for_want_of_a_permission_is_refused_with_its_name() {
    let stage = stage().await;
    let table = table(&stage, Some("Foreign"), "lounge");
    let limited = User { permissions: Permissions::USE_APPLICATION_COMMANDS, ..table.black.clone() };
    assert_refused(&table.ask(&limited, "challenge", []).await, "Use External Apps");
    let challenge = table.challenge([]).await;
    assert_refused(&table.click(&limited, &challenge, "Accept").await, "Use External Apps");
    assert_says(&table.click_through(&table.black, &challenge, "Accept").await, "White to move");
}
