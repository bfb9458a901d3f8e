//! Variants, from the challenge to their own endings, and their ratings.

use std::time::Duration;

use sachmat::playground::Message;

use crate::stage::{Stage, Table, assert_refused, assert_says};

const ATOMIC: &str = "Nf3 d5 Ne5 a6 Nxf7";

fn alt(board: &Message) -> &str {
    board.files[0].alt.as_deref().unwrap()
}

/// The description begins by saying which side is below.
fn is_upright(board: &Message) -> bool {
    alt(board).split('.').next().unwrap().contains("White")
}

async fn start(stage: &Stage, channel: &str, variant: &str, fen: &str) -> (Table, Message) {
    let table = stage.table(channel);
    let board = match fen {
        "" => table.start([("variant", variant.into())]).await,
        _ => table.start([("variant", variant.into()), ("fen", fen.into())]).await,
    };
    (table, board)
}

#[tokio::test]
async fn each_variant_is_introduced_played_to_its_own_ending_and_read_back() {
    let mut stage = Stage::new().await;
    let race = "Kg3 Ka3 Kh4 Ka4 Kg5 Ka5 Kf6 Ka6 Kf7 Kb7 Ke8 Kc8";
    let games = [
        ("King of the Hill", "", "e4 e5 Ke2 a6 Kd3 a5 Kc4 a4 Kd5", "1–0 · White wins on the hill", "The hill is d4"),
        (
            "Three-check",
            "",
            "e4 e5 Bc4 Nc6 Bxf7 Kxf7 Qh5 g6 Qxg6",
            "1–0 · White wins by three",
            "White 3 of 3, Black 0",
        ),
        ("Racing Kings", "", race, "½–½ · Draw: both kings arrived", "The goal is row 8"),
        ("Horde", "4k3/8/8/8/8/1r6/8/2P5 w - -", "c3 Rxc3", "0–1 · Black wins by capturing the horde", "rook c3"),
        ("Antichess", "8/3P4/8/8/8/8/8/4r3 w - -", "d8=K Re2 Ke7 Rxe7", "1–0 · White wins by losing every", "rook e7"),
        ("Atomic", "", ATOMIC, "1–0 · White wins by explosion", "cleared f7, e8, f8 and g8"),
        ("Crazyhouse", "", "e4 d5 exd5 Qxd5 Qh5 a6 Qxd5 Nh6 Q@d8", "1–0 · White wins by checkmate", "drop on d8"),
    ];
    for (number, (variant, fen, moves, ending, shown)) in games.into_iter().enumerate() {
        let (mut table, first) = start(&stage, &format!("room-{number}"), variant, fen).await;
        assert_says(&first, variant);
        let rules = table.click(&table.black, &first, "Rules").await;
        assert!(rules.is_ephemeral() && rules.embeds[0].title.as_deref() == Some(variant), "{rules:?}");

        let last = table.play(moves).await.unwrap();
        assert_says(&last, ending);
        assert!(alt(&last).contains(shown) && !last.text().contains("Opening"), "{}", alt(&last));
        let pgn = table.pgn().await;
        assert!(pgn.contains(&format!("[Variant \"{variant}\"]")) && !pgn.contains("[ECO"), "{pgn}");
        // Each is read back by another person, since replays are rationed.
        table.white = stage.discord.user(&format!("Reader {number}"));
        let replay = table.ask(&table.white, "replay", [("file", stage.discord.upload("a.pgn", pgn).into())]).await;
        assert_says(&replay, variant);
        assert!(alt(&replay).contains(shown), "{}", alt(&replay));
    }
    stage.restore_from_backup().await;
    let table = stage.table("room-6");
    let post = table.ask(&table.white, "share", []).await;
    assert_says(&post, "Crazyhouse");
    let gif = gif::Decoder::new(&post.files[0].bytes[..]).unwrap();
    assert_eq!((gif.width(), gif.into_iter().count()), (810, 10));
}

