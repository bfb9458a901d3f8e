//! The ranking of this season, of a past one, or of the week's puzzles.

use std::borrow::Borrow;
use std::ops::RangeInclusive;

use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, Message, Row, Style, lines};
use crate::bot::i18n::{Words, say};
use crate::bot::people::buttons::{Name, PeopleButton, VariantId};
use crate::bot::views::parts::{markup, names, pages};
use crate::club::{PAGE_LENGTH, Page};
use crate::model::people::{Ranked, Season, SeasonEnd};
use crate::model::puzzles::WeekScore;
use crate::rules::Variant;

pub fn leaderboard(variant: Variant, page: &Page<Ranked>, words: Words) -> Message {
    let empty = if variant == Variant::Standard { "leaderboard-empty" } else { "leaderboard-empty.variant" };
    let text = if page.items.is_empty() { say!(words, empty) } else { rows(page, words) };
    let has_provisional = page.items.iter().any(|row| row.strength.is_provisional);
    let footer = if has_provisional { say!(words, "provisional") } else { String::new() };
    let card = Card {
        title: names::with_variant(say!(words, "leaderboard-title"), variant, words),
        text,
        footer,
        ..Card::default()
    };
    let turn_to = |page| match variant {
        Variant::Standard => PeopleButton::Leaderboard { page },
        _ => PeopleButton::VariantLeaderboard { variant: VariantId(variant), page },
    };
    pages::paged(card, page, turn_to, words)
}

pub fn solvers(page: &Page<WeekScore>, words: Words) -> Message {
    let row = |(place, score): (usize, &WeekScore)| {
        let solved = say!(words, "solvers-score", solved = score.solved, rating = score.hardest);
        format!("{} {} · {solved}", names::place(place), markup::quoted(&score.name))
    };
    let text = if page.items.is_empty() {
        say!(words, "solvers-empty")
    } else {
        lines(places(page).zip(&page.items).map(row))
    };
    let card =
        Card { title: say!(words, "solvers-title"), text, footer: say!(words, "solvers-footer"), ..Card::default() };
    pages::paged(card, page, |page| PeopleButton::Solvers { page }, words)
}

pub fn season(season: &Season, variant: Variant, page: usize, words: Words) -> Message {
    let page = pages::page_of(season.table_of(variant), page, PAGE_LENGTH);
    let heading = say!(words, "season-heading", name = markup::title(&season.name), day = markup::day(season.ended));
    let rows = if page.items.is_empty() { say!(words, "season-empty") } else { rows(&page, words) };
    let title = names::with_variant(say!(words, "season-title"), variant, words);
    let turn_to = |page| match variant {
        Variant::Standard => PeopleButton::Season { number: season.number, page },
        _ => PeopleButton::VariantSeason { variant: VariantId(variant), number: season.number, page },
    };
    pages::paged(Card { title, text: lines([heading, rows]), ..Card::default() }, &page, turn_to, words)
}

pub fn season_question(SeasonEnd { number, name, keeps_ratings }: SeasonEnd, words: Words) -> Message {
    let question = say!(words, "season-question", name = markup::title(&name));
    let ratings = say!(words, if keeps_ratings { "season-question.kept" } else { "season-question.wiped" });
    let yes = PeopleButton::EndSeason { number, keeps_ratings, name: Name(name) };
    Message::private(format!("{question} {ratings}")).with_row(Row::Buttons(vec![
        yes.labelled(say!(words, "button-end-season")).style(Style::Danger),
        PeopleButton::NeverMind {}.labelled(say!(words, "button-cancel")),
    ]))
}

/// Counts the places from a page's first row on.
fn places<T>(page: &Page<T>) -> RangeInclusive<usize> {
    page.number.saturating_mul(PAGE_LENGTH).saturating_add(1)..=usize::MAX
}

/// The settled ratings come first, so a row's position is its place.
fn rows(page: &Page<impl Borrow<Ranked>>, words: Words) -> String {
    let row = |(place, row): (usize, &Ranked)| {
        let mark = if row.strength.is_provisional { "•".to_owned() } else { names::place(place) };
        let Some((_, name)) = &row.person else {
            return format!("{mark} {}", markup::quoted(&say!(words, "anonymous")));
        };
        let games = say!(words, "games-count", count = row.games);
        format!("{mark} {} · {} · {games}", markup::quoted(name), names::strength(row.strength))
    };
    let placed = places(page).zip(page.items.iter().map(Borrow::borrow));
    let (provisional, settled): (Vec<_>, Vec<(usize, &Ranked)>) =
        placed.partition(|(_, row)| row.strength.is_provisional);
    let heading = (!provisional.is_empty()).then(|| say!(words, "leaderboard-provisional"));
    let parts =
        [lines(settled.into_iter().map(row)), lines(heading.into_iter().chain(provisional.into_iter().map(row)))];
    parts.join("\n\n").trim().to_owned()
}
