//! A time of day and a time zone, as people type them.

use std::ops::RangeInclusive;

use jiff::civil::{DateTime, Time};
use jiff::tz::{Offset, TimeZone};
use jiff::{Span, Timestamp};

use super::Date;
use super::phrase::{Days, Phrase};
use crate::notation::typed::fold;

/// No place on earth has an offset of other seconds than these.
const OFFSETS: RangeInclusive<i32> = -12 * 3600..=14 * 3600;
/// People write these for the local time all year round. CST and IST are left out, as each names several.
const ZONES: [(&str, &str); 15] = [
    ("z", "UTC"),
    ("aest aedt", "Australia/Sydney"),
    ("cet cest seč selč mez mesz", "Europe/Berlin"),
    ("eet eest", "Europe/Athens"),
    ("wet west lisboa", "Europe/Lisbon"),
    ("bst uk londres", "Europe/London"),
    ("msk мск москва москве", "Europe/Moscow"),
    ("et est edt eastern", "America/New_York"),
    ("ct cdt central", "America/Chicago"),
    ("mt mst mdt mountain", "America/Denver"),
    ("pt pst pdt pacific", "America/Los_Angeles"),
    ("brt brasília", "America/Sao_Paulo"),
    ("jst", "Asia/Tokyo"),
    ("praha", "Europe/Prague"),
    ("wien", "Europe/Vienna"),
];

/// An hour says when something happens each day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hour {
    /// The minutes are counted from midnight.
    pub minutes: u16,
    pub zone: Zone,
}

/// A zone is kept by its name, so that it follows later changes to summer time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone(pub String);

/// The later a cause is listed, the more of the text was understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BadHour {
    Time,
    Zone,
    /// There seem to be two times, as in `19:00-21:00`.
    Range,
    /// A day's midnight may be its beginning or its end.
    Midnight,
}

impl Zone {
    pub fn read(text: &str) -> Result<Zone, BadHour> {
        let words = Vec::from_iter(text.split_whitespace().map(folded));
        let found = zone(&words.join("_")).or_else(|| zone(&words.concat())).filter(|_| !words.is_empty());
        let found = found.ok_or(BadHour::Zone)?;
        let seconds = found.to_offset(Timestamp::UNIX_EPOCH).seconds();
        let sign = if seconds < 0 { '-' } else { '+' };
        let minutes = seconds.abs() / 60;
        Ok(Zone(match found.iana_name() {
            Some(name) => name.to_owned(),
            None if !OFFSETS.contains(&seconds) => return Err(BadHour::Zone),
            None => format!("UTC{sign}{}:{:02}", minutes / 60, minutes % 60),
        }))
    }

    pub fn utc() -> Zone {
        Zone("UTC".to_owned())
    }

    /// Returns what the zone's clocks show at a date.
    pub fn clock_at(&self, date: Date) -> DateTime {
        self.rules().to_datetime(Timestamp::from_second(date.0).unwrap_or_default())
    }

    /// Returns when the zone's clocks first show this, or have jumped past it.
    pub(super) fn date_of(&self, shown: DateTime) -> Option<Date> {
        self.rules().to_timestamp(shown).ok().map(|time| Date(time.as_second()))
    }

    /// Returns when each of the latest weeks began, oldest first. The last is the one that `date` is in.
    pub fn mondays(&self, date: Date, weeks: u8) -> Vec<Date> {
        let today = self.clock_at(date).date();
        let days =
            |back: u8| Span::new().days(i32::from(today.weekday().to_monday_zero_offset()) + 7 * i32::from(back));
        (0..weeks).rev().filter_map(|back| self.date_of(today.checked_sub(days(back)).ok()?.into())).collect()
    }

    fn rules(&self) -> TimeZone {
        zone(&self.0.to_lowercase()).unwrap_or(TimeZone::UTC)
    }

