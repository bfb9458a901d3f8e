//! A board of one's own.

use std::time::Duration;

use sachmat::playground::{Fault, Message, Route, User};

use crate::stage::{Stage, Table};

impl Table {
    /// Presses **Move** under the newest public board.
    pub async fn open_board(&self, user: &User) -> Message {
        let public = self.discord.messages(&self.channel).into_iter().rfind(|it| it.buttons().contains(&"Move"));
        self.click(user, &public.unwrap(), "Move").await
    }

    /// Taps twice on their private board, once it offers the piece. Returns the board as it becomes.
    pub async fn tap(&self, user: &User, squares: &str) -> Message {
        let mut board = self.private(user).pop().unwrap();
        for square in [&squares[..2], &squares[2..]] {
            let label = |board: &Message| board.buttons().into_iter().find(|it| it.ends_with(square)).map(String::from);
            board = self.wait_for_edit(&board, |board| label(board).is_some()).await;
            board = self.click(user, &board, &label(&board).unwrap()).await;
        }
        board
    }

    /// Plays 1. e4 e5 by taps, which leaves both at their own boards. Returns the public one.
    pub async fn both_tapping(&self) -> Message {
        let own = self.open_board(&self.white).await;
        self.tap(&self.white, "e2e4").await;
        let public = self.board_after(&own).await;
        self.settles_on(2).await;
        self.open_board(&self.black).await;
        self.tap(&self.black, "e7e5").await;
        self.wait_for_edit(&public, |board| board.text().contains("1. e4 e5")).await
    }
}

#[tokio::test]
async fn ten_plies_take_twenty_taps_ping_nobody_and_leave_each_player_one_message() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let (players, public) = ([&table.white, &table.black], table.start([]).await);
    stage.wait_for_outbox().await;
    let first = table.open_board(&table.white).await;
    assert!(table.open_board(&table.black).await.files[0].alt.as_ref().unwrap().contains("Black's side"));
    let earlier = stage.discord.count(Route::Callback);
    for (squares, user) in "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d4 e5d4".split(' ').zip(players.iter().cycle()) {
        table.tap(user, squares).await;
    }
    let public = table.wait_for_edit(&public, |board| board.text().contains("5. d4 exd4")).await;
    assert!(public.files[0].alt.as_ref().unwrap().contains("White's side"));
    assert_eq!(stage.discord.count(Route::Callback) - earlier, 20);
    assert_eq!((table.settles_on(2).await[1].id, players.map(|user| table.private(user).len())), (public.id, [1, 1]));

    let labels = |board: &Message| Vec::from_iter(board.components().map(|it| it.label.clone().unwrap()));
    let last = table.wait_for_edit(&first, |board| board.text().contains("exd4")).await;
    assert_eq!(labels(&first)[2..5], ["♙ c2", "♙ d2", "♙ e2"]);
    assert_eq!(labels(&last)[2..5], ["♙ c3", "·", "♙ e4"]);
    assert!(last.rows.iter().all(|row| row.components.len() <= 4));
}

#[tokio::test]
async fn a_typed_move_reaches_private_boards_and_gets_a_new_public_one() {
    let stage = Stage::new().await;
    let (table, eve) = (stage.game("").await, stage.discord.user("Eve"));
    table.open_board(&table.black).await;
    let watched = table.ask(&eve, "board", []).await;
    table.open_board(&table.black).await;
    let only = || <[Message; 1]>::try_from(table.private(&table.black)).ok();
    let [own] = stage.discord.wait_until(only).await.unwrap();
    assert!(watched.is_ephemeral() && watched.buttons() == ["Flip"]);
    table.click(&eve, &watched, "Flip").await;

    assert!(table.type_move(&table.white, "e4").await.pings_only(&table.black));
    table.wait_for_edit(&own, |board| board.buttons().contains(&"♞ g8")).await;
    let is_flipped = |board: &Message| board.files[0].alt.as_ref().unwrap().contains("Black's side");
    table.wait_for_edit(&watched, |board| board.text().contains("1. e4") && is_flipped(board)).await;
}

#[tokio::test]
async fn the_usual_board_takes_over_after_a_lapsed_token_and_after_a_restart() {
    let mut stage = Stage::new().await;
    let table = stage.game("").await;
    let public = table.both_tapping().await;
    stage.discord.expire_tokens();
    table.tap(&table.white, "g1f3").await;
    let public = table.board_after(&public).await;
    assert!(public.pings_only(&table.black));

    table.open_board(&table.black).await;
    stage.crash_and_restart().await;
    table.tap(&table.black, "b8c6").await;
    let newest = stage.discord.wait_for(&table.channel, |it| !it.is_ephemeral() && it.text().contains("Nc6")).await;
    assert!(newest.unwrap().pings_only(&table.white));
}

#[tokio::test]
async fn an_idle_player_is_pinged_after_twenty_seconds_even_across_a_kill() {
    let mut stage = Stage::new().await;
    let table = stage.game("").await;
    let began = stage.discord.now();
    table.both_tapping().await;
    stage.crash_and_restart().await;
    let ping = table.wait_for_text("it's your move").await;
    assert!(ping.pings_only(&table.white) && (20..25).contains(&(stage.discord.now() - began).as_secs()));
    table.type_move(&table.white, "Nf3").await;
    table.settles_on(2).await;
}

#[tokio::test]
async fn the_computer_answers_on_a_private_board_with_no_new_message() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let public = table.ask(&table.white, "computer", [("color", "White".into()), ("level", 1.into())]).await;
    stage.wait_for_outbox().await;
    table.open_board(&table.white).await;
    table.tap(&table.white, "e2e4").await;
    table.tap(&table.white, "d2d3").await;
    table.wait_for_edit(&public, |board| board.text().contains("2. d3 ") && board.text().contains("White")).await;
    table.settles_on(1).await;
}

#[tokio::test]
async fn a_tap_brings_a_board_that_has_lapsed_up_to_date() {
    let mut stage = Stage::new().await;
    let table = stage.game("").await;
    let stale = table.open_board(&table.white).await;
    stage.crash_and_restart().await;
    table.play("e4 e5").await;
    let fresh = table.click(&table.white, &stale, "♙ d2").await;
    assert!(fresh.id == stale.id && fresh.text().contains("1. e4 e5") && fresh.buttons().contains(&"♕ d1"));
}

#[tokio::test]
async fn an_onlookers_slow_board_gives_the_player_no_time() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    table.start([("time", "15s".into())]).await;
    table.play("e4 e5").await;
    table.ask(&stage.discord.user("Eve"), "board", []).await;
    stage.discord.fail(Route::EditReply, 1, Fault::Delay(Duration::from_secs(3)));
    table.play("Nf3").await;
    stage.advance(Duration::from_secs(16)).await;
    assert_eq!(table.count("White wins on time"), 1);
}

#[tokio::test]
async fn a_board_that_lapsed_while_it_waited_can_be_brought_up_to_date() {
    let stage = Stage::new().await;
    let table = stage.game("e4").await;
    let own = table.open_board(&table.white).await;
    stage.advance(Duration::from_mins(16)).await;
    table.play("e5").await;
    assert!(table.click(&table.white, &own, "Refresh").await.buttons().contains(&"♘ g1"));
}
