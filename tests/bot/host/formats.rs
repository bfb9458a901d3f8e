//! Databases and backups as each format's release wrote them. Every later release must open them whole, and play on.

use std::fs;
use std::time::Duration;

use sachmat::playground::{Channel, Message, Site, User};
use serde_json::{Value, json};

use crate::stage::{FOOLS_MATE, Stage, Table, assert_refused, assert_says};

pub struct Fixture {
    pub database: &'static [u8],
    pub backup: &'static str,
    shards: Option<&'static str>,
}

/// This database came of real play.
const PLAYED: Fixture = Fixture {
    database: include_bytes!("../../fixtures/format-1.redb"),
    backup: include_str!("../../fixtures/format-1.jsonl"),
    shards: None,
};

/// This one has every kind of record and every variant, under the ids that the playground gives.
pub const ALL: Fixture = Fixture {
    database: include_bytes!("../../fixtures/format-1-all.redb"),
    backup: include_str!("../../fixtures/format-1-all.jsonl"),
    shards: Some("0/5"),
};

/// This one also has all that format 2 has added. What would expire on the calendar does so in 2099.
const ALL_2: Fixture = Fixture {
    database: include_bytes!("../../fixtures/format-2-all.redb"),
    backup: include_str!("../../fixtures/format-2-all.jsonl"),
    shards: Some("0/5"),
};

/// The last release of format 2 wrote this one, in the middle of three tournaments.
pub const TOURNAMENTS: Fixture = Fixture {
    database: include_bytes!("../../fixtures/format-2-tournaments.redb"),
    backup: include_str!("../../fixtures/format-2-tournaments.jsonl"),
    shards: None,
};

/// This one has an arena, in which Ann has won twice and is playing a third game.
const ARENA: Fixture = Fixture {
    database: include_bytes!("../../fixtures/format-3.redb"),
    backup: include_str!("../../fixtures/format-3.jsonl"),
    shards: None,
};

/// This one has every kind of record. Those of the home server came of play, with every feature that format 3 has added.
const ALL_3: Fixture = Fixture {
    database: include_bytes!("../../fixtures/format-3-all.redb"),
    backup: include_str!("../../fixtures/format-3-all.jsonl"),
    shards: None,
};

/// This one has the fields and variants that play leaves only briefly or seldom. Its records were generated from the
/// schema and imported, so they belong to no real games, and no bot starts on them.
const RARE_3: Fixture = Fixture {
    database: include_bytes!("../../fixtures/format-3-rare.redb"),
    backup: include_str!("../../fixtures/format-3-rare.jsonl"),
    shards: None,
};

impl Fixture {
    /// Prepares the stage, with nothing yet at `DATABASE_PATH`, which is `old.redb`.
    fn set_up(&self, mut stage: Stage) -> Stage {
        stage.env = vec![("DATABASE_PATH", "old.redb".to_owned())];
        stage.env.extend(self.shards.map(|shards| ("SHARDS", shards.to_owned())));
        stage
    }

    pub async fn as_database(&self) -> Stage {
        self.as_database_on(Stage::empty().await)
    }

    pub fn as_database_on(&self, stage: Stage) -> Stage {
        let stage = self.set_up(stage);
        fs::write(stage.path("old.redb"), self.database).unwrap();
        stage
    }

    pub async fn as_backup(&self) -> Stage {
        let stage = self.set_up(Stage::empty().await);
        fs::write(stage.path("old.jsonl"), self.backup).unwrap();
        stage.succeeds(&["import", "old.jsonl"]).await;
        stage
    }
}

/// Starts a bot that serves one shard. [`Stage::start`] would wait for the others too.
pub async fn start_one_shard(stage: &mut Stage) {
    stage.launch(stage.bot());
    stage.wait_for_log("connected to Discord").await;
}

pub async fn export(stage: &Stage) -> String {
    stage.succeeds(&["export", "now.jsonl"]).await;
    fs::read_to_string(stage.path("now.jsonl")).unwrap()
}

/// Tells whether all that `old` says is still in `new`, which a later release may have added to.
fn is_kept(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => old.iter().all(|(key, old)| is_kept(old, &new[key])),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_kept(old, new))
        }
        _ => old == new,
    }
}

fn assert_holds(backup: &str, older: &str) {
    let lines = |text: &str| -> Vec<Value> { text.lines().map(|line| serde_json::from_str(line).unwrap()).collect() };
    let new = lines(backup);
    for line in lines(older) {
        let expected = match line.as_object().unwrap().iter().next().unwrap() {
            (kind, _) if kind == "end" => continue,
            (kind, old) if kind == "unshown" => json!({ "outbox": {
                "place": { "server": old["server"] },
                "since": old["since"],
                "owed": { "Board": { "game": old["game"], "revision": old["revision"] } },
            } }),
            _ if line["sachmat_backup"].is_number() => json!({ "clock": line["clock"], "shards": line["shards"] }),
            _ => line.clone(),
        };
        assert_eq!(new.iter().filter(|new| is_kept(&expected, new)).count(), 1, "{line}\nis not once in\n{backup}");
    }
}

