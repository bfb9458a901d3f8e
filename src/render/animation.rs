//! Turns a run of pictures into a GIF, in which each frame holds only what has changed.

use std::ops::Range;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::canvas::Canvas;
use super::{BOARD, Picture, RenderError, Renderer, SQUARE, WIDEST, lzw};

/// This is the index that no palette uses.
const TRANSPARENT: u8 = u8::MAX;
/// Delays are in hundredths of a second.
const DELAY: u16 = 100;
const LAST_DELAY: u16 = 400;

impl Renderer {
    /// Returns the pictures as a looping GIF as wide as the widest, all in the first one's theme.
    pub fn gif(&self, pictures: &[Picture]) -> Result<Vec<u8>, RenderError> {
        let painter = self.painter(pictures.first().map(|picture| picture.theme).unwrap_or_default());
        let mut palette = painter.palette().bytes();
        palette.resize(3 * (usize::from(TRANSPARENT) + 1), 0);
        let width = pictures.iter().map(Picture::width).max().unwrap_or(BOARD);
        let mut encoder = Encoder::new(Vec::new(), width as u16, BOARD as u16, &palette)?;
        encoder.set_repeat(Repeat::Infinite)?;
        let mut shown = Canvas::filled(width, TRANSPARENT);
        let mut canvas = Canvas::new(width);
        let mut pixels = Vec::new();
        for (index, picture) in pictures.iter().enumerate() {
            painter.paint(&self.art, picture, &mut canvas);
            let delay = if index + 1 == pictures.len() { LAST_DELAY } else { DELAY };
            encoder.write_lzw_pre_encoded_frame(&Frame { delay, ..change(&shown, &canvas, &mut pixels) })?;
            std::mem::swap(&mut shown, &mut canvas);
        }
        Ok(encoder.into_inner()?)
    }
}

/// Returns the rectangle around the squares that differ. The others in it are transparent, which compresses to almost
/// nothing.
fn change(old: &Canvas, new: &Canvas, pixels: &mut Vec<u8>) -> Frame<'static> {
    let span = |square: usize| square * SQUARE..(square + 1) * SQUARE;
    let differs = |row: usize, column: usize| span(row).any(|y| old.line(y)[span(column)] != new.line(y)[span(column)]);
    let across = new.width() / SQUARE;
    let changed: [[bool; WIDEST / SQUARE]; 8] =
        std::array::from_fn(|row| std::array::from_fn(|column| column < across && differs(row, column)));
    let rows = extent(8, |row| changed[row].contains(&true));
    let columns = extent(across, |column| changed.iter().any(|row| row[column]));

    pixels.clear();
    for y in rows.clone().flat_map(span) {
        for column in columns.clone() {
            let is_changed = changed[y / SQUARE][column];
            pixels.extend_from_slice(if is_changed { &new.line(y)[span(column)] } else { &[TRANSPARENT; SQUARE] });
        }
    }
    let length = |squares: usize| (squares * SQUARE) as u16;
    Frame {
        left: length(columns.start),
        top: length(rows.start),
        width: length(columns.len()),
        height: length(rows.len()),
        transparent: Some(TRANSPARENT),
        dispose: DisposalMethod::Keep,
        buffer: lzw::compress(pixels).into(),
        ..Frame::default()
    }
}

/// Returns the span from the first row or column that has changed to the last. A frame cannot be empty, so it is at
/// least one.
fn extent(count: usize, has_changed: impl Fn(usize) -> bool) -> Range<usize> {
    let mut changed = (0..count).filter(|&line| has_changed(line));
    let first = changed.next().unwrap_or(0);
    first..changed.next_back().unwrap_or(first) + 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::{Panel, Theme};
    use crate::rules::{ByColor, Color, samples};

    #[test]
    fn each_frame_shows_what_its_png_shows() {
        let history = samples::history("", "e4 a6 e5 d5 exd6 Nf6 Bb5 axb5 Nf3 e6 O-O");
        let renderer = Renderer::new().unwrap();
        for (theme, bottom) in [(Theme::default(), Color::White), (Theme::Contrast, Color::Black)] {
            let mut pictures = Vec::from_iter(history.plies().map(|ply| Picture {
                last_move: ply.mv.from().zip(Some(ply.mv.to())),
                check: ply.after.checked_king(),
                theme,
                bottom,
                panel: (theme == Theme::Contrast).then(|| Panel::Checks(ByColor::new(ply.mv.role() as u8 % 4, 1))),
                ..Picture::new(*ply.after.board())
            }));
            pictures.push(pictures[10].clone());
            let gif = renderer.gif(&pictures).unwrap();
            let mut decoder = gif::Decoder::new(&gif[..]).unwrap();
            let palette = decoder.global_palette().unwrap().to_vec();
            let across = pictures[0].width();
            let mut screen = vec![TRANSPARENT; across * BOARD];
            for picture in &pictures {
                let frame = decoder.read_next_frame().unwrap().unwrap();
                let left = usize::from(frame.left);
                let top = usize::from(frame.top);
                let width = usize::from(frame.width);
                for (at, &pixel) in frame.buffer.iter().enumerate().filter(|&(_, &it)| Some(it) != frame.transparent) {
                    screen[(top + at / width) * across + left + at % width] = pixel;
                }
                let mut png =
                    png::Decoder::new(std::io::Cursor::new(renderer.png(picture).unwrap())).read_info().unwrap();
                let mut expected = vec![0; across * BOARD];
                png.next_frame(&mut expected).unwrap();
                assert!(screen == expected && palette.starts_with(png.info().palette.as_ref().unwrap()), "{picture:?}");
            }
            assert!(decoder.read_next_frame().unwrap().is_none());
        }
    }
}
