//! One long game, from its challenge to its review.

use fastrand::Rng;
use sachmat::notation::fen;

use crate::inputs;
use crate::stage::Table;
use crate::timer::{REPEATS, Timer};

pub async fn play(timer: &Timer, plies: usize) {
    let table = timer.stage.table("general");
    let Table { white, black, channel, discord } = &table;
    let chance = &mut Rng::with_seed(3);
    let terms = [("opponent", black.into()), ("color", "White".into()), ("time", "3d".into())];
    timer.press(black, timer.command(white, channel, "challenge", &terms).await.message(), "accept").await;
    let script = inputs::game(plies + 2 * REPEATS, chance);
    let moves = inputs::moves(&script);
    for (ply, (text, user)) in moves.iter().zip([white, black].into_iter().cycle()).enumerate() {
        if ply < plies {
            timer.command(user, channel, "move", &[("move", text.into())]).await;
        } else {
            timer.event("a typed move", || drop(discord.say(user, channel, text))).await;
        }
    }
    assert_eq!(table.fen().await, fen::write(script.current()), "a typed move was not played");
    timer.type_into(white, channel, "move").await;
    for name in ["fen", "pgn", "board"] {
        timer.look(white, channel, name, &[]).await;
    }
    timer.look(&discord.user("Eve"), channel, "board (onlooker)", &[]).await;
    for _ in 0..REPEATS {
        tap_and_take_back(timer, &table).await;
    }
    premove(timer, &table, chance).await;
    timer.command(white, channel, "draw", &[]).await;
    timer.press(black, &timer.latest(channel, "no").await, "no").await;
    timer.press(black, &timer.latest(channel, "draw").await, "draw").await;
    timer.press(white, &timer.latest(channel, "no").await, "no").await;
    timer.command(black, channel, "resign", &[]).await;
    let last_board = timer.latest(channel, "rematch").await;

    timer.explore(white, timer.command(white, channel, "review", &[]).await.message()).await;
    timer.rest().await;
    timer.look(white, channel, "replay", &[]).await;
    timer.explore(white, &timer.latest(channel, "present").await).await;
    timer.rest().await;
    timer.look(white, channel, "share", &[]).await;
    timer.explore(black, &timer.latest(channel, "replay").await).await;
    timer.rest().await;
    timer.explore(white, &last_board).await;
    let pasted = moves.join(" ");
    timer.look(white, channel, "replay (moves)", &[("moves", (&pasted).into())]).await;
    timer.look(white, channel, "diagram", &[("position", (&pasted).into())]).await;
    let said = discord.say(black, channel, &pasted);
    for _ in 0..REPEATS {
        timer.insist("Apps > Replay", || discord.message_command(white, &said, "Replay")).await;
    }
    timer.press(white, &last_board, "rematch").await;
}

async fn tap_and_take_back(timer: &Timer, Table { white, black, channel, .. }: &Table) {
    let picker = timer.picker(white, &timer.latest(channel, "resign").await).await;
    let squares = timer.press(white, &picker, "square").await;
    timer.press(white, squares.message(), "tap").await;
    timer.command(white, channel, "takeback", &[]).await;
    timer.press(black, &timer.latest(channel, "yes").await, "yes").await;
}

/// Black queues a move by a command and by a button, and cancels it each time.
async fn premove(timer: &Timer, table: &Table, chance: &mut Rng) {
    let Table { black, channel, .. } = table;
    let fields = Vec::from_iter(table.fen().await.split(' ').map(str::to_owned));
    let answer = inputs::quiet_move(&format!("{} b - - 0 1", fields[0]), chance);
    let note = timer.command(black, channel, "premove", &[("moves", (&answer).into())]).await;
    timer.explore(black, note.message()).await;
    timer.explore(black, &table.type_move(black, &answer).await).await;
    timer.look(black, channel, "premove (list)", &[]).await;
}