/// Has the database migrated, by merging nothing into it, and checks that it still holds what was `exported` before.
async fn assert_migrates_whole(stage: &Stage, exported: &str) {
    let header = exported.lines().next().unwrap();
    fs::write(stage.path("none.jsonl"), format!("{header}\n{}", json!({ "end": { "records": 0 } }))).unwrap();
    stage.succeeds(&["import", "--merge", "none.jsonl"]).await;
    assert!(export(stage).await.lines().skip(1).eq(exported.lines().skip(1)));
    assert!(!stage.succeeds(&["doctor"]).await.contains("migrates"));
}

#[tokio::test]
async fn format_1_is_read_migrated_and_imported_whole_and_alike() {
    for fixture in [PLAYED, ALL] {
        let stage = fixture.as_database().await;
        let exported = export(&stage).await;
        assert_holds(&exported, fixture.backup);
        assert!(stage.succeeds(&["doctor"]).await.contains("the next start migrates it, and needs about 1 MiB"));
        let (succeeded, output) = stage.run(&["import", "now.jsonl"]).await;
        assert!(!succeeded && output.contains("already holds data"), "{output}");
        assert!(fs::read(stage.path("old.redb")).unwrap() == fixture.database, "the file was changed");

        // The tallies that a database holds are those that are counted from its backup.
        assert!(exported.contains("{\"tally\""));
        assert_eq!(export(&fixture.as_backup().await).await, exported);

        assert_migrates_whole(&stage, &exported).await;
        assert!(fs::read(stage.path("old.redb.format-1")).unwrap() == fixture.database, "the old file was not kept");
    }
}

#[tokio::test]
async fn format_2_is_read_migrated_and_imported_whole_and_alike() {
    for fixture in [ALL_2, TOURNAMENTS] {
        let stage = fixture.as_database().await;
        let exported = export(&stage).await;
        assert_holds(&exported, fixture.backup);
        assert_eq!(export(&fixture.as_backup().await).await, exported);
        assert_migrates_whole(&stage, &exported).await;
        assert!(fs::read(stage.path("old.redb.format-2")).unwrap() == fixture.database, "the old file was not kept");
    }
}

async fn play(table: &Table, user: &User, id: &str) {
    table.discord.click_old(user, &table.channel, id).acknowledged().await.unwrap();
}

async fn press(table: &Table, user: &User, id: &str) -> Message {
    table.discord.click_old(user, &table.channel, id).await.unwrap().messages.remove(0)
}

#[tokio::test]
async fn the_played_games_of_format_1_go_on_by_their_old_buttons() {
    const SERVER: u64 = 419_430_400_000_000_000;
    for mut stage in [PLAYED.as_database().await, PLAYED.as_backup().await] {
        let discord = stage.discord.clone();
        let table = |white: u64, channel: Channel| Table {
            white: discord.user_with_id("white", white),
            black: discord.user_with_id("black", white + 1),
            discord: discord.clone(),
            channel,
        };
        let live = table(1_585_915_103_092_408_320, discord.channel_with_id(SERVER, 1_585_915_103_092_408_322));
        let unshown = table(1_585_915_136_961_413_120, discord.channel_with_id(SERVER, 1_585_915_136_961_413_122));
        let invited =
            table(1_585_915_015_339_180_032, discord.channel_with_id(SERVER + (1 << 22), 1_585_915_103_989_989_377));
        let direct =
            Table { channel: discord.dm_with_id(&invited.black, 1_585_915_015_341_277_185), ..invited.clone() };
        stage.start().await;

        unshown.wait_for_text("1. e4").await;
        assert_says(&unshown.play("c5").await.unwrap(), "1. e4 c5");
        assert_refused(&press(&live, &live.black, "play:3.2:b8c6").await, "has moved on");
        press(&live, &live.black, "yes:3:2").await;
        play(&live, &live.white, "play:3.4:f1c4").await;
        live.wait_for_text("2. Bc4").await;
        press(&invited, &invited.black, "accept:1585915103994183680").await;
        invited.wait_for_text("White to move").await;
        let admin = invited.white.clone().admin();
        assert_says(&invited.ask(&admin, "server-settings", []).await, "Remove old boards: **off**");
        play(&direct, &direct.black, "play:1.1:e7e5").await;
        direct.wait_for_text("1. Nc3 e5 2.").await;
        assert!(!stage.log().contains("ERROR") && !stage.log().contains("unreadable"), "{}", stage.log());
    }
}

