//! Tournaments, from the card to the podium.

mod absence;
mod arena;
mod lichess;
mod orders;
mod seasons;
mod series;
mod tables;
mod teams;

use sachmat::playground::{Argument, Channel, Discord, Fault, Message, Permissions, Route, User};

use crate::stage::{Stage, Table, assert_refused, assert_says};

const NAMES: [&str; 7] = ["Ann", "Bob", "Cyd", "Dan", "Eve", "Fay", "Gus"];

/// The hall has a tournament in `general`, which Ann organises.
struct Hall {
    discord: Discord,
    lobby: Table,
    card: Message,
}

impl Hall {
    /// Announces a tournament, which the first `players` people join.
    async fn new<const N: usize>(stage: &Stage, format: &str, players: usize, more: [(&str, Argument); N]) -> Hall {
        Hall::timed(stage, format, "10+5", players, more).await
    }

    async fn timed<const N: usize>(
        stage: &Stage,
        format: &str,
        time: &str,
        players: usize,
        more: [(&str, Argument); N],
    ) -> Hall {
        let (discord, lobby) = (stage.discord.clone(), stage.table("general"));
        let plan = [("name", "Friday Blitz".into()), ("format", format.into()), ("time", time.into())];
        let reply = discord.slash(&lobby.white, &lobby.channel, "tournament create", plan.into_iter().chain(more));
        let hall = Hall { card: reply.await.unwrap().message().clone(), discord, lobby };
        for name in &NAMES[..players] {
            assert_refused(&hall.press(name, "Join").await, "You have joined");
        }
        hall
    }

    async fn press(&self, name: &str, label: &str) -> Message {
        self.lobby.click(&self.discord.user(name), &self.discord.refresh(&self.card).unwrap(), label).await
    }

    async fn order<const N: usize>(&self, name: &str, options: [(&str, Argument); N]) -> Message {
        self.lobby.ask(&self.lobby.white, &format!("tournament {name}"), options).await
    }

    /// Returns the games with these numbers, once each has its board.
    async fn games(&self, numbers: std::ops::RangeInclusive<usize>) -> Vec<Table> {
        let mut tables = Vec::new();
        for number in numbers {
            let footer = format!("Game {number} ·");
            let first_board = |thread: Channel| {
                let board = self.discord.messages(&thread).into_iter().find(|it| it.text().contains(&footer))?;
                Some((thread, board))
            };
            let found = || self.discord.threads(&self.lobby.channel).into_iter().find_map(first_board);
            let (channel, board) = self.discord.wait_until(found).await.unwrap_or_else(|_| panic!("no game {number}"));
            let [white, black] = players(&self.discord, &board);
            assert_eq!(board.pings, [white.id, black.id].into());
            tables.push(Table { white, black, channel, discord: self.discord.clone() });
        }
        tables
    }

    /// Returns the report, which is also left in `SACHMAT_REPORTS` for another program to check.
    async fn export(&self, name: &str) -> (String, String) {
        let files = self.order("export", []).await.files;
        let [report, games] = [0, 1].map(|index| String::from_utf8(files[index].bytes.to_vec()).unwrap());
        assert!(files[0].name.ends_with(".trf") && files[1].name.ends_with(".pgn"));
        if let Some(folder) = std::env::var_os("SACHMAT_REPORTS") {
            std::fs::write(std::path::Path::new(&folder).join(format!("{name}.trf")), &report).unwrap();
        }
        (report, games)
    }
}

/// Returns White and Black, as a board names them.
fn players(discord: &Discord, board: &Message) -> [User; 2] {
    let text = board.text();
    ["⚪ **", "⚫ **"].map(|disc| discord.user(text.split(disc).nth(1).unwrap().split("**").next().unwrap()))
}

async fn lose(table: &Table, loser: &User) -> Message {
    table.play("e4 e5").await;
    table.ask(loser, "resign", []).await
}

