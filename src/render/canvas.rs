//! A picture's pixels, as indices into a palette.

use std::ops::Range;

use tiny_skia::Mask;

use super::palette::{Ink, Palette};
use super::{BOARD, SQUARE};

/// A canvas is as high as the board, and at least as wide.
pub(super) struct Canvas {
    width: usize,
    pixels: Vec<u8>,
}

impl Canvas {
    pub fn new(width: usize) -> Canvas {
        Canvas::filled(width, 0)
    }

    pub fn filled(width: usize, pixel: u8) -> Canvas {
        Canvas { width, pixels: vec![pixel; width * BOARD] }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// Changes the width, after which the canvas must be painted afresh.
    pub fn set_width(&mut self, width: usize) {
        self.width = width;
        self.pixels.reserve_exact((width * BOARD).saturating_sub(self.pixels.len()));
        self.pixels.resize(width * BOARD, 0);
    }

    /// Returns a line of pixels, counted from the top.
    pub fn line(&self, y: usize) -> &[u8] {
        &self.pixels[y * self.width..][..self.width]
    }

    fn lines_from(&mut self, y: usize) -> impl Iterator<Item = &mut [u8]> {
        self.pixels[y * self.width..].chunks_exact_mut(self.width)
    }

    /// Copies in a painted square, or a column of them, whose top left corner is at `(x, y)`.
    pub fn put_square(&mut self, square: &[u8], (x, y): (usize, usize)) {
        for (line, source) in self.lines_from(y).zip(square.chunks_exact(SQUARE)) {
            line[x..x + SQUARE].copy_from_slice(source);
        }
    }

    /// Sets those pixels of a rectangle for which `pixel` has an answer.
    pub fn fill(&mut self, across: Range<usize>, down: Range<usize>, pixel: impl Fn(usize, usize) -> Option<u8>) {
        for (line, y) in self.lines_from(down.start).zip(down) {
            for x in across.clone() {
                line[x] = pixel(x, y).unwrap_or(line[x]);
            }
        }
    }

    /// Paints through a stencil whose top left corner is at `(x, y)`.
    pub fn stamp(&mut self, stencil: &Mask, ink: &Ink, palette: &Palette, (x, y): (usize, usize)) {
        for (line, row) in self.lines_from(y).zip(stencil.data().chunks_exact(stencil.width() as usize)) {
            for (pixel, &coverage) in line[x..].iter_mut().zip(row) {
                if coverage != 0 {
                    *pixel = ink.over(palette, *pixel, coverage);
                }
            }
        }
    }
}
