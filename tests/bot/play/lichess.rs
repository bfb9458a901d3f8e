//! Games that are arranged on Lichess, and come home.

use std::time::Duration;

use sachmat::playground::{Argument, Message, Site, SiteFault, User};

use crate::stage::{FOOLS_MATE, Stage, Table, assert_fails, assert_refused, assert_says};

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_secs(60);
const POLL: &str = "/api/games/export/_ids";

pub async fn link(stage: &Stage, table: &Table, user: &User) {
    let name = format!("{}_there", user.name);
    stage.sites.account(Site::Lichess, &name, |_| {});
    let asked = table.ask(user, "link", [("site", "Lichess".into()), ("username", name.as_str().into())]).await;
    stage.sites.account(Site::Lichess, &name, |account| account.bio = asked.text());
    if let Some(check) = asked.buttons().first() {
        stage.discord.click(user, &asked, check).await.unwrap();
    }
    stage.idle().await;
}

async fn linked() -> (Stage, Table) {
    let stage = Stage::new().await;
    let table = stage.table("general");
    link(&stage, &table, &table.white).await;
    link(&stage, &table, &table.black).await;
    (stage, table)
}

fn blitz() -> [(&'static str, Argument); 3] {
    [("on", "Lichess".into()), ("time", "3+2".into()), ("rated", true.into())]
}

/// Challenges and accepts. Returns the message with the link, and the game's id on Lichess.
async fn arrange<const N: usize>(stage: &Stage, table: &Table, options: [(&str, Argument); N]) -> (Message, String) {
    let summons = table.start(options).await;
    let (id, _) = stage.sites.challenges().pop().unwrap();
    assert_says(&summons, &format!("https://lichess.org/{id}"));
    (summons, id)
}

async fn pgn(table: &Table, game: &str) -> String {
    let file = table.ask(&table.white, "pgn", [("game", game.into())]).await.files.remove(0);
    String::from_utf8(file.bytes.to_vec()).unwrap()
}

#[tokio::test]
async fn a_game_that_ends_while_the_bot_is_down_comes_home_once() {
    let (mut stage, table) = linked().await;
    let (summons, id) = arrange(&stage, &table, blitz()).await;
    let form = stage.sites.challenges().remove(0).1;
    assert_eq!([&form["users"], &form["clock.limit"], &form["clock.increment"]], ["ann_there,bob_there", "180", "2"]);
    assert_refused(&table.type_move(&table.white, "e4").await, &id);
    assert_says(&table.ask(&table.white, "games", []).await, "on Lichess");

    stage.sites.play_challenge(&id, "f3 e5", "*");
    assert_refused(&table.click(&table.white, &summons, "Call off").await, "on Lichess");
    stage.restore_from_backup().await;
    stage.stop("KILL").await;
    stage.sites.play_challenge(&id, FOOLS_MATE, "0-1");
    stage.advance(60 * MINUTE).await;
    stage.start().await;
    let board = table.wait_for_text("Black wins by checkmate").await;
    assert_eq!(board.buttons(), ["Rematch", "Review"]);
    let recorded = table.pgn().await;
    for part in ["2. g4 Qh4# 0-1", "BlackRatingDiff \"+", &format!("[Site \"https://lichess.org/{id}\"]")] {
        assert!(recorded.contains(part), "{recorded}");
    }

    let polls = stage.sites.count(POLL);
    assert!(!stage.restore_from_backup().await.contains("\"accounts\""));
    stage.advance(2 * MINUTE).await;
    assert_eq!((table.count("wins by checkmate"), stage.sites.count(POLL), table.pgn().await), (1, polls, recorded));

    table.click(&table.white, &board, "Rematch").await;
    stage.discord.click(&table.black, &board, "Rematch").await.unwrap();
    stage.idle().await;
    assert_eq!(stage.sites.challenges()[1].1["users"], "bob_there,ann_there");
}

#[tokio::test]
async fn one_poll_serves_all_games_and_the_channel_stays_free() {
    let (mut stage, table) = linked().await;
    table.start([]).await;
    let repeated = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";
    let ends = [
        (repeated, "1-0", "resign", "White wins by resignation"),
        (repeated, "1/2-1/2", "draw", "repetition"),
        ("e4 e5", "1/2-1/2", "outoftime", "ran out of time"),
        ("e4 e5", "0-1", "timeout", "Black wins on Lichess"),
        ("e4", "*", "aborted", "aborted on Lichess"),
    ];
    let mut ids = Vec::new();
    for _ in ends {
        ids.push(arrange(&stage, &table, blitz()).await.1);
        stage.advance(MINUTE + SECOND).await;
    }
    let polls = stage.sites.count(POLL);
    for (id, (moves, result, status, _)) in ids.iter().zip(ends) {
        stage.sites.play_challenge(id, moves, result);
        stage.sites.change_game(id, |game| game.status = status);
    }
    stage.advance(6 * SECOND).await;
    stage.wait_for_outbox().await;
    assert_eq!((ends.map(|end| table.count(end.3)), stage.sites.count(POLL)), ([1; 5], polls + 1));
    stage.restore_from_backup().await;
    table.play("d4 d5").await;
}

#[tokio::test]
async fn only_the_agreed_game_counts_and_a_link_lapses() {
    let (stage, table) = linked().await;
    let (_, id) = arrange(&stage, &table, blitz()).await;
    stage.sites.play_challenge(&id, FOOLS_MATE, "0-1");
    stage.sites.change_game(&id, |game| game.black = "Stranger".to_owned());
    table.wait_for_text("not the one that was agreed").await;
    assert!(!pgn(&table, "1").await.contains("Qh4"));

    let (summons, _) = arrange(&stage, &table, blitz()).await;
    assert!(table.click(&stage.discord.user("Eve"), &summons, "Call off").await.is_ephemeral());
    assert_says(&table.click_through(&table.black, &summons, "Call off").await, "called the game off");

    arrange(&stage, &table, blitz()).await;
    stage.advance(15 * MINUTE).await;
    stage.sites.fail(Site::Lichess, POLL, 1, SiteFault::Status(503));
    stage.advance(2 * MINUTE).await;
    assert_eq!(table.count("link ran out"), 0, "only an answer of Lichess's shows that nobody came");
    table.wait_for_text("link ran out").await;
}

#[tokio::test]
async fn trouble_at_lichess_is_named_and_outlasted() {
    let (stage, table) = linked().await;
    stage.sites.fail(Site::Lichess, "challenge", 1, SiteFault::Hang);
    stage.sites.fail(Site::Lichess, "challenge", 1, SiteFault::Status(429));
    assert_says(&table.start(blitz()).await, "Lichess has not given me a link yet");
    stage.game("e4 e5").await;
    stage.advance(59 * SECOND).await;
    table.wait_for_text("your game is ready").await;

    for fault in [SiteFault::Html, SiteFault::Huge, SiteFault::RedirectAway] {
        stage.sites.fail(Site::Lichess, POLL, 1, fault);
    }
    stage.sites.play_challenge(&stage.sites.challenges()[0].0, FOOLS_MATE, "0-1");
    table.wait_for_text("wins by checkmate").await;

    stage.sites.fail(Site::Lichess, "challenge", 100, SiteFault::Status(503));
    table.start(blitz()).await;
    stage.advance(11 * MINUTE).await;
    table.wait_for_text("could not arrange").await;
}

#[tokio::test]
async fn a_bar_makes_it_casual_and_forgetting_erases_the_link() {
    let (mut stage, table) = linked().await;
    let (_, played) = arrange(&stage, &table, blitz()).await;
    let (_, open) = arrange(&stage, &table, [("on", "Lichess".into()), ("variant", "Chess960".into())]).await;
    table.ask(&stage.discord.user("Mod").admin(), "mod bar", [("player", (&table.black).into())]).await;
    stage.sites.play_challenge(&played, FOOLS_MATE, "0-1");
    table.wait_for_text("wins by checkmate").await;
    assert!(!pgn(&table, "1").await.contains("RatingDiff"));

    table.forget(&table.black).await;
    stage.wait_for_outbox().await;
    let backup = stage.restore_from_backup().await;
    assert!(![played.as_str(), &open, "Bob"].iter().any(|trace| backup.contains(trace)), "{backup}");
}

#[tokio::test]
async fn a_game_in_play_there_cannot_be_voided_and_is_resigned_by_forgetting() {
    let (mut stage, table) = linked().await;
    let (_, id) = arrange(&stage, &table, blitz()).await;
    stage.sites.play_challenge(&id, "f3 e5", "*");
    stage.advance(6 * SECOND).await;
    let moderator = stage.discord.user("Mod").admin();
    assert_refused(&table.ask(&moderator, "mod void", [("game", "1".into())]).await, "**Call off**");

    table.forget(&table.black).await;
    table.wait_for_text("White wins by resignation").await;
    assert!(!stage.restore_from_backup().await.contains(&id));
    let recorded = pgn(&table, "1").await;
    assert!(recorded.contains("WhiteRatingDiff \"+"), "{recorded}");
}

#[tokio::test]
async fn other_starts_come_home_too() {
    let (stage, table) = linked().await;
    let (_, shuffled) = arrange(&stage, &table, [("on", "Lichess".into()), ("variant", "Chess960".into())]).await;
    let (_, odds) = arrange(&stage, &table, [("on", "Lichess".into()), ("odds", "Queen".into())]).await;
    stage.sites.play_challenge(&shuffled, "Ne3 Ne6", "1-0");
    stage.sites.play_challenge(&odds, "Kd1 e5", "1-0");
    stage.advance(6 * SECOND).await;
    assert!(pgn(&table, "1").await.contains("1. Ne3 Ne6 1-0") && pgn(&table, "2").await.contains("1. Kd1 e5 1-0"));
}

#[tokio::test]
async fn what_lichess_cannot_hold_is_refused_by_name() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    assert_says(&table.challenge([("time", "3+2".into())]).await, "Lichess");
    let table = Table { black: stage.discord.user("Cid"), ..table };
    assert_refused(&table.challenge(blitz()).await, "/link");
    assert_eq!(stage.sites.requests(), [""; 0]);
    link(&stage, &table, &table.white).await;
    assert_refused(&table.challenge(blitz()).await, "has not linked");
    let open = table.ask(&table.white, "challenge", blitz()).await;
    assert_refused(&table.click(&table.black, &open, "Accept").await, "/link");
    for (time, cause) in [("2.5", "whole minutes"), ("3+90", "whole minutes"), ("4d", "days"), ("2/5", "same time")] {
        assert_refused(&table.challenge([("on", "Lichess".into()), ("time", time.into())]).await, cause);
    }
    let shuffled = [("on", "Lichess".into()), ("variant", "Chess960".into()), ("odds", "Rook".into())];
    assert_refused(&table.challenge(shuffled).await, "Chess960");
    let computer = [("on", "Lichess".into()), ("opponent", (&stage.discord.bot()).into())];
    assert_refused(&table.ask(&table.white, "challenge", computer).await, "only here");
    assert!(!table.challenge([("time", "5+0".into())]).await.text().contains("Lichess"));
}

