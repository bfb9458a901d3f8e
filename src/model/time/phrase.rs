//! The one reader of a time of day, with its day and its zone if they are given, in whatever order.

use std::ops::RangeInclusive;

use jiff::Span;
use jiff::civil::{Date as Day, Time};

use super::{BadHour, Zone};
use crate::text::without_remark;

const LONGEST_TEXT: usize = 100;
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";
const MONTHS: &str = "january february march april may june july august september october november december";
const HOURS: [&str; 6] = ["h", "hr", "hrs", "hs", "hour", "hours"];
const HALVES: [&str; 7] = ["am", "pm", "morning", "afternoon", "evening", "night", "tonight"];
const ORDINALS: [&str; 6] = ["st", "nd", "rd", "th", "er", "º"];
/// These words may introduce a time of day. The short one is `à` typed without its accent.
pub(super) const AT: [&str; 3] = ["at", "a", "@"];
/// A lone `t` stands between ISO 8601's date and time.
const FILLERS: [&str; 12] =
    ["on", "in", "of", "the", "next", "this", "time", "standard", "daylight", "sharp", "o'clock", "t"];
/// Only these hours after a bare dash are taken for an offset. Fewer are more often the end of a late evening.
const WESTERN_HOURS: RangeInclusive<i8> = 3..=12;
/// A date with no year is checked against this one, which has every day.
const LEAP_YEAR: i16 = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub days: Days,
    pub time: Time,
    pub zone: Option<Zone>,
}

/// A day must fit all that was said of it. The default fits every day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Days {
    /// Tomorrow is one day ahead.
    ahead: Option<i16>,
    /// Monday is 0.
    weekday: Option<i8>,
    /// "Next Saturday" is never today.
    is_next: bool,
    month_and_day: Option<(i8, i8)>,
    year: Option<i16>,
}

impl Days {
    /// Returns the days that could be meant, soonest first.
    pub fn counted_from(self, today: Day) -> impl Iterator<Item = Day> {
        let (first, count) = match (self.year.zip(self.month_and_day), self.ahead) {
            (Some((year, (month, day))), _) => (Day::new(year, month, day).ok(), 1),
            (None, Some(ahead)) => (today.checked_add(Span::new().days(ahead)).ok(), 1),
            (None, None) => (Some(today), 4 * 366),
        };
        first.into_iter().flat_map(move |first| first.series(Span::new().days(1)).take(count)).filter(move |day| {
            self.weekday.is_none_or(|weekday| weekday == day.weekday().to_monday_zero_offset())
                && !(self.is_next && *day == today)
                && self.month_and_day.is_none_or(|date| date == (day.month(), day.day()))
        })
    }

    fn with_date(self, year: Option<&str>, month: &str, day: &str) -> Option<Days> {
        let year = match year {
            Some(year) => Some(year.parse::<i16>().ok().map(|year| if year < 100 { year + 2000 } else { year })?),
            None => None,
        };
        let date = Day::new(year.unwrap_or(LEAP_YEAR), month.parse().ok()?, day.parse().ok()?).ok()?;
        self.month_and_day.is_none().then_some(Days { year, month_and_day: Some((date.month(), date.day())), ..self })
    }
}

impl Phrase {
    /// Reads `19h30`, `9 a.m.`, `friday 7pm New York`, `Jan 9 19:00 UTC +1`, `3. 7. 2027 at 19 CET` and the like.
    pub fn read(text: &str) -> Result<Phrase, BadHour> {
        let text = Some(without_remark(text)).filter(|it| it.chars().count() <= LONGEST_TEXT);
        let mut words = Words::of(text.ok_or(BadHour::Time)?);
        let leading = Vec::from_iter(words.0.iter().take_while(|word| !is_number(word)).cloned());
        let (is_midnight, is_pm) = (words.has("midnight"), words.has("pm"));
        let (offset, end) = words.take_offset();
        let days = words.take_named_days().ok_or(BadHour::Time)?;
        let time = words.take_time().ok_or(BadHour::Time)?;
        let days = words.take_numbered_date(days).ok_or(BadHour::Time)?;
        let hour = if is_pm { time.hour() % 12 } else { time.hour() };
        if end.is_some_and(|end| end >= hour || !WESTERN_HOURS.contains(&end)) {
            return Err(BadHour::Range);
        }
        if is_midnight && days != Days::default() {
            return Err(BadHour::Midnight);
        }
        words.0.retain(|word| ![&FILLERS[..], &AT, &HOURS].iter().any(|list| list.contains(&word.as_str())));
        let name = words.0.join(" ") + &offset;
        // An unknown word before the time was hardly meant as a zone.
        let cause = if words.0.iter().any(|word| leading.contains(word)) { BadHour::Time } else { BadHour::Zone };
        let zone = (!name.is_empty()).then(|| Zone::read(&name)).transpose().map_err(|_| cause)?;
        Ok(Phrase { days, time, zone })
    }
}

