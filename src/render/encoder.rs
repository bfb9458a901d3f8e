//! Turns a canvas into a PNG.
//!
//! The png crate writes the chunks, but zlib-rs is driven from here: png would allocate a new compressor for every
//! board, and faulting in fresh memory costs half as much again as the compression.

use zlib_rs::{Deflate, DeflateConfig, DeflateFlush, Status};

use super::canvas::Canvas;
use super::{BOARD, RenderError, WIDEST};

/// This filter of PNG's stores each pixel less the one above it, which turns most of a board into zeros.
const FILTER_UP: u8 = 2;
/// Level 1 makes much larger files, and level 3 is much slower.
const LEVEL: i32 = 2;
/// Lines are filtered this many at a time, few enough to stay in the processor's cache.
const BATCH: usize = 24;
const _: () = assert!(BOARD.is_multiple_of(BATCH));

/// Holds a compressor and its buffers, to be used for one board after another.
pub(super) struct Encoder {
    deflate: Deflate,
    filtered: Vec<u8>,
    compressed: Vec<u8>,
}

impl Encoder {
    pub fn new() -> Encoder {
        Encoder {
            deflate: Deflate::new_with_config(DeflateConfig { level: LEVEL, ..DeflateConfig::default() }),
            filtered: vec![0; BATCH * (1 + WIDEST)],
            compressed: vec![0; zlib_rs::compress_bound(BOARD * (1 + WIDEST))],
        }
    }

    pub fn png(&mut self, canvas: &Canvas, palette: &[u8]) -> Result<Vec<u8>, RenderError> {
        let compressed = self.compress(canvas)?;
        let mut bytes = Vec::with_capacity(compressed.len() + palette.len() + 100);
        let mut encoder = png::Encoder::new(&mut bytes, canvas.width() as u32, BOARD as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette);
        let mut writer = encoder.write_header()?;
        writer.write_chunk(png::chunk::IDAT, compressed)?;
        writer.finish()?;
        Ok(bytes)
    }

    fn compress(&mut self, canvas: &Canvas) -> Result<&[u8], RenderError> {
        self.deflate.reset();
        let mut above = &[0; WIDEST][..];
        let filtered = &mut self.filtered[..BATCH * (1 + canvas.width())];
        for top in (0..BOARD).step_by(BATCH) {
            for (filtered, y) in filtered.chunks_exact_mut(1 + canvas.width()).zip(top..) {
                filtered[0] = FILTER_UP;
                subtract(&mut filtered[1..], canvas.line(y), above);
                above = canvas.line(y);
            }
            let free = &mut self.compressed[self.deflate.total_out() as usize..];
            self.deflate.compress(filtered, free, DeflateFlush::NoFlush).map_err(|_| RenderError::Deflate)?;
        }
        let free = &mut self.compressed[self.deflate.total_out() as usize..];
        match self.deflate.compress(&[], free, DeflateFlush::Finish) {
            Ok(Status::StreamEnd) => Ok(&self.compressed[..self.deflate.total_out() as usize]),
            _ => Err(RenderError::Deflate),
        }
    }
}

/// Stores each pixel less the one above it.
fn subtract(filtered: &mut [u8], line: &[u8], above: &[u8]) {
    // With all three of one length, the compiler checks no bounds in the loop.
    let width = line.len();
    let (filtered, above) = (&mut filtered[..width], &above[..width]);
    // In the unoptimised build of `cargo run`, iterators here would take most of a board's time.
    let mut at = 0;
    while at < width {
        filtered[at] = line[at].wrapping_sub(above[at]);
        at += 1;
    }
}
