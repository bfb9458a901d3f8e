//! The measurements, and their targets.

use std::time::Duration;

use futures_util::future::try_join_all;
use sachmat::render::Picture;
use serde_json::json;
use tokio::time::{Instant, sleep, sleep_until};

use crate::Result;
use crate::bot::Host;
use crate::club::{ONGOING, SCRIPTS, Table};
use crate::discord::{Kind, PICTURE};
use crate::proc::Process;
use crate::report::Report;
use crate::report::Target::{AtLeast, AtMost};
use crate::traffic::{Act, Traffic};
use crate::whole_svg::WholeSvg;

const FINISHED: u64 = 100_000;
/// This is half of the throughput that is asked for.
const BUSY: f64 = 300.0;
/// Two things that are compared take turns this often, so that a busy machine slows both alike.
const ROUNDS: usize = 5;

pub async fn moves(report: &mut Report) -> Result<()> {
    let host = Host::with_finished_games(FINISHED)?;
    let traffic = warmed_up(&host).await?;
    let baseline = WholeSvg::new()?;
    let mut svg_ms = Vec::new();
    let mut rates = Vec::new();
    let mut flat_out_ms = Vec::new();
    for _ in 0..ROUNDS {
        svg_ms.push(whole_svg_ms(&baseline)?);
        let run = traffic.flat_out(4000, &[Act::Move]).await?;
        rates.push(run.per_second);
        flat_out_ms.push(run.cpu_ms);
    }
    let svg_ms = median(svg_ms);
    let rate = median(rates);
    report.note("CPU for one whole-SVG board", svg_ms, "ms");
    report.judge("durable moves, flat out", rate, "/s", AtLeast(600.0));
    let mut costs = vec![("flat out".to_owned(), median(flat_out_ms.clone()), svg_ms / median(flat_out_ms))];
    for pace in [rate / 2.0, BUSY] {
        let mut p99_ms = Vec::new();
        let mut cpu_ms = Vec::new();
        let mut ratios = Vec::new();
        for _ in 0..ROUNDS {
            let run = traffic.paced(pace, 4.0).await?;
            p99_ms.push(run.wait_ms(0.99));
            cpu_ms.push(run.cpu_ms);
            ratios.push(whole_svg_ms(&baseline)? / run.cpu_ms);
        }
        report.judge(&format!("p99 at {pace:.0} moves/s"), median(p99_ms), "ms", AtMost(50.0));
        costs.push((format!("at {pace:.0}/s"), median(cpu_ms), median(ratios)));
    }
    for (pace, cpu_ms, ratio) in costs {
        report.note(&format!("CPU per move, {pace}"), cpu_ms, "ms");
        report.judge(&format!("moves for the CPU of a whole SVG, {pace}"), ratio, "", AtLeast(10.0));
    }
    report.judge("old boards removed", *traffic.bot.discord.removals.borrow() as f64, "", AtLeast(10_000.0));
    report.judge("peak memory", traffic.bot.process.peak_mib()?, "MiB", AtMost(64.0));
    traffic.bot.stop().await
}

pub async fn chat(report: &mut Report) -> Result<()> {
    const PACE: f64 = 100.0;
    let host = Host::with_finished_games(FINISHED)?;
    let traffic = Traffic::new(host.start().await?);
    // This gives every game an old board to remove.
    traffic.flat_out(ONGOING as usize, &[Act::Move]).await?;
    let requests = || traffic.bot.discord.channels().arrivals.len() as f64;
    // If the saved database has aged, the bot is still telling its players that it was away.
    let mut earlier = 0.0;
    while earlier < requests() {
        earlier = requests();
        sleep(Duration::from_secs(1)).await;
    }
    let quiet = traffic.paced(PACE, 10.0).await?;
    let loud = traffic.paced_with(Act::MoveAmidChat, PACE, 10.0).await?;
    report.judge(&format!("p99 at {PACE} moves/s, with 50 messages for each"), loud.wait_ms(0.99), "ms", AtMost(50.0));
    report.note("CPU per message", (loud.cpu_ms - quiet.cpu_ms) * 1000.0 / 50.0, "µs");
    report.judge("peak memory", traffic.bot.process.peak_mib()?, "MiB", AtMost(64.0));
    report.note("durable moves, flat out", traffic.flat_out(3000, &[Act::MoveAmidChat]).await?.per_second, "/s");
    report.judge("requests to channels", requests() - earlier, "", AtMost(0.0));
    report.judge("peak memory, flat out", traffic.bot.process.peak_mib()?, "MiB", AtMost(64.0));
    traffic.bot.stop().await
}

