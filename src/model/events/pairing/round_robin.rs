//! Berger's tables.

use crate::model::events::Lineup;
use crate::rules::ByColor;

pub fn length(players: usize) -> usize {
    players.next_multiple_of(2).saturating_sub(1)
}

/// Pairs a round, counted from 0. With an odd number of players, whoever would meet the missing last one is free.
pub fn pair(players: usize, round: usize) -> Lineup {
    let ring = length(players).max(1);
    let last = ring;
    let pivot = round * ring.div_ceil(2) % ring;
    let first = if round.is_multiple_of(2) { ByColor::new(pivot, last) } else { ByColor::new(last, pivot) };
    let others = (1..=ring / 2).map(|step| ByColor::new((pivot + step) % ring, (pivot + ring - step) % ring));
    Lineup { boards: (last < players).then_some(first).into_iter().chain(others).collect(), bye: None }
}

/// Pairs a round of a single or a double round robin. The second cycle swaps the colours. As FIDE advises, the first
/// has its last two rounds in the other order, so that nobody has one colour three times running.
pub fn pair_in_cycles(players: usize, round: usize, cycles: usize) -> Lineup {
    let length = length(players);
    match round.checked_sub(length) {
        Some(again) => {
            let boards = pair(players, again).boards.into_iter();
            Lineup { boards: boards.map(|board| ByColor::from_fn(|color| board[!color])).collect(), bye: None }
        }
        None if cycles > 1 && length > 1 && round + 2 >= length => pair(players, 2 * length - 3 - round),
        None => pair(players, round),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Color;

    #[test]
    fn in_a_double_one_everybody_has_white_once_against_each_and_no_colour_three_times_running() {
        for players in 2..=20 {
            let rounds = (0..2 * length(players)).map(|round| pair_in_cycles(players, round, 2).boards);
            let mut games = Vec::from_iter(rounds.flatten().map(|board| Color::ALL.map(|color| board[color])));
            for player in (0..players).filter(|_| players > 4 && players % 2 == 0) {
                let colors = Vec::from_iter(games.iter().filter_map(|it| it.iter().position(|&own| own == player)));
                assert!(colors.windows(3).all(|run| run != [run[0]; 3]), "{player} of {players}");
            }
            games.sort_unstable();
            let all = (0..players).flat_map(|white| (0..players).map(move |black| [white, black]));
            assert_eq!(games, Vec::from_iter(all.filter(|[white, black]| white != black)));
        }
    }

    #[test]
    fn six_players_get_fides_table_and_five_the_same_without_the_sixth() {
        let table = ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"];
        for (players, (round, expected)) in
            [5, 6].into_iter().flat_map(|it| table.iter().enumerate().map(move |row| (it, row)))
        {
            let name = |board: ByColor<usize>| format!("{}-{}", board[Color::White] + 1, board[Color::Black] + 1);
            let expected = Vec::from_iter(expected.split(' ').filter(|board| players == 6 || !board.contains('6')));
            assert_eq!(Vec::from_iter(pair(players, round).boards.into_iter().map(name)), expected);
            assert_eq!(length(players), table.len());
        }
    }
}
