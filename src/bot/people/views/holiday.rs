//! What is said of a holiday, to whoever takes it and to their opponents.

use crate::bot::buttons::Button;
use crate::bot::delivery::{Message, Row, Style, lines};
use crate::bot::i18n::{Words, say};
use crate::bot::people::buttons::PeopleButton;
use crate::bot::views::parts::{markup, names};
use crate::club::Scene;
use crate::model::people::Holiday;
use crate::model::play::Challenge;
use crate::model::time::Date;
use crate::rules::Color;

pub fn status(holiday: Holiday, today: Date, words: Words) -> Message {
    let left = say!(words, "away-left", days = holiday.days_left(today));
    let Some(until) = holiday.until() else { return Message::private(lines([left, say!(words, "away-how")])) };
    let text = lines([say!(words, "away-now", until = markup::day_and_time(until)), left, say!(words, "away-ends")]);
    let back = PeopleButton::Back {}.labelled(say!(words, "button-im-back")).style(Style::Primary);
    Message::private(text).with_row(Row::Buttons(vec![back]))
}

pub fn back(holiday: Holiday, today: Date, words: Words) -> Message {
    Message::private(lines([say!(words, "away-over"), say!(words, "away-left", days = holiday.days_left(today))]))
}

/// Warns whoever would accept a challenge.
pub fn of_challenger(challenge: &Challenge, until: Date, words: Words) -> String {
    let player = markup::quoted(&challenge.challenger.name);
    say!(words, "away-challenger", player = player, until = markup::day_and_time(until))
}

/// Tells a player that their opponent, who has this side, is away.
pub fn to_opponent(scene: &Scene, side: Color, until: Date, words: Words) -> Message {
    let opponent = &scene.game.seats[!side];
    let text = say!(
        words,
        "away-told",
        opponent = names::address(opponent, words),
        player = names::seat(&scene.game.seats[side], words),
        until = markup::day_and_time(until)
    );
    let pings = opponent.user().filter(|_| scene.preferences[!side].pings).into_iter().collect();
    Message { pings, ..Message::public(text) }
}
