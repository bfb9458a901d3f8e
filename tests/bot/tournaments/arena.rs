//! Arenas, from the card to the podium.

use std::collections::BTreeMap;
use std::time::Duration;

use sachmat::playground::{Argument, Channel, Message, Request, Route};

use super::{Hall, NAMES, draw, lose, play_out, players};
use crate::stage::{Stage, Table, assert_refused, assert_says, setting};

const SECOND: Duration = Duration::from_secs(1);

async fn open(stage: &Stage, players: usize, duration: &str) -> Hall {
    let hall = Hall::timed(stage, "Arena", "3+2", players, [("duration", duration.into())]).await;
    hall.press("Ann", "Start").await;
    hall.lobby.wait_for_edit(&hall.card, |card| card.buttons().contains(&"Pause")).await;
    hall
}

async fn game(hall: &Hall, number: usize) -> Table {
    hall.games(number..=number).await.remove(0)
}

#[tokio::test]
async fn an_arena_doubles_a_streak_ends_on_time_and_lets_its_last_game_be_played_out() {
    let mut stage = Stage::new().await;
    let hall = open(&stage, 2, "1m").await;
    let mut whites = Vec::new();
    for number in 1..=3 {
        let table = game(&hall, number).await;
        whites.push(table.white.name.clone());
        play_out(&table).await;
    }
    assert!(whites[0] != whites[1] && whites[1] != whites[2], "{whites:?}");
    hall.lobby.wait_for_edit(&hall.card, |card| card.text().contains("**Ann** · 8 🔥")).await;
    stage.restore_from_backup().await;
    draw(&game(&hall, 4).await).await;
    let last = game(&hall, 5).await;
    let board = last.play("e4 e5").await.unwrap();
    assert_refused(&hall.order("next", []).await, "no rounds");

    let podium = hall.lobby.wait_for_text("Congratulations").await;
    assert_says(&podium, &format!("🥇 {} · 10 (won 3 of 4)", hall.lobby.white.mention()));
    assert_says(&podium, "played out, and score nothing");
    let board = last.wait_for_edit(&board, |it| it.text().contains("The arena is over")).await;
    let card = hall.lobby.wait_for_edit(&hall.card, |card| card.text().contains("It is over")).await;
    let link = format!("<#{}>", last.channel.id);
    assert!(card.text().contains(&link) && !podium.text().contains(&link) && !board.buttons().contains(&"Pause"));
    assert_refused(&hall.press("Bob", "My game").await, &link);
    assert_says(&last.ask(&hall.lobby.white, "resign", []).await, "scores nothing");
    assert_says(&hall.order("standings", []).await, "**Bob** · 1 (won 0 of 4)");
    assert_refused(&hall.order("result", [("game", "5".into()), ("score", "1/2".into())]).await, "does not count");
    hall.order("result", [("game", "2".into()), ("score", "1/2".into())]).await;
    hall.lobby.wait_for_edit(&podium, |it| it.text().contains("· 6 (won 2 of 4)")).await;

    let files = hall.order("export", []).await.files;
    let games = String::from_utf8(files[0].bytes.to_vec()).unwrap();
    assert_eq!((files.len(), games.matches("[Event \"Friday Blitz\"]").count()), (1, 5));
    assert_says(&hall.lobby.ask(&hall.lobby.white, "profile", []).await, "🥇 **Friday Blitz** · 2 players");
    hall.discord.wait_until(|| hall.discord.is_archived(&last.channel).then_some(())).await.unwrap();
    assert_eq!(hall.discord.threads(&hall.lobby.channel).len(), 1);
    hall.lobby.wait_for_edit(&hall.card, |card| card.buttons() == ["Standings"]).await;
}

