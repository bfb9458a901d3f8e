//! Charts and tables, written as SVG and rasterised. Lines and type are heavy enough for a phone, which shows them at about
//! two fifths of their size.

mod bars;
mod bracket;
mod crosstable;
mod curves;
#[cfg(test)]
mod tests;

use std::io::Write as _;

use resvg::usvg;
use tiny_skia::{Pixmap, Transform};

pub use self::bracket::Contender;
pub use self::crosstable::{Mark, Shade, TableRow};
use super::{RenderError, Renderer, art};

const WIDTH: u32 = 720;
const HEIGHT: u32 = 420;

const BACKGROUND: &str = "#30343f";
const GRID: &str = "#4a5060";
const LABEL: &str = "#c3c9d6";
const MIDLINE: &str = "#868c99";
const WHITE: &str = "#f4f2ec";
const BLACK: &str = "#131419";
const LINE: &str = "#f5a93b";
const MARK: &str = "#d63c35";

/// Says what to plot. Any value is drawn: numbers out of range are clamped, and those that are not finite are passed
/// over.
#[derive(Clone, Debug, PartialEq)]
pub enum Chart {
    /// Plots the rating after each game, oldest first, with captions for the two ends of the x axis.
    Rating { ratings: Vec<f32>, first: String, last: String },
    /// Plots White's winning chances, 0 to 1, in each position from the start. `marks` are indices into them, of which
    /// the first twelve are drawn as dots numbered from 1. `first_ply` is how many plies came before the first
    /// position.
    Chances { white: Vec<f32>, marks: Vec<usize>, first_ply: u32 },
    /// Draws each named series of counts as a row of bars, on a scale of its own. Each column has a label.
    Bars { labels: Vec<String>, series: Vec<(String, Vec<u64>)> },
    /// `points` heads the last column.
    Crosstable { points: String, rows: Vec<TableRow> },
    /// Draws each round's name and matches. A round has half as many as the one before.
    Bracket { rounds: Vec<(String, Vec<[Option<Contender>; 2]>)> },
}

impl Renderer {
    /// Returns the chart as an opaque PNG. A line chart has 720 x 420 pixels.
    pub fn chart(&self, chart: &Chart) -> Result<Vec<u8>, RenderError> {
        let (drawing, (width, height)) = match chart {
            Chart::Rating { ratings, first, last } => (curves::rating(ratings, first, last), (WIDTH, HEIGHT)),
            Chart::Chances { white, marks, first_ply } => (curves::chances(white, marks, *first_ply), (WIDTH, HEIGHT)),
            Chart::Bars { labels, series } => bars::draw(labels, series),
            Chart::Crosstable { points, rows } => crosstable::draw(points, rows),
            Chart::Bracket { rounds } => bracket::draw(rounds),
        };
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" stroke-linejoin="round"
            font-family="DejaVu Sans" font-weight="bold" font-size="26" text-anchor="middle" fill="{LABEL}">
            <rect width="{width}" height="{height}" fill="{BACKGROUND}"/>{drawing}</svg>"#
        );
        let font = usvg::FontdbResolver::new(art::fonts);
        let resolvers = usvg::Resolvers { font: &font, ..usvg::Resolvers::default() };
        let tree = usvg::Tree::from_str(&svg, &usvg::Options::default(), &resolvers)?;
        let mut pixmap = Pixmap::new(width, height).ok_or(RenderError::Blank)?;
        resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
        encode(&pixmap)
    }
}

fn encode(pixmap: &Pixmap) -> Result<Vec<u8>, RenderError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    // The picture is encoded line by line, since a second copy of it would stay in each thread's share of the heap.
    let mut stream = writer.stream_writer()?;
    let mut rgb = Vec::new();
    for line in pixmap.pixels().chunks(pixmap.width() as usize) {
        rgb.clear();
        rgb.extend(line.iter().flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]));
        stream.write_all(&rgb).map_err(png::EncodingError::from)?;
    }
    stream.finish()?;
    writer.finish()?;
    Ok(bytes)
}

/// Tells whether XML allows a character. It forbids the others even when escaped.
fn is_allowed(sign: &char) -> bool {
    !sign.is_control() && !matches!(sign, '\u{fffe}' | '\u{ffff}')
}

fn escaped(text: &str) -> String {
    text.chars().filter(is_allowed).map(|sign| format!("&#{};", u32::from(sign))).collect()
}

/// Draws someone's name from `x` and on the baseline `y`, cut short where it would be wider than `room`.
fn name(name: &str, (x, y): (u32, u32), room: u32, fill: &str) -> String {
    // These widths are in pixels, and near enough for the one font and size.
    let width = |sign: char| match sign {
        'i' | 'j' | 'l' | 'I' | 'J' | ' ' | '.' | ',' | '\'' => 10,
        'f' | 'r' | 't' | '-' => 13,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '\u{2000}'.. => 28,
        _ if sign.is_uppercase() => 21,
        _ => 18,
    };
    let mut signs = Vec::from_iter(crate::text::tidy_name(name).chars().take(64));
    if signs.iter().copied().map(width).sum::<u32>() > room {
        while signs.pop().is_some() && signs.iter().copied().chain(['…']).map(width).sum::<u32>() > room {}
        signs.push('…');
    }
    format!(r#"<text x="{x}" y="{y}" text-anchor="start" fill="{fill}">{}</text>"#, escaped(&String::from_iter(signs)))
}
