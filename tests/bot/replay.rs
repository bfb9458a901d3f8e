//! The game viewer, for stored games and for attached files.

mod links;
mod messages;
mod sharing;
mod studies;

use sachmat::playground::{Fault, Message, Permissions, Route};

use crate::stage::{Stage, Table, assert_refused, assert_says};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const AFTER_F3: &str = "rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b KQkq - 0 1";
const BEFORE_MATE: &str = "rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2";
const MATE: &str = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3";

impl Table {
    async fn attach(&self, bytes: impl Into<Vec<u8>>) -> Message {
        self.ask(&self.white, "replay", [("file", self.discord.upload("games.pgn", bytes).into())]).await
    }

    async fn choose(&self, message: &Message, option: &str) -> Message {
        self.discord.select(&self.white, message, option).await.unwrap().messages.remove(0)
    }
}

fn is_seen_from(message: &Message, side: &str) -> bool {
    message.files[0].alt.as_ref().unwrap().contains(&format!("seen from {side}"))
}

#[tokio::test]
async fn a_stored_game_is_stepped_through_in_private() {
    let stage = Stage::new().await;
    let table = stage.game("f3 e5 g4 Qh4").await;
    let mut viewer = table.ask(&table.black, "replay", []).await;
    assert!(viewer.is_ephemeral() && is_seen_from(&viewer, "Black"));
    assert_says(&viewer, MATE);
    assert_says(&viewer, "Black wins by checkmate");
    let id = viewer.id;
    for (label, fen) in
        [("Previous", BEFORE_MATE), ("First", START), ("Next", AFTER_F3), ("Flip", AFTER_F3), ("Last", MATE)]
    {
        viewer = table.click(&table.black, &viewer, label).await;
        assert_eq!(viewer.id, id);
        assert_says(&viewer, fen);
    }
    assert!(is_seen_from(&viewer, "White"));

    table.start([]).await;
    assert_says(&table.ask(&table.white, "replay", []).await, START);
    assert_says(&table.ask(&table.white, "replay", [("game", "1".into())]).await, MATE);
    let away = Table { channel: stage.discord.channel_in(&stage.discord.guild("Other"), "hall"), ..table };
    assert_refused(&away.ask(&away.white, "replay", [("game", "1".into())]).await, "no such game");
}

#[tokio::test]
async fn a_shared_position_gives_each_onlooker_a_viewer_of_their_own() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let viewer = table.attach("[White \"@everyone **x**\"]\n1. f3 e5 2. g4 Qh4#").await;
    let viewer = table.click(&table.white, &viewer, "Previous").await;
    let shared = table.click_through(&table.white, &viewer, "Share").await;
    assert!(!shared.is_ephemeral() && shared.pings.is_empty());
    assert_says(&shared, BEFORE_MATE);
    assert_says(&shared, "@\u{200b}everyone \\*\\*x\\*\\*");
    assert_eq!(shared.buttons(), ["Replay this game"]);

    table.ask(&table.black, "settings", [("text-mode", true.into()), ("language", "cs".into())]).await;
    let own = table.click(&table.black, &shared, "Replay this game").await;
    let own = table.click(&table.black, &own, "Další").await;
    assert!(own.is_ephemeral());
    assert_says(&own, "2... Dh4# (dáma z d8 na h4)");
    assert!(!stage.discord.refresh(&shared).unwrap().is_edited);
}

#[tokio::test]
async fn a_gif_is_private_until_it_is_shared() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let viewer = table.attach("1. f3 e5 2. g4 Qh4#").await;
    let gif = table.click(&table.white, &viewer, "GIF").await;
    assert!(gif.is_ephemeral() && gif.id != viewer.id);
    assert_eq!(gif::Decoder::new(&gif.files[0].bytes[..]).unwrap().into_iter().count(), 5);
    let shared = table.click_through(&table.white, &gif, "Share").await;
    assert_eq!(shared.files[0].bytes, gif.files[0].bytes);

    let endless = table.attach("Nf3 Nf6 Ng1 Ng8 ".repeat(150) + "e4").await;
    assert_refused(&table.click(&table.white, &endless, "GIF").await, "up to 300 moves");
    assert_says(&table.choose(&endless, "13... Nf6").await, " w KQkq - 26 14");
    stage.discord.deny(&table.channel, Permissions::ATTACH_FILES);
    assert_refused(&table.click(&table.white, &viewer, "GIF").await, "Attach Files");
}

#[tokio::test]
async fn every_game_of_a_large_file_is_reachable_even_after_a_crash() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let game = |number: u32| {
        let moves = if number == 2 { "1. e4 e5 2. Bc4 Bc4" } else { "1. f3 e5 2. g4 Dh4" };
        format!("[White \"Dvořák {number}\"]\r\n[Black \"Černý\"]\r\n\r\n{moves} 0-1\r\n\r\n")
    };
    let text: String = (1..=700).map(game).collect();
    let list = table.attach(encoding_rs::WINDOWS_1250.encode(&text).0).await;
    assert_refused(&list, "700 games");
    assert_says(&list, "Game 2: **2... Bc4** is not legal");
    let refusal = table.choose(&list, "⚠️ 2. Dvořák 2 – Černý").await;
    assert_refused(&refusal, "bishops can get to c4");
    assert_says(&table.click(&table.white, &refusal, "Open up to there").await, "Game 2 of 700");

    stage.crash_and_restart().await;
    let list = table.choose(&list, "Games 651 to 675").await;
    let list = table.click(&table.white, &list, "Next").await;
    let viewer = table.choose(&list, "700. Dvořák 700 – Černý").await;
    assert_says(&viewer, MATE);
    assert_says(&viewer, "Game 700 of 700");
    assert_says(&table.click(&table.white, &viewer, "All games").await, "Page 28 of 28");
}

