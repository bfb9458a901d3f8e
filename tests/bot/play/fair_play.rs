//! No engine helps with a game that somebody is playing against a person.

use std::time::Duration;

use sachmat::playground::{Fault, Route};

use crate::stage::{Stage, Table, assert_refused, assert_says};

const ITALIAN: &str = "e4 e5 Nf3 Nc6 Bc4 Bc5 c3";

/// Ann and Bob play a rated game, in which Black is to move after [`ITALIAN`].
async fn rated_game(stage: &Stage) -> Table {
    let table = stage.table("rated");
    table.start([("rated", true.into())]).await;
    table.play(ITALIAN).await;
    table
}

#[tokio::test]
async fn an_older_game_with_the_same_position_is_not_reviewed_until_the_game_is_over() {
    let stage = Stage::new().await;
    let older = stage.game(&format!("{ITALIAN} Nf6 d4")).await;
    older.ask(&older.black, "resign", []).await;
    let eve = stage.discord.user("Eve");
    older.ask(&eve, "review", [("game", "1".into())]).await;
    older.wait_for_text("Review of game 1").await;

    let rated = rated_game(&stage).await;
    assert_refused(&older.ask(&older.black, "review", [("game", "1".into())]).await, "still playing");
    rated.ask(&rated.black, "resign", []).await;
    assert_says(&older.ask(&older.black, "review", [("game", "1".into())]).await, "Review of game 1");
}

/// Bob tries to have the computer play the position of [`rated_game`] at this table.
async fn assert_guarded(table: &Table) {
    for moves in [ITALIAN, &format!("{ITALIAN} Nf6")] {
        assert_refused(&table.ask(&table.black, "computer", [("fen", moves.into())]).await, "still playing");
    }
    let before = "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w - - 9 40";
    table.ask(&table.black, "computer", [("fen", before.into())]).await;
    assert_refused(&table.type_move(&table.black, "c3").await, "still playing");
    table.discord.say(&table.black, &table.channel, &format!("{} c3", table.discord.bot().mention()));
    table.discord.wait_for(&table.channel, |it| !it.is_ephemeral() && it.text().contains("still")).await.unwrap();
    assert_says(&table.type_move(&table.black, "a3").await, "a3");
}

#[tokio::test]
async fn the_computer_is_not_led_to_the_position_from_one_move_before() {
    let stage = Stage::new().await;
    rated_game(&stage).await;
    assert_guarded(&stage.table("beside")).await;
}

#[tokio::test]
async fn the_guard_holds_in_the_direct_chat_in_another_server_and_after_a_restart() {
    let mut stage = Stage::new().await;
    let rated = rated_game(&stage).await;
    stage.crash_and_restart().await;
    let other_server = stage.discord.channel_in(&stage.discord.guild("Other"), "chess");
    for channel in [stage.discord.dm(&rated.black), other_server] {
        assert_guarded(&Table { channel, ..rated.clone() }).await;
    }
}

#[tokio::test]
async fn a_named_opening_is_guarded_too_and_swapping_the_colours_hides_nothing() {
    let stage = Stage::new().await;
    let game = stage.game("e4 c5").await;
    let ask = async |name: &str, fen: &str| stage.table(name).ask(&game.black, "computer", [("fen", fen.into())]).await;
    assert_refused(&ask("named", "e4 c5").await, "still playing");
    game.play("Qh5").await;
    let swapped = "rnb1kbnr/pppp1ppp/8/4p3/2P4q/8/PP1PPPPP/RNBQKBNR w KQkq - 1 2";
    assert_refused(&ask("swapped", swapped).await, "still playing");
}

#[tokio::test]
async fn beside_a_game_at_its_first_move_the_computer_plays_by_lot_and_gives_no_hint() {
    let stage = Stage::new().await;
    let game = stage.game("").await;
    let (ann, table) = (&game.white, stage.table("beside"));
    table.ask(ann, "computer", [("color", "White".into())]).await;
    table.ask(ann, "hint", []).await;
    stage.idle().await;
    assert_says(table.private(ann).last().unwrap(), "still playing");
    table.type_move(ann, "e4").await;
    table.wait_for_text("by lot").await;
    table.type_move(ann, "h3").await;
    stage.idle().await;
    assert!(table.fen().await.contains(" w "));
    assert!(!table.ask(ann, "board", []).await.text().contains("by lot"));
}

#[tokio::test]
async fn a_review_leaves_out_the_first_moves_while_a_game_has_their_position() {
    let stage = Stage::new().await;
    let older = stage.game("f3 e5 g4 a6 a3 Qh4#").await;
    let (bob, game) = (&older.black, stage.table("beside"));
    game.start([]).await;
    game.play("f3 e5 g4").await;
    let review = async || {
        older.ask(bob, "review", [("game", "1".into())]).await;
        stage.idle().await;
        older.private(bob).pop().unwrap().text()
    };
    // The first review is made, and the second is the stored one.
    for _ in 0..2 {
        let text = review().await;
        assert!(text.contains("left out") && !text.contains("Qh4") && !text.contains("g4"), "{text}");
    }
    game.ask(bob, "resign", []).await;
    let text = review().await;
    assert!(!text.contains("left out") && text.contains("Qh4"), "{text}");
}

