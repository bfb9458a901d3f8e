use sachmat::playground::User;

use crate::stage::{Stage, Table, assert_refused, assert_says};

/// Returns each suggestion's label and value.
async fn suggestions(table: &Table, user: &User, text: &str) -> Vec<(String, String)> {
    let reply = table.discord.autocomplete(user, &table.channel, "move", "move", text).await.unwrap();
    reply.choices.into_iter().map(|choice| (choice.name, choice.value.as_str().unwrap().to_owned())).collect()
}

#[tokio::test]
async fn an_illegal_move_gets_its_reason_a_board_and_a_way_on() {
    let stage = Stage::new().await;
    let table = stage.game("e4 d5 Bb5+").await;
    let refusal = table.type_move(&table.black, "knight to f6").await;
    assert_refused(&refusal, "in check: the bishop on b5 attacks it");
    assert_eq!(refusal.files[0].dimensions(), Some((720, 720)));

    let board = table.click_through(&table.black, &refusal, "c6 · pawn from c7 to c6").await;
    assert_says(&board, "played **c6**");
}

#[tokio::test]
async fn every_move_that_fits_gets_a_button() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    table.start([("fen", "3r3k/2P1P3/8/8/8/8/8/K7 w - - 0 1".into())]).await;
    let promotion = table.type_move(&table.white, "c8").await;
    assert_refused(&promotion, "Which piece");
    assert_eq!(promotion.buttons(), ["♕ Queen", "♖ Rook", "♗ Bishop", "♘ Knight"]);

    let question = table.type_move(&table.white, "pawn takes d8").await;
    assert_eq!(question.buttons().len(), 8);
    let label = question.buttons().into_iter().find(|label| label.starts_with("exd8=N")).unwrap();
    assert_says(&table.click_through(&table.white, &question, label).await, "played **exd8=N**");
}

#[tokio::test]
async fn only_the_player_to_move_is_offered_moves_and_a_label_plays_its_own() {
    let stage = Stage::new().await;
    let (table, empty) = (stage.game("f4 e6 g4").await, stage.table("empty"));
    let eve = stage.discord.user("Eve");
    for (table, user, remark) in
        [(&table, &table.white, "not your turn"), (&table, &eve, "not playing"), (&empty, &eve, "No game")]
    {
        let found = suggestions(table, user, "Q").await;
        assert!(matches!(&found[..], [(label, value)] if label.contains(remark) && value == "Q"), "{found:?}");
    }
    assert_eq!(suggestions(&table, &table.black, "").await.len(), 25);

    let (label, value) = suggestions(&table, &table.black, "dh4").await.remove(0);
    assert_eq!((label.as_str(), value.as_str()), ("Qh4 · queen from d8 to h4", "Qh4"));
    assert_says(&table.type_move(&table.black, &label).await, "wins by checkmate");
}

#[tokio::test]
async fn a_french_player_is_asked_about_r_until_they_pick_their_letters() {
    let stage = Stage::new().await;
    let mut table = stage.table("general");
    table.white = table.white.speaking("fr");
    table.start([("fen", "4k3/7p/8/8/8/8/R7/4K3 w - - 0 1".into())]).await;
    let question = table.type_move(&table.white, "Re2").await;
    assert_refused(&question, "/paramètres notation");
    assert_eq!(question.buttons(), ["Te2 · tour a2 vers e2", "Re2 · roi e1 vers e2"]);
    let (_, rook) = suggestions(&table, &table.white, "Re2").await.remove(1);
    assert_says(&table.type_move(&table.white, &rook).await, "played **Re2+**");

    assert_says(&table.ask(&table.white, "settings", [("notation", "Mine".into())]).await, "(`R D T F C`)");
    assert_says(&table.type_move(&table.black, "Kf7").await, "1. Te2+ Rf7");
    assert_says(&table.type_move(&table.white, "Rd2").await, "1. Re2+ Kf7 2. Kd2");
}
