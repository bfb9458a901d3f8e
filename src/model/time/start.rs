//! When a tournament starts, as people type it.

use std::time::Duration;

use jiff::{SignedDuration, Span, Timestamp};

use super::phrase::{AT, Days, Phrase};
use super::{BadHour, Date, Zone};
use crate::text::without_remark;

const FURTHEST: Duration = Duration::from_secs(90 * 24 * 60 * 60);

/// The later a cause is listed, the more of the text was understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BadStart {
    Unreadable,
    UnknownZone,
    /// There seem to be two times, as in `19:00-21:00`.
    Range,
    /// A day's midnight may be its beginning or its end.
    Midnight,
    /// `9h` may be nine o'clock or in nine hours.
    HourOrSpan,
    NoZone,
    Past,
    TooFar,
}

/// A start is kept as it was worded, until the date and the server's zone say when that is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    At(Date),
    In(Duration),
    On(Phrase),
}

impl Start {
    /// Reads `in 2h`, `<t:1798221600:F>`, or a time of day as [`Phrase::read`] does.
    pub fn read(text: &str) -> Result<Start, BadStart> {
        let text = without_remark(text).to_lowercase();
        match stamp(&text).map(Start::At).or_else(|| span(&text).map(Start::In)) {
            Some(start) => Ok(start),
            // A bare `10` may be minutes from now as well as an hour.
            None if text.parse::<u8>().is_ok() => Err(BadStart::Unreadable),
            None => match Phrase::read(&text) {
                // `in 10` is a span that lacks its unit, and no time of day.
                Ok(phrase) if text.starts_with("in ") && phrase.days == Days::default() => Err(BadStart::Unreadable),
                Ok(phrase) => Ok(Start::On(phrase)),
                Err(BadHour::Time) => Err(BadStart::Unreadable),
                Err(BadHour::Zone) => Err(BadStart::UnknownZone),
                Err(BadHour::Range) => Err(BadStart::Range),
                Err(BadHour::Midnight) => Err(BadStart::Midnight),
            },
        }
    }

    /// Reads as [`Start::read`] does, for those to whom a bare `9h` may be nine o'clock.
    pub fn read_without_bare_hours(text: &str) -> Result<Start, BadStart> {
        let hours = text.split_once(['h', 'H']).and_then(|(hours, _)| hours.trim().parse::<u8>().ok());
        match Start::read(text)? {
            Start::In(_) if hours.is_some_and(|hours| hours < 24) => Err(BadStart::HourOrSpan),
            start => Ok(start),
        }
    }

    /// Returns the zone that the text names, or else the `usual` one.
    pub fn zone<'a>(&'a self, usual: Option<&'a Zone>) -> Option<&'a Zone> {
        if let Start::On(phrase) = self { phrase.zone.as_ref().or(usual) } else { usual }
    }

    /// Returns the first date from `now` on that fits.
    pub fn date(&self, now: Date, usual: Option<&Zone>) -> Result<Date, BadStart> {
        let start = match self {
            Start::At(date) => *date,
            Start::In(span) => now + *span,
            Start::On(Phrase { days, time, .. }) => {
                let zone = self.zone(usual).ok_or(BadStart::NoZone)?;
                let days = days.counted_from(zone.clock_at(now).date());
                let mut starts = days.filter_map(|day| zone.date_of(day.to_datetime(*time))).peekable();
                // Nothing fits a weekday that contradicts its date.
                starts.peek().ok_or(BadStart::Unreadable)?;
                starts.find(|&start| start >= now).ok_or(BadStart::Past)?
            }
        };
        match start {
            _ if start < now => Err(BadStart::Past),
            _ if start > now + FURTHEST => Err(BadStart::TooFar),
            _ => Ok(start),
        }
    }
}

/// Reads a timestamp: Discord's, or ISO 8601 with its offset.
fn stamp(text: &str) -> Option<Date> {
    let seconds = text.trim_matches('`').strip_prefix("<t:").and_then(|rest| rest.split([':', '>']).next());
    let seconds = seconds.or(Some(text).filter(|text| text.len() >= 10)).and_then(|digits| digits.parse().ok());
    seconds.or_else(|| Some(text.parse::<Timestamp>().ok()?.as_second())).map(Date)
}

