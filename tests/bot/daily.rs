//! The daily puzzle.

use std::time::Duration;

use sachmat::playground::{Argument, Message, Permissions, Role, User};

use crate::host::formats::export;
use crate::puzzles::import_ladder;
use crate::stage::{Stage, Table, assert_refused, assert_says};

#[tokio::test]
async fn it_is_solved_in_private_beside_ones_own_puzzle_and_counts_each_solver_once() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let (admin, bob) = (table.white.clone().admin(), &table.black);
    let own = table.ask(bob, "puzzle", []).await;
    import_ladder(&stage).await;
    assert_refused(&table.ask(&admin, "daily-puzzle", [("at", "soon".into())]).await, "time of day");
    let settings = table.ask(&admin, "daily-puzzle", [("at", "7pm".into()), ("zone", "prague".into())]).await;
    assert_refused(&settings, "**19:00** (Europe/Prague)");
    table.click(&admin, &settings, "Post one now").await;
    let post = table.wait_for_text("Daily puzzle 1").await;
    stage.restore_from_backup().await;

    let solver = table.click(bob, &post, "Solve").await;
    assert_refused(&solver, "White to move: mate in 2");
    for text in ["Ra7", "Rb8"] {
        assert_refused(&table.ask(bob, "solve", [("move", text.into())]).await, "is right");
    }
    assert_refused(&table.click(bob, &post, "Solve").await, "already");
    let counted = table.wait_for_edit(&post, |post| post.text().contains("1 person has solved it")).await;
    assert!(!counted.text().contains("Ra7"));
    assert_refused(&table.ask(bob, "solve", [("move", "hello".into())]).await, "can't read");
    assert_eq!(table.ask(bob, "puzzle", []).await.files[0].alt, own.files[0].alt);

    stage.crash_and_restart().await;
    assert_says(&table.ask(&admin, "daily-puzzle", [("at", "off".into())]).await, "There is no daily puzzle");
    assert_eq!(table.count("Daily puzzle"), 1);
}

#[tokio::test]
async fn it_is_not_set_for_a_channel_where_the_asker_may_not_post() {
    let stage = Stage::new().await;
    let (table, news) = (stage.table("general"), stage.discord.channel("news"));
    let manager = table.white.clone().with(Permissions::MANAGE_GUILD);
    for lacking in [Permissions::SEND_MESSAGES, Permissions::VIEW_CHANNEL] {
        let channel = Argument::ChannelWith(news.clone(), manager.permissions - lacking);
        assert_refused(&table.ask(&manager, "daily-puzzle", [("channel", channel)]).await, "You may not");
    }
    assert_says(&table.ask(&manager, "daily-puzzle", []).await, "There is no daily puzzle");
}

#[tokio::test]
async fn it_is_not_set_for_a_channel_where_the_bot_may_not_post() {
    let stage = Stage::new().await;
    let (table, news) = (stage.table("general"), stage.table("news"));
    let admin = table.white.clone().admin();
    let set = async |from: &Table| from.ask(&admin, "daily-puzzle", [("channel", (&news.channel).into())]).await;
    stage.discord.deny(&news.channel, Permissions::SEND_MESSAGES);
    for from in [&table, &news] {
        assert_refused(&set(from).await, "**Send Messages**");
        assert_says(&table.ask(&admin, "daily-puzzle", []).await, "There is no daily puzzle");
    }
    stage.discord.allow(&news.channel, Permissions::SEND_MESSAGES);
    assert_says(&set(&table).await, "is posted in");
    assert_eq!(news.count(""), 0);
}

