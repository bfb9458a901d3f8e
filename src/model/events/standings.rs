//! Who stands where, by FIDE's tie-breaks (C.07) of 2026.

use std::cmp::Reverse;

use super::{Cell, Crosstable, Format, Points, Presence, Tournament};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    pub player: usize,
    /// Places count from 1. Players whom nothing separates share one, and an expelled player has none.
    pub place: Option<usize>,
    pub points: Points,
}

impl Tournament {
    /// Returns every player's placing, best first.
    pub fn standings(&self) -> Vec<Placing> {
        let table = self.crosstable();
        let players = 0..self.entrants.len();
        let merits: Vec<Vec<usize>> = match self.format {
            Format::Swiss => players.map(|player| swiss(&table, player)).collect(),
            Format::RoundRobin => players.map(|player| round_robin(&table, player)).collect(),
            Format::Knockout => {
                let bracket = self.bracket();
                let is_out = |player: usize, it: &super::Match| {
                    it.players.contains(&Some(player)) && it.winner.is_some_and(|winner| winner != player)
                };
                let survived =
                    |player| bracket.iter().take_while(|round| !round.iter().any(|it| is_out(player, it))).count();
                players.map(|player| vec![survived(player)]).collect()
            }
        };
        let has_place = |player: usize| self.entrants[player].presence != Presence::Expelled;
        let placing = |player: usize| {
            let better = (0..merits.len()).filter(|&other| has_place(other) && merits[other] > merits[player]);
            Placing { player, place: has_place(player).then(|| 1 + better.count()), points: table.points(player) }
        };
        let mut standings = Vec::from_iter((0..merits.len()).map(placing));
        standings.sort_by_key(|it| (it.place.is_none(), it.place));
        standings
    }
}

/// Counts a player's wins, including forfeits and byes.
fn wins(table: &Crosstable, player: usize) -> usize {
    table.0[player].iter().filter(|cell| cell.points() == Points::WIN).count()
}

/// Returns whether it was the player's own doing that they had no game.
fn stayed_away(cell: Cell) -> bool {
    matches!(cell, Cell::Unpaired | Cell::Forfeit { is_won: false, .. })
}

/// Returns what a player is worth to their opponents in a Swiss: the rounds after they have left count as draws.
fn worth(table: &Crosstable, player: usize) -> usize {
    let since_leaving = table.0[player].iter().rev().take_while(|&&cell| stayed_away(cell));
    table.points(player).0 + since_leaving.filter(|&&cell| cell == Cell::Unpaired).count() * Points::DRAW.0
}

/// Returns what ranks a player in a Swiss: points, Buchholz cut 1, Buchholz, Sonneborn-Berger and wins.
fn swiss(table: &Crosstable, player: usize) -> Vec<usize> {
    let own = table.points(player).0;
    // A round with no game counts as one against somebody with the player's own score, up to a limit.
    let opposition = |cell: Cell| match cell {
        Cell::Played { opponent, .. } | Cell::Undecided { opponent } => worth(table, opponent),
        Cell::Forfeit { opponent, .. } => own.min(worth(table, opponent)),
        Cell::Bye | Cell::Unpaired => own.min(table.columns() * Points::DRAW.0),
    };
    let rounds = Vec::from_iter(table.0[player].iter().map(|&cell| (cell, opposition(cell))));
    let buchholz: usize = rounds.iter().map(|&(_, worth)| worth).sum();
    let cut = rounds.iter().min_by_key(|&&(cell, worth)| (Reverse(stayed_away(cell)), worth)).map_or(0, |&(_, it)| it);
    let sonneborn_berger = rounds.iter().map(|&(cell, worth)| cell.points().0 * worth).sum();
    vec![own, buchholz - cut, buchholz, sonneborn_berger, wins(table, player)]
}

/// Returns what ranks a player in a round robin: points, direct encounter, wins and Sonneborn-Berger. Forfeits count as
/// games.
fn round_robin(table: &Crosstable, player: usize) -> Vec<usize> {
    let score = |player: usize, against: &[usize]| -> Points {
        let games = table.0[player].iter().filter(|cell| cell.opponent().is_some_and(|it| against.contains(&it)));
        games.map(|cell| cell.points()).sum()
    };
    // Points are counted first against everybody, and then among those who are still level, for as long as that
    // separates any.
    let mut merit = Vec::new();
    let mut level = Vec::from_iter(0..table.0.len());
    loop {
        let own = score(player, &level);
        let before = level.clone();
        level.retain(|&other| score(other, &before) == own);
        merit.push(own.0);
        if level == before {
            break;
        }
    }
    let weighted = |cell: &Cell| Some(cell.points().0 * table.points(cell.opponent()?).0);
    merit.extend([wins(table, player), table.0[player].iter().filter_map(weighted).sum()]);
    merit
}
