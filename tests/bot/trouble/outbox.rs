//! What the bot owes a channel gets there: once, in order, and whatever happens to Discord or the process.

mod backlog;
pub mod backup;
mod threads;

use std::time::Duration;

use sachmat::playground::{Fault, Pending, Request, Route};

use crate::stage::{Stage, Table, assert_says};
use backup::{Backup, Time};

const SERVER_ERROR: Fault = Fault::Error { status: 500, code: 0 };
/// A fault staged this many times lasts until the test heals it.
const ALWAYS: usize = usize::MAX;

/// Refuses the reply to `act`, so that only the channel is left. Returns once the act is stored.
async fn without_reply(table: &Table, act: impl FnOnce() -> Pending) {
    let before = table.discord.count(Route::Callback);
    table.discord.fail(Route::Callback, 1, Fault::Error { status: 404, code: 10062 });
    drop(act());
    table.discord.wait_for_requests(Route::Callback, before + 1).await.unwrap();
}

fn white_moves(table: &Table, text: &str) -> Pending {
    table.send(&table.white, "move", [("move", text.into())])
}

fn attempts(table: &Table, route: Route) -> Vec<Request> {
    let is_here = |request: &Request| request.route == route && request.channel == Some(table.channel.id);
    table.discord.requests().into_iter().filter(is_here).collect()
}

async fn wait_for_attempts(table: &Table, route: Route, total: usize) {
    table.discord.wait_until(|| (attempts(table, route).len() >= total).then_some(())).await.unwrap();
}

/// Lets a request on a failing `route` be tried again, kills the bot, and starts it with Discord well again.
async fn crash_while_failing(stage: &mut Stage, table: &Table, route: Route) {
    wait_for_attempts(table, route, 2).await;
    stage.stop("KILL").await;
    stage.discord.heal();
    stage.start().await;
}

/// Stops the bot, so that counts are final.
async fn finish(stage: &mut Stage) {
    assert!(stage.stop("TERM").await.success());
}

#[tokio::test]
async fn a_game_that_forget_me_resigns_is_shown_with_the_erasure() {
    let stage = Stage::new().await;
    let table = stage.game("e4 e5").await;
    let question = table.ask(&table.white, "forget-me", []).await;
    table.click(&table.white, &question, "Yes, forget me").await;
    table.wait_for_text("I have erased").await;

    // A channel keeps its order, so a board that waited for anything would come after this.
    without_reply(&table, || table.send(&table.black, "challenge", [])).await;
    let (later, board) = (table.wait_for_text("Anyone may accept").await, table.wait_for_text("resigned").await);
    assert!(board.id < later.id, "the board came late");
    assert_says(&board, "Anonymous");
    assert!(!board.text().contains("Ann") && !board.text().contains(&table.white.id.to_string()), "{}", board.text());
    assert!(board.pings_only(&table.black));
}

#[tokio::test]
async fn a_reminder_that_meets_three_server_errors_is_delivered_once() {
    let mut stage = Stage::empty().await;
    let (table, mut backup) = (stage.table("general"), Backup::default());
    backup.game(&table, Time::ReminderDue);
    stage.discord.fail(Route::PostMessage, 3, SERVER_ERROR);
    backup.start(&mut stage).await;
    assert!(table.wait_for_text("still your move").await.pings_only(&table.white));
    finish(&mut stage).await;
    assert_eq!((table.count("still your move"), attempts(&table, Route::PostMessage).len()), (1, 4));
}

#[tokio::test]
async fn a_channel_gets_its_messages_in_the_order_of_their_causes() {
    let stage = Stage::new().await;
    let table = stage.game("e4 e5").await;
    stage.discord.fail(Route::PostMessage, ALWAYS, SERVER_ERROR);
    without_reply(&table, || white_moves(&table, "Nf3")).await;
    // The board has now backed off, so what is new would overtake it if it could.
    wait_for_attempts(&table, Route::PostMessage, 2).await;
    without_reply(&table, || table.send(&table.white, "draw", [])).await;
    without_reply(&table, || table.send(&table.black, "challenge", [])).await;
    stage.discord.heal();

    let mut ids = Vec::new();
    for text in ["played **Nf3**", "The offer stands", "Anyone may accept"] {
        ids.push(table.wait_for_text(text).await.id);
    }
    assert!(ids.is_sorted(), "{ids:?}");
}

#[tokio::test]
async fn a_games_next_board_replaces_one_that_is_still_owed() {
    let mut stage = Stage::new().await;
    let table = stage.game("").await;
    stage.discord.fail(Route::PostMessage, ALWAYS, SERVER_ERROR);
    without_reply(&table, || white_moves(&table, "e4")).await;
    without_reply(&table, || table.send(&table.black, "move", [("move", "e5".into())])).await;
    // The first board may have been on its way until now.
    wait_for_attempts(&table, Route::PostMessage, attempts(&table, Route::PostMessage).len() + 1).await;
    stage.discord.heal();
    table.wait_for_text("played **e5**").await;
    finish(&mut stage).await;
    assert_eq!([table.count("played **e4**"), table.count("played **e5**")], [0, 1]);
}

