//! Finding a game: challenges that meet, the lobby's panel, and its pings.

use std::time::Duration;

use sachmat::playground::{Argument, Fault, Message, Route, Site, User};

use super::accounts::{DAY, link};
use crate::stage::{Stage, Table, assert_refused, assert_says};

async fn seek<const N: usize>(table: &Table, user: &User, options: [(&str, Argument); N]) -> Message {
    table.ask(user, "challenge", options).await
}

async fn panel(table: &Table) -> Message {
    table.ask(&table.discord.user("Boss").admin(), "lobby", []).await
}

#[tokio::test]
async fn open_challenges_that_fit_become_a_game_and_the_rest_are_listed() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let [ann, bob, cyd, dan] = ["Ann", "Bob", "Cyd", "Dan"].map(|name| stage.discord.user(name));
    link(&stage, &table, &cyd, Site::Lichess, 2100).await;
    let time = || ("time", "10+5".into());
    let anns = seek(&table, &ann, [time(), ("range", 200.into())]).await;
    assert_says(&anns, "**Ann** (1500?)");
    assert_refused(&table.click(&cyd, &anns, "Accept").await, "from 1300 to 1700, and yours is 2100");
    assert_refused(&seek(&table, &ann, [("opponent", (&cyd).into()), ("range", 200.into())]).await, "has 2100");
    let cyds = seek(&table, &cyd, [time(), ("thread", true.into())]).await;
    assert_says(&cyds, "**Cyd** (2100?)");
    assert_says(&seek(&stage.table("other"), &bob, [time()]).await, "wants to play");
    stage.crash_and_restart().await;
    let list = table.ask(&dan, "games", [("show", "Waiting".into())]).await.text();
    assert_eq!((list.matches("10 minutes").count(), list.contains(&anns.id.to_string())), (3, true), "{list}");

    assert_says(&seek(&table, &bob, [time(), ("color", "White".into())]).await, "⚪ **Bob** `10:00`\n⚫ **Ann**");
    table.wait_for_edit(&anns, |it| it.text().contains("**Bob** accepted")).await;
    assert_says(&seek(&table, &dan, [time(), ("range", 599.into())]).await, "wants to play");
    assert_refused(
        &seek(&table, &bob, [time(), ("range", 600.into()), ("color", "White".into())]).await,
        "The game is in",
    );
    table.wait_for_edit(&cyds, |it| it.text().contains("**Bob** accepted")).await;

    assert_says(&seek(&table, &dan, [("range", 0.into())]).await, "For a rating of exactly 1500.");

    let shuffled = stage.table("shuffled");
    seek(&shuffled, &ann, [("variant", "Chess960".into())]).await;
    assert_says(&seek(&shuffled, &bob, [("variant", "Chess960".into())]).await, "you play White");

    // Bob now has several games going, so a live board leads to the one that waits for him.
    let thread = stage.discord.threads(&table.channel).remove(0);
    let board = table.type_move(&bob, "e4").await;
    let next = table.click(&bob, &board, "Next game").await;
    assert_refused(&next, &thread.mention());
    assert!(!next.buttons().contains(&"Resign"));
    let moved = table.click_each(&bob, &next, &["♘ g1", "f3"]).await;
    assert!(moved.buttons().contains(&"Next game"));
    Table { channel: thread, ..table.clone() }.wait_for_text("Nf3").await;
}

#[tokio::test]
async fn a_challenge_waits_on_while_its_maker_is_barred_and_one_on_lichess_is_answered() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let (ann, bob) = (&table.white, &table.black);
    seek(&table, ann, [("rated", true.into())]).await;
    table.ask(&stage.discord.user("Boss").admin(), "mod bar", [("player", ann.into())]).await;
    assert_says(&seek(&table, bob, [("rated", true.into())]).await, "wants to play");

    for user in [ann, bob] {
        link(&stage, &table, user, Site::Lichess, 1500).await;
    }
    seek(&table, ann, [("time", "3+2".into()), ("on", "Lichess".into())]).await;
    assert_refused(&seek(&table, bob, [("time", "3+2".into()), ("on", "Lichess".into())]).await, "have an opponent");
    table.wait_for_text("ready on Lichess").await;
}