async fn draw(table: &Table) {
    table.play("d4 d5").await;
    table.ask(&table.white, "draw", []).await;
    assert_says(&table.ask(&table.black, "draw", []).await, "draw");
}

/// Plays a game to its end. The player whose name comes first wins.
async fn play_out(table: &Table) {
    lose(table, if table.white.name < table.black.name { &table.black } else { &table.white }).await;
}

fn results(report: &str, name: &str) -> String {
    let line = report.lines().find(|line| line.starts_with("001") && line.contains(name)).unwrap();
    line[89..].chars().skip(9).step_by(10).collect()
}

#[tokio::test]
async fn a_swiss_with_a_forfeit_a_late_entry_and_a_withdrawal_runs_across_a_backup_to_its_podium() {
    let mut stage = Stage::new().await;
    let hall = Hall::new(&stage, "Swiss", 5, [("rounds", 3.into()), ("rated", true.into())]).await;
    assert_eq!(hall.card.buttons(), ["Join", "Leave", "Start"]);
    assert_refused(&hall.press("Bob", "Join").await, "already");
    assert_refused(&hall.press("Bob", "Start").await, "organiser");
    hall.press("Ann", "Start").await;
    let first = hall.games(1..=2).await;
    let round = hall.lobby.wait_for_text("Round 1 of 3").await;
    assert!(round.pings_only(&hall.discord.user("Eve")));
    assert_refused(&hall.order("next", []).await, "still being played");
    assert_refused(&first[0].ask(&first[0].white, "abort", []).await, "can't be aborted");
    first[0].play("e4").await;
    assert_refused(&first[0].ask(&first[0].white, "takeback", []).await, "no takebacks");
    first[0].ask(&first[0].black, "fen", []).await;
    assert_says(&first[0].ask(&hall.discord.user("Cyd"), "resign", []).await, "wins by forfeit");
    draw(&first[1]).await;
    hall.lobby.wait_for_edit(&round, |it| it.text().contains("½–½") && it.text().contains("Round 2 opens")).await;
    assert_refused(&hall.press("Fay", "Join").await, "from its next round");

    hall.order("next", []).await;
    let second = hall.games(3..=5).await;
    stage.stop("TERM").await;
    stage.succeeds(&["export", "backup.jsonl"]).await;
    std::fs::remove_dir_all(stage.path("data")).unwrap();
    stage.succeeds(&["import", "backup.jsonl"]).await;
    stage.start().await;
    for table in &second {
        play_out(table).await;
    }
    let question = hall.press("Dan", "Leave").await;
    assert_refused(&hall.lobby.click(&hall.discord.user("Dan"), &question, "Yes, leave").await, "Your results stay");
    hall.order("next", []).await;
    let third = hall.games(6..=7).await;
    assert_refused(&third[0].ask(&hall.discord.user("Gus"), "tournament next", []).await, "organiser");
    for table in &third {
        play_out(table).await;
    }

    let podium = hall.lobby.wait_for_text("Congratulations").await;
    assert_says(&podium, &format!("🥇 {}", hall.lobby.white.mention()));
    assert_eq!(podium.files[0].dimensions(), Some((720, 368)));
    let (report, games) = hall.export("swiss").await;
    assert_eq!(results(&report, "Ann"), "+11");
    assert!(results(&report, "Dan").ends_with('Z') && results(&report, "Fay").starts_with('Z'), "{report}");
    assert_eq!(games.matches("[Event \"Friday Blitz\"]").count(), 7);
    let profile = hall.lobby.ask(&hall.lobby.white, "profile", []).await;
    assert_says(&profile, "🥇 **Friday Blitz** · 6 players");
    assert_says(&profile, "2 rated games");
    let threads = hall.discord.threads(&hall.lobby.channel);
    hall.discord.wait_until(|| threads.iter().all(|it| hall.discord.is_archived(it)).then_some(())).await.unwrap();
    assert_eq!((threads.len(), hall.lobby.count("Round 2 of 3")), (3, 1));
    assert_eq!(hall.discord.refresh(&hall.card).unwrap().buttons(), ["Standings"]);
}

