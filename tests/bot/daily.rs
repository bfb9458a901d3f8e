//! The daily puzzle.

use sachmat::playground::{Argument, Permissions};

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