#[tokio::test]
async fn every_kind_of_record_of_format_1_goes_on_by_its_old_buttons() {
    for mut stage in [ALL.as_database().await, ALL.as_backup().await] {
        let [past, offers, hinted, thinking, unshown, invited] =
            ["past", "offers", "hinted", "thinking", "unshown", "invited"].map(|channel| stage.table(channel));
        let slow = Table { channel: stage.discord.thread(&stage.discord.channel("general"), "slow"), ..past.clone() };
        let (ann, bob) = (&past.white, &past.black);
        start_one_shard(&mut stage).await;

        unshown.wait_for_text("1. c4").await;
        thinking.wait_for_text("White to move").await;
        assert_says(&past.ask(bob, "profile", []).await, "number 1 in this server");
        // Its stored review was made by an older method.
        assert_says(&press(&past, ann, "point:1:1").await, "studying the game");
        past.wait_for_text("Review of game 1").await;
        assert_says(&press(&past, ann, "file:1585915103994183005:0").await, "This file has 5 games");
        assert_says(&press(&past, ann, "choose:1585915103994183005-2").await, "never ends");
        assert_says(&press(&past, ann, "solution:77").await, "Rxf8#");
        assert_says(&press(&hinted, ann, "hint:20:2").await, "Nf3");
        play(&slow, ann, "play:19.6:c2c4").await;
        slow.wait_for_text("2. c4").await;
        press(&offers, bob, "yes:18:1").await;
        offers.wait_for_text("Draw by agreement").await;
        press(&invited, bob, "accept:1585915103994183001").await;
        // The server's settings ask for threads.
        let channel = stage.discord.wait_until(|| stage.discord.threads(&invited.channel).pop()).await.unwrap();
        let invited = Table { channel, ..invited };
        invited.wait_for_text("White to move").await;
        assert!(invited.pgn().await.contains("[GameId \"23\"]"));
        assert!(!stage.log().contains("ERROR") && !stage.log().contains("unreadable"), "{}", stage.log());
    }
}

#[tokio::test]
async fn every_kind_of_record_of_format_2_goes_on_by_its_old_buttons() {
    for mut stage in [ALL_2.as_database().await, ALL_2.as_backup().await] {
        let [votes, lesson, cup, ahead, owed] = ["votes", "lesson", "cup", "ahead", "owed"].map(|it| stage.table(it));
        let (ann, bob, di) = (&votes.white, &votes.black, stage.discord.user("Di"));
        start_one_shard(&mut stage).await;

        owed.wait_for_text("1. d4").await;
        assert_says(&press(&votes, ann, "move:23.0").await, "Your vote: **e4**");
        assert_says(&press(&lesson, bob, "daily:1").await, "Black to move: mate in 2");
        press(&lesson, ann, "review:1587318508046254080-1").await;
        lesson.wait_for_text("a3 was a blunder").await;
        assert_says(&press(&lesson, ann, "reveal:1587318507110924288").await, "**Nf3** · 1");
        assert_says(&lesson.ask(ann, "puzzle", [("from", "My games".into())]).await, "mate in 1");
        ahead.type_move(&di, "Nf3").await;
        ahead.wait_for_text("2. Nf3 Nc6").await;
        // The server's one daily puzzle is now its channel's, and another channel's leaves it alone.
        let admin = ann.clone().admin();
        votes.ask(&admin, "daily-puzzle", [("at", "18:00".into())]).await;
        let plan = lesson.ask(&admin, "daily-puzzle", [("level", "Easy".into())]).await;
        assert_says(&plan, "**9:00** (Europe/Prague)");
        assert_says(&press(&lesson, &admin, "daily-now").await, "Level: **Easy**");
        lesson.wait_for_text("Daily puzzle 2 · Easy").await;
        assert_says(&press(&lesson, &admin, "daily-stop").await, "18:00 (UTC)");
        assert_says(&cup.ask(ann, "tournament standings", []).await, "Cup");
        assert_says(&cup.ask(ann, "leaderboard", [("season", "Winter".into())]).await, "**Bob** · 1662");
        assert!(!stage.log().contains("ERROR") && !stage.log().contains("unreadable"), "{}", stage.log());
    }
}

#[tokio::test]
async fn an_arena_of_format_3_opens_whole_and_goes_on() {
    for mut stage in [ARENA.as_database().await, ARENA.as_backup().await] {
        assert_holds(&export(&stage).await, ARENA.backup);
        let lobby = stage.table("general");
        let table =
            Table { channel: stage.discord.thread_with_id(&lobby.channel, 1_589_614_373_502_976_008), ..lobby.clone() };
        stage.advance(Duration::from_secs(3600)).await;
        stage.start().await;
        table.ask(&lobby.black, "resign", []).await;
        table.wait_for_text("Game 4").await;
        assert_says(&press(&lobby, &lobby.white, "standings:1").await, "**Ann** · 8 🔥");
    }
}

