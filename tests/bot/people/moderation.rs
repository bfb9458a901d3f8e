//! A ranking worth having, and limits on pestering.

use sachmat::playground::{Argument, Message, User};

use crate::stage::{Stage, Table, assert_refused, assert_says};

async fn rated_game(table: &Table, loser: &User) {
    table.start([("rated", true.into())]).await;
    table.play("e4 e5").await;
    table.ask(loser, "resign", []).await;
}

async fn moderate<const N: usize>(table: &Table, act: &str, options: [(&str, Argument); N]) -> Message {
    let moderator = table.discord.user("Max").moderator();
    let answer = table.ask(&moderator, &format!("mod {act}"), options).await;
    assert!(answer.is_ephemeral() || answer.content.contains(&moderator.mention()), "{answer:?}");
    answer
}

async fn ranking(table: &Table) -> String {
    table.ask(&table.white, "leaderboard", []).await.text()
}

#[tokio::test]
async fn one_win_takes_no_medal_and_annulled_games_leave_no_trace_in_the_ranking() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    for game in 0..14 {
        rated_game(&table, [&table.white, &table.black][game % 2]).await;
    }
    let settled = ranking(&table).await;
    assert!(settled.contains("🥇 **Ann**") && !settled.contains('?'), "{settled}");

    let newcomer = Table { white: table.discord.user("Cyd"), ..table.clone() };
    rated_game(&newcomer, &newcomer.black).await;
    let now = ranking(&table).await;
    assert!(now.contains("🥇 **Ann**") && now.contains("no place**\n• **Cyd** · 1"), "{now}");
    assert!(!table.ask(&newcomer.white, "profile", []).await.text().contains("in this server"));

    assert_refused(&table.ask(&table.white, "mod void", [("game", "15".into())]).await, "Only a moderator");
    assert_says(&moderate(&table, "void", [("game", "15".into())]).await, "points are given back");
    assert_refused(&moderate(&table, "void", [("game", "15".into())]).await, "nothing to annul");
    assert_eq!(ranking(&table).await, settled);
    assert_says(&table.ask(&newcomer.white, "profile", []).await, "0 wins");
    assert_says(&table.ask(&newcomer.white, "games", []).await, "annulled");
    for game in 3..=14 {
        moderate(&table, "void", [("game", game.to_string().into())]).await;
    }
    assert!(!ranking(&table).await.contains('🥇'));
}

#[tokio::test]
async fn a_bar_outlives_forgetting_and_a_backup_and_a_season_keeps_its_table() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    rated_game(&table, &table.black).await;
    assert_says(&moderate(&table, "bar", [("player", (&table.white).into()), ("days", 7.into())]).await, "until <t:");
    assert!(!ranking(&table).await.contains("Ann"));
    let question = moderate(&table, "season", [("name", "Autumn".into())]).await;
    let moderator = table.discord.user("Max").moderator();
    assert_says(&table.click_through(&moderator, &question, "End the season").await, "**Bob** · 1338?");
    assert_says(&table.ask(&table.black, "leaderboard", []).await, "Nobody has a rating");
    let question = table.ask(&table.white, "forget-me", []).await;
    table.click(&table.white, &question, "Yes, forget me").await;

    stage.stop("TERM").await;
    stage.succeeds(&["export", "backup.jsonl"]).await;
    std::fs::remove_dir_all(stage.path("data")).unwrap();
    stage.succeeds(&["import", "backup.jsonl"]).await;
    stage.start().await;
    assert_refused(&table.challenge([("rated", true.into())]).await, "is barred");
    let open = table.ask(&table.black, "challenge", [("rated", true.into())]).await;
    assert_refused(&table.click(&table.white, &open, "Accept").await, "is barred");
    let plan = [("name", "x".into()), ("format", "Swiss".into()), ("time", "3d".into())];
    let card = table.ask(&table.black, "tournament create", plan).await;
    assert_refused(&table.click(&table.white, &card, "Join").await, "is barred");
    assert_says(&table.ask(&table.black, "leaderboard", [("season", "autumn".into())]).await, "**Bob** · 1338?");

    moderate(&table, "unbar", [("player", (&table.white).into())]).await;
    rated_game(&table, &table.white).await;
    let fresh = ranking(&table).await;
    assert!(fresh.contains("**Bob** · 1662? · 1 rated game"), "{fresh}");
    assert!(!moderate(&table, "void", [("game", "1".into())]).await.text().contains("given back"));
    assert_eq!(ranking(&table).await, fresh);
}

