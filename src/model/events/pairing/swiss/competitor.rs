//! What the Dutch system needs to know of a player, and which colours two of them get.

use crate::model::events::{Cell, Crosstable, Points};
use crate::rules::Color;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Float {
    Down,
    Up,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Mild,
    Strong,
    Absolute,
}

pub struct Competitor {
    pub player: usize,
    pub points: Points,
    /// The first float is the last round's, and the second that of the round before.
    pub floats: [Option<Float>; 2],
    pub may_have_bye: bool,
    pub unplayed: usize,
    /// A top scorer has over half of the possible points before the last round, which lifts the colour limits.
    pub is_top_scorer: bool,
    pub wish: Option<(Color, Need)>,
    /// The player gets this colour if neither they nor their lower ranked opponent has played yet.
    first_color: Color,
    /// Colours and opponents count only the games that were played.
    colors: Vec<Color>,
    opponents: Vec<usize>,
}

impl Competitor {
    pub fn new(table: &Crosstable, player: usize, first_color: Color, is_last_round: bool) -> Competitor {
        let row = &table.0[player];
        let points = table.points(player);
        let played =
            |cell: &Cell| if let Cell::Played { opponent, color, .. } = *cell { Some((color, opponent)) } else { None };
        let (colors, opponents): (Vec<Color>, Vec<usize>) = row.iter().filter_map(played).unzip();
        let is_gift = |cell: &Cell| played(cell).is_none() && cell.points() > Points::LOSS;
        let float = |ago: usize| {
            let column = row.len().checked_sub(ago)?;
            let Some((_, opponent)) = played(&row[column]) else { return is_gift(&row[column]).then_some(Float::Down) };
            let [own, other] = [player, opponent].map(|player| table.points_before(player, column));
            (own != other).then_some(if own > other { Float::Down } else { Float::Up })
        };
        Competitor {
            player,
            points,
            floats: [1, 2].map(float),
            may_have_bye: !row.iter().any(is_gift),
            unplayed: row.len() - colors.len(),
            is_top_scorer: is_last_round && points.0 > row.len(),
            wish: wish(&colors),
            first_color,
            colors,
            opponents,
        }
    }

    pub fn may_meet(&self, other: &Competitor) -> bool {
        let is_lifted = self.is_top_scorer || other.is_top_scorer;
        !self.opponents.contains(&other.player) && (is_lifted || self.unmet_need(other) != Some(Need::Absolute))
    }

    /// Returns the lesser need, if both players want the same colour.
    pub fn unmet_need(&self, other: &Competitor) -> Option<Need> {
        let ((own, need), (theirs, other_need)) = self.wish.zip(other.wish)?;
        (own == theirs).then_some(need.min(other_need))
    }

    /// Returns this player's colour against someone who ranks lower.
    pub fn color_against(&self, lower: &Competitor) -> Color {
        let claim = |it: &Competitor| (it.wish.map(|(_, need)| need), balance(&it.colors).abs());
        match (self.wish, lower.wish) {
            (None, None) => self.first_color,
            (None, Some((theirs, _))) => !theirs,
            (Some((own, _)), theirs) if theirs.is_none_or(|(theirs, _)| theirs != own) => own,
            (Some((own, _)), _) if claim(self) > claim(lower) => own,
            (Some((own, _)), _) if claim(self) < claim(lower) => !own,
            (Some((own, _)), _) => {
                let mut past = self.colors.iter().rev().zip(lower.colors.iter().rev());
                past.find(|(own, theirs)| own != theirs).map_or(own, |(_, &theirs)| theirs)
            }
        }
    }

    pub fn would_be_lopsided(&self, color: Color) -> bool {
        (balance(&self.colors) + color.pick(1, -1)).abs() > 2
    }

    pub fn would_have_three_running(&self, color: Color) -> bool {
        self.colors.ends_with(&[color, color])
    }
}

/// Returns how many more games were played with White than with Black.
fn balance(colors: &[Color]) -> i32 {
    colors.iter().map(|color| color.pick(1, -1)).sum()
}

fn wish(colors: &[Color]) -> Option<(Color, Need)> {
    let last = *colors.last()?;
    let balance = balance(colors);
    let rarer = if balance > 0 { Color::Black } else { Color::White };
    Some(match balance.abs() {
        2.. => (rarer, Need::Absolute),
        _ if colors.ends_with(&[last, last]) => (!last, Need::Absolute),
        1 => (rarer, Need::Strong),
        _ => (!last, Need::Mild),
    })
}
