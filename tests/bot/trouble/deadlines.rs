//! What happens with nobody asking, hours and days later.

use std::time::Duration;

use sachmat::playground::Route;

use crate::stage::{Stage, assert_fails, assert_refused, assert_says};

const SECOND: Duration = Duration::from_secs(1);
const MINUTE: Duration = Duration::from_mins(1);
const HOUR: Duration = Duration::from_hours(1);
const DAY: Duration = Duration::from_hours(24);

#[tokio::test]
async fn a_reminder_comes_with_a_quarter_of_the_time_left() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    table.start([("time", "1d".into())]).await;
    table.play("e4 e5").await;

    stage.advance(18 * HOUR - SECOND).await;
    assert_eq!(table.count("still your move"), 0);
    stage.advance(3 * SECOND).await;
    assert_eq!(table.count("still your move"), 1);
}

#[tokio::test]
async fn a_long_advance_meets_each_deadline_at_its_time_and_is_no_outage() {
    let stage = Stage::hearing_everything().await;
    let table = stage.table("general");
    table.start([("time", "3d".into())]).await;
    table.play("e4 e5").await;
    let began = stage.discord.now();
    stage.advance(7 * DAY).await;

    let posts = stage.discord.requests().into_iter().filter(|request| request.route == Route::PostMessage);
    assert_eq!(Vec::from_iter(posts.map(|post| (post.at - began).as_secs() / 60)), [54 * 60, 72 * 60]);
    assert_eq!([table.count("still your move"), table.count("Black wins on time")], [1, 1]);
    assert!(stage.discord.count(Route::Identify) == 1 && !stage.log().contains("WARN"), "{}", stage.log());
}

#[tokio::test]
async fn quiet_minutes_cost_neither_the_connection_nor_a_clocks_time() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let challenge = table.challenge([]).await;
    stage.advance(HOUR - 3 * MINUTE).await;
    for _ in 0..3 {
        assert_eq!(table.count("has expired"), 0);
        stage.advance(MINUTE).await;
    }
    stage.advance(2 * SECOND).await;
    assert_says(&stage.discord.refresh(&challenge).unwrap(), "has expired");
    assert!(!stage.log().contains("WARN"), "{}", stage.log());
}

#[tokio::test]
async fn time_while_the_bot_is_down_passes_on_the_calendar_alone() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    let bar = [("player", (&stage.discord.user("Eve")).into()), ("days", 1.into())];
    table.ask(&stage.discord.user("Max").moderator(), "mod bar", bar).await;
    let eves_challenge = async || table.ask(&table.discord.user("Eve"), "challenge", [("rated", true.into())]).await;
    assert_refused(&eves_challenge().await, "is barred");
    table.start([("time", "1d".into())]).await;
    table.play("e4 e5").await;

    stage.stop("TERM").await;
    stage.advance(2 * DAY).await;
    stage.start().await;
    assert_says(&table.play("Nf3").await.unwrap(), "Black to move");
    assert!(!eves_challenge().await.is_ephemeral());
}

#[tokio::test]
async fn each_day_brings_one_puzzle_and_one_backup() {
    let mut stage = Stage::empty().await;
    stage.env = vec![("BACKUP_DIR", "backups".to_owned())];
    stage.start().await;
    let table = stage.table("general");
    table.ask(&table.white.clone().admin(), "daily-puzzle", [("at", "9:00".into()), ("zone", "UTC".into())]).await;
    stage.advance(21 * HOUR - MINUTE).await;
    assert_eq!(table.count("Daily puzzle"), 0);
    stage.advance(2 * MINUTE).await;
    assert_eq!(table.count("Daily puzzle"), 1);
    for _ in 0..2 {
        stage.advance(DAY).await;
    }
    assert_eq!(table.count("Daily puzzle"), 3);
    assert_eq!(stage.path("backups").read_dir().unwrap().count(), 3);
}

#[tokio::test]
async fn an_old_board_goes_through_the_channel_after_its_tokens_fifteen_minutes() {
    let stage = Stage::hearing_everything().await;
    let table = stage.game("e4").await;
    for (minutes, text, by_channel) in [(10, "e5", 0), (16, "Nf3", 1)] {
        stage.advance(minutes * MINUTE).await;
        table.play(text).await;
        stage.idle().await;
        assert_eq!(stage.discord.count(Route::DeleteMessage), by_channel);
        assert_eq!(stage.discord.messages(&table.channel).len(), 2);
    }
}

#[tokio::test]
async fn a_rehearsal_is_refused_where_it_would_reach_discord() {
    let mut stage = Stage::empty().await;
    // There is no token either, so that nothing could be sent if the check were lost.
    stage.env = vec![("DISCORD_API_BASE", String::new()), ("DISCORD_TOKEN", String::new())];
    assert_fails(stage.run(&["rehearse", "--date", "2027-01-04T12:00:00Z", "--seed", "1"]).await, "needs a stand-in");
    assert!(!stage.succeeds(&["--help"]).await.contains("rehearse"));
}
