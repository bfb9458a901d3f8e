//! Glicko-2 ratings, with each game as a rating period of its own.

mod season;
mod tally;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

pub use self::season::{FinalTable, Ranked, Season, SeasonEnd};
pub use self::tally::Tally;
use crate::model::play::Player;
use crate::model::time::Date;
use crate::model::{ServerId, UserId};
use crate::notation::pgn::Score;
use crate::rules::{ByColor, Variant};

/// A rating less certain than this is provisional.
const SETTLED_DEVIATION: f64 = 110.0;
/// A rating from another site says much, but its scale is not quite ours, so it starts as provisional.
const IMPORTED_DEVIATION: f64 = 200.0;
/// A rating grows less certain once for each such stretch without a game.
const IDLE_PERIOD_SECONDS: i64 = 7 * 24 * 60 * 60;
/// More idle periods than this add nothing: the deviation has reached its ceiling.
const MOST_IDLE_PERIODS: i64 = 1200;
/// The chart keeps this many past ratings.
const TRAIL_LENGTH: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
}

/// A strength is a rating as it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength {
    pub points: i32,
    pub is_provisional: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    pub before: Strength,
    pub after: Strength,
}

impl Default for Rating {
    fn default() -> Rating {
        Glicko2Rating::new().into()
    }
}

impl From<Glicko2Rating> for Rating {
    fn from(Glicko2Rating { rating, deviation, volatility }: Glicko2Rating) -> Rating {
        // Rounding leaves few enough digits that a backup's JSON gives back the same bits.
        let [value, deviation, volatility] = [rating, deviation, volatility].map(|number| (number * 1e9).round() / 1e9);
        Rating { value, deviation, volatility }
    }
}

impl From<Rating> for Glicko2Rating {
    fn from(Rating { value, deviation, volatility }: Rating) -> Glicko2Rating {
        Glicko2Rating { rating: value, deviation, volatility }
    }
}

impl Rating {
    /// Returns the rating that a player starts with who has this one on another site.
    pub fn from_site(points: i32) -> Rating {
        Rating { value: points.clamp(100, 4000).into(), deviation: IMPORTED_DEVIATION, ..Rating::default() }
    }

    pub fn strength(self) -> Strength {
        Strength { points: self.value.round() as i32, is_provisional: self.deviation > SETTLED_DEVIATION }
    }

    /// Returns whether the numbers are in a sane range. Beyond it, Glicko-2's search for a volatility may never end.
    pub fn is_plausible(self) -> bool {
        self.value.abs() < 1e4 && (1.0..=1e3).contains(&self.deviation) && (1e-3..=1.0).contains(&self.volatility)
    }

    /// Returns the rating after one period with these opponents and results.
    pub fn after(self, results: &[(Rating, Outcomes)]) -> Rating {
        let results: Vec<(Glicko2Rating, Outcomes)> =
            results.iter().map(|&(other, result)| (other.into(), result)).collect();
        glicko2_rating_period(&self.into(), &results, &Glicko2Config::new()).into()
    }
}

/// Returns the variant whose rating a game of this one changes.
pub fn rated_as(variant: Variant) -> Variant {
    if variant == Variant::Chess960 { Variant::Standard } else { variant }
}

/// Lists the variants that have a rating apart from the standard one.
pub fn rated_apart() -> impl Iterator<Item = Variant> {
    Variant::ALL.into_iter().filter(|&variant| rated_as(variant) != Variant::Standard)
}

/// A standing is a person's rating in one variant and one server, and how it came about.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub server: ServerId,
    pub user: UserId,
    pub variant: Variant,
    pub name: String,
    pub rating: Rating,
    pub games: u32,
    /// The trail lists the latest ratings, oldest first.
    pub trail: Vec<(Date, i32)>,
}

impl Standing {
    pub fn new(server: ServerId, player: &Player, variant: Variant) -> Standing {
        Standing {
            server,
            user: player.id,
            variant: rated_as(variant),
            name: player.name.clone(),
            rating: Rating::default(),
            games: 0,
            trail: Vec::new(),
        }
    }

