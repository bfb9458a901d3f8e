//! Times the board PNG against rendering a whole SVG, over the positions of one game, and fails if a target is missed.

#[path = "common/game.rs"]
mod game;
#[path = "common/whole_svg.rs"]
mod whole_svg;

use std::error::Error;
use std::time::{Duration, Instant};

use sachmat::render::{Arrow, ArrowKind, Picture, Renderer, Theme};
use sachmat::rules::Square;
use tiny_skia::Pixmap;
use whole_svg::WholeSvg;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const MIN_RATIO: f64 = 15.0;
const MAX_MEAN_KB: f64 = 25.0;
const ROUNDS: usize = 5;

fn main() -> Result<()> {
    let pictures = game::pictures()?;
    let baseline = WholeSvg::new()?;
    let started = Instant::now();
    let renderer = Renderer::new()?;
    renderer.png(&pictures[0])?;
    println!("start-up and first board: {:.1?}", started.elapsed());
    for picture in &pictures {
        check_alike(&renderer.png(picture)?, &baseline.png(picture)?)?;
    }

    // Taking turns board by board lets a busy machine slow both sides alike.
    let mut whole = Timings::new(pictures.len());
    let mut ours = Theme::ALL.map(|theme| (theme, Timings::new(pictures.len())));
    for _ in 0..ROUNDS {
        let renderer = warmed_up(&pictures)?;
        for (board, picture) in pictures.iter().enumerate() {
            whole.measure(board, || baseline.png(picture))?;
            for (theme, timings) in &mut ours {
                let picture = Picture { theme: *theme, ..picture.clone() };
                timings.measure(board, || Ok(renderer.png(&picture)?))?;
            }
        }
    }

    println!("mean of {} boards, each at its best of {ROUNDS} rounds", pictures.len());
    println!("{:<18} {:>7.3} ms {:>5.1} KB", "whole SVG", whole.mean_ms(), whole.mean_kb());
    let mut missed = false;
    for (theme, timings) in &ours {
        let name = format!("sachmat, {theme:?}");
        let ratio = whole.mean_ms() / timings.mean_ms();
        println!("{name:<18} {:>7.3} ms {:>5.1} KB {ratio:>5.1} times faster", timings.mean_ms(), timings.mean_kb());
        missed |= ratio < MIN_RATIO || timings.mean_kb() > MAX_MEAN_KB;
    }
    if missed {
        return Err(format!("a board must be {MIN_RATIO} times faster and at most {MAX_MEAN_KB} KB").into());
    }
    Ok(())
}

/// Returns a renderer that has painted each square of these pictures, and kept no row of them: one with an arrow never is.
fn warmed_up(pictures: &[Picture]) -> Result<Renderer> {
    let renderer = Renderer::new()?;
    let arrows = Vec::from_iter(Square::all().take(1).map(|square| Arrow::new(square, square, ArrowKind::Plain)));
    for theme in Theme::ALL {
        for picture in pictures {
            renderer.png(&Picture { theme, arrows: arrows.clone(), ..picture.clone() })?;
        }
    }
    Ok(renderer)
}

/// The race is fair only if both sides draw the same picture.
fn check_alike(ours: &[u8], theirs: &[u8]) -> Result<()> {
    let ours = Pixmap::decode_png(ours)?;
    let theirs = Pixmap::decode_png(theirs)?;
    let unlike = ours.data().iter().zip(theirs.data()).filter(|(a, b)| a.abs_diff(**b) > 48).count();
    if unlike > 100 {
        return Err(format!("the baseline draws another picture: {unlike} samples differ").into());
    }
    Ok(())
}

/// Holds each board's best time and its size in bytes.
struct Timings(Vec<(Duration, usize)>);

impl Timings {
    fn new(boards: usize) -> Timings {
        Timings(vec![(Duration::MAX, 0); boards])
    }

    fn measure(&mut self, board: usize, draw: impl FnOnce() -> Result<Vec<u8>>) -> Result<()> {
        let started = Instant::now();
        let png = draw()?;
        self.0[board] = (self.0[board].0.min(started.elapsed()), png.len());
        Ok(())
    }

    fn mean_ms(&self) -> f64 {
        self.0.iter().map(|(time, _)| time.as_secs_f64() * 1000.0).sum::<f64>() / self.0.len() as f64
    }

    fn mean_kb(&self) -> f64 {
        self.0.iter().map(|&(_, bytes)| bytes as f64 / 1000.0).sum::<f64>() / self.0.len() as f64
    }
}
