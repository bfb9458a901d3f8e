//! A PGN file of many games, and a study of many variations.

use fastrand::Rng;

use crate::inputs;
use crate::timer::Timer;

pub async fn play(timer: &Timer, games: usize) {
    let discord = &timer.stage.discord;
    let (ann, room) = (&discord.user("Ann"), &discord.channel("general"));
    let chance = &mut Rng::with_seed(5);
    let file = |text: String| [("file", discord.upload("games.pgn", text).into())];

    let mut study = "1. e4".to_owned();
    for _ in 0..games / 25 {
        study += &format!(" (1. {} {{An idea.}})", inputs::moves(&inputs::game(20, chance)).join(" "));
    }
    let viewer = timer.command(ann, room, "replay (study)", &file(study + " *")).await;
    timer.explore(ann, viewer.message()).await;
    timer.rest().await;
    timer.look(ann, room, "replay (file)", &file(inputs::pgn(games, chance))).await;
    timer.look(ann, room, "review (file)", &file(inputs::pgn(games, chance))).await;
    let flawed = discord.slash(ann, room, "replay", file("1. e4 e5 2. Ke3 *".to_owned())).await.unwrap();
    timer.explore(ann, flawed.message()).await;
}
