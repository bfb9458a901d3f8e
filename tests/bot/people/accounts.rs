//! Linking accounts on Lichess and chess.com, and what follows from a link.

use std::time::Duration;

use sachmat::playground::{Fault, Message, Route, Site, SiteFault, User};
use serde_json::json;

use crate::stage::{FOOLS_MATE, Stage, Table, assert_refused, assert_says};

pub const DAY: Duration = Duration::from_hours(24);
const SECOND: Duration = Duration::from_secs(1);
const UNKNOWN_MEMBER: u32 = 10007;
const SITES: [Site; 2] = [Site::Lichess, Site::ChessCom];

fn label(site: Site) -> &'static str {
    if site == Site::Lichess { "Lichess" } else { "chess.com" }
}

async fn ask_for_code(table: &Table, user: &User, site: Site, name: &str) -> Message {
    table.ask(user, "link", [("site", label(site).into()), ("username", name.into())]).await
}

fn code_in(message: &Message) -> String {
    let text = message.text();
    text.split_whitespace().find(|word| word.starts_with("sachmat-")).unwrap_or_else(|| panic!("{text}")).to_owned()
}

/// Makes an account of the member's name with this blitz rating, and links it.
pub async fn link(stage: &Stage, table: &Table, user: &User, site: Site, blitz: u16) -> Message {
    stage.sites.account(site, &user.name, |account| account.rate("blitz", blitz));
    let offer = ask_for_code(table, user, site, &user.name).await;
    stage.sites.account(site, &user.name, |account| account.location = code_in(&offer));
    let linked = table.click(user, &offer, "Check").await;
    assert_says(&linked, "account is linked");
    linked
}

#[tokio::test]
async fn a_code_in_the_profile_links_an_account_on_either_site_for_one_member() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let (ann, bob) = (&table.white, &table.black);
    assert_refused(&table.ask(ann, "link", []).await, "no account linked");
    assert_refused(&table.ask(ann, "link", [("site", "Lichess".into())]).await, "I need both");
    assert_refused(&ask_for_code(&table, ann, Site::Lichess, "../api").await, "isn't a username");
    assert_eq!(stage.sites.requests(), [""; 0]);

    for site in SITES {
        assert_refused(&ask_for_code(&table, ann, site, "Nobody").await, "has no account named");
        stage.sites.account(site, "Gone", |account| account.is_closed = true);
        assert_refused(&ask_for_code(&table, bob, site, "Gone").await, "is closed");

        stage.sites.account(site, "Queen_B", |account| account.rate("rapid", 1834));
        let anns = ask_for_code(&table, ann, site, "queen_b").await;
        let bobs = ask_for_code(&table, bob, site, "Queen_B").await;
        assert!(anns.is_ephemeral());
        stage.sites.account(site, "Queen_B", |account| account.location = code_in(&bobs));
        assert_refused(&table.click(ann, &anns, "Check").await, "can't find the code");

        stage.crash_and_restart().await;
        stage.sites.account(site, "Queen_B", |account| {
            let field = if site == Site::Lichess { &mut account.bio } else { &mut account.location };
            *field = format!("Brno {} {}", code_in(&anns).to_uppercase(), code_in(&bobs));
        });
        let linked = table.click(ann, &anns, "Check").await;
        assert_says(&linked, "Rapid **1834**");
        assert!(linked.buttons().is_empty());
        assert_refused(&table.click(bob, &bobs, "Check").await, "Another member has linked");
    }

    stage.restore_from_backup().await;
    let profile = table.ask(bob, "profile", [("player", ann.into())]).await;
    assert_eq!(profile.text().matches("Rapid **1834**").count(), 2, "{}", profile.text());
    assert_refused(&ask_for_code(&table, bob, Site::Lichess, "QUEEN_B").await, "Another member has linked");
    let other_server =
        Table { channel: stage.discord.channel_in(&stage.discord.guild("Other"), "chess"), ..table.clone() };
    code_in(&ask_for_code(&other_server, bob, Site::Lichess, "Queen_B").await);

    let links = table.ask(ann, "link", []).await;
    assert_says(&table.click(ann, &links, "Unlink").await, "Your Lichess account is no longer linked");
    code_in(&ask_for_code(&table, bob, Site::Lichess, "Queen_B").await);
    assert_refused(&ask_for_code(&table, bob, Site::ChessCom, "Queen_B").await, "Another member has linked");
    stage.discord.fail(Route::GetMember, 1, Fault::Error { status: 404, code: UNKNOWN_MEMBER });
    let offer = ask_for_code(&table, bob, Site::ChessCom, "Queen_B").await;
    assert_says(&table.ask(ann, "link", []).await, "Queen");
    stage.sites.account(Site::ChessCom, "Queen_B", |account| account.location = code_in(&offer));
    stage.discord.fail(Route::GetMember, 1, Fault::Error { status: 404, code: UNKNOWN_MEMBER });
    assert_says(&table.click(bob, &offer, "Check").await, "account is linked");
    assert_refused(&table.ask(ann, "link", []).await, "no account linked");
    table.forget(ann).await;
    table.forget(bob).await;
    assert!(!stage.last_backup().await.to_lowercase().contains("queen_b"));
}

