//! What players and admins have chosen. Languages and themes are kept by name, as only the edge knows them.

use crate::model::RoleId;
use crate::model::time::Zone;

/// A player has separate preferences in each server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preferences {
    /// Without a choice, the language of the player's Discord applies.
    pub language: Option<String>,
    pub theme: Option<String>,
    pub orientation: Orientation,
    pub pings: bool,
    /// Text mode gives moves in words and the position as a list, for screen readers.
    pub text_mode: bool,
    pub notation: Notation,
    /// When this is on, the player's ordinary messages may be moves.
    pub chat_moves: bool,
    /// When this is on, others may challenge the player by name.
    pub challenges: bool,
    /// The player picks the times of a season's games in this zone. Without a choice, the server's applies.
    pub zone: Option<Zone>,
    /// Whoever has moved by an ordinary message needs boards that can be replied to.
    pub has_typed: bool,
}

impl Default for Preferences {
    fn default() -> Preferences {
        Preferences {
            language: None,
            theme: None,
            orientation: Orientation::SideToMove,
            pings: true,
            text_mode: false,
            notation: Notation::Both,
            chat_moves: true,
            challenges: true,
            zone: None,
            has_typed: false,
        }
    }
}

/// The notation says whose piece letters a player writes and is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// The player may write either, and is asked where they differ. They are shown the letters of the message's
    /// language.
    Both,
    English,
    /// The player uses the letters of their own language.
    Mine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    SideToMove,
    WhiteBelow,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerSettings {
    /// Without a choice, public messages follow the players' language.
    pub language: Option<String>,
    pub always_threads: bool,
    pub remove_old_boards: bool,
    pub rated_by_default: bool,
    /// A time of day that is typed without a zone is in this one.
    pub zone: Option<Zone>,
    /// Beside the moderators, only this role may hold tournaments and vote games.
    pub organisers: Option<RoleId>,
}

impl Default for ServerSettings {
    fn default() -> ServerSettings {
        ServerSettings {
            language: None,
            always_threads: false,
            remove_old_boards: true,
            rated_by_default: false,
            zone: None,
            organisers: None,
        }
    }
}
