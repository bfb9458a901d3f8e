//! An arena of 256 players and 3,000 games, with kills, beside other people's games.
//!
//! `SACHMAT_ARENA=16,100` makes it smaller.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::Duration;

use futures_util::stream::{FuturesUnordered, StreamExt};
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedReceiver};
use tokio::time::{Instant, sleep, timeout};

use crate::Result;
use crate::bot::Host;
use crate::club::Table;
use crate::discord::{Discord, Kind};
use crate::report::Report;
use crate::report::Target::{AtLeast, AtMost};
use crate::scenarios::median;
use crate::traffic::Traffic;

/// The other games make this many moves a second, for each player of the arena.
const OTHER_MOVES: f64 = 0.4;
const KILLS: usize = 5;
/// These are White's quickest win and Black's. Sent again after a kill, no move of them is legal a second time.
const MATES: [&[&str]; 2] = [&["e2e4", "f7f6", "d2d4", "g7g5", "d1h5"], &["f2f3", "e7e5", "g2g4", "d8h4"]];
/// A move takes this long on average, which keeps the first boards within Discord's fifty requests a second.
const THOUGHT: Duration = Duration::from_millis(400);

/// The players keep their own account of the arena.
#[derive(Default)]
struct Crowd {
    /// Holds White, Black and the winner's side of each game that has had a board.
    games: RefCell<BTreeMap<u64, ([u64; 2], usize)>>,
    ended: Cell<usize>,
    /// Holds when each free player's last game ended, and how long the bot had been down by then.
    free: RefCell<HashMap<u64, (Instant, Duration)>>,
    downtime: Cell<Duration>,
    waits: RefCell<Vec<f64>>,
}

