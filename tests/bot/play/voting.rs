//! Vote games.

use std::time::Duration;

use sachmat::playground::{Message, Permissions, User};

use crate::stage::{Stage, Table, assert_refused, assert_says};

/// Starts a game in which the channel has White against Bob, with the shortest time for a vote.
async fn start(table: &Table) -> Message {
    let options = [("opponent", (&table.black).into()), ("color", "White".into()), ("time", "15s".into())];
    table.ask(&table.black, "vote-game", options).await
}

async fn vote(table: &Table, user: &User, text: &str) {
    assert_refused(&table.type_move(user, text).await, &format!("Your vote: **{text}**"));
}

#[tokio::test]
async fn votes_are_secret_until_they_close_and_outlast_a_kill_and_a_backup() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let [ann, cy, di, eve] = ["Ann", "Cy", "Di", "Eve"].map(|name| stage.discord.user(name));
    let board = start(&table).await;
    for (user, text) in [(&ann, "Nh3"), (&cy, "Na3"), (&ann, "Na3"), (&eve, "Nh3")] {
        vote(&table, user, text).await;
    }
    stage.crash_at_once_and_restart().await;
    assert_says(&table.click_each(&di, &board, &["Move", "♘ g1", "h3"]).await, "Your vote: **Nh3**");
    assert_refused(&table.type_move(&table.black, "e4").await, "not your turn");
    stage.discord.say(&ann, &table.channel, "e4");
    table.forget(&eve).await;
    assert!(!stage.restore_from_backup().await.contains(&eve.id.to_string()));

    // Bob, who plays against the channel, looks at all that he can get at.
    for command in ["board", "pgn", "replay", "games"] {
        table.ask(&table.black, command, []).await;
    }
    assert_eq!(table.count("The vote on"), 0, "the vote has closed already");
    for message in stage.discord.messages_for(&table.black, &table.channel) {
        let mut all = format!("{} {:?}", message.text(), message.buttons());
        for file in &message.files {
            all += file.alt.as_deref().unwrap_or_default();
            all += str::from_utf8(&file.bytes).unwrap_or_default();
        }
        assert!(!all.contains("h3") && !all.contains("a3"), "{all}");
    }

    stage.advance(Duration::from_secs(15)).await;
    let tally = table.wait_for_text("The vote on move 1: 3 voters").await;
    assert_says(&tally, "**Na3** · 2 (67%)\n**Nh3** · 1 (33%)");
    table.wait_for_text("played **Na3**").await;
    assert_says(&table.type_move(&table.black, "e5").await, "Nobody has voted yet");
}

#[tokio::test]
async fn the_channel_resigns_only_by_a_vote_and_its_game_is_like_any_other() {
    let stage = Stage::new().await;
    let (table, cy) = (stage.table("general"), stage.discord.user("Cy"));
    let board = table
        .ask(&table.white, "vote-game", [("level", 1.into()), ("color", "Black".into()), ("time", "15s".into())])
        .await;
    let board = table.board_after(&board).await;
    assert_refused(&table.ask(&cy, "abort", []).await, "nothing here is up to you alone");
    assert_refused(&table.ask(&cy, "hint", []).await, "no hints in a vote game");
    for user in [&table.white, &cy] {
        assert_refused(&table.ask(user, "resign", []).await, "Your vote: **Resign**");
    }
    table.wait_for_edit(&board, |board| board.text().contains("2 people have voted")).await;
    table.wait_for_text("**Resign** · 2 (100%)").await;
    let pgn = table.pgn().await;
    assert!(pgn.contains("[Black \"The channel\"]") && !pgn.contains("BlackElo"), "{pgn}");
    table.ask(&cy, "review", []).await;
    table.wait_for_text("Review of game 1").await;
}

#[tokio::test]
async fn a_draw_that_is_voted_to_a_premove_is_put_to_its_player() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let voters = ["Ann", "Cy", "Di"].map(|name| stage.discord.user(name));
    start(&table).await;
    table.ask(&table.black, "premove", [("moves", "e5".into())]).await;
    vote(&table, &voters[0], "e4").await;
    for voter in &voters[1..] {
        table.ask(voter, "draw", []).await;
    }
    stage.advance(Duration::from_secs(15)).await;
    let is_offer = |it: &Message| it.buttons().iter().any(|label| label.contains("Accept"));
    let offer = stage.discord.wait_for(&table.channel, is_offer).await.unwrap();
    assert!(offer.pings_only(&table.black));
    table.click(&table.black, &offer, "Accept").await;
    assert!(table.pgn().await.contains("1. e4 e5 1/2-1/2"));
}

#[tokio::test]
async fn the_computer_goes_on_at_the_next_act_after_a_vote_has_closed_where_the_bot_could_not_post() {
    let stage = Stage::new().await;
    for (name, is_allowed_again) in [("allowed", true), ("muted", false)] {
        let table = stage.table(name);
        table.ask(&table.white, "vote-game", [("color", "White".into()), ("time", "15s".into())]).await;
        vote(&table, &table.white, "e4").await;
        stage.discord.deny(&table.channel, Permissions::SEND_MESSAGES);
        stage.advance(Duration::from_secs(20)).await;
        if is_allowed_again {
            stage.discord.allow(&table.channel, Permissions::SEND_MESSAGES);
        }
        table.type_move(&table.white, "Nf3").await;
        stage.idle().await;
        assert!(table.fen().await.contains(" w "), "{name}");
    }
}
