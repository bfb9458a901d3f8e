//! Pairs every round of Swiss tournaments of 256 players, and fails if one takes a second.

use std::error::Error;
use std::time::{Duration, Instant};

use sachmat::pairing::{Cell, Crosstable, Points, pair_swiss};
use sachmat::rules::Color;

const PLAYERS: usize = 256;
const TARGET: Duration = Duration::from_secs(1);

fn main() -> Result<(), Box<dyn Error>> {
    let mut chance = fastrand::Rng::with_seed(7);
    let mut times = Vec::new();
    for rounds in [7, 9, 11, 20] {
        let mut table = Crosstable(vec![Vec::new(); PLAYERS]);
        for round in 1..=rounds {
            let is_present = Vec::from_iter((0..PLAYERS).map(|_| round == 1 || chance.u8(..100) > 0));
            let started = Instant::now();
            let lineup = pair_swiss(&table, &is_present, Color::White, round == rounds).ok_or("no pairing")?;
            times.push(started.elapsed());

            let mut column = vec![Cell::Unpaired; PLAYERS];
            lineup.bye.into_iter().for_each(|player| column[player] = Cell::Bye);
            for board in lineup.boards {
                let better = if board[Color::White] < board[Color::Black] { Color::White } else { Color::Black };
                let points_of_better = chance.choice([2, 2, 2, 1, 0]).unwrap_or_default();
                for color in Color::ALL {
                    let points = Points(if color == better { points_of_better } else { 2 - points_of_better });
                    column[board[color]] = Cell::Played { opponent: board[!color], color, points };
                }
            }
            table.0.iter_mut().zip(column).for_each(|(row, cell)| row.push(cell));
        }
    }
    times.sort();
    let median = times[times.len() / 2];
    let slowest = times[times.len() - 1];
    println!("{} rounds of {PLAYERS} players: median {median:.0?}, slowest {slowest:.0?}", times.len());
    if slowest < TARGET { Ok(()) } else { Err("a round must be paired in under a second".into()) }
}
