//! Pictures of the board: a [`Picture`] in, PNG or GIF bytes out.
//!
//! resvg rasterises the pieces and coordinates once. Each look of a square is painted in a theme's palette when it is
//! first needed and then kept. So are the latest rows of squares once they are compressed, since a move changes few of them.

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

use std::num::NonZero;
use std::sync::{Arc, OnceLock};

use lru::LruCache;
use parking_lot::Mutex;

pub use chart::{Chart, Contender, Mark, Shade, TableRow};
pub use picture::{Arrow, ArrowKind, Blast, Goal, Panel, Picture};
pub use theme::Theme;

use art::Art;
use canvas::Canvas;
use encoder::{CompressedRow, Encoder};
use painter::{Painter, RowLook};

/// This is the side of a square, in pixels.
const SQUARE: usize = 90;
/// This is the side of the board, in pixels.
const BOARD: usize = 8 * SQUARE;
/// This is the width of a board with a panel beside it.
const WIDEST: usize = BOARD + SQUARE;
/// This many idle canvases and encoders are kept, at about 1 MB a pair.
const MAX_SPARES: usize = 4;
/// This many compressed rows are kept, at about 3 KB each. A game in play comes back to some sixteen.
const KEPT_ROWS: NonZero<usize> = NonZero::new(1024).unwrap();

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
    rows: Mutex<LruCache<RowLook, Arc<CompressedRow>>>,
}

impl Renderer {
    /// Rasterises the embedded pieces and coordinates. Reads no file and no system font.
    pub fn new() -> Result<Renderer, RenderError> {
        let rows = Mutex::new(LruCache::new(KEPT_ROWS));
        Ok(Renderer { art: Art::new()?, painters: Default::default(), spares: Mutex::default(), rows })
    }

    /// Returns the picture as a PNG of 720 x 720 pixels, or 810 x 720 with a panel.
    pub fn png(&self, picture: &Picture) -> Result<Vec<u8>, RenderError> {
        let painter = self.painter(picture.theme);
        let looks = RowLook::of(picture);
        let known = looks.map(|looks| looks.map(|look| self.rows.lock().get(&look).cloned())).unwrap_or_default();

        let spare = self.spares.lock().pop();
        let (mut canvas, mut encoder) = spare.unwrap_or_else(|| (Canvas::new(picture.width()), Encoder::new()));
        canvas.set_width(picture.width());
        painter.paint_rows(&self.art, picture, &mut canvas, known.each_ref().map(Option::is_none));
        let mut compress = |row: usize| {
            let compressed = Arc::new(encoder.compress(&canvas, row)?);
            if let Some(looks) = looks {
                self.rows.lock().put(looks[row], Arc::clone(&compressed));
            }
            Ok(compressed)
        };
        let rows = known.into_iter().enumerate().map(|(row, known)| known.map_or_else(|| compress(row), Ok));
        let rows: Vec<Arc<CompressedRow>> = rows.collect::<Result<_, RenderError>>()?;
        self.keep_spare((canvas, encoder));
        encoder::png(&rows, picture.width(), &painter.palette().bytes())
    }

    fn keep_spare(&self, spare: (Canvas, Encoder)) {
        let mut spares = self.spares.lock();
        if spares.len() < MAX_SPARES {
            spares.push(spare);
        }
    }

    fn painter(&self, theme: Theme) -> &Painter {
        self.painters[theme as usize].get_or_init(|| Painter::new(theme))
    }
}