#[tokio::test]
async fn a_variant_gives_its_own_reasons() {
    let stage = Stage::new().await;
    let cases = [
        ("Antichess", "1. e3 b5", "Nf3", "You must capture. Your bishop on f1 can capture on b5."),
        ("Atomic", "4k3/8/8/8/8/8/3n3R/4K3 w", "Rxd2", "would blow up your own king"),
        ("Racing Kings", "", "Nc3", "would give check"),
        ("Horde", "", "a6", "or two from either of its own first two rows"),
        ("Horde", "", "O-O", "The horde has no king"),
        ("Crazyhouse", "4k3/8/8/8/8/8/8/4K3[P] w", "@a8", "first or last row"),
    ];
    for (number, (variant, fen, text, reason)) in cases.into_iter().enumerate() {
        let (table, _) = start(&stage, &format!("room-{number}"), variant, fen).await;
        assert_refused(&table.type_move(&table.white, text).await, reason);
    }
    let (table, _) = start(&stage, "house", "Crazyhouse", "4k3/8/8/8/8/8/8/4K3[QP] w").await;
    for (text, drop) in [("Qe5", "Q@e5`"), ("e4", "@e4`"), ("N@e9", ""), ("N@", "")] {
        assert_refused(&table.type_move(&table.white, text).await, &format!("your pocket, write it like `{drop}"));
    }
    let table = stage.table("general");
    let late = "[Variant \"King of the Hill\"] [FEN \"8/8/3k4/8/8/4K3/8/8 w - - 0 1\"] 1. Ke4 Kd7";
    assert_refused(&table.ask(&table.white, "replay", [("moves", late.into())]).await, "over. White wins on the hill.");
    assert_refused(&table.challenge([("fen", "4k3/8/8/8/8/PPP5/8/8 w".into())]).await, "a game of Horde");
    let odds = table.challenge([("variant", "Horde".into()), ("odds", "Queen".into())]).await;
    assert_refused(&odds, "only in ordinary chess");
    let other = table.challenge([("variant", "Atomic".into()), ("fen", "4k3/8/8/8/8/8/8/4K3[P] w".into())]).await;
    assert_refused(&other, "Crazyhouse");
    let usual = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    let card = table.challenge([("variant", "Antichess".into()), ("fen", usual.into()), ("rated", true.into())]).await;
    assert!(!card.is_ephemeral() && !card.text().contains("castling rights"), "{}", card.text());
}

#[tokio::test]
async fn a_drop_is_tapped_or_premoved_and_text_mode_tells_the_pockets() {
    let stage = Stage::new().await;
    let (table, _) = start(&stage, "general", "Crazyhouse", "").await;
    table.play("e4 d5 exd5 Qxd5").await;
    table.ask(&table.black, "settings", [("text-mode", true.into())]).await;
    assert_refused(&table.ask(&table.black, "premove", [("moves", "@h3".into())]).await, "@h3");
    let own = table.open_board(&table.white).await;
    let own = table.click_each(&table.white, &own, &["Drop ♙", "e", "e4"]).await;
    assert!(alt(&own).contains("drop on h3. White's pocket is empty. Black's pocket is empty."), "{}", alt(&own));
    assert_says(&table.play("gxh3").await.unwrap(), "White's pocket: 1 pawn.\nBlack's pocket is empty.");
}

#[tokio::test]
async fn the_horde_changes_hands_in_a_rematch_and_a_channel_votes_in_a_variant() {
    let stage = Stage::new().await;
    let (table, _) = start(&stage, "general", "Horde", "").await;
    table.play("a5 h6").await;
    let end = table.ask(&table.white, "resign", []).await;
    let offer = table.click_through(&table.white, &end, "Rematch").await;
    assert_says(&offer, "**Ann** plays Black");
    assert_says(&table.click_through(&table.black, &offer, "Accept").await, "Black by capturing every white piece");

    let table = stage.table("crowd");
    let options = [("opponent", (&table.black).into()), ("color", "White".into()), ("variant", "Racing Kings".into())];
    assert_says(&table.ask(&table.black, "vote-game", options).await, "first king to reach row 8");
    assert_refused(&table.type_move(&table.white, "Kh3").await, "Your vote");
    stage.advance(Duration::from_secs(63)).await;
    assert!(table.fen().await.starts_with("8/8/8/8/8/7K/krbnNBR1/qrbnNBRQ b"));
}