/// Reads a span. Without `in`, hours that can only be an afternoon's or follow `at` are left to be a time of day.
/// So are those after a number of days and `at`.
fn span(text: &str) -> Option<Duration> {
    let all = Vec::from_iter(text.split_whitespace());
    let is_day = |word: &str| word.trim_start_matches(char::is_numeric).starts_with(['d', 'w']);
    // A bare "a" is Czech for "and".
    if all.windows(2).any(|pair| is_day(pair[0]) && pair[1] != "a" && AT.contains(&pair[1])) {
        return None;
    }
    let words = all.iter().filter(|word| !["in", "and", "an"].contains(word) && !AT.contains(word));
    let words = Vec::from_iter(words.copied());
    // "In an hour" has no number.
    let text = if words.first()?.starts_with(char::is_alphabetic) { "1 " } else { "" }.to_owned() + &words.join(" ");
    // In `in 1h30` the minutes have no unit.
    let is_open_ended = all.first() == Some(&"in") && text.contains('h') && text.ends_with(char::is_numeric);
    let text = if is_open_ended { text + "m" } else { text };
    // `19:00:00` would read as a span too.
    let span: Span = Some(text).filter(|text| !text.contains(':'))?.parse().ok()?;
    let is_introduced = all.iter().take_while(|word| !word.starts_with(char::is_numeric)).any(|word| AT.contains(word))
        && all != ["a", "day"];
    let is_time_of_day = is_introduced || (span.get_days() == 0 && (13..24).contains(&span.get_hours()));
    if is_time_of_day && all.first() != Some(&"in") {
        return None;
    }
    span.to_duration(jiff::SpanRelativeTo::days_are_24_hours()).ok().and_then(|it: SignedDuration| it.try_into().ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The tests run on a Friday, in summer time.
    const NOW: &str = "2027-07-02T12:00Z";

    fn date(text: &str) -> Date {
        Date(text.parse::<Timestamp>().unwrap().as_second())
    }

    fn read(text: &str, now: Date) -> Result<Date, BadStart> {
        Start::read(text)?.date(now, None)
    }

    #[test]
    fn starts_read_as_people_type_them() {
        let cases = [
            (&["in 2h", "2h", "In 2 hours", "in 120 min", "in 1h 60m", "in 120 minutes"][..], "07-02T14:00"),
            (&["in 1.5h", "in 1h30", "in 1 hour and 30 minutes"], "07-02T13:30"),
            (&["in an hour", "on Friday 15h CET"], "07-02T13:00"),
            (&["in 3d", "in 3 days", "in 3 days at 8 am ET", "Mon 5th of July, noon UTC"], "07-05T12:00"),
            (&["17:00Z", "2027-07-02T19:00 CET", "1pm Eastern Daylight Time"], "07-02T17:00"),
            (&["in 19h", "July 3 2027 0700 UTC", "at 9 Jul 3 CET", "3 July 12 a.m. Los Angeles"], "07-03T07:00"),
            (&["friday 1pm New York", "18:00 UTC +1", "18:00 (GMT + 1)", "12:00-05:00", "19h +0200"], "07-02T17:00"),
            (&["7pm CEST", "tonight at 7 Prague time", "2 p.m. São Paulo", "Friday - 1 PM Eastern"], "07-02T17:00"),
            (&["<t:1814547600:F>", "<t:1814547600>", "1814547600", "2027-07-02T19:00+02:00"], "07-02T17:00"),
            (
                &["19:00 CET", "19:00 cest", "7pm Europe/Prague", "7 PM Prague", "17:00 UTC", "19:00 GMT+2"],
                "07-02T17:00",
            ),
            (&["22:30 UTC+5:30", "13:30 -3:30", "today at 1pm EST", "friday 10am PT", "2.7. 19:00 SEČ"], "07-02T17:00"),
            (&["11:00 UTC", "tomorrow 11:00 UTC", "Sat, 7am New_York", "2027-07-03 11:00 UTC"], "07-03T11:00"),
            (
                &["3. 7. 2027 13:00 CET", "11:00 tomorrow UTC", "3. 7. 13:00 CET", "7 am America/New_York"],
                "07-03T11:00",
            ),
        ];
        for (texts, start) in cases {
            texts
                .iter()
                .for_each(|text| assert_eq!(read(text, date(NOW)), Ok(date(&format!("2027-{start}Z"))), "{text}"));
        }
    }

    #[test]
    fn anything_else_is_refused_with_its_cause() {
        let cases = [
            (&["19:00", "tomorrow 7pm", "19h", "at 9h", "a 9h", "19h30"][..], BadStart::NoZone),
            (&["19:00 CST", "19:00 Mars", "19:00 UTC+99"], BadStart::UnknownZone),
            (
                &["Monday 2027-07-03 19:00 UTC", "in 10", "in 1:30", "July 19:00 UTC", "7pm 8pm UTC", "days 9:00 UTC"],
                BadStart::Unreadable,
            ),
            (
                &["", "soon", "19", "25:00 UTC", "13pm UTC", "3/7 19:00 UTC", "31.2. 19:00 UTC", "-2h"],
                BadStart::Unreadable,
            ),
            (&["today 11:00 UTC", "<t:1000:F>", "2020-01-01 19:00 UTC"], BadStart::Past),
            (&["in 91d", "1.7. 19:00 UTC", "<t:9223372036854775807>"], BadStart::TooFar),
        ];
        for (texts, cause) in cases {
            texts.iter().for_each(|text| assert_eq!(read(text, date(NOW)), Err(cause), "{text}"));
        }
    }
}
