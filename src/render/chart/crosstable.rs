//! A crosstable: a row for each player, with a coloured tile for each game.

use super::{GRID, LABEL, LINE, WHITE, WIDTH, escaped, name};

const MARGIN: u32 = 14;
const ROW: u32 = 50;
const NUMBER: u32 = 58;
const LEAST_NAME: u32 = 190;
const POINTS: u32 = 84;
const MOST_ROWS: usize = 24;
const STRIPE: &str = "#383d4a";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableRow {
    pub number: usize,
    pub name: String,
    pub marks: Vec<Mark>,
    pub points: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    pub text: &'static str,
    pub shade: Shade,
    /// Holds the number of the opponent's row, unless the column tells.
    pub opponent: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shade {
    #[default]
    Empty,
    Win,
    Draw,
    Loss,
    /// Here a player would meet themselves.
    Own,
}

impl Shade {
    pub(super) fn color(self) -> &'static str {
        match self {
            Shade::Empty => GRID,
            Shade::Win => "#3f7d35",
            Shade::Draw => "#6d7484",
            Shade::Loss => "#8f3b38",
            Shade::Own => "#22252d",
        }
    }
}

/// Returns the table's SVG and its size.
pub(super) fn draw(points: &str, rows: &[TableRow]) -> (String, (u32, u32)) {
    let rows = &rows[..rows.len().min(MOST_ROWS)];
    let columns = rows.first().map_or(0, |row| row.marks.len().min(MOST_ROWS)) as u32;
    let tile = match rows.iter().flat_map(|row| &row.marks).filter_map(|mark| mark.opponent).max() {
        None => 48,
        Some(..100) => 74,
        Some(_) => 88,
    };
    let width = WIDTH.max(2 * MARGIN + NUMBER + LEAST_NAME + columns * tile + POINTS);
    let tiles = width - MARGIN - POINTS - columns * tile;
    let total = width - MARGIN - POINTS / 2;
    let head = |x: u32, text: &str| format!(r#"<text x="{x}" y="40" font-size="22">{}</text>"#, escaped(text));
    let mut svg = String::from_iter((0..columns).map(|at| head(tiles + at * tile + tile / 2, &(at + 1).to_string())));
    svg += &head(total, points);
    for (index, row) in (1..).zip(rows) {
        let top = 4 + index * ROW;
        let base = 38 + index * ROW;
        if index % 2 == 1 {
            svg += &format!(r#"<rect y="{top}" width="{width}" height="{ROW}" fill="{STRIPE}"/>"#);
        }
        svg += &format!(
            r#"<text x="{}" y="{base}" font-size="22" text-anchor="end">{}</text>"#,
            MARGIN + NUMBER - 14,
            row.number
        );
        svg += &name(&row.name, (MARGIN + NUMBER, base), tiles - MARGIN - NUMBER - 6, WHITE);
        svg.extend((0..columns).zip(&row.marks).map(|(at, &mark)| draw_mark(mark, (tiles + at * tile, top), tile)));
        svg += &format!(r#"<text x="{total}" y="{base}" fill="{LINE}">{}</text>"#, escaped(&row.points));
    }
    (svg, (width, (rows.len() as u32 + 1) * ROW + 4 + MARGIN))
}

fn draw_mark(Mark { text, shade, opponent }: Mark, (x, y): (u32, u32), width: u32) -> String {
    let middle = if opponent.is_some() { 21 } else { width / 2 };
    // The sum of two games, such as 1½, would fill its tile to the edges.
    let size = if text.chars().count() > 1 { r#" font-size="21""# } else { "" };
    let opponent = opponent.map(|number| {
        format!(r#"<text x="{}" y="33" font-size="18" text-anchor="end" fill="{LABEL}">{number}</text>"#, width - 8)
    });
    format!(
        r#"<g transform="translate({x} {y})"><rect x="2" y="3" width="{}" height="{}" rx="7" fill="{}"/>
        <text x="{middle}" y="34" fill="{WHITE}"{size}>{text}</text>{}</g>"#,
        width - 4,
        ROW - 6,
        shade.color(),
        opponent.unwrap_or_default()
    )
}
