//! One player's record.

use jiff::Timestamp;

use super::accounts;
use crate::bot::delivery::{Body, Card, File, Message, lines};
use crate::bot::i18n::{Words, say};
use crate::bot::puzzles::views::puzzle;
use crate::bot::views::parts::{markup, names};
use crate::club::{Placed, Profile};
use crate::model::UserId;
use crate::model::people::{Standing, Tally};
use crate::model::play::Player;
use crate::model::time::Date;
use crate::render::Chart;

pub fn profile(user: UserId, profile: &Profile, asker: &Player, words: Words) -> Message {
    let strength_of = |standing: &Standing| standing.rating_on(profile.today).strength();
    let strength = profile.standing.as_ref().map(strength_of);
    let rating = match (strength.map(names::strength), profile.standing.as_ref(), profile.rank) {
        (Some(rating), Some(own), Some(rank)) => {
            say!(words, "profile-rating.ranked", rating = rating, count = own.games, rank = rank)
        }
        (Some(rating), Some(own), None) => say!(words, "profile-rating", rating = rating, count = own.games),
        _ => {
            let start =
                profile.linked_rating.map(|it| say!(words, "profile-start", rating = names::strength(it.strength())));
            let id = if profile.variants.is_empty() { "profile-unrated" } else { "profile-unrated.standard" };
            lines([say!(words, id)].into_iter().chain(start))
        }
    };
    let tally =
        |Tally { wins, draws, losses }: Tally| say!(words, "tally", wins = wins, draws = draws, losses = losses);
    let in_variant = |(own, rank): &(Standing, Option<usize>)| {
        let id = if rank.is_some() { "profile-variant.ranked" } else { "profile-variant" };
        let (variant, rating) = (names::variant(own.variant, words), names::strength(strength_of(own)));
        say!(words, id, variant = variant, rating = rating, count = own.games, rank = rank.unwrap_or_default())
    };
    let mut text = vec![rating];
    text.extend(profile.variants.iter().map(in_variant));
    text.push(say!(words, "profile-record", tally = tally(profile.record)));
    if profile.head_to_head != Tally::default() {
        let asker = markup::quoted(&asker.name);
        text.push(say!(words, "profile-head-to-head", asker = asker, tally = tally(profile.head_to_head)));
    }
    text.extend(profile.solver.as_ref().map(|solver| puzzle::record(solver, words)));
    text.extend(profile.links.iter().map(|link| accounts::line(&link.account, words)));
    text.extend(profile.placings.first().map(|_| say!(words, "profile-placings")));
    text.extend(profile.placings.iter().map(|Placed { tournament, place, players, ended }| {
        let players = say!(words, "tournament-players", count = *players);
        format!("{} {} · {players} · {}", names::place(*place), markup::title(tournament), markup::day(*ended))
    }));
    let mut strengths = strength.into_iter().chain(profile.variants.iter().map(|(own, _)| strength_of(own)));
    let provisional = strengths.any(|strength| strength.is_provisional).then(|| say!(words, "provisional"));
    let footer = markup::spaced([Some(say!(words, "profile-counted")), provisional]);
    Message {
        card: Some(Card { text: lines(text), footer, ..Card::default() }),
        file: profile.standing.as_ref().and_then(|standing| chart(standing, words)),
        ..Message::public(say!(words, "profile-title", player = markup::mention(user)))
    }
}

fn chart(standing: &Standing, words: Words) -> Option<File> {
    let (first_day, first) = *standing.trail.first()?;
    let (last_day, last) = *standing.trail.last()?;
    let day = |date: Date| {
        Timestamp::from_second(date.0).unwrap_or_default().strftime(&say!(words, "date-format")).to_string()
    };
    let ratings = standing.trail.iter().map(|&(_, points)| points as f32).collect();
    Some(File {
        name: "rating.png".to_owned(),
        body: Body::Chart(Chart::Rating { ratings, first: day(first_day), last: day(last_day) }),
        alt: say!(words, "alt-rating-chart", first = first, last = last),
        substitute: String::new(),
    })
}