#[tokio::test]
async fn setting_one_channels_leaves_anothers_as_it_is() {
    let mut stage = Stage::new().await;
    let (early, late) = (stage.table("early"), stage.table("late"));
    let (admin, bob) = (early.white.clone().admin(), &early.black);
    early.ask(&admin, "daily-puzzle", [("at", "12:05".into()), ("level", "Easy".into())]).await;
    let settings = late.ask(&admin, "daily-puzzle", [("at", "12:10".into()), ("level", "Hard".into())]).await;
    assert_says(&settings, &format!("{} · 12:05 (UTC) · Easy", early.channel.mention()));
    stage.restore_from_backup().await;
    let counts = || [early.count("Daily puzzle 1 · Easy"), late.count("Daily puzzle 1 · Hard")];
    stage.advance(Duration::from_mins(7)).await;
    assert_eq!(counts(), [1, 0]);
    stage.advance(Duration::from_mins(7)).await;
    assert_eq!(counts(), [1, 1]);

    // Both are open at once, and neither displaces the other.
    let mut opened = Vec::new();
    for (table, ratings) in [(&early, 500..=999), (&late, 1500..=2400)] {
        opened.push((table, table.click(bob, &table.wait_for_text("Daily puzzle 1").await, "Solve").await, ratings));
    }
    for (table, puzzle, ratings) in opened {
        let text = table.click(bob, &puzzle, "Solution").await.text();
        assert!(ratings.contains(&text.rsplit("rated ").next().unwrap().parse::<u16>().unwrap()), "{text}");
    }
    assert_says(&late.click(&admin, &settings, "Stop").await, "There is no daily puzzle");
    assert_says(&early.ask(&admin, "daily-puzzle", [("at", "13:00".into())]).await, "Level: **Easy**");
}

#[tokio::test]
async fn the_post_names_its_first_unaided_solvers_and_their_streaks_until_they_are_forgotten() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let (ann, bob, di) = (&table.white.clone().admin(), &table.black, &stage.discord.user("Di"));
    import_ladder(&stage).await;
    let solve = async |user: &User, post: &Message, moves: &str| {
        table.click(user, post, "Solve").await;
        for text in moves.split(' ') {
            table.ask(user, "solve", [("move", text.into())]).await;
        }
    };
    table.click(ann, &table.ask(ann, "daily-puzzle", [("at", "9:00".into())]).await, "Post one now").await;
    let first = table.wait_for_text("Daily puzzle 1").await;
    solve(di, &first, "Ra3 Ra7 Rb8").await;
    solve(bob, &first, "Ra7 Rb8").await;
    let named = table.wait_for_edit(&first, |post| post.text().contains("2 people")).await;
    assert!(
        named.text().contains("🥇 **Bob** · Streak: **1**") && !named.text().contains("**Di**"),
        "{}",
        named.text()
    );

    stage.advance(Duration::from_hours(22)).await;
    let second = table.wait_for_text("Daily puzzle 2").await;
    solve(ann, &second, "Ra7 Rb8").await;
    stage.restore_from_backup().await;
    solve(bob, &second, "Ra7 Rb8").await;
    let named = table.wait_for_edit(&second, |post| post.text().contains("2 people have")).await;
    assert_says(&named, "🥇 **Ann** · Streak: **1**\n🥈 **Bob** · Streak: **2**");
    assert_says(&table.ask(ann, "leaderboard", [("of", "Puzzles".into())]).await, "🥇 **Bob** · 2 solved");

    table.forget(bob).await;
    table.wait_for_edit(&second, |post| post.text().contains("🥈 **Anonymous**")).await;
    let backup = export(&stage).await;
    assert!(!backup.contains("Bob") && !backup.contains(&bob.id.to_string()), "{backup}");
}

#[tokio::test]
async fn it_pings_only_a_role_that_both_the_asker_and_the_bot_may_ping() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let (admin, manager) = (table.white.clone().admin(), table.black.clone().with(Permissions::MANAGE_GUILD));
    let (open, closed) = (stage.discord.role("Puzzlers"), stage.discord.closed_role("Staff"));
    let set = async |user: &User, role: &Role| table.ask(user, "daily-puzzle", [("ping", role.into())]).await;
    assert_refused(&set(&manager, &closed).await, "You may not ping");
    assert_refused(&set(&admin, &closed).await, "I'm not allowed to ping");
    assert_refused(&set(&admin, &stage.discord.home().everyone()).await, "I don't ping everyone");
    assert_says(&table.ask(&admin, "daily-puzzle", []).await, "There is no daily puzzle");

    set(&manager, &open).await;
    stage.restore_from_backup().await;
    let settings = table.ask(&admin, "daily-puzzle", [("at", "9:00".into())]).await;
    assert_says(&settings, &format!("Each post pings {}", open.mention()));
    let settings = table.click(&admin, &settings, "Post one now").await;
    let post = table.wait_for_text("Daily puzzle 1").await;
    assert!(post.role_pings.iter().eq([&open.id]) && post.pings.is_empty(), "{post:#?}");
    assert_eq!(table.click(&admin, &settings, "Stop pinging").await.buttons(), ["Stop"]);
    stage.advance(Duration::from_hours(22)).await;
    assert!(table.wait_for_text("Daily puzzle 2").await.role_pings.is_empty());
}
