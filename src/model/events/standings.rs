//! Who stands where, by FIDE's tie-breaks (C.07) of 2026.

use std::cmp::Reverse;
use std::fmt;

use super::{
    ArenaScore, Cell, Crosstable, Decision, Finish, Format, Match, Pairing, Points, Presence, Round, Tournament,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    pub player: usize,
    /// Places count from 1, and players whom nothing separates share one. An expelled player has none, and in the end
    /// neither has one who never came.
    pub place: Option<usize>,
    /// The rank is the place that the results alone would give.
    pub rank: usize,
    pub points: Points,
    /// The tie-breaks are in the order in which they apply. A direct encounter has no value without a tie.
    pub tie_breaks: Vec<Option<Quarters>>,
}

/// Tie-breaks are counted in quarters, since Sonneborn-Berger multiplies halves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quarters(usize);

impl fmt::Display for Quarters {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 4, ["", "¼", "½", "¾"][self.0 % 4]) {
            (0, fraction) if self.0 > 0 => f.write_str(fraction),
            (whole, fraction) => write!(f, "{whole}{fraction}"),
        }
    }
}

/// A merit is what ranks a player, from the weightiest down, and the tie-breaks as they are shown.
type Merit = (Vec<usize>, Vec<Option<Quarters>>);

impl Tournament {
    /// Returns whether the tournament is over, with places that count.
    pub fn has_placings(&self) -> bool {
        match self.finish() {
            _ if !self.has_score() => false,
            Some(Finish::Played) => true,
            Some(Finish::NoThreads) if self.format == Format::Arena => true,
            Some(Finish::NoPairing | Finish::NoThreads) => {
                self.format != Format::Knockout && self.rounds.first().is_some_and(Round::is_over)
            }
            Some(Finish::TooFew | Finish::NeverStarted | Finish::Missed | Finish::Cancelled) | None => false,
        }
    }

    /// Returns whether there is anything to place people by. Forfeits alone can decide a match between teams.
    pub fn has_score(&self) -> bool {
        self.has_played_game() || (self.format == Format::TeamMatch && self.team_points() != [Points::LOSS; 2])
    }

    fn has_played_game(&self) -> bool {
        self.pairings().any(|pairing| pairing.decision.is_some_and(Decision::was_played))
            || self.entrants.iter().any(|entrant| entrant.form.score.has_played)
    }

    /// Returns whether this is a knockout whose last round was decided without a game.
    pub fn lacks_final(&self) -> bool {
        let last = self.rounds.last().and_then(|round| round.pairings.last()?.decision);
        self.format == Format::Knockout && !last.is_some_and(Decision::was_played)
    }

    /// Returns every player's placing, best first.
    pub fn standings(&self) -> Vec<Placing> {
        if self.format == Format::TeamMatch {
            return self.team_standings();
        }
        let table = self.crosstable();
        let players = 0..self.entrants.len();
        let bracket = if self.format == Format::Knockout { self.bracket() } else { Vec::new() };
        let merit = |player: usize| match self.format {
            Format::Swiss => swiss(&table, player),
            Format::RoundRobin => round_robin(&table, player),
            Format::Knockout | Format::TeamMatch => Merit::default(),
            Format::Arena => arena(self.entrants[player].form.score),
        };
        let (merits, tie_breaks): (Vec<_>, Vec<_>) = players.clone().map(merit).unzip();
        let has_game = self.has_played_game();
        // A tournament that was cut short may not have given everybody a game to come to.
        let has_placings = self.has_placings();
        let is_unplaced =
            |player: usize| if has_placings { !self.has_result(player) } else { self.is_absentee(player) };
        let has_place = Vec::from_iter(players.clone().map(|player| {
            self.entrants[player].presence != Presence::Expelled
                && (self.is_open() || (has_game && !is_unplaced(player)))
        }));
        let mut ranked = Vec::from_iter(players);
        ranked.sort_by_key(|&player| Reverse(&merits[player]));
        let placed = Vec::from_iter(ranked.iter().copied().filter(|&player| has_place[player]));
        let placing = |(player, tie_breaks): (usize, _)| {
            let better = |among: &[usize]| among.partition_point(|&other| merits[other] > merits[player]);
            // A knockout's places are those of its bracket, so nobody moves up for another's removal.
            let base = self.exit_of(player, &bracket).map_or(1, |round| bracket[round].len() + 1);
            let place = has_place[player].then(|| base + better(&placed));
            let points =
                if self.arena.is_some() { self.entrants[player].form.score.as_points() } else { table.points(player) };
            Placing { player, place, rank: base + better(&ranked), points, tie_breaks }
        };
        let mut standings = Vec::from_iter(tie_breaks.into_iter().enumerate().map(placing));
        standings.sort_by_key(|it| (it.place.is_none(), it.rank));
        standings
    }

    /// Returns the index of the round in which a player went out of a knockout, if they have.
    pub fn exit_of(&self, player: usize, bracket: &[Vec<Match>]) -> Option<usize> {
        let is_lost =
            |it: &Match| it.players.contains(&Some(player)) && it.winner.is_some_and(|winner| winner != player);
        // A final needs nobody to go on from it, so one in which neither scores is lost by both.
        let is_void_final = |matches: &[Match], round: &Round| {
            let is_void = |it: &Pairing| it.decision == Some(Decision::Unplayed) && it.color_of(player).is_some();
            matches.len() == 1 && round.pairings.iter().any(is_void)
        };
        bracket.iter().zip(&self.rounds).position(|(matches, round)| {
            matches.iter().any(is_lost) || round.was_missed_by(player) || is_void_final(matches, round)
        })
    }
}

/// Returns what ranks a player in an arena: points, wins, and fewer games for them. With no points, any game counts
/// for more than none.
fn arena(ArenaScore { points, wins, games, .. }: ArenaScore) -> Merit {
    let thrift = if points == 0 { games.min(1) } else { u16::MAX - games };
    ([points, wins, thrift].map(usize::from).into(), Vec::new())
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
fn swiss(table: &Crosstable, player: usize) -> Merit {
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
    let tie_breaks = [2 * (buchholz - cut), 2 * buchholz, sonneborn_berger, 4 * wins(table, player)];
    ([own].into_iter().chain(tie_breaks).collect(), tie_breaks.map(|it| Some(Quarters(it))).into())
}

/// Returns what ranks a player in a round robin: points, direct encounter, wins and Sonneborn-Berger. Forfeits count as
/// games.
fn round_robin(table: &Crosstable, player: usize) -> Merit {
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
    let (wins, sonneborn_berger) = (4 * wins(table, player), table.0[player].iter().filter_map(weighted).sum());
    merit.extend([wins, sonneborn_berger]);
    let tied = Vec::from_iter((0..table.0.len()).filter(|&other| table.points(other) == table.points(player)));
    let direct = (tied.len() > 1).then(|| Quarters(2 * score(player, &tied).0));
    (merit, vec![direct, Some(Quarters(wins)), Some(Quarters(sonneborn_berger))])
}
