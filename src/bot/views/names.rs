//! The names of people, pieces and permissions.

use serenity::all::Permissions;

use super::markup;
use crate::bot::words::{Words, say};
use crate::game::Seat;
use crate::rules::{Color, Piece, Role};

/// A colour as the Fluent files select by it.
pub fn color_key(color: Color) -> &'static str {
    color.pick("white", "black")
}

/// A kind of piece as the Fluent files select by it.
pub fn role_key(role: Role) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][role as usize]
}

pub fn figurine(piece: Piece) -> String {
    // The selector keeps the black pawn, alone of the twelve, from turning into an emoji.
    piece.figurine().to_string().replace('♟', "♟\u{fe0e}")
}

pub fn disc(color: Color) -> char {
    color.pick('⚪', '⚫')
}

/// In bold.
pub fn seat(seat: &Seat, _words: Words) -> String {
    match seat {
        Seat::Person(player) => markup::quoted(&player.name),
    }
}

/// A mention, if there is a person to mention.
pub fn address(who: &Seat, words: Words) -> String {
    who.user().map_or_else(|| seat(who, words), markup::mention)
}

pub fn permissions(permissions: Permissions, words: Words) -> String {
    let id = |name: &str| format!("permission-{}", name.to_lowercase().replace('_', "-"));
    words.list(permissions.iter_names().map(|(name, _)| format!("**{}**", say!(words, &id(name)))))
}
