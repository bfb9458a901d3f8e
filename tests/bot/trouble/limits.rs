//! Keeping within what Discord allows, and provoking no refusal that could be foreseen.

use std::time::Duration;

use sachmat::playground::{Fault, Permissions, Route};

use crate::stage::{Stage, Table, assert_says};

const TOO_LATE: Fault = Fault::Error { status: 404, code: 10062 };

fn answered_with(stage: &Stage, status: u16) -> Vec<Route> {
    let requests = stage.discord.requests().into_iter();
    requests.filter(|request| request.status == Some(status)).map(|request| request.route).collect()
}

/// Plays moves whose boards must go through the channel.
async fn play_by_post(table: &Table, moves: &[&str]) {
    for (text, user) in moves.iter().zip([&table.white, &table.black].into_iter().cycle()) {
        table.discord.fail(Route::Callback, 1, TOO_LATE);
        drop(table.send(user, "move", [("move", (*text).into())]));
        table.wait_for_text(&format!("played **{text}**")).await;
    }
}

#[tokio::test]
async fn posts_keep_within_their_bucket_and_hold_up_no_other_channel_or_answer() {
    let stage = Stage::new().await;
    let (table, other) = (stage.game("").await, stage.table("other"));
    other.start([]).await;
    stage.discord.set_quirks(|quirks| quirks.bucket = Some((2, Duration::from_secs(5))));
    play_by_post(&table, &["e4", "e5", "Nf3", "Nc6"]).await;
    let exhausted = stage.discord.now();
    play_by_post(&other, &["d4"]).await;
    table.play("Bb5 a6").await;
    assert!(stage.discord.now() - exhausted < Duration::from_secs(2));
    play_by_post(&table, &["Ba4"]).await;
    assert_eq!(answered_with(&stage, 429), []);
    assert!(!stage.log().contains("did not take"), "{}", stage.log());
}

#[tokio::test]
async fn edits_of_a_private_board_keep_within_their_tokens_bucket() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let onlooker = stage.discord.user("Cyd");
    let own = table.click(&onlooker, &table.start([]).await, "Move").await;
    stage.discord.set_quirks(|quirks| quirks.bucket = Some((2, Duration::from_secs(2))));
    table.play("e4 e5 Nf3 Nc6").await;
    table.wait_for_edit(&own, |own| own.text().contains("Nc6")).await;
    assert_eq!(answered_with(&stage, 429), []);
}

#[tokio::test]
async fn where_pictures_are_known_to_be_forbidden_the_text_is_sent_first() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    stage.discord.deny(&table.channel, Permissions::ATTACH_FILES);
    let board = table.start([]).await;
    assert!(board.files.is_empty() && board.embeds.len() == 1);
    play_by_post(&table, &["e4"]).await;
    assert!(table.wait_for_text("played **e4**").await.files.is_empty());
    assert_eq!(answered_with(&stage, 403), []);

    stage.discord.allow(&table.channel, Permissions::ATTACH_FILES);
    let swapped = Table { white: table.black.clone(), ..table.clone() };
    play_by_post(&swapped, &["e5"]).await;
    assert_eq!(table.wait_for_text("played **e5**").await.files.len(), 1);
}

#[tokio::test]
async fn a_channel_that_has_refused_a_picture_is_not_sent_the_next() {
    let mut stage = Stage::empty().await;
    stage.discord.set_quirks(|quirks| quirks.has_message_content = true);
    stage.start().await;
    let table = stage.game("").await;
    stage.discord.deny(&table.channel, Permissions::ATTACH_FILES | Permissions::EMBED_LINKS);
    for (user, text) in [(&table.white, "e4"), (&table.black, "e5"), (&table.white, "Nf3")] {
        stage.discord.say(user, &table.channel, text);
        table.wait_for_text(&format!("played **{text}**")).await;
    }
    assert_eq!(answered_with(&stage, 403), [Route::PostMessage]);
}

#[tokio::test]
async fn a_neutral_thread_whose_answer_is_lost_is_found_again_and_by_its_own_game_alone() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    for (count, opponent) in [(1, "Bob"), (2, "Cyd")] {
        let table = Table { black: stage.discord.user(opponent), ..table.clone() };
        let challenge = table.challenge([("thread", true.into())]).await;
        stage.discord.set_quirks(|quirks| quirks.blocked_word = Some("Ann vs".to_owned()));
        stage.discord.fail(Route::CreateThread, 1, Fault::Error { status: 400, code: 200_001 });
        stage.discord.fail(Route::CreateThread, 1, Fault::LostAnswer);
        drop(stage.discord.click(&table.black, &challenge, "Accept"));
        stage.wait_for_outbox().await;
        stage.discord.set_quirks(|quirks| quirks.blocked_word = None);
        let threads = stage.discord.threads(&table.channel);
        assert_eq!(threads.len(), count);
        assert_says(&stage.discord.messages(&threads[count - 1])[0], opponent);
    }
}