pub async fn arena(report: &mut Report) -> Result<()> {
    let size = std::env::var("SACHMAT_ARENA").unwrap_or_else(|_| "256,3000".to_owned());
    let (players, games) = size.split_once(',').ok_or("SACHMAT_ARENA is players,games")?;
    let (players, games): (u64, usize) = (players.parse()?, games.parse()?);
    let pace = OTHER_MOVES * players as f64;
    let host = Host::with_finished_games(1000)?;
    let mut traffic = Traffic::new(host.start().await?);
    let discord = Arc::clone(&traffic.bot.discord);
    let (watcher, boards) = mpsc::unbounded_channel();
    discord.channels().first_boards = Some(watcher);
    let plan = json!([
        { "name": "name", "type": 3, "value": "Open" },
        { "name": "format", "type": 4, "value": 3 },
        { "name": "time", "type": 3, "value": "3+2" },
        { "name": "rated", "type": 5, "value": true },
    ]);
    discord.send_subcommand(Table(0), 1, ["tournament", "create"], &plan).answer().await?.expect(b"join:1")?;
    for user in 1..=players {
        discord.press(Table(0), user, "join:1").answer().await?.expect(b"You have joined")?;
    }
    // This also outlasts the bot's wait for a list of threads, which this Discord never sends.
    let before = traffic.paced(pace, 14.0).await?.wait_ms(0.99);
    discord.press(Table(0), 1, "start:1").answer().await?.expect(b"pairing")?;

    let crowd = Crowd::default();
    let watch = async {
        let tenth = games / 10;
        let first = crowd.cost(&traffic, tenth..2 * tenth).await?;
        let mut p99_ms = Vec::new();
        for kill in 1..=KILLS {
            while crowd.ended.get() < (2 + kill) * tenth {
                p99_ms.push(traffic.paced(pace, 4.0).await?.wait_ms(0.99));
            }
            let killed = Instant::now();
            host.kill_and_restart(&mut traffic.bot).await?;
            crowd.downtime.update(|earlier| earlier + killed.elapsed());
        }
        // The last tenth is left out, since ever fewer play in it.
        Result::Ok((first, p99_ms, crowd.cost(&traffic, 8 * tenth..9 * tenth).await?))
    };
    let ((), (first, p99_ms, last)) = tokio::try_join!(crowd.play(&discord, boards, games), watch)?;
    let peak = traffic.bot.process.peak_mib()?;
    traffic.bot.stop().await?;

    let records = host.export(&[r#"{"bout""#, r#"{"tournament""#, r#""fixture":{"#]).await?;
    report.judge(
        &format!("games of {players} players, across {KILLS} kills"),
        crowd.ended.get() as f64,
        "",
        AtLeast(games as f64),
    );
    report.judge("games, results and scores lost or doubled", crowd.differences(&records)? as f64, "", AtMost(0.0));
    report.judge("threads", discord.channels().threads.len() as f64, "", AtMost((players as f64 * 0.55).ceil()));
    let waits = crowd.waits.take();
    report.judge(
        "longest wait from a game's end to the next board",
        waits.iter().copied().fold(0.0, f64::max),
        "s",
        AtMost(10.0),
    );
    report.note("  at the median", median(waits), "s");
    report.note("CPU for a game and its result, at the start", first, "ms");
    report.judge("  at the end", last / first, "times", AtMost(1.25));
    report.note(&format!("p99 of other games at {pace:.0} moves/s, before"), before, "ms");
    report.judge("  during the arena", median(p99_ms), "ms", AtMost(50.0));
    report.judge("peak memory since the last kill", peak, "MiB", AtMost(64.0));
    Ok(())
}

impl Crowd {
    /// Plays the first `count` games that get a board. A board that comes again after a kill is passed over.
    async fn play(&self, discord: &Discord, mut boards: UnboundedReceiver<(u64, String)>, count: usize) -> Result<()> {
        let mut chance = fastrand::Rng::with_seed(7);
        let mut in_play = FuturesUnordered::new();
        while self.ended.get() < count {
            tokio::select! {
                board = timeout(Duration::from_secs(45), boards.recv()) => {
                    let (channel, board) = board.ok().flatten().ok_or("the arena has stopped pairing")?;
                    let (game, players) = read(&board).ok_or("a first board is unreadable")?;
                    let mut games = self.games.borrow_mut();
                    if games.len() < count && !games.contains_key(&game) {
                        // Lower numbers are stronger, so that there are streaks.
                        let winner = usize::from(chance.u64(..players[0] + players[1]) < players[0]);
                        games.insert(game, (players, winner));
                        in_play.push(self.play_one(discord, Table::of_channel(channel), players, winner, chance.fork()));
                    }
                }
                Some(played) = in_play.next() => played?,
            }
        }
        Ok(())
    }

    async fn play_one(
        &self,
        discord: &Discord,
        table: Table,
        players: [u64; 2],
        winner: usize,
        mut chance: fastrand::Rng,
    ) -> Result<()> {
        for (since, downtime) in players.iter().filter_map(|player| self.free.borrow_mut().remove(player)) {
            self.waits.borrow_mut().push(since.elapsed().saturating_sub(self.downtime.get() - downtime).as_secs_f64());
        }
        for (&text, &player) in MATES[winner].iter().zip(players.iter().cycle()) {
            sleep(THOUGHT.mul_f64(2.0 * chance.f64())).await;
            let asked = Instant::now();
            while discord.send(Kind::Command, table, player, "move", Some(("move", text))).answer().await.is_err() {
                if asked.elapsed() > Duration::from_secs(30) {
                    return Err("a move gets no answer".into());
                }
                sleep(Duration::from_millis(100)).await;
            }
        }
        self.free.borrow_mut().extend(players.map(|player| (player, (Instant::now(), self.downtime.get()))));
        self.ended.update(|count| count + 1);
        Ok(())
    }

    /// Returns the bot's CPU time for each game, while the count of those that have ended goes through `range`.
    async fn cost(&self, traffic: &Traffic, range: std::ops::Range<usize>) -> Result<f64> {
        let reach = async |count: usize| {
            while self.ended.get() < count {
                sleep(Duration::from_millis(10)).await;
            }
            Result::Ok((traffic.bot.process.cpu_ms()?, self.ended.get() as f64))
        };
        let (first, last) = (reach(range.start).await?, reach(range.end).await?);
        Ok((last.0 - first.0) / (last.1 - first.1))
    }

    /// Counts what the bot's records have otherwise than the players' account.
    fn differences(&self, records: &[Value]) -> Result<usize> {
        let all = |kind: &'static str| records.iter().filter_map(move |line| line.get(kind));
        let arena = all("tournament").next().ok_or("the arena is lost")?;
        let entrants = arena["entrants"].as_array().ok_or("the arena has no players")?;
        let games = self.games.borrow();
        let mut differences = all("bout").count().abs_diff(games.len());
        let mut scores = HashMap::<u64, (u64, u64)>::new();
        for ((game, &(players, winner)), bout) in games.iter().zip(all("bout")) {
            let decision = json!({ "Won": if winner == 0 { "White" } else { "Black" } });
            differences += usize::from(id(&bout["game"]) != Some(*game) || bout["decision"] != decision);
            scores.entry(players[1 - winner]).or_default().1 = 0;
            let (points, streak) = scores.entry(players[winner]).or_default();
            (*points, *streak) = (*points + if *streak >= 2 { 4 } else { 2 }, *streak + 1);
        }
        for entrant in entrants {
            let points = id(&entrant["seat"]["Person"]["id"]).and_then(|user| scores.get(&user)).map_or(0, |it| it.0);
            differences += usize::from(entrant["form"]["score"]["points"] != points || entrant["presence"] != "In");
        }
        // Every game that was ever begun is either over or known to the arena as going on.
        let going_on = arena["arena"]["games"].as_array().ok_or("the arena has no games")?;
        let going_on = going_on.iter().filter(|game| game["thread"].get("Table").is_some()).count();
        Ok(differences + all("game").count().abs_diff(games.len() + going_on))
    }
}

fn id(text: &Value) -> Option<u64> {
    text.as_str()?.parse().ok()
}

/// Returns a first board's game, and White and Black, whom it mentions in that order.
fn read(board: &str) -> Option<(u64, [u64; 2])> {
    let number = |text: &str| text.split(|sign: char| !sign.is_ascii_digit()).next()?.parse().ok();
    let mut mentions = board.split_once(r#""content":""#)?.1.split("<@").skip(1).map(number);
    Some((number(board.split_once(r#""here:"#)?.1)?, [mentions.next()??, mentions.next()??]))
}
