//! Drives the release binary over loopback, and fails if a target is missed. Needs Linux.
//!
//! Arguments name the scenarios to run. With none, all run.

mod bot;
mod club;
mod database;
mod discord;
mod proc;
mod report;
mod scenarios;
mod traffic;
#[path = "../common/whole_svg.rs"]
mod whole_svg;

use std::error::Error;

use report::Report;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SCENARIOS: [&str; 5] = ["moves", "slow-disk", "engines", "growth", "memory"];

// One thread, since the generator shares the bot's cores.
#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let named: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if let Some(unknown) = named.iter().find(|name| !SCENARIOS.contains(&name.as_str())) {
        return Err(format!("{unknown} is not one of {}", SCENARIOS.join(", ")).into());
    }
    let mut report = Report::default();
    for scenario in SCENARIOS.into_iter().filter(|scenario| named.is_empty() || named.iter().any(|it| it == scenario)) {
        println!("{scenario}");
        match scenario {
            "moves" => scenarios::moves(&mut report).await?,
            "slow-disk" => scenarios::slow_disk(&mut report).await?,
            "engines" => scenarios::engines(&mut report).await?,
            "growth" => scenarios::growth(&mut report).await?,
            _ => scenarios::memory(&mut report).await?,
        }
    }
    report.verdict()
}
