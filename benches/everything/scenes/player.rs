//! One player with many games behind her, and many slow ones going on.

use fastrand::Rng;

use crate::inputs::{self, member};
use crate::timer::{REPEATS, Timer};

pub async fn play(timer: &mut Timer, finished: usize, ongoing: usize) {
    inputs::fill_club(&mut timer.stage, 25, 2 * finished).await;
    let (stage, discord) = (&timer.stage, &timer.stage.discord);
    let (ann, boss, hall) = (&discord.user("Ann"), &discord.user("Boss").admin(), &discord.channel("general"));
    timer.look(ann, hall, "games (all over)", &[]).await;
    let chance = &mut Rng::with_seed(4);
    for number in 0..ongoing {
        let (opponent, room) = (&member(stage, number), &discord.channel(&format!("room-{number}")));
        let terms =
            [("opponent", ann.into()), ("color", "Black".into()), ("time", "3d".into()), ("rated", true.into())];
        timer.press(ann, timer.command(opponent, room, "challenge", &terms).await.message(), "accept").await;
        for (text, user) in inputs::moves(&inputs::game(30, chance)).iter().zip([ann, opponent].into_iter().cycle()) {
            timer.command(user, room, "move", &[("move", text.into())]).await;
        }
    }
    timer.look(ann, hall, "games", &[]).await;
    timer.look(boss, hall, "games (another's)", &[("player", ann.into())]).await;
    timer.look(ann, hall, "games (live)", &[("show", "Live".into())]).await;
    timer.look(ann, hall, "profile", &[]).await;
    timer.type_into(ann, hall, "replay").await;
    let board = timer.latest(&discord.channel("room-0"), "resign").await;
    let squares = timer.press(ann, &timer.picker(ann, &board).await, "square").await;
    timer.explore(ann, timer.press(ann, squares.message(), "tap").await.message()).await;
    timer.look(ann, hall, "share", &[]).await;
    timer.command(ann, hall, "review", &[("game", "2".into())]).await;
    timer.command(ann, hall, "computer", &[("color", "White".into()), ("level", 1.into())]).await;
    for text in ["Nf3", "g3", "Bg2", "O-O"] {
        timer.command(ann, hall, "move (computer)", &[("move", text.into())]).await;
    }
    timer.explore(ann, timer.command(ann, hall, "hint", &[]).await.message()).await;
    timer.command(ann, hall, "resign", &[]).await;
    for _ in 0..REPEATS {
        timer.press(ann, timer.command(ann, hall, "away", &[("days", 2.into())]).await.message(), "im-back").await;
    }

    let player = || ("player", ann.into());
    timer.look(boss, hall, "mod report", &[player()]).await;
    for game in ["2", "4", "6"] {
        timer.command(boss, hall, "mod void", &[("game", game.into())]).await;
    }
    timer.command(boss, hall, "mod bar", &[player(), ("refund", true.into())]).await;
    timer.command(boss, hall, "mod unbar", &[player()]).await;
    timer.press(ann, timer.command(ann, hall, "forget-me", &[]).await.message(), "forget").await;
}