pub async fn tournament(report: &mut Report) -> Result<()> {
    const PLAYERS: u64 = 64;
    let host = Host::with_finished_games(FINISHED)?;
    let traffic = warmed_up(&host).await?;
    let discord = &traffic.bot.discord;
    let table = Table(0);
    let plan = json!([
        { "name": "name", "type": 3, "value": "Open" },
        { "name": "format", "type": 4, "value": 0 },
        { "name": "time", "type": 3, "value": "10+5" },
    ]);
    discord.send_subcommand(table, 1, ["tournament", "create"], &plan).answer().await?.expect(b"join:1")?;
    for user in 1..=PLAYERS {
        discord.press(table, user, "join:1").answer().await?.expect(b"You have joined")?;
    }
    // This also outlasts the bot's wait for a list of threads, which this Discord never sends.
    report.note(&format!("p99 at {BUSY} moves/s, before"), traffic.paced(BUSY, 15.0).await?.wait_ms(0.99), "ms");
    let started = Instant::now();
    let start = async { discord.press(table, 1, "start:1").answer().await?.expect(b"pairing") };
    let ((), run) = tokio::try_join!(start, traffic.paced(BUSY, 4.0))?;
    let boards = {
        let channels = discord.channels();
        Vec::from_iter(channels.threads.iter().filter_map(|thread| Some(*channels.boards.get(thread)? - started)))
    };
    report.judge("games that began within those 4 s", boards.len() as f64, "", AtLeast(PLAYERS as f64 / 2.0));
    report.note("until the last had its board", boards.into_iter().max().unwrap_or_default().as_secs_f64(), "s");
    report.judge(&format!("p99 at {BUSY} moves/s, while the round opens"), run.wait_ms(0.99), "ms", AtMost(50.0));
    traffic.bot.stop().await
}

pub async fn votes(report: &mut Report) -> Result<()> {
    const VOTERS: u64 = 2000;
    const SECONDS: f64 = 50.0;
    let host = Host::with_finished_games(FINISHED)?;
    let traffic = warmed_up(&host).await?;
    let discord = &traffic.bot.discord;
    let table = Table(2 * ONGOING);
    report.note(&format!("p99 at {BUSY} moves/s, before"), traffic.paced(BUSY, 10.0).await?.wait_ms(0.99), "ms");
    let options = json!([{ "name": "color", "type": 4, "value": 1 }, { "name": "time", "type": 3, "value": "2m" }]);
    discord.send_options(table, 1, "vote-game", &options, &json!({})).answer().await?.expect(PICTURE)?;
    let started = Instant::now();
    let vote = async |voter: u64| {
        let due = started + Duration::from_secs_f64(SECONDS * voter as f64 / VOTERS as f64);
        sleep_until(due).await;
        let text = ["e4", "d4", "Nf3", "c4", "g3"][voter as usize % 5];
        discord.send(Kind::Command, table, voter, "move", Some(("move", text))).answer().await?.expect(b"Your vote")?;
        Result::Ok(due.elapsed())
    };
    let (waits, run) = tokio::try_join!(try_join_all((1..=VOTERS).map(vote)), traffic.paced(BUSY, SECONDS + 6.0))?;
    let slowest = waits.into_iter().max().unwrap_or_default().as_secs_f64() * 1000.0;
    report.judge(&format!("slowest answer to {VOTERS} votes in {SECONDS} s"), slowest, "ms", AtMost(3000.0));
    report.judge(&format!("p99 at {BUSY} moves/s, meanwhile"), run.wait_ms(0.99), "ms", AtMost(50.0));
    let edits = std::mem::take(&mut *discord.edits());
    edits.last().ok_or("the board was never edited")?.1.expect(format!("{VOTERS} people have voted").as_bytes())?;
    let gap = edits.windows(2).map(|pair| pair[1].0 - pair[0].0).min().unwrap_or_default();
    report.note("edits of the board", edits.len() as f64, "");
    report.judge("shortest time between two", gap.as_secs_f64(), "s", AtLeast(5.0));
    traffic.bot.stop().await
}

/// Returns the CPU time for one board, over positions like those being played.
fn whole_svg_ms(baseline: &WholeSvg) -> Result<f64> {
    let own = Process(std::process::id());
    let boards = 50;
    let before = own.cpu_ms()?;
    for (script, plies) in SCRIPTS.iter().zip(12..).take(boards) {
        baseline.png(&Picture::new(*script.position_after(plies).board()))?;
    }
    Ok((own.cpu_ms()? - before) / boards as f64)
}

pub async fn slow_disk(report: &mut Report) -> Result<()> {
    let hosts = [Host::with_finished_games(FINISHED)?, Host::with_finished_games(FINISHED)?.with_slow_disk()?];
    let fast = warmed_up(&hosts[0]).await?;
    let slow = warmed_up(&hosts[1]).await?;
    let mut rates = Vec::new();
    let mut shares = Vec::new();
    for _ in 0..ROUNDS {
        let usual = fast.flat_out(3000, &[Act::Move]).await?.per_second;
        let slowed = slow.flat_out(3000, &[Act::Move]).await?.per_second;
        rates.push(slowed);
        shares.push(100.0 * slowed / usual);
    }
    report.note("durable moves, flat out", median(rates), "/s");
    report.judge("share of the usual throughput", median(shares), "%", AtLeast(70.0));
    let run = slow.paced(BUSY, 5.0).await?;
    report.judge("quickest answer, which shows that syncs are slow", run.wait_ms(0.0), "ms", AtLeast(5.0));
    report.note(&format!("p99 at {BUSY} moves/s"), run.wait_ms(0.99), "ms");
    tokio::try_join!(fast.bot.stop(), slow.bot.stop()).map(drop)
}

