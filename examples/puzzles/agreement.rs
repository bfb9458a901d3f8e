//! Compares our themes and ratings with Lichess's, on puzzles that nothing was fitted to.

use crate::puzzle::Row;
use crate::rating::{correlation, mean};
use crate::themes::THEMES;

/// Splits by id, so that a puzzle which stands in two files falls on the same side in both.
pub fn is_held_out(row: &Row) -> bool {
    crc32fast::hash(row.id.as_bytes()) % 5 < 2
}

/// Prints a table of the themes, from pairs of Lichess's row and ours.
pub fn print_themes(pairs: &[(Row, Row)]) {
    println!("| Theme | Lichess | Ours | Both | Precision | Recall |\n| --- | --- | --- | --- | --- | --- |");
    for (theme, _) in THEMES {
        let count = |test: fn(bool, bool) -> bool| {
            pairs.iter().filter(|(theirs, ours)| test(theirs.has(theme), ours.has(theme))).count()
        };
        let [theirs, ours, both] = [count(|theirs, _| theirs), count(|_, ours| ours), count(|one, other| one && other)];
        let [precision, recall] = [ours, theirs].map(|all| 100.0 * both as f64 / all as f64);
        println!("| `{theme}` | {theirs} | {ours} | {both} | {precision:.0}% | {recall:.0}% |");
    }
}

pub const RATINGS_HEADER: &str = "| File | Puzzles | Correlation | Mean error | Ours higher by | Mean error of one \
    rating for all |\n| --- | --- | --- | --- | --- | --- |";

/// Prints a row of the table of ratings.
pub fn print_ratings(name: &str, pairs: &[(Row, Row)]) {
    let (theirs, ours): (Vec<_>, Vec<_>) =
        pairs.iter().map(|(theirs, ours)| (f64::from(theirs.rating), f64::from(ours.rating))).unzip();
    let error = |guesses: &[f64]| mean(&Vec::from_iter(guesses.iter().zip(&theirs).map(|(a, b)| (a - b).abs())));
    println!(
        "| `{name}` | {} | {:.2} | {:.0} | {:.0} | {:.0} |",
        pairs.len(),
        correlation(&ours, &theirs),
        error(&ours),
        mean(&ours) - mean(&theirs),
        error(&vec![mean(&theirs); pairs.len()]),
    );
}
