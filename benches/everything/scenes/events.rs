//! Tournaments of each format, from the card to the last result.

use std::time::Duration;

use sachmat::playground::{Argument, Channel, Message, User};

use crate::inputs::{self, member};
use crate::timer::{REPEATS, Timer, find};

/// A Swiss or an arena is timed after so many rounds or waves.
const ROUNDS: usize = 4;

struct Event {
    organiser: User,
    hall: Channel,
    card: Message,
    players: Vec<User>,
}

/// A board is a game that nobody has come to yet.
struct Board {
    game: String,
    table: Channel,
    message: Message,
    players: [User; 2],
}

impl Event {
    async fn announce(timer: &Timer, format: &str, players: usize, more: &[(&str, Argument)]) -> Event {
        let discord = &timer.stage.discord;
        let (organiser, hall) = (discord.user("Olga").admin(), discord.channel("general"));
        timer.command(&organiser, &hall, "server-settings", &[("rated", true.into())]).await;
        let plan = [("name", "Open".into()), ("format", format.into()), ("time", "60+30".into())];
        timer.command(&organiser, &hall, "tournament create", &[&plan, more].concat()).await;
        let players = Vec::from_iter((0..players).map(|number| member(&timer.stage, number)));
        Event { card: timer.latest(&hall, "start").await, organiser, hall, players }
    }

    async fn start(timer: &Timer, format: &str, players: usize, more: &[(&str, Argument)]) -> Event {
        let event = Event::announce(timer, format, players, more).await;
        event.enter_and_start(timer).await;
        event
    }

    async fn enter_and_start(&self, timer: &Timer) {
        let teams = Vec::from_iter(self.card.components().filter_map(|it| it.custom_id.as_deref()).take(2));
        let has_teams = find(&self.card, "join-team").is_some();
        for (number, player) in self.players.iter().enumerate() {
            timer.press(player, &self.card, if has_teams { teams[number % 2] } else { "join" }).await;
        }
        let guest = timer.stage.discord.user("Guest");
        self.order(timer, "add", &[("player", (&guest).into())]).await;
        timer.press(&guest, &self.card, "withdraw (before the start)").await;
        timer.press(&self.organiser, &self.card, "start").await;
    }

    async fn order(&self, timer: &Timer, name: &str, options: &[(&str, Argument)]) {
        timer.command(&self.organiser, &self.hall, &format!("tournament {name}"), options).await;
    }

    /// The tables are archived a few seconds later. At the large size the last boards take that long, so both wait for it.
    async fn cancel(&self, timer: &Timer) {
        let cancel = || timer.stage.discord.slash(&self.organiser, &self.hall, "tournament cancel", []);
        timer.time_with("/tournament cancel", cancel, timer.stage.advance(Duration::from_secs(30))).await.unwrap();
    }

    /// Waits until at least so many boards have this button, and returns them.
    async fn boards(&self, timer: &Timer, button: &str, count: usize) -> Vec<Board> {
        let discord = &timer.stage.discord;
        let board = |table: Channel| {
            let message = discord.messages(&table).into_iter().rfind(|message| !message.rows.is_empty())?;
            let game = find(&message, button)?.id.split(':').nth(1)?.to_owned();
            let pinged = self.players.iter().filter(|player| message.pings.contains(&player.id));
            Some(Board { players: Vec::from_iter(pinged.cloned()).try_into().ok()?, game, table, message })
        };
        for _ in 0..60 {
            let boards = Vec::from_iter(discord.threads(&self.hall).into_iter().filter_map(board));
            if boards.len() >= count {
                return boards;
            }
            timer.stage.advance(Duration::from_secs(2)).await;
        }
        panic!("no {count} boards have come");
    }

    /// Ends a round. The last few games are played, and the others are given their results.
    async fn decide(&self, timer: &Timer, mut boards: Vec<Board>) {
        let played = boards.split_off(boards.len().saturating_sub(REPEATS));
        for (board, score) in boards.iter().zip(["1-0", "0-1", "1-0"].into_iter().cycle()) {
            self.order(timer, "result", &[("game", (&board.game).into()), ("score", score.into())]).await;
        }
        for Board { table, message, mut players, .. } in played {
            timer.press(&players[0], &message, "here").await;
            let opening = || timer.stage.discord.slash(&players[0], &table, "move", [("move", "e4".into())]);
            if timer.time("/move (first)", opening).await.is_err() {
                players.reverse();
                timer.command(&players[0], &table, "move (first)", &[("move", "e4".into())]).await;
            }
            for (player, text) in [(&players[1], "e5"), (&players[0], "Nf3")] {
                timer.command(player, &table, "move", &[("move", text.into())]).await;
            }
            timer.command(&players[1], &table, "resign", &[]).await;
        }
    }

    async fn play_round(&self, timer: &Timer, games: usize) {
        self.decide(timer, self.boards(timer, "here", games).await).await;
    }

    async fn open_next_round(&self, timer: &Timer) {
        // Tables that still rest would put some of the boards off.
        timer.stage.advance(Duration::from_secs(30)).await;
        self.order(timer, "next", &[]).await;
    }

