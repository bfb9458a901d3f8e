//! Nouns as the Fluent files select by them.

use crate::model::Chat;
use crate::rules::{Color, Role, Wing};

pub fn color_key(color: Color) -> &'static str {
    color.pick("white", "black")
}

pub fn role_key(role: Role) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][role as usize]
}

pub fn wing_key(wing: Wing) -> &'static str {
    match wing {
        Wing::Kingside => "kingside",
        Wing::Queenside => "queenside",
    }
}

pub fn chat_key(chat: Chat) -> &'static str {
    match chat {
        Chat::Server => "server",
        Chat::Direct => "direct",
        Chat::Guest => "guest",
    }
}
