use std::path::Path;
use std::time::Duration;

use sachmat::playground::Message;

use crate::stage::{Stage, Table, assert_refused, assert_says};

/// After Kh8, either rook cuts the king off and the other mates.
const LADDER: &str = "6k1/8/8/8/8/8/R7/1R2K3 b - - 0 1,g8h8 a2a7 h8g8 b1b8";

/// Imports one puzzle at every rating near a newcomer's, so that it is always the one chosen.
pub async fn import_ladder(stage: &Stage) -> String {
    let rows: String = (0..=1500).map(|rating| format!("l{rating},{LADDER},{rating}\n")).collect();
    std::fs::write(stage.path("mine.csv"), rows + "not,a,puzzle,1\n").unwrap();
    let (succeeded, output) = stage.run(&["import-puzzles", "mine.csv"]).await;
    assert!(succeeded, "{output}");
    output
}

async fn solve(table: &Table, text: &str) -> Message {
    table.ask(&table.white, "solve", [("move", text.into())]).await
}

#[tokio::test]
async fn a_shipped_puzzle_is_solved_by_its_hints_and_gains_nothing() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    assert_refused(&solve(&table, "e4").await, "/puzzle");
    let puzzle = table.ask(&table.white, "puzzle", []).await;
    assert_refused(&puzzle, " to move: ");
    let piece = table.click(&table.white, &puzzle, "Hint").await;
    assert_says(&piece, "Look at the");
    let mut solved = piece.clone();
    while solved.buttons().contains(&"Hint") {
        let hint = table.click_each(&table.white, &solved, &["Hint", "Hint"]).await;
        solved = solve(&table, hint.content.rsplit("**").nth(1).unwrap()).await;
    }
    assert_says(&solved, "your rating comes with puzzle 6. Streak: **0**");
    assert_eq!(solved.buttons(), ["Next puzzle"]);

    let next = table.click(&table.white, &solved, "Next puzzle").await;
    assert_ne!(next.files[0].alt, puzzle.files[0].alt);
    assert_refused(&table.click(&table.white, &piece, "Solution").await, "has moved on");
    assert_says(&table.click(&table.white, &next, "Solution").await, "The solution");
}

#[tokio::test]
async fn a_puzzle_and_a_game_share_a_channel_and_never_a_move() {
    let mut stage = Stage::new().await;
    let table = stage.game("e4 e5").await;
    let (before, output) = (table.fen().await, import_ladder(&stage).await);
    assert!(output.contains("added: 1501. Already there: 0. Bad rows: 1.") && output.contains("Line 1502"), "{output}");
    assert!(import_ladder(&stage).await.contains("added: 0. Already there: 1501."));

    assert_refused(&table.ask(&table.white, "puzzle", []).await, "White to move: mate in 2");
    assert_refused(&table.ask(&table.black, "solve", [("move", "Ra7".into())]).await, "/puzzle");
    assert_refused(&solve(&table, "Nf3").await, "knight");
    assert!(table.type_move(&table.white, "Ra7").await.is_ephemeral());
    let offered = table.discord.autocomplete(&table.white, &table.channel, "solve", "move", "Rb7").await.unwrap();
    assert_eq!(offered.choices[0].name, "Rb7 · rook from b1 to b7");
    let mut message = solve(&table, "Rb7").await;
    assert_refused(&message, "**Rb7** is right! The reply is **Kg8**.");

    std::fs::write(stage.path("data/sachmat.puzzles.redb"), "spoilt").unwrap();
    stage.crash_and_restart().await;
    for label in ["Move", "Back", "Move", "♖ Rook a2", "a8"] {
        message = table.click(&table.white, &message, label).await;
    }
    assert_refused(&message, "Streak: **1**");
    assert_eq!(table.fen().await, before);
    assert_says(&table.click(&table.white, &message, "Next puzzle").await, " to move: ");
    assert!(stage.log().contains("Delete it and import again"));
}

