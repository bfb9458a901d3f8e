//! Every command and every button, stale ones too, at random and across kills.
//!
//! It learns the commands from Discord and the buttons from the messages, so a new feature joins by itself. A text option
//! of a new kind needs samples in `repertoire`. `SACHMAT_MONKEY_STEPS` and `SACHMAT_MONKEY_SEED` make it longer, or different.

mod repertoire;

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use sachmat::playground::{Argument, Channel, CommandOption, Discord, DriverError, OptionKind, Pending, Site, User};
use serde_json::Value;

use crate::play::lichess;
use crate::stage::{Stage, Table, setting};

/// In this order the moves mate. In any other, they are wrong in all sorts of ways.
const MOVES: [&str; 4] = ["f3", "e5", "g4", "Qh4#"];
const FILES: [&str; 4] =
    ["1. e4 e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3 *", "1. e4 *\n\n1. d4 d5 2. Ke3 *", "1. e4 e5 2. Ke3 *", "no game"];

struct Monkey {
    discord: Discord,
    random: Rng,
    users: Vec<User>,
    rooms: Vec<Channel>,
    /// These commands are still to come in this round through all of them.
    agenda: Vec<(String, Vec<CommandOption>)>,
    /// Commands are listed by name, and buttons by their id up to its first field.
    tried: BTreeSet<String>,
}

