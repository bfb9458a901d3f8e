//! Pairing one bracket: a score group, and those who have floated down into it. C6 to C21 are FIDE's criteria.

use super::competitor::{Competitor, Float, Need};
use crate::model::events::Points;
use crate::model::events::pairing::matching::Matchings;
use crate::rules::Color;

pub struct Bracket<'a> {
    /// The unpaired players stand best first. If they are odd in number, the place after the last stands for the bye.
    left: &'a [&'a Competitor],
    /// The three counts say how many of them have floated down, how many are in this bracket, and how many are in it or
    /// the next.
    floaters: usize,
    size: usize,
    with_next: usize,
    /// The bye must go to a player with this score.
    bye_points: Option<Points>,
}

impl<'a> Bracket<'a> {
    pub fn new(left: &'a [&'a Competitor], points: Points, bye_points: Option<Points>) -> Bracket<'a> {
        let having = |least: Points| left.partition_point(|it| it.points >= least);
        let floaters = left.partition_point(|it| it.points > points);
        let size = having(points);
        let with_next = left.get(size).map_or(size, |next| having(next.points));
        Bracket { left, floaters, size, with_next, bye_points }
    }

    /// Returns the places of each pair in the bracket, chosen so that the remaining players can all still be paired.
    pub fn pair(&self) -> Option<Vec<(usize, usize)>> {
        let mut ways = self.ways(|_, _| true)?;
        self.limit_floats(&mut ways);
        self.grant_colors(&mut ways);
        self.spare_recent_floaters(&mut ways);
        self.take_first_in_order(&mut ways);
        Some((0..self.size).map(|a| (a, ways.mate(a))).filter(|&(a, b)| a < b && b < self.size).collect())
    }

    fn ways(&self, is_allowed: impl Fn(usize, usize) -> bool) -> Option<Matchings> {
        let may_pair = |a: usize, b: usize| match self.left.get(b) {
            Some(other) => self.left[a].may_meet(other),
            None => self.left[a].may_have_bye && Some(self.left[a].points) == self.bye_points,
        };
        Matchings::new(self.left.len().next_multiple_of(2), |a, b| is_allowed(a, b) && may_pair(a, b))
    }

    /// Returns the different scores among the first `count` players, highest first.
    fn scores(&self, count: usize) -> Vec<Points> {
        let mut scores = Vec::from_iter(self.left[..count].iter().map(|it| it.points));
        scores.dedup();
        scores
    }

    /// Minimises how many of the first `count` players that fit are paired beyond them.
    fn hold_back(&self, ways: &mut Matchings, count: usize, fits: impl Fn(&Competitor) -> bool) {
        ways.minimise(|a, b| (a < count && b >= count && fits(self.left[a])).into());
    }

    /// Minimises a cost of the pairs within the bracket.
    fn avoid(&self, ways: &mut Matchings, cost: impl Fn(&Competitor, &Competitor) -> usize) {
        ways.minimise(|a, b| if b < self.size { cost(self.left[a], self.left[b]) } else { 0 });
    }

    /// Floats as few players down as possible, and those with the lowest scores, from this bracket and then from the
    /// next. Then gives the bye to a player with the fewest unplayed games (C6 to C9).
    fn limit_floats(&self, ways: &mut Matchings) {
        for (count, higher) in [(self.size, self.floaters), (self.with_next, self.size)] {
            self.hold_back(ways, count, |_| true);
            for points in self.scores(higher) {
                self.hold_back(ways, count, |it| it.points == points);
            }
        }
        let bye = self.left.len();
        let is_within = |place: usize| place < self.size || place == bye;
        let may_hold_bye = self.size % 2 == 1 && self.bye_points >= Some(self.left[self.size - 1].points);
        if may_hold_bye && self.ways(|a, b| is_within(a) == is_within(b)).is_some() {
            ways.minimise(|a, b| if b == bye && a < self.size { self.left[a].unplayed } else { 0 });
        }
    }

    /// Spares top scorers a colour difference above two, and then one colour three times running. Then grants as many
    /// colour preferences as possible, and then as many strong ones (C10 to C13).
    fn grant_colors(&self, ways: &mut Matchings) {
        let limits: [fn(&Competitor, Color) -> bool; 2] =
            [Competitor::would_be_lopsided, Competitor::would_have_three_running];
        for breaks in limits {
            self.avoid(ways, |a, b| match a.is_top_scorer || b.is_top_scorer {
                true => usize::from(breaks(a, a.color_against(b))) + usize::from(breaks(b, !a.color_against(b))),
                false => 0,
            });
        }
        for need in [Need::Mild, Need::Strong] {
            self.avoid(ways, |a, b| (a.unmet_need(b) >= Some(need)).into());
        }
    }

    /// Floats as few players as possible the same way as one round ago, and then as two rounds ago. Then keeps the
    /// score differences of such repeated floats small (C14 to C21).
    fn spare_recent_floaters(&self, ways: &mut Matchings) {
        let own = self.left[self.size - 1].points;
        for ago in 0..2 {
            self.hold_back(ways, self.size, |it| it.points == own && it.floats[ago] == Some(Float::Down));
            self.avoid(ways, |a, b| (a.points > own && b.floats[ago] == Some(Float::Up)).into());
        }
        for ago in 0..2 {
            for points in self.scores(self.floaters) {
                self.hold_back(ways, self.size, |it| it.points == points && it.floats[ago] == Some(Float::Down));
            }
            for points in self.scores(self.floaters) {
                self.avoid(ways, |a, b| (a.points == points && b.floats[ago] == Some(Float::Up)).into());
            }
        }
    }

    /// Takes, of equally good pairings, the one that FIDE's transpositions and exchanges reach first.
    fn take_first_in_order(&self, ways: &mut Matchings) {
        for floater in 0..self.floaters {
            ways.minimise(|a, b| (a == floater && b >= self.size).into());
        }
        self.give_first_mates(ways, 0..self.floaters);
        let rest = Vec::from_iter((self.floaters..self.size).filter(|&place| ways.mate(place) >= self.floaters));
        let pairs = rest.iter().filter(|&&place| ways.mate(place) < self.size).count() / 2;
        // `head` gives the place among the rest of the higher player of a pair. Those players should be the upper half.
        let head = |a: usize, b: usize| (b < self.size).then(|| rest.binary_search(&a).ok()).flatten();
        if ways.minimise(|a, b| head(a, b).is_some_and(|place| place >= pairs).into()) > 0 {
            ways.minimise(|a, b| head(a, b).unwrap_or(0));
            for &upper in rest[..pairs].iter().rev() {
                ways.minimise(|a, b| (a == upper && b < self.size).into());
            }
            for &lower in &rest[pairs..] {
                ways.minimise(|a, b| (b == lower || (a == lower && b >= self.size)).into());
            }
        }
        self.give_first_mates(ways, rest.into_iter());
    }

    fn give_first_mates(&self, ways: &mut Matchings, places: impl Iterator<Item = usize>) {
        for place in places {
            if (place..self.size).contains(&ways.mate(place)) {
                ways.give_first_mate(place);
            }
        }
    }
}
