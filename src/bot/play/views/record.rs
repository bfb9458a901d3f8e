//! A game in the standard formats.

use crate::bot::delivery::{Body, Card, File, Message, limits, lines};
use crate::bot::i18n::{Words, say};
use crate::bot::views::parts::markup;
use crate::model::play::Game;
use crate::notation::{fen, lichess};

/// A PGN of this length still fits in a message beside its introduction.
const INLINE_PGN_LENGTH: usize = limits::CONTENT - 300;
/// A link of this length still fits in a card beside such a PGN.
const LINK_LENGTH: usize = 2200;

pub fn fen(game: &Game, words: Words) -> Message {
    let introduction = say!(words, "fen-intro", game = game.id.to_string());
    Message::private(lines([introduction, markup::code_block(&fen::write(game.play.position()))]))
}

pub fn pgn(game: &Game, words: Words) -> Message {
    let pgn = game.pgn();
    let introduction = say!(words, "pgn-intro", game = game.id.to_string());
    let file = File {
        name: format!("sachmat-{}.pgn", game.id),
        alt: introduction.clone(),
        substitute: if pgn.len() <= INLINE_PGN_LENGTH { markup::code_block(&pgn) } else { say!(words, "pgn-too-long") },
        body: Body::Bytes(pgn.into_bytes()),
    };
    // The link comes only once the game is over, because the analysis board has an engine.
    let link = (!game.play.is_ongoing() && game.play.history.ply_count() > 0)
        .then(|| lichess::analysis_link(&game.play.history, game.play.variant));
    let link = link.filter(|link| link.len() <= LINK_LENGTH);
    let card = link.map(|link| Card { text: format!("[{}]({link})", say!(words, "pgn-lichess")), ..Card::default() });
    Message { card, file: Some(file), ..Message::private(introduction) }
}
