//! The computer, hints and reviews.

use sachmat::playground::{Fault, Message, Permissions, Route};

use crate::stage::{Stage, Table, assert_refused, assert_says};

/// Returns the computer's answer to a board on which it was to move.
async fn answer(table: &Table, board: &Message) -> Message {
    table.discord.wait_for(&table.channel, |new| new.id > board.id && new.content.contains("**Computer")).await.unwrap()
}

async fn against_computer(table: &Table, level: i32) -> Message {
    table.ask(&table.white, "computer", [("level", level.into()), ("color", "White".into())]).await
}

#[tokio::test]
async fn the_computer_answers_in_a_direct_chat_and_grants_takebacks() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let table = Table { channel: stage.discord.dm(&table.white), ..table };
    assert_says(&against_computer(&table, 2).await, "Computer, level 2");
    let own = table.type_move(&table.white, "e4").await;
    assert!(own.files[0].alt.as_ref().unwrap().contains("White's side"));
    assert_says(&answer(&table, &own).await, "White to move");
    table.ask(&table.white, "draw", []).await;
    table.wait_for_text("declined").await;
    assert_says(&table.ask(&table.white, "takeback", []).await, "taken back");
    assert!(table.fen().await.starts_with("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/"));
}

#[tokio::test]
async fn challenging_the_bot_starts_a_game_even_where_it_cannot_post() {
    let stage = Stage::new().await;
    let table = Table { black: stage.discord.bot(), ..stage.table("secret") };
    stage.discord.deny(&table.channel, Permissions::VIEW_CHANNEL);
    assert_refused(&table.challenge([("rated", true.into())]).await, "/computer");
    stage.discord.fail(Route::FollowUp, 1, Fault::status(500));
    let first = table.challenge([("fen", "4k3/8/8/8/8/8/8/Q3K3 b - - 0 1".into())]).await;
    assert!(answer(&table, &first).await.pings_only(&table.white));
    table.wait_for_text("**View Channel**").await;
    table.ask(&table.white, "draw", []).await;
    table.wait_for_text("Draw by agreement").await;
}

#[tokio::test]
async fn a_high_level_without_stockfish_says_so_and_a_busy_channel_gets_a_thread() {
    let stage = Stage::new().await;
    let table = stage.game("e4").await;
    assert_refused(&against_computer(&table, 8).await, "The game is in <#");
    let thread = Table { channel: stage.discord.threads(&table.channel).remove(0), ..table };
    thread.wait_for_text("Stockfish is not available").await;
}

#[tokio::test]
async fn a_computer_that_was_to_move_moves_after_a_restart() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    against_computer(&table, 1).await;
    let before = stage.discord.count(Route::Callback);
    stage.discord.fail(Route::Callback, 1, Fault::Hang);
    drop(table.send(&table.white, "move", [("move", "d4".into())]));
    stage.discord.wait_for_requests(Route::Callback, before + 1).await.unwrap();
    stage.crash_at_once_and_restart().await;
    let own = table.wait_for_text("**Ann** played **d4**").await;
    assert!(answer(&table, &own).await.pings_only(&table.white));
}

#[tokio::test]
async fn a_hint_marks_the_piece_then_shows_the_move_and_never_helps_against_a_person() {
    let stage = Stage::new().await;
    let people = stage.game("e4 e5").await;
    assert_refused(&people.ask(&people.white, "hint", []).await, "against the computer");

    let table = Table { black: stage.discord.bot(), ..stage.table("practice") };
    table.challenge([("fen", "6k1/5ppp/8/8/8/8/8/1K1R4 w - - 0 1".into())]).await;
    let piece = table.ask(&table.white, "hint", []).await;
    assert_refused(&piece, "rook on d1");
    assert!(!piece.text().contains("d8"));
    assert_refused(&table.ask(&table.white, "hint", []).await, "Rd8");
    let shown = table.click(&table.white, &piece, "Show the move").await;
    assert_says(&table.click_through(&table.white, &shown, "Play Rd8").await, "White wins by checkmate");
}

