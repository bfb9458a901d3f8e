//! Backlogs of boards, while Discord keeps its limit, fails or hangs.

use std::time::Duration;

use futures_util::stream::{self, StreamExt, TryStreamExt};
use sachmat::notation::fen;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, sleep_until, timeout};

use crate::Result;
use crate::bot::Host;
use crate::channels::{Channels, LIMIT};
use crate::club::{self, MEMBERS, SCRIPTS, Table};
use crate::database::{MOMENT, Maker};
use crate::discord::{Discord, Exchange, Kind, PICTURE, PRIVATE};
use crate::report::Report;
use crate::report::Target::{AtLeast, AtMost};
use crate::traffic::next_move;

/// Discord allows this long for an answer.
const IN_TIME: Duration = Duration::from_secs(3);
/// At least this many boards a second count as Discord's pace.
const PACE: f64 = 40.0;
/// The bot never leaves a failing channel alone for this long.
const LONGEST_PAUSE: Duration = Duration::from_secs(75);

pub async fn failing_channels(report: &mut Report) -> Result<()> {
    const GAMES: u64 = 200;
    const FAILING: u64 = 40;
    let maker = Maker::new();
    let host = Host::with_records((0..GAMES).map(Table).flat_map(|table| {
        let unshown = json!({ "unshown": {
            "server": club::server_id(table.server()).to_string(), "game": table.number().to_string(),
            "revision": table.stored_plies(), "since": MOMENT,
        } });
        [maker.ongoing(table, table.number()), unshown]
    }))?;
    let mut channels = Channels::strict();
    channels.failing = (0..FAILING).map(|table| Table(table).channel_id()).collect();
    let bot = host.start_with(channels).await?;
    let discord = &bot.discord;
    let started = Instant::now();
    let others = (GAMES - FAILING) as usize;

    let shown = wait_for_boards(discord, others, Duration::from_secs(15)).await;
    report.judge("boards shown in the channels that work", shown as f64, "", AtLeast(others as f64));
    // The failing channels' first four attempts take their share of the limit.
    report.judge("time for that", started.elapsed().as_secs_f64(), "s", AtMost(10.0));
    discord.channels().failing.clear();
    let shown = wait_for_boards(discord, GAMES as usize, LONGEST_PAUSE).await;
    report.judge("boards shown once all channels work", shown as f64, "", AtLeast(GAMES as f64));
    judge_limit(report, discord);
    bot.stop().await
}

pub async fn flags(report: &mut Report) -> Result<()> {
    const FLAGS: u64 = 6000;
    const WATCHED: Duration = Duration::from_secs(15);
    let maker = Maker::new();
    let bystander = Table(FLAGS);
    let falling = (0..FLAGS).map(|table| with_seconds_left(&maker, Table(table), 2));
    let host = Host::with_records(falling.chain([with_seconds_left(&maker, bystander, 12)]))?;
    let bot = host.start_with(Channels::strict()).await?;
    let discord = &bot.discord;
    if wait_for_boards(discord, 1, Duration::from_secs(30)).await == 0 {
        return Err("no flag fell".into());
    }
    let fell = Instant::now();

    let newcomer = async {
        sleep(WATCHED / 3).await;
        wait_for_new_game(discord, bystander, WATCHED / 2).await
    };
    let (play, new_game) = tokio::join!(play_until(discord, bystander, fell + WATCHED), newcomer);
    let play = play?;
    report.note("the bystander's slowest answer", play.slowest.as_secs_f64() * 1000.0, "ms");
    report.judge("their moves with no answer in 3 s", play.unanswered.into(), "", AtMost(0.0));
    report.judge("their moves refused, as after a loss on time", u8::from(play.was_refused).into(), "", AtMost(0.0));
    report.judge("a new game's first board, in a thread", new_game.as_secs_f64(), "s", AtMost(IN_TIME.as_secs_f64()));
    sleep_until(fell + WATCHED).await;
    let shown = discord.channels().boards.values().filter(|&&at| at < fell + WATCHED).count();
    report.judge("boards of fallen flags", shown as f64 / WATCHED.as_secs_f64(), "/s", AtLeast(PACE));
    judge_limit(report, discord);
    report.note("peak memory", bot.process.peak_mib()?, "MiB");
    bot.stop().await
}

