//! What each player had in each round. Pairing, tie-breaks, the report and the picture all read this.

use std::fmt;
use std::iter::Sum;

use super::{Decision, Leg, Round};
use crate::rules::Color;

/// Points are counted in halves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(pub usize);

impl Points {
    pub const LOSS: Points = Points(0);
    pub const DRAW: Points = Points(1);
    pub const WIN: Points = Points(2);
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(points: I) -> Points {
        Points(points.map(|points| points.0).sum())
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 2, self.0 % 2) {
            (whole, 0) => write!(f, "{whole}"),
            (0, _) => f.write_str("½"),
            (whole, _) => write!(f, "{whole}½"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Played {
        opponent: usize,
        color: Color,
        points: Points,
    },
    Forfeit {
        opponent: usize,
        color: Color,
        is_won: bool,
    },
    Undecided {
        opponent: usize,
    },
    /// A bye is worth a point.
    Bye,
    Unpaired,
}

impl Cell {
    pub fn points(self) -> Points {
        match self {
            Cell::Played { points, .. } => points,
            Cell::Forfeit { is_won: true, .. } | Cell::Bye => Points::WIN,
            Cell::Forfeit { is_won: false, .. } | Cell::Undecided { .. } | Cell::Unpaired => Points::LOSS,
        }
    }

    pub fn opponent(self) -> Option<usize> {
        match self {
            Cell::Played { opponent, .. } | Cell::Forfeit { opponent, .. } | Cell::Undecided { opponent } => {
                Some(opponent)
            }
            Cell::Bye | Cell::Unpaired => None,
        }
    }

    pub fn of(decision: Option<Decision>, color: Color, opponent: usize) -> Cell {
        let played = |points: Points| Cell::Played { opponent, color, points };
        match decision {
            None => Cell::Undecided { opponent },
            Some(Decision::Won(winner)) => played(if winner == color { Points::WIN } else { Points::LOSS }),
            Some(Decision::Drawn) => played(Points::DRAW),
            Some(Decision::Forfeited(absent)) => Cell::Forfeit { opponent, color, is_won: absent != color },
            Some(Decision::Unplayed | Decision::Missed) => Cell::Forfeit { opponent, color, is_won: false },
        }
    }
}

/// The table has a row for each player, by their numbers from 0. All rows are equally long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crosstable(pub Vec<Vec<Cell>>);

impl Crosstable {
    /// Builds the table. A knockout's replays and deciders get columns of their own.
    pub fn of(players: usize, rounds: &[Round]) -> Crosstable {
        let mut rows = vec![Vec::new(); players];
        for (round, leg) in rounds.iter().flat_map(|round| Leg::ALL.map(|leg| (round, leg))) {
            let pairings = Vec::from_iter(round.pairings.iter().filter(|pairing| pairing.leg == leg));
            if pairings.is_empty() {
                continue;
            }
            let mut column = vec![Cell::Unpaired; players];
            for (pairing, color) in pairings.iter().flat_map(|pairing| Color::ALL.map(|color| (pairing, color))) {
                column[pairing.players[color]] = Cell::of(pairing.result(), color, pairing.players[!color]);
            }
            if let Some(player) = round.bye {
                column[player] = Cell::Bye;
            }
            rows.iter_mut().zip(column).for_each(|(row, cell)| row.push(cell));
        }
        Crosstable(rows)
    }

    pub fn columns(&self) -> usize {
        self.0.first().map_or(0, Vec::len)
    }

    pub fn points(&self, player: usize) -> Points {
        self.points_before(player, self.columns())
    }

    pub fn points_before(&self, player: usize, column: usize) -> Points {
        self.0[player].iter().take(column).map(|cell| cell.points()).sum()
    }
}
