//! What the players send, and how fast. An answer of the wrong kind ends the run.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::time::Duration;

use futures_util::future::try_join_all;
use futures_util::stream::{FuturesUnordered, StreamExt};
use sachmat::notation::{san, uci};
use sachmat::rules::{CastlingStyle, Ply};
use serde_json::json;
use tokio::time::{Instant, sleep_until};

use crate::Result;
use crate::bot::Bot;
use crate::club::{self, AGAINST_COMPUTER, ONGOING, SCRIPTS, SERVERS, Table};
use crate::discord::{Exchange, Kind, PICTURE, PRIVATE};

/// This many wait for an answer at any time, when the bot is driven flat out.
const CROWD: usize = 128;
/// These are the choices of standard chess, King of the Hill, Three-check and Crazyhouse, which share the quickest mate.
const VARIANTS: [u8; 4] = [0, 2, 3, 8];

#[derive(Clone, Copy)]
pub enum Act {
    Move,
    /// A move follows fifty ordinary messages.
    MoveAmidChat,
    Autocomplete,
    IllegalMove,
    /// A command is sent with no options.
    List(&'static str),
    /// Two newcomers play from the challenge to mate in a new channel, in six interactions. Some play a variant.
    WholeGame,
    /// Two newcomers join an arena in a new channel and start it, in four interactions. They never come to their game.
    Arena,
    Upload,
}

pub struct Traffic {
    pub bot: Bot,
    /// Holds the games that await no answer, and their plies.
    idle: RefCell<VecDeque<(Table, usize)>>,
    /// Counts how many new channels have been used.
    visits: Cell<u64>,
    pub computer_moves: Cell<u32>,
    /// Counts how often a review has told of its progress.
    pub review_reports: Cell<u32>,
}

/// Holds what a stretch of traffic took.
pub struct Run {
    pub per_second: f64,
    /// This is the bot's CPU time for each interaction.
    pub cpu_ms: f64,
    sorted_waits: Vec<Duration>,
}

impl Run {
    /// Returns the wait for an answer that this share of interactions stayed within.
    pub fn wait_ms(&self, share: f64) -> f64 {
        self.sorted_waits[((self.sorted_waits.len() - 1) as f64 * share).ceil() as usize].as_secs_f64() * 1000.0
    }
}

impl Traffic {
    pub fn new(bot: Bot) -> Traffic {
        let mut idle: Vec<_> = (0..ONGOING).map(Table).map(|table| (table, table.stored_plies())).collect();
        fastrand::Rng::with_seed(7).shuffle(&mut idle);
        Traffic {
            bot,
            idle: RefCell::new(idle.into()),
            visits: Cell::new(0),
            computer_moves: Cell::new(0),
            review_reports: Cell::new(0),
        }
    }

    /// Leaves all but so many games alone.
    pub fn keeping_to(self, games: usize) -> Traffic {
        self.idle.borrow_mut().truncate(games);
        self
    }

    /// Sends `count` acts, drawn from `mix`, as fast as they are answered.
    pub async fn flat_out(&self, count: usize, mix: &[Act]) -> Result<Run> {
        let started = Instant::now();
        let cpu_ms = self.bot.process.cpu_ms()?;
        let left = &Cell::new(count);
        let mut chance = fastrand::Rng::new();
        let player = |mut chance: fastrand::Rng| async move {
            let mut waits = Vec::new();
            while let Some(fewer) = left.get().checked_sub(1) {
                left.set(fewer);
                waits.push(self.act(mix[chance.usize(..mix.len())], Instant::now()).await?);
            }
            Result::Ok(waits)
        };
        let waits = try_join_all((0..CROWD).map(|_| player(chance.fork()))).await?;
        self.sum_up(started, cpu_ms, waits.concat())
    }

    /// Sends moves at random moments, answered or not. A wait counts from when its move was due, so no stall is hidden.
    pub async fn paced(&self, per_second: f64, seconds: f64) -> Result<Run> {
        self.paced_with(Act::Move, per_second, seconds).await
    }