#[tokio::test]
async fn a_diagram_takes_a_variant_or_finds_it() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let position = [("position", "6rk/6pp/8/8/8/8/5PPP/6K1[Np] w".into()), ("ask", true.into())];
    let question = table.ask(&table.white, "diagram", position).await;
    assert!(alt(&question).contains("White's pocket: 1 knight."));
    assert_says(&table.click_each(&table.black, &question, &["Answer", "Drop ♘", "f", "f7"]).await, "N@f7");
    let position = [("position", ATOMIC.into()), ("variant", "Atomic".into())];
    assert_says(&table.ask(&table.white, "diagram", position).await, "White wins by explosion");

    for (position, variant, ask, shown) in [
        ("1. e4 d5 2. exd5", "Atomic", false, "cleared"),
        ("1. e4 d5 2. exd5", "Atomic", true, "cleared"),
        ("7k/6pp/8/8/8/8/8/8[Qn] w", "Crazyhouse", false, "White's pocket: 1 queen."),
        ("8/8/8/8/8/8/8/4K3 w", "King of the Hill", false, "The hill is d4"),
        ("8/8/8/8/8/8/8/4k3 b", "Racing Kings", false, "The goal is row 8"),
    ] {
        let options = [
            ("position", position.into()),
            ("variant", variant.into()),
            ("ask", ask.into()),
            ("arrows", "Q@e2".into()),
        ];
        let post = table.ask(&stage.discord.user(variant), "diagram", options).await;
        assert!(alt(&post).contains(shown) && alt(&post).contains("@e2"), "{}", alt(&post));
        assert_eq!(is_upright(&post), variant != "Atomic", "{variant}");
    }
}

#[tokio::test]
async fn a_race_runs_upwards_for_both_and_is_never_reviewed() {
    let stage = Stage::new().await;
    let (table, _) = start(&stage, "general", "Racing Kings", "8/8/1k4K1/8/8/8/8/7r w").await;
    assert!(is_upright(&table.play("Kg7").await.unwrap()));
    let own = table.open_board(&table.black).await;
    assert!(is_upright(&own) && own.buttons()[0].ends_with("b6"), "{:?}", own.buttons());
    let end = table.play("Kb7 Kg8 Kb6").await.unwrap();
    assert!(end.text().contains("Kb6") && !end.text().contains("Kb6#"), "{}", end.text());
    assert!(table.pgn().await.contains("Kb6# 1-0"));

    let viewer = table.ask(&table.black, "replay", []).await;
    for message in [&end, &viewer, &table.ask(&table.black, "share", []).await] {
        assert!(!message.buttons().is_empty() && !message.buttons().contains(&"Review"), "{:?}", message.buttons());
    }
    assert!(is_upright(&viewer) && !is_upright(&table.click(&table.black, &viewer, "Flip").await));
    assert_refused(&table.ask(&table.black, "review", []).await, "I review only ordinary chess");
}

