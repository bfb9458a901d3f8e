//! A ranking worth having, and limits on pestering.

use std::time::Duration;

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

    assert!(table.send(&table.white, "mod void", [("game", "15".into())]).await.is_err(), "a member is offered /mod");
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

async fn rating(table: &Table, user: &User) -> String {
    let profile = table.ask(user, "profile", []).await.text();
    profile.split("**").nth(1).unwrap_or_else(|| panic!("{profile}")).to_owned()
}

#[tokio::test]
async fn a_refund_is_made_once_for_each_recent_loss_and_told_where_it_was_played() {
    let mut stage = Stage::new().await;
    let (table, office) = (stage.table("general"), stage.table("office"));
    let (ann, bob) = (&table.white, &table.black);
    let [old, winner] = ["Cyd", "Dan"].map(|name| Table { black: stage.discord.user(name), ..table.clone() });
    rated_game(&old, &old.black).await;
    stage.advance(Duration::from_hours(31 * 24)).await;
    for _ in 0..3 {
        rated_game(&table, bob).await;
    }
    rated_game(&winner, ann).await;
    let others = [rating(&table, &old.black).await, rating(&table, &winner.black).await];
    assert!(moderate(&office, "void", [("game", "2".into())]).await.pings.is_empty());
    assert_eq!(table.wait_for_text("annulled game 2").await.pings.len(), 2);

    let bar = || moderate(&office, "bar", [("player", ann.into()), ("refund", true.into())]);
    assert_says(&bar().await, "in 2 games");
    assert!(table.wait_for_text("now barred").await.pings_only(bob));
    assert_eq!(rating(&table, bob).await, "1500?");
    assert_eq!([rating(&table, &old.black).await, rating(&table, &winner.black).await], others);

    stage.restore_from_backup().await;
    assert_says(&bar().await, "nothing to give back");
    let void = moderate(&table, "void", [("game", "3".into())]).await;
    assert_says(&void, &format!("<@{}> has had the lost points back already", bob.id));
    assert_eq!(void.pings.len(), 2);
    assert_eq!((rating(&table, bob).await.as_str(), table.count("now barred")), ("1500?", 1));

    let other = Table { white: stage.discord.user("Eve"), black: stage.discord.user("Fay"), ..stage.table("other") };
    rated_game(&other, &other.black).await;
    moderate(&office, "bar", [("player", (&other.white).into()), ("refund", true.into())]).await;
    assert_says(&other.ask(bob, "board", []).await, "**Fay** (1338? -162, refunded)");

    // Points that a season's end has wiped are not given back.
    rated_game(&Table { white: winner.black.clone(), ..table.clone() }, bob).await;
    let question = moderate(&table, "season", [("name", "Autumn".into())]).await;
    table.click(&stage.discord.user("Max").moderator(), &question, "End the season").await;
    rated_game(&Table { white: old.black.clone(), ..table.clone() }, bob).await;
    let ruling = moderate(&table, "bar", [("player", (&winner.black).into()), ("refund", true.into())]).await;
    assert_says(&ruling, "nothing to give back");
}

#[tokio::test]
async fn a_report_sets_accuracy_and_move_times_beside_others_and_keeps_to_fair_play() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let others = Table { white: stage.discord.user("Cyd"), black: stage.discord.user("Dan"), ..table.clone() };
    let report = async || {
        moderate(&table, "report", [("player", (&table.black).into())]).await;
        table.private(&stage.discord.user("Max")).pop().unwrap()
    };
    assert_refused(&report().await, "no finished rated game");
    for (table, opening, seconds) in [(&table, "a3 a6 b3 b6 c3 c6 d3", 4), (&others, "f3 e5", 9)] {
        table.start([("rated", true.into()), ("time", "5+3".into())]).await;
        table.play(opening).await;
        for text in if seconds == 4 { ["d6", "e3"] } else { ["g4", "d6"] } {
            stage.advance(Duration::from_secs(seconds)).await;
            table.play(text).await;
        }
        table.ask(&table.white, "resign", []).await;
    }
    let whole = report().await;
    for text in [
        "proves nothing",
        "`1` ⚫ vs **Ann** · won · 5+3\n4 moves · **",
        "0 s a move (0–4)",
        "Others: 9 s a move (9–9)",
        "in 2 games",
        ">: **1662?**",
    ] {
        assert_says(&whole, text);
    }

    // The moderator now has that game's position on a board of his own.
    let own = Table { white: stage.discord.user("Max"), ..stage.table("other") };
    own.start([]).await;
    own.play("a3 a6 b3 b6 c3 c6 d3").await;
    assert_says(&report().await, "4 moves · 0 s a move");
}

#[tokio::test]
async fn stats_count_each_weeks_games_and_each_player_once() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    rated_game(&table, &table.black).await;
    stage.advance(Duration::from_hours(14 * 24)).await;
    rated_game(&table, &table.black).await;
    rated_game(&Table { white: stage.discord.user("Cyd"), ..table.clone() }, &table.black).await;
    table.start([]).await;
    stage.restore_from_backup().await;
    let stats = moderate(&table, "stats", []).await;
    assert_refused(&stats, "Games: **3** this week, 0 last week");
    let alt = stats.files[0].alt.clone().unwrap();
    assert!(alt.contains("0, 1, 0, 3\nPlayers") && alt.contains("0, 2, 0, 3\nPuzzles"), "{alt}");
}

#[tokio::test]
async fn only_organisers_and_moderators_hold_events_until_that_is_cleared() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let (ann, bob, role) = (&table.white, &table.black, stage.discord.role("Arbiters"));
    let admin = stage.discord.user("Olga").admin();
    assert_says(&table.ask(&admin, "server-settings", [("organisers", (&role).into())]).await, &role.mention());
    stage.discord.set_role(ann, &role, true);
    let create = async |user: &User| {
        let plan = [("name", "Cup".into()), ("format", "Swiss".into()), ("time", "3d".into())];
        table.ask(user, "tournament create", plan).await
    };
    assert_refused(&create(bob).await, &role.mention());
    assert_refused(&table.ask(bob, "vote-game", []).await, &role.mention());
    assert!(!create(ann).await.is_ephemeral() && !create(&stage.discord.user("Max").moderator()).await.is_ephemeral());
    table.ask(&admin, "server-settings", [("organisers", (&stage.discord.home().everyone()).into())]).await;
    assert!(!create(bob).await.is_ephemeral());
}
