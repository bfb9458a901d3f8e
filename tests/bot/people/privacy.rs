//! What is kept about a person, and who sees it.

use crate::stage::{FOOLS_MATE, Stage, Table, assert_fails, assert_refused, assert_says};

#[tokio::test]
async fn forget_me_asks_first_and_leaves_games_anonymous() {
    let stage = Stage::new().await;
    let table = stage.game(FOOLS_MATE).await;
    let question = table.ask(&table.white, "forget-me", []).await;
    assert!(table.pgn().await.contains("Ann"));
    table.click(&table.white, &question, "Yes, forget me").await;
    table.wait_for_text("I have erased").await;
    assert!(table.pgn().await.contains("[White \"?\"]"));
    assert_says(&table.ask(&table.black, "games", []).await, "Anonymous");
}

#[tokio::test]
async fn a_forgotten_player_leaves_no_rating_no_challenge_and_no_id() {
    let stage = Stage::new().await;
    let (table, other) = (stage.table("general"), stage.table("other"));
    table.start([("rated", true.into())]).await;
    assert_says(&table.play(FOOLS_MATE).await.unwrap(), "1338");
    let (made, received) = (
        other.challenge([]).await,
        other.ask(&stage.discord.user("Eve"), "challenge", [("opponent", (&other.white).into())]).await,
    );
    table.forget(&table.white).await;

    for challenge in [made, received] {
        assert_says(&other.wait_for_edit(&challenge, |it| it.buttons().is_empty()).await, "no longer open");
    }
    let (pgn, board) = (table.pgn().await, table.ask(&table.black, "board", []).await);
    assert!(!pgn.contains("WhiteElo") && !pgn.contains("WhiteRatingDiff") && pgn.contains("BlackElo"), "{pgn}");
    assert!(!board.text().contains("1338") && board.text().contains("1662"), "{}", board.text());
    assert_eq!(board.buttons(), ["Review"]);

    for command in ["settings", "games", "profile", "help"] {
        table.ask(&table.white, command, []).await;
    }
    stage.succeeds(&["export", "backup.jsonl"]).await;
    let backup = std::fs::read_to_string(stage.path("backup.jsonl")).unwrap();
    for trace in ["Ann", ":1338", &table.white.id.to_string()] {
        assert!(!backup.contains(trace), "{trace} is in {backup}");
    }
}

#[tokio::test]
async fn sharing_one_game_of_a_file_shares_no_other() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let file = stage.discord.upload("two.pgn", "[White \"Shown\"]\n1. e4 e5 *\n\n[White \"Secret\"]\n1. d4 *");
    let list = table.ask(&table.white, "replay", [("file", file.into())]).await;
    let own = stage.discord.select(&table.white, &list, "1. Shown – Black").await.unwrap().messages.remove(0);
    let all_games = own.components().find(|it| it.label.as_deref() == Some("All games")).unwrap();

    let shared = table.click_through(&table.white, &own, "Share").await;
    let theirs = table.click(&table.black, &shared, "Replay this game").await;
    assert!(!theirs.buttons().contains(&"All games") && !theirs.text().contains("of 2"), "{theirs:#?}");
    let old = stage.discord.click_old(&table.black, &table.channel, all_games.custom_id.as_ref().unwrap());
    assert_refused(old.await.unwrap().message(), "Only one game of that file was shared");
    assert_says(&table.click(&table.white, &own, "All games").await, "2 games");
}

#[tokio::test]
async fn a_host_can_erase_one_server() {
    let mut stage = Stage::new().await;
    let (guild, home) = (stage.discord.guild("Other"), stage.game("e4").await);
    let other = Table { channel: stage.discord.channel_in(&guild, "chess"), ..home.clone() };
    other.start([("rated", true.into())]).await;
    other.play(FOOLS_MATE).await;
    other.start([("time", "10+0".into())]).await;
    other.ask(&other.white, "puzzle", []).await;
    let id = guild.id.to_string();
    assert_fails(stage.run(&["erase-server", &id, "--yes"]).await, "in use");
    stage.stop("TERM").await;

    assert!(stage.succeeds(&["erase-server", &id]).await.contains("Nothing was erased"));
    assert!(stage.succeeds(&["erase-server", &id, "--yes"]).await.contains("Games: 2"));
    assert_fails(stage.run(&["erase-server", &id, "--yes"]).await, "nothing is kept");
    stage.succeeds(&["export", "backup.jsonl"]).await;
    assert!(!std::fs::read_to_string(stage.path("backup.jsonl")).unwrap().contains(&id));
    stage.start().await;
    home.play("e5").await;
    assert_says(&other.ask(&other.white, "leaderboard", []).await, "Nobody");
}

#[tokio::test]
async fn nothing_anonymous_links_to_a_thread_whose_title_has_the_forgotten_name() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let challenge = table.challenge([("thread", true.into())]).await;
    stage.discord.click(&table.black, &challenge, "Accept").await.unwrap();
    let thread = stage.discord.wait_until(|| stage.discord.threads(&table.channel).pop()).await.unwrap();
    crate::stage::Table { channel: thread.clone(), ..table.clone() }.play("e4 e5").await;
    table.forget(&table.white).await;
    let signpost = table.wait_for_edit(&challenge, |it| it.text().contains("Anonymous")).await;
    for message in [signpost, table.ask(&table.black, "games", []).await] {
        assert!(!message.text().contains(&thread.id.to_string()), "{}", message.text());
    }
    stage.wait_for_outbox().await;
    assert_eq!(stage.discord.threads(&table.channel)[0].name, "Game 1: Bob vs Anonymous");
}