pub async fn outage(report: &mut Report) -> Result<()> {
    const GAMES: u64 = 5000;
    const OUTAGE: Duration = Duration::from_secs(45);
    const MOVES_WITHIN: Duration = Duration::from_secs(5);
    let maker = Maker::new();
    let tables = (0..GAMES).map(Table);
    let host = Host::with_records(tables.clone().map(|table| maker.ongoing(table, table.number())))?;
    let bot = host.start_with(Channels::strict()).await?;
    let discord = &bot.discord;
    // Once this is answered, the start needs nothing more of Discord.
    has_moved(discord, Table(0)).await?;

    let began = Instant::now();
    discord.channels().outage_end = Some(began + OUTAGE);
    for table in tables.clone() {
        sleep_until(began + MOVES_WITHIN * table.0 as u32 / GAMES as u32).await;
        send_move(discord, table, table.stored_plies())?;
    }
    sleep_until(began + OUTAGE).await;

    let checks = stream::iter(tables).map(|table| has_moved(discord, table)).buffer_unordered(16);
    let stored = checks.try_fold(0, async |count, moved| Ok(count + usize::from(moved))).await?;
    report.judge("moves dropped", GAMES as f64 - stored as f64, "", AtMost(0.0));
    let shown = wait_for_boards(discord, stored, LONGEST_PAUSE).await;
    report.judge("boards shown after the outage", shown as f64, "", AtLeast(GAMES as f64));
    report.note("time for that", (began + OUTAGE).elapsed().as_secs_f64(), "s");
    judge_limit(report, discord);
    report.judge("peak memory", bot.process.peak_mib()?, "MiB", AtMost(128.0));
    bot.stop().await
}

fn judge_limit(report: &mut Report, discord: &Discord) {
    let channels = discord.channels();
    report.judge("most requests in one second", channels.busiest_second() as f64, "", AtMost(LIMIT as f64));
    report.judge("requests refused with 429", channels.limited.into(), "", AtMost(0.0));
}

/// Returns a live game in which each side has so much time, and earns a second a move.
fn with_seconds_left(maker: &Maker, table: Table, seconds: u64) -> Value {
    let mut record = maker.ongoing(table, table.number());
    let left = vec![seconds * 1000; table.stored_plies()];
    record["game"]["clock"] = json!({ "control": { "Live": { "seconds": 60, "increment": 1 } }, "left": left });
    record
}

/// Waits until `wanted` channels have a board, or none has got one for `patience`. Returns how many have.
async fn wait_for_boards(discord: &Discord, wanted: usize, patience: Duration) -> usize {
    let mut shown = 0;
    let mut progress = Instant::now();
    while shown < wanted && progress.elapsed() < patience {
        sleep(Duration::from_millis(20)).await;
        let now_shown = discord.channels().boards.len();
        if now_shown > shown {
            shown = now_shown;
            progress = Instant::now();
        }
    }
    shown
}

/// Starts a game beside the one at `busy`. Returns how long its thread and board took, or else `patience`.
async fn wait_for_new_game(discord: &Discord, busy: Table, patience: Duration) -> Duration {
    let asked = Instant::now();
    let newcomer = club::user_id(busy.server(), MEMBERS - 1);
    let _awaited = discord.send(Kind::Command, busy, newcomer, "computer", None);
    while asked.elapsed() < patience {
        sleep(Duration::from_millis(20)).await;
        let channels = discord.channels();
        if let Some(&shown) = channels.threads.first().and_then(|thread| channels.boards.get(thread)) {
            return shown - asked;
        }
    }
    patience
}

#[derive(Default)]
struct Play {
    slowest: Duration,
    unanswered: u32,
    was_refused: bool,
}

/// Both players move twice a second. A move with no answer is sent again, even past `end`, to learn the game's fate.
async fn play_until(discord: &Discord, table: Table, end: Instant) -> Result<Play> {
    let mut play = Play::default();
    let mut plies = table.stored_plies();
    while Instant::now() < end + LONGEST_PAUSE {
        let sent = Instant::now();
        let Ok(answer) = timeout(IN_TIME, send_move(discord, table, plies)?.answer()).await else {
            play.unanswered += 1;
            continue;
        };
        let answer = answer?;
        play.slowest = play.slowest.max(sent.elapsed());
        play.was_refused = answer.has(PRIVATE);
        if play.was_refused || sent >= end {
            break;
        }
        answer.expect(PICTURE)?;
        plies += 1;
        sleep_until(sent + Duration::from_millis(500)).await;
    }
    Ok(play)
}

fn send_move(discord: &Discord, table: Table, plies: usize) -> Result<Exchange<'_>> {
    Ok(discord.send(Kind::Command, table, table.mover(plies), "move", Some(("move", &next_move(table, plies)?))))
}

/// Tells whether the game is one move past where the database had it. A bot that is still swamped is asked again.
async fn has_moved(discord: &Discord, table: Table) -> Result<bool> {
    let position = fen::write(SCRIPTS[table.script()].position_after(table.stored_plies() + 1));
    for _ in 0..40 {
        let mut exchange = discord.send(Kind::Command, table, table.mover(0), "fen", None);
        if let Ok(answer) = timeout(IN_TIME, exchange.answer()).await {
            return Ok(answer?.has(position.as_bytes()));
        }
    }
    Err("the bot does not answer /fen".into())
}
