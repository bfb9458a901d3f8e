//! Puzzles from people's own games that a weaker engine made, and which may be false.

use serde_json::{Value, json};

use crate::stage::{Stage, Table, assert_refused};

/// 4. Qxf7 would mate.
const MISSED_MATE: &str = "e4 e5 Bc4 Nc6 Qh5 Nf6 a3 Nxh5";

/// Leaves a reviewed game as the last release stored one. White has a true puzzle from it, and a false one that is due first.
async fn reviewed_by_the_old_engine() -> (Stage, Table) {
    let mut stage = Stage::new().await;
    let table = stage.game(MISSED_MATE).await;
    table.ask(&table.white, "resign", []).await;
    table.ask(&table.white, "review", []).await;
    table.wait_for_text("Review of game 1").await;
    let start = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
    let puzzle = json!({ "id": "game-1-2", "rating": 0, "line": { "start": start, "moves": "e7e5 f1a6" } });
    let false_drill = json!({ "puzzle": puzzle, "due": 1, "returns": 0 });
    let age = |line: &mut Value| {
        if let Some(method) = line.pointer_mut("/review/review/method") {
            *method = json!(2);
        }
        if let Some(Value::Array(drills)) = line.pointer_mut("/drills/drills/drills") {
            drills.iter_mut().for_each(|drill| drop(drill.as_object_mut().unwrap().remove("is_checked")));
            drills.insert(0, false_drill.clone());
        }
    };
    stage.restore_from_edited_backup(age).await;
    (stage, table)
}

#[tokio::test]
async fn a_false_puzzle_is_never_set_and_a_true_one_still_is() {
    let (mut stage, table) = reviewed_by_the_old_engine().await;
    assert_refused(&table.ask(&table.white, "puzzle", [("from", "My games".into())]).await, "mate in 1");
    assert!(!stage.restore_from_backup().await.contains("game-1-2"));
}

#[tokio::test]
async fn a_review_that_is_made_again_takes_the_old_ones_puzzles_away() {
    let (mut stage, table) = reviewed_by_the_old_engine().await;
    assert!(stage.restore_from_backup().await.contains("game-1-2"));
    table.ask(&table.black, "review", []).await;
    stage.idle().await;
    let backup = stage.restore_from_backup().await;
    assert!(!backup.contains("game-1-2") && backup.contains("game-1-6"), "{backup}");
}
