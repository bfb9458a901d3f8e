//! The promise, under SIGKILL at random moments: a move that was shown is never lost, and a move that was stored is
//! always shown. `SACHMAT_SOAK_KILLS` and `SACHMAT_SOAK_SEED` make it longer, or different.

use std::process::Stdio;
use std::time::Duration;

use futures_util::future::join_all;
use sachmat::playground::{Message, Route};
use tokio::time::sleep;

use crate::stage::{Stage, Table, setting};

const GAMES: usize = 5;
/// No move occurs twice, so a board names its own place in the game.
const MOVES: [&str; 28] = [
    "e4", "d5", "exd5", "Nf6", "Bb5+", "Nbd7", "Qe2", "a6", "Nc3", "h6", "Ne4", "h5", "Nd6+", "cxd6", "Qf3", "Ng4",
    "a3", "a5", "a4", "b6", "Qxf7+", "Kxf7", "f3", "e6", "Kf1", "Qh4", "b3", "Qf2#",
];

struct Game {
    table: Table,
    /// A restart may repeat the last board of the channel's previous game.
    number: u32,
    /// This many moves are known to be stored.
    plies: usize,
}

impl Game {
    async fn start(table: Table) -> Game {
        let challenge = table.challenge([("rated", true.into())]).await;
        table.click(&table.black, &challenge, "Accept").await;
        let is_first = |new: &Message| new.id > challenge.id && new.text().contains("Reply to this board");
        let board = table.discord.wait_for(&table.channel, is_first).await.unwrap();
        Game { number: game_number(&board).unwrap(), table, plies: 0 }
    }

    /// Plays until the game ends, or the bot does.
    async fn play(&mut self) {
        while let Some(&text) = MOVES.get(self.plies) {
            let player = [&self.table.white, &self.table.black][self.plies % 2];
            let Ok(reply) = self.table.send(player, "move", [("move", text.into())]).await else { return };
            assert!(!reply.is_ephemeral(), "{text} was refused: {}", reply.text());
            self.plies += 1;
        }
    }

    fn shows(&self, message: &Message, text: &str) -> bool {
        game_number(message) == Some(self.number) && message.text().contains(&format!("played **{text}**"))
    }

    async fn check(&mut self) {
        let (table, pgn) = (&self.table, self.table.pgn().await);
        let words = pgn.split_once("\n\n").unwrap().1.split_whitespace();
        let stored = Vec::from_iter(words.filter(|word| word.starts_with(char::is_alphabetic)));
        assert!(MOVES.starts_with(&stored), "{pgn}");

        let messages = table.discord.messages(&table.channel);
        for text in &MOVES[stored.len()..] {
            assert!(!messages.iter().any(|message| self.shows(message, text)), "{text} was shown, and lost: {pgn}");
        }
        for text in &stored[self.plies..] {
            let shown = table.discord.wait_for(&table.channel, |message| self.shows(message, text)).await;
            assert!(shown.is_ok(), "{text} was stored, and never shown");
        }
        self.plies = stored.len();
    }
}

fn game_number(board: &Message) -> Option<u32> {
    board.text().split_once("\nGame ")?.1.split_whitespace().next()?.parse().ok()
}

#[tokio::test]
async fn no_kill_loses_a_shown_move_or_hides_a_stored_one() {
    let (kills, mut random) =
        (setting("SACHMAT_SOAK_KILLS", 5), fastrand::Rng::with_seed(setting("SACHMAT_SOAK_SEED", 1)));
    let mut stage = Stage::on_real_time().await;
    stage.start().await;
    let mut games = Vec::new();
    for number in 0..GAMES {
        let [white, black] = ["Ann", "Bob"].map(|name| stage.discord.user(&format!("{name} {number}")));
        games.push(Game::start(Table { white, black, ..stage.table(&number.to_string()) }).await);
    }

    let mut finished = 0;
    for _ in 0..kills {
        let playing = async {
            join_all(games.iter_mut().map(Game::play)).await;
            std::future::pending().await
        };
        let killing = async {
            sleep(Duration::from_micros(random.u64(..300_000))).await;
            stage.stop("KILL").await
        };
        tokio::select! {
            _ = killing => {}
            () = playing => {}
        }
        if random.u8(..4) == 0 {
            // The bot is killed again while it recovers.
            let mut starting = stage.bot().stderr(Stdio::null()).spawn().unwrap();
            sleep(Duration::from_micros(random.u64(..300_000))).await;
            starting.kill().await.unwrap();
            stage.discord.wait_for_bot_to_leave().await.unwrap();
        }

        stage.start().await;
        for game in &mut games {
            game.check().await;
            if game.plies == MOVES.len() {
                *game = Game::start(game.table.clone()).await;
                finished += 1;
            }
        }
    }
    let moves = finished * MOVES.len() + games.iter().map(|game| game.plies).sum::<usize>();
    let rescued = stage.discord.count(Route::PostMessage);
    println!("{kills} kills, {moves} moves, {finished} games finished, {rescued} recent boards posted after a restart");
}
