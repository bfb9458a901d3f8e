//! Requests that Discord fails, and places that change under a game.

use std::time::Duration;

use sachmat::playground::{Fault, Message, Permissions, Route};

use crate::stage::{Stage, Table, assert_refused, assert_says};

const TOO_LATE: Fault = Fault::Error { status: 404, code: 10062 };
const PLAYED: &str = "played **e4**";

/// Sends White's first move, whose reply may never come.
fn send_move(table: &Table) {
    drop(table.send(&table.white, "move", [("move", "e4".into())]));
}

/// Returns once White's first move is stored and its reply hangs.
async fn store_move_unshown(table: &Table) {
    let before = table.discord.count(Route::Callback);
    table.discord.fail(Route::Callback, 1, Fault::Hang);
    send_move(table);
    table.discord.wait_for_requests(Route::Callback, before + 1).await.unwrap();
}

async fn new_game(stage: &Stage, channel: &str) -> Table {
    let table = stage.table(channel);
    table.start([]).await;
    table
}

/// Stops the bot, which first finishes all that it has in hand, so that counts are final.
async fn finish(stage: &mut Stage) {
    assert!(stage.stop("TERM").await.success());
}

/// Returns how many requests on `route` White's first move takes under these faults, and how often it is shown.
async fn attempts_and_boards(route: Route, faults: &[(Route, usize, Fault)]) -> (usize, usize) {
    let mut stage = Stage::new().await;
    let table = new_game(&stage, "general").await;
    let before = stage.discord.count(route);
    for &(route, times, fault) in faults {
        stage.discord.fail(route, times, fault);
    }
    send_move(&table);
    assert!(table.wait_for_text(PLAYED).await.pings_only(&table.black));
    finish(&mut stage).await;
    (stage.discord.count(route) - before, table.count(PLAYED))
}

#[tokio::test]
async fn a_late_reply_goes_through_the_channel() {
    let stage = Stage::new().await;
    let table = new_game(&stage, "general").await;
    stage.discord.set_time_limit(Duration::ZERO);
    stage.discord.fail(Route::Callback, 1, Fault::Delay(Duration::from_millis(10)));
    send_move(&table);
    let board = table.wait_for_text(PLAYED).await;
    assert!(board.prompt.is_none() && board.pings_only(&table.black) && board.files.len() == 1);
}

#[tokio::test]
async fn a_reply_refused_with_401_403_or_404_is_not_tried_again() {
    for status in [401, 403, 404] {
        let faults = [(Route::Callback, 9, Fault::status(status))];
        assert_eq!(attempts_and_boards(Route::Callback, &faults).await, (1, 1), "{status}");
    }
}

#[tokio::test]
async fn a_first_answer_that_is_refused_is_followed_by_an_apology() {
    let stage = Stage::new().await;
    let table = new_game(&stage, "general").await;
    // The answers are a view, a refusal, and a board, which then goes through the channel.
    for (command, text) in [("solve", "e4"), ("move", "e5"), ("move", "e4")] {
        table.ask(&table.white, "puzzle", []).await;
        stage.discord.fail(Route::Callback, 1, Fault::Error { status: 400, code: 50035 });
        assert_refused(&table.ask(&table.white, command, [("move", text.into())]).await, "Sorry");
    }
    table.wait_for_text(PLAYED).await;
}

#[tokio::test]
async fn a_post_that_its_channel_refuses_is_not_tried_again_even_after_a_restart() {
    let mut stage = Stage::hearing_everything().await;
    for (posts, (status, code)) in (1..).zip([(400, 50083), (403, 160_005), (404, 0)]) {
        let table = new_game(&stage, &status.to_string()).await;
        stage.discord.fail(Route::Callback, 1, TOO_LATE);
        stage.discord.fail(Route::PostMessage, 1, Fault::Error { status, code });
        send_move(&table);
        stage.discord.wait_for_requests(Route::PostMessage, posts).await.unwrap();
    }
    finish(&mut stage).await;
    stage.start().await;
    let table = stage.table("403");
    assert_says(&table.ask(&table.black, "board", []).await, "Black to move");
    finish(&mut stage).await;
    assert_eq!(stage.discord.count(Route::PostMessage), 3);
}

