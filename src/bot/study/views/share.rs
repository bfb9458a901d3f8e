//! A game as `/share` posts it, and its thread.

use super::replay::{ReplayViewer, gif_file};
use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, Message, Row, Style, Thread, ThreadKind, Tone, clip, lines};
use crate::bot::i18n::{Words, language, openings, say};
use crate::bot::study::buttons::{Control, StudyButton};
use crate::bot::views::parts::{diagram, markup, names, outcome, tags};
use crate::club::replay::Replay;
use crate::club::sharing::Discussion;
use crate::engine::Review;
use crate::model::play::Outcome;
use crate::model::study::opening::opening;
use crate::model::{Permission, UserId};
use crate::notation::pgn::{Score, Tag};
use crate::rules::{Color, Variant};

/// The viewer stands where **Step through** is to begin. With no GIF, the final position is shown.
pub fn post(viewer: &ReplayViewer, gif: Option<Vec<u8>>, by: UserId) -> Message {
    let ReplayViewer { replay, words, .. } = *viewer;
    let player = |color| {
        let rating = match replay {
            Replay::Played(game) => game.scoring.rating_change(color).map(|change| names::strength(change.before)),
            Replay::Uploaded { sheet, .. } => sheet.rating(color).map(|rating| rating.to_string()),
        };
        names::player(replay, color, words) + &rating.map(|rating| format!(" ({rating})")).unwrap_or_default()
    };
    let sheet = replay.sheet();
    let players = Color::ALL.into_iter().filter(|_| !sheet.is_some_and(tags::is_lesson)).map(player);
    let opening = match replay.variant() {
        Variant::Standard => opening(replay.history()).map(|it| format!("{} {}", it.eco, openings::name(it, words))),
        other => Some(names::variant(other, words)),
    };
    let occasion = sheet.and_then(tags::occasion).map(|occasion| markup::literal(&occasion));
    let link = sheet.and_then(|sheet| sheet.tag(Tag::Link)).map(str::to_owned);
    let card = Card {
        title: result(replay, words),
        text: lines(players.chain(opening).chain(occasion).chain(link).chain([viewer.notes()])),
        footer: viewer.footer(true),
        tone: Tone::Final,
    };
    let last = || diagram::attach(viewer.picture(replay.history().ply_count()), words);
    let file = gif.map_or_else(last, |gif| gif_file(gif, words));
    let mut buttons = vec![viewer.button(Control::Open, say!(words, "share-step-through")).style(Style::Primary)];
    if Review::is_possible(replay.history()) {
        buttons.push(StudyButton::Review { source: replay.source() }.labelled(say!(words, "button-review")));
    }
    Message { card: Some(card), file: Some(file), ..Message::public(viewer.shared_by(by)) }
        .with_row(Row::Buttons(buttons))
}

fn result(replay: &Replay, words: Words) -> String {
    let on_board = || {
        let end = Outcome::Rule(replay.history().ending()?);
        (end.score() == replay.score()).then_some(end)
    };
    match (replay.game().map_or_else(on_board, |game| game.play.outcome()), replay.score()) {
        (Some(end), _) => outcome::title(end, words),
        (None, Score::Unfinished) => String::new(),
        (None, score) => outcome::score(score).to_owned(),
    }
}

pub fn thread(Discussion { replay, channel, post, server, locale, server_locale }: &Discussion) -> Thread {
    let words = language::of_author(server, locale, server_locale);
    let name = |color| match replay {
        Replay::Played(game) => clip(&names::plain(&game.seats[color], words), 40),
        Replay::Uploaded { sheet, .. } => tags::player(sheet, color, words),
    };
    let lesson = replay.sheet().filter(|sheet| tags::is_lesson(sheet)).and_then(tags::chapter);
    let title = lesson.map_or_else(|| Color::ALL.map(name).join(" – "), str::to_owned);
    let name = match replay.score() {
        Score::Unfinished => title,
        score => format!("{title} · {}", outcome::score(score)),
    };
    Thread { parent: *channel, kind: ThreadKind::Under(*post), name, neutral_name: say!(words, "thread-name-neutral") }
}

pub fn no_thread(missing: &[Permission], words: Words) -> Message {
    Message::private(say!(words, "share-no-thread", permissions = names::permissions(missing, words)))
}
