//! The shape of an arrow.

use tiny_skia::{FillRule, Mask, PathBuilder, Rect, Transform};

use super::theme::Style;
use super::{Arrow, ArrowKind, Picture, SQUARE};

/// The tail starts this far from the centre of its square, so that the piece there stays readable.
const TAIL_GAP: f32 = 24.0;
const SHAFT: f32 = 16.0;
const HEAD: f32 = 42.0;
const RING_RADIUS: f32 = 42.0;
const RING_WIDTH: f32 = 11.0;
const DASH: f32 = 18.0;
const DASH_GAP: f32 = 9.0;

/// Returns the arrow's coverage and the pixel of its top left corner.
pub(super) fn stencil(arrow: Arrow, picture: &Picture, style: &Style) -> Option<(Mask, (usize, usize))> {
    let (from, to) = (picture.place(arrow.from), picture.place(arrow.to));
    let corner = (from.0.min(to.0), from.1.min(to.1));
    let centre = |place: usize, corner: usize| ((place - corner) * SQUARE + SQUARE / 2) as f32;
    let (x, y) = (centre(from.0, corner.0), centre(from.1, corner.1));
    let (dx, dy) = (centre(to.0, corner.0) - x, centre(to.1, corner.1) - y);
    let length = dx.hypot(dy);

    let scale = f32::from(arrow.width.min(200)) / 100.0;
    if from == to {
        return Some((ring(scale)?, (corner.0 * SQUARE, corner.1 * SQUARE)));
    }
    // The head grows less, so that a thin arrow keeps one and a short arrow a shaft.
    let shaft = SHAFT * scale;
    let head = HEAD * (0.5 + scale / 2.0);
    // The arrow is laid along the x axis, and then turned into place.
    let neck = length - 0.85 * head;
    let mut path = PathBuilder::new();
    path.move_to(neck, -head / 2.0);
    path.line_to(length, 0.0);
    path.line_to(neck, head / 2.0);
    path.close();
    let dash = if style.shaped_marks && arrow.kind == ArrowKind::Threat { DASH } else { length };
    let mut end = neck;
    while end > TAIL_GAP {
        path.push_rect(Rect::from_ltrb((end - dash).max(TAIL_GAP), -shaft / 2.0, end, shaft / 2.0)?);
        end -= dash + DASH_GAP;
    }

    let (cos, sin) = (dx / length, dy / length);
    let mut mask = Mask::new(dx.abs() as u32 + SQUARE as u32, dy.abs() as u32 + SQUARE as u32)?;
    mask.fill_path(&path.finish()?, FillRule::Winding, true, Transform::from_row(cos, sin, -sin, cos, x, y));
    Some((mask, (corner.0 * SQUARE, corner.1 * SQUARE)))
}

fn ring(scale: f32) -> Option<Mask> {
    let centre = SQUARE as f32 / 2.0;
    let mut path = PathBuilder::new();
    path.push_circle(centre, centre, RING_RADIUS);
    path.push_circle(centre, centre, RING_RADIUS - RING_WIDTH * scale);
    let mut mask = Mask::new(SQUARE as u32, SQUARE as u32)?;
    mask.fill_path(&path.finish()?, FillRule::EvenOdd, true, Transform::identity());
    Some(mask)
}