/// These words, numbers and signs are still to be understood.
struct Words(Vec<String>);

fn is_number(word: &str) -> bool {
    word.starts_with(|sign: char| sign.is_ascii_digit())
}

/// Finds a name by its first three letters or more.
fn index_in(names: &str, word: &str) -> Option<usize> {
    names.split(' ').position(|name| word.len() >= 3 && name.starts_with(word))
}

impl Words {
    fn of(text: &str) -> Words {
        let spellings = [("a. m", "am"), ("p. m", "pm"), ("a.m", "am"), ("p.m", "pm"), ("−", "-"), ("’", "'")];
        let text = spellings.into_iter().fold(text.to_lowercase(), |text, (from, to)| text.replace(from, to));
        let text = text.replace("day after tomorrow", "overmorrow");
        let mut words: Vec<String> = Vec::new();
        let mut signs = text.chars().peekable();
        while let Some(first) = signs.next() {
            let mut word = String::from(first);
            loop {
                let after_next = signs.clone().nth(1).unwrap_or(' ');
                // A dash after a time or a word begins an offset, as in `19:00-5` and `UTC-5`.
                let belongs = |&sign: &char| match sign {
                    '-' | '/' if first.is_ascii_digit() => after_next.is_ascii_digit() && !word.contains(':'),
                    _ if first.is_ascii_digit() => sign.is_ascii_digit() || ".:".contains(sign),
                    '-' | '/' | '_' | '\'' => first.is_alphabetic() && after_next.is_alphabetic(),
                    _ => first.is_alphabetic() && sign.is_alphabetic(),
                };
                let Some(sign) = signs.next_if(belongs) else { break };
                word.push(sign);
            }
            let is_ordinal = ORDINALS.contains(&word.as_str());
            // A dash that follows nothing but a day is punctuation, as in `friday - 19:00`.
            let is_punctuation = first == '-' && !words.is_empty() && !words.iter().any(|it| is_number(it));
            match words.last_mut() {
                Some(last) if is_ordinal && is_number(last) => last.push('.'),
                _ if is_punctuation || first.is_whitespace() || ",.;()`".contains(first) => {}
                _ => words.push(word),
            }
        }
        Words(words)
    }

    fn get(&self, index: usize) -> &str {
        self.0.get(index).map_or("", String::as_str)
    }

    fn has(&self, name: &str) -> bool {
        self.0.iter().any(|word| word == name)
    }

    fn take(&mut self, names: &[&str]) -> Option<String> {
        let index = self.0.iter().position(|word| names.contains(&word.as_str()))?;
        Some(self.0.remove(index))
    }

    fn take_if(&mut self, index: usize, fits: impl FnOnce(&str) -> bool) -> Option<String> {
        (index < self.0.len() && fits(self.get(index))).then(|| self.0.remove(index))
    }

    /// Takes an offset such as `+5:30`, whose digits are no time. If it could also end a range, its hour comes with it.
    fn take_offset(&mut self) -> (String, Option<i8>) {
        let Some(index) = self.0.iter().rposition(|word| word == "+" || word == "-") else { return Default::default() };
        let sign = self.0.remove(index);
        let digits = self.take_if(index, is_number).unwrap_or_default();
        let is_bare_dash = sign == "-" && !["utc", "gmt"].contains(&self.get(index.saturating_sub(1)));
        let end = match self.get(index) {
            "am" | "pm" => Some(i8::MAX),
            _ => String::from_iter(digits.chars().take(2).take_while(char::is_ascii_digit)).parse().ok(),
        };
        let could_be_range = is_bare_dash || end == Some(i8::MAX);
        (sign + &digits, end.filter(|_| could_be_range))
    }

