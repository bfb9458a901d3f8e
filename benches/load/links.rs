//! Moves during the daily refresh of 10,000 linked members, against moves with none going on.

use std::time::Duration;

use sachmat::playground::{Discord, Site, Sites};
use serde_json::{Value, json};
use tokio::time::Instant;

use crate::Result;
use crate::bot::Host;
use crate::club::{self, SERVERS};
use crate::database::{Maker, today};
use crate::report::Report;
use crate::report::Target::{AtLeast, AtMost};
use crate::scenarios::median;
use crate::traffic::{Act, Traffic};

/// So many members of each server have an account on both sites.
const LINKED: u64 = 10_000 / SERVERS;
/// A debug build cannot keep up the real pace, and shows only that the scenario runs.
const PACE: f64 = if cfg!(debug_assertions) { 3.0 } else { 300.0 };
const ROUNDS: usize = if cfg!(debug_assertions) { 1 } else { 3 };
/// Each round is long enough to hold one of Lichess's batches.
const SECONDS: f64 = 41.0;
const LICHESS_BATCH: f64 = 300.0;

/// Every member holds the bot's own role, which is above the two that it gives.
pub fn member() -> Value {
    json!({ "roles": ["3"] })
}

pub fn roles() -> Value {
    let role = |id: u8| json!({ "id": id.to_string(), "position": id, "managed": false, "permissions": if id == 3 { "8" } else { "0" } });
    [1, 2, 3].map(role).into()
}

pub async fn links(report: &mut Report) -> Result<()> {
    let clock = Discord::start(0).await?;
    let sites = Sites::start(&clock).await?;
    for (user, count) in (0..SERVERS).flat_map(members).zip(0..) {
        // One in twenty has risen to the next role.
        let rating = if count % 20 == 0 { 1900 } else { 1510 };
        for site in [Site::Lichess, Site::ChessCom] {
            sites.account(site, &club::name(user), |account| {
                account.number = user;
                ["bullet", "blitz", "rapid"].into_iter().for_each(|speed| account.rate(speed, rating));
            });
        }
    }
    let hosts = [host(&sites, Duration::ZERO)?, host(&sites, Duration::from_hours(24))?];
    let resting = Traffic::new(hosts[0].start().await?);
    let started = Instant::now();
    let refreshing = Traffic::new(hosts[1].start().await?);
    let mut p99_ms = [Vec::new(), Vec::new()];
    let mut slowest_ms = [0.0_f64; 2];
    for traffic in [&resting, &refreshing] {
        traffic.flat_out(6 * PACE as usize, &[Act::Move]).await?;
    }
    for _ in 0..ROUNDS {
        for (index, traffic) in [&resting, &refreshing].into_iter().enumerate() {
            let run = traffic.paced(PACE, SECONDS).await?;
            p99_ms[index].push(run.wait_ms(0.99));
            slowest_ms[index] = slowest_ms[index].max(run.wait_ms(1.0));
        }
    }
    let [without, during] = p99_ms.map(median);
    report.note(&format!("p99 at {PACE} moves/s, with no refresh"), without, "ms");
    report.judge(&format!("p99 at {PACE} moves/s, during the refresh"), during, "ms", AtMost(50.0));
    report.judge("  against that with none", during / without, "times", AtMost(1.5));
    report.note("slowest move, with no refresh", slowest_ms[0], "ms");
    report.note("slowest move, during the refresh", slowest_ms[1], "ms");
    let seconds = started.elapsed().as_secs_f64();
    let batches = sites.count("/api/users") as f64;
    report.judge("batches from Lichess", batches, "", AtLeast(2.0 * ROUNDS as f64));
    // The first batch has no pause before it.
    let users = LICHESS_BATCH * (1.0 + (batches - 1.0) * 600.0 / seconds);
    report.judge("users from Lichess in ten minutes, at that pace", users, "", AtMost(6000.0));
    report.judge("accounts from chess.com", sites.count("/stats") as f64 / seconds, "/s", AtLeast(0.5));
    report.judge("breaches of the sites' rules", sites.breaches().len() as f64, "", AtMost(0.0));
    report.note("peak memory, with no refresh", resting.bot.process.peak_mib()?, "MiB");
    report.note("peak memory, during the refresh", refreshing.bot.process.peak_mib()?, "MiB");
    tokio::try_join!(resting.bot.stop(), refreshing.bot.stop()).map(drop)
}

fn members(server: u64) -> impl Iterator<Item = u64> {
    (0..LINKED).map(move |member| club::user_id(server, member))
}

/// Makes a club whose links had their last refresh so long ago.
fn host(sites: &Sites, age: Duration) -> Result<Host> {
    let mut maker = Maker::new();
    let refreshed = today() - age.as_secs();
    let records = (0..SERVERS).flat_map(|server| maker.server(server, 0).into_iter().chain(people(server, refreshed)));
    Ok(Host::with_records(records)?.with_sites(sites))
}

/// Returns a server's roles by Lichess's rating, and its members' links and the roles that they hold.
fn people(number: u64, refreshed: u64) -> Vec<Value> {
    let server = club::server_id(number).to_string();
    let by = json!({ "Site": "Lichess" });
    let mut records = vec![json!({ "ladder": {
        "place": { "server": server, "channel": "1" }, "locale": "en-US", "server_locale": "en-US", "reported": [],
        "rungs": [{ "by": by, "role": "2", "rating": 1800 }, { "by": by, "role": "1", "rating": 1000 }],
        "next_check": [today() + 24 * 60 * 60, "0"],
    } })];
    for user in members(number) {
        let name = club::name(user);
        let user = user.to_string();
        for (site, id) in [("Lichess", &name), ("ChessCom", &user)] {
            let ratings = [json!({ "speed": "Blitz", "points": 1500, "is_provisional": false })];
            let account = json!({ "site": site, "id": id, "name": name, "status": "Open", "ratings": ratings });
            records.push(
                json!({ "link": { "server": server, "user": user, "account": account, "refreshed": refreshed } }),
            );
        }
        records.push(json!({ "member_roles": {
            "server": server, "user": user, "earned": [[by, "1"]], "to_take": [], "progress": "Done", "revision": 1,
        } }));
    }
    records
}
