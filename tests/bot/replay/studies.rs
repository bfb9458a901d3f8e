//! Variations, chapters, and what their authors draw.

use super::is_seen_from;
use crate::stage::{Stage, assert_refused, assert_says};

const LESSON: &str = "1. e4 e5 (1... c5 {The Sicilian} 2. Nf3 (2. c3 {Alapin} d5) d6) (1... e6) 2. Nf3 Nc6 1-0";
const AFTER_E4: &str = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b";
const SICILIAN: &str = "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w";
const OPEN_GAME: &str = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w";

#[tokio::test]
async fn the_viewer_steps_into_variations_and_back_even_after_a_restore() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let ann = &table.white;
    let sicilian = table.choose(&table.attach(LESSON).await, "1... c5 2. Nf3 d6").await;
    assert_says(&sicilian, SICILIAN);
    assert_says(&sicilian, "The Sicilian");
    assert_says(&sicilian, "Other moves here: 2. c3");

    stage.restore_from_backup().await;
    let alapin = table.choose(&sicilian, "2. c3 d5").await;
    assert_says(&alapin, "Alapin");
    let end = table.click(ann, &alapin, "Last").await;
    assert_says(&end, "rnbqkbnr/pp2pppp/8/2pp4/4P3/2P5/PP1P1PPP/RNBQKBNR w");
    let back = table.click(ann, &end, "Back to the parent line").await;
    assert_says(&back, SICILIAN);
    let fork = table.click(ann, &back, "Back to the main line").await;
    assert_says(&fork, AFTER_E4);
    let french = table.choose(&fork, "1... e6").await;
    assert_says(&table.click_each(ann, &french, &["Previous", "Next"]).await, OPEN_GAME);
}

#[tokio::test]
async fn only_the_presenter_leads_everyone_into_a_variation() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let ann = &table.white;
    let board = table.click_through(ann, &table.attach(LESSON).await, "Present").await;
    let fork = table.click(ann, &board, "Next").await;
    assert!(!fork.text().contains("c5"), "{}", fork.text());
    let others = stage.discord.select(&table.black, &fork, "1... c5").await.unwrap();
    assert_refused(others.message(), "only they can move");
    let sicilian = table.choose(&fork, "1... c5").await;
    assert_eq!(sicilian.id, board.id);
    assert_says(&sicilian, "The Sicilian");
    let end = table.click(ann, &sicilian, "Last").await;
    assert!(!end.text().contains("1–0"), "{}", end.text());
    assert_says(&table.click_each(ann, &end, &["Back to the main line", "Next"]).await, OPEN_GAME);
}

#[tokio::test]
async fn chapters_are_listed_by_name() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let named = |name: &str| format!("[Event \"x\"]\n[StudyName \"Traps\"]\n[ChapterName \"{name}\"]\n\n1. e4 *\n\n");
    let list = table.attach(named("Legal's mate") + &named("Elephant")).await;
    assert_says(&table.choose(&list, "2. Elephant").await, "Elephant");

    let older = |name: &str| format!("[Event \"Practice: Rook Endgames: {name}\"]\n\n1. e4 *\n\n");
    let list = table.attach(older("Lucena: The Bridge") + &older("Philidor")).await;
    assert_says(&table.choose(&list, "1. Lucena: The Bridge").await, "The Bridge");
}

#[tokio::test]
async fn a_chapter_is_seen_from_the_side_that_it_names() {
    let stage = Stage::new().await;
    let viewer = stage.table("general").attach("[Orientation \"black\"]\n\n1. e4 c5 *").await;
    assert!(is_seen_from(&viewer, "Black"));
}

#[tokio::test]
async fn chess_coms_arrows_and_highlights_are_drawn() {
    let stage = Stage::new().await;
    let text = "1. e4 {[%c_arrow\ng1f3;keyPressed;none;from;g1;opacity;0.8;to;f3;persistent;false]\
        [%c_highlight d5;keyPressed;none;opacity;0.8;square;d5;persistent;false]} *";
    let viewer = stage.table("general").attach(text).await;
    let alt = viewer.files[0].alt.as_ref().unwrap();
    assert!(alt.contains("g1–f3") && alt.contains("d5"), "{alt}");
}
