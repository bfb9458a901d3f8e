//! Dates that come again by the calendar.

use jiff::Span;

use super::{Date, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Day,
    Week,
    Month,
}

/// A rhythm keeps the time of day that the zone's clocks showed at its first date.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rhythm {
    pub period: Period,
    pub first: Date,
    pub zone: Zone,
}

impl Rhythm {
    /// Returns the first of its dates after `date`. Each is counted from the very first, so that neither a short month
    /// nor an hour that summer time skips moves those that follow.
    pub fn after(&self, date: Date) -> Option<Date> {
        let first = self.zone.clock_at(self.first);
        let days = i64::try_from((date - self.first).as_secs() / (24 * 60 * 60)).ok()?;
        let (step, surely_past) = match self.period {
            Period::Day => (Span::new().days(1), days),
            Period::Week => (Span::new().weeks(1), days / 7),
            Period::Month => (Span::new().months(1), days / 31),
        };
        let nth = |count: i64| self.zone.date_of(first.checked_add(step.checked_mul(count).ok()?).ok()?);
        (surely_past..).map_while(nth).find(|&next| next > date)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn date(text: &str) -> Date {
        Date(format!("{text}Z").parse::<jiff::Timestamp>().unwrap().as_second())
    }

    #[test]
    fn dates_keep_to_the_zones_clocks_and_to_the_day_of_the_month() {
        let cases = [
            (Period::Week, "2027-03-19T18:00 2027-03-26T18:00 2027-04-02T17:00"),
            (Period::Month, "2027-12-31T18:00 2028-01-31T18:00 2028-02-29T18:00 2028-03-31T17:00 2028-04-30T17:00"),
            // Half past two is skipped on one night, and comes twice on another.
            (Period::Day, "2027-03-27T01:30 2027-03-28T01:30 2027-03-29T00:30"),
            (Period::Day, "2027-10-30T00:30 2027-10-31T00:30 2027-11-01T01:30"),
        ];
        for (period, dates) in cases {
            let dates = Vec::from_iter(dates.split(' ').map(date));
            let rhythm = Rhythm { period, first: dates[0], zone: Zone::read("Prague").unwrap() };
            for pair in dates.windows(2) {
                assert_eq!([pair[0], Date(pair[1].0 - 1)].map(|it| rhythm.after(it)), [Some(pair[1]); 2]);
            }
        }
        let monthly = Rhythm { period: Period::Month, first: date("2027-01-31T18:00"), zone: Zone::utc() };
        assert_eq!(monthly.after(date("2047-06-01T00:00")), Some(date("2047-06-30T18:00")));
        assert_eq!(monthly.after(Date(i64::MAX)), None);
    }
}
