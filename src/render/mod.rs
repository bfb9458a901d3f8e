//! Pictures of the board: a [`Picture`] in, PNG or GIF bytes out.
//!
//! resvg rasterises the pieces and coordinates once. Each look of a square is painted in a theme's palette when it is
//! first needed and then kept, so a board costs little more than copying 64 squares and compressing them.

mod animation;
mod arrow;
mod art;
mod canvas;
mod chart;
mod encoder;
mod landmarks;
mod lzw;
mod painter;
mod palette;
mod panel;
mod picture;
mod square;
#[cfg(test)]
mod tests;
mod theme;

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

pub use chart::{Chart, Contender, Mark, Shade, TableRow};
pub use picture::{Arrow, ArrowKind, Blast, Goal, Panel, Picture};
pub use theme::Theme;

use art::Art;
use canvas::Canvas;
use encoder::Encoder;
use painter::Painter;

/// This is the side of a square, in pixels.
const SQUARE: usize = 90;
/// This is the side of the board, in pixels.
const BOARD: usize = 8 * SQUARE;
/// This is the width of a board with a panel beside it.
const WIDEST: usize = BOARD + SQUARE;
/// This many idle canvases and encoders are kept, at about 1 MB a pair.
const MAX_SPARES: usize = 4;

/// This is a fault of the program or its embedded art: no [`Picture`] causes one.
#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    #[error("an embedded drawing is not valid SVG: {0}")]
    Svg(#[from] resvg::usvg::Error),
    #[error("an embedded drawing came out blank")]
    Blank,
    #[error("the board could not be compressed")]
    Deflate,
    #[error("the board could not be encoded: {0}")]
    Png(#[from] png::EncodingError),
    #[error("the animation could not be encoded: {0}")]
    Gif(#[from] gif::EncodingError),
}

/// Draws boards. Make one and share it between threads.
pub struct Renderer {
    art: Art,
    painters: [OnceLock<Painter>; Theme::ALL.len()],
    spares: Mutex<Vec<(Canvas, Encoder)>>,
}

impl Renderer {
    /// Rasterises the embedded pieces and coordinates. Reads no file and no system font.
    pub fn new() -> Result<Renderer, RenderError> {
        Ok(Renderer { art: Art::new()?, painters: Default::default(), spares: Mutex::default() })
    }

    /// Returns the picture as a PNG of 720 x 720 pixels, or 810 x 720 with a panel.
    pub fn png(&self, picture: &Picture) -> Result<Vec<u8>, RenderError> {
        let painter = self.painter(picture.theme);
        let spare = self.spares().pop();
        let (mut canvas, mut encoder) = spare.unwrap_or_else(|| (Canvas::new(picture.width()), Encoder::new()));
        canvas.set_width(picture.width());
        painter.paint(&self.art, picture, &mut canvas);
        let png = encoder.png(&canvas, &painter.palette().bytes())?;
        let mut spares = self.spares();
        if spares.len() < MAX_SPARES {
            spares.push((canvas, encoder));
        }
        Ok(png)
    }

    fn painter(&self, theme: Theme) -> &Painter {
        self.painters[theme as usize].get_or_init(|| Painter::new(theme))
    }

    fn spares(&self) -> MutexGuard<'_, Vec<(Canvas, Encoder)>> {
        self.spares.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
