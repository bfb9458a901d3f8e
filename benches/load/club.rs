//! Who plays what, and where: the same for the database and for the traffic.

use std::sync::LazyLock;

use sachmat::notation::san;
use sachmat::rules::{History, Position};

pub const SERVERS: u64 = 500;
pub const MEMBERS: u64 = 40;
pub const ONGOING: u64 = 10_000;
pub const AGAINST_COMPUTER: u64 = 1000;
/// No scenario plays a game for this long.
const SCRIPT_PLIES: usize = 120;

/// These are games of random legal moves that no rule ends.
pub static SCRIPTS: LazyLock<Vec<History>> = LazyLock::new(|| {
    let mut chance = fastrand::Rng::with_seed(7);
    let script = || {
        let mut history = History::new(Position::standard());
        while history.ply_count() < SCRIPT_PLIES {
            let mv = chance.choice(history.current().legal_moves().iter().copied())?;
            if !history.push(mv) || history.ending().is_some() {
                return None;
            }
        }
        Some(history)
    };
    std::iter::repeat_with(script).flatten().take(251).collect()
});

/// This file of fifty games is what players upload.
pub static PGN_FILE: LazyLock<String> = LazyLock::new(|| {
    let game =
        |script: &History| format!("[Event \"Load\"]\n\n{} *\n\n", Vec::from_iter(san::line(script.plies())).join(" "));
    SCRIPTS.iter().take(50).map(game).collect()
});

/// A table stands for one ongoing game. Tables are numbered across servers, those against the computer last.
#[derive(Clone, Copy)]
pub struct Table(pub u64);

impl Table {
    pub fn server(self) -> u64 {
        self.0 % SERVERS
    }

    /// Returns its game's number, on a server that has no finished games.
    pub fn number(self) -> u64 {
        self.0 / SERVERS + 1
    }

    pub fn channel_id(self) -> u64 {
        1_200_000_000_000_000_000 + self.0
    }

    /// Returns the stand-in for a thread that the bot makes. All are in the first server.
    pub fn thread(number: usize) -> Table {
        Table(100 * ONGOING + SERVERS * number as u64)
    }

    pub fn of_channel(id: u64) -> Table {
        Table(id - Table(0).channel_id())
    }

    pub fn script(self) -> usize {
        self.0 as usize % SCRIPTS.len()
    }

    pub fn is_against_computer(self) -> bool {
        self.0 >= ONGOING
    }

    /// Returns how far its game has got in the database. The computer is never the one to move.
    pub fn stored_plies(self) -> usize {
        let plies = 10 + self.0 as usize % 51;
        if self.is_against_computer() { plies & !1 } else { plies }
    }

    /// Returns who moves after so many plies.
    pub fn mover(self, plies: usize) -> u64 {
        user_id(self.server(), self.0 / SERVERS * 2 + plies as u64 % 2)
    }
}

pub fn server_id(server: u64) -> u64 {
    1_000_000_000_000_000_000 + (server << 22)
}

pub fn user_id(server: u64, member: u64) -> u64 {
    1_100_000_000_000_000_000 + server * MEMBERS + member % MEMBERS
}

pub fn name(user: u64) -> String {
    format!("player{}", user % 100_000)
}