#[tokio::test]
async fn an_old_name_in_one_server_does_not_close_the_renamed_account_in_another() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let other = Table { channel: stage.discord.channel_in(&stage.discord.guild("Other"), "chess"), ..table.clone() };
    // Whichever server comes first in the store, one of the two has the old name there.
    for (user, number, old, new) in [(&table.white, 7, &table, &other), (&table.black, 8, &other, &table)] {
        stage.sites.account(Site::ChessCom, &user.name, |account| account.number = number);
        link(&stage, old, user, Site::ChessCom, 1500).await;
        stage.sites.remove_account(Site::ChessCom, &user.name);
        let name = format!("New{}", user.name);
        stage.sites.account(Site::ChessCom, &name, |account| account.number = number);
        let offer = ask_for_code(new, user, Site::ChessCom, &name).await;
        stage.sites.account(Site::ChessCom, &name, |account| account.location = code_in(&offer));
        new.click(user, &offer, "Check").await;
        stage.sites.account(Site::ChessCom, &name, |account| account.rate("blitz", 1666));
    }
    stage.advance(DAY + 3600 * SECOND).await;
    for _ in 0..4 {
        stage.advance(2 * SECOND).await;
    }
    assert_says(&other.ask(&table.white, "link", []).await, "1666");
    assert_says(&table.ask(&table.black, "link", []).await, "1666");
}

#[tokio::test]
async fn a_code_lasts_a_day() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let ann = &table.white;
    stage.sites.account(Site::ChessCom, "Queen", |_| {});
    let first = ask_for_code(&table, ann, Site::ChessCom, "Queen").await;
    assert_eq!(code_in(&ask_for_code(&table, ann, Site::ChessCom, "queen").await), code_in(&first));
    stage.advance(DAY - 2 * SECOND).await;
    assert_refused(&table.click(ann, &first, "Check").await, "can't find the code");

    stage.sites.account(Site::ChessCom, "Queen", |account| account.location = code_in(&first));
    stage.advance(4 * SECOND).await;
    assert_refused(&table.click(ann, &first, "Check").await, "has expired");
    assert!(!stage.restore_from_backup().await.contains("Queen"));
    let second = ask_for_code(&table, ann, Site::ChessCom, "Queen").await;
    assert_refused(&table.click(ann, &second, "Check").await, "can't find the code");
}

#[tokio::test]
async fn a_site_in_trouble_is_named_and_the_code_stays_good() {
    let stage = Stage::new().await;
    let table = stage.game("e4").await;
    let (ann, bob) = (&table.white, &table.black);
    for (site, user) in [(Site::Lichess, ann), (Site::ChessCom, bob)] {
        stage.sites.account(site, "Queen", |account| account.rate("blitz", 1700));
        let offer = ask_for_code(&table, user, site, "Queen").await;
        stage.sites.account(site, "Queen", |account| account.location = code_in(&offer));

        stage.sites.fail(site, "", 1, SiteFault::Html);
        assert_refused(&table.click(user, &offer, "Check").await, &format!("{} sent an answer", label(site)));

        stage.sites.fail(site, "", 1, SiteFault::Status(429));
        for _ in 0..2 {
            assert_refused(&table.click(user, &offer, "Check").await, &format!("{} wants a break", label(site)));
        }
        stage.advance(120 * SECOND).await;
        assert_says(&table.click(user, &offer, "Check").await, "account is linked");
    }

    let offer = ask_for_code(&table, ann, Site::Lichess, "Queen").await;
    stage.sites.fail(Site::Lichess, "", 1, SiteFault::Hang);
    let waiting = stage.discord.click(ann, &offer, "Check");
    waiting.acknowledged().await.unwrap();
    let before = stage.discord.now();
    table.play("e5").await;
    assert!(stage.discord.now() - before < SECOND);
    stage.discord.suspend_bot(10 * SECOND).await.unwrap();
    assert_refused(waiting.await.unwrap().message(), "Lichess is too slow");
}

