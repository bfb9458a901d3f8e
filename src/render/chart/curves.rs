//! The line charts: a rating over time, and the winning chances through a game.

use super::{BACKGROUND, BLACK, GRID, LABEL, LINE, MARK, MIDLINE, WHITE, WIDTH, escaped, is_allowed};

/// A longer series is thinned out: there are no pixels for more.
const MAX_POINTS: usize = 720;
/// This many numbered dots fit side by side.
pub(super) const MAX_MARKS: usize = 12;
const MARK_SPACING: f64 = 54.0;
/// A caption is cut to this many characters.
const MAX_CAPTION: usize = 24;
const MAX_RATING: f64 = 9999.0;
/// At least this range of ratings is shown, so that a point or two does not look like a landslide.
const MIN_RATING_SPAN: f64 = 60.0;
const RATING_PLOT: Plot = Plot { left: 106.0, right: 584.0, top: 28.0, bottom: 356.0 };
pub(super) const CHANCES_PLOT: Plot = Plot { left: 30.0, right: 690.0, top: 30.0, bottom: 356.0 };
/// This is the baseline of what is written under a plot.
const FOOT: f64 = 398.0;

/// This is the box that a curve is drawn in, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Plot {
    pub left: f64,
    pub right: f64,
    top: f64,
    bottom: f64,
}

impl Plot {
    /// Returns where one of `count` evenly spread points stands. A lone point stands at the right.
    fn x(self, index: usize, count: usize) -> f64 {
        let share = if count > 1 { index as f64 / (count - 1) as f64 } else { 1.0 };
        self.left + share * (self.right - self.left)
    }

    /// Returns where a height from 0 to 1 stands.
    fn y(self, height: f64) -> f64 {
        self.bottom - height * (self.bottom - self.top)
    }

    /// Returns the path through the heights, from edge to edge. One height gives a level line.
    fn curve(self, heights: &[f64]) -> String {
        let Some(&first) = heights.first() else { return String::new() };
        let indices = (0..heights.len()).step_by(heights.len().div_ceil(MAX_POINTS)).chain([heights.len() - 1]);
        let lines = indices.map(|index| format!("L{:.2} {:.2}", self.x(index, heights.len()), self.y(heights[index])));
        format!("M{} {:.2}{}", self.left, self.y(first), lines.collect::<String>())
    }

    /// Returns the outline of what lies below a curve.
    fn below(self, curve: &str) -> String {
        format!("{curve}V{}H{}Z", self.bottom, self.left)
    }
}

pub(super) fn rating(ratings: &[f32], first: &str, last: &str) -> String {
    let plot @ Plot { left, right, .. } = RATING_PLOT;
    let finite = ratings.iter().filter(|rating| rating.is_finite());
    let ratings: Vec<f64> = finite.map(|&rating| f64::from(rating).clamp(0.0, MAX_RATING)).collect();
    let Some(&latest) = ratings.last() else { return String::new() };
    let (least, most) = ratings.iter().fold((latest, latest), |(least, most), &it| (least.min(it), most.max(it)));
    let span = (1.25 * (most - least)).max(MIN_RATING_SPAN);
    let floor = (least + most - span) / 2.0;
    let heights: Vec<f64> = ratings.iter().map(|rating| (rating - floor) / span).collect();

    let mut svg = String::new();
    for tick in ticks(floor.max(0.0), (floor + span).min(MAX_RATING), 6) {
        let y = plot.y((tick as f64 - floor) / span).round();
        svg += &format!(
            r#"<path d="M{left} {y}H{right}" stroke="{GRID}" stroke-width="2"/>
            <text x="{left}" y="{y}" dx="-16" dy="9" text-anchor="end">{tick}</text>"#
        );
    }
    let curve = plot.curve(&heights);
    let area = plot.below(&curve);
    let weight = if heights.len() > 100 { 4 } else { 6 };
    svg += &format!(
        r#"<linearGradient id="fade" x2="0" y2="1"><stop stop-color="{LINE}" stop-opacity="0.38"/>
        <stop offset="1" stop-color="{LINE}" stop-opacity="0"/></linearGradient><path d="{area}" fill="url(#fade)"/>
        <path d="{curve}" fill="none" stroke="{LINE}" stroke-width="{weight}" stroke-linecap="round"/>"#
    );
    svg + &latest_rating(latest, plot.y((latest - floor) / span)) + &captions(first, last)
}

/// Draws a dot at the end of the curve, and the rating on a tag beside it.
fn latest_rating(rating: f64, y: f64) -> String {
    let x = RATING_PLOT.right;
    format!(
        r#"<g transform="translate({x} {y})"><circle r="10" fill="{WHITE}" stroke="{BACKGROUND}" stroke-width="3"/>
        <rect x="17" y="-22" width="104" height="44" rx="12" fill="{WHITE}"/>
        <text x="69" y="11" font-size="30" fill="{BLACK}">{rating:.0}</text></g>"#
    )
}