impl Monkey {
    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.random.usize(..items.len())].clone()
    }

    fn place(&mut self, user: &User) -> Channel {
        let threads = self.rooms.iter().flat_map(|room| self.discord.threads(room).pop());
        let places = Vec::from_iter(threads.chain([self.discord.dm(user)]).chain(self.rooms.clone()));
        self.pick(&places)
    }

    fn text(&mut self, option: &str) -> String {
        self.pick(repertoire::samples(option)).to_owned()
    }

    fn argument(&mut self, option: &CommandOption) -> Argument {
        match option.kind {
            _ if !option.choices.is_empty() => self.pick(&option.choices).name.into(),
            OptionKind::Text => self.text(&option.name).into(),
            OptionKind::Integer => (option.min_value.as_ref().and_then(|it| it.as_i64()).unwrap_or(1)).into(),
            OptionKind::Boolean => self.random.bool().into(),
            OptionKind::User => (&self.pick(&[&self.users[..], &[self.discord.bot()]].concat())).into(),
            // Discord offers only the server's own channels.
            OptionKind::Channel => (&self.rooms[self.random.usize(..2)]).into(),
            OptionKind::Role => (&self.pick(&[self.discord.role("Open"), self.discord.closed_role("Closed")])).into(),
            OptionKind::File => self.discord.clone().upload("games.pgn", self.pick(&FILES)).into(),
            other => panic!("teach the monkey to fill in a {other:?}"),
        }
    }

    fn command(&mut self, user: &User, place: &Channel) -> (String, Pending) {
        if self.agenda.is_empty() {
            self.agenda = repertoire::commands(&self.discord);
            self.random.shuffle(&mut self.agenda);
        }
        let (name, mut options) = self.agenda.pop().unwrap();
        options.retain(|option| option.required || self.random.u8(..3) == 0);
        if let Some(option) = options.iter().find(|option| option.autocomplete).filter(|_| self.random.u8(..4) == 0) {
            let text = self.text(&option.name);
            return ("typing".to_owned(), self.discord.autocomplete(user, place, &name, &option.name, &text));
        }
        let arguments = Vec::from_iter(options.iter().map(|option| (option.name.as_str(), self.argument(option))));
        (format!("/{name}"), self.discord.slash(user, place, &name, arguments))
    }

    /// Presses a control, mostly a recent one, and by preference one of a kind that has not been tried.
    fn press(&mut self, user: &User, place: &Channel) -> Option<(String, Pending)> {
        let (mut messages, reach) = (self.discord.messages_for(user, place), self.pick(&[2, 2, 6, 200]));
        messages.retain(|message| !message.rows.is_empty());
        let mut controls = Vec::from_iter(messages.iter().rev().take(reach).flat_map(repertoire::controls));
        self.random.shuffle(&mut controls);
        let control = controls.into_iter().min_by_key(|control| self.tried.contains(control.name()))?;
        Some((control.name().to_owned(), control.press(&self.discord, user)))
    }

    /// Plays on purpose. Left to chance, hardly a game would start, and none would end by a move.
    async fn play_a_little(&mut self) {
        let (discord, room, plies) = (self.discord.clone(), self.pick(&self.rooms.clone()), self.random.usize(1..=4));
        self.random.shuffle(&mut self.users);
        let terms =
            [("opponent", (&self.users[1]).into()), ("color", "White".into()), ("rated", self.random.bool().into())];
        let challenge = discord.slash(&self.users[0], &room, "challenge", terms).await.unwrap();
        if let Some(accept) = challenge.message().buttons().first() {
            discord.click(&self.users[1], challenge.message(), accept).acknowledged().await.unwrap();
        }
        for (ply, text) in MOVES.into_iter().enumerate().take(plies) {
            discord.slash(&self.users[ply % 2], &room, "move", [("move", text.into())]).await.unwrap();
        }
    }

    /// Ends the games that were arranged on Lichess before, and arranges another.
    async fn play_on_lichess(&mut self, stage: &Stage) {
        for (id, _) in stage.sites.challenges() {
            stage.sites.play_challenge(&id, &MOVES.join(" "), "0-1");
        }
        let (white, black) = (self.discord.user("Ann"), self.discord.user("Eve"));
        let table = Table { white, black, channel: self.rooms[0].clone(), discord: self.discord.clone() };
        lichess::link(stage, &table, &table.white).await;
        lichess::link(stage, &table, &table.black).await;
        let challenge = table.challenge([("on", "Lichess".into()), ("rated", self.random.bool().into())]).await;
        if let Some(accept) = challenge.buttons().first() {
            self.discord.click(&table.black, &challenge, accept).acknowledged().await.unwrap();
        }
    }

    /// Starts a tournament on purpose, since chance hardly would.
    async fn start_a_tournament(&mut self) {
        let (discord, room, format) =
            (self.discord.clone(), self.rooms[0].clone(), self.pick(&["Swiss", "Round robin", "Knockout", "Arena"]));
        let plan = [("name", "Open".into()), ("format", format.into()), ("time", self.pick(&["10+5", "3d"]).into())];
        let plan = plan.into_iter().chain(self.random.bool().then(|| ("round-days", 1.into())));
        let card = discord.slash(&self.users[0], &room, "tournament create", plan).await.unwrap().message().clone();
        let presses = self.users.iter().map(|user| (user, 0)).chain([(&self.users[0], 2)]);
        for (user, button) in presses.filter(|_| !card.is_ephemeral()) {
            discord.click(user, &card, card.buttons()[button]).acknowledged().await.ok();
        }
    }

    /// Sends two actions at once, so that they race.
    async fn step(&mut self) {
        let (writer, text) = (self.pick(&self.users.clone()), self.text("move"));
        let place = self.place(&writer);
        self.discord.say(&writer, &place, &text);
        if self.random.u8(..8) == 0 {
            let messages = self.discord.messages_for(&writer, &place);
            if let Some(message) = self.random.choice(messages.iter().rev().take(6)) {
                let answer = self.discord.message_command(&writer, message, "Replay").acknowledged().await;
                assert!(matches!(answer, Ok(_) | Err(DriverError::Impossible(_))), "Replay went unanswered");
            }
        }
        let acts = [(); 2].map(|()| {
            let user = self.pick(&self.users.clone());
            let place = self.place(&user);
            let pressed = self.random.bool().then(|| self.press(&user, &place)).flatten();
            (pressed.unwrap_or_else(|| self.command(&user, &place)), user)
        });
        for ((name, pending), user) in acts {
            match pending.acknowledged().await {
                Ok(reply) => {
                    if reply.modal.is_some() {
                        let text = self.text("username");
                        self.discord.submit_modal(&user, &reply, &[&text]).acknowledged().await.unwrap();
                    }
                    self.tried.insert(name);
                }
                Err(DriverError::Impossible(_)) => {}
                Err(error) => panic!("{name}: {error}"),
            }
        }
    }
}

