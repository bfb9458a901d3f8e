//! Diagrams, questions, presented games and handicaps.

use crate::stage::{Stage, Table, assert_refused, assert_says};

#[tokio::test]
async fn a_diagram_takes_any_placement_and_its_caption_stays_text() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let diagram = async |position: &str, option, text: &str| {
        table.ask(&table.white, "diagram", [("position", position.into()), (option, text.into())]).await
    };
    let knight = diagram("8/8/8/3N4/8/8/8/8", "caption", "@everyone **a** [b](https://example.org) <@1>").await;
    assert!(!knight.is_ephemeral() && knight.pings.is_empty() && knight.files.len() == 1);
    assert!(["**a**", "[b](", "<@1>"].iter().all(|markup| !knight.text().contains(markup)), "{}", knight.text());
    assert_says(&diagram("1. e4 e5 2. Nf3", "arrows", "Nc6 Rf3e5").await, "Black to move");
    assert_says(&diagram("e4", "caption", &"*".repeat(500)).await, &"\\*".repeat(500));
    assert_refused(&diagram("e4", "caption", &"a".repeat(501)).await, "up to 500 characters");
    assert_refused(&diagram("e4", "arrows", "e2e9").await, "e2e9");
    assert_refused(&diagram("hello", "squares", "e4").await, "can't find a position");
}

#[tokio::test]
async fn answers_are_secret_until_the_poster_reveals_them() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let (coach, pupils) = (&table.white, ["Bob", "Cy", "Di", "Eve"].map(|name| stage.discord.user(name)));
    let question = table.ask(coach, "diagram", [("position", "1. e4 e5".into()), ("ask", true.into())]).await;
    assert_refused(&table.click(coach, &question, "Reveal").await, "nothing to reveal");
    for (pupil, square) in pupils.iter().zip(["f3", "h3", "f3", "h3"]) {
        let answer = table.click_each(pupil, &question, &["Answer", "♘ Knight g1", square]).await;
        assert_refused(&answer, &format!("Your answer: **N{square}**"));
    }
    stage.crash_at_once_and_restart().await;
    table.forget(&pupils[3]).await;
    stage.restore_from_backup().await;
    let counted = table.wait_for_edit(&question, |it| it.text().contains("3 people have answered")).await;
    assert!(!counted.text().contains("f3") && counted.files[0].bytes == question.files[0].bytes);
    assert!(!table.click(coach, &counted, "Answer").await.text().contains("Nf3"));
    assert_refused(&table.click(&pupils[0], &counted, "Reveal").await, "who asked");

    let revealed = table.click(coach, &counted, "Reveal").await;
    assert_says(&revealed, "**Nf3** · 2 (67%)\n**Nh3** · 1 (33%)");
    assert_refused(&table.click(&pupils[0], &counted, "Answer").await, "too late");
    assert!(!stage.restore_from_backup().await.contains(&pupils[0].id.to_string()));
}

#[tokio::test]
async fn a_question_that_nobody_opened_loses_its_buttons_when_it_closes() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let question = table.ask(&table.white, "diagram", [("position", "1. e4 e5".into()), ("ask", true.into())]).await;
    assert!(!question.rows.is_empty());
    table.forget(&table.white).await;
    table.wait_for_edit(&question, |it| it.rows.is_empty()).await;
}

#[tokio::test]
async fn a_pasted_game_is_shared_without_its_end_and_presented_by_one_person() {
    let stage = Stage::new().await;
    let (table, long) = (stage.table("general"), "word ".repeat(300));
    let moves = format!("1. f3 {{@everyone **weak** [%cal Re1h4]}} e5 {{{long}}} 2. g4 Qh4# 0-1");
    let own = table.ask(&table.white, "replay", [("moves", moves.as_str().into())]).await;
    assert_says(&table.click_through(&table.white, &own, "Present").await, "Starting position");
    let own = table.click_each(&table.white, &own, &["First", "Next"]).await;
    assert_refused(&own, "\\*\\*weak\\*\\*");

    let shared = table.click_through(&table.white, &own, "Share").await.text();
    assert!(["e5", "0–1", "0-1", "weak"].iter().all(|later| !shared.contains(later)), "{shared}");
    let presented = table.click_through(&table.white, &own, "Present").await;
    assert_refused(&table.click(&table.black, &presented, "Next").await, "only they can move");
    let next = table.click(&table.white, &presented, "Next").await;
    assert!(next.id == presented.id && next.text().contains('…') && !next.text().contains("g4"), "{}", next.text());

    table.send(&table.black, "review", [("moves", "f3 e5 g4 Qh4".into())]).await.unwrap();
    let review = table.wait_for_text("2.\u{a0}g4 was a blunder").await;
    assert_says(&table.click_through(&table.black, &review, "Share").await, "shared a review");
    let link = table.ask(&table.black, "review", [("moves", "https://lichess.org/analysis".into())]).await;
    assert_refused(&link, "copy the **PGN**");
}

