//! The other chess sites, and what names a player or a game there.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::time::Duration;

pub use super::people::Site;
pub use crate::notation::link::{LichessId, Malformed};

/// An account's name is safe in a path. It keeps its capitals, and is compared without them, as the sites do.
#[derive(Clone, Debug, Eq)]
pub struct Username(String);

impl Username {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Returns the name in lower case, which is how a site is asked for it.
    pub fn id(&self) -> String {
        self.0.to_ascii_lowercase()
    }
}

impl FromStr for Username {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Username, Malformed> {
        let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"_-".contains(&byte);
        let is_sound = (2..=30).contains(&text.len()) && text.bytes().all(is_allowed);
        is_sound.then(|| Username(text.to_owned())).ok_or(Malformed)
    }
}

impl PartialEq for Username {
    fn eq(&self, other: &Username) -> bool {
        self.0.eq_ignore_ascii_case(&other.0)
    }
}

impl Hash for Username {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id().hash(state);
    }
}

impl fmt::Display for Username {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A refusal says why a site gave no answer. That it does not know a name or a game is an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SiteRefusal {
    /// The host has turned the sites off.
    Off,
    Down(Site),
    Slow(Site),
    /// The site is to be left alone for this long.
    Resting(Site, Duration),
    /// The asker has several requests waiting already.
    Busy(Site),
    /// The site would not let the bot have it.
    Forbidden(Site),
    Garbled(Site),
    TooLarge(Site),
}
