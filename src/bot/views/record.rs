//! A game in the standard formats.

use super::markup;
use crate::bot::message::{Body, File, Message, lines};
use crate::bot::words::{Words, say};
use crate::game::Game;
use crate::notation::fen;

/// The longest PGN that fits in a message beside its introduction.
const INLINE_PGN_LENGTH: usize = 1700;

pub fn fen(game: &Game, words: Words) -> Message {
    let introduction = say!(words, "fen-intro", game = game.id.to_string());
    Message::private(lines([introduction, markup::code_block(&fen::write(game.position()))]))
}

pub fn pgn(game: &Game, words: Words) -> Message {
    let (pgn, introduction) = (game.pgn(), say!(words, "pgn-intro", game = game.id.to_string()));
    let file = File {
        name: format!("sachmat-{}.pgn", game.id),
        alt: introduction.clone(),
        substitute: if pgn.len() <= INLINE_PGN_LENGTH { markup::code_block(&pgn) } else { say!(words, "pgn-too-long") },
        body: Body::Bytes(pgn.into_bytes()),
    };
    Message { file: Some(file), ..Message::private(introduction) }
}