#[tokio::test]
async fn a_round_robin_outlives_a_deleted_thread_a_removal_and_a_correction() {
    let stage = Stage::new().await;
    let hall = Hall::new(&stage, "Round robin", 4, []).await;
    hall.press("Ann", "Start").await;
    let first = hall.games(1..=2).await;
    assert_refused(&hall.lobby.click(&hall.discord.user("Eve"), &hall.card, "Join").await, "too late");
    hall.discord.delete_channel(&first[0].channel);
    let again = hall.games(3..=3).await.remove(0);
    assert_eq!((&again.white, &again.black), (&first[0].white, &first[0].black));
    play_out(&again).await;
    assert_refused(&hall.order("result", [("game", "2".into()), ("score", "2-0".into())]).await, "can't read");
    let ruling = hall.order("result", [("game", "2".into()), ("score", "1/2".into())]).await;
    assert!(!ruling.is_ephemeral() && ruling.content.contains(&hall.lobby.white.mention()));
    first[1].wait_for_text("½–½").await;

    hall.order("next", []).await;
    let second = hall.games(4..=5).await;
    assert_says(&hall.order("remove", [("player", (&hall.discord.user("Dan")).into())]).await, "removed");
    second[0].click(&stage.discord.user("Cyd"), &second[0].wait_for_text("is out").await, "I'm here").await;
    second[0].wait_for_text("wins by forfeit").await;
    play_out(&second[1]).await;
    hall.order("next", []).await;
    draw(&hall.games(6..=6).await[0]).await;
    hall.lobby.wait_for_text("Congratulations").await;
    let (report, _) = hall.export("round-robin").await;
    assert_eq!(NAMES[..4].iter().map(|name| results(&report, name)).collect::<Vec<_>>(), ["11=", "=0+", "=+=", "0--"]);
}

#[tokio::test]
async fn a_knockout_replays_a_draw_and_a_forgotten_player_leaves_no_trace() {
    let mut stage = Stage::new().await;
    let hall = Hall::new(&stage, "Knockout", 3, [("variant", "Chess960".into())]).await;
    hall.press("Ann", "Start").await;
    for (number, leg) in [(1, "round 1"), (2, "replay"), (3, "a draw sends Black through")] {
        let table = hall.games(number..=number).await.remove(0);
        table.wait_for_text(leg).await;
        table.ask(&table.white, "draw", []).await;
        table.ask(&table.black, "draw", []).await;
    }
    hall.order("next", []).await;
    let last = hall.games(4..=4).await.remove(0);
    assert_eq!([&last.white.name, &last.black.name], ["Bob", "Ann"]);
    let question = last.ask(&last.black, "forget-me", []).await;
    last.click(&last.black, &question, "Yes, forget me").await;
    let podium = hall.lobby.wait_for_text("Congratulations").await;
    assert_says(&podium, &format!("🥇 {}", last.white.mention()));
    assert_says(&podium, "**Anonymous** · played no game");
    hall.lobby.wait_for_edit(&hall.card, |card| card.text().contains("Anonymous")).await;
    stage.stop("TERM").await;
    stage.succeeds(&["export", "backup.jsonl"]).await;
    let backup = std::fs::read_to_string(stage.path("backup.jsonl")).unwrap();
    assert!(!backup.contains("Ann") && !backup.contains(&last.black.id.to_string()), "{backup}");
}

