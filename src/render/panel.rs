//! The panel beside the board: pockets, or the count of checks. It is all in the greys that every palette has.

use tiny_skia::{FillRule, FilterQuality, Paint, PathBuilder, Pixmap, PixmapPaint, Rect, Transform};

use super::art::{Art, LABEL};
use super::palette::grey_indices;
use super::{BOARD, Panel, SQUARE};
use crate::rules::{Color, Role};

const GROUND: u8 = 0xb0;
const FAINT: u8 = 0x94;
const DARK: u8 = 0x11;
const WHITE: u8 = 0xff;
/// The rules between the board and the panel, and between its halves, are this thick.
const RULE: f32 = 4.0;
const WIDTH: f32 = SQUARE as f32;
const HEIGHT: f32 = BOARD as f32;
const MIDDLE: f32 = (WIDTH + RULE) / 2.0;
/// Each half of the panel has five places for pieces.
const PLACE: f32 = HEIGHT / 10.0;

/// Returns the panel's palette indices, row by row.
pub(super) fn paint(panel: Panel, bottom: Color, art: &Art) -> Option<Vec<u8>> {
    let mut painter = PanelPainter { art, pixmap: Pixmap::new(SQUARE as u32, BOARD as u32)? };
    painter.bar((WIDTH / 2.0, HEIGHT / 2.0), (WIDTH, HEIGHT), GROUND);
    painter.bar((RULE / 2.0, HEIGHT / 2.0), (RULE, HEIGHT), DARK);
    painter.bar((WIDTH / 2.0, HEIGHT / 2.0), (WIDTH, RULE), DARK);
    for color in Color::ALL {
        // Each half is filled from its player's edge.
        let level = |from_edge: f32| if color == bottom { HEIGHT - from_edge } else { from_edge };
        match panel {
            Panel::Pockets(pockets) => {
                for ((role, count), place) in Role::ALL.into_iter().zip(pockets[color]).zip(0_u8..) {
                    painter.pocketed(role, color, count, level((f32::from(place) + 0.5) * PLACE));
                }
            }
            Panel::Checks(given) => {
                for place in 0..3 {
                    painter.check(color, place < given[color], level((f32::from(place) + 0.6) * (WIDTH - RULE)));
                }
            }
        }
    }
    let indices = grey_indices();
    Some(painter.pixmap.pixels().iter().map(|pixel| indices[usize::from(pixel.green())]).collect())
}

struct PanelPainter<'a> {
    art: &'a Art,
    pixmap: Pixmap,
}

impl PanelPainter<'_> {
    /// Draws a piece with its count, or only its shadow if there is none.
    fn pocketed(&mut self, role: Role, color: Color, count: u8, y: f32) {
        let art = self.art;
        if count == 0 {
            return self.image(art.piece(role.of(Color::Black)), (MIDDLE, y), 0.7, 0.13);
        }
        self.image(art.piece(role.of(color)), (MIDDLE - 9.0, y), 0.85, 1.0);
        let (right, y) = (WIDTH - 20.0, y + 14.0);
        let digits = [(count, right), (count / 10, right - 19.0)];
        let digits = &digits[..1 + usize::from(count > 9)];
        for (radius, grey) in [(19.0, DARK), (17.0, WHITE)] {
            digits.iter().for_each(|&(_, x)| self.disc((x, y), radius, grey));
        }
        digits.iter().for_each(|&(digit, x)| self.image(art.digit(digit), (x, y), 34.0 / LABEL as f32, 1.0));
    }

    /// Draws a check that was given as a plus on a disc of its giver's colour, and one still to give as a ring.
    fn check(&mut self, by: Color, is_given: bool, y: f32) {
        let centre = (MIDDLE, y);
        let (rim, face) = if is_given { (DARK, by.pick(WHITE, DARK)) } else { (FAINT, GROUND) };
        self.disc(centre, 35.0, rim);
        self.disc(centre, 31.0, face);
        let sign = if is_given { by.pick(DARK, WHITE) } else { FAINT };
        self.bar(centre, (38.0, 10.0), sign);
        self.bar(centre, (10.0, 38.0), sign);
    }

    fn image(&mut self, image: &Pixmap, (x, y): (f32, f32), scale: f32, opacity: f32) {
        let half = scale * image.width() as f32 / 2.0;
        let place = Transform::from_scale(scale, scale).post_translate(x - half, y - half);
        let paint = PixmapPaint { opacity, quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        self.pixmap.draw_pixmap(0, 0, image.as_ref(), &paint, place, None);
    }

    fn disc(&mut self, (x, y): (f32, f32), radius: f32, grey: u8) {
        if let Some(path) = PathBuilder::from_circle(x, y, radius) {
            self.pixmap.fill_path(&path, &solid(grey), FillRule::Winding, Transform::identity(), None);
        }
    }

    fn bar(&mut self, (x, y): (f32, f32), (width, height): (f32, f32), grey: u8) {
        if let Some(rect) = Rect::from_xywh(x - width / 2.0, y - height / 2.0, width, height) {
            self.pixmap.fill_rect(rect, &solid(grey), Transform::identity(), None);
        }
    }
}

fn solid(grey: u8) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(grey, grey, grey, u8::MAX);
    paint
}