    /// Returns the zones that are named for a city.
    pub fn all() -> impl Iterator<Item = Zone> {
        let names = jiff::tz::db().available().map(|name| name.to_string());
        names.filter(|name| name.contains('/') && !name.starts_with("Etc/")).map(Zone)
    }
}

impl Default for Hour {
    fn default() -> Hour {
        Hour { minutes: 12 * 60, zone: Zone::utc() }
    }
}

impl Hour {
    /// Reads a time of day with no day, as the minutes from midnight, and the zone if it names one.
    pub fn read(text: &str) -> Result<(u16, Option<Zone>), BadHour> {
        let Phrase { days, time, zone } = Phrase::read(text)?;
        (days == Days::default()).then_some((time.hour() as u16 * 60 + time.minute() as u16, zone)).ok_or(BadHour::Time)
    }

    /// Returns the first time after `date` that the zone's clocks show this hour, or have jumped past it.
    pub fn after(&self, date: Date) -> Date {
        let time = Time::new((self.minutes / 60 % 24) as i8, (self.minutes % 60) as i8, 0, 0).unwrap_or_default();
        let days = self.zone.clock_at(date).date().series(Span::new().days(1)).take(3);
        let mut times = days.filter_map(|day| self.zone.date_of(day.to_datetime(time)));
        times.find(|&time| time > date).unwrap_or(Date(i64::MAX))
    }
}

fn folded(word: &str) -> String {
    word.chars().map(fold).collect()
}

/// Reads `CET`, `UTC+5:30`, `Europe/Prague`, or only `Prague`, in lower case.
fn zone(word: &str) -> Option<TimeZone> {
    let offset = word.trim_start_matches("utc").trim_start_matches("gmt").replace('−', "-");
    if offset.is_empty() || offset.starts_with(['+', '-']) {
        let packed = offset.split_at_checked(3).filter(|_| offset.len() == "+0530".len());
        let whole = (if offset.is_empty() { "0" } else { &offset }, "0");
        let (hours, minutes) = offset.split_once(':').or(packed).unwrap_or(whole);
        let hours = hours.parse::<i8>().ok()?;
        let minutes = minutes.parse::<u8>().ok().filter(|&it| it < 60)?;
        let seconds = i32::from(hours) * 3600 + i32::from(minutes) * if offset.starts_with('-') { -60 } else { 60 };
        return Offset::from_seconds(seconds).ok().map(Offset::to_time_zone);
    }
    let is_it =
        |name: &str| name.to_lowercase().split_once('/').is_some_and(|(_, city)| city.rsplit('/').next() == Some(word));
    let known =
        ZONES.iter().find(|(names, _)| names.split(' ').any(|name| folded(name) == word)).map(|it| it.1.to_owned());
    let city = || jiff::tz::db().available().map(|name| name.to_string()).find(|name| is_it(name));
    TimeZone::get(&known.or_else(|| word.contains('/').then(|| word.to_owned())).or_else(city)?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hours_and_zones_read_as_people_type_them() {
        let at = |text| Hour::read(text).map(|(minutes, zone)| (minutes, zone.map(|zone| zone.0)));
        for text in ["19", "19:00", "7pm", "7 PM", "19.00", "19h", "19h00", "7 p.m.", "at 7 in the evening", "1900"] {
            assert_eq!(at(text), Ok((19 * 60, None)), "{text}");
        }
        assert_eq!(at("7:30 am new york"), Ok((450, Some("America/New_York".to_owned()))));
        assert_eq!(
            ["24", "friday 9:00", "9:5", "", "9 Mars"].map(at).map(Result::unwrap_err),
            [BadHour::Time, BadHour::Time, BadHour::Time, BadHour::Time, BadHour::Zone]
        );
        let names = [("prague", "Europe/Prague"), ("GMT +5:30", "UTC+5:30"), ("-3", "UTC-3:00"), ("utc", "UTC")];
        for (text, name) in names.into_iter().flat_map(|(text, name)| [(text, name), (name, name)]) {
            assert_eq!(Zone::read(text), Ok(Zone(name.to_owned())));
        }
    }
}