#[tokio::test]
async fn the_giver_of_odds_and_of_time_stays_the_giver_in_a_rematch() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    assert_refused(&table.challenge([("odds", "Rook".into()), ("rated", true.into())]).await, "always casual");
    table.start([("odds", "Rook".into()), ("time", "20+0/90+5".into())]).await;
    assert!(table.fen().await.starts_with("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq"));
    table.play("e4 e5").await;
    let end = table.ask(&table.black, "resign", []).await;
    let rematch = table.click(&table.black, &end, "Rematch").await;
    assert_says(&rematch, "White has 90 minutes plus 5 seconds a move, and Black has 20 minutes");
    table.click_through(&table.white, &rematch, "Accept").await;
    assert!(table.fen().await.starts_with("1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk"));
    assert!(table.pgn().await.contains("[Black \"Ann\"]"));
}

#[tokio::test]
async fn an_ending_is_practised_against_the_computer() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    table.ask(&table.white, "computer", [("fen", "4k3/8/8/8/8/8/r7/4K3 b".into()), ("level", 3.into())]).await;
    table.type_move(&table.white, "Ke7").await;
    table.wait_for_text("1... Ke7 2. K").await;
    let end = table.ask(&table.white, "resign", []).await;
    table.click(&table.white, &end, "Rematch").await;
    assert!(table.pgn().await.contains("[Black \"Ann\"]"));
}

#[tokio::test]
async fn no_engine_is_shown_the_position_of_ones_own_game_in_progress() {
    let (stage, moves) = (Stage::new().await, "e4 e5 Bc4 Nc6 Qh5 Nf6");
    let (table, other) = (stage.game(moves).await, stage.table("other"));
    let (ann, fen) = (&table.white, table.fen().await);
    assert_refused(&other.ask(ann, "review", [("moves", format!("{moves} a3").into())]).await, "still playing");
    assert_refused(&other.ask(ann, "computer", [("fen", fen.as_str().into())]).await, "still playing");
    table.ask(ann, "resign", []).await;
    assert_says(&other.ask(ann, "computer", [("fen", fen.into())]).await, "White to move");
}

#[tokio::test]
async fn no_hint_is_given_in_the_position_of_ones_own_game_in_progress() {
    let stage = Stage::new().await;
    let (table, other) = (stage.game("e4 e5 Bc4 Nc6").await, stage.table("other"));
    let (ann, fen) = (&table.white, "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4");
    assert_says(&other.ask(ann, "computer", [("fen", fen.into())]).await, "White to move");
    table.play("Qh5 Nf6").await;
    assert_refused(&other.ask(ann, "hint", []).await, "still playing");
}

#[tokio::test]
async fn solve_answers_the_question_in_its_channel_and_reveal_marks_a_mate() {
    let stage = Stage::new().await;
    let (table, elsewhere) = (stage.table("general"), stage.table("elsewhere"));
    let question = table.ask(&table.white, "diagram", [("position", "f3 e5 g4".into()), ("ask", true.into())]).await;
    let solve = async |table: &Table, text: &str| table.ask(&table.black, "solve", [("move", text.into())]).await;
    assert!(!solve(&elsewhere, "Qh4").await.text().contains("Your answer"));
    assert_eq!(solve(&table, "Qd4").await.files.len(), 1);
    assert_refused(&solve(&table, "Qh4").await, "Your answer: **Qh4**");
    table.ask(&table.black, "puzzle", []).await;
    assert!(!solve(&table, "Nh6").await.text().contains("Your answer"));
    assert_says(&table.click(&table.white, &question, "Reveal").await, "**Qh4#** · 1");
}

#[tokio::test]
async fn a_caption_shows_a_mention_as_one_and_pings_nobody() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let caption =
        format!("For {} in {} <:good_move:123456789012345678>", table.black.mention(), table.channel.mention());
    let diagram =
        table.ask(&table.white, "diagram", [("position", "e4".into()), ("caption", (&*caption).into())]).await;
    assert!(diagram.text().contains(&caption) && diagram.pings.is_empty(), "{}", diagram.text());
}
