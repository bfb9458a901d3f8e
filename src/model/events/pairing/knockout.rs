//! A seeded bracket, in which the best seeds get the byes and meet last.

use crate::model::events::{Decision, Leg, Lineup, Pairing, Round};
use crate::rules::{ByColor, Color};

/// A match is two places of the bracket. One is empty for a bye, or while its player is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    pub players: [Option<usize>; 2],
    pub winner: Option<usize>,
}

pub fn length(players: usize) -> usize {
    players.next_power_of_two().ilog2() as usize
}

/// Returns every round's matches from the top down, including the rounds still to come.
pub fn bracket(players: usize, rounds: &[Round]) -> Vec<Vec<Match>> {
    let mut seeds = vec![0];
    while seeds.len() < players {
        seeds = seeds.iter().flat_map(|&seed| [seed, 2 * seeds.len() - 1 - seed]).collect();
    }
    let mut places = Vec::from_iter(seeds.into_iter().map(|seed| (seed < players).then_some(seed)));
    let round = |index: usize| {
        let decide = |&players: &[Option<usize>; 2]| {
            let winner = match players {
                [Some(one), Some(_)] => rounds.get(index).and_then(|round| winner(round, one)),
                [seed, None] if index == 0 => seed,
                _ => None,
            };
            Match { players, winner }
        };
        let matches = Vec::from_iter(places.as_chunks().0.iter().map(decide));
        places = matches.iter().map(|it| it.winner).collect();
        matches
    };
    (0..length(players)).map(round).collect()
}

/// Returns the winner of this player's match, once it has one. If it was not played, the better seed goes on.
/// Where both stayed away, that only keeps the bracket whole: the next match is forfeited.
fn winner(round: &Round, player: usize) -> Option<usize> {
    let Pairing { players, leg, decision, .. } = round.pairings.iter().rfind(|it| it.color_of(player).is_some())?;
    match (*decision)? {
        Decision::Won(winner) => Some(players[winner]),
        Decision::Forfeited(absent) => Some(players[!absent]),
        Decision::Drawn => (*leg == Leg::Decider).then_some(players[Color::Black]),
        Decision::Unplayed | Decision::Missed => Some(players[Color::White].min(players[Color::Black])),
    }
}

/// Pairs the next round. The better seed has White in the first round, the third and so on.
pub fn pair(players: usize, rounds: &[Round]) -> Option<Lineup> {
    let seat = |it: &Match| {
        let (one, other) = it.players[0].zip(it.players[1])?;
        let better = one.min(other);
        let worse = one.max(other);
        Some(if rounds.len().is_multiple_of(2) { ByColor::new(better, worse) } else { ByColor::new(worse, better) })
    };
    Some(Lineup { boards: bracket(players, rounds).get(rounds.len())?.iter().filter_map(seat).collect(), bye: None })
}

/// Returns the game that follows a draw. In the decider the better seed has Black, and so needs only a draw.
pub fn after_draw(drawn: &Pairing) -> Option<Pairing> {
    let [white, black] = Color::ALL.map(|color| drawn.players[color]);
    match drawn.leg {
        Leg::First => Some(Pairing::new(ByColor::new(black, white), Leg::Replay)),
        Leg::Replay => Some(Pairing::new(ByColor::new(white.max(black), white.min(black)), Leg::Decider)),
        Leg::Decider => None,
    }
}
