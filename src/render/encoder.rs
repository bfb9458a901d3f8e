//! Turns a canvas into a PNG.
//!
//! The png crate writes the chunks, but zlib-rs is driven from here: png would allocate a new compressor for every
//! board, and faulting in fresh memory costs half as much again as the compression.

use zlib_rs::{Deflate, DeflateConfig, DeflateFlush, Status};

use super::canvas::Canvas;
use super::{BOARD, RenderError};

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
    filtered: Vec<[u8; 1 + BOARD]>,
    compressed: Vec<u8>,
}

impl Encoder {
    pub fn new() -> Encoder {
        Encoder {
            deflate: Deflate::new_with_config(DeflateConfig { level: LEVEL, ..DeflateConfig::default() }),
            filtered: vec![[FILTER_UP; 1 + BOARD]; BATCH],
            compressed: vec![0; zlib_rs::compress_bound(BOARD * (1 + BOARD))],
        }
    }

    pub fn png(&mut self, canvas: &Canvas, palette: &[u8]) -> Result<Vec<u8>, RenderError> {
        let compressed = self.compress(canvas)?;
        let mut bytes = Vec::with_capacity(compressed.len() + palette.len() + 100);
        let mut encoder = png::Encoder::new(&mut bytes, BOARD as u32, BOARD as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette);
        let mut writer = encoder.write_header()?;
        writer.write_chunk(png::chunk::IDAT, compressed)?;
        writer.finish()?;
        Ok(bytes)
    }

    fn compress(&mut self, canvas: &Canvas) -> Result<&[u8], RenderError> {
        self.deflate.reset();
        let mut above = &[0; BOARD];
        for batch in canvas.lines().chunks(BATCH) {
            for (filtered, line) in self.filtered.iter_mut().zip(batch) {
                subtract(filtered, line, above);
                above = line;
            }
            let free = &mut self.compressed[self.deflate.total_out() as usize..];
            let filtered = self.filtered.as_flattened();
            self.deflate.compress(filtered, free, DeflateFlush::NoFlush).map_err(|_| RenderError::Deflate)?;
        }
        let free = &mut self.compressed[self.deflate.total_out() as usize..];
        match self.deflate.compress(&[], free, DeflateFlush::Finish) {
            Ok(Status::StreamEnd) => Ok(&self.compressed[..self.deflate.total_out() as usize]),
            _ => Err(RenderError::Deflate),
        }
    }
}

/// Stores each pixel less the one above it. The first byte, which names the filter, is left alone.
fn subtract(filtered: &mut [u8; 1 + BOARD], line: &[u8; BOARD], above: &[u8; BOARD]) {
    // In the unoptimised build of `cargo run`, iterators here would take most of a board's time.
    let mut at = 0;
    while at < BOARD {
        filtered[1 + at] = line[at].wrapping_sub(above[at]);
        at += 1;
    }
}