#[tokio::test]
async fn a_newcomer_finds_a_game_a_puzzle_and_their_account_with_no_command() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let [ann, bob, cyd, dan] = ["Ann", "Bob", "Cyd", "Dan"].map(|name| stage.discord.user(name));
    let panel = panel(&table).await;
    assert_eq!(panel.buttons(), ["Find a game", "Puzzle", "Link account", "Ping me for games"]);
    assert_refused(&table.click(&ann, &panel, "Puzzle").await, "FEN");

    stage.sites.account(Site::ChessCom, "Annie", |account| account.rate("blitz", 1400));
    let sites = table.click(&ann, &panel, "Link account").await;
    let form = stage.discord.click(&ann, &sites, "chess.com").await.unwrap();
    assert_refused(stage.discord.submit_modal(&ann, &form, &["../x"]).await.unwrap().message(), "isn't a username");
    let code = stage.discord.submit_modal(&ann, &form, &["annie"]).await.unwrap().message().clone();
    let text = code.text();
    let word = text.split_whitespace().find(|word| word.starts_with("sachmat-")).unwrap();
    stage.sites.account(Site::ChessCom, "Annie", |account| account.location = word.to_owned());
    assert_refused(&table.click(&ann, &code, "Check").await, "account is linked");
    assert_refused(&table.click(&ann, &panel, "Link account").await, "pick its site below");

    let find = ["Find a game", "10 min + 5 s"];
    assert_refused(&table.click_each(&ann, &panel, &find).await, "posting your challenge");
    assert_refused(&table.click_each(&ann, &panel, &find).await, "already waiting");
    assert_refused(&table.click_each(&bob, &panel, &find).await, "have an opponent");
    table.wait_for_text("you play White").await;

    table.click_each(&cyd, &panel, &["Find a game", "1 day a move"]).await;
    stage.wait_for_outbox().await;
    assert_refused(&table.click_each(&dan, &panel, &["Find a game", "1. Play Cyd"]).await, "have an opponent");
    assert_says(&table.wait_for_text("**Dan** accepted").await, "The game is in");

    stage.env.push(("SITES", "off".to_owned()));
    stage.crash_and_restart().await;
    assert!(table.click(&bob, &panel, "Link account").await.buttons().is_empty());
    assert_eq!(self::panel(&table).await.buttons(), ["Find a game", "Puzzle", "Ping me for games"]);
}

#[tokio::test]
async fn pings_go_to_those_near_the_level_three_times_a_day_until_they_are_turned_off() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let [ann, bob, cyd] = ["Ann", "Bob", "Cyd"].map(|name| stage.discord.user(name));
    link(&stage, &table, &cyd, Site::Lichess, 1801).await;
    let panel = panel(&table).await;
    for user in [&ann, &bob, &cyd] {
        assert_refused(&table.click(user, &panel, "Ping me for games").await, "I'll ping you");
    }
    assert!(seek(&stage.table("staff"), &ann, []).await.pings.is_empty());
    let mut pinged = Vec::new();
    for minutes in [1, 15, 15, 15, 15] {
        let challenge = seek(&table, &ann, []).await;
        assert!(challenge.pings.is_empty() || challenge.pings_only(&bob));
        pinged.push(challenge.pings.len());
        stage.advance(Duration::from_mins(minutes)).await;
    }
    assert_eq!(pinged, [1, 0, 1, 1, 0]);
    stage.restore_from_backup().await;
    assert!(seek(&table, &ann, []).await.pings.is_empty());
    stage.advance(DAY).await;
    let challenge = seek(&table, &ann, []).await;
    assert!(challenge.pings_only(&bob));

    assert_refused(&table.click(&bob, &challenge, "Stop pinging me").await, "I won't ping you");
    assert_refused(&table.click(&ann, &panel, "Ping me for games").await, "I won't ping you");
    table.forget(&cyd).await;
    assert!(!stage.last_backup().await.contains("{\"subscriber\""));
}

#[tokio::test]
async fn nobody_is_paired_unawares_with_somebody_who_is_away() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let [ann, bob, cyd] = ["Ann", "Bob", "Cyd"].map(|name| stage.discord.user(name));
    let panel = panel(&table).await;
    let daily = || [("time", "1d".into())];
    let anns = seek(&table, &ann, daily()).await;
    let offer = table.click(&bob, &panel, "Find a game").await;
    let gone = table.ask(&ann, "away", [("days", 30.into())]).await;
    table.wait_for_edit(&anns, |it| it.text().contains("**Ann** is away until")).await;
    assert!(table.click(&bob, &offer, "1. Play Ann").await.is_ephemeral());
    assert!(!table.click(&bob, &panel, "Find a game").await.text().contains("Ann"));
    assert_says(&table.ask(&bob, "games", [("show", "Waiting".into())]).await, "Nobody is waiting");

    let bobs = seek(&table, &bob, daily()).await;
    assert_refused(&table.click(&ann, &bobs, "Accept").await, "You are away");
    let second = seek(&table, &ann, daily()).await;
    assert_says(&second, "**Ann** is away until");
    assert_eq!(table.count("you play White"), 0);
    table.click(&cyd, &second, "Accept").await;
    table.wait_for_text("your games will wait").await;

    table.click(&ann, &gone, "I'm back").await;
    table.wait_for_edit(&anns, |it| !it.text().contains("is away") && it.buttons().contains(&"Accept")).await;
    assert_says(&table.click(&bob, &panel, "Find a game").await, "**Ann**");
}