#[tokio::test]
async fn a_429_is_waited_out_unless_that_would_take_too_long() {
    let wait = |seconds| [(Route::Callback, 1, Fault::RateLimit(Duration::from_secs_f32(seconds)))];
    assert_eq!(attempts_and_boards(Route::Callback, &wait(0.05)).await, (2, 1));
    assert_eq!(attempts_and_boards(Route::Callback, &wait(3600.0)).await, (1, 1));
}

#[tokio::test]
async fn retries_after_429_and_5xx_are_bounded() {
    for fault in [Fault::RateLimit(Duration::from_millis(1)), Fault::status(503)] {
        let (attempts, boards) = attempts_and_boards(Route::Callback, &[(Route::Callback, 99, fault)]).await;
        assert!((2..=3).contains(&attempts) && boards == 1, "{fault:?}: {attempts} attempts, {boards} boards");
    }
}

#[tokio::test]
async fn a_reply_whose_answer_is_lost_is_not_doubled() {
    for times in [1, 3] {
        let faults = [(Route::Callback, times, Fault::LostAnswer)];
        assert_eq!(attempts_and_boards(Route::PostMessage, &faults).await, (0, 1), "lost {times} times");
    }
}

#[tokio::test]
async fn a_post_whose_answer_is_lost_is_not_doubled() {
    let faults = [(Route::Callback, 1, TOO_LATE), (Route::PostMessage, 1, Fault::LostAnswer)];
    assert_eq!(attempts_and_boards(Route::PostMessage, &faults).await, (2, 1));
}

#[tokio::test]
async fn a_board_that_discord_fails_to_take_is_posted_when_it_recovers() {
    for (times, status) in [(3, 500), (1, 408), (1, 401), (1, 403)] {
        let faults = [(Route::Callback, 1, TOO_LATE), (Route::PostMessage, times, Fault::status(status))];
        assert_eq!(attempts_and_boards(Route::PostMessage, &faults).await, (times + 1, 1), "{status}");
    }
}

#[tokio::test]
async fn a_reply_that_hangs_is_given_up_and_holds_up_no_other_game() {
    let stage = Stage::new().await;
    let (table, other) = (new_game(&stage, "general").await, new_game(&stage, "other").await);
    store_move_unshown(&table).await;
    other.play("d4").await;
    assert!(table.wait_for_text(PLAYED).await.prompt.is_none());
}

#[tokio::test]
async fn a_crash_between_commit_and_reply_shows_the_board_at_the_next_start() {
    let mut stage = Stage::new().await;
    let table = new_game(&stage, "general").await;
    store_move_unshown(&table).await;
    stage.crash_at_once_and_restart().await;
    assert!(table.wait_for_text(PLAYED).await.pings_only(&table.black));
    table.play("e5").await;
    assert_eq!(table.count(PLAYED), 1);
}

#[tokio::test]
async fn an_expired_token_sends_a_follow_up_through_the_channel() {
    let stage = Stage::hearing_everything().await;
    stage.discord.fail(Route::FollowUp, 1, Fault::Error { status: 401, code: 50027 });
    assert_says(&stage.table("general").start([]).await, "White to move");
    assert_eq!([Route::FollowUp, Route::PostMessage].map(|route| stage.discord.count(route)), [1, 1]);
}

#[tokio::test]
async fn a_repeated_interaction_is_answered_and_carried_out_once() {
    let mut stage = Stage::new().await;
    let table = stage.game("e4 e5").await;
    let before = stage.discord.count(Route::Callback);
    stage.discord.deliver_next_twice();
    table.ask(&table.white, "draw", []).await;
    table.play("Nf3").await;
    finish(&mut stage).await;
    assert_eq!(stage.discord.count(Route::Callback) - before, 3, "the offer, the FEN and the move");
}