    fn take_named_days(&mut self) -> Option<Days> {
        let names = [("today", 0), ("tomorrow", 1), ("tmrw", 1), ("overmorrow", 2)];
        let named = Vec::from_iter(names.into_iter().filter_map(|(name, ahead)| self.take(&[name]).map(|_| ahead)));
        let mut ahead = match named[..] {
            [] => self.has("tonight").then_some(0),
            [ahead] => Some(ahead),
            _ => return None,
        };
        if let Some(index) = self.0.iter().position(|word| ["d", "day", "days"].contains(&word.as_str())) {
            ahead = Some(self.0.drain(index.checked_sub(1)?..=index).next()?.parse().ok()?);
        }
        let weekday = self.take_name(WEEKDAYS).map(|(_, weekday)| weekday as i8);
        let days = Days { ahead, weekday, is_next: weekday.is_some() && self.has("next"), ..Days::default() };
        self.take(&["of"]);
        let Some((mut index, month)) = self.take_name(MONTHS) else { return Some(days) };
        let is_day = |word: &str| word.trim_end_matches('.').parse::<u8>().is_ok();
        // In `at 7 Jan 9` the number before the month is the hour.
        let is_hour_before = index >= 2 && AT.contains(&self.get(index - 2)) && is_day(self.get(index));
        if index > 0 && is_day(self.get(index - 1)) && (!is_hour_before || self.get(index - 1).ends_with('.')) {
            index -= 1;
        }
        let day = self.take_if(index, is_day)?;
        let year = self.take_if(index, |word| word.parse().is_ok_and(|year: u16| (2020..2100).contains(&year)));
        days.with_date(year.as_deref(), &(month + 1).to_string(), day.trim_end_matches('.'))
    }

    /// Takes one of the names, and returns where it stood and which it is.
    fn take_name(&mut self, names: &str) -> Option<(usize, usize)> {
        let found = self.0.iter().enumerate().find_map(|(index, word)| Some((index, index_in(names, word)?)))?;
        self.0.remove(found.0);
        Some(found)
    }

    fn take_time(&mut self) -> Option<Time> {
        let named = self.take(&["noon", "midday", "midnight"]);
        let is_marked = |&index: &usize| {
            let next = self.get(index + 1);
            next == "o'clock" || self.get(index).contains(':') || HOURS.contains(&next) || HALVES.contains(&next)
        };
        let is_introduced = |&index: &usize| index > 0 && AT.contains(&self.get(index - 1));
        let numbers = (0..self.0.len()).filter(|&index| is_number(self.get(index)));
        let whole = numbers.clone().filter(|&index| !self.get(index).ends_with('.') && !self.get(index).contains('-'));
        let index = whole.clone().find(is_marked).or(whole.clone().find(is_introduced)).or(whole.clone().next_back());
        if let Some(name) = named {
            index.and_then(|index| self.take_if(index, |word| word == "12"));
            return Time::new(if name == "midnight" { 0 } else { 12 }, 0, 0, 0).ok();
        }
        let index = index?;
        let mut digits = self.0.remove(index).replace('.', ":");
        if self.take_if(index, |word| HOURS.contains(&word) || word == "o'clock").is_some() && !digits.contains(':') {
            let minutes = self.take_if(index, |word| word.len() == 2 && word.parse::<u8>().is_ok());
            digits.extend(minutes.map(|minutes| format!(":{minutes}")));
            self.take_if(index, |word| ["m", "min"].contains(&word));
        }
        let (hour, minute) = match Vec::from_iter(digits.split(':'))[..] {
            [both] if both.len() == 4 => both.split_at_checked(2)?,
            [hour] => (hour, "00"),
            [hour, minute] | [hour, minute, "00"] if minute.len() == 2 => (hour, minute),
            _ => return None,
        };
        let half = self.take(&HALVES);
        while self.take(&HALVES).is_some() {}
        let hour = match (half.as_deref(), hour.parse::<i8>().ok()?) {
            (Some("am"), hour @ 1..=12) => hour % 12,
            (Some("pm" | "afternoon"), hour @ 1..=12) => hour % 12 + 12,
            (Some("evening" | "night" | "tonight"), hour @ 4..=11) => hour + 12,
            (Some("morning"), hour @ 0..=11) | (Some("afternoon" | "evening" | "night" | "tonight"), hour @ 13..) => {
                hour
            }
            (Some(_), _) => return None,
            (None, hour) => hour,
        };
        Time::new(hour, minute.parse().ok()?, 0, 0).ok()
    }

    /// Takes `2027-01-08`, `8.1.` or `8. 1. 2027`. A slash is refused, since `1/8` is August to some.
    fn take_numbered_date(&mut self, days: Days) -> Option<Days> {
        let date = String::from_iter(self.0.extract_if(.., |word| is_number(word)));
        match Vec::from_iter(date.trim_end_matches('.').split(['.', '-']))[..] {
            [""] => Some(days),
            [year, month, day] if year.len() == 4 => days.with_date(Some(year), month, day),
            _ if date.contains('-') => None,
            [day, month, year] => days.with_date(Some(year), month, day),
            [day, month] => days.with_date(None, month, day),
            _ => None,
        }
    }
}
