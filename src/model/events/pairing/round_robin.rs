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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Color;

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
