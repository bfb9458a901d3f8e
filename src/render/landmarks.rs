//! What variants put on the board: the hill, the finish line, and the stars of an explosion.

use std::f32::consts::PI;
use std::sync::OnceLock;

use tiny_skia::{FillRule, Mask, PathBuilder, Transform};

use super::art::Art;
use super::canvas::Canvas;
use super::palette::grey_indices;
use super::{BOARD, Goal, Picture, SQUARE};
use crate::rules::Square;

/// The hill's fence reaches this far to each side of the squares' edge.
const FENCE: usize = 6;
/// The finish line is two rows of tiles with this side.
const TILE: usize = 9;
const STAR_POINTS: u8 = 9;

/// Paints a goal in black and white, which stand out in every theme, and behind the pieces.
pub(super) fn mark_goal(goal: Goal, art: &Art, picture: &Picture, canvas: &mut Canvas) {
    let mut pieces = [[None; 8]; 8];
    for square in Square::all() {
        let (column, row) = picture.place(square);
        pieces[row][column] = picture.board.piece_at(square).map(|piece| art.piece(piece).pixels());
    }
    let behind = |x: usize, y: usize, is_white: bool| {
        let piece = pieces[y / SQUARE][x / SQUARE];
        let is_hidden = piece.is_some_and(|pixels| pixels[y % SQUARE * SQUARE + x % SQUARE].alpha() > 0);
        (!is_hidden).then(|| grey_indices()[if is_white { 0xff } else { 0 }])
    };
    match goal {
        Goal::Hill => {
            let span = 3 * SQUARE - FENCE..5 * SQUARE + FENCE;
            let depth = |at: usize| (at - span.start).min(span.end - 1 - at);
            canvas.fill(span.clone(), span.clone(), |x, y| {
                let depth = Some(depth(x).min(depth(y))).filter(|&depth| depth < 2 * FENCE)?;
                behind(x, y, (4..8).contains(&depth))
            });
        }
        Goal::EighthRank => {
            // The line lies just above the edge between two ranks, where no coordinate is.
            let edge = picture.bottom.pick(SQUARE, 7 * SQUARE);
            canvas.fill(0..BOARD, edge - 2 * TILE..edge, |x, y| behind(x, y, (x / TILE + y / TILE).is_multiple_of(2)));
        }
    }
}

/// Returns the layers of a star that fills a square: its outline, its body and its core.
pub(super) fn star() -> &'static [Mask] {
    static LAYERS: OnceLock<Vec<Mask>> = OnceLock::new();
    LAYERS.get_or_init(|| [(40.0, 22.0), (34.0, 19.0), (21.0, 11.0)].into_iter().filter_map(layer).collect())
}

fn layer((tip, notch): (f32, f32)) -> Option<Mask> {
    let centre = SQUARE as f32 / 2.0;
    let mut path = PathBuilder::new();
    path.move_to(centre, centre - tip);
    for corner in 1..2 * STAR_POINTS {
        let radius = if corner % 2 == 0 { tip } else { notch };
        let (sin, cos) = (PI * f32::from(corner) / f32::from(STAR_POINTS)).sin_cos();
        path.line_to(centre + radius * sin, centre - radius * cos);
    }
    path.close();
    let mut mask = Mask::new(SQUARE as u32, SQUARE as u32)?;
    mask.fill_path(&path.finish()?, FillRule::Winding, true, Transform::identity());
    Some(mask)
}
