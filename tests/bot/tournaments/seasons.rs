//! Seasons, in which each pair finds its own time.

use std::time::Duration;

use sachmat::playground::{Message, User};

use super::{Hall, NAMES, draw, play_out, results};
use crate::stage::{Stage, Table, assert_refused, assert_says};

const MINUTE: Duration = Duration::from_mins(1);
const HOUR: Duration = Duration::from_hours(1);

/// Returns the message that stands in for the board, once it says this.
async fn card(table: &Table, text: &str) -> Message {
    table.wait_for_text(text).await
}

fn deadline_of(card: &Message) -> i64 {
    card.text().split("Deadline to start: <t:").nth(1).unwrap().split(':').next().unwrap().parse().unwrap()
}

/// Picks each of these in turn, from a menu or among the buttons.
async fn pick(table: &Table, user: &User, mut picker: Message, labels: &[&str]) -> Message {
    for label in labels {
        picker = match picker.buttons().contains(label) {
            true => table.click(user, &picker, label).await,
            false => table.discord.select(user, &picker, label).await.unwrap().message().clone(),
        };
    }
    picker
}

async fn propose(table: &Table, user: &User, card: &Message, labels: &[&str]) -> Message {
    assert_says(&pick(table, user, table.click(user, card, "Propose a time").await, labels).await, "You have proposed");
    table.discord.wait_for(&table.channel, |it| it.id > card.id && !it.is_ephemeral()).await.unwrap()
}

pub async fn press(table: &Table, user: &User, card: &Message, label: &str) {
    table.discord.click(user, card, label).await.unwrap();
}

/// Both players come, and get the message that has this text.
pub async fn meet(table: &Table, first: &Message, text: &str) -> Message {
    press(table, &table.white, first, "I'm here").await;
    press(table, &table.black, &card(table, "is here").await, "I'm here").await;
    card(table, text).await
}

#[tokio::test]
async fn a_season_has_agreed_times_reminders_and_unplayed_games_across_a_kill_and_a_backup() {
    let mut stage = Stage::new().await;
    let hall = Hall::timed(&stage, "Round robin", "45+45", 6, [("round-days", 2.into()), ("rated", true.into())]).await;
    assert_says(&hall.card, "each pair has 2 days");
    hall.press("Ann", "Start").await;
    let [kept, ignored, deserted] = <[Table; 3]>::try_from(hall.games(1..=3).await).ok().unwrap();
    let (white, black) = (&kept.white, &kept.black);
    assert_refused(&kept.type_move(white, "e4").await, "hasn't started yet");
    assert_refused(&kept.ask(black, "draw", []).await, "hasn't started yet");
    assert_says(&kept.ask(white, "games", []).await, "no time agreed yet");

    // Tuesday 19:30 in New York is 36½ hours after the start.
    let opening = card(&kept, "agree on a time").await;
    assert_refused(&kept.click(&ignored.white, &opening, "I'm here").await, "not playing");
    let proposal = propose(&kept, white, &opening, &["07:00 · New York", "Tuesday 2027-01-05", "19:00", "19:30"]).await;
    assert!(proposal.pings_only(black) && proposal.text().contains("<t:1799195400:F>"), "{proposal:?}");
    assert_refused(&kept.click(white, &proposal, "Accept").await, "your own proposal");
    assert_says(&kept.ask(white, "settings", []).await, "America/New\\_York");
    press(&kept, black, &proposal, "Accept").await;
    card(&kept, "is agreed for").await;
    let opening = card(&ignored, "agree on a time").await;
    propose(&ignored, &ignored.black, &opening, &["Wednesday 2027-01-06", "09:00", "09:00"]).await;

    // Downtime puts the deadline off, but not a time that was agreed.
    stage.wait_for_outbox().await;
    stage.stop("KILL").await;
    stage.advance(2 * HOUR).await;
    stage.start().await;
    stage.advance(33 * HOUR + 28 * MINUTE).await;
    let day_before = card(&kept, "a reminder: your game is").await;
    assert!(card(&ignored, "no agreed time yet").await.pings_only(&ignored.white));
    stage.advance(3 * MINUTE).await;
    assert!(card(&kept, "a reminder: your game is").await.id > day_before.id);
    stage.advance(HOUR).await;
    let call = card(&kept, "it's time for your game").await;
    assert_eq!(call.pings, [white.id, black.id].into());
    assert_eq!(meet(&kept, &call, "White to move").await.pings, call.pings);
    play_out(&kept).await;

    stage.wait_for_outbox().await;
    stage.restore_from_backup().await;
    stage.advance(13 * HOUR).await;
    assert_eq!(ignored.count("has run out"), 0);
    stage.advance(HOUR).await;
    assert_says(&card(&ignored, "has run out").await, &format!("**{}** tried harder", ignored.black.name));
    card(&deserted, "Neither player tried").await;
    let (report, _) = hall.export("season").await;
    assert_eq!(NAMES[..6].iter().map(|name| results(&report, name)).collect::<String>(), "1---+0");
    assert!(!hall.lobby.ask(&ignored.black, "profile", []).await.text().contains("1 rated game"));
}