#[tokio::test]
async fn a_clock_does_not_run_out_while_its_board_is_owed() {
    let mut stage = Stage::empty().await;
    let (table, mut backup) = (stage.table("general"), Backup::default());
    backup.unshown_game(&table, Time::MillisecondsLeft(500));
    stage.discord.fail(Route::PostMessage, 1, Fault::RateLimit(Duration::from_secs(2)));
    backup.start(&mut stage).await;
    table.wait_for_text("Black wins on time").await;
    assert_says(&stage.discord.messages(&table.channel)[0], "White to move");
}

#[tokio::test]
async fn each_channel_waits_as_its_own_429_says() {
    const WAIT: Duration = Duration::from_millis(1500);
    let mut stage = Stage::empty().await;
    let (tables, mut backup) = (["barred", "slowed", "free"].map(|name| stage.table(name)), Backup::default());
    tables.iter().for_each(|table| backup.unshown_game(table, Time::Untimed));
    let [barred, slowed, free] = &tables;
    stage.discord.fail_in(&barred.channel, Route::PostMessage, 1, Fault::RateLimit(Duration::from_secs(3600)));
    stage.discord.fail_in(&slowed.channel, Route::PostMessage, 1, Fault::RateLimit(WAIT));
    backup.start(&mut stage).await;
    free.wait_for_text("White to move").await;
    slowed.wait_for_text("White to move").await;

    // Something new to say is no reason to ask sooner.
    wait_for_attempts(barred, Route::PostMessage, 1).await;
    without_reply(barred, || white_moves(barred, "Nf3")).await;
    without_reply(free, || white_moves(free, "Nf3")).await;
    free.wait_for_text("played **Nf3**").await;
    finish(&mut stage).await;
    let [refused, taken] = attempts(slowed, Route::PostMessage)[..] else { panic!("not two attempts") };
    assert!(taken.at - refused.at >= WAIT);
    assert_eq!(attempts(barred, Route::PostMessage).len(), 1);
}

#[tokio::test]
async fn a_global_429_pauses_every_channel_but_no_reply() {
    let mut stage = Stage::empty().await;
    let (tables, mut backup) = (["first", "second"].map(|name| stage.table(name)), Backup::default());
    let [first, second] = &tables;
    backup.unshown_game(first, Time::Untimed);
    backup.game(second, Time::Untimed);
    stage.discord.fail(Route::PostMessage, 1, Fault::GlobalRateLimit(Duration::from_secs(3600)));
    backup.start(&mut stage).await;
    wait_for_attempts(first, Route::PostMessage, 1).await;

    second.play("Nf3 Nc6").await;
    without_reply(second, || white_moves(second, "Bb5")).await;
    first.play("d4 d5 c4").await;
    finish(&mut stage).await;
    assert_eq!(stage.discord.count(Route::PostMessage), 1);
}

#[tokio::test]
async fn an_expired_challenges_edit_survives_server_errors_and_a_crash() {
    let mut stage = Stage::new().await;
    let (table, mut backup) = (stage.table("general"), Backup::default());
    let challenge = table.challenge([]).await;
    finish(&mut stage).await;
    backup.expiring_challenge(&table, &challenge);
    stage.discord.fail(Route::EditMessage, ALWAYS, SERVER_ERROR);
    backup.start(&mut stage).await;
    crash_while_failing(&mut stage, &table, Route::EditMessage).await;
    let closed = table.wait_for_text("has expired").await;
    assert!(closed.id == challenge.id && closed.buttons().is_empty());
}

#[tokio::test]
async fn an_offers_question_and_its_answer_survive_server_errors_and_a_crash() {
    let mut stage = Stage::new().await;
    let table = stage.game("e4 e5").await;
    stage.discord.fail(Route::PostMessage, ALWAYS, SERVER_ERROR);
    without_reply(&table, || table.send(&table.white, "draw", [])).await;
    crash_while_failing(&mut stage, &table, Route::PostMessage).await;
    let question = table.wait_for_text("The offer stands").await;
    assert!(question.pings_only(&table.black));

    stage.discord.fail(Route::EditMessage, ALWAYS, SERVER_ERROR);
    without_reply(&table, || table.discord.click(&table.black, &question, "Decline")).await;
    crash_while_failing(&mut stage, &table, Route::EditMessage).await;
    let answered = table.wait_for_text("declined the draw").await;
    assert!(answered.id == question.id && answered.buttons().is_empty());
    assert_eq!(table.count("The offer stands"), 0);
}

#[tokio::test]
async fn an_old_boards_removal_survives_server_errors_and_a_crash() {
    let mut stage = Stage::new().await;
    let (table, admin) = (stage.table("general"), stage.discord.user("Ada").admin());
    table.ask(&admin, "server-settings", [("remove-old-boards", true.into())]).await;
    let old = table.start([]).await;
    stage.discord.expire_tokens();
    stage.discord.fail(Route::DeleteMessage, ALWAYS, SERVER_ERROR);
    let new = table.play("e4").await.unwrap();
    crash_while_failing(&mut stage, &table, Route::DeleteMessage).await;
    stage.discord.wait_until(|| stage.discord.refresh(&old).is_none().then_some(())).await.unwrap();
    finish(&mut stage).await;
    assert!(stage.discord.refresh(&new).is_some());
}