#[tokio::test]
async fn a_newcomer_starts_from_their_settled_rating_there() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let (ann, bob, eve) = (&table.white, &table.black, &stage.discord.user("Eve"));
    assert_says(&table.ask(eve, "puzzle", []).await, "finding your level");
    stage.sites.account(Site::Lichess, "Ann", |account| account.rate("bullet", 2600));
    link(&stage, &table, ann, Site::Lichess, 2100).await;
    stage.sites.account(Site::ChessCom, "Bob", |account| account.is_provisional = true);
    assert_says(&link(&stage, &table, bob, Site::ChessCom, 900).await, "no settled rating");
    link(&stage, &table, eve, Site::ChessCom, 1300).await;

    assert_says(&table.ask(ann, "profile", []).await, "starts from **2100?**");
    assert_says(&table.ask(ann, "puzzle", []).await, "**2100?**");
    assert_says(&table.ask(bob, "puzzle", []).await, "finding your level");
    assert_says(&table.ask(eve, "puzzle", []).await, "**1300?**");

    table.start([("rated", true.into())]).await;
    let end = table.play(FOOLS_MATE).await.unwrap();
    assert_says(&end, "**Ann** (1966? -134)");
    assert_says(&end, "**Bob** (1995? +495)");
    // From her first rated game on, her rating here is her own.
    let rated = table.ask(ann, "profile", []).await.text();
    link(&stage, &table, ann, Site::ChessCom, 2500).await;
    let line = |text: &str| text.lines().find(|line| line.starts_with("Rating")).unwrap().to_owned();
    assert_eq!(line(&table.ask(ann, "profile", []).await.text()), line(&rated));
}

#[tokio::test]
async fn the_refresh_asks_in_paced_batches_and_goes_on_after_a_kill_or_a_429() {
    let mut stage = Stage::empty().await;
    let now = stage.discord.date().as_second();
    let mut lines = vec![json!({ "sachmat_backup": 2, "clock": { "date": now, "moment": 1_u64 << 40 } })];
    // The first ten accounts are linked in a second server too.
    let members = (0..620).map(|number| (1, number)).chain((0..10).map(|number| (2, number)));
    for (server, number) in members {
        let name = format!("player{number}");
        stage.sites.account(Site::Lichess, &name, |account| account.rate("blitz", 1777));
        let account = json!({ "site": "Lichess", "id": name, "name": name, "status": "Open", "ratings": [] });
        let (server, user) = (server.to_string(), (number + 1).to_string());
        lines
            .push(json!({ "link": { "server": server, "user": user, "account": account, "refreshed": now - 86_400 } }));
    }
    lines.push(json!({ "end": { "records": lines.len() - 1 } }));
    std::fs::write(stage.path("old.jsonl"), String::from_iter(lines.iter().map(|line| format!("{line}\n")))).unwrap();
    stage.succeeds(&["import", "old.jsonl"]).await;

    stage.start().await;
    stage.advance(35 * SECOND).await;
    assert_eq!(stage.sites.requests(), ["POST /api/users"]);
    stage.sites.fail(Site::Lichess, "", 1, SiteFault::Status(429));
    stage.advance(8 * SECOND).await;
    stage.advance(280 * SECOND).await;
    assert_eq!(stage.sites.requests().len(), 2);

    stage.crash_and_restart().await;
    stage.advance(3 * SECOND).await;
    for _ in 0..3 {
        stage.advance(Duration::from_hours(2)).await;
    }
    stage.advance(3 * SECOND).await;
    assert_eq!(stage.sites.requests(), ["POST /api/users"; 4]);
    assert_eq!(stage.last_backup().await.matches("\"points\":1777").count(), 630);
}

#[tokio::test]
async fn with_the_sites_off_nothing_that_needs_them_is_offered_or_asked() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    link(&stage, &table, &table.white, Site::Lichess, 2100).await;
    let asked = stage.sites.requests().len();
    stage.env.push(("SITES", "off".to_owned()));
    stage.crash_and_restart().await;
    stage.advance(2 * DAY).await;

    let commands = stage.discord.commands(None);
    assert!(commands.iter().all(|command| command.name != "link"));
    let roles = commands.iter().find(|command| command.name == "roles").unwrap();
    assert_eq!(Vec::from_iter(roles.options[0].options.iter().map(|option| &option.name)), ["role", "rating"]);
    let help = table.ask(&table.white, "help", []).await;
    assert!(!table.click(&table.white, &help, "Settings").await.text().contains("/link"));
    assert!(!table.ask(&table.white, "profile", []).await.text().contains("Lichess"));
    assert_eq!(stage.sites.requests().len(), asked);
}
