//! What a player has queued. Only they see any of this.

use crate::bot::buttons::Button;
use crate::bot::delivery::{Message, Row, Style};
use crate::bot::i18n::{Words, say, spoken};
use crate::bot::play::buttons::{PlayButton, TurnId};
use crate::model::play::{BadPremove, Game, MAX_PREMOVE_PLIES, Premove};
use crate::notation::san;
use crate::rules::{Color, History, Position};

/// Shows what `side` has queued, or why there is nothing.
pub fn show(game: &Game, side: Color, words: Words) -> Message {
    let Some(premove) = game.premoves.of(side) else {
        let was_dropped = game.premoves.dropped == Some(side);
        return Message::private(if was_dropped { dropped(game, words) } else { say!(words, "premove-none") });
    };
    let text = match &premove.played_out(game.play.position())[..] {
        [line] => {
            let moves = Vec::from_iter(san::line(line.plies())).join(" ");
            say!(words, "premove-line", moves = words.letters.translate(&moves))
        }
        _ => say!(words, "premove-single", move = words.letters.translate(&answer(premove, game.play.position()))),
    };
    let cancel = PlayButton::CancelPremove { game: game.id }.labelled(say!(words, "button-cancel"));
    Message::private(text).with_row(Row::Buttons(vec![cancel]))
}

pub fn dropped(game: &Game, words: Words) -> String {
    match game.play.history.last_ply().filter(|_| game.has_just_moved()) {
        Some(ply) => say!(words, "premove-dropped", move = spoken::san(ply.before, ply.mv, words)),
        None => say!(words, "premove-taken-back"),
    }
}

/// Adds the button that queues a move which was typed too soon.
pub fn offer(refusal: Message, game: &Game, premove: &Premove, words: Words) -> Message {
    if premove.played_out(game.play.position()).iter().any(|line| line.ply_count() != 2) {
        return refusal;
    }
    let san = answer(premove, game.play.position());
    let label = say!(words, "button-queue", move = words.letters.translate(&san));
    refusal.with_row(Row::Buttons(vec![
        PlayButton::Queue { turn: TurnId::of(game), san }.labelled(label).style(Style::Primary),
    ]))
}

/// Writes a single move in the SAN that fits all of its lines: a capture only if it always is one, and as exact as any
/// needs.
fn answer(premove: &Premove, position: &Position) -> String {
    let written = |line: &History| line.plies().nth(1).map(|ply| san::write_unmarked(ply.before, ply.mv));
    let lines = premove.played_out(position);
    lines.iter().filter_map(written).max_by_key(|san| (!san.contains('x'), san.len())).unwrap_or_default()
}

pub fn refused(why: &BadPremove, words: Words) -> String {
    match *why {
        BadPremove::Unreadable => say!(words, "premove-unreadable"),
        BadPremove::NeverFits => say!(words, "premove-never-fits"),
        BadPremove::Ambiguous => say!(words, "premove-ambiguous"),
        BadPremove::InLine(place) => say!(words, "premove-in-line", place = place),
        BadPremove::NoAnswer => say!(words, "premove-no-answer"),
        BadPremove::TooLong => say!(words, "premove-too-long", limit = MAX_PREMOVE_PLIES / 2),
    }
}
