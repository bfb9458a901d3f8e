//! Roles by strength.

use std::time::Duration;

use sachmat::playground::{Fault, Message, Permissions, Role, Route, Site, User};
use serde_json::json;

use super::accounts::{DAY, link};
use crate::stage::{FOOLS_MATE, Stage, Table, assert_refused, assert_says};

fn admin(stage: &Stage) -> User {
    stage.discord.user("Olga").admin()
}

async fn add(table: &Table, asker: &User, role: &Role, rating: i32, by: &str) -> Message {
    table.ask(asker, "roles add", [("role", role.into()), ("rating", rating.into()), ("by", by.into())]).await
}

/// Adds the roles Novice, from 1000, and Expert, from 1800.
async fn ladder(stage: &Stage, table: &Table, by: &str) -> [Role; 2] {
    let roles = ["Novice", "Expert"].map(|name| stage.discord.role(name));
    for (role, rating) in roles.iter().zip([1000, 1800]) {
        assert_says(&add(table, &admin(stage), role, rating, by).await, "I am giving");
    }
    roles
}

async fn roles_of(stage: &Stage, user: &User) -> String {
    stage.wait_for_outbox().await;
    let mut names = stage.discord.roles_of(user);
    names.sort();
    names.join(" ")
}

async fn next_day(stage: &Stage) {
    stage.advance(DAY + Duration::from_hours(1)).await;
    stage.advance(Duration::from_secs(3)).await;
}

#[tokio::test]
async fn a_role_follows_the_linked_rating_with_a_margin_and_goes_with_the_link() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let (ann, bob) = (&table.white, &table.black);
    link(&stage, &table, bob, Site::ChessCom, 1200).await;
    let [novice, _] = ladder(&stage, &table, "Lichess").await;
    ladder(&stage, &table, "chess.com").await;
    assert_eq!(roles_of(&stage, bob).await, "Novice");

    stage.discord.set_role(ann, &novice, true);
    stage.discord.set_role(ann, &stage.discord.role("Artists"), true);
    link(&stage, &table, ann, Site::Lichess, 1800).await;
    assert_eq!(roles_of(&stage, ann).await, "Artists Expert");
    for (rating, roles) in [(1770, "Artists Expert"), (1769, "Artists Novice"), (1799, "Artists Novice")] {
        stage.sites.account(Site::Lichess, "Ann", |account| account.rate("blitz", rating));
        next_day(&stage).await;
        assert_eq!(roles_of(&stage, ann).await, roles, "{rating}");
    }
    assert_says(&table.ask(ann, "profile", []).await, "Blitz **1799**");
    assert_eq!((stage.discord.count(Route::GiveRole), stage.discord.count(Route::TakeRole)), (3, 2));

    stage.discord.set_role(ann, &novice, false);
    next_day(&stage).await;
    assert_eq!(roles_of(&stage, ann).await, "Artists Novice", "the refresh restores a lost role");

    // Bob's name passes to a stronger player.
    stage.sites.account(Site::ChessCom, "Bob", |account| {
        account.number = 7;
        account.rate("blitz", 2500);
    });
    stage.sites.account(Site::Lichess, "Ann", |account| account.is_marked = true);
    next_day(&stage).await;
    assert_eq!([roles_of(&stage, ann).await, roles_of(&stage, bob).await], ["Artists", ""]);

    link(&stage, &table, ann, Site::ChessCom, 1900).await;
    link(&stage, &table, bob, Site::Lichess, 1900).await;
    assert_eq!([roles_of(&stage, ann).await, roles_of(&stage, bob).await], ["Artists Expert", "Expert"]);
    table.forget(ann).await;
    table.click(bob, &table.ask(bob, "link", []).await, "Unlink").await;
    assert_eq!([roles_of(&stage, ann).await, roles_of(&stage, bob).await], ["Artists", ""]);
}

#[tokio::test]
async fn a_change_of_roles_outlives_a_kill_and_a_restore() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let ann = &table.white;
    ladder(&stage, &table, "Lichess").await;
    stage.discord.fail(Route::GiveRole, 1, Fault::status(500));
    stage.discord.fail(Route::GiveRole, 100, Fault::Hang);
    link(&stage, &table, ann, Site::Lichess, 1900).await;
    stage.stop("KILL").await;
    assert!(stage.discord.roles_of(ann).is_empty());
    stage.discord.heal();
    stage.start().await;
    assert_eq!(roles_of(&stage, ann).await, "Expert");

    stage.discord.fail(Route::TakeRole, 100, Fault::status(503));
    table.forget(ann).await;
    stage.restore_from_backup().await;
    assert_eq!(stage.discord.roles_of(ann), ["Expert"]);
    stage.discord.heal();
    assert_eq!(roles_of(&stage, ann).await, "");
    assert!(!stage.last_backup().await.contains(&ann.id.to_string()));
}