#[tokio::test]
async fn a_declined_offer_comes_again_only_after_ten_moves() {
    let stage = Stage::new().await;
    let table = stage.game("e4 e5").await;
    for (kind, name) in [("draw", "draw offer"), ("takeback", "takeback")] {
        let offer = table.ask(&table.white, kind, []).await;
        table.click(&table.black, &offer, "Decline").await;
        assert_refused(
            &table.ask(&table.white, kind, []).await,
            &format!("{name} was declined. You can ask again in 10 moves"),
        );
    }
    table.play("a3 a6 b3 b6 c3 c6 d3 d6 f3 f6 g3 g6 h3 h6 a4 a5 h4 h5").await;
    assert_refused(&table.ask(&table.white, "draw", []).await, "one more move");
    table.play("c4 c5").await;
    assert_says(&table.ask(&table.white, "draw", []).await, "offers a draw");
    table.play("g4 g5").await;
    assert_refused(&table.ask(&table.white, "draw", []).await, "declined");
}

#[tokio::test]
async fn two_people_have_one_challenge_which_a_moderator_can_cancel_and_a_setting_prevents() {
    let stage = Stage::new().await;
    let (table, other) = (stage.table("general"), stage.table("other"));
    let challenge = table.challenge([]).await;
    assert_refused(&other.challenge([]).await, &table.channel.mention());
    assert_refused(
        &other.ask(&other.black, "challenge", [("opponent", (&other.white).into())]).await,
        "already a challenge",
    );
    assert_says(&table.click(&table.discord.user("Max").moderator(), &challenge, "Cancel").await, "as a moderator");

    table.ask(&table.black, "settings", [("challenges", false.into())]).await;
    assert_refused(&table.challenge([]).await, "turned challenges off");
    assert_says(&table.ask(&table.black, "challenge", [("opponent", (&table.white).into())]).await, "challenges you");
}

#[tokio::test]
async fn a_bar_makes_a_rated_game_in_play_casual_for_good() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    table.start([("rated", true.into())]).await;
    table.play("e4 e5").await;
    let ruling = moderate(&table, "bar", [("player", (&table.white).into())]).await;
    moderate(&table, "unbar", [("player", (&table.white).into())]).await;
    table.ask(&table.black, "resign", []).await;
    assert!(ranking(&table).await.contains("Nobody has a rating"));
    assert_says(&ruling, "Game 1 goes on, but is no longer rated");
}

#[tokio::test]
async fn a_season_ends_only_once_it_is_confirmed_and_may_keep_the_ratings() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let moderator = table.discord.user("Max").moderator();
    rated_game(&table, &table.black).await;
    let before = ranking(&table).await;
    let wiping = moderate(&table, "season", [("name", "Oops".into())]).await;
    assert_eq!(ranking(&table).await, before);
    assert_refused(&wiping, "can't be undone");

    let keeping = moderate(&table, "season", [("name", "Cup: one".into()), ("keep-ratings", true.into())]).await;
    stage.crash_and_restart().await;
    assert_says(&table.click_through(&moderator, &keeping, "End the season").await, "ratings stay");
    assert_refused(&table.click(&moderator, &wiping, "End the season").await, "ended already");
    assert_eq!(ranking(&table).await, before);
    assert_says(&table.ask(&table.black, "leaderboard", [("season", "cup: one".into())]).await, "**Bob** · 1338?");
    assert_says(&moderate(&table, "void", [("game", "1".into())]).await, "points are given back");
}
