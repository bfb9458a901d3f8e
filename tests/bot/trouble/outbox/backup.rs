//! Stages what would take too long to play, as a version-1 backup.

use sachmat::playground::{Message, User};
use serde_json::{Value, json};

use crate::stage::{Stage, Table};

/// The club's clock read this when the backup was made.
const MOMENT: u64 = 1 << 40;
const HOUR: u64 = 60 * 60 * 1000;

#[derive(Default)]
pub struct Backup {
    records: Vec<Value>,
    games: u64,
}

/// A staged game stands in one of these ways after 1. e4 e5.
#[derive(Clone, Copy)]
pub enum Time {
    Untimed,
    MillisecondsLeft(u64),
    ReminderDue,
}

impl Backup {
    pub fn game(&mut self, table: &Table, time: Time) {
        let clock = |control: Value, left: u64| json!({ "control": control, "left": [left, left] });
        let (clock, turn_began) = match time {
            Time::Untimed => (Value::Null, MOMENT),
            Time::MillisecondsLeft(left) => (clock(json!({ "Live": { "seconds": 60, "increment": 0 } }), left), MOMENT),
            Time::ReminderDue => (clock(json!({ "Correspondence": { "days": 1 } }), 24 * HOUR), MOMENT - 18 * HOUR),
        };
        self.games += 1;
        self.records.push(json!({ "game": {
            "id": self.games.to_string(), "place": place(table), "parent": null, "server_locale": "en-US",
            "seats": [{ "Person": player(&table.white) }, { "Person": player(&table.black) }],
            "variant": "Standard", "is_rated": false, "started": table.discord.date().as_second(),
            "history": { "start": null, "moves": "e2e4 e7e5" }, "revision": 2, "offers_made": 0,
            "state": { "Ongoing": { "offers": [] } }, "clock": clock, "turn_began": turn_began,
            "reminded": false, "was_taken_back": false, "hint": null, "rating_changes": null,
        } }));
    }

    pub fn unshown_game(&mut self, table: &Table, time: Time) {
        self.game(table, time);
        let (server, game) = (table.channel.guild, self.games.to_string());
        self.records.push(json!({ "unshown": { "server": server, "game": game, "revision": 2, "since": MOMENT } }));
    }

    pub fn expiring_challenge(&mut self, table: &Table, message: &Message) {
        self.records.push(json!({ "challenge": {
            "id": message.id, "place": place(table), "server_locale": "en-US", "challenger": player(&table.white),
            "opponent": null, "color": null, "wants_thread": false, "rematch_of": null,
            "terms": { "variant": "Standard", "start": null, "time": null, "is_rated": false },
            "made": MOMENT - HOUR, "message": message.id,
        } }));
    }

    /// Starts the bot on a database that holds just this.
    pub async fn start(self, stage: &mut Stage) {
        let header = json!({ "sachmat_backup": 1, "clock": { "date": stage.discord.date().as_second(), "moment": MOMENT }, "shards": null });
        let end = json!({ "end": { "records": self.records.len() } });
        let lines: String =
            [header].iter().chain(&self.records).chain([&end]).map(|line| format!("{line}\n")).collect();
        std::fs::write(stage.path("staged.jsonl"), lines).unwrap();
        stage.env.push(("DATABASE_PATH", "staged.redb".to_owned()));
        let (succeeded, output) = stage.run(&["import", "staged.jsonl"]).await;
        assert!(succeeded, "{output}");
        stage.start().await;
    }
}

fn place(table: &Table) -> Value {
    json!({ "server": table.channel.guild, "channel": table.channel.id })
}

fn player(user: &User) -> Value {
    json!({ "id": user.id, "name": user.name, "locale": "en-US" })
}
