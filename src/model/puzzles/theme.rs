//! What a puzzle is about.

use std::fmt;

/// The file of imported puzzles knows a theme by its number, so a new one goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Mate,
    Fork,
    Pin,
    Skewer,
    DiscoveredAttack,
    HangingPiece,
    Sacrifice,
    Defence,
    Endgame,
    Promotion,
}

impl Theme {
    pub const ALL: [Theme; 10] = {
        use Theme::*;
        [Mate, Fork, Pin, Skewer, DiscoveredAttack, HangingPiece, Sacrifice, Defence, Endgame, Promotion]
    };

    /// Returns Lichess's name for the theme.
    pub fn name(self) -> &'static str {
        match self {
            Theme::Mate => "mate",
            Theme::Fork => "fork",
            Theme::Pin => "pin",
            Theme::Skewer => "skewer",
            Theme::DiscoveredAttack => "discoveredAttack",
            Theme::HangingPiece => "hangingPiece",
            Theme::Sacrifice => "sacrifice",
            Theme::Defence => "defensiveMove",
            Theme::Endgame => "endgame",
            Theme::Promotion => "promotion",
        }
    }

    /// Reads one of Lichess's names, or the first word of ours. A narrower theme, such as `rookEndgame`, reads as the
    /// one that it is a case of.
    pub fn read(name: &str) -> Option<Theme> {
        match name.to_ascii_lowercase().as_str() {
            "discovered" | "discoveredcheck" => Some(Theme::DiscoveredAttack),
            "hanging" => Some(Theme::HangingPiece),
            "defence" | "defense" | "defensive" => Some(Theme::Defence),
            "underpromotion" => Some(Theme::Promotion),
            name if name.ends_with("endgame") => Some(Theme::Endgame),
            name if name.starts_with("matein") => Some(Theme::Mate),
            name => Theme::ALL.into_iter().find(|theme| theme.name().eq_ignore_ascii_case(name)),
        }
    }
}

/// A set of themes has a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Themes(pub u32);

impl Themes {
    /// Reads a list of Lichess's names, and passes over those that we have no theme for.
    pub fn read(names: &str) -> Themes {
        names.split(|sign: char| !sign.is_ascii_alphanumeric()).filter_map(Theme::read).collect()
    }

    pub fn contains(self, theme: Theme) -> bool {
        self.0 & (1 << theme as u32) != 0
    }

    pub fn and(self, others: Themes) -> Themes {
        Themes(self.0 | others.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Theme> {
        Theme::ALL.into_iter().filter(move |&theme| self.contains(theme))
    }
}

impl FromIterator<Theme> for Themes {
    fn from_iter<I: IntoIterator<Item = Theme>>(themes: I) -> Themes {
        Themes(themes.into_iter().fold(0, |bits, theme| bits | (1 << theme as u32)))
    }
}

/// Writes the list that [`Themes::read`] reads.
impl fmt::Display for Themes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.iter().map(Theme::name)).join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lichess_names_are_read_and_unknown_ones_passed_over() {
        let cases = [
            ("crushing hangingPiece long middlegame", "hangingPiece"),
            ("rookEndgame mateIn2 defensiveMove", "mate defensiveMove endgame"),
            ("['Fork', 'pin']", "fork pin"),
            ("Hanging piece, Discovered attack, Defence", "discoveredAttack hangingPiece defensiveMove"),
            ("opening material", ""),
        ];
        for (names, known) in cases {
            assert_eq!(Themes::read(names).to_string(), known);
        }
        let all = Themes::from_iter(Theme::ALL);
        assert_eq!(Themes::read(&all.to_string()), all);
    }
}