#[tokio::test]
async fn a_puzzle_from_an_older_game_waits_while_a_game_has_its_position() {
    let (stage, moves) = (Stage::new().await, "e4 e5 Bc4 Nc6 Qh5 Nf6");
    let older = stage.game(&format!("{moves} a3 Nxh5")).await;
    let (ann, game) = (&older.white, stage.table("beside"));
    older.ask(ann, "resign", []).await;
    older.ask(ann, "review", []).await;
    older.wait_for_text("Review of game 1").await;
    game.start([]).await;
    game.play(moves).await;
    assert_refused(&older.ask(ann, "puzzle", [("from", "My games".into())]).await, "still playing");
}

#[tokio::test]
async fn a_voter_is_guarded_everywhere_until_the_vote_game_is_over() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let (ann, bob, cy) = (&table.white, &table.black, &stage.discord.user("Cy"));
    table.ask(bob, "vote-game", [("opponent", bob.into()), ("color", "White".into()), ("time", "15s".into())]).await;
    table.type_move(ann, "Nh3").await;
    table.type_move(cy, "Nh3").await;
    stage.advance(Duration::from_secs(17)).await;
    table.type_move(bob, "a6").await;
    table.forget(cy).await;
    assert!(!stage.restore_from_backup().await.contains(&cy.id.to_string()));

    let ask = async |user, channel| {
        Table { channel, ..table.clone() }.ask(user, "computer", [("fen", "Nh3 a6".into())]).await
    };
    assert_refused(&ask(ann, stage.discord.dm(ann)).await, "still playing");
    // Anybody in the server may vote next.
    assert_refused(&ask(cy, stage.discord.channel("beside")).await, "still playing");
    assert_says(&ask(cy, stage.discord.dm(cy)).await, "White to move");
    table.ask(bob, "resign", []).await;
    assert_says(&ask(ann, stage.discord.dm(ann)).await, "White to move");
    assert!(!stage.restore_from_backup().await.contains("{\"voter\""));
}

#[tokio::test]
async fn where_a_premove_leads_to_the_position_the_computer_says_that_it_waits_and_then_goes_on() {
    let mut stage = Stage::new().await;
    let (game, table) = (stage.table("general"), stage.table("beside"));
    let ann = &game.white;
    game.start([("fen", "8/7k/8/8/8/6R1/8/K7 b".into())]).await;
    table.ask(ann, "computer", [("fen", "7k/8/8/8/8/8/8/K5R1 w".into())]).await;
    // The computer's only move comes after a board that hangs, which leaves time for the premove.
    let answers = stage.discord.count(Route::Callback);
    stage.discord.fail(Route::Callback, 1, Fault::Hang);
    drop(table.send(ann, "move", [("move", "Rg2".into())]));
    stage.discord.wait_for_requests(Route::Callback, answers + 1).await.unwrap();
    table.ask(ann, "premove", [("moves", "Rg3".into())]).await;
    stage.crash_at_once_and_restart().await;
    table.wait_for_text("played **Rg3**").await;
    stage.advance(Duration::from_secs(3)).await;
    stage.crash_and_restart().await;
    stage.advance(Duration::from_secs(3)).await;
    assert_eq!(table.count("the computer waits"), 1);
    game.ask(ann, "resign", []).await;
    stage.advance(Duration::from_secs(3)).await;
    assert!(table.fen().await.contains(" w "));
}

#[tokio::test]
async fn a_vote_game_is_no_way_to_ask_the_computer() {
    let stage = Stage::new().await;
    let (game, table) = (stage.game("Nh3").await, stage.table("vote"));
    table.ask(&game.black, "vote-game", [("color", "White".into()), ("time", "15s".into())]).await;
    table.type_move(&game.black, "Nh3").await;
    stage.advance(Duration::from_secs(17)).await;
    table.wait_for_text("by lot, since no engine may look at the position of a game that a voter").await;
}

#[tokio::test]
async fn a_vote_game_that_has_just_begun_leaves_a_bystanders_first_moves_alone() {
    let stage = Stage::new().await;
    let (votes, table) = (stage.table("vote"), stage.table("beside"));
    votes.ask(&votes.black, "vote-game", [("color", "White".into())]).await;
    table.ask(&table.white, "computer", [("color", "White".into())]).await;
    table.send(&table.white, "hint", []).await.unwrap();
    table.wait_for_text("Look at your").await;
}