#[tokio::test]
async fn people_come_late_pause_return_and_are_paused_for_a_missed_game() {
    let stage = Stage::new().await;
    let hall = open(&stage, 2, "1h").await;
    let [bob, cyd] = ["Bob", "Cyd"].map(|name| stage.discord.user(name));
    let first = game(&hall, 1).await;
    assert_refused(&hall.press("Cyd", "Join").await, "ping you at your table");
    assert_refused(&hall.press("Bob", "My game").await, &format!("<#{}>", first.channel.id));
    let board = first.play("e4 e5").await.unwrap();
    let picker = first.click(&first.white, &board, "Move").await;
    let paused = first.click(&bob, &board, "Pause").await;
    assert_refused(&paused, "goes on");
    first.ask(&bob, "resign", []).await;

    let second = game(&hall, 2).await;
    assert!([&second.white, &second.black].contains(&&cyd) && ![&second.white, &second.black].contains(&&bob));
    let late = first.click(&first.white, &picker, "♙ a2").await;
    assert!(
        second.channel == first.channel && late.is_ephemeral() && late.text().contains("wins by resignation"),
        "{late:?}"
    );
    second.ask(&hall.lobby.white, "fen", []).await;
    stage.advance(58 * SECOND).await;
    assert_eq!(hall.lobby.count("missed a game"), 0);
    let missed = hall.lobby.wait_for_text("missed a game").await;
    assert!(missed.pings_only(&cyd));
    hall.lobby.wait_for_edit(&hall.card, |card| card.text().contains("**Cyd** · 0 · paused")).await;
    assert_says(&hall.discord.refresh(&hall.card).unwrap(), "**Ann** · 4 🔥");

    hall.lobby.click(&cyd, &missed, "Join").await;
    first.click(&bob, &paused, "Join").await;
    play_out(&game(&hall, 3).await).await;
    hall.discord.delete_message(&hall.card);
    let next = game(&hall, 4).await;
    assert!([&next.white, &next.black].contains(&&bob));
    hall.discord.wait_for(&hall.lobby.channel, |it| it.buttons().contains(&"My game")).await.unwrap();
}

#[tokio::test]
async fn an_arena_outlives_a_bar_a_forgotten_player_a_deleted_table_and_a_set_result() {
    let mut stage = Stage::new().await;
    let hall = open(&stage, 2, "1h").await;
    let [bob, cyd] = ["Bob", "Cyd"].map(|name| stage.discord.user(name));
    let first = game(&hall, 1).await;
    first.play("e4").await;
    stage.discord.delete_channel(&first.channel);
    lose(&game(&hall, 2).await, &hall.lobby.white).await;
    hall.lobby.ask(&stage.discord.user("Max").moderator(), "mod bar", [("player", (&bob).into())]).await;
    assert_refused(&hall.order("add", [("player", (&bob).into())]).await, "barred");

    hall.order("add", [("player", (&cyd).into())]).await;
    let third = game(&hall, 3).await;
    hall.order("result", [("game", "3".into()), ("score", "1/2".into())]).await;
    third.wait_for_text("½–½").await;
    game(&hall, 4).await.play("e4 e5").await;
    hall.lobby.forget(&cyd).await;
    let standings = hall.order("standings", []).await;
    assert_says(&standings, "`1.` **Ann** · 3");
    assert_says(&standings, "**Bob** · 2 (won 1 of 1) · removed");
    hall.order("cancel", []).await;
    hall.lobby.wait_for_edit(&hall.card, |card| card.text().contains("cancelled")).await;
    let backup = stage.last_backup().await;
    assert!(!backup.contains("Cyd") && !backup.contains(&cyd.id.to_string()), "{backup}");
}

