//! The names of people, pieces and permissions.

use serenity::all::Permissions;

use super::markup;
use crate::bot::words::{Words, say};
use crate::game::{Seat, Strength};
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

/// For where Discord shows no markup.
pub fn plain(seat: &Seat, words: Words) -> String {
    match seat {
        Seat::Person(player) => player.name.clone(),
        Seat::Computer { level, .. } => say!(words, "computer", level = *level),
        Seat::Forgotten => say!(words, "anonymous"),
    }
}

/// In bold.
pub fn seat(seat: &Seat, words: Words) -> String {
    markup::quoted(&plain(seat, words))
}

pub fn strength(strength: Strength) -> String {
    format!("{}{}", strength.points, if strength.is_provisional { "?" } else { "" })
}

/// A mention, if there is a person to mention.
pub fn address(who: &Seat, words: Words) -> String {
    who.user().map_or_else(|| seat(who, words), markup::mention)
}

pub fn permissions(permissions: Permissions, words: Words) -> String {
    let id = |name: &str| format!("permission-{}", name.to_lowercase().replace('_', "-"));
    words.list(permissions.iter_names().map(|(name, _)| format!("**{}**", say!(words, &id(name)))))
}
