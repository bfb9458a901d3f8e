//! The table of all acts, and its verdict.

use std::collections::BTreeSet;

use crate::growth;
use crate::timings::{Cost, Timings, without_note};

/// No first answer may cost more milliseconds than this.
const SLOWEST_ANSWER: f64 = 100.0;
/// The same act may cost this many times as much by chance, and so many milliseconds more.
const NOISE: (f64, f64) = (1.5, 1.0);

struct Row {
    scene: &'static str,
    act: String,
    /// Some buttons, such as those that turn a page, may come only at the large size.
    small: Option<Cost>,
    large: Cost,
}

impl Row {
    fn is_slow(&self) -> bool {
        self.large.first > SLOWEST_ANSWER
    }

    fn grows_too_fast(&self) -> bool {
        let allowed = |small: Cost| small.total * growth::allowed(self.scene, &self.act) * NOISE.0 + NOISE.1;
        self.small.is_some_and(|small| self.large.total > allowed(small))
    }

    fn print(&self) {
        let Row { scene, act, small, large } = self;
        let [first, total, growth] = match small {
            Some(small) => [small.first, small.total, large.total / small.total].map(|it| format!("{it:.1}")),
            None => Default::default(),
        };
        let verdict = if self.is_slow() || self.grows_too_fast() { "  MISSED" } else { "" };
        println!(
            "{scene:<9} {act:<40} {first:>7} {:>7.1} {total:>8} {:>8.1} {growth:>7} {:>7}{verdict}",
            large.first,
            large.total,
            growth::allowed(scene, act),
        );
    }
}

#[derive(Default)]
pub struct Report {
    /// The misses come first, and then the slowest first answers.
    rows: Vec<Row>,
    offered: BTreeSet<String>,
}

impl Report {
    pub fn add(&mut self, scene: &'static str, small: Timings, large: Timings) {
        for act in large.acts() {
            self.rows.push(Row { scene, act: act.to_owned(), small: small.cost(act), large: large.cost(act).unwrap() });
        }
        self.offered.extend(small.offered.into_iter().chain(large.offered));
        let badness = |row: &Row| (row.is_slow() || row.grows_too_fast(), row.large.first, row.large.total);
        self.rows.sort_by(|one, other| badness(other).partial_cmp(&badness(one)).unwrap());
    }

    pub fn print(&self) {
        println!("\n{:<50} {:>15} {:>17} {:>15}", "Milliseconds of the bot's CPU", "first answer", "in all", "growth");
        println!("{:<50}   small   large    small    large   found allowed", "");
        self.rows.iter().for_each(Row::print);
    }

    pub fn misses(&self) -> Vec<String> {
        let slow = self.rows.iter().filter(|row| row.is_slow()).map(|row| ("answers too slowly", row));
        let growing = self.rows.iter().filter(|row| row.grows_too_fast()).map(|row| ("grows too fast", row));
        slow.chain(growing).map(|(fault, row)| format!("{}: {} {fault}", row.scene, row.act)).collect()
    }

    /// Names what the bot has offered, but no scene has timed.
    pub fn gaps(&self) -> Vec<String> {
        let timed = BTreeSet::from_iter(self.rows.iter().map(|row| without_note(&row.act)));
        let untimed = self.offered.iter().filter(|act| !timed.contains(act.as_str()));
        untimed.map(|act| format!("{act} was never tried, or only ever refused")).collect()
    }
}
