//! What a moderator or an organiser has done, and who it was.

use super::ranking;
use crate::bot::buttons::Button;
use crate::bot::delivery::{Message, Row, lines};
use crate::bot::events;
use crate::bot::events::buttons::EventButton;
use crate::bot::i18n::{Words, say};
use crate::bot::views::parts::markup;
use crate::club::REFUND_DAYS;
use crate::model::people::{Bar, Measure, Ruling};

/// A bar names no more of the games that it has made casual.
const MOST_GAMES: usize = 20;

/// Announces a ruling, and pings only those whose points it has moved, or whom it has entered.
pub fn ruling(Ruling { by, measure, .. }: &Ruling, words: Words) -> Message {
    let by = markup::mention(*by);
    let mut pinged = Vec::new();
    let text = match measure {
        Measure::Void { game, players, gave_points, refunded, is_in_tournament, pings } => {
            pinged.extend(players.iter().filter(|_| *pings));
            let players = words.list(players.iter().copied().map(markup::mention));
            let id = if players.is_empty() { "ruling-void.nameless" } else { "ruling-void" };
            let points = gave_points.then(|| match *refunded {
                Some(user) => say!(words, "ruling-void.refunded", player = markup::mention(user)),
                None => say!(words, "ruling-void.points"),
            });
            let notes = points.into_iter().chain(is_in_tournament.then(|| say!(words, "ruling-void.tournament")));
            lines([say!(words, id, by = by, game = game.to_string(), players = players)].into_iter().chain(notes))
        }
        Measure::Bar { user, bar, unrated, refunded } => {
            let barred =
                say!(words, "ruling-bar", by = by, player = markup::mention(*user), until = until(*bar, words));
            let games =
                unrated.iter().take(MOST_GAMES).map(|it| say!(words, "ruling-bar.unrated", game = it.to_string()));
            let refund = refunded.map(|count| {
                let id = if count == 0 { "ruling-bar.no-refund" } else { "ruling-bar.refund" };
                say!(words, id, count = count, days = REFUND_DAYS)
            });
            lines([barred].into_iter().chain(games).chain(refund))
        }
        Measure::Refund { points } => {
            pinged.extend(points.iter().map(|&(user, _)| user));
            let rows = points.iter().map(|&(user, points)| format!("{} **+{points}**", markup::mention(user)));
            lines([say!(words, "ruling-refund", by = by)].into_iter().chain(rows))
        }
        Measure::Unbar { user } => say!(words, "ruling-unbar", by = by, player = markup::mention(*user)),
        Measure::Season(season) => {
            let id = if season.kept_ratings { "ruling-season.kept" } else { "ruling-season" };
            return Message {
                content: say!(words, id, by = by),
                ..ranking::season(season, season.foremost(), 0, words)
            };
        }
        Measure::Correction { tournament: name, game, decision } => {
            let score = events::views::score(*decision);
            let meaning = events::views::describe(*decision, words);
            let name = markup::title(name);
            let game = game.to_string();
            say!(words, "ruling-correction", by = by, name = name, game = game, score = score, meaning = meaning)
        }
        Measure::Removal { tournament, user } => {
            say!(words, "ruling-removal", by = by, name = markup::title(tournament), player = markup::mention(*user))
        }
        Measure::Addition { tournament, id, user, team } => {
            let player = markup::mention(*user);
            let text = say!(words, "ruling-addition", by = by, name = markup::title(tournament), player = player);
            let side = team.as_ref().map(|team| say!(words, "ruling-addition.team", team = markup::title(team)));
            let text = markup::spaced([Some(text), side]);
            let leave = EventButton::Withdraw { tournament: *id }.labelled(say!(words, "button-leave"));
            return Message { pings: vec![*user], ..Message::public(text).with_row(Row::Buttons(vec![leave])) };
        }
        Measure::SeriesStop { tournament } => {
            say!(words, "ruling-series-stop", by = by, name = markup::title(tournament))
        }
        Measure::Cancellation { tournament, series_goes_on } => {
            let text = say!(words, "ruling-cancellation", by = by, name = markup::title(tournament));
            if *series_goes_on { format!("{text}\n{}", say!(words, "series-goes-on")) } else { text }
        }
    };
    Message { pings: pinged, ..Message::public(text) }
}

pub fn until(bar: Bar, words: Words) -> String {
    bar.until.map_or_else(|| say!(words, "bar-lasting"), |date| say!(words, "bar-until", day = markup::day(date)))
}