#[tokio::test]
async fn the_doctor_tries_both_sites_and_off_offers_neither() {
    let mut stage = Stage::empty().await;
    stage.env.push(("CONTACT", "host@example.org".to_owned()));
    let output = stage.succeeds(&["doctor"]).await;
    assert!(output.contains("Lichess: answers") && output.contains("chess.com: answers"), "{output}");
    assert!(stage.sites.user_agent().contains("host@example.org"));
    stage.sites.fail(Site::ChessCom, "", 1, SiteFault::Status(503));
    assert_fails(stage.run(&["doctor"]).await, "chess.com: it is down");

    stage.env.push(("SITES", "off".to_owned()));
    stage.succeeds(&["doctor"]).await;
    stage.start().await;
    let challenge = stage.discord.commands(None).into_iter().find(|command| command.name == "challenge").unwrap();
    assert!(challenge.options.iter().all(|option| option.name != "on"));
    assert!(!stage.table("general").challenge([("time", "1+0".into())]).await.text().contains("Lichess"));
    assert_eq!(stage.sites.requests().len(), 4);
}

#[tokio::test]
async fn a_variant_is_asked_for_and_its_moves_and_ending_come_home() {
    let (stage, table) = linked().await;
    let usual = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
    let games = [
        ("crazyhouse", format!("{usual}/ w KQkq - 0 1"), "e4 d5 exd5 Qxd5 P@e4 P@e6", "resign", "3. @e4 @e6 1-0"),
        (
            "threeCheck",
            format!("{usual} w KQkq - 0 1 +0+0"),
            "e4 e5 Bc4 a6 Bxf7+ Kxf7 Qh5+ g6 Qxg6#",
            "variantEnd",
            "Qxg6# 1-0",
        ),
    ];
    for (number, (variant, start, moves, status, written)) in (1..).zip(games) {
        let options = [("on", "Lichess".into()), ("fen", format!("lichess.org/analysis/{variant}").into())];
        let (_, id) = arrange(&stage, &table, options).await;
        let form = stage.sites.challenges().pop().unwrap().1;
        assert_eq!((form["variant"].as_str(), form.get("fen")), (variant, None));
        stage.sites.play_challenge(&id, moves, "1-0");
        stage.sites.change_game(&id, |game| (game.status, game.fen) = (status, Some(start)));
        stage.advance(10 * MINUTE).await;
        let recorded = pgn(&table, &number.to_string()).await;
        assert!(recorded.contains(written), "{recorded}");
    }
    assert_eq!(table.count("Lichess ended the game"), 0);
    // A draw in Atomic may be a blocked position, so it is not said to be agreed.
    let (_, id) = arrange(&stage, &table, [("on", "Lichess".into()), ("variant", "Atomic".into())]).await;
    stage.sites.play_challenge(&id, "e4 e5", "1/2-1/2");
    stage.advance(10 * MINUTE).await;
    assert_eq!(table.count("Lichess ended the game as a draw"), 1);
    let from_position = [("on", "Lichess".into()), ("fen", "4k3/8/8/8/8/8/8/4K3[Qq] w".into())];
    assert_refused(&table.challenge(from_position).await, "only from its usual start");
}
