//! A board's pixels, as indices into a palette.

use tiny_skia::Mask;

use super::palette::{Ink, Palette};
use super::{BOARD, SQUARE};

pub(super) struct Canvas {
    lines: Vec<[u8; BOARD]>,
}

impl Canvas {
    pub fn new() -> Canvas {
        Canvas::filled(0)
    }

    pub fn filled(pixel: u8) -> Canvas {
        Canvas { lines: vec![[pixel; BOARD]; BOARD] }
    }

    /// Returns the pixels, from the top line down.
    pub fn lines(&self) -> &[[u8; BOARD]] {
        &self.lines
    }

    /// Copies in a painted square whose top left corner is at `(x, y)`.
    pub fn put_square(&mut self, square: &[u8], (x, y): (usize, usize)) {
        for (line, source) in self.lines[y..].iter_mut().zip(square.chunks_exact(SQUARE)) {
            line[x..x + SQUARE].copy_from_slice(source);
        }
    }

    /// Paints through a stencil whose top left corner is at `(x, y)`.
    pub fn stamp(&mut self, stencil: &Mask, ink: &Ink, palette: &Palette, (x, y): (usize, usize)) {
        for (line, row) in self.lines[y..].iter_mut().zip(stencil.data().chunks_exact(stencil.width() as usize)) {
            for (pixel, &coverage) in line[x..].iter_mut().zip(row) {
                if coverage != 0 {
                    *pixel = ink.over(palette, *pixel, coverage);
                }
            }
        }
    }
}
