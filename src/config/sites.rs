//! The settings for Lichess and chess.com.

use std::str::FromStr;

use super::ApiBase;
use super::api_base::Malformed;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SiteSettings {
    pub is_on: bool,
    pub contact: Option<Contact>,
    pub lichess_base: Option<ApiBase>,
    pub chesscom_base: Option<ApiBase>,
}

impl SiteSettings {
    /// Names the program and its host, as both sites ask.
    pub fn user_agent(&self) -> String {
        let program = concat!("sachmat/", env!("CARGO_PKG_VERSION"));
        self.contact.as_ref().map_or_else(|| program.to_owned(), |it| format!("{program} (contact: {})", it.as_str()))
    }
}

/// The host's email address or account name fits into a header.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contact(String);

impl Contact {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Contact {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Contact, Malformed> {
        let is_sound = text.len() <= 200 && text.bytes().all(|byte| byte.is_ascii_graphic() || byte == b' ');
        is_sound.then(|| Contact(text.to_owned())).ok_or(Malformed)
    }
}
