//! Nouns as the Fluent files select by them.

use crate::model::Chat;
use crate::model::puzzles::Theme;
use crate::rules::{Color, Role, Variant, Wing};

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

/// The key is also in the ids of buttons, so it never changes.
pub fn variant_key(variant: Variant) -> &'static str {
    match variant {
        Variant::Standard => "standard",
        Variant::Chess960 => "chess960",
        Variant::KingOfTheHill => "king-of-the-hill",
        Variant::ThreeCheck => "three-check",
        Variant::RacingKings => "racing-kings",
        Variant::Horde => "horde",
        Variant::Antichess => "antichess",
        Variant::Atomic => "atomic",
        Variant::Crazyhouse => "crazyhouse",
    }
}

pub fn chat_key(chat: Chat) -> &'static str {
    match chat {
        Chat::Server => "server",
        Chat::Direct => "direct",
        Chat::Guest => "guest",
    }
}

/// Returns the id of the message that names a puzzle's theme.
pub fn theme_id(theme: Theme) -> &'static str {
    match theme {
        Theme::Mate => "choice-mate",
        Theme::Fork => "choice-fork",
        Theme::Pin => "choice-pin",
        Theme::Skewer => "choice-skewer",
        Theme::DiscoveredAttack => "choice-discovered-attack",
        Theme::HangingPiece => "choice-hanging-piece",
        Theme::Sacrifice => "choice-sacrifice",
        Theme::Defence => "choice-defence",
        Theme::Endgame => "choice-endgame",
        Theme::Promotion => "choice-promotion",
    }
}
