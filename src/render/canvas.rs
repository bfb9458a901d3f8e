//! A board's pixels, as indices into a palette.

use tiny_skia::Mask;

use super::palette::{Ink, Palette};
use super::{BOARD, SQUARE};

pub(super) struct Canvas<'a> {
    palette: &'a Palette,
    pixels: Vec<u8>,
}

impl<'a> Canvas<'a> {
    pub fn new(palette: &'a Palette) -> Canvas<'a> {
        Canvas { palette, pixels: vec![0; BOARD * BOARD] }
    }

    /// Copies in a painted square whose top left corner is at `(x, y)`.
    pub fn put_square(&mut self, square: &[u8], (x, y): (usize, usize)) {
        for (line, source) in self.pixels.chunks_exact_mut(BOARD).skip(y).zip(square.chunks_exact(SQUARE)) {
            line[x..x + SQUARE].copy_from_slice(source);
        }
    }

    /// Paints through a stencil whose top left corner is at `(x, y)`.
    pub fn stamp(&mut self, stencil: &Mask, ink: &Ink, (x, y): (usize, usize)) {
        let rows = stencil.data().chunks_exact(stencil.width() as usize);
        for (line, row) in self.pixels.chunks_exact_mut(BOARD).skip(y).zip(rows) {
            for (pixel, &coverage) in line[x..].iter_mut().zip(row) {
                if coverage != 0 {
                    *pixel = ink.over(self.palette, *pixel, coverage);
                }
            }
        }
    }

    pub fn png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, BOARD as u32, BOARD as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.bytes());
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        encoder.set_filter(png::Filter::Up);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(bytes)
    }
}
