use jiff::Timestamp;

use super::*;
use crate::model::puzzles::shipped::Collection;
use crate::model::puzzles::{SHIPPED, nearest_shipped};
use crate::model::tests::PLACE;

fn date(text: &str) -> Date {
    Date(format!("2027-{text}Z").parse::<Timestamp>().unwrap().as_second())
}

fn daily(hour: &str, now: &str) -> Daily {
    let mut daily = Daily::new(PLACE.server, DailyId(1));
    let (minutes, zone) = Hour::read(hour).unwrap();
    daily.set(PLACE.channel, Hour { minutes, zone: zone.unwrap_or(Hour::default().zone) }, date(now));
    daily
}

/// Posts the next one on time, and returns when that was.
fn post(daily: &mut Daily) -> Date {
    let due = daily.plan.as_ref().unwrap().next;
    daily.advance(nearest_shipped(1200, &daily.seen), due).unwrap();
    due
}

#[test]
fn it_keeps_its_hour_and_comes_once_across_both_changes_of_summer_time() {
    let cases = [
        ("9:00 Prague", "03-27T00:00", ["03-27T08:00", "03-28T07:00", "03-29T07:00"]),
        // This hour is skipped in spring, and comes twice in autumn.
        ("2:30 Prague", "03-27T00:00", ["03-27T01:30", "03-28T01:30", "03-29T00:30"]),
        ("2:30 Prague", "10-30T00:00", ["10-30T00:30", "10-31T00:30", "11-01T01:30"]),
    ];
    for (hour, now, posts) in cases {
        let mut daily = daily(hour, now);
        assert_eq!(posts.map(|_| post(&mut daily)), posts.map(date), "{hour}");
    }
}

#[test]
fn a_late_post_stands_for_every_missed_day_and_for_one_that_is_about_to_come() {
    for (back, next) in [("01-09T08:55", "01-10T09:00"), ("01-09T20:00", "01-10T09:00")] {
        let mut daily = daily("9", "01-01T00:00");
        daily.advance(nearest_shipped(1200, &[]), date(back));
        assert_eq!(daily.plan.unwrap().next, date(next));
    }
}

/// Posts at each level for so many days, and checks that each puzzle is of that level and none of the `fresh` before it.
fn assert_levels_last(collection: &Collection, days: usize, fresh: usize) {
    let mut dice = Rng::with_seed(1);
    for level in [DailyLevel::Easy, DailyLevel::Medium, DailyLevel::Hard] {
        let (mut daily, mut ids) = (daily("9", "01-01T00:00"), Vec::new());
        daily.plan.as_mut().unwrap().level = level;
        for day in 0..days {
            let puzzle = daily.wanted(&mut dice).unwrap().find(|wanted| collection.nearest(wanted)).unwrap();
            assert!(level.ratings().contains(&puzzle.rating), "{level:?}, day {day}: {}", puzzle.rating);
            assert!(!ids.iter().rev().take(fresh).any(|id| *id == puzzle.id), "{level:?}, day {day}: {}", puzzle.id);
            ids.push(puzzle.id.clone());
            daily.advance(Some(puzzle), date("01-01T09:00"));
        }
    }
}

/// Makes up so many puzzles, spread evenly from 400 to 2,500.
fn made_up(count: usize) -> String {
    (0..count).map(|id| format!("{id},7k/8/8/8/8/8/8/R3K3 b,h8g8 a1a7,{},\n", 400 + id * 2100 / count)).collect()
}

#[test]
fn each_level_lasts_with_no_repeat_within_a_year() {
    assert_levels_last(&Collection::new(&made_up(2000)), 500, 366);
}

#[test]
fn a_level_that_is_used_up_repeats_an_old_puzzle_and_takes_none_of_another() {
    assert_levels_last(&Collection::new(&made_up(100)), 60, 10);
}

#[test]
fn the_shipped_puzzles_last_a_year_at_each_level() {
    assert_levels_last(&SHIPPED, 366, 366);
}
