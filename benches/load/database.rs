//! Makes a club's database by writing a backup into `sachmat import`.

use std::fs;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Instant, SystemTime};

use sachmat::notation::uci;
use sachmat::rules::Variant;
use serde_json::{Value, json};

use crate::Result;
use crate::bot::BINARY;
use crate::club::{self, AGAINST_COMPUTER, MEMBERS, ONGOING, SCRIPTS, SERVERS, Table};

/// The club's clock when the backup was made.
const MOMENT: u64 = 1 << 40;

/// Holds the databases between runs, since a million games take minutes to import.
pub fn folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("load")
}

pub fn with_finished_games(count: u64) -> Result<PathBuf> {
    let path = folder().join(format!("{count}.redb"));
    if !path.exists() {
        fs::create_dir_all(folder())?;
        let (draft, started) = (tempfile::NamedTempFile::new_in(folder())?, Instant::now());
        let mut command = Command::new(BINARY);
        command.args(["import", "/dev/stdin"]).env_clear().env("DATABASE_PATH", draft.path()).current_dir(folder());
        let mut import = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
        let written = write_backup(count, BufWriter::new(import.stdin.take().ok_or("no pipe")?));
        if !import.wait()?.success() {
            return Err("the import failed".into());
        }
        written?;
        let mib = draft.persist(&path)?.metadata()?.len() >> 20;
        println!("  imported {count} finished games in {:.0?}: {mib} MiB", started.elapsed());
    }
    Ok(path)
}

fn write_backup(finished: u64, mut output: impl Write) -> Result<()> {
    let moves = SCRIPTS.iter().map(|script| script.plies().map(|ply| uci::write(ply.mv, Variant::Chess960)).collect());
    let mut maker = Maker {
        moves: moves.collect(),
        date: SystemTime::UNIX_EPOCH.elapsed()?.as_secs(),
        chance: fastrand::Rng::with_seed(7),
    };
    let mut lines = 0;
    let mut write = |line: Value| {
        lines += 1;
        writeln!(output, "{line}")
    };
    write(json!({ "sachmat_backup": 1, "clock": maker.now(), "shards": null }))?;
    let past = finished / SERVERS;
    for server in 0..SERVERS {
        (0..MEMBERS).try_for_each(|member| write(maker.standing(server, member)))?;
        (1..=past).try_for_each(|id| write(maker.finished(server, id)))?;
        let tables = (server..ONGOING + AGAINST_COMPUTER).step_by(SERVERS as usize).map(Table);
        tables.zip(past + 1..).try_for_each(|(table, id)| write(maker.ongoing(table, id)))?;
    }
    writeln!(output, "{}", json!({ "end": { "records": lines - 1 } }))?;
    Ok(output.flush()?)
}

struct Maker {
    /// Each script in coordinates.
    moves: Vec<Vec<String>>,
    date: u64,
    chance: fastrand::Rng,
}

impl Maker {
    fn now(&self) -> Value {
        json!({ "date": self.date, "moment": MOMENT })
    }

    fn standing(&mut self, server: u64, member: u64) -> Value {
        let (user, points) = (club::user_id(server, member), self.chance.u32(900..2100));
        json!({ "standing": {
            "server": club::server_id(server).to_string(), "user": user.to_string(), "name": club::name(user),
            "rating": { "value": points, "deviation": 80, "volatility": 0.06 },
            "games": 20, "trail": vec![(self.date, points); 20],
        } })
    }

    fn finished(&mut self, server: u64, id: u64) -> Value {
        let (script, plies) = (self.chance.usize(..SCRIPTS.len()), self.chance.usize(30..110));
        let mut game = self.game(server, id, script, plies);
        let opponent = id + self.chance.u64(1..MEMBERS);
        game["seats"] = json!([person(club::user_id(server, id)), person(club::user_id(server, opponent))]);
        game["place"]["channel"] = (1_300_000_000_000_000_000 + id * SERVERS + server).to_string().into();
        let loser = if self.chance.bool() { "White" } else { "Black" };
        game["state"] = json!({ "Over": { "outcome": { "Resigned": { "loser": loser } }, "ended": self.now() } });
        if game["is_rated"] == true {
            let strength = |points| json!({ "points": points, "is_provisional": false });
            game["rating_changes"] =
                [1490, 1510].map(|to| json!({ "before": strength(1500), "after": strength(to) })).into();
        }
        json!({ "game": game })
    }

    fn ongoing(&self, table: Table, id: u64) -> Value {
        let mut game = self.game(table.server(), id, table.script(), table.stored_plies());
        game["seats"] = json!([person(table.mover(0)), person(table.mover(1))]);
        game["place"]["channel"] = table.channel_id().to_string().into();
        game["state"] = json!({ "Ongoing": { "offers": [] } });
        if table.is_against_computer() {
            game["seats"][1] = json!({ "Computer": { "level": 8, "lacks_stockfish": false } });
            (game["clock"], game["is_rated"]) = (Value::Null, false.into());
        }
        json!({ "game": game })
    }

    /// A third each are untimed, live and by correspondence, and half are rated.
    fn game(&self, server: u64, id: u64, script: usize, plies: usize) -> Value {
        let clock = match id % 3 {
            0 => Value::Null,
            1 => json!({ "control": { "Live": { "seconds": 5400, "increment": 30 } }, "left": vec![5_000_000; plies] }),
            _ => json!({ "control": { "Correspondence": { "days": 3 } }, "left": vec![259_200_000; plies] }),
        };
        json!({
            "id": id.to_string(), "place": { "server": club::server_id(server).to_string() }, "parent": null,
            "server_locale": "en-US", "variant": "Standard", "is_rated": id.is_multiple_of(2), "started": self.date,
            "history": { "start": null, "moves": self.moves[script][..plies].join(" ") }, "revision": plies,
            "offers_made": 0, "clock": clock, "turn_began": MOMENT, "reminded": false, "was_taken_back": false,
            "hint": null, "rating_changes": null,
        })
    }
}

fn person(user: u64) -> Value {
    json!({ "Person": { "id": user.to_string(), "name": club::name(user), "locale": "en-US" } })
}
