//! The embedded drawings and font, rasterised.

use std::sync::Arc;

use resvg::usvg::{self, fontdb};
use tiny_skia::{Mask, MaskType, Pixmap, Transform};

use super::theme::Rgb;
use super::{RenderError, SQUARE};
use crate::rules::{File, Piece, Rank};

/// The colour that every piece is outlined in. The palette counts on that, and on the pieces being grey.
pub(super) const OUTLINE: Rgb = Rgb::hex(0x111111);
/// The side of the box that holds a coordinate, in pixels.
pub(super) const LABEL: usize = 26;

macro_rules! drawings {
    ($($name:literal),*) => {
        [$([
            include_str!(concat!("../../assets/pieces/white-", $name, ".svg")),
            include_str!(concat!("../../assets/pieces/black-", $name, ".svg")),
        ]),*]
    };
}

/// In the order of [`piece_index`].
const DRAWINGS: [[&str; 2]; 6] = drawings!("pawn", "knight", "bishop", "rook", "queen", "king");

/// Numbers the pieces from 0 to 11.
pub(super) fn piece_index(piece: Piece) -> usize {
    2 * piece.role as usize + piece.color as usize
}

/// What all themes share.
pub(super) struct Art {
    pieces: Vec<Pixmap>,
    files: Vec<Mask>,
    ranks: Vec<Mask>,
}

impl Art {
    pub fn new() -> Result<Art, RenderError> {
        let font = usvg::FontdbResolver::new(fonts);
        let resolvers = usvg::Resolvers { font: &font, ..usvg::Resolvers::default() };
        let label = |text: char, position: &str| {
            let svg = format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {LABEL} {LABEL}">
                <text {position} font-family="DejaVu Sans" font-weight="bold" font-size="20">{text}</text></svg>"#
            );
            rasterise(&svg, LABEL, &resolvers).map(|pixmap| Mask::from_pixmap(pixmap.as_ref(), MaskType::Alpha))
        };
        let pieces = DRAWINGS.as_flattened().iter().map(|svg| rasterise(svg, SQUARE, &resolvers));
        Ok(Art {
            pieces: pieces.collect::<Result<_, _>>()?,
            files: ('a'..='h').map(|c| label(c, r#"x="24" y="20" text-anchor="end""#)).collect::<Result<_, _>>()?,
            ranks: ('1'..='8').map(|c| label(c, r#"x="2" y="19""#)).collect::<Result<_, _>>()?,
        })
    }

    pub fn piece(&self, piece: Piece) -> &Pixmap {
        &self.pieces[piece_index(piece)]
    }

    /// A file's letter, set for the bottom right corner of a square.
    pub fn file(&self, file: File) -> &Mask {
        &self.files[file as usize]
    }

    /// A rank's digit, set for the top left corner of a square.
    pub fn rank(&self, rank: Rank) -> &Mask {
        &self.ranks[rank as usize]
    }
}

/// The one embedded font, DejaVu Sans Bold.
pub(super) fn fonts() -> fontdb::Database {
    let mut fonts = fontdb::Database::new();
    fonts.load_font_source(fontdb::Source::Binary(Arc::new(dejavu::sans::bold())));
    fonts
}

pub(super) fn rasterise(svg: &str, side: usize, resolvers: &usvg::Resolvers) -> Result<Pixmap, RenderError> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), resolvers)?;
    let mut pixmap = Pixmap::new(side as u32, side as u32).ok_or(RenderError::Blank)?;
    let scale = side as f32 / tree.size().width();
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    // resvg drops text without a word when it finds no font for it.
    if pixmap.pixels().iter().all(|pixel| pixel.alpha() == 0) {
        return Err(RenderError::Blank);
    }
    Ok(pixmap)
}
