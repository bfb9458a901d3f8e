use sachmat::playground::{Fault, Route};

use crate::stage::{Stage, assert_refused, assert_says};

#[tokio::test]
async fn a_refusal_is_private_and_changes_nothing() {
    let stage = Stage::new().await;
    let empty = stage.table("empty");
    for command in ["resign", "abort", "draw", "board", "fen", "pgn"] {
        assert_refused(&empty.ask(&empty.white, command, []).await, "no game in this channel");
    }

    let (table, eve) = (stage.game("d4 d5 Nf3 Nf6").await, stage.discord.user("Eve"));
    let before = table.fen().await;
    assert_refused(&table.type_move(&eve, "e4").await, "not playing");
    assert_refused(&table.ask(&eve, "resign", []).await, "not playing");
    assert_refused(&table.type_move(&table.black, "e5").await, "not your turn");
    assert_refused(&table.ask(&table.white, "abort", []).await, "too late");
    let mut answers = Vec::new();
    for text in ["hello", "e5", "Nd2", "--"] {
        let answer = table.type_move(&table.white, text).await;
        assert!(answer.is_ephemeral() && !answers.contains(&answer.text()), "{text}: {}", answer.text());
        answers.push(answer.text());
    }
    assert_eq!(table.fen().await, before);
}

#[tokio::test]
async fn a_repeated_delivery_or_a_double_press_acts_once() {
    let stage = Stage::new().await;
    let table = stage.game("").await;
    stage.discord.deliver_next_twice();
    table.type_move(&table.white, "e4").await;
    let [one, other] = ["e5", "c5"].map(|text| table.send(&table.black, "move", [("move", text.into())]));
    assert_ne!(one.await.unwrap().is_ephemeral(), other.await.unwrap().is_ephemeral());
    assert!(table.fen().await.ends_with("w KQkq - 0 2"));
}

#[tokio::test]
async fn draws_by_rule_are_foretold_and_named() {
    let stage = Stage::new().await;
    let table = stage.game("").await;
    assert_says(&table.play("Nf3 Nf6 Ng1 Ng8").await.unwrap(), "A third time is a draw");
    assert_says(&table.play("Nf3 Nf6 Ng1 Ng8").await.unwrap(), "½–½ · Draw by threefold repetition");

    table.start([("fen", "8/8/4k3/8/8/8/R7/4K3 w - - 95 60".into())]).await;
    assert_says(&table.play("Ra3").await.unwrap(), "within 2 moves");
    assert_says(&table.play("Kd6 Ra4 Kc6 Ra5").await.unwrap(), "Draw by the fifty-move rule");
}

#[tokio::test]
async fn a_draw_offer_is_the_opponents_to_answer_while_it_stands() {
    let stage = Stage::new().await;
    let table = stage.game("e4").await;
    let board = table.play("e5").await.unwrap();
    let offer = table.click(&table.white, &board, "Offer draw").await;
    assert!(offer.pings_only(&table.black));
    assert_refused(&table.click(&table.white, &offer, "Accept").await, "your own offer");
    assert_says(&table.click(&table.black, &offer, "Decline").await, "declined");

    table.ask(&table.black, "draw", []).await;
    assert_refused(&table.click(&table.white, &offer, "Accept").await, "no longer stands");
    assert_says(&table.ask(&table.white, "draw", []).await, "Draw by agreement");
}

#[tokio::test]
async fn the_resign_button_asks_first_and_belongs_to_its_game() {
    let stage = Stage::new().await;
    let table = stage.game("e4").await;
    let board = table.play("e5").await.unwrap();
    let question = table.click(&table.white, &board, "Resign").await;
    assert!(question.is_ephemeral() && table.pgn().await.ends_with("*\n"));
    let last = table.click_through(&table.white, &question, "Yes, resign").await;
    assert_says(&last, "Black wins by resignation");
    assert!(last.pings_only(&table.black));

    table.start([]).await;
    let stale = stage.discord.click_old(&table.white, &table.channel, "resign:1").await.unwrap();
    assert_refused(stale.message(), "This game is over");
    assert_says(&table.ask(&table.black, "resign", []).await, "Game aborted");
}

#[tokio::test]
async fn leaving_with_no_result_never_becomes_a_loss() {
    let stage = Stage::new().await;
    let table = stage.game("").await;
    let board = table.play("e4").await.unwrap();
    let question = table.click(&table.white, &board, "Resign").await;
    table.play("e5").await;
    let question = table.click(&table.white, &question, "Yes, leave").await;
    assert!(question.buttons().contains(&"Yes, resign") && table.pgn().await.ends_with("*\n"));

    let table = stage.table("other");
    let question = table.click(&table.white, &table.start([]).await, "Resign").await;
    assert_says(&table.click_through(&table.white, &question, "Yes, leave").await, "Game aborted");
}

#[tokio::test]
async fn a_moderator_can_abort_any_game() {
    let stage = Stage::new().await;
    let table = stage.game("e4 e5 Nf3").await;
    assert_refused(&table.ask(&stage.discord.user("Eve"), "abort", []).await, "not playing");
    assert_says(&table.ask(&stage.discord.user("Mod").moderator(), "abort", []).await, "aborted by a moderator");
    assert!(table.pgn().await.contains("[Result \"*\"]"));
}

#[tokio::test]
async fn games_challenges_and_buttons_outlive_a_kill() {
    let mut stage = Stage::new().await;
    let (table, other) = (stage.game("e4 e5 Nf3").await, stage.table("other"));
    let (offer, challenge) = (table.ask(&table.white, "draw", []).await, other.challenge([]).await);
    stage.crash_and_restart().await;
    table.click(&table.black, &offer, "Accept").await;
    assert!(table.pgn().await.ends_with("1. e4 e5 2. Nf3 1/2-1/2\n"));
    assert_says(&other.click_through(&other.black, &challenge, "Accept").await, "Game 2");
}

#[tokio::test]
async fn sigterm_finishes_the_move_in_hand() {
    let mut stage = Stage::new().await;
    let table = stage.game("e4").await;
    let before = stage.discord.count(Route::Callback);
    // The refused attempt shows that the move is in hand, and leaves its reply still to be sent.
    stage.discord.fail(Route::Callback, 1, Fault::RateLimit(std::time::Duration::from_millis(700)));
    let reply = table.send(&table.black, "move", [("move", "e5".into())]);
    stage.discord.wait_for_requests(Route::Callback, before + 1).await.unwrap();
    assert!(stage.stop("TERM").await.success());
    assert_says(reply.await.unwrap().message(), "played **e5**");
}

#[tokio::test]
async fn names_stay_text() {
    let stage = Stage::new().await;
    let mut table = stage.table("general");
    table.white = stage.discord.user("@everyone **\"x\"**");
    table.start([]).await;
    let board = table.play("e4").await.unwrap();
    assert!(board.pings_only(&table.black));
    assert_says(&board, "**@\u{200b}everyone \\*\\*\"x\"\\*\\*** played");
    assert!(table.pgn().await.contains(r#"[White "@everyone **\"x\"**"]"#));
}
