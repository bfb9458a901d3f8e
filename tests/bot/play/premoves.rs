//! Thinking ahead, and keeping track of many games.

use crate::stage::{Stage, assert_refused, assert_says};

#[tokio::test]
async fn a_line_outlives_a_kill_is_played_with_its_trigger_and_is_shown_to_nobody_else() {
    let mut stage = Stage::new().await;
    let table = stage.game("e4").await;
    let note = table.ask(&table.white, "premove", [("moves", "c5 Nf3 d6 d4".into())]).await;
    assert!(note.is_ephemeral());
    assert_says(&note, "1... c5 2. Nf3 d6 3. d4");
    stage.crash_at_once_and_restart().await;
    assert_refused(&table.ask(&table.black, "premove", []).await, "nothing queued");
    assert!(!table.pgn().await.contains("Nf3") && !table.ask(&table.black, "board", []).await.text().contains("Nf3"));

    let board = table.type_move(&table.black, "c5").await;
    assert!(board.text().contains("1. e4 c5 2. Nf3") && board.pings_only(&table.black));
    let note = table.ask(&table.white, "premove", []).await;
    assert_says(&note, "2... d6 3. d4");
    assert_says(&table.click(&table.white, &note, "Cancel").await, "cancelled");
    assert_says(&table.type_move(&table.black, "d6").await, "White to move");
}

#[tokio::test]
async fn a_premove_that_does_not_fit_is_dropped_with_a_private_word() {
    let stage = Stage::new().await;
    let table = stage.game("e4").await;
    let note = table.ask(&table.white, "premove", [("moves", "e5".into())]).await;
    assert!(table.type_move(&table.black, "e5").await.pings_only(&table.white));
    stage.discord.wait_until(|| stage.discord.refresh(&note).is_none().then_some(())).await.unwrap();
    assert_says(table.private(&table.white).last().unwrap(), "does not fit after **e5**");
    assert_eq!(table.count("premove"), 0);
    assert_refused(&table.ask(&table.white, "premove", [("moves", "Nf3".into())]).await, "It's your turn");
}

#[tokio::test]
async fn a_move_out_of_turn_is_refused_with_a_button_that_queues_it() {
    let stage = Stage::new().await;
    let table = stage.game("e4").await;
    assert!(table.type_move(&table.white, "Qh6").await.buttons().is_empty());
    let refusal = table.type_move(&table.white, "knight to f3").await;
    assert_refused(&refusal, "not your turn");
    let note = table.click(&table.white, &refusal, "Queue Nf3").await;
    assert_says(&table.type_move(&table.black, "a6").await, "2. Nf3");
    stage.discord.wait_until(|| stage.discord.refresh(&note).is_none().then_some(())).await.unwrap();
}

#[tokio::test]
async fn a_challenge_lives_as_long_as_one_of_its_moves() {
    let stage = Stage::new().await;
    for (time, hours) in [("5+0", 1), ("180+0", 3), ("7d", 7 * 24)] {
        let table = stage.table(time);
        let text = table.ask(&table.white, "challenge", [("time", time.into())]).await.text();
        let expiry: u64 = text.split("<t:").nth(1).unwrap().split(':').next().unwrap().parse().unwrap();
        let now = stage.discord.date().as_second().cast_unsigned();
        assert_eq!((expiry - now + 1800) / 3600, hours);
    }
}

#[tokio::test]
async fn games_that_wait_come_first_by_deadline_and_one_leads_to_the_next() {
    let stage = Stage::new().await;
    let tables = ["soon", "theirs", "late", "untimed"].map(|name| stage.table(name));
    for (table, time) in tables.iter().zip(["1d", "2d", "7d", "none"]) {
        table.start([("time", time.into())]).await;
    }
    let (ann, eve) = (&tables[0].white, stage.discord.user("Eve"));
    let board = tables[1].play("e4").await.unwrap();
    let order =
        |text: String| String::from_iter(text.lines().filter_map(|line| line.strip_prefix('`')?.chars().next()));
    assert_eq!(order(tables[0].ask(ann, "games", []).await.text()), "1342");
    assert_eq!(order(tables[0].ask(&eve, "games", [("player", ann.into())]).await.text()), "1342");
    assert_eq!(order(tables[0].ask(&eve, "games", [("show", "Live".into())]).await.text()), "4321");

    assert_says(&tables[1].click(ann, &board, "Next game").await, &tables[0].channel.mention());
    assert_refused(&tables[1].click(&eve, &board, "Next game").await, "No other game");
}

#[tokio::test]
async fn a_second_line_joins_the_first_and_each_note_cancels_only_its_own() {
    let mut stage = Stage::new().await;
    let table = stage.game("e4").await;
    let queue = async |moves: &str| table.ask(&table.white, "premove", [("moves", moves.into())]).await;
    let first = queue("e6 d4").await;
    assert_says(&queue("c5 Nf3 (e5 Nc3)").await, "1... e6 2. d4");
    table.wait_for_edit(&first, |note| note.text().contains("1... e5 2. Nc3")).await;
    stage.crash_and_restart().await;
    assert_says(&table.click(&table.white, &first, "Cancel").await, "cancelled");
    let all = table.ask(&table.white, "premove", []).await;
    assert!(all.text().contains("1... c5 2. Nf3") && !all.text().contains("e6"), "{}", all.text());
    assert_says(&table.type_move(&table.black, "e5").await, "2. Nc3");
}

#[tokio::test]
async fn a_line_that_is_typed_out_of_turn_keeps_its_condition() {
    let stage = Stage::new().await;
    for (reply, then) in [("Nf6", "2. e5"), ("a6", "White to move")] {
        let table = stage.table(reply);
        table.start([]).await;
        table.play("e4").await;
        let refusal = table.type_move(&table.white, "Nf6 e5").await;
        assert_says(&table.click(&table.white, &refusal, refusal.buttons()[0]).await, "1... Nf6 2. e5");
        assert_says(&table.type_move(&table.black, reply).await, then);
    }
}

#[tokio::test]
async fn a_draw_that_is_offered_to_a_premove_can_still_be_accepted() {
    let stage = Stage::new().await;
    let table = stage.game("e4 e5 Nf3").await;
    table.ask(&table.white, "premove", [("moves", "Bc4".into())]).await;
    let offer = table.ask(&table.black, "draw", []).await;
    assert_says(&table.type_move(&table.black, "Nc6").await, "3. Bc4");
    stage.idle().await;
    table.click(&table.white, &stage.discord.refresh(&offer).unwrap(), "Accept").await;
    assert!(table.pgn().await.contains("1/2-1/2"));
}

#[tokio::test]
async fn a_word_that_belongs_to_a_move_is_no_move_of_its_own() {
    let stage = Stage::new().await;
    let table = stage.game("e4 a6 e5").await;
    for moves in ["d5 exd6 e.p.", "d5 exd6 ep", "2... d5 3. exd6 e.p. (f5 exf6 e.p.)"] {
        assert_says(&table.ask(&table.white, "premove", [("moves", moves.into())]).await, "2... d5 3. exd6");
    }
    assert_says(&table.type_move(&table.black, "d5").await, "3. exd6");
}