/// The bot was killed after 1. e4 e5 2. Nf3, and only its journal has the game.
#[tokio::test]
async fn a_journal_of_format_3_is_exported_and_played_on() {
    let mut stage = Stage::empty().await;
    stage.env = vec![("DATABASE_PATH", "old.redb".to_owned())];
    for ending in ["redb", "redb.journal"] {
        let fixture = format!("{}/tests/fixtures/format-3-killed.{ending}", env!("CARGO_MANIFEST_DIR"));
        fs::copy(fixture, stage.path(&format!("old.{ending}"))).unwrap();
    }
    assert!(export(&stage).await.contains("e2e4 e7e5 g1f3"));
    stage.start().await;
    let table = stage.table("general");
    table.play("Nc6").await;
    assert!(table.pgn().await.ends_with("1. e4 e5 2. Nf3 Nc6 *\n"));
}

/// Only a field that a later release has added may tell an export from the fixture's backup.
#[tokio::test]
async fn format_3_is_exported_and_imported_line_for_line() {
    for fixture in [ALL_3, RARE_3] {
        let exported = export(&fixture.as_database().await).await;
        assert_eq!(exported.lines().count(), fixture.backup.lines().count());
        for (old, new) in fixture.backup.lines().zip(exported.lines()) {
            let [was, is] = [old, new].map(|line| serde_json::from_str::<Value>(line).unwrap());
            assert!(is_kept(&was, &is), "{old}\nhas become\n{new}");
        }
        assert!(export(&fixture.as_backup().await).await == exported, "the backup and the database differ");
    }
}

#[tokio::test]
async fn every_kind_of_record_of_format_3_goes_on() {
    for mut stage in [ALL_3.as_database().await, ALL_3.as_backup().await] {
        let discord = stage.discord.clone();
        let [general, weekly, league, arena, cup, slow, house, lichess, puzzles, _votes] =
            ["general", "weekly", "league", "arena", "cup", "slow", "house", "lichess", "puzzles", "votes"]
                .map(|channel| stage.table(channel));
        let (ann, bob) = (&general.white, &general.black);
        let lines = ALL_3.backup.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        for table in lines.filter_map(|mut line| line.get_mut("table").map(Value::take)) {
            let [parent, thread] = [&table["place"]["channel"], &table["thread"]].map(|id| id.as_str().unwrap());
            let lobby = [&weekly, &league, &arena].into_iter().find(|it| it.channel.id.to_string() == parent);
            discord.thread_with_id(&lobby.unwrap().channel, thread.parse().unwrap());
        }
        let [_, _, _, _, novice] = ["Champion", "Fans", "Members", "Expert", "Novice"].map(|name| discord.role(name));
        discord.set_role(bob, &novice, true);
        // The stand-in numbers its games in turn, and the one that had begun there was its second.
        for moves in ["e4 e5", FOOLS_MATE] {
            stage.sites.add_game(Site::Lichess, "Ann_there", "Bob_there", moves, "0-1");
        }
        stage.advance(Duration::from_hours(1)).await;
        stage.start().await;

        // A role was still to be taken back, and a tournament waited for its table.
        stage.wait_for_outbox().await;
        assert!(discord.roles_of(bob).is_empty());
        assert_eq!(discord.threads(&cup.channel).len(), 1);

        assert_says(&general.ask(bob, "profile", []).await, "Rapid **1234**");
        assert_says(&general.ask(ann, "leaderboard", [("of", "Atomic".into())]).await, "**Ann** · 1662");
        assert_says(&general.ask(ann, "leaderboard", [("of", "Puzzles".into())]).await, "**Bob** · 1 solved");
        assert_says(&weekly.ask(ann, "tournament standings", [("tournament", "#2".into())]).await, "won 1 of 1");
        assert_says(&league.ask(ann, "games", []).await, "<t:1799177400:");
        assert_says(&puzzles.ask(&ann.clone().admin(), "daily-puzzle", []).await, "18:00 (UTC) · Hard");
        lichess.wait_for_text("Black wins by checkmate").await;
        assert_says(&house.type_move(bob, "P@e6").await, "@e6");
        // Gus comes back from his holiday with a move, for which Bob has queued an answer.
        let gus = discord.user("Gus");
        assert_says(&slow.ask(&gus, "games", []).await, "on hold until");
        slow.type_move(&gus, "Bc4").await;
        slow.wait_for_text("2. Bc4 Nf6").await;
        assert!(!stage.log().contains("ERROR") && !stage.log().contains("unreadable"), "{}", stage.log());
    }
}
