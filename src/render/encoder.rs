//! Turns a canvas into a PNG, one row of squares at a time.
//!
//! The png crate writes the chunks, but zlib-rs is driven from here, so that a row which was compressed for one board can go
//! into the next as it is.

use zlib_rs::adler32::{adler32, adler32_combine};
use zlib_rs::{Deflate, DeflateConfig, DeflateFlush};

use super::canvas::Canvas;
use super::{BOARD, RenderError, SQUARE, WIDEST};

const FILTER_NONE: u8 = 0;
/// This filter of PNG's stores each pixel less the one above it, which turns most of a board into zeros.
const FILTER_UP: u8 = 2;
/// Level 1 makes much larger files, and level 3 is much slower.
const LEVEL: i32 = 2;
const ZLIB_HEADER: [u8; 2] = [0x78, 0x5e];
const EMPTY_LAST_BLOCK: [u8; 2] = [3, 0];
const EMPTY_ADLER: u32 = 1;

/// A row of squares as deflate blocks that refer to nothing outside them.
pub(super) struct CompressedRow {
    blocks: Box<[u8]>,
    adler: u32,
}

/// Holds a compressor and its buffers. Faulting in fresh ones would cost half as much again as compressing a board.
pub(super) struct Encoder {
    deflate: Deflate,
    filtered: Vec<u8>,
    compressed: Vec<u8>,
}

impl Encoder {
    pub fn new() -> Encoder {
        Encoder {
            // A negative window leaves out zlib's header and checksum.
            deflate: Deflate::new_with_config(DeflateConfig {
                level: LEVEL,
                window_bits: -15,
                ..DeflateConfig::default()
            }),
            filtered: vec![0; SQUARE * (1 + WIDEST)],
            compressed: vec![0; zlib_rs::compress_bound(SQUARE * (1 + WIDEST))],
        }
    }

    pub fn compress(&mut self, canvas: &Canvas, row: usize) -> Result<CompressedRow, RenderError> {
        let top = row * SQUARE;
        let filtered = &mut self.filtered[..SQUARE * (1 + canvas.width())];
        for (filtered, y) in filtered.chunks_exact_mut(1 + canvas.width()).zip(top..) {
            if y == top {
                filtered[0] = FILTER_NONE;
                filtered[1..].copy_from_slice(canvas.line(y));
            } else {
                filtered[0] = FILTER_UP;
                subtract(&mut filtered[1..], canvas.line(y), canvas.line(y - 1));
            }
        }
        self.deflate.reset();
        self.deflate
            .compress(filtered, &mut self.compressed, DeflateFlush::SyncFlush)
            .map_err(|_| RenderError::Deflate)?;
        let blocks = self.compressed[..self.deflate.total_out() as usize].into();
        Ok(CompressedRow { blocks, adler: adler32(EMPTY_ADLER, filtered) })
    }
}

/// Joins the rows of a picture of this width, from the top down.
pub(super) fn png(rows: &[impl AsRef<CompressedRow>], width: usize, palette: &[u8]) -> Result<Vec<u8>, RenderError> {
    let rows = rows.iter().map(AsRef::as_ref);
    let row_bytes = (SQUARE * (1 + width)) as u64;
    let adler = rows.clone().fold(EMPTY_ADLER, |adler, row| adler32_combine(adler, row.adler, row_bytes)).to_be_bytes();
    let parts =
        [&ZLIB_HEADER[..]].into_iter().chain(rows.map(|row| &*row.blocks)).chain([&EMPTY_LAST_BLOCK[..], &adler]);
    let stream = Vec::from_iter(parts).concat();

    let mut bytes = Vec::with_capacity(stream.len() + palette.len() + 100);
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, BOARD as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    let mut writer = encoder.write_header()?;
    writer.write_chunk(png::chunk::IDAT, &stream)?;
    writer.finish()?;
    Ok(bytes)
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