/// Checks that tallies and ratings are what the games add up to, and that no channel has two games.
fn assert_records_agree(backup: &str) {
    let lines = Vec::from_iter(backup.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    let all = |kind: &'static str| lines.iter().filter_map(move |line| line.get(kind));
    let (mut results, mut rated, mut busy) = (BTreeMap::new(), BTreeMap::new(), BTreeSet::new());
    for game in all("game") {
        let outcome = &game["state"]["Over"]["outcome"];
        let is_here = outcome.is_null() && game["away"].is_null();
        assert!(!is_here || busy.insert(game["place"].to_string()), "two games in {}", game["place"]);
        let has_computer = (0..2).any(|side| game["seats"][side].get("Computer").is_some());
        let is_unplayed = ["Aborted", "Forfeited", "Adjudged", "Unmet"].iter().any(|kind| outcome.get(kind).is_some());
        if outcome.is_null() || is_unplayed || has_computer || game["is_void"] == true {
            continue;
        }
        for side in 0..2 {
            let Some(user) = game["seats"][side]["Person"].get("id") else { continue };
            let key = format!("{} {user}", game["place"]["server"]);
            *results.entry(key.clone()).or_insert(0) += 1;
            // A draw may be agreed before both have moved, and then changes no rating.
            let mut later = all("season").filter(|it| {
                it["server"] == game["place"]["server"] && it["season"]["number"].as_u64() > game["season"].as_u64()
            });
            if game["is_rated"] == true
                && later.all(|it| it["season"]["kept_ratings"] == true)
                && game["history"]["moves"].as_str().unwrap().contains(' ')
            {
                *rated.entry(key).or_insert(0) += 1;
            }
        }
    }
    let key = |record: &Value| format!("{} {}", record["server"], record["user"]);
    let total =
        |it: &Value| ["wins", "draws", "losses"].map(|kind| it["tally"][kind].as_u64().unwrap()).iter().sum::<u64>();
    assert_eq!(
        BTreeMap::from_iter(all("tally").filter(|it| it["opponent"].is_null()).map(|it| (key(it), total(it)))),
        results
    );
    assert_eq!(BTreeMap::from_iter(all("standing").map(|it| (key(it), it["games"].as_u64().unwrap()))), rated);
}

#[tokio::test]
async fn a_monkey_gets_an_answer_to_everything_and_breaks_nothing() {
    let (steps, seed) = (setting("SACHMAT_MONKEY_STEPS", 150), setting("SACHMAT_MONKEY_SEED", 1));
    let mut stage = Stage::empty().await;
    stage.discord.set_quirks(|quirks| (quirks.has_message_content, quirks.allows_user_installs) = (true, true));
    stage.start().await;
    for site in [Site::Lichess, Site::ChessCom] {
        stage.sites.account(site, "Queen", |account| account.rate("blitz", 1900));
    }
    let discord = stage.discord.clone();
    let mut monkey = Monkey {
        random: Rng::with_seed(seed),
        users: vec![discord.user("Ann").admin(), discord.user("Bob").speaking("cs"), discord.user("Eve").admin()],
        rooms: vec![discord.channel("one"), discord.channel("two"), discord.elsewhere(None, "friends")],
        agenda: Vec::new(),
        tried: BTreeSet::new(),
        discord,
    };
    for step in 0..steps {
        if step % 12 == 0 {
            monkey.play_a_little().await;
        }
        if step % 40 == 5 {
            monkey.start_a_tournament().await;
        }
        if step % 50 == 44 {
            monkey.play_on_lichess(&stage).await;
        }
        monkey.step().await;
        // The kill also cuts off whatever is still being done after its first answer.
        if step % 50 == 49 || step + 1 == steps {
            stage.crash_at_once_and_restart().await;
            stage.succeeds(&["export", "--force", "backup.jsonl"]).await;
            assert_records_agree(&std::fs::read_to_string(stage.path("backup.jsonl")).unwrap());
        }
    }
    // A command may have met only a place that does not offer it, or have been left unsent.
    for command in repertoire::commands(&monkey.discord) {
        while !monkey.tried.contains(&format!("/{}", command.0)) {
            monkey.agenda = vec![command.clone()];
            let (name, pending) = monkey.command(&monkey.discord.user("Ann").admin(), &monkey.rooms[0].clone());
            pending.acknowledged().await.unwrap();
            monkey.tried.insert(name);
        }
    }
    let log = stage.log();
    assert_eq!(
        Vec::from_iter(log.lines().filter(|line| line.contains("ERROR") || line.contains("unreadable"))),
        [""; 0]
    );
    println!("{steps} steps tried {:?}", monkey.tried);
}
