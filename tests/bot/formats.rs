//! A database and a backup as each format's release wrote them. Every later release must open both, whole.

use serde_json::Value;

use crate::stage::Stage;

const FORMAT_1: &str = include_str!("../fixtures/format-1.jsonl");

/// Whether all that `old` says is still in `new`, which a later release may have added to.
fn is_kept(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => old.iter().all(|(key, old)| is_kept(old, &new[key])),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_kept(old, new))
        }
        _ => old == new,
    }
}

async fn assert_holds(stage: &Stage, expected: &str) {
    let (succeeded, output) = stage.run(&["export", "now.jsonl"]).await;
    assert!(succeeded, "{output}");
    let records =
        |text: &str| -> Vec<Value> { text.lines().skip(1).map(|line| serde_json::from_str(line).unwrap()).collect() };
    let (old, new) = (records(expected), records(&std::fs::read_to_string(stage.path("now.jsonl")).unwrap()));
    assert_eq!(old.len(), new.len());
    for (old, new) in old.iter().zip(&new) {
        assert!(is_kept(old, new), "{old}\nhas become\n{new}");
    }
}

#[tokio::test]
async fn a_database_of_format_1_opens_whole() {
    let mut stage = Stage::empty().await;
    std::fs::write(stage.path("old.redb"), include_bytes!("../fixtures/format-1.redb")).unwrap();
    stage.env = vec![("DATABASE_PATH", "old.redb".to_owned())];
    assert_holds(&stage, FORMAT_1).await;
    stage.start().await;
    assert!(stage.game("e4").await.fen().await.contains("4P3"));
    assert!(!stage.log().contains("ERROR"), "{}", stage.log());
}

#[tokio::test]
async fn a_backup_of_version_1_restores_whole() {
    let stage = Stage::empty().await;
    std::fs::write(stage.path("old.jsonl"), FORMAT_1).unwrap();
    let (succeeded, output) = stage.run(&["import", "old.jsonl"]).await;
    assert!(succeeded, "{output}");
    assert_holds(&stage, FORMAT_1).await;
}
