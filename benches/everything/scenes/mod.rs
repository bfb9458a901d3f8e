//! Each scene builds one kind of input on a stage of its own, and does there whatever could depend on its size.

mod club;
mod crowd;
mod events;
mod files;
mod game;
mod player;
mod tools;

use crate::timer::Timer;
use crate::timings::Timings;

pub const SCENES: [&str; 12] =
    ["game", "player", "club", "crowd", "files", "swiss", "knockout", "arena", "season", "teams", "series", "tools"];

/// Plays a scene at 1 or at 10 times its small size.
pub async fn play(scene: &str, scale: usize) -> Timings {
    if scene == "tools" {
        return tools::play(scale).await;
    }
    let mut timer = Timer::new().await;
    match scene {
        "game" => game::play(&timer, 30 * scale).await,
        "player" => player::play(&mut timer, 50 * scale, 5 * scale).await,
        "club" => club::play(&mut timer, 200 * scale).await,
        "crowd" => crowd::play(&timer, 25 * scale).await,
        "files" => files::play(&timer, 500 * scale).await,
        "swiss" => events::swiss(&mut timer, 25 * scale).await,
        "knockout" => events::knockout(&timer, 12 * scale).await,
        "arena" => events::arena(&mut timer, 25 * scale).await,
        "season" => events::season(&timer, 25 * scale).await,
        "teams" => events::team_match(&timer, 12 * scale).await,
        _ => events::series(&timer, 25, 2 * scale).await,
    }
    timer.finish()
}
