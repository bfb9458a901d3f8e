//! Times the GIF of an 80-ply game against the board PNG, and fails if a target is missed.

#[path = "common/game.rs"]
mod game;

use std::error::Error;
use std::time::{Duration, Instant};

use sachmat::render::{Picture, Renderer, Theme};
use sachmat::rules::{Color, Position};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const MAX_BOARDS: f64 = 150.0;
const MAX_KB: f64 = 400.0;
const ROUNDS: usize = 15;

fn main() -> Result<()> {
    let renderer = Renderer::new()?;
    let mut missed = false;
    let game = [vec![Picture::new(*Position::standard().board())], game::pictures()?].concat();
    println!("a GIF of {} plies, at its best of {ROUNDS} rounds", game.len() - 1);
    for theme in Theme::ALL {
        let frames = Vec::from_iter(game.iter().map(|frame| Picture { theme, bottom: Color::White, ..frame.clone() }));
        let mut gif = Duration::MAX;
        let mut pngs = Duration::MAX;
        let mut bytes = 0;
        // Taking turns lets a busy machine slow both sides alike.
        for _ in 0..ROUNDS {
            let started = Instant::now();
            bytes = renderer.gif(&frames)?.len();
            gif = gif.min(started.elapsed());
            let started = Instant::now();
            frames.iter().try_for_each(|frame| renderer.png(frame).map(drop))?;
            pngs = pngs.min(started.elapsed());
        }
        let boards = gif.div_duration_f64(pngs) * frames.len() as f64;
        let kb = bytes as f64 / 1000.0;
        println!("{:<9} {gif:>7.1?} {kb:>4.0} KB, the time of {boards:.0} board PNGs", theme.name());
        missed |= boards > MAX_BOARDS || kb >= MAX_KB;
    }
    if missed {
        return Err(format!("a GIF must cost at most {MAX_BOARDS} boards, and be under {MAX_KB} KB").into());
    }
    Ok(())
}