#[tokio::test]
async fn a_live_game_withdraws_its_players_other_live_challenges_from_the_lobby() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let [ann, bob, cyd] = ["Ann", "Bob", "Cyd"].map(|name| stage.discord.user(name));
    let panel = panel(&table).await;
    let tap = async |user: &User, time: &str| {
        let answer = table.click_each(user, &panel, &["Find a game", time]).await;
        stage.wait_for_outbox().await;
        answer
    };
    for time in ["10 min + 5 s", "5 min + 3 s", "1 day a move"] {
        tap(&ann, time).await;
    }
    tap(&bob, "30 min + 20 s").await;
    seek(&table, &ann, [("time", "3+2".into())]).await;
    assert_says(&table.click(&ann, &panel, "Find a game").await, "already waiting for:\n- Casual · 10 minutes");

    assert_refused(&tap(&bob, "10 min + 5 s").await, "have an opponent");
    assert_eq!(table.count("has found another game"), 2);
    let list = table.ask(&cyd, "games", [("show", "Waiting".into())]).await.text();
    assert_eq!(["**Ann**", "1 day", "3 minutes", "**Bob**"].map(|text| list.matches(text).count()), [2, 1, 1, 0]);

    // A game that starts in another way does the same.
    tap(&cyd, "5 min + 3 s").await;
    Table { white: cyd.clone(), ..stage.table("other") }.start([("time", "15".into())]).await;
    table.wait_for_text("**Cyd** has found another game").await;
}

#[tokio::test]
async fn the_lobby_says_so_when_a_thread_is_refused_or_late() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let (ann, bob) = (&table.white, &table.black);
    let panel = panel(&table).await;
    seek(&table, ann, [("time", "10+5".into()), ("thread", true.into())]).await;
    for (fault, text) in [
        (Fault::Error { status: 400, code: 160_006 }, "as many open threads"),
        (Fault::RateLimit(Duration::from_mins(2)), "not made the game's thread yet"),
    ] {
        stage.discord.fail(Route::CreateThread, 1, fault);
        let menu = table.click(bob, &panel, "Find a game").await;
        stage.discord.click(bob, &menu, "10 min + 5 s").await.unwrap();
        table.wait_for_text(text).await;
    }
    assert!(table.private(bob).iter().all(|it| !it.text().contains("have an opponent")));
    stage.advance(Duration::from_mins(2)).await;
    table.wait_for_text("**Bob** accepted").await;
}

#[tokio::test]
async fn a_challenge_that_is_taken_before_its_message_has_arrived_reads_as_accepted() {
    let stage = Stage::new().await;
    let (ann, bob) = (stage.discord.user("Ann"), stage.discord.user("Bob"));
    // The game starts in the channel, in a thread that is there first, and in one that comes after the message.
    for (name, thread, delay) in [("here", false, 0), ("early", true, 0), ("late", true, 2)] {
        let table = stage.table(name);
        stage.discord.fail(Route::Callback, 1, Fault::Delay(Duration::from_secs(1)));
        if delay > 0 {
            stage.discord.fail(Route::CreateThread, 1, Fault::Delay(Duration::from_secs(delay)));
        }
        let _first = table.send(&ann, "challenge", [("thread", thread.into())]);
        stage.idle().await;
        let _second = table.send(&bob, "challenge", []);
        stage.advance(Duration::from_secs(4)).await;
        let accepted = table.wait_for_text("**Bob** accepted").await;
        assert_eq!((accepted.text().contains("The game is in"), table.count("no longer open")), (thread, 0));
        if let Some(channel) = stage.discord.threads(&table.channel).pop() {
            Table { channel, ..table.clone() }.ask(&ann, "abort", []).await;
            table.wait_for_edit(&accepted, |it| it.text().contains("borted")).await;
        }
    }
}
