//! The command line, on a database of many games and a file of many puzzles.

use std::fs;
use std::process::Stdio;
use std::time::Duration;

use fastrand::Rng;
use tokio::io::{AsyncBufReadExt, BufReader};

use crate::inputs;
use crate::proc::Process;
use crate::stage::Stage;
use crate::timer::REPEATS;
use crate::timings::{Cost, Timings};

struct Shell {
    stage: Stage,
    timings: Timings,
}

impl Shell {
    /// A tool has no first answer to be judged by.
    fn note(&mut self, name: &str, tool: Process) {
        let total = tool.cpu_ms().unwrap();
        self.timings.add(&format!("sachmat {name}"), Cost { first: 0.0, total });
    }

    /// Runs a tool to its end, which must be a success.
    async fn run(&mut self, name: &str, arguments: &[&str]) {
        let log = fs::File::create(self.stage.path("output")).unwrap();
        let mut tool = self.stage.command(arguments).stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap();
        let process = Process(tool.id().unwrap());
        // Waiting for it would take its CPU time away.
        while !process.has_ended().unwrap() {
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
        self.note(name, process);
        let output = fs::read_to_string(self.stage.path("output")).unwrap();
        assert!(tool.wait().await.unwrap().success(), "{arguments:?}: {output}");
    }

    /// Times the playground until it has printed its address.
    async fn open_playground(&mut self) {
        let mut playground = self.stage.command(&["playground", "--port", "0"]).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(playground.stdout.take().unwrap()).lines();
        assert!(lines.next_line().await.unwrap().unwrap().contains("http://"));
        self.note("playground", Process(playground.id().unwrap()));
        playground.kill().await.unwrap();
    }

    /// The bot learns that it is connected a little later than Discord does.
    async fn wait_for_health(&self) {
        let asking = async { while !self.stage.run(&["health"]).await.0 {} };
        tokio::time::timeout(Duration::from_secs(10), asking).await.unwrap();
    }
}

pub async fn play(scale: usize) -> Timings {
    let mut rehearsal = Stage::new().await;
    inputs::fill_club(&mut rehearsal, 100 * scale, 1000 * scale).await;
    let mut shell = Shell { stage: Stage::on_real_time().await, timings: Timings::default() };
    fs::copy(rehearsal.path("last.jsonl"), shell.stage.path("club.jsonl")).unwrap();
    drop(rehearsal);
    fs::write(shell.stage.path("puzzles.csv"), inputs::puzzles(5000 * scale, &mut Rng::with_seed(6))).unwrap();
    let help = shell.stage.succeeds(&["--help"]).await;
    let tools =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).map_while(|line| line.split_whitespace().next());
    shell.timings.offered.extend(tools.map(|name| format!("sachmat {name}")));

    let server = shell.stage.discord.home().id.to_string();
    for _ in 0..REPEATS {
        shell.run("help", &["help"]).await;
        shell.run("import", &["import", "club.jsonl"]).await;
        shell.run("import-puzzles (most)", &["import-puzzles", "puzzles.csv", "--most", "1000"]).await;
        shell.run("import-puzzles", &["import-puzzles", "puzzles.csv"]).await;
        shell.run("export", &["export", "backup.jsonl"]).await;
        shell.run("export (salvage)", &["export", "--salvage", "salvage.jsonl"]).await;
        shell.run("doctor", &["doctor"]).await;
        shell.stage.start().await;
        shell.note("run", Process(shell.stage.process_id()));
        shell.wait_for_health().await;
        shell.run("health", &["health"]).await;
        shell.stage.stop("TERM").await;
        fs::copy(shell.stage.path("data/sachmat.redb"), shell.stage.path("data/sachmat.playground.redb")).unwrap();
        shell.open_playground().await;
        shell.run("erase-server", &["erase-server", &server, "--yes"]).await;
        fs::remove_file(shell.stage.path("salvage.jsonl")).unwrap();
        fs::remove_dir_all(shell.stage.path("data")).unwrap();
    }
    shell.timings
}
