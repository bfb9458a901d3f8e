use super::*;
use crate::model::events::tests::{better_seed_wins, entered, plan, play_round, started};
use crate::model::events::{Format, Pairing};
use crate::model::play::Outcome;
use crate::model::tests::{NOW, PLACE, later};
use crate::model::time::{Period, Rhythm, Zone};

const DAY: u64 = 24 * 60 * 60;

#[test]
fn only_three_in_a_row_that_were_held_for_nobody_stop_a_series() {
    let rhythm = Rhythm { period: Period::Day, first: NOW.date, zone: Zone::utc() };
    let first = Plan { starts: Some(NOW.date), repeat: Some(rhythm), ..plan(Format::Swiss, "5+3") };
    let mut series = Series::new(PLACE.server, TournamentId(1), first);
    let mut hold = |(players, late): (u64, u64)| {
        let mut tournament = entered(series.plan.clone(), players);
        tournament.extras.edition = Some(Edition { series: series.id, number: 1 });
        let now = later((series.plan.starts.unwrap() - NOW.date).as_secs() + late);
        tournament.tend_entry(now);
        Some((series.go_on(&tournament, now.date)?.starts? - NOW.date).as_secs() / DAY)
    };
    let days = [(0, 0), (0, 0), (1, 0), (0, 0), (0, 3 * DAY + 1), (0, 0), (0, 0)].map(&mut hold);
    assert_eq!(days, [Some(1), Some(2), Some(3), Some(4), Some(8), Some(9), None]);
    assert!(series.is_deserted());
}

#[test]
fn a_table_sums_points_and_shared_wins_and_takes_a_correction() {
    let rows = |outcome: fn(&Pairing) -> Outcome| {
        let mut tournament = started(plan(Format::RoundRobin, "5+3"), 2);
        play_round(&mut tournament, outcome);
        tournament.series_rows()
    };
    let (won, drawn) = (rows(better_seed_wins), rows(|_| Outcome::Agreed));
    let mut series = Series::new(PLACE.server, TournamentId(1), plan(Format::RoundRobin, "5+3"));
    let shown = |it: &Series| Vec::from_iter(it.table.iter().map(|row| (it.place_of(row), row.merit(), row.played)));
    series.recount(&[], &won);
    series.recount(&[], &drawn);
    assert_eq!(shown(&series), [(1, (3, 2), 2), (2, (1, 1), 2)]);
    series.recount(&won, &drawn);
    assert_eq!(shown(&series), [(1, (2, 2), 2); 2]);
}

#[test]
fn a_cancellation_skips_one_date_and_is_not_held_for_nobody() {
    let rhythm = Rhythm { period: Period::Week, first: later(DAY).date, zone: Zone::utc() };
    let first = Plan { starts: Some(rhythm.first), repeat: Some(rhythm), ..plan(Format::Swiss, "5+3") };
    let mut series = Series::new(PLACE.server, TournamentId(1), first);
    let cancel = |series: &mut Series| {
        let mut tournament = entered(series.plan.clone(), 0);
        tournament.cancel(NOW).unwrap();
        Some((series.go_on(&tournament, NOW.date)?.starts? - NOW.date).as_secs() / DAY)
    };
    assert_eq!([(); 4].map(|()| cancel(&mut series)), [8, 15, 22, 29].map(Some));
    series.stop().unwrap();
    assert_eq!(cancel(&mut series), None);
}
