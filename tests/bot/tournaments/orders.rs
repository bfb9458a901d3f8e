//! Which tournament a command means, who may see it, and what its messages say.

use std::time::Duration;

use sachmat::playground::{Fault, Message, Route};

use super::{Hall, draw, play_out};
use crate::stage::{Stage, Table, assert_refused, assert_says};

async fn create(table: &Table, time: &str, starts: &str) -> Message {
    let plan = [("name", "x".into()), ("format", "Swiss".into()), ("time", time.into()), ("starts", starts.into())];
    table.ask(&table.white, "tournament create", plan).await
}

#[tokio::test]
async fn with_two_open_in_a_channel_a_bare_command_asks_which() {
    let stage = Stage::new().await;
    let running = Hall::new(&stage, "Swiss", 4, []).await;
    running.press("Ann", "Start").await;
    let games = running.games(1..=2).await;
    let waiting = Hall::new(&stage, "Knockout", 2, []).await;
    for order in ["next", "cancel", "standings", "export"] {
        assert_refused(&waiting.order(order, []).await, "`#1` **Friday Blitz**");
    }
    let by_name = async || waiting.order("next", [("tournament", "friday blitz".into())]).await;
    assert_refused(&by_name().await, "`#1` **Friday Blitz**");
    assert_refused(&waiting.order("remove", [("player", (&waiting.lobby.black).into())]).await, "`#2`");
    assert_says(&games[0].ask(&games[0].white, "tournament standings", []).await, "Swiss");
    waiting.order("cancel", [("tournament", "2".into())]).await;
    assert_refused(&waiting.order("next", []).await, "still being played");
    assert_refused(&by_name().await, "still being played");
}

#[tokio::test]
async fn another_channel_neither_lists_nor_shows_it() {
    let stage = Stage::new().await;
    let hall = Hall::new(&stage, "Swiss", 2, []).await;
    let (outside, eve) = (stage.table("outside"), stage.discord.user("Eve").moderator());
    let suggested = async |table: &Table| {
        let typing = stage.discord.autocomplete(&eve, &table.channel, "tournament standings", "tournament", "");
        typing.await.unwrap().choices.len()
    };
    assert_eq!([suggested(&hall.lobby).await, suggested(&outside).await], [1, 0]);
    for (order, name) in [("standings", "1"), ("standings", "Friday Blitz"), ("export", "#1"), ("cancel", "1")] {
        let answer = outside.ask(&eve, &format!("tournament {order}"), [("tournament", name.into())]).await;
        assert_refused(&answer, "I don't know that tournament");
    }
    let own = outside.ask(&outside.black, "tournament standings", [("tournament", "1".into())]).await;
    assert_refused(&own, "**Ann**");
    assert!(!own.buttons().contains(&"Join"));
}

#[tokio::test]
async fn a_round_waits_for_slow_threads_and_says_so() {
    let stage = Stage::new().await;
    let hall = Hall::new(&stage, "Swiss", 2, []).await;
    stage.discord.fail(Route::CreateThread, 1, Fault::RateLimit(Duration::from_secs(20)));
    hall.press("Ann", "Start").await;
    let round = hall.lobby.wait_for_text("Round 1 of").await;
    assert_says(&round, "five minutes");
    hall.games(1..=1).await;
    hall.lobby.wait_for_edit(&round, |it| !it.text().contains("five minutes")).await;
}

#[tokio::test]
async fn a_set_result_is_told_to_its_players_and_the_standings_give_the_tie_breaks() {
    let stage = Stage::new().await;
    let hall = Hall::new(&stage, "Swiss", 4, []).await;
    hall.press("Ann", "Start").await;
    let games = hall.games(1..=2).await;
    games[0].play("e4 e5").await;
    hall.order("result", [("game", "1".into()), ("score", "0-1".into())]).await;
    stage.idle().await;
    assert_eq!([games[0].count("aborted"), games[0].count("0–1")], [0, 1]);
    assert!(games[0].pgn().await.contains("[Result \"0-1\"]"));
    assert_says(&games[0].ask(&games[0].black, "profile", []).await, "0 wins");
    draw(&games[1]).await;
    assert_says(&hall.order("standings", []).await, "**Bob** · ½ (0 / ½ / ¼ / 0)");
}

#[tokio::test]
async fn a_report_is_plain_ascii_and_names_its_pairing_system() {
    let stage = Stage::new().await;
    let hall = Hall::new(&stage, "Swiss", 0, [("rounds", 1.into())]).await;
    let [white, black] = ["Zoë Müller", "Гарри"].map(|name| stage.discord.user(name));
    for player in [&white, &black] {
        hall.press(&player.name, "Join").await;
    }
    hall.press("Ann", "Start").await;
    play_out(&hall.games(1..=1).await[0]).await;
    let (report, _) = hall.export("names").await;
    assert!(report.is_ascii() && ["Zoe Muller", "Garri", "\n192 FIDE_DUTCH\n"].iter().all(|it| report.contains(it)));
}

#[tokio::test]
async fn a_time_of_day_is_read_in_the_servers_zone_and_without_one_is_asked_about() {
    let mut stage = Stage::new().await;
    let table = stage.table("general");
    for text in ["à 19h", "a las 19 horas", "в 9 часов"] {
        assert_refused(&create(&table, "3d", text).await, "time zone");
    }
    let admin = table.white.clone().admin();
    assert_says(&table.ask(&admin, "server-settings", [("zone", "paris".into())]).await, "Europe/Paris");
    stage.restore_from_backup().await;
    assert_says(&create(&table, "3d", "à 19h").await, "<t:1799085600:F>");
    assert_says(&table.ask(&admin, "daily-puzzle", [("at", "9 a.m.".into())]).await, "**9:00** (Europe/Paris)");
    for (command, option, text, understood) in [
        ("tournament create", "starts", "friday 7pm New York", "2027-01-08 19:00 (America/New_York)"),
        ("tournament create", "starts", "19h", "2027-01-04 19:00 (Europe/Paris)"),
        ("daily-puzzle", "at", "7 p.m. Tokyo", "19:00 (Asia/Tokyo)"),
    ] {
        let reply = stage.discord.autocomplete(&admin, &table.channel, command, option, text).await.unwrap();
        assert!(format!("{:?}", reply.choices[0]).contains(understood), "{:?}", reply.choices);
    }
    assert!(!table.ask(&admin, "server-settings", [("zone", "none".into())]).await.text().contains("Paris"));
}

#[tokio::test]
async fn starts_are_read_as_people_type_them() {
    let stage = Stage::new().await;
    let table = stage.table("general");
    let mut misread = Vec::new();
    for (text, stamp) in [
        ("friday 7pm New York", 1_799_452_800),
        ("um 19 Uhr MEZ", 1_799_085_600),
        ("19:00 UTC +1", 1_799_085_600),
        ("Jan 9 7pm EST", 1_799_539_200),
    ] {
        let organiser = Table { white: stage.discord.user(text), ..table.clone() };
        let card = create(&organiser, "3d", text).await;
        misread.extend((!card.text().contains(&format!("<t:{stamp}:F>"))).then_some(text));
    }
    assert_eq!(misread, [""; 0]);
}