pub async fn engines(report: &mut Report) -> Result<()> {
    const SECONDS: f64 = 30.0;
    let host = Host::with_finished_games(FINISHED)?;
    let traffic = warmed_up(&host).await?;
    let run = tokio::select! {
        run = traffic.paced(BUSY, SECONDS) => run?,
        failure = traffic.keep_engines_busy() => return failure,
    };
    let stockfish_ms = traffic.bot.process.children()?.into_iter().map(Process::cpu_ms).sum::<Result<f64>>()?;
    if stockfish_ms == 0.0 {
        return Err("this scenario needs Stockfish".into());
    }
    report.note("cores that Stockfish took", stockfish_ms / 1000.0 / SECONDS, "");
    report.judge("moves by the computer at level 8", traffic.computer_moves.get().into(), "", AtLeast(1.0));
    report.judge("progress reports from reviews", traffic.review_reports.get().into(), "", AtLeast(1.0));
    report.judge(&format!("p99 at {BUSY} moves/s"), run.wait_ms(0.99), "ms", AtMost(250.0));
    report.judge("slowest move", run.wait_ms(1.0), "ms", AtMost(3000.0));
    traffic.bot.stop().await
}

pub async fn growth(report: &mut Report) -> Result<()> {
    let hosts = [Host::with_finished_games(FINISHED)?, Host::with_finished_games(10 * FINISHED)?];
    let mut starts = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for (host, starts) in hosts.iter().zip(&mut starts) {
            let started = Instant::now();
            let traffic = Traffic::new(host.start().await?);
            starts.push(traffic.act(Act::List("games"), started).await?.as_secs_f64() * 1000.0);
            traffic.bot.stop().await?;
        }
    }
    compare(report, "a clean start, until the first answer", starts);
    let bots = [warmed_up(&hosts[0]).await?, warmed_up(&hosts[1]).await?];
    for (name, act) in
        [("/move", Act::Move), ("/games", Act::List("games")), ("/leaderboard", Act::List("leaderboard"))]
    {
        let mut costs = [Vec::new(), Vec::new()];
        for _ in 0..ROUNDS {
            for (traffic, costs) in bots.iter().zip(&mut costs) {
                costs.push(traffic.flat_out(2000, &[act]).await?.cpu_ms);
            }
        }
        compare(report, &format!("CPU per {name}"), costs);
    }
    let [small, large] = bots;
    report.note("peak memory with ten times the games", large.bot.process.peak_mib()?, "MiB");
    tokio::try_join!(small.bot.stop(), large.bot.stop()).map(drop)
}

fn compare(report: &mut Report, measure: &str, milliseconds: [Vec<f64>; 2]) {
    let [small, large] = milliseconds.map(median);
    report.note(measure, small, "ms");
    report.judge("  with ten times the finished games", large / small, "times", AtMost(1.5));
}

pub async fn memory(report: &mut Report) -> Result<()> {
    let per_thousand = [
        (Act::Move, 194),
        (Act::Autocomplete, 584),
        (Act::IllegalMove, 100),
        (Act::List("games"), 50),
        (Act::List("leaderboard"), 40),
        (Act::List("profile"), 10),
        (Act::List("puzzle"), 10),
        (Act::List("help"), 5),
        (Act::WholeGame, 5),
        (Act::Arena, 1),
        (Act::Upload, 1),
    ];
    let mix = per_thousand.map(|(act, share)| vec![act; share]).concat();
    let host = Host::with_finished_games(FINISHED)?;
    let traffic = Traffic::new(host.start().await?);
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales"))?.flatten();
    let locales = files.map(|file| file.file_name().to_string_lossy().replace(".ftl", "")).collect();
    traffic.bot.discord.locales.get_or_init(|| locales);
    let process = traffic.bot.process;
    let mut resident = Vec::new();
    report.note("at the start", process.resident_mib()?, "MiB");
    for tenth in 1..=10 {
        traffic.flat_out(100_000, &mix).await?;
        resident.push(process.resident_mib()?);
        report.note(&format!("after {} interactions", tenth * 100_000), resident[tenth - 1], "MiB");
    }
    let tables = traffic.bot.discord.channels().threads.len();
    report.judge("tables opened for arenas", tables as f64, "", AtLeast(100.0));
    report.judge("peak memory", process.peak_mib()?, "MiB", AtMost(80.0));
    report.judge("growth from the first 200,000 to the end", resident[9] / resident[1], "times", AtMost(1.1));
    traffic.bot.stop().await
}

async fn warmed_up(host: &Host) -> Result<Traffic> {
    let traffic = Traffic::new(host.start().await?);
    traffic.flat_out(2000, &[Act::Move]).await?;
    Ok(traffic)
}

pub fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}
