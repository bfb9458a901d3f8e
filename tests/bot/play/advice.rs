//! What a person is told to do can be done where they are.

use crate::stage::{Stage, Table, assert_refused, assert_says};

#[tokio::test]
async fn the_direct_chat_is_never_told_to_challenge() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let table = Table { channel: stage.discord.dm(&table.white), ..table };
    let mut told = Vec::new();
    for command in ["board", "games", "help"] {
        told.push(table.ask(&table.white, command, []).await);
    }
    table.ask(&table.white, "computer", [("color", "White".into())]).await;
    table.ask(&table.white, "resign", []).await;
    told.push(table.type_move(&table.white, "e4").await);
    for text in told.iter().map(|message| message.text()) {
        assert!(text.contains("/computer") && !text.contains("/challenge") && !text.contains("/profile"), "{text}");
    }
}

#[tokio::test]
async fn commands_are_named_as_the_persons_discord_shows_them() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let (ann, jana) = (&table.white, &stage.discord.user("Jana").speaking("cs"));
    table.ask(ann, "settings", [("language", "cs".into())]).await;
    assert_refused(&table.ask(ann, "board", []).await, "Začni partii příkazem `/challenge`");
    assert_refused(&table.ask(jana, "board", []).await, "Začni partii příkazem `/výzva`");
    let mixed = Table { black: jana.clone(), ..table.clone() };
    table.ask(ann, "settings", [("chat-moves", false.into())]).await;
    assert_says(&mixed.start([]).await, "napiš třeba /move e4");
}

#[tokio::test]
async fn the_first_boards_example_is_a_legal_move() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let board = table.start([("fen", "4k3/8/8/8/8/8/8/R3K3 w".into())]).await.text();
    table.play(board.split("like ").nth(1).unwrap().split(',').next().unwrap()).await.unwrap();
}

#[tokio::test]
async fn a_player_whose_game_is_in_a_thread_gets_a_link_to_it() {
    let stage = Stage::new().await;
    let (busy, empty, eve) = (stage.game("e4").await, stage.table("empty"), stage.discord.user("Eve"));
    busy.ask(&eve, "computer", [("color", "White".into())]).await;
    let thread = stage.discord.threads(&busy.channel).remove(0);
    for table in [&busy, &empty] {
        assert_refused(&table.type_move(&eve, "e4").await, &format!("Your game is in {}", thread.mention()));
    }
    assert_refused(&busy.type_move(&stage.discord.user("Sam"), "e4").await, "welcome to watch");
}

#[tokio::test]
async fn a_moderator_is_asked_before_aborting_their_own_game() {
    let stage = Stage::new().await;
    let table = stage.game("e4 e5").await;
    let admin = table.white.clone().admin();
    let question = table.ask(&admin, "abort", []).await;
    assert_refused(&question, "As a moderator you still can");
    table.play("Nf3").await;
    assert_refused(&table.click(&table.white, &question, "Yes, abort").await, "too late");
    assert_says(&table.click_through(&admin, &question, "Yes, abort").await, "aborted by a moderator");
}

#[tokio::test]
async fn text_mode_holds_for_whoever_asks_for_the_board() {
    let stage = Stage::new().await;
    let table = stage.game("e4").await;
    table.ask(&table.white, "settings", [("text-mode", true.into())]).await;
    assert_says(&table.ask(&table.white, "board", []).await, "White: king e1");
    assert!(!table.ask(&table.black, "board", []).await.text().contains("king e1"));
}
