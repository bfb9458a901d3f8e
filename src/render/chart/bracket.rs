//! A knockout's bracket: a box for each match, joined to the one that its winner goes on to.

use super::{GRID, LABEL, MIDLINE, Shade, WHITE, WIDTH, escaped, name};

const MARGIN: u32 = 12;
const HEAD: u32 = 52;
/// A row is half of a box.
const ROW: u32 = 42;
/// The boxes of the first round are this far apart.
const STEP: u32 = 2 * ROW + 26;
const GAP: u32 = 20;
const LEAST_BOX: u32 = 220;
const SEED: u32 = 40;
const RESULT: u32 = 24;
const MOST_ROUNDS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contender {
    pub seed: usize,
    pub name: String,
    /// Each game has one sign.
    pub results: String,
    pub is_through: bool,
    pub is_out: bool,
}

/// Returns the bracket's SVG and its size.
pub(super) fn draw(rounds: &[(String, Vec<[Option<Contender>; 2]>)]) -> (String, (u32, u32)) {
    let columns = rounds.len().clamp(1, MOST_ROUNDS) as u32;
    let width = WIDTH.max(2 * MARGIN + columns * (LEAST_BOX + GAP) - GAP);
    let box_width = (width - 2 * MARGIN + GAP) / columns - GAP;
    let middle = |column: u32, index: u32| HEAD + (STEP << column) * (2 * index + 1) / 2;
    let mut svg = String::new();
    for (column, (title, matches)) in (0..columns).zip(rounds) {
        let x = MARGIN + column * (box_width + GAP);
        svg += &format!(r#"<text x="{}" y="38" font-size="24">{}</text>"#, x + box_width / 2, escaped(title));
        for (index, contenders) in (0..1 << (columns - 1 - column)).zip(matches) {
            let y = middle(column, index);
            if column + 1 < columns {
                let from = x + box_width;
                let turn = GAP / 2;
                let to = middle(column + 1, index / 2);
                svg += &format!(
                    r#"<path d="M{from} {y}h{turn}V{to}h{turn}" fill="none" stroke="{MIDLINE}" stroke-width="3"/>"#
                );
            }
            svg.extend(
                [y - ROW, y].into_iter().zip(contenders).map(|(top, it)| draw_half(it.as_ref(), (x, top), box_width)),
            );
        }
    }
    (svg, (width, HEAD + (STEP << (columns - 1)) + MARGIN / 2))
}

fn draw_half(contender: Option<&Contender>, (x, y): (u32, u32), width: u32) -> String {
    let fill = if contender.is_some_and(|it| it.is_through) { Shade::Win.color() } else { GRID };
    let mut svg = format!(r#"<rect x="{x}" y="{}" width="{width}" height="{}" rx="7" fill="{fill}"/>"#, y + 1, ROW - 2);
    if let Some(Contender { seed, name: own, results, is_out, .. }) = contender {
        let base = y + 30;
        let ink = if *is_out { LABEL } else { WHITE };
        let room = (width - SEED - 10).saturating_sub(RESULT * results.chars().count() as u32);
        svg += &format!(r#"<text x="{}" y="{}" font-size="17">{seed}</text>"#, x + SEED / 2, base - 2);
        svg += &name(own, (x + SEED, base), room, ink);
        for (from_right, sign) in (0..3).zip(results.chars().rev()) {
            let x = x + width - 17 - RESULT * from_right;
            svg += &format!(
                r#"<text x="{x}" y="{base}" font-size="22" fill="{ink}">{}</text>"#,
                escaped(&sign.to_string())
            );
        }
    }
    svg
}