#[tokio::test]
async fn a_wrong_move_may_be_tried_again_and_a_record_can_be_forgotten() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    import_ladder(&stage).await;
    table.ask(&table.white, "puzzle", []).await;
    let (first, second) = (solve(&table, "Ra3").await, solve(&table, "Ra4").await);
    assert_refused(&first, "Try again");
    assert!(!first.text().contains("(-"), "a first puzzle shows no rating");
    assert_refused(&second, "Try again");
    solve(&table, "Ra7").await;
    assert_says(&solve(&table, "Rb8").await, "Streak: **0**");
    assert_says(&table.ask(&table.white, "profile", []).await, "1 solved");

    table.forget(&table.white).await;
    assert!(!table.ask(&table.white, "profile", []).await.text().contains("solved"));
}

#[tokio::test]
async fn a_hint_is_about_the_puzzle_unless_one_plays_the_computer_there() {
    let stage = Stage::new().await;
    let (friendly, alone) = (stage.game("e4 e5").await, stage.table("alone"));
    let ann = &friendly.white;
    assert_refused(&alone.ask(ann, "hint", []).await, "nothing to give you a hint about");
    import_ladder(&stage).await;
    friendly.ask(ann, "puzzle", []).await;
    assert_refused(&friendly.ask(ann, "hint", []).await, "Look at the rook on a2");
    assert_refused(&friendly.ask(&friendly.black, "hint", []).await, "Hints are only for");
    assert_refused(&alone.ask(ann, "hint", []).await, "Play **Ra7");

    alone.ask(ann, "computer", [("color", "White".into())]).await;
    alone.send(ann, "hint", []).await.unwrap();
    alone.wait_for_text("Look at your").await;
}

#[tokio::test]
async fn a_missed_move_becomes_its_players_puzzle_and_comes_back_if_it_is_failed() {
    let mut stage = Stage::new().await;
    let table = stage.game("e4 e5 Bc4 Nc6 Qh5 Nf6 a3 Nxh5").await;
    let (ann, mine) = (&table.white, || [("from", "My games".into())]);
    assert_refused(&table.ask(ann, "puzzle", mine()).await, "no puzzles from your games");
    table.ask(ann, "resign", []).await;
    table.ask(ann, "review", []).await;
    let review = table.wait_for_text("Review of game 1").await;
    stage.restore_from_backup().await;

    assert_refused(&table.ask(ann, "puzzle", mine()).await, "White to move: mate in 1");
    assert_refused(&solve(&table, "a3").await, "Try again");
    assert_refused(&solve(&table, "Qxf7").await, "back tomorrow");
    assert_refused(&table.ask(ann, "puzzle", mine()).await, "Your next one comes back");
    let page = review.text().lines().find(|line| line.contains("a3 was")).unwrap()[..1].to_owned();
    let again = table.click_each(ann, &review, &[&page, "Try it again"]).await;
    assert!(again.text().contains("mate in 1") && !again.text().contains("Qxf7"), "{}", again.text());

    solve(&table, "Qxf7").await;
    assert_refused(&table.ask(ann, "puzzle", mine()).await, "Your next one comes back");

    table.forget(ann).await;
    assert_refused(&table.ask(ann, "puzzle", mine()).await, "no puzzles from your games");
}

