//! The names of people, games, pieces and permissions.

use super::{markup, tags};
use crate::bot::i18n::{Words, say, variant_key};
use crate::club::replay::Replay;
use crate::model::Permission;
use crate::model::people::Strength;
use crate::model::play::{Game, Seat};
use crate::rules::{Color, Piece, Rules, Variant};

pub fn figurine(piece: Piece) -> String {
    // The selector keeps the black pawn, alone of the twelve, from turning into an emoji.
    piece.figurine().to_string().replace('♟', "♟\u{fe0e}")
}

pub fn disc(color: Color) -> char {
    color.pick('⚪', '⚫')
}

/// Names a seat without escaping, for where Discord shows no markup.
pub fn plain(seat: &Seat, words: Words) -> String {
    match seat {
        Seat::Person(player) => player.name.clone(),
        Seat::Computer { level, .. } => say!(words, "computer", level = *level),
        Seat::Channel { .. } => say!(words, "vote-team"),
        Seat::Forgotten => say!(words, "anonymous"),
    }
}

/// Names a seat in bold.
pub fn seat(seat: &Seat, words: Words) -> String {
    markup::quoted(&plain(seat, words))
}

/// Names a player of a replay, in bold and with their colour.
pub fn player(replay: &Replay, color: Color, words: Words) -> String {
    let name = match replay {
        Replay::Played(game) => seat(&game.seats[color], words),
        Replay::Uploaded { sheet, .. } => markup::quoted(&tags::player(sheet, color, words)),
    };
    format!("{} {name}", disc(color))
}

/// Names a game by its number, and by its variant unless that is ordinary chess.
pub fn game(game: &Game, words: Words) -> String {
    with_variant(say!(words, "board-footer", game = game.id.to_string()), game.play.variant, words)
}

pub fn variant(variant: Variant, words: Words) -> String {
    say!(words, &format!("choice-{}", variant_key(variant)))
}

/// Adds a variant's name to a text, unless it is ordinary chess.
pub fn with_variant(text: String, chosen: Variant, words: Words) -> String {
    if chosen == Variant::Standard { text } else { format!("{text} · {}", variant(chosen, words)) }
}

/// Says in a line how a variant is won, unless that is as in ordinary chess.
pub fn aim(variant: Variant, words: Words) -> Option<String> {
    (variant.rules() != Rules::Chess).then(|| say!(words, &format!("board-rules-{}", variant_key(variant))))
}

pub fn strength(strength: Strength) -> String {
    format!("{}{}", strength.points, if strength.is_provisional { "?" } else { "" })
}

/// Writes a place, counted from 1, as a medal or a number.
pub fn place(place: usize) -> String {
    ["🥇", "🥈", "🥉"].get(place.wrapping_sub(1)).map_or_else(|| format!("`{place}.`"), ToString::to_string)
}

/// Mentions the seat's person or, if it has none, names it.
pub fn address(who: &Seat, words: Words) -> String {
    who.user().map_or_else(|| seat(who, words), markup::mention)
}

pub fn permissions(permissions: &[Permission], words: Words) -> String {
    let name = |permission: &Permission| match permission {
        Permission::ViewChannel => say!(words, "permission-view-channel"),
        Permission::SendMessages => say!(words, "permission-send-messages"),
        Permission::CreatePublicThreads => say!(words, "permission-create-public-threads"),
        Permission::SendMessagesInThreads => say!(words, "permission-send-messages-in-threads"),
        Permission::EmbedLinks => say!(words, "permission-embed-links"),
        Permission::AttachFiles => say!(words, "permission-attach-files"),
    };
    words.list(permissions.iter().map(|permission| format!("**{}**", name(permission))))
}
