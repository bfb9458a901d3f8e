//! Nobody loses on time to Discord's trouble, or to ours.

use std::time::Duration;

use sachmat::playground::{Disconnect, Fault, Route};

use crate::stage::{Stage, Table, assert_fails, assert_says};
use crate::trouble::gateway::seconds_used;

const WITH_BOT_TOKEN: [Route; 5] =
    [Route::GetApplication, Route::GetGatewayBot, Route::PostMessage, Route::EditMessage, Route::DeleteMessage];
const WITH_OWN_TOKEN: [Route; 5] =
    [Route::Callback, Route::FollowUp, Route::GetReply, Route::EditReply, Route::DeleteReply];

fn refuse(stage: &Stage, routes: &[Route], fault: Fault) {
    routes.iter().for_each(|&route| stage.discord.fail(route, usize::MAX, fault));
}

async fn rated_game(stage: &Stage, time: &str) -> Table {
    let table = stage.table("general");
    table.start([("time", time.into()), ("rated", true.into())]).await;
    table.play("e4 e5").await;
    table
}

#[tokio::test]
async fn clocks_stand_while_every_request_fails_and_the_gateway_goes_on() {
    let stage = Stage::new().await;
    let table = rated_game(&stage, "15s").await;
    stage.discord.set_quirks(|quirks| quirks.is_api_down = true);
    stage.advance(Duration::from_secs(17)).await;
    stage.discord.set_quirks(|quirks| quirks.is_api_down = false);
    table.wait_for_text("the clocks stood still").await;
    assert_says(&table.play("Nf3").await.unwrap(), "Black to move");
    assert!(stage.log().contains("Discord does not answer requests"));
}

#[tokio::test]
async fn being_shut_out_for_half_a_minute_is_an_outage() {
    for (status, code) in [(401, 0), (403, 40333), (403, 0)] {
        let stage = Stage::new().await;
        let (table, other) = (rated_game(&stage, "15s").await, stage.table("other"));
        other.start([]).await;
        refuse(&stage, &[WITH_BOT_TOKEN, WITH_OWN_TOKEN].concat(), Fault::Error { status, code });
        drop(other.send(&other.white, "move", [("move", "d4".into())]));
        stage.advance(Duration::from_secs(30)).await;
        if cfg!(unix) {
            assert_fails(stage.run(&["health"]).await, "not connected");
        }
        stage.discord.heal();
        table.wait_for_text("the clocks stood still").await;
        assert_says(&table.play("Nf3").await.unwrap(), "Black to move");
        other.wait_for_text("played **d4**").await;
    }
}

#[cfg(unix)]
#[tokio::test]
async fn health_finds_an_outage_while_nobody_plays() {
    let stage = Stage::new().await;
    refuse(&stage, &WITH_BOT_TOKEN, Fault::Error { status: 403, code: 40333 });
    stage.advance(Duration::from_secs(6)).await;
    assert_fails(stage.run(&["health"]).await, "not connected");
    stage.discord.heal();
    stage.advance(Duration::from_secs(3)).await;
    stage.succeeds(&["health"]).await;
}

#[tokio::test]
async fn a_dead_token_ends_the_bot_though_its_answers_still_go_through_and_nothing_is_lost() {
    let mut stage = Stage::new().await;
    let table = rated_game(&stage, "15s").await;
    refuse(&stage, &WITH_BOT_TOKEN, Fault::status(401));
    stage.discord.fail(Route::Callback, 1, Fault::Error { status: 404, code: 10062 });
    drop(table.send(&table.white, "move", [("move", "Nf3".into())]));
    for _ in 0..10 {
        stage.advance(Duration::from_secs(3)).await;
        table.ask(&table.black, "help", []).await;
    }
    assert!(!stage.exit().await.success());
    assert!(stage.log().contains("rejected DISCORD_TOKEN"), "{}", stage.log());
    stage.discord.heal();
    stage.start().await;
    assert_says(&table.wait_for_text("played **Nf3**").await, "Black to move");
    table.play("Nc6").await;
}