    pub fn rating_on(&self, date: Date) -> Rating {
        let idle = self.trail.last().map_or(0, |(last, _)| date.0.saturating_sub(last.0) / IDLE_PERIOD_SECONDS);
        (0..idle.min(MOST_IDLE_PERIODS)).fold(self.rating.into(), |rating, _| decay_deviation(&rating)).into()
    }

    fn record(&mut self, rating: Rating, date: Date) {
        if self.trail.is_empty() {
            self.trail.push((date, self.rating.strength().points));
        }
        self.trail.push((date, rating.strength().points));
        self.trail.drain(..self.trail.len().saturating_sub(TRAIL_LENGTH));
        self.rating = rating;
        self.games = self.games.saturating_add(1);
    }

    /// Takes back one game's points, and its share of what has made the rating certain. Returns nothing if it was the
    /// only game.
    pub fn without(mut self, RatingChange { before, after }: RatingChange) -> Option<Standing> {
        let games = self.games.checked_sub(1).filter(|&games| games > 0)?;
        let least = Rating::default().deviation.powi(-2);
        let certainty = self.rating.deviation.powi(-2);
        let certainty = least + (certainty - least).max(0.0) * f64::from(games) / f64::from(self.games);
        self.rating.deviation = certainty.powf(-0.5);
        Some(Standing { games, ..self.plus(before.points.saturating_sub(after.points)) })
    }

    /// Adds points that no game has earned.
    pub fn plus(mut self, points: i32) -> Standing {
        self.rating = Glicko2Rating { rating: self.rating.value + f64::from(points), ..self.rating.into() }.into();
        if let Some((_, latest)) = self.trail.last_mut() {
            *latest = self.rating.strength().points;
        }
        self
    }

    /// Changes both ratings by a game's result.
    pub fn rate(standings: &mut ByColor<Standing>, score: Score, date: Date) -> ByColor<RatingChange> {
        let before = ByColor::from_fn(|color| standings[color].rating_on(date));
        ByColor::from_fn(|color| {
            let results = match score {
                Score::Win(winner) if winner == color => Some(Outcomes::WIN),
                Score::Win(_) => Some(Outcomes::LOSS),
                Score::Draw => Some(Outcomes::DRAW),
                Score::Unfinished => None,
            };
            let after = results.map_or(before[color], |result| before[color].after(&[(before[!color], result)]));
            standings[color].record(after, date);
            RatingChange { before: before[color].strength(), after: after.strength() }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::tests::{BLACK, NOW, PLACE, WHITE, later, player};
    use crate::rules::Color;

    #[test]
    fn glickmans_worked_example_comes_out() {
        let rating = |value, deviation| Rating { value, deviation, volatility: 0.06 };
        let games = [
            (rating(1400.0, 30.0), Outcomes::WIN),
            (rating(1550.0, 100.0), Outcomes::LOSS),
            (rating(1700.0, 300.0), Outcomes::LOSS),
        ];
        let Rating { value, deviation, volatility } = rating(1500.0, 200.0).after(&games);
        assert!((value - 1464.06).abs() < 0.02, "{value}");
        assert!((deviation - 151.52).abs() < 0.01, "{deviation}");
        assert!((volatility - 0.05999).abs() < 0.00001, "{volatility}");
    }

    #[test]
    fn a_result_changes_both_ratings_and_idleness_makes_them_less_certain() {
        let mut standings =
            ByColor::from_fn(|color| Standing::new(PLACE.server, &player(color.pick(WHITE, BLACK)), Variant::Standard));
        Standing::rate(&mut standings, Score::Win(Color::Black), NOW.date);
        let shown = Color::ALL.map(|color| (standings[color].rating.strength().points, standings[color].games));
        assert_eq!(shown, [(1338, 1), (1662, 1)]);

        let winner = &standings[Color::Black];
        assert!(winner.rating_on(later(365 * 86_400).date).deviation > winner.rating.deviation);
    }
}
