//! The lobby's panel, and the people who are waiting for a game.

use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, LabelledButton, Message, Row, Style, clip, lines};
use crate::bot::i18n::{Words, chat_key, color_key, say};
use crate::bot::people::buttons::{PeopleButton, Time};
use crate::bot::play::views::challenge;
use crate::bot::puzzles::buttons::PuzzleButton;
use crate::bot::views::parts::{clocks, markup, pages};
use crate::club::{Page, Prospects, Seek};
use crate::model::play::{Ground, MOST_PINGS_A_DAY, Range};
use crate::model::time::TimeControl;
use crate::model::{Chat, Place, ServerId, UserId};

pub const MOST_OFFERED: usize = 4;
const ACROSS_A_PHONE: usize = 2;
/// There are few, so that two people are likely to pick the same.
const TIMES: [TimeControl; 4] = [
    TimeControl::Live { seconds: 600, increment: 5 },
    TimeControl::Live { seconds: 300, increment: 3 },
    TimeControl::Live { seconds: 1800, increment: 20 },
    TimeControl::Correspondence { days: 1 },
];

pub fn panel(has_sites: bool, words: Words) -> Message {
    let entries = [
        Some((PeopleButton::FindGame {}.labelled(say!(words, "button-find-game")).style(Style::Primary), "lobby.find")),
        Some((PuzzleButton::NewPuzzle {}.labelled(say!(words, "button-puzzle")), "lobby.puzzle")),
        has_sites.then(|| (PeopleButton::LinkAccount {}.labelled(say!(words, "button-link-account")), "lobby.link")),
        Some((PeopleButton::SwitchPings {}.labelled(say!(words, "button-ping-me")), "lobby.pings")),
    ];
    let (buttons, text): (Vec<_>, Vec<_>) = entries.into_iter().flatten().map(|(it, id)| (it, say!(words, id))).unzip();
    let card = Card { title: say!(words, "lobby"), text: text.join("\n\n"), ..Card::default() };
    Message { card: Some(card), rows: Row::split(buttons, ACROSS_A_PHONE), ..Message::default() }
}

/// Offers the challenges that wait, and the times for a new one, below what the reader waits for already.
pub fn offer(Prospects { acceptable: waiting, own }: &Prospects, words: Words) -> Message {
    let join = |(index, Seek { challenge, .. }): (usize, &Seek)| {
        let label = say!(words, "button-play-with", player = clip(&challenge.challenger.name, 16));
        PeopleButton::Join { challenge: challenge.id }.labelled(format!("{}. {label}", index + 1)).style(Style::Success)
    };
    let seek = |time: TimeControl| {
        let label = match time {
            TimeControl::Live { seconds, increment } => {
                say!(words, "lobby-time", minutes = seconds / 60, seconds = increment)
            }
            TimeControl::Correspondence { .. } => clocks::describe(time, words),
        };
        PeopleButton::Seek { time: Time(time) }.labelled(label)
    };
    let listed = waiting.iter().enumerate().map(|(index, seek)| format!("{}. {}", index + 1, line(seek, words)));
    let text = match waiting[..] {
        [] => say!(words, "lobby-pick"),
        _ => format!("{}\n{}\n\n{}", say!(words, "lobby-pick.waiting"), lines(listed), say!(words, "lobby-pick.own")),
    };
    let text = lines([text, say!(words, "lobby-pick.increment")]);
    let text = match lines(own.iter().map(|it| format!("- {}", challenge::summary(&it.terms, words)))) {
        own if own.is_empty() => text,
        own => format!("{}\n{own}\n\n{text}", say!(words, "lobby-pick.yours")),
    };
    let rows =
        [Row::split(waiting.iter().enumerate().map(join), ACROSS_A_PHONE), Row::split(TIMES.map(seek), ACROSS_A_PHONE)];
    Message { rows: rows.concat(), ..Message::private(text) }
}

/// Shows a page of open challenges, each with the way to it.
pub fn waiting(page: &Page<Seek>, chat: Chat, words: Words) -> Message {
    let linked = |seek: &Seek| {
        let Place { server, channel } = seek.challenge.place;
        let message = seek.challenge.message.filter(|_| server != ServerId::DIRECT);
        let way = message.map_or_else(|| markup::channel(channel), |message| markup::message(server, channel, message));
        format!("{} · {way}", line(seek, words))
    };
    let (text, footer) = match &page.items[..] {
        [] => (say!(words, "games-waiting.none", chat = chat_key(chat)), String::new()),
        seeks => (lines(seeks.iter().map(linked)), say!(words, "games-waiting.hint")),
    };
    let card = Card { title: say!(words, "games-waiting"), text, footer, ..Card::default() };
    Message { private: true, ..pages::paged(card, page, |page| PeopleButton::Waiting { page }, words) }
}

fn line(Seek { challenge, rating }: &Seek, words: Words) -> String {
    let range = challenge.range.map(|Range { lowest, highest }| match lowest == highest {
        true => format!("= {lowest}"),
        false => format!("{lowest}–{highest}"),
    });
    markup::dotted([
        Some(challenge::challenger(challenge, *rating)),
        Some(challenge::summary(&challenge.terms, words)),
        challenge.color.map(|color| say!(words, "lobby-color", color = color_key(color))),
        (!challenge.takes_any_start).then(|| say!(words, "lobby-position")),
        (challenge.terms.ground == Ground::Lichess).then(|| say!(words, "games-on-lichess")),
        range,
    ])
}

pub fn pings(is_on: bool, words: Words) -> Message {
    if !is_on {
        return Message::private(say!(words, "lobby-pings.off"));
    }
    Message::private(say!(words, "lobby-pings", most = MOST_PINGS_A_DAY)).with_row(Row::Buttons(vec![stop(words)]))
}

/// Adds to an open challenge the pings of those who asked for them, and the way to get no more.
pub fn calling(mut message: Message, called: &[UserId], words: Words) -> Message {
    if called.is_empty() {
        return message;
    }
    let players = markup::spaced(called.iter().copied().map(markup::mention));
    message.content = lines([message.content, say!(words, "lobby-called", players = players)]);
    message.pings.extend(called);
    message.with_row(Row::Buttons(vec![stop(words)]))
}

fn stop(words: Words) -> LabelledButton {
    PeopleButton::StopPings {}.labelled(say!(words, "button-stop-pings"))
}