#[tokio::test]
async fn a_double_round_robin_notes_who_came_and_plays_the_return_game() {
    let stage = Stage::new().await;
    let hall = Hall::new(&stage, "Round robin", 2, [("round-days", 1.into()), ("rounds", 2.into())]).await;
    hall.press("Ann", "Start").await;
    let table = hall.games(1..=1).await.remove(0);
    let (ann, bob) = (&table.white, &table.black);
    let today = "Monday 2027-01-04";
    let one = propose(&table, ann, &card(&table, "agree on a time").await, &[today, "15:00", "15:00"]).await;
    let two = propose(&table, ann, &one, &[today, "13:00", "13:00"]).await;
    assert_eq!(two.buttons(), ["Accept 1", "Accept 2", "Withdraw", "Propose a time", "I'm here"]);
    press(&table, bob, &two, "Accept 1").await;
    stage.advance(HOUR + MINUTE).await;
    press(&table, bob, &card(&table, "it's time").await, "I'm here").await;
    stage.advance(20 * MINUTE).await;
    assert_says(&card(&table, "only **Bob** came").await, "So far, that is **Bob**");
    assert_says(&table.ask(ann, "resign", []).await, "**Bob** wins by forfeit");

    hall.order("next", []).await;
    let table = hall.games(2..=2).await.remove(0);
    assert_eq!([&table.white, &table.black], [bob, ann]);
    meet(&table, &card(&table, "agree on a time").await, "Your move!").await;
    draw(&table).await;
    assert_says(&hall.lobby.wait_for_text("Congratulations").await, &format!("🥇 {} · 1½", bob.mention()));
}

#[tokio::test]
async fn a_deadline_waits_for_holidays_until_the_days_have_doubled_and_a_leaver_may_return() {
    let mut stage = Stage::new().await;
    let hall = Hall::new(&stage, "Swiss", 2, [("round-days", 3.into())]).await;
    let [ann, bob] = ["Ann", "Bob"].map(|name| stage.discord.user(name));
    let start = stage.discord.date().as_second();
    let days_given = |card: &Message| (deadline_of(card) - start + 60) / 86_400;
    hall.lobby.ask(&ann, "away", [("days", 1.into())]).await;
    hall.press("Ann", "Start").await;
    let table = hall.games(1..=1).await.remove(0);
    assert_eq!(days_given(&card(&table, "**Ann** is away").await), 4);
    hall.lobby.ask(&bob, "away", [("days", 20.into())]).await;
    let longest = card(&table, "**Bob** is away").await;
    assert_eq!(days_given(&longest), 6);
    hall.lobby.click(&bob, &hall.lobby.ask(&bob, "away", []).await, "I'm back").await;
    assert_eq!(days_given(&card(&table, "**Bob** is back early").await), 4);

    // Whoever gives the game up may come back to it, until the opponent has come for the point.
    hall.lobby.click(&ann, &hall.press("Ann", "Leave").await, "Yes, leave").await;
    assert!(card(&table, "to take the point").await.pings_only(&bob));
    hall.press("Ann", "Join").await;
    card(&table, "Deadline to start").await;
    table.forget(&bob).await;
    card(&table, "wins by forfeit").await;
    assert!(!stage.last_backup().await.contains("excused_until"));
}

#[tokio::test]
async fn a_meeting_outlasts_a_reserve_and_a_deleted_table_and_leavers_cannot_take_turns() {
    let stage = Stage::new().await;
    let hall = Hall::new(&stage, "Team match", 0, [("teams", "Reds, Blues".into()), ("round-days", 7.into())]).await;
    let [ann, bob, cyd] = ["Ann", "Bob", "Cyd"].map(|name| stage.discord.user(name));
    assert_refused(&hall.order("add", [("player", (&ann).into())]).await, "You play for **Reds**");
    assert_says(&hall.order("add", [("player", (&bob).into())]).await, "You play for **Blues**");
    hall.press("Cyd", "Reds").await;
    hall.press("Ann", "Start").await;
    let table = hall.games(1..=1).await.remove(0);
    let opening = card(&table, "agree on a time").await;
    let proposal = propose(&table, &bob, &opening, &["Wednesday 2027-01-06", "09:00", "09:00"]).await;
    // The proposal, the deadline and who has tried harder come last.
    let state = |card: &Message| {
        let text = card.text();
        let (proposed, deadline) = text.split_once("proposes").unwrap().1.split_once("Deadline to start").unwrap();
        let verdict = deadline.lines().nth(1).unwrap();
        (format!("{proposed}{verdict}"), deadline_of(card))
    };
    let somewhere = async |text: &str| {
        let discord = &stage.discord;
        let find = || {
            discord.threads(&hall.lobby.channel).into_iter().find_map(|thread| {
                Some((discord.messages(&thread).into_iter().find(|it| it.text().contains(text))?, thread))
            })
        };
        discord.wait_until(find).await.unwrap()
    };

    stage.advance(HOUR).await;
    hall.lobby.click(&ann, &hall.press("Ann", "Leave").await, "Yes, leave").await;
    let (handed_over, thread) = somewhere("**Cyd** has stepped in").await;
    stage.discord.delete_channel(&thread);
    let (moved, _) = somewhere("your table is gone").await;
    let (said, deadline) = state(&proposal);
    for (later_said, later_deadline) in [state(&handed_over), state(&moved)] {
        assert_eq!(later_said, said);
        // A deadline is kept in milliseconds and shown in whole seconds, so its rounding depends on when it is shown.
        assert!(later_deadline.abs_diff(deadline) <= 1, "{later_deadline} is not {deadline}");
    }

    assert_refused(&hall.press("Ann", "Join").await, "no further round");
    let question = hall.press("Cyd", "Leave").await;
    assert_says(&question, "You would forfeit **1 game**");
    hall.lobby.click(&cyd, &question, "Yes, leave").await;
    assert!(hall.lobby.wait_for_text("goes to **Blues**").await.pings_only(&bob));
}
