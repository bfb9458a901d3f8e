//! The embedded drawings and font, rasterised.

use std::sync::Arc;

use resvg::usvg::{self, fontdb};
use tiny_skia::{Mask, MaskType, Pixmap, Transform};

use super::theme::Rgb;
use super::{RenderError, SQUARE};
use crate::rules::{File, Piece, Rank};

/// Every piece is outlined in this colour. The palette counts on that, and on the pieces being grey.
pub(super) const OUTLINE: Rgb = Rgb::hex(0x111111);
/// This is the side of the box that holds a coordinate, in pixels.
pub(super) const LABEL: usize = 30;
/// The pieces are drawn this much smaller than their square, which leaves its corners to the coordinates.
pub(super) const PIECE_SCALE: f32 = 0.9;

macro_rules! drawings {
    ($($name:literal),*) => {
        [$([
            include_str!(concat!("../../assets/pieces/white-", $name, ".svg")),
            include_str!(concat!("../../assets/pieces/black-", $name, ".svg")),
        ]),*]
    };
}

/// The drawings are in the order of [`piece_index`].
const DRAWINGS: [[&str; 2]; 6] = drawings!("pawn", "knight", "bishop", "rook", "queen", "king");

/// Numbers the pieces from 0 to 11.
pub(super) fn piece_index(piece: Piece) -> usize {
    2 * piece.role as usize + piece.color as usize
}

/// Holds what all themes share.
pub(super) struct Art {
    pieces: Vec<Pixmap>,
    files: Vec<Mask>,
    ranks: Vec<Mask>,
    digits: Vec<Pixmap>,
}

impl Art {
    pub fn new() -> Result<Art, RenderError> {
        let font = usvg::FontdbResolver::new(fonts);
        let resolvers = usvg::Resolvers { font: &font, ..usvg::Resolvers::default() };
        let glyph = |text: char, position: &str| {
            let svg = format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {LABEL} {LABEL}">
                <text {position} font-family="DejaVu Sans" font-weight="bold" font-size="26">{text}</text></svg>"#
            );
            rasterise(&svg, LABEL, 1.0, &resolvers)
        };
        let label = |text, position| glyph(text, position).map(|it| Mask::from_pixmap(it.as_ref(), MaskType::Alpha));
        let pieces = DRAWINGS.as_flattened().iter().map(|svg| rasterise(svg, SQUARE, PIECE_SCALE, &resolvers));
        Ok(Art {
            pieces: pieces.collect::<Result<_, _>>()?,
            files: ('a'..='h').map(|c| label(c, r#"x="30" y="24" text-anchor="end""#)).collect::<Result<_, _>>()?,
            ranks: ('1'..='8').map(|c| label(c, r#"x="0" y="21""#)).collect::<Result<_, _>>()?,
            digits: ('0'..='9')
                .map(|c| glyph(c, r#"x="15" y="24.5" text-anchor="middle""#))
                .collect::<Result<_, _>>()?,
        })
    }

    pub fn piece(&self, piece: Piece) -> &Pixmap {
        &self.pieces[piece_index(piece)]
    }

    /// Returns a file's letter, set for the bottom right corner of a square.
    pub fn file(&self, file: File) -> &Mask {
        &self.files[file as usize]
    }

    /// Returns a rank's digit, set for the top left corner of a square.
    pub fn rank(&self, rank: Rank) -> &Mask {
        &self.ranks[rank as usize]
    }

    /// Returns a number's last digit, in black and in the middle of its box.
    pub fn digit(&self, number: u8) -> &Pixmap {
        &self.digits[usize::from(number % 10)]
    }
}

/// Returns the one embedded font, DejaVu Sans Bold.
pub(super) fn fonts() -> fontdb::Database {
    let mut fonts = fontdb::Database::new();
    fonts.load_font_source(fontdb::Source::Binary(Arc::new(dejavu::sans::bold())));
    fonts
}

pub(super) fn rasterise(
    svg: &str,
    side: usize,
    share: f32,
    resolvers: &usvg::Resolvers,
) -> Result<Pixmap, RenderError> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), resolvers)?;
    let mut pixmap = Pixmap::new(side as u32, side as u32).ok_or(RenderError::Blank)?;
    let scale = share * side as f32 / tree.size().width();
    let margin = (1.0 - share) * side as f32 / 2.0;
    resvg::render(&tree, Transform::from_scale(scale, scale).post_translate(margin, margin), &mut pixmap.as_mut());
    // resvg drops text without a word when it finds no font for it.
    if pixmap.pixels().iter().all(|pixel| pixel.alpha() == 0) {
        return Err(RenderError::Blank);
    }
    Ok(pixmap)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_coordinate_touches_a_piece() {
        let art = Art::new().unwrap();
        for (labels, corner) in [(&art.ranks, 0), (&art.files, SQUARE - LABEL)] {
            for (number, label) in labels.iter().enumerate() {
                let ink = (0..LABEL * LABEL).filter(|&at| label.data()[at] > 64);
                for (x, y) in ink.map(|at| ((corner + at % LABEL) as u32, (corner + at / LABEL) as u32)) {
                    let around = [(x, y), (x + 1, y), (x.saturating_sub(1), y), (x, y + 1), (x, y.saturating_sub(1))];
                    let covers = |piece: &Pixmap| {
                        around.iter().any(|&(x, y)| piece.pixel(x, y).is_some_and(|it| it.alpha() > 64))
                    };
                    assert_eq!(art.pieces.iter().position(covers), None, "label {number} at {x}, {y}");
                }
            }
        }
    }
}
