//! What a player has queued. Only they see any of this.

use std::collections::HashSet;

use crate::bot::buttons::Button;
use crate::bot::delivery::{Message, Row, Style, clip, lines};
use crate::bot::i18n::{Words, say, spoken};
use crate::bot::play::buttons::{PlayButton, TurnId};
use crate::model::RequestId;
use crate::model::play::{BadPremove, Game, MAX_PREMOVE_LINES, MAX_PREMOVE_PLIES, Plan, Premove};
use crate::notation::san;
use crate::rules::{Color, History, Position};

/// What a note lists is cut to this length, and so is the rest of what is queued.
const LONGEST_LIST: usize = 800;
/// A button's id has room for this much of a line.
const LONGEST_ON_BUTTON: usize = 50;

/// Shows what `side` has queued, or why there is nothing. With its `own` request, a note cancels only that.
pub fn show(game: &Game, side: Color, own: Option<RequestId>, words: Words) -> Message {
    let (shown, others): (Vec<_>, Vec<_>) =
        game.premoves.of(side).partition(|it| own.is_none_or(|own| it.request == own));
    let position = game.play.position();
    let is_single = |premove: &Premove| game.premoves.single.as_ref() == Some(premove) && premove.lines.len() > 1;
    let list = |premoves: &[&Premove]| {
        let items = premoves.iter().flat_map(|premove| match is_single(premove) {
            true => vec![say!(words, "premove-otherwise", move = words.letters.translate(&answer(premove, position)))],
            false => premove.played_out(position).iter().map(|line| spoken::line(line.plies(), words)).collect(),
        });
        let mut seen = HashSet::new();
        clip(&lines(items.filter(|item| seen.insert(item.clone())).map(|item| format!("• {item}"))), LONGEST_LIST)
    };
    let text = match shown[..] {
        [] if game.premoves.dropped == Some(side) => return Message::private(dropped(game, words)),
        [] => return Message::private(say!(words, "premove-none")),
        [only] if is_single(only) => {
            say!(words, "premove-single", move = words.letters.translate(&answer(only, position)))
        }
        [only] if let [line] = &only.played_out(position)[..] => {
            say!(words, "premove-line", moves = spoken::line(line.plies(), words))
        }
        _ => lines([say!(words, "premove-tree"), list(&shown)]),
    };
    let rest = (!others.is_empty()).then(|| lines([say!(words, "premove-others"), list(&others)]));
    let cancel = match own {
        Some(request) => PlayButton::CancelPremove { game: game.id, request },
        None => PlayButton::CancelPremoves { game: game.id },
    };
    Message::private(lines([text].into_iter().chain(rest)))
        .with_row(Row::Buttons(vec![cancel.labelled(say!(words, "button-cancel"))]))
}

pub fn dropped(game: &Game, words: Words) -> String {
    match game.play.history.last_ply().filter(|_| game.has_just_moved()) {
        Some(ply) => say!(words, "premove-dropped", move = spoken::san(ply.before, ply.mv, words)),
        None => say!(words, "premove-taken-back"),
    }
}

/// Adds the button that queues what was typed too soon, unless that is too long for one.
pub fn offer(refusal: Message, game: &Game, plan: &Plan, words: Words) -> Message {
    let position = game.play.position();
    let write = |line: &History| Vec::from_iter(line.plies().map(|ply| san::write_unmarked(ply.before, ply.mv)));
    let san = match plan {
        Plan::Single(premove) => answer(premove, position),
        Plan::Lines(premove) => {
            Vec::from_iter(premove.played_out(position).iter().map(|line| write(line).join(" "))).join("; ")
        }
    };
    if san.len() > LONGEST_ON_BUTTON {
        return refusal;
    }
    let label = say!(words, "button-queue", move = words.letters.translate(&san));
    refusal.with_row(Row::Buttons(vec![
        PlayButton::Queue { turn: TurnId::of(game), san }.labelled(label).style(Style::Primary),
    ]))
}

/// Writes a single move in the SAN that fits all of its lines: a capture only if it always is one, and as exact as any
/// needs.
fn answer(premove: &Premove, position: &Position) -> String {
    let written = |line: &History| line.plies().nth(1).map(|ply| san::write_unmarked(ply.before, ply.mv));
    let answers = premove.played_out(position).into_iter().filter_map(|line| written(&line));
    answers.max_by_key(|san| (!san.contains('x'), san.len())).unwrap_or_default()
}

pub fn refused(why: &BadPremove, words: Words) -> String {
    match *why {
        BadPremove::Unreadable => say!(words, "premove-unreadable"),
        BadPremove::NeverFits => say!(words, "premove-never-fits"),
        BadPremove::Ambiguous => say!(words, "premove-ambiguous"),
        BadPremove::InLine(place) => say!(words, "premove-in-line", place = place),
        BadPremove::NoAnswer => say!(words, "premove-no-answer"),
        BadPremove::TwoAnswers => say!(words, "premove-two-answers"),
        BadPremove::TooMany => say!(words, "premove-too-many", limit = MAX_PREMOVE_LINES),
        BadPremove::TooLong => say!(words, "premove-too-long", limit = MAX_PREMOVE_PLIES / 2),
    }
}
