//! A server's games, players and puzzles, week by week.

use crate::bot::delivery::{Body, Card, File, Message, lines};
use crate::bot::i18n::{Words, say};
use crate::club::activity::Activity;
use crate::render::Chart;

pub fn chart(Activity { zone, mondays, games, players, puzzles }: &Activity, words: Words) -> Message {
    let series = [("stats-games", games), ("stats-players", players), ("stats-puzzles", puzzles)];
    let format = say!(words, "stats.day-format");
    let days = Vec::from_iter(mondays.iter().map(|&monday| zone.clock_at(monday).strftime(&format).to_string()));
    let latest = series.map(|(id, counts)| {
        let back = |weeks: usize| counts.iter().rev().nth(weeks).copied().unwrap_or(0);
        say!(words, "stats.latest", what = say!(words, id), now = back(0), before = back(1))
    });
    let listed = series.map(|(id, counts)| {
        format!("{}: {}", say!(words, id), Vec::from_iter(counts.iter().map(u64::to_string)).join(", "))
    });
    let since = say!(words, "stats.alt", day = days.first().cloned().unwrap_or_default());
    let listing = lines([since].into_iter().chain(listed));
    let series = series.map(|(id, counts)| (say!(words, id), counts.clone())).into();
    let body = Body::Chart(Chart::Bars { labels: days, series });
    let file = File { name: "stats.png".to_owned(), body, alt: listing.clone(), substitute: listing };
    let footer = say!(words, "stats.legend", zone = zone.0.clone());
    let card = Card { title: say!(words, "stats"), text: lines(latest), footer, ..Card::default() };
    Message { card: Some(card), file: Some(file), private: true, ..Message::default() }
}