#[tokio::test]
async fn creating_one_names_what_is_missing_and_a_deleted_channel_ends_it() {
    let stage = Stage::new().await;
    let (table, discord) = (stage.table("general"), &stage.discord);
    let create = async |table: &Table, time: &str, starts: &str| {
        let plan = [("name", "x".into()), ("format", "Swiss".into()), ("time", time.into()), ("starts", starts.into())];
        table.ask(&table.white, "tournament create", plan).await
    };
    assert_refused(&create(&table, "none", "in 2h").await, "needs a clock");
    assert_refused(&create(&table, "3d", "19:00").await, "time zone");
    let thread = Table { channel: discord.thread(&table.channel, "side"), ..table.clone() };
    assert_refused(&create(&thread, "3d", "in 2h").await, "ordinary text channel");
    discord.deny(&table.channel, Permissions::CREATE_PUBLIC_THREADS | Permissions::ATTACH_FILES);
    assert_refused(&create(&table, "3d", "in 2h").await, "**Create Public Threads** and **Attach Files**");

    let (other, third) = (stage.table("other"), stage.table("third"));
    for _ in 0..3 {
        assert_says(&create(&other, "3d", "in 2h").await, "<t:");
    }
    assert_refused(&create(&third, "3d", "in 2h").await, "3 tournaments open");
    assert_refused(&third.ask(&third.white, "tournament cancel", [("tournament", "2".into())]).await, "posted in");
    other.wait_for_text("cancelled **x**").await;
    discord.delete_channel(&other.channel);
    stage.idle().await;
    assert_says(&third.ask(&third.white, "tournament standings", [("tournament", "#3".into())]).await, "cancelled");
    create(&third, "3d", "in 1s").await;
    third.wait_for_text("**x** · It did not take place").await;
}

/// Kills the bot after each message and each thread that Discord has made, before the bot has heard of it.
async fn kill_at_every_step(stage: &mut Stage, is_done: impl Fn() -> bool) -> u32 {
    let discord = stage.discord.clone();
    let lost = || discord.requests().iter().filter(|it| it.status == Some(502)).count();
    for kills in 1.. {
        let before = lost();
        discord.wait_until(|| (lost() > before || is_done()).then_some(())).await.unwrap();
        stage.stop("KILL").await;
        discord.heal();
        if is_done() {
            stage.start().await;
            return kills;
        }
        // The repeat of the last request gets through, so that each run goes a step further.
        discord.fail(Route::PostMessage, 1, Fault::Delay(std::time::Duration::ZERO));
        lose_answers(&discord);
        stage.start().await;
    }
    unreachable!()
}

fn lose_answers(discord: &Discord) {
    [Route::PostMessage, Route::CreateThread]
        .into_iter()
        .for_each(|route| discord.fail(route, 1000, Fault::LostAnswer));
}

#[tokio::test]
async fn a_kill_at_every_step_of_a_round_loses_and_doubles_nothing() {
    let mut stage = Stage::new().await;
    let hall = Hall::new(&stage, "Swiss", 6, [("rounds", 1.into())]).await;
    let (discord, lobby) = (&hall.discord, &hall.lobby);
    lose_answers(discord);
    hall.press("Ann", "Start").await;
    let boards = || discord.threads(&lobby.channel).iter().filter(|it| !discord.messages(it).is_empty()).count();
    assert!(kill_at_every_step(&mut stage, || boards() == 3).await >= 3);
    let games = hall.games(1..=3).await;
    assert_eq!(games.iter().map(|table| table.count("White to move")).collect::<Vec<_>>(), [1; 3]);

    for table in &games[1..] {
        play_out(table).await;
        stage.crash_at_once_and_restart().await;
    }
    lose_answers(discord);
    play_out(&games[0]).await;
    kill_at_every_step(&mut stage, || lobby.count("Congratulations") > 0).await;
    discord.wait_until(|| games.iter().all(|it| discord.is_archived(&it.channel)).then_some(())).await.unwrap();
    let round = lobby.wait_for_text("Round 1 of 1").await;
    assert_eq!(["1–0", "0–1"].map(|score| round.text().matches(score).count()).iter().sum::<usize>(), 3);
    assert_eq!(
        [lobby.count("Round 1 of 1"), lobby.count("Congratulations"), discord.threads(&lobby.channel).len()],
        [1, 1, 3]
    );
}
