//! The real Discord's ways, where they differ from a plain reading of its documentation.

use std::time::Duration;

use sachmat::playground::{Fault, Permissions, Route};

use crate::people::access::pick;
use crate::stage::{Stage, Table, assert_refused, assert_says};

#[tokio::test]
async fn an_interaction_that_cannot_be_read_gets_an_apology_and_its_cause_is_logged() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    stage.discord.set_quirks(|quirks| quirks.garbles_interactions = true);
    assert_refused(&table.ask(&table.white, "help", []).await, "in a form that I can't read");
    assert!(
        stage.log().contains("could not be read") && stage.log().contains("expected a sequence"),
        "{}",
        stage.log()
    );
}

#[tokio::test]
async fn the_log_names_the_field_that_discord_refused() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    stage.discord.fail(Route::Callback, 1, Fault::InvalidField("embeds.0.title"));
    assert_refused(&table.ask(&table.white, "help", []).await, "Sorry");
    assert!(stage.log().contains("embeds.0.title: BASE_TYPE_MAX_LENGTH"), "{}", stage.log());
}

#[tokio::test]
async fn a_command_of_another_release_is_logged() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let url = format!("{}/api/v10/applications/{}/commands", stage.discord.api_base(), stage.discord.bot().id);
    let put = reqwest::Client::builder().no_proxy().build().unwrap().put(url);
    let dance = serde_json::json!([{ "name": "dance", "description": "Of another release" }]);
    put.header("authorization", format!("Bot {}", stage.discord.token())).json(&dance).send().await.unwrap();
    assert_refused(&table.ask(&table.white, "dance", []).await, "I don't know that command");
    assert!(stage.log().contains("dance"), "{}", stage.log());
}

#[tokio::test]
async fn a_first_answer_has_its_picture_whatever_the_bots_permissions() {
    let stage = Stage::new().await;
    let table = stage.game("").await;
    stage.discord.deny(&table.channel, Permissions::ATTACH_FILES | Permissions::EMBED_LINKS);
    let board = table.play("e4").await.unwrap();
    assert_eq!((board.files.len(), board.embeds.len()), (1, 1));
}

#[tokio::test]
async fn a_board_comes_as_text_where_uploads_are_limited_or_automod_blocks_a_name() {
    let stage = Stage::new().await;
    let table = stage.game("").await;
    stage.discord.fail(Route::Callback, 1, Fault::Error { status: 403, code: 400_001 });
    let limited = table.type_move(&table.white, "e4").await;
    assert!(!limited.is_ephemeral() && limited.files.is_empty() && limited.text().contains("[P]"), "{limited:#?}");

    stage.discord.set_quirks(|quirks| quirks.blocked_word = Some("Bob".to_owned()));
    let blocked = table.type_move(&table.black, "e5").await;
    assert!(blocked.pings_only(&table.white) && blocked.buttons().contains(&"Move"), "{blocked:#?}");
    assert_says(&blocked, "[p]");
}

#[tokio::test]
async fn a_thread_whose_name_is_refused_gets_a_neutral_one() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let challenge = table.challenge([("thread", true.into())]).await;
    stage.discord.set_quirks(|quirks| quirks.blocked_word = Some("Ann vs".to_owned()));
    assert_says(stage.discord.click(&table.black, &challenge, "Accept").await.unwrap().message(), "The game is in");
    assert_eq!(stage.discord.threads(&table.channel)[0].name, "Chess game 1");
}

#[tokio::test]
async fn an_announcement_channel_takes_threads_and_they_take_siblings() {
    let stage = Stage::new().await;
    let news = stage.discord.announcement_channel("news");
    let mut table = Table { channel: news.clone(), ..stage.table("general") };
    for count in [1, 2] {
        let challenge = table.challenge([("thread", true.into())]).await;
        stage.discord.click(&table.black, &challenge, "Accept").await.unwrap();
        table.channel =
            stage.discord.wait_until(|| stage.discord.threads(&news).get(count - 1).cloned()).await.unwrap();
        table.wait_for_text("White to move").await;
    }
}

#[tokio::test]
async fn what_a_private_message_leads_to_is_no_reply_to_it_unless_the_bot_cannot_post() {
    let stage = Stage::hearing_everything().await;
    let table = stage.table("general");
    let board = pick(&table, &table.start([]).await, &["e2", "e4"]).await;
    assert!(board.prompt.is_none() && board.pings_only(&table.black));
    let viewer = table.ask(&table.white, "replay", []).await;
    assert!(table.click_through(&table.white, &viewer, "Share").await.prompt.is_none());

    stage.discord.fail(Route::PostMessage, 1, Fault::Error { status: 403, code: 50001 });
    let board = pick(&table, &board, &["e7", "e5"]).await;
    assert!(board.prompt.is_some() && board.pings_only(&table.white));
}

#[tokio::test]
async fn an_entry_point_command_is_kept() {
    let mut stage = Stage::empty().await;
    stage.discord.set_quirks(|quirks| quirks.has_entry_point = true);
    stage.start().await;
    stage.crash_and_restart().await;
    assert_eq!(stage.discord.count(Route::PutCommands), 1);
}

#[tokio::test]
async fn a_proxys_wait_is_kept() {
    let stage = Stage::new().await;
    let table = stage.game("").await;
    stage.discord.fail(Route::Callback, 1, Fault::ProxyBusy(Duration::from_secs(2)));
    table.type_move(&table.white, "e4").await;
    let mut answers = stage.discord.requests().into_iter().rev().filter(|request| request.route == Route::Callback);
    let [second, first] = std::array::from_fn(|_| answers.next().unwrap());
    assert!(first.status == Some(429) && second.at - first.at >= Duration::from_secs(2));
}

#[tokio::test]
async fn a_press_whose_thread_is_archived_meanwhile_is_no_fault() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let page = table.ask(&table.white, "rules", []).await;
    stage.discord.fail(Route::Callback, 1, Fault::Error { status: 400, code: 50083 });
    stage.discord.click(&table.white, &page, "Next").acknowledged().await.unwrap();
    stage.stop("TERM").await;
    assert!(table.private(&table.white).len() == 1 && !stage.log().contains("ERROR"));
}

#[tokio::test]
async fn a_new_message_that_an_archived_thread_refuses_gets_an_apology() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    stage.discord.fail(Route::Callback, 1, Fault::Error { status: 400, code: 50083 });
    assert_refused(&table.ask(&table.white, "rules", []).await, "Sorry");
}
