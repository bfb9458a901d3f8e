//! Clocks, courtesies, ratings and the lists.

use sachmat::playground::{Disconnect, Message, Route};

use crate::stage::{FOOLS_MATE, Stage, Table, assert_refused, assert_says};

#[tokio::test]
async fn a_timed_game_shows_its_clocks_and_its_flag_falls_after_a_restart() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    assert_refused(&table.challenge([("time", "soon".into())]).await, "`10+5`");
    assert_refused(&table.challenge([("time", "15d".into())]).await, "14 days");
    assert_says(&table.start([("time", "0,25 + 0".into())]).await, "first move");
    let board = table.play("e4 e5").await.unwrap();
    assert_says(&board, "**Bob** `0:15`");
    assert_says(&board, ":R>");

    stage.discord.disconnect(Disconnect::Resumable);
    stage.discord.wait_for_requests(Route::Resume, 1).await.unwrap();
    stage.crash_at_once_and_restart().await;
    let last = table.wait_for_text("Black wins on time").await;
    assert_eq!(last.pings.len(), 2);
    let pgn = table.pgn().await;
    assert!(pgn.contains("[TimeControl \"15+0\"]") && pgn.contains("[Termination \"Time forfeit\"]"), "{pgn}");
}

#[tokio::test]
async fn every_suggested_time_reads_as_itself_by_value_or_by_label() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let suggest = |text| stage.discord.autocomplete(&table.white, &table.channel, "challenge", "time", text);
    assert_eq!(suggest("1").await.unwrap().choices[0].value, "1+0");
    assert_eq!(suggest("999").await.unwrap().choices[0].value, "999");
    let choices = suggest("").await.unwrap().choices;
    let ten = choices.iter().find(|choice| choice.value == "10+5").unwrap();
    assert_says(&table.challenge([("time", (&ten.name).into())]).await, "10 minutes each, plus 5 seconds a move");
}

#[tokio::test]
async fn chess960_has_its_castling_and_its_tags() {
    let stage = Stage::new().await;
    let (table, other) = (stage.table("general"), stage.table("other"));
    table
        .start([("variant", "Chess960".into()), ("fen", "rk4r1/pppppppp/8/8/8/8/PPPPPPPP/RK4R1 w GAga - 0 1".into())])
        .await;
    table.play("O-O O-O-O").await;
    assert_eq!(table.fen().await, "2kr2r1/pppppppp/8/8/8/8/PPPPPPPP/R4RK1 w - - 2 2");
    other.start([("variant", "Chess960".into()), ("rated", true.into())]).await;
    let pgn = other.pgn().await;
    assert!(
        pgn.contains("[Variant \"Chess960\"]") && pgn.contains(&format!("[FEN \"{}\"]", other.fen().await)),
        "{pgn}"
    );
}

#[tokio::test]
async fn a_rated_result_shows_on_the_board_the_ranking_and_the_profile() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let custom = || ("fen", "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1".into());
    assert_refused(&table.challenge([custom(), ("rated", true.into())]).await, "rated");
    table.start([]).await;
    table.play(FOOLS_MATE).await;
    assert_says(&table.ask(&table.white, "leaderboard", []).await, "Nobody");

    table.ask(&stage.discord.user("Ada").admin(), "server-settings", [("rated", true.into())]).await;
    assert_says(&table.ask(&table.white, "challenge", [custom()]).await, "Casual");
    assert_says(&table.start([]).await, "**Ann** (1500?)");
    assert_says(&table.play(FOOLS_MATE).await.unwrap(), "**Bob** (1662? +162)");
    assert_says(&table.ask(&table.white, "leaderboard", []).await, "• **Bob** · 1662? · 1 rated game\n• **Ann**");
    let profile = table.ask(&table.white, "profile", [("player", (&table.black).into())]).await;
    assert_says(&profile, "2 wins, 0 draws, 0 losses");
    assert_says(&profile, "0 wins, 0 draws, 2 losses");
    assert!(profile.pings.is_empty() && profile.files[0].dimensions().is_some());
}

#[tokio::test]
async fn games_are_listed_in_pages_and_seen_only_in_their_own_server() {
    let stage = Stage::new().await;
    let table = stage.game(FOOLS_MATE).await;
    for number in 0..11 {
        let other = Table { white: stage.discord.user(&format!("P{number}")), ..stage.table(&format!("room{number}")) };
        other.start([]).await;
    }
    let first = table.ask(&table.black, "games", []).await;
    assert_says(&first, "`2` ⚫ vs **P0** · their turn · <#");
    assert_says(&table.click(&table.black, &first, "Next").await, "`1` ⚫ vs **Ann** · won");

    let suggested =
        stage.discord.autocomplete(&table.black, &table.channel, "pgn", "game", "ann").await.unwrap().choices;
    let record: Message = stage.table("room3").ask(&table.black, "pgn", [("game", (&suggested[0].name).into())]).await;
    assert_says(&record, "https://lichess.org/analysis/pgn/f3_e5_g4_Qh4");
    assert!(!table.ask(&table.black, "pgn", [("game", "#2".into())]).await.text().contains("lichess"));
    let abroad = Table { channel: stage.discord.channel_in(&stage.discord.guild("abroad"), "general"), ..table };
    assert_refused(&abroad.ask(&abroad.black, "fen", [("game", "1".into())]).await, "no such game");
}

#[tokio::test]
async fn a_deleted_channel_closes_its_game() {
    let stage = Stage::new().await;
    let (table, elsewhere) = (stage.game("e4 e5").await, stage.table("elsewhere"));
    stage.discord.delete_channel(&table.channel);
    stage.idle().await;
    assert_says(&elsewhere.ask(&table.white, "games", []).await, "aborted");
}

#[tokio::test]
async fn odd_names_stay_text_in_every_list() {
    let stage = Stage::new().await;
    let (white, black) = (stage.discord.user("@here [a](b)"), stage.discord.user("\u{202e}שלום_"));
    let table = Table { white, black, ..stage.table("general") };
    table.start([("rated", true.into())]).await;
    table.play(FOOLS_MATE).await;
    let (plain, isolated) = ("@\u{200b}here \\[a\\](b)", "\u{2068}שלום\\_\u{2069}");
    for (user, command, name) in [(&table.black, "games", plain), (&table.white, "games", isolated)].into_iter().chain(
        ["leaderboard", "replay", "board"]
            .into_iter()
            .flat_map(|command| [plain, isolated].map(|name| (&table.white, command, name))),
    ) {
        let message = table.ask(user, command, []).await;
        assert_says(&message, name);
        assert!(message.pings.is_empty() && !message.text().contains('\u{202e}'), "{command}");
    }
}

#[tokio::test]
async fn a_game_won_in_one_move_counts_everywhere() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    table.start([("fen", "6k1/5ppp/8/8/8/8/8/R5K1 w".into())]).await;
    table.play("Ra8#").await;
    assert_says(&table.ask(&table.white, "games", []).await, "won");
    assert_says(&table.ask(&table.white, "profile", []).await, "1 win, 0 draws");
}