/// Draws the text under the two ends of the plot, in smaller type if it is long, and only once if it is the same.
fn captions(first: &str, last: &str) -> String {
    let texts = [if first == last { "" } else { first }, last];
    let texts = texts.map(|text| text.chars().filter(is_allowed).take(MAX_CAPTION).collect::<String>());
    let size = (880 / (texts[0].chars().count() + texts[1].chars().count()).max(1)).min(26);
    let [first, last] = texts.map(|text| escaped(&text));
    let (left, right) = (RATING_PLOT.left, WIDTH - 16);
    format!(
        r#"<text x="{left}" y="{FOOT}" font-size="{size}" text-anchor="start">{first}</text>
        <text x="{right}" y="{FOOT}" font-size="{size}" text-anchor="end">{last}</text>"#
    )
}

pub(super) fn chances(white: &[f32], marks: &[usize], first_ply: u32) -> String {
    let known = |before: &mut f64, &chance: &f32| {
        if chance.is_finite() {
            *before = f64::from(chance).clamp(0.0, 1.0);
        }
        Some(*before)
    };
    let heights: Vec<f64> = if white.is_empty() { vec![0.5] } else { white.iter().scan(0.5, known).collect() };
    let numbered = (1..=MAX_MARKS).zip(marks.iter().copied());
    let marks: Vec<(usize, usize)> = numbered.filter(|&(_, index)| index < white.len()).collect();
    // The numbers get a lane above the plot, where they hide none of the curve.
    let plot = if marks.is_empty() { CHANCES_PLOT } else { Plot { top: 80.0, ..CHANCES_PLOT } };
    let Plot { left, right, top, bottom } = plot;
    let curve = plot.curve(&heights);
    let middle = plot.y(0.5);
    let area = plot.below(&curve);
    let svg = format!(
        r#"<path d="M{left} {top}H{right}V{bottom}H{left}Z" fill="{BLACK}"/><path d="{area}" fill="{WHITE}"/>
        <path d="M{left} {middle}H{right}" stroke="{MIDLINE}" stroke-width="3"/>
        <path d="{curve}" fill="none" stroke="{LINE}" stroke-width="5"/>"#
    );
    svg + &move_numbers(plot, heights.len(), first_ply) + &turning_points(plot, &heights, marks)
}

/// Draws each round move number under the position after White's move.
fn move_numbers(plot: Plot, positions: usize, first_ply: u32) -> String {
    let first = f64::from(first_ply);
    let last = f64::from(first_ply) + positions as f64 - 1.0;
    let room = if last < 2000.0 { 8 } else { 3 };
    let label = |number: u64| {
        let (x, y) = (plot.x((2.0 * number as f64 - 1.0 - first) as usize, positions).round(), plot.bottom);
        format!(r#"<path d="M{x} {y}v10" stroke="{LABEL}" stroke-width="2"/><text x="{x}" y="{FOOT}">{number}</text>"#)
    };
    ticks((first + 1.0) / 2.0, (last + 1.0) / 2.0, room).map(label).collect()
}

/// Draws, for each number and index, a dot on the curve that is tied to its number above the plot.
fn turning_points(plot: Plot, heights: &[f64], mut marks: Vec<(usize, usize)>) -> String {
    marks.sort_by_key(|&(_, index)| index);
    let xs: Vec<f64> = marks.iter().map(|&(_, index)| plot.x(index, heights.len())).collect();
    let mut stems = String::new();
    let mut dots = String::new();
    for ((&(number, index), x), place) in marks.iter().zip(&xs).zip(spread(&xs, plot.right)) {
        let y = plot.y(heights[index]);
        let top = plot.top;
        stems += &format!(r#"<path d="M{place} 38v20L{x} {top}V{y}" fill="none" stroke="{MARK}" stroke-width="3"/>"#);
        dots += &format!(
            r#"<circle cx="{x}" cy="{y}" r="10" fill="{MARK}" stroke="{WHITE}" stroke-width="3"/>
            <circle cx="{place}" cy="38" r="24" fill="{MARK}"/>
            <text x="{place}" y="48" font-size="28" fill="white">{number}</text>"#
        );
    }
    stems + &dots
}

/// Moves ascending places apart until their numbers do not overlap, and none past `limit`.
pub(super) fn spread(xs: &[f64], limit: f64) -> Vec<f64> {
    let mut before = f64::NEG_INFINITY;
    let place = |(index, &x): (usize, &f64)| {
        let to_come = (xs.len() - 1 - index) as f64;
        before = x.max(before + MARK_SPACING).min(limit - to_come * MARK_SPACING);
        before
    };
    xs.iter().enumerate().map(place).collect()
}

/// Returns at most `room` whole numbers from `low` to `high`, in steps of 1, 2 or 5 times a power of ten.
pub(super) fn ticks(low: f64, high: f64, room: u64) -> impl Iterator<Item = u64> {
    let (low, high) = (low.ceil() as u64, high.floor() as u64);
    let mut steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    let step = steps.find(|step| high / step < low.div_ceil(*step) + room).unwrap_or(u64::MAX);
    (low.div_ceil(step)..=high / step).map(move |multiple| multiple * step)
}
