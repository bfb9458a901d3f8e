use std::collections::BTreeSet;
use std::path::Path;

use fastrand::Rng;

use super::*;
use crate::model::events::tests::random_swiss;

#[test]
fn nobody_meets_twice_gets_a_second_bye_or_breaks_the_colour_limits() {
    let (mut random, mut games) = (Rng::with_seed(1), 0);
    for _ in 0..120 {
        let tournament = random_swiss(&mut random, 14);
        let table = tournament.crosstable();
        for (player, row) in table.0.iter().enumerate() {
            let (mut met, mut colors, mut has_had_gift) = (BTreeSet::new(), Vec::new(), false);
            for (column, &cell) in row.iter().enumerate() {
                let Cell::Played { opponent, color, .. } = cell else {
                    assert!(!(cell == Cell::Bye && has_had_gift), "{table:?}");
                    has_had_gift |= cell.points() == Points::WIN;
                    continue;
                };
                games += 1;
                assert!(met.insert(opponent), "{table:?}");
                colors.push(color);
                let is_top_scorer = |player| table.points_before(player, column).0 > column;
                let is_lifted =
                    Some(column + 1) == tournament.length && [player, opponent].into_iter().any(is_top_scorer);
                let same = colors.iter().filter(|&&other| other == color).count();
                assert!(is_lifted || (2 * same <= colors.len() + 2 && !colors.ends_with(&[color; 3])), "{table:?}");
            }
        }
    }
    assert!(games > 2000, "{games}");
}

#[test]
fn the_first_round_sets_the_upper_half_against_the_lower() {
    let lineup = pair(&Crosstable(vec![Vec::new(); 7]), &[true; 7], Color::White, false).unwrap();
    assert_eq!(
        lineup,
        Lineup { boards: vec![ByColor::new(0, 3), ByColor::new(4, 1), ByColor::new(2, 5)], bye: Some(6) }
    );
}

fn read_report(path: &Path) -> Crosstable {
    let cell = |text: &str| {
        let opponent = text[..4].trim().parse::<usize>().unwrap().wrapping_sub(1);
        let color = if &text[5..6] == "w" { Color::White } else { Color::Black };
        match &text[7..8] {
            "U" => Cell::Bye,
            "Z" => Cell::Unpaired,
            sign @ ("+" | "-") => Cell::Forfeit { opponent, color, is_won: sign == "+" },
            result => Cell::Played { opponent, color, points: Points("0=1".find(result).unwrap()) },
        }
    };
    let row = |line: &str| (91..line.len()).step_by(10).map(|at| cell(&line[at..])).collect();
    Crosstable(std::fs::read_to_string(path).unwrap().lines().filter(|line| line.starts_with("001")).map(row).collect())
}

#[test]
#[ignore = "needs outside data in SACHMAT_TEST_DATA"]
fn outside_data_every_round_is_paired_as_bbp_pairings_has_it() {
    let folder = Path::new(&std::env::var_os("SACHMAT_TEST_DATA").unwrap()).join("swiss");
    let (mut rounds, mut different) = (0, Vec::new());
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let whole = read_report(&path);
        let color = |cell: Cell| match cell {
            Cell::Played { color, .. } | Cell::Forfeit { color, .. } => Some(color),
            _ => None,
        };
        let first_color = whole.0.iter().find_map(|row| color(row[0])).unwrap();
        for column in 0..whole.columns() {
            let before = Crosstable(whole.0.iter().map(|row| row[..column].to_vec()).collect());
            let cells = Vec::from_iter(whole.0.iter().map(|row| row[column]));
            let is_present = Vec::from_iter(cells.iter().map(|&cell| cell != Cell::Unpaired));
            let Lineup { boards, bye } =
                pair(&before, &is_present, first_color, column + 1 == whole.columns()).unwrap();
            let is_theirs = |board: &ByColor<usize>| {
                let cell = cells[board[Color::White]];
                (cell.opponent(), color(cell)) == (Some(board[Color::Black]), Some(Color::White))
            };
            rounds += 1;
            if !boards.iter().all(is_theirs) || bye != cells.iter().position(|&cell| cell == Cell::Bye) {
                different.push((path.clone(), column + 1));
            }
        }
    }
    println!("{rounds} rounds");
    assert!(rounds > 500 && different.is_empty(), "{} of {rounds} rounds differ: {different:?}", different.len());
}