#[tokio::test]
async fn a_variant_has_a_rating_of_its_own_through_voids_backups_seasons_and_forgetting() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let (ann, moderator) = (&table.white, &stage.discord.user("Max").moderator());
    let ranking = async |of: &str| table.ask(ann, "leaderboard", [("of", of.into())]).await.text();
    for _ in 0..2 {
        table.start([("variant", "Atomic".into()), ("rated", true.into())]).await;
        table.play(ATOMIC).await;
    }
    table.ask(moderator, "mod void", [("game", "2".into())]).await;
    stage.restore_from_backup().await;
    assert!(ranking("Atomic").await.contains("**Ann** · 1662? · 1 rated game\n• **Bob** · 1338?"));
    assert!(ranking("Games").await.contains("Nobody has") && ranking("Horde").await.contains("Nobody has"));
    let profile = table.ask(ann, "profile", []).await.text();
    assert!(profile.contains("Atomic: **1662?**") && !profile.contains("Horde"), "{profile}");

    for (variant, rating) in [("Atomic", "1662"), ("Chess960", "1500")] {
        let plan =
            [("name", variant.into()), ("format", "Swiss".into()), ("time", "3d".into()), ("variant", variant.into())];
        let card = table.ask(ann, "tournament create", plan).await;
        table.click(ann, &card, "Join").await;
        table.wait_for_edit(&card, |card| card.text().contains("Ann") && card.text().contains(rating)).await;
    }

    let question = table.ask(moderator, "mod season", [("name", "Spring".into()), ("keep-ratings", true.into())]).await;
    assert_says(&table.click_through(moderator, &question, "End the season").await, "Final table · Atomic");
    table.forget(&table.black).await;
    assert!(!ranking("Atomic").await.contains("Bob"));
    let past = table.ask(ann, "leaderboard", [("season", "Spring".into()), ("of", "Atomic".into())]).await.text();
    assert!(past.contains("1662") && past.contains("Anonymous"), "{past}");
    let question = table.ask(moderator, "mod season", [("name", "Summer".into())]).await;
    table.click_through(moderator, &question, "End the season").await;
    assert!(ranking("Atomic").await.contains("Nobody has"));
    assert!(!stage.last_backup().await.contains(&table.black.id.to_string()));
}

#[tokio::test]
async fn a_range_and_a_refund_go_by_the_variants_rating() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let (ann, bob, atomic) = (&table.white, &table.black, || ("variant", "Atomic".into()));
    table.start([atomic(), ("rated", true.into())]).await;
    table.play(ATOMIC).await;
    let open = table.ask(ann, "challenge", [atomic(), ("range", 100.into())]).await;
    assert_refused(&table.click(bob, &open, "Accept").await, "from 1562 to 1762, and yours is 1338");
    let standard = stage.table("other").challenge([("range", 100.into())]).await;
    assert!(!standard.is_ephemeral(), "{}", standard.text());

    let moderator = stage.discord.user("Max").moderator();
    table.ask(&moderator, "mod bar", [("player", ann.into()), ("refund", true.into())]).await;
    let profile = table.ask(bob, "profile", []).await.text();
    assert!(!profile.contains("1338") && !profile.contains("1662"), "{profile}");
}

#[tokio::test]
async fn the_computer_and_a_tournament_take_a_variant() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    table.ask(&table.white, "computer", [("variant", "Antichess".into()), ("color", "Black".into())]).await;
    assert_says(&table.wait_for_text("Moves: 1.").await, "Win by losing all your pieces");
    assert_says(&table.ask(&table.white, "games", []).await, "Antichess");

    let practice = Table { black: stage.discord.bot(), ..stage.table("practice") };
    practice.challenge([("fen", "6rk/6pp/8/8/8/8/5PPP/6K1[N] w".into())]).await;
    let piece = practice.ask(&practice.white, "hint", []).await;
    assert_refused(&piece, "knight in your pocket");
    let shown = practice.click(&practice.white, &piece, "Show the move").await;
    assert_says(&practice.click_through(&practice.white, &shown, "Play N@f7").await, "White wins by checkmate");

    let hall = stage.table("hall");
    let plan =
        [("name", "Cup".into()), ("format", "Knockout".into()), ("time", "3d".into()), ("variant", "Horde".into())];
    let card = hall.ask(&hall.white, "tournament create", plan).await;
    assert_says(&card, "Horde");
    for (user, label) in [(&hall.white, "Join"), (&hall.black, "Join"), (&hall.white, "Start")] {
        stage.discord.click(user, &stage.discord.refresh(&card).unwrap(), label).await.unwrap();
    }
    let thread = stage.discord.wait_until(|| stage.discord.threads(&hall.channel).pop()).await.unwrap();
    let board = stage.discord.wait_for(&thread, |message| !message.files.is_empty()).await.unwrap();
    assert!(alt(&board).contains("White: pawns a1, b1"), "{}", alt(&board));
}