    /// Looks at all that a player can look at.
    async fn look_around(&self, timer: &Timer) {
        let player = &self.players[0];
        timer.look(player, &self.hall, "tournament standings", &[]).await;
        for message in timer.stage.discord.messages(&self.hall).iter().filter(|it| !it.rows.is_empty()) {
            timer.explore(player, message).await;
        }
        for name in ["tournament export", "profile", "games"] {
            timer.look(player, &self.hall, name, &[]).await;
        }
        timer.type_into(player, &self.hall, "tournament standings").await;
    }

    /// Has some players leave, and calls the rest off.
    async fn break_up(&self, timer: &Timer) {
        let card = timer.stage.discord.refresh(&self.card).unwrap();
        for players in self.players.chunks(2).take(REPEATS) {
            let question = timer.press(&players[0], &card, "withdraw").await;
            timer.press(&players[0], question.message(), "withdraw!").await;
            self.order(timer, "remove", &[("player", (&players[1]).into())]).await;
        }
        self.cancel(timer).await;
    }
}

pub async fn swiss(timer: &mut Timer, players: usize) {
    let event = Event::start(timer, "Swiss", players, &[("rounds", 7.into())]).await;
    for _ in 0..ROUNDS {
        event.play_round(timer, players / 2).await;
        event.open_next_round(timer).await;
    }
    inputs::lengthen_games(&mut timer.stage).await;
    event.look_around(timer).await;
    for Board { table, .. } in event.boards(timer, "here", REPEATS).await.iter().take(REPEATS) {
        timer.event("a table is archived", || timer.stage.discord.archive(table)).await;
    }
    for Board { table, .. } in event.boards(timer, "here", REPEATS).await.iter().rev().take(REPEATS) {
        timer.event("a table is deleted", || timer.stage.discord.delete_channel(table)).await;
    }
    event.break_up(timer).await;
}

pub async fn knockout(timer: &Timer, players: usize) {
    let event = Event::start(timer, "Knockout", players, &[]).await;
    let second_round = players.next_power_of_two() / 2;
    event.play_round(timer, players - second_round).await;
    event.open_next_round(timer).await;
    event.look_around(timer).await;
    event.play_round(timer, second_round / 2).await;
    event.cancel(timer).await;
}

pub async fn arena(timer: &mut Timer, players: usize) {
    let event = Event::start(timer, "Arena", players, &[("duration", "2h".into())]).await;
    // Somebody is always resting, or waits for an opponent whom they have not just met.
    let games = players * 2 / 5;
    for _ in 0..ROUNDS {
        event.play_round(timer, games).await;
    }
    inputs::lengthen_games(&mut timer.stage).await;
    event.look_around(timer).await;
    let card = timer.stage.discord.refresh(&event.card).unwrap();
    for player in event.players.iter().rev().take(REPEATS) {
        timer.press(player, &card, "pause").await;
        timer.press(player, &card, "join (again)").await;
    }
    event.boards(timer, "here", games).await;
    event.cancel(timer).await;
}

pub async fn season(timer: &Timer, players: usize) {
    let event = Event::start(timer, "Swiss", players, &[("round-days", 7.into())]).await;
    let boards = event.boards(timer, "meet-day", players / 2).await;
    for Board { table, message, players: [one, other], .. } in boards.iter().take(REPEATS) {
        let zones = timer.press(one, message, "meet-day").await;
        timer.press(one, zones.message(), "meet-zone").await;
        for (user, answer) in [(one, "meet-withdraw"), (other, "meet-accept")] {
            let mut picker = timer.latest(table, "meet-here").await;
            for step in ["meet-day", "meet-hour", "meet-quarter"] {
                picker = timer.press(one, &picker, step).await.message().clone();
            }
            timer.press(one, &picker, "meet-propose").await;
            timer.press(user, &timer.latest(table, answer).await, answer).await;
        }
        for user in [one, other] {
            timer.press(user, &timer.latest(table, "meet-here").await, "meet-here").await;
        }
    }
    event.look_around(timer).await;
    event.break_up(timer).await;
}

pub async fn team_match(timer: &Timer, players: usize) {
    let event =
        Event::start(timer, "Team match", players, &[("teams", "Reds, Blues".into()), ("rounds", 2.into())]).await;
    event.play_round(timer, players / 2).await;
    event.open_next_round(timer).await;
    event.look_around(timer).await;
    event.break_up(timer).await;
}

/// Holds the same small tournament day after day, so that its players have a long record.
pub async fn series(timer: &Timer, players: usize, days: usize) {
    let prize = timer.stage.discord.role("Champion");
    let plan = [
        ("rated", false.into()),
        ("rounds", 1.into()),
        ("starts", "in 2h".into()),
        ("repeat", "Daily".into()),
        ("prize", (&prize).into()),
    ];
    let mut event = Event::announce(timer, "Swiss", players, &plan).await;
    for _ in 0..days {
        event.enter_and_start(timer).await;
        event.play_round(timer, players / 2).await;
        timer.stage.advance(Duration::from_hours(24)).await;
        event.card = timer.latest(&event.hall, "start").await;
    }
    event.look_around(timer).await;
    timer
        .look(&event.players[0], &event.hall, "tournament standings (by name)", &[("tournament", "Open".into())])
        .await;
    let table = timer.press(&event.organiser, &event.card, "series").await;
    let stop = [table.message(), &event.card].into_iter().find(|message| find(message, "series-stop").is_some());
    timer.press(&event.organiser, stop.unwrap(), "series-stop").await;
}
