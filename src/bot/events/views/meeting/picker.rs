//! Picking a time in three taps: the day, the hour and the quarter.
//!
//! A menu cannot hold one of Discord's timestamps, and Discord does not tell a bot anybody's zone. So the picker says
//! which zone it assumes beside the player's own clock, and shows a timestamp before anything is proposed.

use std::time::Duration;

use crate::bot::buttons::Button;
use crate::bot::delivery::{Message, Row, Style};
use crate::bot::events::buttons::EventButton;
use crate::bot::i18n::{Words, say, times};
use crate::bot::views::parts::markup;
use crate::model::GameId;
use crate::model::events::Meeting;
use crate::model::time::{Date, Now, Zone};

const HOUR: Duration = Duration::from_hours(1);
/// A menu has no room for more.
const MOST_DAYS: usize = 25;
/// Between them these have most people's time. `/settings` takes any other zone.
const ZONES: &str = "Pacific/Honolulu America/Anchorage America/Los_Angeles America/Denver America/Mexico_City \
    America/Chicago America/Bogota America/New_York America/Halifax America/Sao_Paulo UTC Europe/London Europe/Berlin \
    Europe/Athens Europe/Moscow Asia/Dubai Asia/Karachi Asia/Kolkata Asia/Dhaka Asia/Bangkok Asia/Shanghai Asia/Tokyo \
    Australia/Adelaide Australia/Sydney Pacific/Auckland";

#[derive(Clone, Copy)]
pub enum TimeStep {
    Day,
    /// The date is any on the chosen day.
    Hour(Date),
    /// The date begins the chosen hour.
    Quarter(Date),
}

pub struct TimePicker<'a> {
    pub game: GameId,
    pub meeting: &'a Meeting,
    pub zone: Zone,
    pub now: Now,
    pub words: Words,
}

impl TimePicker<'_> {
    /// A step whose times have all passed gives way to the first.
    pub fn show(&self, step: TimeStep) -> Message {
        let shown = match step {
            TimeStep::Day => None,
            TimeStep::Hour(day) => self.hours_of(day),
            TimeStep::Quarter(hour) => self.quarters_of(hour),
        };
        shown.or_else(|| self.days()).unwrap_or_else(|| Message::private(say!(self.words, "meeting-pick.too-late")))
    }

    fn days(&self) -> Option<Message> {
        let TimePicker { game, words, now, .. } = *self;
        let mut firsts = self.hours();
        firsts.dedup_by_key(|hour| self.zone.clock_at(*hour).date());
        firsts.first()?;
        let days = firsts.into_iter().take(MOST_DAYS);
        let days = days.map(|day| EventButton::PickHour { game, day: day.0 }.option(self.day_label(day)));
        let zones = ZONES.split(' ').map(|name| {
            let city = name.rsplit('/').next().unwrap_or(name).replace('_', " ");
            let label = format!("{} · {city}", clock(&Zone(name.to_owned()), now.date));
            EventButton::PickZone { game, zone: name.to_owned() }.option(label)
        });
        let text = say!(
            words,
            "meeting-pick",
            zone = markup::literal(&self.zone.0),
            there = clock(&self.zone, now.date),
            own = markup::hour_and_minute(now.date)
        );
        Some(Message::private(text).with_row(Row::menu("day", say!(words, "meeting-menu"), days)).with_row(Row::menu(
            "zone",
            say!(words, "meeting-menu.zone"),
            zones,
        )))
    }

    fn hours_of(&self, day: Date) -> Option<Message> {
        let TimePicker { game, words, .. } = *self;
        let date = self.zone.clock_at(day).date();
        let mut hours = self.hours();
        hours.retain(|&hour| self.zone.clock_at(hour).date() == date);
        hours.first()?;
        let option = |hour: Date| EventButton::PickQuarter { game, hour: hour.0 }.option(clock(&self.zone, hour));
        let back = EventButton::PickDay { game }.labelled(say!(words, "button-back"));
        let text = say!(words, "meeting-pick.hour", day = self.day_label(day), zone = markup::literal(&self.zone.0));
        Some(
            Message::private(text)
                .with_row(Row::menu("hour", say!(words, "meeting-menu.hour"), hours.into_iter().map(option)))
                .with_row(Row::Buttons(vec![back])),
        )
    }

    fn quarters_of(&self, hour: Date) -> Option<Message> {
        let TimePicker { game, words, .. } = *self;
        let first = self.quarters(hour).next()?;
        let propose = |time: Date| {
            EventButton::ProposeTime { game, time: time.0 }.labelled(clock(&self.zone, time)).style(Style::Primary)
        };
        let back = EventButton::PickHour { game, day: hour.0 }.labelled(say!(words, "button-back"));
        let text =
            say!(words, "meeting-pick.quarter", there = clock(&self.zone, first), own = markup::day_and_time(first));
        Some(
            Message::private(text)
                .with_row(Row::Buttons(self.quarters(hour).map(propose).collect()))
                .with_row(Row::Buttons(vec![back])),
        )
    }

    /// Returns the beginnings of the zone's hours in which a game could be set, for a little over a menu's days.
    fn hours(&self) -> Vec<Date> {
        let shown = self.zone.clock_at(self.now.date);
        let first = Date(self.now.date.0 - i64::from(shown.minute()) * 60 - i64::from(shown.second()));
        let all = (0..24 * (MOST_DAYS as u32 + 1)).map(|count| first + HOUR * count);
        all.filter(|&hour| self.quarters(hour).next().is_some()).collect()
    }

    fn quarters(&self, hour: Date) -> impl Iterator<Item = Date> {
        (0..4).map(move |count| hour + HOUR / 4 * count).filter(|&time| self.meeting.has_room_at(time, self.now))
    }

    fn day_label(&self, date: Date) -> String {
        let shown = self.zone.clock_at(date);
        let weekday = times::weekday(shown.weekday(), self.words);
        let mut letters = weekday.chars();
        let initial = String::from_iter(letters.next().into_iter().flat_map(char::to_uppercase));
        format!("{initial}{} {}", letters.as_str(), shown.strftime("%Y-%m-%d"))
    }
}

fn clock(zone: &Zone, date: Date) -> String {
    zone.clock_at(date).strftime("%H:%M").to_string()
}
