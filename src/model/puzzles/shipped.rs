//! The puzzles that come with the program.

use std::sync::LazyLock;

use super::{Puzzle, Themes, Wanted};

pub static SHIPPED: LazyLock<Collection> =
    LazyLock::new(|| Collection::new(include_str!("../../../assets/puzzles.csv")));

/// A collection leaves its puzzles as text, and keeps only an index of them.
pub struct Collection<'a> {
    csv: &'a str,
    /// The lowest rating comes first.
    index: Vec<Indexed>,
}

struct Indexed {
    /// The row begins at this byte.
    start: u32,
    rating: u16,
    themes: Themes,
}

impl<'a> Collection<'a> {
    /// Indexes rows of `PuzzleId,FEN,Moves,Rating,Themes`.
    pub fn new(csv: &'a str) -> Collection<'a> {
        let mut index = Vec::new();
        let mut start = 0;
        for row in csv.split_inclusive('\n') {
            let [.., rating, themes] = cells(row);
            index.extend(rating.parse().ok().map(|rating| Indexed { start, rating, themes: Themes::read(themes) }));
            start += row.len() as u32;
        }
        index.sort_by_key(|entry| entry.rating);
        index.shrink_to_fit();
        Collection { csv, index }
    }

    pub fn nearest(&self, wanted: &Wanted) -> Option<Puzzle> {
        let fits = |entry: &&Indexed| {
            wanted.within.contains(&entry.rating)
                && wanted.theme.is_none_or(|theme| entry.themes.contains(theme))
                && !wanted.has_seen(self.row(entry).split(',').next().unwrap_or_default().as_bytes())
        };
        let (below, above) = self.index.split_at(self.index.partition_point(|entry| entry.rating < wanted.rating));
        wanted.nearest([above.iter().find(fits), below.iter().rfind(fits)].map(|entry| self.puzzle(entry?)))
    }

    /// Returns the text from a row's start on.
    fn row(&self, entry: &Indexed) -> &'a str {
        self.csv.get(entry.start as usize..).unwrap_or_default()
    }

    fn puzzle(&self, entry: &Indexed) -> Option<Puzzle> {
        let [id, position, moves, rating, _] = cells(self.row(entry));
        Some(Puzzle::read([id, position, moves, rating]).ok()?.with_themes(entry.themes))
    }
}

/// Returns the cells of a text's first row.
fn cells(text: &str) -> [&str; 5] {
    let mut cells = text.lines().next().unwrap_or_default().split(',');
    std::array::from_fn(|_| cells.next().unwrap_or_default())
}

/// Returns the shipped puzzle whose rating is nearest, of those not `seen`.
#[cfg(test)]
pub fn nearest_shipped(rating: u16, seen: &[String]) -> Option<Puzzle> {
    SHIPPED.nearest(&Wanted { seen: seen.to_vec(), ..Wanted::near(rating) })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::model::puzzles::Theme;

    #[test]
    fn every_shipped_puzzle_reads_and_has_an_id_of_its_own() {
        let mut ids = HashSet::new();
        for entry in &SHIPPED.index {
            let row = cells(SHIPPED.row(entry));
            assert!(SHIPPED.puzzle(entry).is_some() && ids.insert(row[0]), "{row:?}");
        }
        assert_eq!(ids.len(), SHIPPED.csv.lines().count() - 1);
    }

    #[test]
    fn the_nearest_of_a_theme_is_found_and_the_oldest_comes_again_once_all_are_seen() {
        let rows = [("a", 2000, "fork pin"), ("b", 900, "fork"), ("c", 1000, "pin"), ("d", 1300, "fork")];
        let row = |(id, rating, themes)| format!("{id},7k/8/8/8/8/8/8/R3K3 b,h8g8 a1a7,{rating},{themes}\r\n");
        let csv = rows.map(row).concat();
        let collection = Collection::new(&csv);
        let find = |theme, seen: &str| {
            let wanted = Wanted { theme, seen: seen.chars().map(String::from).collect(), ..Wanted::near(1000) };
            wanted.find(|wanted| collection.nearest(wanted)).map(|puzzle| puzzle.id).unwrap_or_default()
        };
        assert_eq!(["", "b", "bd", "dab"].map(|seen| find(Some(Theme::Fork), seen)), ["b", "d", "a", "d"]);
        assert_eq!([find(None, ""), find(Some(Theme::Skewer), "ab")], ["c", ""]);
    }
}