#[tokio::test]
async fn its_options_are_checked_and_it_opens_on_time_with_nobody_there() {
    let stage = Stage::new().await;
    for (format, time, option, refusal) in [
        ("Arena", "3+2", ("duration", Argument::from("7h")), "six hours"),
        ("Arena", "3+2", ("rounds", 3.into()), "no rounds"),
        ("Arena", "3+2", ("round-days", 3.into()), "no rounds"),
        ("Arena", "3d", ("duration", "2h".into()), "time in minutes"),
        ("Swiss", "3+2", ("duration", "2h".into()), "Only an arena"),
    ] {
        assert_refused(&Hall::timed(&stage, format, time, 0, [option]).await.card, refusal);
    }
    let hall = Hall::timed(&stage, "Arena", "3+2", 0, [("starts", "in 10s".into())]).await;
    assert_says(&hall.card, "Arena · 1 hour");
    let bob = &hall.lobby.black;
    let added = hall.order("add", [("player", bob.into())]).await;
    assert_refused(&hall.lobby.click(bob, &added, "Leave").await, "You have left");
    hall.lobby.wait_for_edit(&hall.card, |card| card.text().contains("It ends")).await;
    hall.press("Cyd", "Join").await;
    hall.press("Dan", "Join").await;
    game(&hall, 1).await;
}

/// Returns the first boards at all tables, by their games' numbers.
fn first_boards(hall: &Hall) -> BTreeMap<usize, Vec<(Channel, Message)>> {
    let mut boards = BTreeMap::<_, Vec<_>>::new();
    for thread in hall.discord.threads(&hall.lobby.channel) {
        for board in hall.discord.messages(&thread).into_iter().filter(|it| it.content.contains("you play White")) {
            let number = board.text().split("Game ").nth(1).and_then(|it| it.split(' ').next()?.parse().ok());
            boards.entry(number.unwrap()).or_default().push((thread.clone(), board));
        }
    }
    boards
}

/// `benches/load` has the same with 256 players.
#[tokio::test]
async fn kills_lose_and_double_nothing_and_the_card_is_edited_gently() {
    let mut random = fastrand::Rng::with_seed(setting("SACHMAT_ARENA_SEED", 1));
    let mut stage = Stage::new().await;
    let hall = open(&stage, NAMES.len(), "1h").await;
    let mut scores = BTreeMap::from(NAMES.map(|name| (name.to_owned(), (0, 0))));
    let mut played = Vec::new();
    let began = hall.discord.now();
    while played.len() < 18 {
        stage.advance(random.u32(1..=3) * SECOND).await;
        let waiting = Vec::from_iter(first_boards(&hall).into_iter().filter(|(number, _)| !played.contains(number)));
        let Some((number, mut boards)) = random.choice(waiting) else { continue };
        let (channel, board) = boards.remove(0);
        assert_eq!(boards.len(), 0, "game {number} has begun twice");
        let [white, black] = players(&hall.discord, &board);
        let mut sides = [white.clone(), black.clone()];
        random.shuffle(&mut sides);
        lose(&Table { white, black, channel, discord: hall.discord.clone() }, &sides[0]).await;
        scores.get_mut(&sides[0].name).unwrap().1 = 0;
        let (points, streak) = scores.get_mut(&sides[1].name).unwrap();
        (*points, *streak) = (*points + if *streak >= 2 { 4 } else { 2 }, *streak + 1);
        played.push(number);
        if played.len() % 6 == 0 {
            stage.crash_at_once_and_restart().await;
        }
    }
    stage.advance(11 * SECOND).await;
    let card = hall.discord.refresh(&hall.card).unwrap();
    for (name, (points, _)) in &scores {
        assert!(*points == 0 || card.text().contains(&format!("**{name}** · {points}")), "{scores:?} {card:?}");
    }
    assert!(hall.discord.threads(&hall.lobby.channel).len() <= NAMES.len() / 2);
    let is_edit = |it: &&Request| it.route == Route::EditMessage && it.channel == Some(hall.lobby.channel.id);
    let edits = Vec::from_iter(hall.discord.requests().iter().filter(is_edit).map(|it| it.at).filter(|&at| at > began));
    // Each of the three restarts sends what is owed at once.
    let hasty = edits.windows(2).filter(|pair| pair[1] - pair[0] < 5 * SECOND).count();
    assert!(edits.len() > 5 && hasty <= 3, "{edits:?}");
    assert_eq!(stage.last_backup().await.matches("{\"bout\"").count(), played.len());
}