    pub async fn paced_with(&self, act: Act, per_second: f64, seconds: f64) -> Result<Run> {
        let started = Instant::now();
        let cpu_ms = self.bot.process.cpu_ms()?;
        let count = (per_second * seconds) as usize;
        let mut chance = fastrand::Rng::with_seed(7);
        let mut due = started;
        let mut in_hand = FuturesUnordered::new();
        let mut waits = Vec::new();
        while waits.len() < count {
            tokio::select! {
                () = sleep_until(due), if waits.len() + in_hand.len() < count => {
                    in_hand.push(self.act(act, due));
                    due += Duration::from_secs_f64(-(1.0 - chance.f64()).ln() / per_second);
                }
                Some(wait) = in_hand.next() => waits.push(wait?),
            }
        }
        self.sum_up(started, cpu_ms, waits)
    }

    fn sum_up(&self, started: Instant, cpu_ms_before: f64, mut waits: Vec<Duration>) -> Result<Run> {
        let count = waits.len() as f64;
        let seconds = started.elapsed().as_secs_f64();
        waits.sort();
        let cpu_ms = (self.bot.process.cpu_ms()? - cpu_ms_before) / count;
        Ok(Run { per_second: count / seconds, cpu_ms, sorted_waits: waits })
    }

    /// Acts in the game that has been idle longest. Returns how long after `due` the whole answer was in.
    pub async fn act(&self, act: Act, due: Instant) -> Result<Duration> {
        let (table, plies) = self.idle.borrow_mut().pop_front().ok_or("every game is waiting for the bot")?;
        let send = |kind, command, option| self.bot.discord.send(kind, table, table.mover(plies), command, option);
        let text = match self.bot.discord.locales.get() {
            // Piece letters mean different things in different languages.
            Some(_) => uci::write(next_ply(table, plies)?.mv, CastlingStyle::Standard),
            None => next_move(table, plies)?,
        };
        if matches!(act, Act::MoveAmidChat) {
            self.chat(table, plies);
        }
        let (mut exchange, sign): (Exchange, &[u8]) = match act {
            Act::Move | Act::MoveAmidChat => (send(Kind::Command, "move", Some(("move", &text))), PICTURE),
            Act::Autocomplete => (send(Kind::Autocomplete, "move", Some(("move", &text[..1]))), br#""value":"#),
            Act::IllegalMove => (send(Kind::Command, "move", Some(("move", "a1h7"))), PRIVATE),
            Act::List(command) => (send(Kind::Command, command, None), br#""description":"#),
            Act::WholeGame => (self.play_to_mate().await?, b"rematch:"),
            Act::Arena => (self.start_arena().await?, PRIVATE),
            Act::Upload => (self.upload(), b"choose:"),
        };
        let mut answer = exchange.answer().await?;
        if matches!(act, Act::Upload) && !answer.has(sign) {
            answer = exchange.answer().await?;
        }
        let wait = due.elapsed();
        answer.expect(sign)?;
        let is_move = matches!(act, Act::Move | Act::MoveAmidChat);
        if is_move && answer.has(PRIVATE) {
            return Err(format!("{text} was refused").into());
        }
        self.idle.borrow_mut().push_back((table, plies + usize::from(is_move)));
        Ok(wait)
    }

    /// Returns a channel that has had no game, and the first of two people who have played none.
    fn visit(&self) -> (Table, u64) {
        self.visits.update(|count| count + 1);
        (Table(2 * ONGOING + self.visits.get()), 6 * self.visits.get())
    }

    /// The mating move is left unanswered.
    async fn play_to_mate(&self) -> Result<Exchange<'_>> {
        let (table, white) = self.visit();
        let discord = &self.bot.discord;
        let options = json!([
            { "name": "color", "type": 4, "value": 1 },
            { "name": "rated", "type": 5, "value": true },
            { "name": "variant", "type": 4, "value": VARIANTS[self.visits.get() as usize % VARIANTS.len()] },
        ]);
        let mut challenge = discord.send_options(table, white, "challenge", &options, &json!({}));
        challenge.answer().await?.expect(b"accept:")?;
        let mut accepted = discord.press(table, white + 1, &format!("accept:{}", challenge.id));
        while !accepted.answer().await?.has(PICTURE) {}
        let send = |user, text| discord.send(Kind::Command, table, user, "move", Some(("move", text)));
        for (user, text) in [(white, "f3"), (white + 1, "e5"), (white, "g4")] {
            send(user, text).answer().await?.expect(PICTURE)?;
        }
        Ok(send(white + 1, "d8h4"))
    }

    /// The start is left unanswered.
    async fn start_arena(&self) -> Result<Exchange<'_>> {
        let (table, organiser) = self.visit();
        let discord = &self.bot.discord;
        let plan = json!([
            { "name": "name", "type": 3, "value": "Open" },
            { "name": "format", "type": 4, "value": 3 },
            { "name": "time", "type": 3, "value": "3+2" },
        ]);
        let card = discord.send_subcommand(table, organiser, ["tournament", "create"], &plan).answer().await?;
        let id = (1..100).find(|id| card.has(format!("\"join:{id}\"").as_bytes())).ok_or("an arena was refused")?;
        for user in [organiser, organiser + 1] {
            discord.press(table, user, &format!("join:{id}")).answer().await?.expect(PRIVATE)?;
        }
        Ok(discord.press(table, organiser, &format!("start:{id}")))
    }