#[tokio::test]
async fn a_deleted_board_is_not_missed() {
    let mut stage = Stage::hearing_everything().await;
    let (table, admin) = (stage.table("general"), stage.discord.user("Ada").admin());
    table.ask(&admin, "server-settings", [("remove-old-boards", true.into())]).await;
    stage.discord.delete_message(&table.start([]).await);
    let board = table.play("e4").await.unwrap();
    stage.discord.wait_for_requests(Route::DeleteReply, 1).await.unwrap();
    let last = table.play("e5").await.unwrap();
    finish(&mut stage).await;
    assert_eq!([board, last].map(|board| stage.discord.refresh(&board).is_some()), [false, true]);
    assert_eq!(stage.discord.count(Route::DeleteReply), 2);
}

async fn assert_aborted(elsewhere: &Table) {
    elsewhere.discord.idle().await.unwrap();
    assert_says(&elsewhere.ask(&elsewhere.white, "games", []).await, "aborted");
}

#[tokio::test]
async fn a_channel_deleted_while_the_bot_was_down_closes_its_game_at_the_next_post() {
    let mut stage = Stage::hearing_everything().await;
    let (table, elsewhere) = (new_game(&stage, "general").await, stage.table("elsewhere"));
    store_move_unshown(&table).await;
    stage.stop("KILL").await;
    stage.discord.delete_channel(&table.channel);
    stage.start().await;
    assert_aborted(&elsewhere).await;
    // Something else that was owed there, such as an edit, may have found it gone first.
    assert!(stage.discord.count(Route::PostMessage) <= 1, "it was tried again");
}

#[tokio::test]
async fn removal_from_a_server_closes_its_games_and_no_others() {
    let stage = Stage::new().await;
    let (guild, table) = (stage.discord.guild("Other"), stage.game("e4 e5").await);
    let other = Table { channel: stage.discord.channel_in(&guild, "chess"), ..table.clone() };
    other.start([]).await;
    stage.discord.kick_bot(&guild);
    stage.discord.channel_in(&stage.discord.guild("Other"), "chess");
    assert_aborted(&other).await;
    table.play("Nf3").await;
}

/// Plays White's first move in a thread, with `meanwhile` between its commit and its board.
async fn interrupted_in_a_thread(stage: &mut Stage, meanwhile: impl FnOnce(&Table)) -> Table {
    let lobby = stage.table("general");
    let table = Table { channel: stage.discord.thread(&lobby.channel, "game"), ..lobby };
    table.start([]).await;
    store_move_unshown(&table).await;
    stage.stop("KILL").await;
    meanwhile(&table);
    stage.start().await;
    stage.discord.wait_for_requests(Route::PostMessage, 1).await.unwrap();
    table
}

#[tokio::test]
async fn a_board_reopens_an_archived_thread() {
    let mut stage = Stage::hearing_everything().await;
    let table = interrupted_in_a_thread(&mut stage, |table| table.discord.archive(&table.channel)).await;
    assert!(table.count(PLAYED) == 1 && !stage.discord.is_archived(&table.channel));
    table.play("e5").await;
}

#[tokio::test]
async fn a_game_in_a_locked_thread_goes_on_once_it_is_unlocked() {
    let mut stage = Stage::hearing_everything().await;
    let table = interrupted_in_a_thread(&mut stage, |table| table.discord.lock(&table.channel)).await;
    stage.discord.reopen(&table.channel);
    table.play("e5").await;
    finish(&mut stage).await;
    assert_eq!(stage.discord.count(Route::PostMessage), 1);
}

#[tokio::test]
async fn a_game_goes_on_in_text_when_permissions_are_removed() {
    let stage = Stage::new().await;
    let table = new_game(&stage, "general").await;
    let is_text = |board: Message| board.files.is_empty() && board.embeds.is_empty() && board.text().contains("```");
    stage.discord.deny(&table.channel, Permissions::ATTACH_FILES | Permissions::EMBED_LINKS);
    stage.discord.fail(Route::Callback, 1, TOO_LATE);
    send_move(&table);
    assert!(is_text(table.wait_for_text(PLAYED).await));

    stage.discord.deny(&table.channel, Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES);
    assert_eq!(table.play("e5").await.unwrap().files.len(), 1);
}