#[tokio::test]
async fn expired_interaction_tokens_are_no_outage() {
    let stage = Stage::new().await;
    let table = rated_game(&stage, "15s").await;
    refuse(&stage, &WITH_OWN_TOKEN, Fault::Error { status: 401, code: 50027 });
    drop(table.send(&table.white, "move", [("move", "Nf3".into())]));
    table.wait_for_text("White wins on time").await;
    assert!(!stage.log().contains("stand still"), "{}", stage.log());
}

#[tokio::test]
async fn sessions_that_are_lost_at_once_come_ever_more_slowly_and_cost_no_time() {
    let stage = Stage::new().await;
    let table = rated_game(&stage, "10+0").await;
    for _ in 0..3 {
        stage.discord.disconnect(Disconnect::SessionLost);
        stage.discord.wait_for_bot().await.unwrap();
    }
    let requests = stage.discord.requests();
    let starts = Vec::from_iter(requests.iter().filter(|it| it.route == Route::Identify).map(|it| it.at));
    assert!(starts[3] - starts[2] >= Duration::from_secs(19), "{starts:?}");
    let (used, passed) = (seconds_used(&table).await, (stage.discord.now() - starts[0]).as_secs());
    assert!(used + 28 <= passed, "{used} s were charged of {passed} s");
}

#[tokio::test]
async fn no_session_starts_when_discords_limit_is_all_but_used_up() {
    let mut stage = Stage::empty().await;
    stage.discord.set_quirks(|quirks| quirks.sessions_left = 2);
    stage.launch(stage.bot());
    stage.wait_for_log("the next session starts in").await;
    assert_eq!(stage.discord.count(Route::Identify), 0);
    assert!(stage.stop("TERM").await.success());
}

#[tokio::test]
async fn a_server_that_removed_the_bot_while_it_was_down_has_its_games_aborted() {
    let mut stage = Stage::new().await;
    let (guild, home) = (stage.discord.guild("Other"), stage.game("e4 e5").await);
    let other = Table { channel: stage.discord.channel_in(&guild, "chess"), ..home.clone() };
    other.start([("time", "10+0".into()), ("rated", true.into())]).await;
    other.play("e4 e5").await;
    stage.stop("KILL").await;
    stage.discord.kick_bot(&guild);
    stage.start().await;
    stage.wait_for_log("no longer in this server").await;
    home.play("Nf3").await;
    stage.discord.guild("Other");
    assert_says(&other.ask(&other.white, "games", []).await, "aborted");
}

#[tokio::test]
async fn no_extra_heartbeat_is_sent_without_a_live_clock() {
    let stage = Stage::new().await;
    let slow = stage.table("slow");
    slow.start([("time", "3d".into())]).await;
    stage.advance(Duration::from_secs(7)).await;
    assert!(stage.discord.count(Route::Heartbeat) <= 1, "only serenity's own may come");
}

#[tokio::test]
async fn an_extra_heartbeat_is_given_up_if_it_is_never_answered() {
    let stage = Stage::new().await;
    stage.discord.set_quirks(|quirks| quirks.ignores_early_heartbeats = true);
    let table = rated_game(&stage, "15s").await;
    table.wait_for_text("Black wins on time").await;
    assert!(stage.log().contains("answers no extra heartbeat"));
    assert_eq!(stage.discord.count(Route::Identify), 1);
}

#[tokio::test]
async fn one_route_that_fails_by_itself_stops_no_clock_for_good() {
    let stage = Stage::new().await;
    let table = rated_game(&stage, "15s").await;
    stage.discord.fail(Route::GetApplication, 1000, Fault::status(503));
    table.wait_for_text("Black wins on time").await;
    let failed = stage.discord.requests().into_iter().filter(|request| request.status == Some(503));
    assert!(failed.count() > 0, "the route was never asked");
}

#[tokio::test]
async fn a_game_that_began_after_a_pause_is_not_told_of_it() {
    let stage = Stage::new().await;
    stage.advance(Duration::from_secs(5)).await;
    stage.discord.suspend_bot(Duration::from_secs(30)).await.unwrap();
    let table = rated_game(&stage, "5+0").await;
    stage.advance(Duration::from_secs(10)).await;
    assert_eq!(table.count("I was away"), 0);
    stage.discord.suspend_bot(Duration::from_secs(30)).await.unwrap();
    table.wait_for_text("I was away").await;
}
