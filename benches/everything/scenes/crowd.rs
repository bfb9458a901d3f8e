//! Many people at one thing: the lobby, a vote game, a question and the daily puzzle.

use sachmat::playground::User;

use crate::inputs::member;
use crate::timer::{REPEATS, Timer};

pub async fn play(timer: &Timer, size: usize) {
    let crowd = Vec::from_iter((0..size).map(|number| member(&timer.stage, number)));
    let boss = &timer.stage.discord.user("Boss").admin();
    vote(timer, boss, &crowd).await;
    solve(timer, boss, &crowd).await;
    wait_in_lobby(timer, boss, &crowd).await;
}

async fn vote(timer: &Timer, boss: &User, crowd: &[User]) {
    let room = &timer.stage.discord.channel("votes");
    let terms = [("opponent", boss.into()), ("color", "White".into()), ("time", "1d".into())];
    timer.command(boss, room, "vote-game", &terms).await;
    for (user, text) in crowd.iter().zip(["e4", "d4", "Nf3", "c4"].into_iter().cycle()) {
        timer.command(user, room, "move (vote)", &[("move", text.into())]).await;
    }
    let room = &timer.stage.discord.channel("lessons");
    let question = timer.command(boss, room, "diagram", &[("position", "1. e4 e5".into()), ("ask", true.into())]).await;
    for user in crowd {
        let squares = timer.press(user, &timer.picker(user, question.message()).await, "square").await;
        timer.press(user, squares.message(), "play").await;
    }
    timer.press(boss, question.message(), "reveal").await;
}

async fn solve(timer: &Timer, boss: &User, crowd: &[User]) {
    let (stage, room) = (&timer.stage, &timer.stage.discord.channel("puzzles"));
    // There is one for each rating, so that no shipped puzzle is nearer.
    let mate = |rating: usize| format!("m{rating},6k1/5ppp/8/8/8/8/8/R3K3 b,g8h8 a1a8,{rating}\n");
    std::fs::write(stage.path("mates.csv"), String::from_iter((400..2500).map(mate))).unwrap();
    stage.succeeds(&["import-puzzles", "mates.csv"]).await;
    let options = [("at", "9:00".into()), ("ping", (&stage.discord.role("Solvers")).into())];
    let settings = timer.command(boss, room, "daily-puzzle", &options).await;
    timer.press(boss, settings.message(), "daily-now-in").await;
    let post = timer.latest(room, "daily-in").await;
    for user in crowd {
        timer.press(user, &post, "daily-in").await;
        timer.command(user, room, "solve (daily)", &[("move", "Ra8".into())]).await;
    }
    for _ in 0..REPEATS {
        timer.command(boss, room, "puzzle", &[]).await;
        timer.command(boss, room, "solve", &[("move", "Ra8".into())]).await;
    }
    timer.look(boss, room, "leaderboard (puzzles)", &[("of", "Puzzles".into())]).await;
    timer.explore(boss, settings.message()).await;
    timer.press(boss, settings.message(), "daily-stop-in").await;
}

async fn wait_in_lobby(timer: &Timer, boss: &User, crowd: &[User]) {
    let room = &timer.stage.discord.channel("lobby");
    let panel = timer.command(boss, room, "lobby", &[]).await;
    for user in crowd {
        timer.press(user, panel.message(), "lobby-pings").await;
    }
    // No two of these times are the same, so all go on waiting.
    for (number, user) in crowd.iter().enumerate() {
        let time = format!("{}+{}", 10 + number / 25, 31 + number % 25);
        timer.command(user, room, "challenge (open)", &[("time", time.into())]).await;
    }
    timer.explore(boss, &timer.latest(room, "lobby-quiet").await).await;
    timer.look(boss, room, "games (waiting)", &[("show", "Waiting".into())]).await;
    timer.explore(boss, panel.message()).await;
    for (user, button) in crowd.iter().zip([["lobby-seek"; REPEATS], ["lobby-join"; REPEATS]].concat()) {
        timer.press(user, timer.press(user, panel.message(), "lobby-find").await.message(), button).await;
    }
}