#[tokio::test]
async fn roles_by_this_servers_rating_follow_games_and_rulings() {
    let mut stage = Stage::empty().await;
    let table = stage.table("general");
    let (ann, bob, olga) = (&table.white, &table.black, &admin(&stage));
    let crowd = Vec::from_iter((0..30).map(|number| stage.discord.user(&format!("Member {number}"))));
    let newcomer = stage.discord.user("Newcomer");
    let rated =
        crowd.iter().map(|user| (user, 1200, 60)).chain([(ann, 1790, 60), (bob, 1795, 60), (&newcomer, 1900, 200)]);
    let clock = json!({ "date": stage.discord.date().as_second(), "moment": 1_u64 << 40 });
    let mut lines = vec![json!({ "sachmat_backup": 2, "clock": clock })];
    lines.extend(rated.map(|(user, value, deviation)| {
        json!({ "standing": {
            "server": stage.discord.home().id, "user": user.id, "name": user.name, "games": 20, "trail": [],
            "rating": { "value": value, "deviation": deviation, "volatility": 0.06 },
        } })
    }));
    lines.push(json!({ "end": { "records": lines.len() - 1 } }));
    std::fs::write(stage.path("old.jsonl"), String::from_iter(lines.iter().map(|line| format!("{line}\n")))).unwrap();
    stage.succeeds(&["import", "old.jsonl"]).await;
    stage.discord.set_quirks(|quirks| quirks.bucket = Some((10, Duration::from_secs(2))));
    stage.start().await;

    let [novice, _] = ladder(&stage, &table, "This server").await;
    assert_eq!(roles_of(&stage, &newcomer).await, "");
    assert!(crowd.iter().all(|user| stage.discord.roles_of(user) == ["Novice"]));
    assert!(stage.discord.requests().iter().all(|request| request.status != Some(429)));
    stage.discord.set_quirks(|quirks| quirks.bucket = None);

    stage.discord.set_role(ann, &novice, false);
    table.start([("rated", true.into())]).await;
    table.play(FOOLS_MATE).await;
    assert_eq!([roles_of(&stage, ann).await, roles_of(&stage, bob).await], ["Novice", "Expert"]);
    table.ask(olga, "mod bar", [("player", bob.into()), ("days", 1.into())]).await;
    assert_eq!(roles_of(&stage, bob).await, "");
    next_day(&stage).await;
    assert_eq!(roles_of(&stage, bob).await, "Expert");

    assert_says(&table.ask(olga, "roles remove", [("role", (&novice).into())]).await, "I no longer give");
    assert_eq!([roles_of(&stage, ann).await, roles_of(&stage, bob).await], ["", "Expert"]);
    let question = table.ask(olga, "mod season", [("name", "Spring".into())]).await;
    table.click(olga, &question, question.buttons()[0]).await;
    assert_eq!(roles_of(&stage, bob).await, "");
}

#[tokio::test]
async fn nobody_gains_power_by_a_role() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let (discord, olga) = (&stage.discord, &admin(&stage));
    let role = |name, position, more| {
        discord.put_role(Role { position, permissions: Permissions::MEMBER | more, ..discord.role(name) })
    };
    let integration = discord.put_role(Role { is_managed: true, ..discord.role("Other bot") });
    for (role, why) in [
        (role("Mods", 2, Permissions::MANAGE_MESSAGES), "a moderator's permissions"),
        (role("Admins", 2, Permissions::ADMINISTRATOR), "a moderator's permissions"),
        (role("High", Role::BOTS_POSITION + 1, Permissions::NONE), "drag my role above it"),
        (integration, "Nobody can give that role"),
        (discord.home().everyone(), "Nobody can give that role"),
    ] {
        assert_refused(&add(&table, olga, &role, 1000, "Lichess").await, why);
    }

    let helper = discord.user("Hal").with(Permissions::MANAGE_ROLES);
    let [low, high] = [role("Low", 3, Permissions::NONE), role("Upper", 5, Permissions::NONE)];
    // So far he may only manage this channel's permissions.
    assert_refused(&add(&table, &helper, &low, 1000, "Lichess").await, "by hand");
    discord.set_role(&helper, &role("Helpers", 4, Permissions::MANAGE_ROLES), true);
    assert_refused(&add(&table, &helper, &high, 1000, "Lichess").await, "by hand");
    assert_says(&add(&table, &helper, &low, 1000, "Lichess").await, "I am giving");
    let owner = discord.user("owner").admin();
    discord.set_role(&owner, &role("Founders", 2, Permissions::ADMINISTRATOR), true);
    assert_refused(&add(&table, &owner, &high, 1000, "Lichess").await, "has that rating already");
    assert_says(&add(&table, &owner, &high, 2000, "Lichess").await, "I am giving");
    assert_refused(&table.ask(&helper, "roles remove", [("role", (&high).into())]).await, "by hand");

    role("Low", 3, Permissions::MODERATE_MEMBERS);
    for user in [&table.white, &table.black] {
        link(&stage, &table, user, Site::Lichess, 1500).await;
        assert_eq!(roles_of(&stage, user).await, "");
    }
    assert_eq!(table.count("a moderator's permissions"), 1);
    assert_refused(&table.ask(olga, "roles list", []).await, "a moderator's permissions");

    role("Low", 3, Permissions::NONE);
    next_day(&stage).await;
    assert_eq!(roles_of(&stage, &table.white).await, "Low");
}

#[tokio::test]
async fn a_missing_permission_is_named_with_its_link_and_a_deleted_role_is_dropped() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let (ann, olga) = (&table.white, &admin(&stage));
    let [novice, expert] = ladder(&stage, &table, "Lichess").await;
    stage.discord.set_quirks(|quirks| quirks.may_manage_roles = false);
    let refusal = add(&table, olga, &novice, 900, "Lichess").await;
    assert_refused(&refusal, "**Manage Roles**");
    let text = refusal.text();
    let asked: u64 = text.split("permissions=").nth(1).unwrap().split('&').next().unwrap().parse().unwrap();
    assert!(Permissions(asked).contains(Permissions::MANAGE_ROLES | Permissions::SEND_MESSAGES), "{text}");

    link(&stage, &table, ann, Site::Lichess, 1900).await;
    assert_says(&table.wait_for_text("Manage Roles").await, "oauth2/authorize");
    stage.discord.set_quirks(|quirks| quirks.may_manage_roles = true);
    stage.discord.delete_role(&expert);
    let list = table.ask(olga, "roles list", []).await;
    assert!(list.text().contains(&novice.mention()) && !list.text().contains(&expert.mention()), "{}", list.text());
    assert_eq!(roles_of(&stage, ann).await, "Novice");
}
