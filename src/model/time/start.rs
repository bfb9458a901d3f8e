//! When a tournament starts, as people type it.

use std::time::Duration;

use jiff::{SignedDuration, Span, Timestamp, civil};

use super::Date;
use super::hour::{time, zone};

const FURTHEST: Duration = Duration::from_secs(90 * 24 * 60 * 60);
const LONGEST_TEXT: usize = 100;

const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadStart {
    Unreadable,
    NoZone,
    Past,
    TooFar,
}

/// Reads `in 2h`, `<t:1798221600:F>`, `19:00 CET`, `tomorrow 7pm New_York`, `2027-01-08 19:00 UTC+1` and the like.
pub fn read(text: &str, now: Date) -> Result<Date, BadStart> {
    let text = text.trim().to_lowercase();
    let start = match stamp(&text).or_else(|| span(&text).map(|span| now + span)) {
        Some(start) => start,
        None if text.len() > LONGEST_TEXT => return Err(BadStart::Unreadable),
        None => on_calendar(&text, now)?,
    };
    match start {
        _ if start < now => Err(BadStart::Past),
        _ if start > now + FURTHEST => Err(BadStart::TooFar),
        _ => Ok(start),
    }
}

/// Reads a timestamp: Discord's, or ISO 8601 with its offset.
fn stamp(text: &str) -> Option<Date> {
    let seconds = text.trim_matches('`').strip_prefix("<t:").and_then(|rest| rest.split([':', '>']).next());
    let seconds = seconds.or(Some(text).filter(|text| text.len() >= 10)).and_then(|digits| digits.parse().ok());
    seconds.or_else(|| Some(text.parse::<Timestamp>().ok()?.as_second())).map(Date)
}

fn span(text: &str) -> Option<Duration> {
    let words = Vec::from_iter(text.split_whitespace().filter(|word| !["in", "and", "a", "an"].contains(word)));
    // "In an hour" has no number.
    let text = if words.first()?.starts_with(char::is_alphabetic) { "1 " } else { "" }.to_owned() + &words.join(" ");
    // `19:00:00` would read as a span too.
    let span: Span = Some(text).filter(|text| !text.contains(':'))?.parse().ok()?;
    span.to_duration(jiff::SpanRelativeTo::days_are_24_hours()).ok().and_then(|it: SignedDuration| it.try_into().ok())
}

/// Reads a day, a time and a zone. If the day or the year is left out, the next one that fits is meant.
fn on_calendar(text: &str, now: Date) -> Result<Date, BadStart> {
    let mut words: Vec<String> = Vec::new();
    for word in text.split([' ', ',']).filter(|word| !["", "at", "on"].contains(word)) {
        let is_number = word.trim_end_matches('.').parse::<u16>().is_ok();
        match words.last_mut() {
            // The parts of `3. 7. 2027`, `7 pm` and `19 h` are joined into one word.
            Some(last) if (is_number && last.ends_with('.')) || ["am", "pm", "h"].contains(&word) => {
                last.push_str(word)
            }
            _ => words.push(word.to_owned()),
        }
    }
    let mut words = Vec::from_iter(words.iter().map(String::as_str));
    let Some(zone) = words.last().and_then(|word| zone(word)) else {
        return Err(if words.iter().any(|word| time(word).is_some()) {
            BadStart::NoZone
        } else {
            BadStart::Unreadable
        });
    };
    words.pop();
    let today = zone.to_datetime(Timestamp::from_second(now.0).unwrap_or_default()).date();
    let (days, time) = match words[..] {
        [time_word] => (Some(Vec::from_iter(today.series(Span::new().days(1)).take(2))), time(time_word)),
        [day_word, time_word] if time(time_word).is_some() => (days(day_word, today), time(time_word)),
        [time_word, day_word] => (days(day_word, today), time(time_word)),
        _ => (None, None),
    };
    let (days, time) = days.zip(time).ok_or(BadStart::Unreadable)?;
    let starts = days.into_iter().filter_map(|day| zone.to_timestamp(day.to_datetime(time)).ok());
    starts.map(|start| Date(start.as_second())).find(|&start| start >= now).ok_or(BadStart::Past)
}

/// Returns the days that a word could mean, soonest first.
fn days(word: &str, today: civil::Date) -> Option<Vec<civil::Date>> {
    let fortnight = today.series(Span::new().days(1)).take(14);
    let is_named = |day: &civil::Date| {
        word.len() >= 3 && WEEKDAYS[day.weekday().to_monday_zero_offset() as usize].starts_with(word)
    };
    let numbers: Option<Vec<i16>> = word.trim_end_matches('.').split('.').map(|part| part.parse().ok()).collect();
    let date =
        |year: i16, month: i16, day: i16| civil::Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok();
    let days = match (word, numbers.as_deref()) {
        ("today" | "tonight", _) => vec![today],
        ("tomorrow", _) => vec![today.tomorrow().ok()?],
        (_, Some(&[day, month, year])) => vec![date(year, month, day)?],
        (_, Some(&[day, month])) => {
            (today.year()..=today.year() + 1).filter_map(|year| date(year, month, day)).collect()
        }
        _ => word.parse().map_or_else(|_| fortnight.filter(is_named).collect(), |day| vec![day]),
    };
    (!days.is_empty()).then_some(days)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The tests run on a Friday, in summer time.
    const NOW: &str = "2027-07-02T12:00Z";

    fn date(text: &str) -> Date {
        Date(text.parse::<Timestamp>().unwrap().as_second())
    }

    #[test]
    fn starts_read_as_people_type_them() {
        let cases = [
            (&["in 2h", "2h", "In 2 hours", "in 120 min", "in 1h 60m", "in 120 minutes"][..], "07-02T14:00"),
            (&["in 1.5h", "in 1 hour and 30 minutes"], "07-02T13:30"),
            (&["in an hour", "on Friday 15h CET"], "07-02T13:00"),
            (&["in 3d", "in 3 days"], "07-05T12:00"),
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
            (&["19:00", "tomorrow 7pm", "19:00 CST", "19:00 Mars"][..], BadStart::NoZone),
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
