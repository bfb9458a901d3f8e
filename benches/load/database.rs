//! Makes a club's database by writing a backup into `sachmat import`.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{BufWriter, Write};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Instant, SystemTime};

use sachmat::notation::uci;
use sachmat::rules::CastlingStyle;
use serde_json::{Value, json};

use crate::Result;
use crate::club::{self, AGAINST_COMPUTER, MEMBERS, ONGOING, SCRIPTS, SERVERS, Table};

/// This is the club's clock when the backup was made.
pub const MOMENT: u64 = 1 << 40;

/// Returns the folder that keeps the databases between runs, since a million games take minutes to import.
pub fn folder() -> Result<PathBuf> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("load");
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// Returns a database of this size. It is made again for each new binary, which may store differently.
pub fn with_finished_games(binary: &Path, count: u64) -> Result<PathBuf> {
    let shelf = folder()?.join(format!("finished-{count}"));
    let path =
        shelf.join(format!("{:016x}.redb", BuildHasherDefault::<DefaultHasher>::new().hash_one(fs::read(binary)?)));
    if !path.exists() {
        fs::remove_dir_all(&shelf).ok();
        fs::create_dir(&shelf)?;
        let draft = shelf.join("draft");
        let started = Instant::now();
        let mut maker = Maker::new();
        import(binary, &draft, (0..SERVERS).flat_map(|server| maker.server(server, count / SERVERS)))?;
        fs::rename(draft, &path)?;
        let mib = path.metadata()?.len() >> 20;
        println!("  imported {count} finished games in {:.0?}: {mib} MiB", started.elapsed());
    }
    Ok(path)
}

pub fn import(binary: &Path, database: &Path, records: impl Iterator<Item = Value>) -> Result<()> {
    // An import calls nobody. If it ever did, it would reach this port and not Discord.
    let nobody = TcpListener::bind("127.0.0.1:0")?;
    let mut command = Command::new(binary);
    command.args(["import", "/dev/stdin"]).env_clear().env("DATABASE_PATH", database).current_dir(folder()?);
    command.env("DISCORD_API_BASE", format!("http://{}", nobody.local_addr()?));
    let mut import = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
    let written = write_backup(records, BufWriter::new(import.stdin.take().ok_or("no pipe")?));
    if import.wait()?.success() { written } else { Err("the import failed".into()) }
}

fn write_backup(records: impl Iterator<Item = Value>, mut output: impl Write) -> Result<()> {
    let clock = json!({ "date": today(), "moment": MOMENT });
    writeln!(output, "{}", json!({ "sachmat_backup": 1, "clock": clock, "shards": null }))?;
    let mut count = 0;
    for record in records {
        count += 1;
        writeln!(output, "{record}")?;
    }
    writeln!(output, "{}", json!({ "end": { "records": count } }))?;
    Ok(output.flush()?)
}

pub fn today() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// Makes the lines of a version-1 backup.
pub struct Maker {
    /// Holds each script in coordinates.
    moves: Vec<Vec<String>>,
    date: u64,
    chance: fastrand::Rng,
}

impl Maker {
    pub fn new() -> Maker {
        let moves = SCRIPTS
            .iter()
            .map(|script| script.plies().map(|ply| uci::write(ply.mv, CastlingStyle::Chess960)).collect());
        Maker { moves: moves.collect(), date: today(), chance: fastrand::Rng::with_seed(7) }
    }

    pub fn server(&mut self, server: u64, finished: u64) -> Vec<Value> {
        let mut records: Vec<Value> = (0..MEMBERS).map(|member| self.standing(server, member)).collect();
        let settings =
            json!({ "language": null, "always_threads": false, "remove_old_boards": true, "rated_by_default": false });
        records.push(
            json!({ "server_settings": { "server": club::server_id(server).to_string(), "settings": settings } }),
        );
        records.extend((1..=finished).map(|id| self.finished(server, id)));
        let tables = (server..ONGOING + AGAINST_COMPUTER).step_by(SERVERS as usize).map(Table);
        records.extend(tables.zip(finished + 1..).map(|(table, id)| self.ongoing(table, id)));
        records
    }

    fn now(&self) -> Value {
        json!({ "date": self.date, "moment": MOMENT })
    }

    fn standing(&mut self, server: u64, member: u64) -> Value {
        let user = club::user_id(server, member);
        let points = self.chance.u32(900..2100);
        json!({ "standing": {
            "server": club::server_id(server).to_string(), "user": user.to_string(), "name": club::name(user),
            "rating": { "value": points, "deviation": 80, "volatility": 0.06 },
            "games": 20, "trail": vec![(self.date, points); 20],
        } })
    }

    fn finished(&mut self, server: u64, id: u64) -> Value {
        let script = self.chance.usize(..SCRIPTS.len());
        let plies = self.chance.usize(30..110);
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

    pub fn ongoing(&self, table: Table, id: u64) -> Value {
        let mut game = self.game(table.server(), id, table.script(), table.stored_plies());
        game["seats"] = json!([person(table.mover(0)), person(table.mover(1))]);
        game["place"]["channel"] = table.channel_id().to_string().into();
        game["state"] = json!({ "Ongoing": { "offers": [] } });
        if table.is_against_computer() {
            game["seats"][1] = json!({ "Computer": { "level": 8, "lacks_stockfish": false } });
            game["clock"] = Value::Null;
            game["is_rated"] = false.into();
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
