//! Playing again.

use crate::stage::{FOOLS_MATE, Stage, Table, assert_refused, assert_says};

#[tokio::test]
async fn a_rematch_swaps_colours_and_keeps_the_terms() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    table.start([("time", "3d".into())]).await;
    let last = table.play(FOOLS_MATE).await.unwrap();
    assert_refused(&table.click(&stage.discord.user("Eve"), &last, "Rematch").await, "not playing");
    assert!(table.click(&table.white, &last, "Rematch").await.pings_only(&table.black));
    assert_refused(&table.click(&table.white, &last, "Rematch").await, "already");
    assert!(table.click(&table.black, &last, "Rematch").await.pings_only(&table.black));
    let pgn = table.pgn().await;
    assert!(pgn.contains("[White \"Bob\"]") && pgn.contains("[TimeControl \"1/259200\"]"), "{pgn}");
}

#[tokio::test]
async fn a_rematch_that_went_to_a_thread_starts_once() {
    let stage = Stage::new().await;
    let (table, practice) = (stage.game(FOOLS_MATE).await, stage.table("practice"));
    let against_bob = table.ask(&table.white, "board", []).await;
    practice.ask(&table.white, "computer", [("color", "White".into())]).await;
    let against_computer = practice.ask(&table.white, "resign", []).await;
    table.ask(&stage.discord.user("Ada").admin(), "server-settings", [("threads", true.into())]).await;

    let challenge = table.click(&table.white, &against_bob, "Rematch").await;
    stage.discord.click(&table.black, &challenge, "Accept").await.unwrap();
    table.wait_for_text("The game is in").await;
    assert_says(&practice.click(&table.white, &against_computer, "Rematch").await, "The game is in");
    for (table, last) in [(table, against_bob), (practice, against_computer)] {
        let thread = stage.discord.threads(&table.channel).remove(0);
        assert_refused(&table.click(&table.white, &last, "Rematch").await, &thread.mention());
    }
}

#[tokio::test]
async fn only_a_new_thread_pings_someone_who_wants_no_pings() {
    let stage = Stage::new().await;
    let parent = stage.table("general");
    parent.ask(&parent.white, "settings", [("pings", false.into())]).await;
    let challenge = parent.challenge([("thread", true.into())]).await;
    stage.discord.click(&parent.black, &challenge, "Accept").await.unwrap();
    let thread = stage.discord.wait_until(|| stage.discord.threads(&parent.channel).pop()).await.unwrap();
    let table = Table { channel: thread, ..parent };
    assert_eq!(table.wait_for_text("White to move").await.pings.len(), 2);
    let last = table.play(FOOLS_MATE).await.unwrap();
    let challenge = table.click(&table.white, &last, "Rematch").await;
    assert!(table.click_through(&table.black, &challenge, "Accept").await.pings_only(&table.black));
}

#[tokio::test]
async fn chess960_draws_a_new_start_after_each_pair_of_games() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    assert_says(&table.start([("variant", "Chess960".into())]).await, "Game 1 · Chess960");
    let mut starts = vec![table.fen().await];
    for _ in 0..4 {
        let last = table.ask(&table.white, "resign", []).await;
        table.click(&table.white, &last, "Rematch").await;
        table.click(&table.black, &last, "Rematch").await;
        starts.push(table.fen().await);
    }
    assert_eq!(Vec::from_iter(starts.windows(2).map(|pair| pair[0] == pair[1])), [true, false, true, false]);
}

#[tokio::test]
async fn two_presses_at_once_leave_no_challenge_with_buttons() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    table.start([]).await;
    let last = table.play(FOOLS_MATE).await.unwrap();
    for press in [&table.white, &table.black].map(|user| stage.discord.click(user, &last, "Rematch")) {
        press.await.unwrap();
    }
    let is_tidy = || stage.discord.messages(&table.channel).iter().all(|it| !it.buttons().contains(&"Accept"));
    stage.discord.wait_until(|| is_tidy().then_some(())).await.unwrap();
}

#[tokio::test]
async fn a_rematch_in_a_thread_names_it_anew_and_its_result_reaches_the_channel() {
    let stage = Stage::new().await;
    let parent = stage.table("general");
    let challenge = parent.challenge([("thread", true.into())]).await;
    stage.discord.click(&parent.black, &challenge, "Accept").await.unwrap();
    let thread = stage.discord.wait_until(|| stage.discord.threads(&parent.channel).pop()).await.unwrap();
    let table = Table { channel: thread, ..parent.clone() };
    table.wait_for_text("White to move").await;
    let end = table.play(FOOLS_MATE).await.unwrap();
    let offer = table.click(&table.white, &end, "Rematch").await;
    table.click_through(&table.black, &offer, "Accept").await;
    let again = Table { white: table.black, black: table.white, ..table };
    again.play("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#").await;
    stage.wait_for_outbox().await;
    assert_eq!(stage.discord.threads(&parent.channel)[0].name, "Game 2: Bob vs Ann");
    assert_eq!([parent.count("0–1"), parent.count("1–0")], [1, 1]);
}
