//! Moves made one at a time, as in any real server.

use std::time::Duration;

use tokio::time::{Instant, sleep, timeout};

use crate::Result;
use crate::bot::{self, Host};
use crate::club::SERVERS;
use crate::database::Maker;
use crate::report::Report;
use crate::report::Target::AtMost;
use crate::traffic::{Act, Traffic};

const GAMES: usize = 40;
const MOVES: usize = 600;
const FINISHED_IN_EACH_SERVER: u64 = 20;
/// After this long, the bot has done all that follows from a move.
const PAUSE: Duration = Duration::from_millis(40);

pub async fn alone(report: &mut Report) -> Result<()> {
    let mut bots = Vec::new();
    for binary in [Some(bot::binary()?), bot::named_by("SACHMAT_BASELINE")?].into_iter().flatten() {
        let mut maker = Maker::new();
        let records = (0..SERVERS).flat_map(|server| maker.server(server, FINISHED_IN_EACH_SERVER));
        let host = Host::of_binary(binary, records)?;
        let traffic = Traffic::new(host.start().await?).keeping_to(GAMES);
        // This gives every game an old board to remove.
        for _ in 0..GAMES {
            traffic.act(Act::Move, Instant::now()).await?;
        }
        bots.push((host, traffic));
    }
    for (pace, pause) in [("one straight after another", Duration::ZERO), ("with a pause after each", PAUSE)] {
        let mut cpu_ms = vec![0.0; bots.len()];
        // The bots take turns, so that a busy machine slows both alike.
        for _ in 0..MOVES / GAMES {
            for ((_, traffic), cpu_ms) in bots.iter().zip(&mut cpu_ms) {
                *cpu_ms += move_in_each_game(traffic, pause).await? / MOVES as f64;
            }
        }
        report.note(&format!("CPU per move, {pace}"), cpu_ms[0], "ms");
        if let [own, baseline] = cpu_ms[..] {
            report.judge("  against SACHMAT_BASELINE", own / baseline, "times", AtMost(0.6));
        }
    }
    for (_host, traffic) in bots {
        traffic.bot.stop().await?;
    }
    Ok(())
}

/// Returns the CPU time of all the moves and the removal of their old boards.
async fn move_in_each_game(traffic: &Traffic, pause: Duration) -> Result<f64> {
    let before = traffic.bot.process.cpu_ms()?;
    for _ in 0..GAMES {
        let mut removals = traffic.bot.discord.removals.subscribe();
        traffic.act(Act::Move, Instant::now()).await?;
        timeout(Duration::from_secs(60), removals.changed()).await.map_err(|_| "an old board stayed")??;
        if !pause.is_zero() {
            sleep(pause).await;
        }
    }
    sleep(PAUSE).await;
    Ok(traffic.bot.process.cpu_ms()? - before)
}