    fn upload(&self) -> Exchange<'_> {
        let (table, user) = self.visit();
        self.bot.discord.upload(table, user)
    }

    /// Sends forty messages in a channel with no game, eight by onlookers, and one by each player.
    fn chat(&self, table: Table, plies: usize) {
        let say = |channel, user, text| self.bot.discord.say(table.server(), channel, user, text);
        let here = table.channel_id();
        let lounge = club::server_id(table.server());
        (0..40).for_each(|member| {
            say(lounge, club::user_id(table.server(), member), "has anyone seen the new opening book")
        });
        (0..8).for_each(|onlooker| say(here, onlooker + 1, "e4"));
        [plies, plies + 1].into_iter().for_each(|plies| say(here, table.mover(plies), "nice move"));
    }

    /// Keeps 16 people waiting for the computer's move and 2 for a review. Returns only on failure.
    pub async fn keep_engines_busy(&self) -> Result<()> {
        let opponents = try_join_all((0..16).map(|first| self.play_computer((first..AGAINST_COMPUTER).step_by(16))));
        let reviewers = try_join_all((0..2).map(|first| self.review((first..SERVERS).step_by(2))));
        tokio::try_join!(opponents, reviewers).map(drop)
    }

    async fn play_computer(&self, games: impl Iterator<Item = u64>) -> Result<()> {
        for table in games.map(|game| Table(ONGOING + game)) {
            let text = next_move(table, table.stored_plies())?;
            let mut exchange =
                self.bot.discord.send(Kind::Command, table, table.mover(0), "move", Some(("move", &text)));
            exchange.answer().await?.expect(PICTURE)?;
            exchange.answer().await?.expect(PICTURE)?;
            self.computer_moves.update(|count| count + 1);
        }
        Err("the games against the computer ran out".into())
    }

    async fn review(&self, servers: impl Iterator<Item = u64>) -> Result<()> {
        for server in servers {
            let user = club::user_id(server, 1);
            let mut exchange = self.bot.discord.send(Kind::Command, Table(server), user, "review", Some(("game", "1")));
            // The first answer could be a refusal.
            exchange.answer().await?;
            while !exchange.answer().await?.has(PICTURE) {
                self.review_reports.update(|count| count + 1);
            }
        }
        Err("the games to review ran out".into())
    }
}

fn next_ply(table: Table, plies: usize) -> Result<Ply<'static>> {
    Ok(SCRIPTS[table.script()].plies().nth(plies).ok_or("a game has outrun its script")?)
}

pub fn next_move(table: Table, plies: usize) -> Result<String> {
    next_ply(table, plies).map(|ply| san::write(ply.before, ply.mv))
}
