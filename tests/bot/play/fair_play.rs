//! No engine helps with a game that somebody is playing against a person.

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

#[tokio::test]
async fn the_computer_is_not_led_to_the_position_from_one_move_before_in_any_chat_or_after_a_restart() {
    let mut stage = Stage::new().await;
    let rated = rated_game(&stage).await;
    stage.crash_and_restart().await;
    let other_server = stage.discord.channel_in(&stage.discord.guild("Other"), "chess");
    for channel in [stage.discord.channel("beside"), stage.discord.dm(&rated.black), other_server] {
        let table = Table { channel, ..rated.clone() };
        for moves in [ITALIAN, &format!("{ITALIAN} Nf6")] {
            assert_refused(&table.ask(&table.black, "computer", [("fen", moves.into())]).await, "still playing");
        }
        let before = "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w - - 9 40";
        table.ask(&table.black, "computer", [("fen", before.into())]).await;
        assert_refused(&table.type_move(&table.black, "c3").await, "still playing");
        stage.discord.say(&table.black, &table.channel, &format!("{} c3", stage.discord.bot().mention()));
        stage.discord.wait_for(&table.channel, |it| !it.is_ephemeral() && it.text().contains("still")).await.unwrap();
        assert_says(&table.type_move(&table.black, "a3").await, "a3");
    }
}

#[tokio::test]
async fn only_a_named_opening_is_exempt_and_swapping_the_colours_hides_nothing() {
    let stage = Stage::new().await;
    let game = stage.game("e4 c5").await;
    let ask = async |name: &str, fen: &str| stage.table(name).ask(&game.black, "computer", [("fen", fen.into())]).await;
    assert_says(&ask("named", "e4 c5").await, "White to move");
    game.play("Qh5").await;
    assert_refused(&ask("early", "e4 c5 Qh5").await, "still playing");
    let swapped = "rnb1kbnr/pppp1ppp/8/4p3/2P4q/8/PP1PPPPP/RNBQKBNR w KQkq - 1 2";
    assert_refused(&ask("swapped", swapped).await, "still playing");
}
