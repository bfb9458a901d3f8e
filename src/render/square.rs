//! One square: what can be on it, and how that is painted.

use std::collections::HashMap;

use super::SQUARE;
use super::art::{Art, OUTLINE, piece_index};
use super::palette::{EDGE_STEPS, Palette, edge_step, piece_grey};
use super::theme::{Rgb, SquareShade, Style};
use crate::rules::Piece;

const HALF: f32 = SQUARE as f32 / 2.0;
const DOT_RADIUS: f32 = 13.0;
const RING_RADIUS: f32 = 40.5;
const RING_WIDTH: f32 = 7.0;
/// The glow of a check is solid up to the first radius and gone at the second.
const GLOW_RADII: (f32, f32) = (24.0, 56.0);
/// An explosion reddens its squares by this share of a check's colour, a blend that the palette has.
const BLAST_HEAT: f32 = 9.0 / 24.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Highlight {
    Plain,
    Moved,
    Selected,
    Blasted,
}

/// Holds all that decides a square's pixels, short of coordinates and arrows.
#[derive(Clone, Copy)]
pub(super) struct Look {
    pub shade: SquareShade,
    pub highlight: Highlight,
    pub check: bool,
    pub dot: bool,
    pub piece: Option<Piece>,
}

impl Look {
    pub const COUNT: usize = 13 * 4 * 2 * 2 * 2;

    /// Returns a number below [`Look::COUNT`] that no other look has.
    pub fn index(self) -> usize {
        let piece = self.piece.map_or(12, piece_index);
        let flags = 4 * self.shade as usize + 2 * usize::from(self.check) + usize::from(self.dot);
        (piece * 4 + self.highlight as usize) * 8 + flags
    }

    /// Returns the square's palette indices, row by row.
    pub fn paint(self, art: &Art, style: &Style, palette: &Palette) -> Box<[u8]> {
        let shades = match self.highlight {
            Highlight::Plain | Highlight::Blasted => style.plain,
            Highlight::Moved => style.moved,
            Highlight::Selected => style.selected,
        };
        let heat = if self.highlight == Highlight::Blasted { BLAST_HEAT } else { 0.0 };
        let fill = shades.on(self.shade).under(style.check, heat);
        let marked = self.check || self.dot || (style.shaped_marks && self.highlight != Highlight::Plain);
        let piece = self.piece.map(|piece| art.piece(piece).pixels());

        let mut pixels = vec![palette.nearest(fill); SQUARE * SQUARE];
        if piece.is_none() && !marked {
            return pixels.into();
        }
        let mut known = HashMap::new();
        for at in 0..pixels.len() {
            // Most pixels of a piece are like the one before.
            if let Some(piece) = piece
                && !marked
                && at > 0
                && piece[at] == piece[at - 1]
            {
                pixels[at] = pixels[at - 1];
                continue;
            }
            let top = piece.map(|piece| piece[at]);
            let from_centre = |offset: usize| offset as f32 + 0.5 - HALF;
            let (x, y) = (from_centre(at % SQUARE), from_centre(at / SQUARE));
            let mut color = if marked { self.marks_over(fill, style, x, y) } else { fill };
            if let Some(top) = top.filter(|top| top.alpha() > 0).map(|top| top.demultiply()) {
                let opacity = f32::from(edge_step(top.alpha())) / f32::from(EDGE_STEPS);
                color = color.under(piece_grey(top.green()), opacity);
            }
            pixels[at] = *known.entry(color).or_insert_with(|| palette.nearest(color));
        }
        pixels.into()
    }

    /// Returns the colour under the piece, `x` pixels right of the centre and `y` below it.
    fn marks_over(self, mut color: Rgb, style: &Style, x: f32, y: f32) -> Rgb {
        let radius = x.hypot(y);
        if self.check {
            let (solid, gone) = GLOW_RADII;
            color = color.under(style.check, ((gone - radius) / (gone - solid)).clamp(0.0, 1.0));
        }
        if self.dot {
            let depth = match self.piece {
                Some(_) => RING_WIDTH / 2.0 - (radius - RING_RADIUS).abs(),
                None => DOT_RADIUS - radius,
            };
            color = color.under(style.dot, style.dot_opacity * coverage(depth));
        }
        if style.shaped_marks {
            color = color.under(OUTLINE, self.frame(x, y));
        }
        color
    }

    /// Returns how much of a pixel the shaped marks cover: a thin frame for the last move, a double one for the
    /// selected square, a dashed one for an explosion, and for a check the two corners that no coordinate uses.
    fn frame(self, x: f32, y: f32) -> f32 {
        let from_edge = HALF - x.abs().max(y.abs());
        let framed = match self.highlight {
            Highlight::Plain => false,
            Highlight::Moved => from_edge < 3.0,
            Highlight::Selected => from_edge < 3.0 || (6.0..9.0).contains(&from_edge),
            Highlight::Blasted => from_edge < 4.0 && (x.abs().min(y.abs()) + 5.0) % 20.0 < 10.0,
        };
        match (framed, self.check) {
            (true, _) => 1.0,
            (false, true) => coverage((x - y).abs() - 1.4 * HALF),
            (false, false) => 0.0,
        }
    }
}

/// Returns how much of a pixel a shape covers, when the pixel's centre lies `depth` inside it.
fn coverage(depth: f32) -> f32 {
    (depth + 0.5).clamp(0.0, 1.0)
}