async fn review_scholars_mate(stage: &Stage, analyst: &str) {
    let table = stage.game("e4 e5 Bc4 Nc6 Qh5 Nf6").await;
    assert_refused(&table.ask(&table.black, "review", []).await, "once it is over");
    let last = table.play("Qxf7#").await.unwrap();
    assert_refused(&table.click(&table.black, &last, "Review").await, "of 8");
    let overview = table.wait_for_text("Review of game 1").await;
    for text in [analyst, "accuracy", "Nf6 was a blunder", "checkmate with **Qxf7#**"] {
        assert_says(&overview, text);
    }
    let stored = table.ask(&table.white, "review", [("game", "1".into())]).await;
    assert_eq!((stored.text(), &stored.files[0].bytes), (overview.text(), &overview.files[0].bytes));
    let point = table.click(&table.black, &overview, overview.buttons().iter().nth_back(1).unwrap()).await;
    assert_says(&point, "Better was");
    assert!(point.files[0].alt.as_ref().unwrap().contains("Black's side"));
}

#[tokio::test]
async fn a_review_finds_the_blunder_and_is_kept() {
    review_scholars_mate(&Stage::new().await, "built-in").await;
}

#[tokio::test]
#[ignore = "needs Stockfish"]
async fn stockfish_is_found_and_plays_and_reviews() {
    let mut stage = Stage::empty().await;
    stage.env = vec![("STOCKFISH_PATH", String::new()), ("PATH", std::env::var("PATH").unwrap())];
    assert!(stage.run(&["doctor"]).await.1.contains("Stockfish: Stockfish"));
    stage.start().await;
    review_scholars_mate(&stage, "Stockfish").await;
    let table = stage.table("strong");
    assert!(!against_computer(&table, 8).await.text().contains("not available"));
    answer(&table, &table.type_move(&table.white, "e4").await).await;
}

#[tokio::test]
async fn challenges_have_a_limit_for_each_person() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let flood: Vec<_> = (0..40).map(|_| table.send(&table.white, "challenge", [])).collect();
    let mut refusals = Vec::new();
    for reply in flood {
        refusals.extend(Some(reply.await.unwrap()).filter(|reply| reply.is_ephemeral()));
    }
    assert_says(refusals[0].message(), "Try again in");
    assert!(!table.ask(&table.black, "challenge", []).await.is_ephemeral());
}

#[tokio::test]
async fn the_computers_mate_pings_its_opponent() {
    let stage = Stage::new().await;
    let table = Table { black: stage.discord.bot(), ..stage.table("general") };
    // Black's only move mates.
    table.challenge([("fen", "K4R1k/2q3pp/8/2n5/8/5r2/8/8 b".into())]).await;
    assert!(table.wait_for_text("Checkmate").await.pings_only(&table.white));
}

#[tokio::test]
async fn the_computers_thread_is_named_in_the_servers_language() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    stage.discord.set_guild_locale(&stage.discord.home(), "cs");
    table.ask(&stage.discord.user("Ada").admin(), "server-settings", [("threads", true.into())]).await;
    against_computer(&table, 1).await;
    assert_eq!(stage.discord.threads(&table.channel)[0].name, "Partie 1: Ann – Počítač, úroveň 1");
}

#[tokio::test]
#[ignore = "needs Stockfish"]
async fn a_built_in_review_is_made_again_once_stockfish_has_arrived() {
    let mut stage = Stage::new().await;
    let table = stage.game("f3 e5 g4 Qh4#").await;
    table.ask(&table.white, "review", []).await;
    table.wait_for_text("Analysed by the built-in engine").await;
    stage.env = vec![("STOCKFISH_PATH", String::new()), ("PATH", std::env::var("PATH").unwrap())];
    stage.crash_and_restart().await;
    table.ask(&table.white, "review", []).await;
    assert!(!table.wait_for_text("Analysed by Stockfish").await.text().contains("built-in"));
}
