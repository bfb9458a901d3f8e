//! The variants' moves and endings, on their way through the bot.

use std::time::Duration;

use crate::stage::{FOOLS_MATE, Stage, assert_refused, assert_says};

#[tokio::test]
async fn a_drop_is_said_in_the_chat_queued_and_kept_across_a_kill() {
    let mut stage = Stage::hearing_everything().await;
    let table = stage.table("general");
    table.start([("fen", "4k3/8/8/8/8/8/8/4K3[NPn] w - - 0 1".into())]).await;
    assert_says(&table.say(&table.white, "drop a pawn on e4").await, "1. @e4");
    assert_says(&table.ask(&table.white, "premove", [("moves", "N@f3".into())]).await, "N@f3");
    stage.crash_at_once_and_restart().await;
    assert_says(&table.type_move(&table.black, "n@c6").await, "N@c6 2. N@f3");
    stage.restore_from_backup().await;
    assert_eq!(table.fen().await, "4k3/8/2n5/8/4P3/5N2/8/4K3[] b - - 2 2");
    assert!(table.pgn().await.contains("[Variant \"Crazyhouse\"]"));
}

#[tokio::test]
async fn a_premove_meets_the_board_that_an_explosion_has_left() {
    let stage = Stage::new().await;
    // The explosion opens the rook's file, takes the knight on d4, and leaves nothing to recapture.
    for (premove, after) in [("Rd6", "4k3/8/3R4/8/8/4N3/8/7K b"), ("Nb5", "")] {
        let table = stage.table(premove);
        let fen = "2r1k3/8/8/8/2BN4/4N3/8/3R3K b";
        table.start([("variant", "Atomic".into()), ("fen", fen.into())]).await;
        assert_refused(&table.ask(&table.white, "premove", [("moves", "Nxc4".into())]).await, "could not play that");
        assert_says(&table.ask(&table.white, "premove", [("moves", premove.into())]).await, premove);
        table.type_move(&table.black, "Rxc4").await;
        let (fen, after) = (table.fen().await, if after.is_empty() { "4k3/8/8/8/8/4N3/8/3R3K w" } else { after });
        assert!(fen.starts_with(after), "{premove}: {fen}");
    }
}

#[tokio::test]
async fn a_flag_loses_to_whatever_could_win_the_variant() {
    let stage = Stage::new().await;
    let cases = [
        ("kingOfTheHill/7k/8/8/8/8/8/8/1Q2K3_w", "Qa2 Kh7", "0-1"),
        ("threeCheck/6nk/8/8/8/8/8/8/1Q2K3_w", "Qa2 Kh7", "0-1"),
        ("atomic/7k/8/8/8/8/8/8/1Q2K3_w", "Qa2 Kh7", "1/2-1/2"),
    ];
    let tables = ["hill", "checks", "atomic"].map(|name| stage.table(name));
    for (table, (path, moves, _)) in tables.iter().zip(cases) {
        table.start([("fen", format!("lichess.org/analysis/{path}").into()), ("time", "1+0".into())]).await;
        table.play(moves).await;
    }
    stage.advance(Duration::from_secs(63)).await;
    for (table, (path, _, result)) in tables.iter().zip(cases) {
        assert!(table.pgn().await.contains(&format!("[Result \"{result}\"]")), "{path}");
    }
}

#[tokio::test]
async fn a_finished_game_opens_though_todays_rules_would_play_it_otherwise() {
    let mut stage = Stage::new().await;
    let cases = [
        // An earlier release let a king stay in check, saw a mate that is none, and spared a piece in an explosion.
        ("check", "f2f3 e7e5 g2g4 d8h4 a2a3 h4e1", "3. a3"),
        ("mate", "f2f4 e7e6 g2g3 d8h4", "Qh4 0-1"),
        ("blast", "e2e4 d7d5 e4d5 a7a6 d5d6", "2. exd5 a6 0-1"),
    ];
    let tables = cases.map(|(name, ..)| stage.table(name));
    for (table, (name, ..)) in tables.iter().zip(cases) {
        match name {
            "blast" => table.start([("fen", "lichess.org/analysis/atomic".into())]).await,
            _ => table.start([]).await,
        };
        table.play(if name == "blast" { "e4 d5" } else { FOOLS_MATE }).await;
    }
    let question = tables[2].ask(&tables[2].white, "resign", []).await;
    tables[2].click(&tables[2].white, &question, question.buttons()[0].as_ref()).await;
    stage.wait_for_outbox().await;
    let as_played = |line: &mut serde_json::Value| {
        if let Some(id) = line["game"]["id"].as_str() {
            let (_, moves, _) = cases[id.parse::<usize>().unwrap() - 1];
            line["game"]["history"]["moves"] = moves.into();
        }
    };
    stage.restore_from_edited_backup(as_played).await;
    let backup = stage.restore_from_backup().await;
    for (number, (table, (_, moves, written))) in (1..).zip(tables.iter().zip(cases)) {
        assert!(backup.contains(moves), "{moves}");
        let pgn = table.pgn().await;
        assert!(pgn.contains(written) && pgn.contains("[Result \"0-1\"]"), "{pgn}");
        assert_says(&table.ask(&table.white, "board", []).await, "Black wins");
        assert!(!table.ask(&table.white, "replay", [("game", number.to_string().into())]).await.files.is_empty());
    }
    assert_says(&tables[0].ask(&tables[0].white, "games", []).await, "`3`");
    assert_refused(&tables[0].ask(&tables[0].white, "review", [("game", "1".into())]).await, "since corrected");
    stage.advance(Duration::from_secs(25 * 60 * 60)).await;
    stage.stop("TERM").await;
    assert!(!stage.log().contains("ERROR"), "{}", stage.log());
    let report = stage.succeeds(&["doctor"]).await;
    assert!(!report.contains("set aside"), "{report}");
}
