//! What players and admins have chosen. Languages and themes are kept by name, as only the edge knows them.

/// One player's choices, in one server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preferences {
    /// Without one, the language of their Discord.
    pub language: Option<String>,
    pub theme: Option<String>,
    pub orientation: Orientation,
    pub pings: bool,
    /// Moves in words and the position as a list, for screen readers.
    pub text_mode: bool,
    pub notation: Notation,
    /// Whether their ordinary messages may be moves.
    pub chat_moves: bool,
    /// Whether others may challenge them by name.
    pub challenges: bool,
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
        }
    }
}

/// Whose piece letters a player writes and is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// Either, with a question where they differ. They are shown those of the message's language.
    Both,
    English,
    /// Those of their language.
    Mine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    SideToMove,
    WhiteBelow,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerSettings {
    /// Without one, public messages follow the players.
    pub language: Option<String>,
    pub always_threads: bool,
    pub remove_old_boards: bool,
    pub rated_by_default: bool,
}

impl Default for ServerSettings {
    fn default() -> ServerSettings {
        ServerSettings { language: None, always_threads: false, remove_old_boards: true, rated_by_default: false }
    }
}