#[tokio::test]
async fn a_file_that_cannot_be_replayed_is_refused_with_its_cause() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    assert_refused(&table.attach(vec![b' '; (10 << 20) + 1]).await, "up to 10 MB");
    assert_eq!(stage.discord.count(Route::Download), 0);
    let first = table.attach("1. e4").await;
    let files = [
        ("Dear Bob, see you on Monday.", "can't find a chess game"),
        ("[Variant \"Bughouse\"] 1. e4", "**Bughouse**"),
        ("1. e4 e5 2. Nf3 Z0", "Game 1: **2... Z0** is a null move"),
        ("1. Nf3 a6 2. d4 a5 3. Nd2", "**3. Nd2** is ambiguous"),
        ("1. f3 e5 2. g4 Qh4 3. a3", "already ended"),
        ("1. e4 e5 2. Zz9", "can't read **2. Zz9**"),
        ("1. e4 e5 2. Se2", "more than one language"),
        ("PK\u{3}\u{4} 1. e4", "zip is damaged"),
        ("1. e4 { oh", "never ends"),
        ("[FEN \"8/8/8/8/8/8/8/8 w - - 0 1\"]", "exactly one king"),
    ];
    for (text, cause) in files {
        assert_refused(&table.attach(text).await, cause);
    }
    stage.discord.fail(Route::Download, 1, Fault::status(404));
    assert_refused(&table.attach("1. e4").await, "attach it again");

    for _ in 0..10 {
        table.attach("1. d4 * 1. c4 *").await;
    }
    assert_refused(&table.click(&table.white, &first, "First").await, "has expired");
}

#[tokio::test]
async fn a_files_only_game_opens_up_to_its_bad_move() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let refusal = table.attach("1. f3 e5 2. g4 Qh5 3. a3 *").await;
    assert_refused(&refusal, "**2... Qh5** is not legal");
    stage.crash_and_restart().await;
    let viewer = table.click(&table.white, &refusal, "Open up to there").await;
    assert_says(&viewer, BEFORE_MATE);
    let first = table.click(&table.white, &viewer, "First").await;
    assert_says(&first, START);
    for message in [&viewer, &first] {
        assert_says(message, "This game is cut short. **2... Qh5** is not legal");
    }
    assert!(table.attach("1. e5 e6").await.buttons().is_empty());
}

#[tokio::test]
async fn stale_castling_rights_are_dropped_with_a_note() {
    let stage = Stage::new().await;
    let viewer = stage.table("general").attach("[FEN \"4k3/8/8/8/8/8/8/R3K3 b KQkq - 0 1\"] 1... Ke7 *").await;
    assert_says(&viewer, "8/4k3/8/8/8/8/8/R3K3 w Q - 1 2");
    assert_says(&viewer, "The file allows castling where");
}

#[tokio::test]
async fn a_chapter_that_no_game_could_reach_is_shown_as_a_diagram() {
    const PAWNS: &str = "8/pp3ppp/4p3/8/3P4/8/PP3PPP/8 b - - 0 1";
    let stage = Stage::new().await;
    let table = stage.table("general");
    let chapter = format!("[Event \"Lesson\"]\n[FEN \"{PAWNS}\"]\n\n{{ The lone pawn [%csl Rd4] }} *\n\n");
    let viewer = table.attach(chapter.clone()).await;
    assert_says(&viewer, PAWNS);
    assert_says(&viewer, "The lone pawn");
    assert_says(&table.click(&table.white, &viewer, "Flip").await, PAWNS);
    let shared = table.click_through(&table.white, &viewer, "Share").await;
    assert_says(&shared, PAWNS);
    assert_says(&shared, "Black to move");

    let list = table.attach(format!("{chapter}[Event \"Game\"]\n\n1. e4 *\n")).await;
    assert!(!list.text().contains('⚠'), "{}", list.text());
    assert_says(&table.attach(format!("[FEN \"{PAWNS}\"]\n\n1... e5 *")).await, "king");
}

#[tokio::test]
async fn spoiler_bars_hide_nothing_from_the_bot() {
    let stage = Stage::new().await;
    let table = stage.game("||Nf3|| ||1...d5||").await;
    assert_says(&table.ask(&table.white, "replay", [("moves", "||1. f3||".into())]).await, AFTER_F3);
    assert_says(&table.ask(&table.white, "replay", [("moves", "1. f3 e5 2. g4 ||Qh4#||".into())]).await, MATE);
    assert_says(&table.ask(&table.white, "diagram", [("position", format!("||{MATE}||").into())]).await, "Black wins");
}
