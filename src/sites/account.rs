//! What both sites say of a player.

use crate::model::people::Account;
use crate::model::sites::Username;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// chess.com gives the ratings apart, so its account has none.
    pub account: Account,
    /// These are the location and, on Lichess, the biography. Lichess withholds those of a muted account.
    pub texts: Vec<String>,
}

/// A side is one player of a game. A guest or a computer has no name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    pub name: Option<Username>,
    pub rating: Option<u16>,
}
