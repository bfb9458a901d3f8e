//! FIDE's Dutch system (C.04.3), as in force from February 2026.

mod bracket;
mod competitor;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use self::bracket::Bracket;
use self::competitor::Competitor;
use super::matching::Matchings;
use crate::model::events::{Cell, Crosstable, Lineup, Points};
use crate::rules::{ByColor, Color};

/// Pairs the next round for the players who are present, unless no legal one is left. `first_color` is the lot that
/// number one gets in the first round.
pub fn pair(table: &Crosstable, is_present: &[bool], first_color: Color, is_last_round: bool) -> Option<Lineup> {
    let has_number = |&player: &usize| is_present[player] || table.0[player].iter().any(|&cell| cell != Cell::Unpaired);
    let numbered = (0..table.0.len()).filter(has_number).zip([first_color, !first_color].into_iter().cycle());
    let competitor = |(player, color): (usize, Color)| Competitor::new(table, player, color, is_last_round);
    let mut all = Vec::from_iter(numbered.filter(|&(player, _)| is_present[player]).map(competitor));
    all.sort_by_key(|it| Reverse(it.points));

    let bye_points = if all.len() % 2 == 1 { Some(least_points_for_bye(&all)?) } else { None };
    let mut left = Vec::from_iter(&all);
    let mut pairs = Vec::new();
    for group in all.chunk_by(|one, other| one.points == other.points) {
        let found = Bracket::new(&left, group[0].points, bye_points).pair()?;
        pairs.extend(found.iter().map(|&(a, b)| (left[a], left[b])));
        let is_left = |&place: &usize| found.iter().all(|&(a, b)| a != place && b != place);
        left = (0..left.len()).filter(is_left).map(|place| left[place]).collect();
    }
    pairs.sort_by_key(|(a, b)| (Reverse((a.points, b.points)), a.player));
    let seat = |(a, b): (&Competitor, &Competitor)| {
        ByColor::from_fn(|color| if color == a.color_against(b) { a.player } else { b.player })
    };
    let bye = left.first().map(|it| it.player);
    (!pairs.is_empty()).then(|| Lineup { boards: pairs.into_iter().map(seat).collect(), bye })
}

/// Returns the lowest score that the player with the bye can have while all the others can still be paired (C5).
fn least_points_for_bye(all: &[Competitor]) -> Option<Points> {
    let may_pair = |a: usize, b: usize| all.get(b).map_or(all[a].may_have_bye, |other| all[a].may_meet(other));
    let mut ways = Matchings::new(all.len() + 1, may_pair)?;
    Some(Points(ways.minimise(|a, b| if b == all.len() { all[a].points.0 } else { 0 })))
}
