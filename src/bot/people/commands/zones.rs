//! The server's time zone, and the suggestions that show how a typed time was understood.

use std::time::Duration;

use serenity::all::CreateAutocompleteResponse;

use crate::bot::delivery::Suggestion;
use crate::bot::events::views::refusal::bad_start;
use crate::bot::i18n::{Words, say, times};
use crate::bot::play::commands::suggest;
use crate::bot::request::{Context, Request};
use crate::bot::views::parts::clocks;
use crate::model::time::{BadStart, Date, TimeControl, Zone};
use crate::store::StoreError;
use crate::text::without_remark;

/// These zones are offered for a time that needs one.
const COMMON: [&str; 8] = ["UTC", "CET", "London", "New York", "Chicago", "Los Angeles", "São Paulo", "Moscow"];

pub async fn of_server(request: &Request) -> Result<Option<Zone>, StoreError> {
    Ok(request.club().server_settings(request.asker.place.server).await?.zone)
}

/// Returns whether the text says "off" or "none", in any language.
pub fn is_off(text: &str) -> bool {
    times::read(text, TimeControl::read) == Ok(None)
}

/// What was typed comes first if it is a zone, since Enter takes the top suggestion.
pub async fn suggest_zones(_: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let own = Zone::read(typed).ok();
    let part = typed.trim().to_lowercase().replace(' ', "_");
    let is_clearing = !part.is_empty() && is_off(typed);
    let fits = |zone: &Zone| !is_clearing && Some(zone) != own.as_ref() && zone.0.to_lowercase().contains(&part);
    let zones = own.clone().into_iter().chain(Zone::all().filter(fits));
    suggest::respond(zones.map(|Zone(name)| Suggestion { label: name.clone(), value: name }).collect())
}

/// What was typed comes first, with what it means or why it means nothing. Where it lacks a zone, some follow.
pub async fn suggest_starts(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let request = context.data();
    let words = request.words().await;
    let now = request.club().clock().now().date;
    let usual = of_server(request).await.unwrap_or_default();
    let understand = |text: &str| {
        let start = times::start(text, words)?;
        Ok(describe(start.date(now, usual.as_ref())?, start.zone(usual.as_ref()), now, words))
    };
    let suggestion = |text: &str| suggest::echo(text, &understand(text).unwrap_or_else(|cause| remark(cause, words)));
    let typed = without_remark(typed);
    suggest::respond(match understand(typed) {
        _ if typed.is_empty() => ["30m", "1h", "2h", "1d"].map(|span| suggestion(&times::after(span, words))).into(),
        Err(BadStart::NoZone) => {
            let zoned = COMMON.map(|zone| suggestion(&format!("{typed} {zone}")));
            [suggestion(typed)].into_iter().chain(zoned).collect()
        }
        _ => vec![suggestion(typed)],
    })
}

/// Writes a date out, since a suggestion cannot hold one of Discord's timestamps.
fn describe(date: Date, zone: Option<&Zone>, now: Date, words: Words) -> String {
    let zone = zone.cloned().unwrap_or_else(Zone::utc);
    let shown = zone.clock_at(date);
    let weekday = times::weekday(shown.weekday(), words);
    let minutes = (date - now).as_secs().div_ceil(60).max(1);
    let unit = [24 * 60, 60].into_iter().find(|unit| minutes >= 2 * unit).unwrap_or(1);
    let wait = clocks::span(Duration::from_mins((minutes + unit / 2) / unit * unit), words);
    format!("{weekday} {} ({}) ⏳ {wait}", shown.strftime("%Y-%m-%d %H:%M"), zone.0)
}

fn remark(cause: BadStart, words: Words) -> String {
    let id = match cause {
        BadStart::Unreadable => "suggest-time",
        BadStart::UnknownZone | BadStart::NoZone => "suggest-time.zone",
        other => bad_start(other),
    };
    say!(words, id)
}
