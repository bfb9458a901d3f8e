//! Times the board PNG against rendering a whole SVG, over the positions of one game, and fails if a target is missed.

#[path = "common/whole_svg.rs"]
mod whole_svg;

use std::error::Error;
use std::time::{Duration, Instant};

use sachmat::render::{Picture, Renderer, Theme};
use sachmat::rules::{Position, Square};
use tiny_skia::Pixmap;
use whole_svg::WholeSvg;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const MIN_RATIO: f64 = 15.0;
const MAX_MEAN_KB: f64 = 25.0;
const ROUNDS: usize = 5;

/// A quiet Italian game of forty moves. Castling is written as the king moving to its rook.
const GAME: &str = "
    e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d3 d7d6 e1h1 e8h8 f1e1 a7a6 c4b3 c5a7 h2h3 h7h6 b1d2 f8e8
    d2f1 c8e6 b3c2 d6d5 e4d5 e6d5 f1g3 d8d7 c1e3 a7e3 e1e3 a8d8 d1e2 d7d6 a1e1 b7b5 a2a3 g7g6 g3e4 f6e4
    d3e4 d5c4 c2d3 c4d3 e3d3 d6e6 e1d1 d8d3 e2d3 g8g7 d3d5 e6f6 d5c5 e8e6 d1d7 e6e7 d7d5 f6e6 b2b4 f7f5
    e4f5 g6f5 f3h4 g7h7 d5d3 e5e4 d3g3 e7f7 c5e3 f5f4 e3e4 e6e4 g3g4 e4e1 g1h2 e1f2 h4g6 f7g7 g6f8 h7g8";

fn main() -> Result<()> {
    let pictures = pictures()?;
    let baseline = WholeSvg::new()?;
    let started = Instant::now();
    let renderer = Renderer::new()?;
    renderer.png(&pictures[0])?;
    println!("start-up and first board: {:.1?}", started.elapsed());
    for picture in &pictures {
        check_alike(&renderer.png(picture)?, &baseline.png(picture)?)?;
    }

    // Taking turns board by board lets a busy machine slow both sides alike.
    let mut whole = Tally::new(pictures.len());
    let mut ours = Theme::ALL.map(|theme| (theme, Tally::new(pictures.len())));
    for _ in 0..ROUNDS {
        for (board, picture) in pictures.iter().enumerate() {
            whole.measure(board, || baseline.png(picture))?;
            for (theme, tally) in &mut ours {
                let picture = Picture { theme: *theme, ..picture.clone() };
                tally.measure(board, || Ok(renderer.png(&picture)?))?;
            }
        }
    }

    println!("mean of {} boards, each at its best of {ROUNDS} rounds", pictures.len());
    println!("{:<18} {:>7.3} ms {:>5.1} KB", "whole SVG", whole.mean_ms(), whole.mean_kb());
    let mut missed = false;
    for (theme, tally) in &ours {
        let (name, ratio) = (format!("sachmat, {theme:?}"), whole.mean_ms() / tally.mean_ms());
        println!("{name:<18} {:>7.3} ms {:>5.1} KB {ratio:>5.1} times faster", tally.mean_ms(), tally.mean_kb());
        missed |= ratio < MIN_RATIO || tally.mean_kb() > MAX_MEAN_KB;
    }
    if missed {
        return Err(format!("a board must be {MIN_RATIO} times faster and at most {MAX_MEAN_KB} KB").into());
    }
    Ok(())
}

/// The board after each move, as the bot shows it.
fn pictures() -> Result<Vec<Picture>> {
    let mut position = Position::standard();
    let mut pictures = Vec::new();
    for text in GAME.split_whitespace() {
        let squares = Square::from_name(&text[..2]).zip(Square::from_name(&text[2..]));
        let mv = squares.and_then(|(from, target)| position.find_move(from, target, None)).ok_or(text)?;
        position = position.play(mv).ok_or(text)?;
        pictures.push(Picture {
            bottom: position.turn(),
            last_move: Some((mv.from(), mv.to())),
            check: position.is_check().then(|| position.king(position.turn())),
            ..Picture::new(*position.board())
        });
    }
    Ok(pictures)
}

/// The race is fair only if both sides draw the same picture.
fn check_alike(ours: &[u8], theirs: &[u8]) -> Result<()> {
    let (ours, theirs) = (Pixmap::decode_png(ours)?, Pixmap::decode_png(theirs)?);
    let unlike = ours.data().iter().zip(theirs.data()).filter(|(a, b)| a.abs_diff(**b) > 48).count();
    if unlike > 100 {
        return Err(format!("the baseline draws another picture: {unlike} samples differ").into());
    }
    Ok(())
}

/// Each board's best time and its size in bytes.
struct Tally(Vec<(Duration, usize)>);

impl Tally {
    fn new(boards: usize) -> Tally {
        Tally(vec![(Duration::MAX, 0); boards])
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
