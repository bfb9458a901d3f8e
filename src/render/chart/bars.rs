//! Rows of bars, one above the other, with their numbers.

use super::{GRID, LINE, WHITE, WIDTH, escaped, name};

const MARGIN: u32 = 24;
/// Each series has this much height for its name, its numbers and its bars.
const PANEL: u32 = 190;
const TALLEST: f64 = 100.0;
const FOOT: u32 = 56;
/// A label is as wide as about two columns.
const LABEL_EVERY: usize = 3;
const COLORS: [&str; 3] = [LINE, "#6fb7f0", "#8fcf6b"];

pub(super) fn draw(labels: &[String], series: &[(String, Vec<u64>)]) -> (String, (u32, u32)) {
    let column = f64::from(WIDTH - 2 * MARGIN) / labels.len().max(1) as f64;
    let middle = |index: usize| f64::from(MARGIN) + (index as f64 + 0.5) * column;
    let mut svg = String::new();
    let mut base = 0;
    for ((title, counts), color) in series.iter().zip(COLORS) {
        svg += &name(title, (MARGIN, base + 46), WIDTH - 2 * MARGIN, color);
        base += PANEL;
        svg += &format!(r#"<path d="M{MARGIN} {base}H{}" stroke="{GRID}" stroke-width="3"/>"#, WIDTH - MARGIN);
        let most = counts.iter().copied().max().unwrap_or(0) as f64;
        for (index, &count) in counts.iter().take(labels.len()).enumerate().filter(|&(_, &count)| count > 0) {
            let height = (TALLEST * count as f64 / most).max(3.0);
            let (x, top, width) = (middle(index), f64::from(base) - height, 0.75 * column);
            svg += &format!(
                r#"<path d="M{x} {base}V{top}" stroke="{color}" stroke-width="{width}"/>
                <text x="{x}" y="{top}" dy="-8" font-size="22" fill="{WHITE}">{}</text>"#,
                short(count)
            );
        }
    }
    for (index, label) in labels.iter().enumerate().rev().step_by(LABEL_EVERY) {
        let (x, y) = (middle(index), base + 40);
        // The last label is wider than its column, so it ends at the margin.
        let (anchor, at) = if index + 1 == labels.len() { ("end", f64::from(WIDTH - MARGIN)) } else { ("middle", x) };
        svg += &format!(
            r#"<path d="M{x} {base}v12" stroke="{GRID}" stroke-width="3"/>
            <text x="{at}" y="{y}" font-size="24" text-anchor="{anchor}">{}</text>"#,
            escaped(label)
        );
    }
    (svg, (WIDTH, base + FOOT))
}

/// Writes a count in no more room than a column has.
fn short(count: u64) -> String {
    match count {
        ..1000 => count.to_string(),
        1000..9950 => format!("{:.1}k", count as f64 / 1000.0),
        _ => format!("{}k", count.saturating_add(500) / 1000),
    }
}
