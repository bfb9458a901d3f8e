//! The plain way to draw a board, as a baseline: write one SVG, render it with resvg, and call `encode_png`.
//!
//! It is given every easy saving: the font is loaded once, and each piece on the board is defined once.

use std::error::Error;
use std::fmt::{self, Write};
use std::sync::Arc;

use resvg::usvg::{self, fontdb};
use sachmat::render::Picture;
use sachmat::rules::{Color, Piece, Role, Square};
use tiny_skia::{Pixmap, Transform};

pub struct WholeSvg {
    font: usvg::FontdbResolver,
    drawings: Vec<(Piece, String)>,
}

impl WholeSvg {
    pub fn new() -> std::io::Result<WholeSvg> {
        let mut fonts = fontdb::Database::new();
        fonts.load_font_source(fontdb::Source::Binary(Arc::new(dejavu::sans::bold())));
        let mut drawings = Vec::new();
        for color in Color::ALL {
            for role in Role::ALL {
                let name = format!("{color:?}-{role:?}").to_lowercase();
                let svg = std::fs::read_to_string(format!("{}/assets/pieces/{name}.svg", env!("CARGO_MANIFEST_DIR")))?;
                // As a plain group, a drawing needs no viewport and so no clipping.
                drawings.push((role.of(color), svg.replace("<svg", "<g").replace("</svg>", "</g>")));
            }
        }
        Ok(WholeSvg { font: usvg::FontdbResolver::new(move || fonts), drawings })
    }

    /// Returns the board in the default theme, with coordinates, the last move and a check. Other marks are left out.
    pub fn png(&self, picture: &Picture) -> Result<Vec<u8>, Box<dyn Error>> {
        let resolvers = usvg::Resolvers { font: &self.font, ..usvg::Resolvers::default() };
        let tree = usvg::Tree::from_str(&self.svg(picture)?, &usvg::Options::default(), &resolvers)?;
        let mut pixmap = Pixmap::new(720, 720).ok_or("no pixmap")?;
        resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
        Ok(pixmap.encode_png()?)
    }

    fn svg(&self, picture: &Picture) -> Result<String, fmt::Error> {
        let mut svg = String::from(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 720"
            font-family="DejaVu Sans" font-weight="bold" font-size="26"><defs>
            <radialGradient id="check" r="0.62"><stop offset="0.43" stop-color="#ee1010"/>
            <stop offset="1" stop-color="#ee1010" stop-opacity="0"/></radialGradient>"##,
        );
        for (piece, drawing) in self.drawings.iter().filter(|(piece, _)| picture.board.by_piece(*piece).any()) {
            write!(svg, r#"<g id="{}" transform="translate(4.5 4.5) scale(0.9)">{drawing}</g>"#, piece.letter())?;
        }
        svg.push_str("</defs>");
        for square in Square::all() {
            write_square(&mut svg, picture, square)?;
        }
        Ok(svg + "</svg>")
    }
}

fn write_square(svg: &mut String, picture: &Picture, square: Square) -> fmt::Result {
    let (file, rank) = (square.file() as u32, square.rank() as u32);
    let (column, row) = picture.bottom.pick((file, 7 - rank), (7 - file, rank));
    let (x, y) = (90 * column, 90 * row);
    let (plain, moved, ink) =
        if square.is_light() { ("#f0dab8", "#e9e07c", "#855a36") } else { ("#b68a64", "#c0ac48", "#fff3df") };
    let in_last_move = picture.last_move.is_some_and(|(from, to)| square == from || square == to);
    let (fill, ink) = if in_last_move { (moved, "#111c") } else { (plain, ink) };

    write!(svg, r#"<rect x="{x}" y="{y}" width="90" height="90" fill="{fill}"/>"#)?;
    if picture.check == Some(square) {
        write!(svg, r#"<rect x="{x}" y="{y}" width="90" height="90" fill="url(#check)"/>"#)?;
    }
    if let Some(piece) = picture.board.piece_at(square) {
        write!(svg, r##"<use href="#{}" x="{x}" y="{y}"/>"##, piece.letter())?;
    }
    if column == 0 {
        write!(svg, r#"<text x="0" y="{}" fill="{ink}">{}</text>"#, y + 21, square.rank().digit())?;
    }
    if row == 7 {
        write!(
            svg,
            r#"<text x="{}" y="714" text-anchor="end" fill="{ink}">{}</text>"#,
            x + 90,
            square.file().letter()
        )?;
    }
    Ok(())
}