#[tokio::test]
async fn a_puzzle_is_picked_by_theme_and_rating_gives_its_fen_and_tells_its_themes_afterwards() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let ann = &table.white;
    // They are rated above all that are shipped.
    let fork = |rating| format!("f{rating},r3k3/7p/8/3N4/8/8/7P/4K3 b,h7h6 d5c7 e8d7 c7a8,{rating},fork endgame\n");
    let ladders = (3400..3600).map(|rating| format!("l{rating},{LADDER},{rating},mateIn2\n"));
    let rows: String = [3300, 3750, 4000].map(fork).into_iter().chain(ladders).collect();
    std::fs::write(stage.path("mine.csv"), format!("PuzzleId,FEN,Moves,Rating,Themes\n{rows}")).unwrap();
    stage.succeeds(&["import-puzzles", "mine.csv"]).await;

    assert_says(&table.ask(ann, "puzzle", [("rating", 3500.into())]).await, "`7k/8/8/8/8/8/R7/1R2K3 w - - 1 2`");
    let wish = || [("theme", "Fork".into()), ("rating", 3400.into())];
    let puzzle = table.ask(ann, "puzzle", wish()).await;
    assert_says(&puzzle, "find the best move");
    assert!(!puzzle.text().contains("Endgame"), "{}", puzzle.text());
    assert_eq!(table.ask(ann, "puzzle", wish()).await.text(), puzzle.text());
    assert_says(&solve(&table, "Nc7").await, "`r7/2Nk4/7p/8/8/8/7P/4K3 w - - 2 3`");
    stage.restore_from_backup().await;
    let solved = solve(&table, "Nxa8").await;
    assert_says(&solved, "Themes: Fork, Endgame");
    assert_says(&solved, "Puzzle f3300");
    assert_says(&table.click_each(ann, &solved, &["Next puzzle", "Solution"]).await, "Puzzle f3750");
    assert!(!table.ask(ann, "puzzle", []).await.text().contains("You asked for"));
    assert_refused(&table.ask(ann, "puzzle", [("from", "My games".into()), ("theme", "Pin".into())]).await, "no theme");

    // A file of the last release knows no themes, so a shipped puzzle serves.
    std::fs::write(stage.path("data/sachmat.puzzles.redb"), include_bytes!("../fixtures/format-1.puzzles.redb"))
        .unwrap();
    let mate = table.ask(ann, "puzzle", [("theme", "Mate".into())]).await;
    assert_says(&table.click(ann, &mate, "Solution").await, "Themes: Mate");
}

#[tokio::test]
async fn the_leaderboard_of_puzzles_counts_this_weeks_unaided_ones() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let (ann, bob) = (&table.white, &table.black);
    import_ladder(&stage).await;
    let solve = async |user, moves: &str| {
        table.ask(user, "puzzle", []).await;
        for text in moves.split(' ') {
            table.ask(user, "solve", [("move", text.into())]).await;
        }
    };
    let ranking = async || table.ask(ann, "leaderboard", [("of", "Puzzles".into())]).await;
    for (user, moves) in [(ann, "Ra7 Rb8"), (ann, "Ra3 Ra7 Rb8"), (bob, "Ra7 Rb8"), (bob, "Ra7 Rb8")] {
        solve(user, moves).await;
    }
    assert_says(&table.ask(ann, "leaderboard", [("of", "Games".into())]).await, "Nobody has a rating");
    assert_refused(
        &table.ask(ann, "leaderboard", [("of", "Puzzles".into()), ("season", "1".into())]).await,
        "no seasons",
    );
    stage.restore_from_backup().await;
    assert_says(&table.ask(&stage.discord.user("Max").moderator(), "mod stats", []).await, "solved: **4** this week");
    // It is Monday noon, so this leads to Sunday night.
    stage.advance(Duration::from_hours(6 * 24 + 11)).await;
    assert_says(&ranking().await, "🥇 **Bob** · 2 solved");
    assert_says(&ranking().await, "🥈 **Ann** · 1 solved");

    stage.advance(Duration::from_hours(2)).await;
    assert_says(&ranking().await, "Nobody has solved");
    solve(ann, "Ra7 Rb8").await;
    assert_says(&ranking().await, "🥇 **Ann** · 1 solved");
    assert!(!crate::host::formats::export(&stage).await.contains("Bob"), "last week's names are erased");
}

#[tokio::test]
#[ignore = "needs SACHMAT_TEST_DATA"]
async fn outside_data_lichess_samples_import_whole() {
    let stage = Stage::empty().await;
    let folder = Path::new(&std::env::var("SACHMAT_TEST_DATA").unwrap()).join("puzzles");
    for name in ["lichess-sample.csv", "lichess-mates-dailydate.csv"] {
        let path = folder.join(name);
        let rows = std::fs::read_to_string(&path).unwrap().lines().count() - 1;
        stage.run(&["import-puzzles", path.to_str().unwrap()]).await;
        let (_, again) = stage.run(&["import-puzzles", path.to_str().unwrap()]).await;
        assert!(again.contains(&format!("added: 0. Already there: {rows}. Bad rows: 0.")), "{again}");
    }
}
