//! A person's days away, in which their correspondence clocks stand still. They go by the calendar, as journeys do.

use std::time::Duration;

use super::PeopleRefusal;
use crate::model::time::Date;

const DAYS_A_YEAR: u32 = 30;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// A day that has begun counts as used once this much of it has passed, so that a slip of the finger costs nothing.
const GRACE: Duration = Duration::from_secs(60 * 60);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Holiday {
    /// An absence counts against the year in which it begins.
    pub year: i16,
    /// The year's absences that are over have taken this many seconds.
    pub spent: u64,
    pub absence: Option<Absence>,
    /// The last absence ended then.
    pub back: Option<Date>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Absence {
    pub from: Date,
    pub until: Date,
}

impl Holiday {
    pub fn until(self) -> Option<Date> {
        self.absence.map(|absence| absence.until)
    }

    /// Returns this year's days that are neither used nor booked.
    pub fn days_left(self, today: Date) -> u32 {
        let booked = self.absence.map_or(Duration::ZERO, |absence| absence.until - absence.from);
        let taken = Duration::from_secs(self.spent).saturating_add(booked).saturating_sub(GRACE);
        let days = if self.year == year(today) { taken.as_secs().div_ceil(DAY.as_secs()) } else { 0 };
        DAYS_A_YEAR.saturating_sub(days.try_into().unwrap_or(u32::MAX))
    }

    /// Begins an absence of so many days from now, in place of any that goes on.
    pub fn begun(self, days: u32, today: Date) -> Result<Holiday, PeopleRefusal> {
        let before = self.ended(today);
        let left = before.days_left(today);
        if !(1..=left).contains(&days) {
            return Err(PeopleRefusal::HolidayTooLong(left));
        }
        let spent = if before.year == year(today) { before.spent } else { 0 };
        let absence = Some(Absence { from: today, until: today + DAY * days });
        Ok(Holiday { year: year(today), spent, absence, ..before })
    }

    /// Returns whether the opponent in a game that began then has heard of an absence that goes on, or that ended
    /// within a day.
    pub fn has_told(self, started: Date, today: Date) -> bool {
        self.absence.is_some() || self.back.is_some_and(|back| started <= back && today - back < DAY)
    }

    /// Ends the absence, and gives back what is left of it.
    pub fn ended(self, today: Date) -> Holiday {
        let Some(Absence { from, until }) = self.absence else { return self };
        let back = until.min(today);
        Holiday { spent: self.spent.saturating_add((back - from).as_secs()), absence: None, back: Some(back), ..self }
    }
}

fn year(date: Date) -> i16 {
    jiff::Timestamp::from_second(date.0).map_or(0, |time| jiff::tz::Offset::UTC.to_datetime(time).year())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// This is noon on 20 December 2027.
    const TODAY: Date = Date(1_829_304_000);

    #[test]
    fn unused_days_come_back_and_a_day_that_has_begun_is_used() {
        let away = Holiday::default().begun(7, TODAY).unwrap();
        assert_eq!((away.days_left(TODAY), away.until()), (23, Some(TODAY + 7 * DAY)));
        let left_after = |span: Duration| away.ended(TODAY + span).days_left(TODAY + span);
        assert_eq!([GRACE, 2 * GRACE, 2 * DAY + GRACE, 9 * DAY].map(left_after), [30, 29, 28, 23]);
    }

    #[test]
    fn short_absences_add_up() {
        let hour_away = |holiday: Holiday, _| holiday.begun(1, TODAY).unwrap().ended(TODAY + GRACE);
        assert_eq!((0..49).fold(Holiday::default(), hour_away).days_left(TODAY), 28);
    }

    #[test]
    fn a_year_has_thirty_days_and_the_next_has_its_own() {
        let away = Holiday::default().begun(30, TODAY).unwrap();
        assert_eq!(away.begun(26, TODAY + 5 * DAY), Err(PeopleRefusal::HolidayTooLong(25)));
        assert_eq!(away.begun(0, TODAY), Err(PeopleRefusal::HolidayTooLong(30)));
        assert_eq!([11, 12].map(|days| away.days_left(TODAY + days * DAY)), [0, 30]);
        assert_eq!(away.begun(4, TODAY + 12 * DAY).unwrap().days_left(TODAY + 13 * DAY), 26);
    }
}
