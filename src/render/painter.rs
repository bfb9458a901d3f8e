//! Composes boards in one theme.

use std::sync::OnceLock;

use super::art::{Art, LABEL, OUTLINE};
use super::canvas::Canvas;
use super::palette::{ARROW_OPACITY, Ink, Palette};
use super::square::{Highlight, Look};
use super::theme::{Rgb, SquareShade, Style};
use super::{ArrowKind, BOARD, Blast, Picture, SQUARE, Theme, arrow, landmarks, panel};
use crate::rules::{Color, Square};

/// Holds a theme's palette and the squares painted in it so far: 8 KB each, and about a hundred in ordinary play.
pub(super) struct Painter {
    style: Style,
    palette: Palette,
    squares: Vec<OnceLock<Box<[u8]>>>,
    coordinate_inks: [Ink; 2],
    /// This ink is for coordinates on a highlight, where the usual inks would fade.
    dark_ink: Ink,
    arrow_inks: [Ink; 3],
    /// These inks are for the layers of an explosion's star, from the outermost in.
    star_inks: [Ink; 3],
}

impl Painter {
    pub fn new(theme: Theme) -> Painter {
        let style = theme.style();
        Painter {
            style,
            palette: Palette::new(&style),
            squares: vec![OnceLock::new(); Look::COUNT],
            coordinate_inks: SquareShade::ALL.map(|shade| Ink::new(style.coordinates.on(shade), 1.0)),
            dark_ink: Ink::new(OUTLINE, 0.8),
            arrow_inks: ArrowKind::ALL.map(|kind| Ink::new(arrow_color(kind, &style), ARROW_OPACITY)),
            star_inks: [OUTLINE, style.check, Rgb::hex(0xffffff)].map(|color| Ink::new(color, 1.0)),
        }
    }

    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// Paints over the whole canvas.
    pub fn paint(&self, art: &Art, picture: &Picture, canvas: &mut Canvas) {
        self.paint_rows(art, picture, canvas, [true; 8]);
    }

    /// Paints over the wanted rows, counted from the top. A picture that has no [`RowLook`]s needs all of them.
    pub fn paint_rows(&self, art: &Art, picture: &Picture, canvas: &mut Canvas, is_wanted: [bool; 8]) {
        for square in Square::all().filter(|&square| is_wanted[picture.place(square).1]) {
            let (column, row) = picture.place(square);
            let (x, y) = (column * SQUARE, row * SQUARE);
            let look = look(picture, square, SquareShade::at(column, row));
            let pixels = self.squares[look.index()].get_or_init(|| look.paint(art, &self.style, &self.palette));
            canvas.put_square(pixels, (x, y));
            if picture.blast.losses.contains(square) && look.piece.is_none() && !look.dot {
                for (stencil, ink) in landmarks::star().iter().zip(&self.star_inks) {
                    canvas.stamp(stencil, ink, &self.palette, (x, y));
                }
            }

            let ink = match look.highlight {
                Highlight::Plain => &self.coordinate_inks[look.shade as usize],
                Highlight::Moved | Highlight::Selected | Highlight::Blasted => &self.dark_ink,
            };
            if column == 0 {
                canvas.stamp(art.rank(square.rank()), ink, &self.palette, (x, y));
            }
            if row == 7 {
                canvas.stamp(art.file(square.file()), ink, &self.palette, (x + SQUARE - LABEL, y + SQUARE - LABEL));
            }
        }
        if let Some(goal) = picture.goal {
            landmarks::mark_goal(goal, art, picture, canvas);
        }
        if let Some(pixels) = picture.panel.and_then(|it| panel::paint(it, picture.bottom, art)) {
            canvas.put_square(&pixels, (BOARD, 0));
        }
        for &arrow in &picture.arrows {
            if let Some((stencil, corner)) = arrow::stencil(arrow, picture, &self.style) {
                canvas.stamp(&stencil, &self.arrow_inks[arrow.kind as usize], &self.palette, corner);
            }
        }
    }
}

/// Holds all that decides the pixels of a row of squares.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct RowLook {
    theme: Theme,
    bottom: Color,
    row: u8,
    squares: [u16; 8],
}

impl RowLook {
    /// Returns the looks of a picture's rows from the top down, unless something is drawn across or beside its squares.
    pub fn of(picture: &Picture) -> Option<[RowLook; 8]> {
        let Picture { theme, bottom, ref arrows, goal, blast, panel, .. } = *picture;
        if !arrows.is_empty() || goal.is_some() || panel.is_some() || blast != Blast::default() {
            return None;
        }
        let mut rows = std::array::from_fn(|row| RowLook { theme, bottom, row: row as u8, squares: [0; 8] });
        for square in Square::all() {
            let (column, row) = picture.place(square);
            rows[row].squares[column] = look(picture, square, SquareShade::at(column, row)).index() as u16;
        }
        Some(rows)
    }
}

fn arrow_color(kind: ArrowKind, style: &Style) -> Rgb {
    match kind {
        ArrowKind::Threat => style.threat,
        ArrowKind::Good => style.good,
        ArrowKind::Plain => style.plain_arrow,
    }
}

fn look(picture: &Picture, square: Square, shade: SquareShade) -> Look {
    let is_marked = picture.marked.contains(square);
    let highlight = if picture.selected == Some(square) || picture.tinted.contains(square) {
        Highlight::Selected
    } else if picture.blast.area.contains(square) {
        Highlight::Blasted
    } else if !is_marked && picture.last_move.is_some_and(|(from, to)| square == from || square == to) {
        Highlight::Moved
    } else {
        Highlight::Plain
    };
    Look {
        shade,
        highlight,
        check: is_marked || picture.check == Some(square),
        dot: picture.dots.contains(square),
        piece: picture.board.piece_at(square),
    }
}
