//! Draws and takebacks, and the messages that tell of them.

use sachmat::playground::Message;

use crate::stage::{Stage, assert_refused, assert_says};

fn has_no_buttons(message: &Message) -> bool {
    message.buttons().is_empty()
}

#[tokio::test]
async fn a_move_is_taken_back_by_agreement_in_a_casual_game() {
    let stage = Stage::new().await;
    let table = stage.game("e4").await;
    assert_refused(&table.ask(&table.black, "takeback", []).await, "no move to take back");
    table.play("e5 Qh5 Nc6").await;
    let request = table.ask(&table.white, "takeback", []).await;
    assert_says(&request, "Qh5");
    let board = table.click_through(&table.black, &request, "Accept").await;
    assert!(board.pings_only(&table.white));
    assert_says(&board, "taken back");
    assert!(table.pgn().await.ends_with("1. e4 e5 *\n"));

    let rated = stage.table("rated");
    rated.start([("rated", true.into())]).await;
    rated.play("e4").await;
    assert_refused(&rated.ask(&rated.white, "takeback", []).await, "rated");
    assert_refused(&rated.ask(&rated.black, "claim", []).await, "your turn");
}

#[tokio::test]
async fn an_offer_loses_its_buttons_however_it_ends() {
    let stage = Stage::new().await;
    let ways = [
        ("draw", "move", "no longer stands"),
        ("takeback", "move", "no longer stands"),
        ("draw", "resign", "no longer stands"),
        ("draw", "draw", "accepted"),
        ("takeback", "takeback", "let **Ann** take back"),
    ];
    for (offer, end, text) in ways {
        let table = stage.table(&format!("{offer}-{end}"));
        table.start([]).await;
        table.play("e4 e5 Nf3").await;
        let asked = table.ask(&table.white, offer, []).await;
        match end {
            "move" => table.type_move(&table.black, "Nc6").await,
            command => table.ask(&table.black, command, []).await,
        };
        let closed = table.wait_for_edit(&asked, has_no_buttons).await;
        // An answer that overtakes the offer's own message is told as a lapse.
        assert!(closed.text().contains(text) || closed.text().contains("no longer stands"), "{}", closed.text());
    }
}

#[tokio::test]
async fn a_board_tells_of_an_offer_until_it_is_declined() {
    let stage = Stage::new().await;
    let table = stage.game("e4 e5").await;
    let offer = table.ask(&table.white, "draw", []).await;
    let board = table.play("Nf3").await.unwrap();
    assert_says(&board, "**Ann** offers a draw");
    assert_says(&table.click(&table.black, &offer, "Decline").await, "declined");
    let edited = table.wait_for_edit(&board, |board| !board.text().contains("offers a draw")).await;
    assert_eq!((edited.buttons(), edited.files.len()), (board.buttons(), 1));

    let request = table.ask(&table.white, "takeback", []).await;
    let board = table.ask(&table.black, "board", []).await;
    assert_says(&board, "**Ann** asks to take back");
    table.click(&table.black, &request, "Decline").await;
    table.wait_for_edit(&board, |board| !board.text().contains("take back")).await;
    assert_says(&stage.discord.refresh(&offer).unwrap(), "declined");
}
