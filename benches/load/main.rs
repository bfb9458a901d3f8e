//! Drives the release binary over loopback, and fails if a target is missed. Needs Linux.
//!
//! Arguments name the scenarios to run. With none, all run. `SACHMAT_BINARY` names another binary to measure, and
//! `SACHMAT_BASELINE` one for `alone` to compare it with.

mod alone;
mod arena;
mod bot;
mod channels;
mod club;
mod database;
mod discord;
mod links;
#[path = "../common/proc.rs"]
#[expect(dead_code, reason = "Each benchmark uses only a part of it.")]
mod proc;
mod report;
mod scenarios;
mod traffic;
mod trouble;
#[path = "../common/whole_svg.rs"]
mod whole_svg;

use std::error::Error;

use report::Report;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SCENARIOS: [&str; 14] = [
    "alone",
    "moves",
    "chat",
    "tournament",
    "arena",
    "votes",
    "links",
    "slow-disk",
    "engines",
    "growth",
    "memory",
    "failing-channels",
    "flags",
    "outage",
];

// One thread is all it gets, since the generator shares the bot's cores.
#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let named: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if let Some(unknown) = named.iter().find(|name| !SCENARIOS.contains(&name.as_str())) {
        return Err(format!("{unknown} is not one of {}", SCENARIOS.join(", ")).into());
    }
    let mut report = Report::default();
    let is_wanted = |scenario: &&str| named.is_empty() || named.iter().any(|name| name == scenario);
    for scenario in SCENARIOS.into_iter().filter(is_wanted) {
        println!("{scenario}");
        match scenario {
            "alone" => alone::alone(&mut report).await?,
            "moves" => scenarios::moves(&mut report).await?,
            "chat" => scenarios::chat(&mut report).await?,
            "tournament" => scenarios::tournament(&mut report).await?,
            "arena" => arena::arena(&mut report).await?,
            "votes" => scenarios::votes(&mut report).await?,
            "links" => links::links(&mut report).await?,
            "slow-disk" => scenarios::slow_disk(&mut report).await?,
            "engines" => scenarios::engines(&mut report).await?,
            "growth" => scenarios::growth(&mut report).await?,
            "memory" => scenarios::memory(&mut report).await?,
            "failing-channels" => trouble::failing_channels(&mut report).await?,
            "flags" => trouble::flags(&mut report).await?,
            _ => trouble::outage(&mut report).await?,
        }
    }
    report.verdict()
}
