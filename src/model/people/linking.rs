//! Proving that an account is one's own, by a code in its profile.

use std::time::Duration;

use fastrand::Rng;

use super::{Account, Site};
use crate::model::sites::Username;
use crate::model::time::Date;
use crate::model::{ServerId, UserId};

/// chess.com may take twelve hours to show a change.
const CODE_LIFE: Duration = Duration::from_hours(24);
/// A code has no sign that looks like another, and no vowel to spell a word with.
const SIGNS: &[u8] = b"23456789bcdfghjkmnpqrstvwxz";
const CODE_LENGTH: usize = 10;

/// A code is no secret, as it goes into a public profile. It proves an account only for the member who was given it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkCode {
    pub server: ServerId,
    pub user: UserId,
    pub site: Site,
    pub name: String,
    pub text: String,
    pub expires: Date,
}

impl LinkCode {
    pub fn new(server: ServerId, user: UserId, account: &Account, today: Date, dice: &mut Rng) -> LinkCode {
        let signs: String = (0..CODE_LENGTH).filter_map(|_| dice.choice(SIGNS)).map(|&sign| char::from(sign)).collect();
        let text = format!("sachmat-{signs}");
        LinkCode { server, user, site: account.site, name: account.name.clone(), text, expires: today + CODE_LIFE }
    }

    /// A phone's keyboard may have given the code a capital.
    pub fn is_in(&self, profile: &str) -> bool {
        profile.to_ascii_lowercase().contains(&self.text)
    }
}

/// Reads an account's name, or the address of its profile, which also tells the site.
pub fn read_account(text: &str) -> Option<(Option<Site>, Username)> {
    let text = text.trim().trim_matches(['<', '>']);
    let lower = text.to_ascii_lowercase();
    let address = lower.trim_start_matches("https://").trim_start_matches("http://").trim_start_matches("www.");
    for (start, site) in [("lichess.org/@/", Site::Lichess), ("chess.com/member/", Site::ChessCom)] {
        if let Some(rest) = address.strip_prefix(start) {
            return Some((Some(site), rest.split(['/', '?', '#']).next()?.parse().ok()?));
        }
    }
    Some((None, text.trim_start_matches('@').parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_as_people_paste_it() {
        for (text, site) in [
            (" Ann_1 ", None),
            ("@ann_1", None),
            ("https://lichess.org/@/Ann_1/perf/blitz", Some(Site::Lichess)),
            ("<https://www.chess.com/member/ann_1?ref=2>", Some(Site::ChessCom)),
        ] {
            assert_eq!(read_account(text), Some((site, "ann_1".parse().unwrap())), "{text}");
        }
        for text in ["", "a", "ann 1", "../api", "https://example.org/@/ann", "lichess.org/@/", "Zoë"] {
            assert_eq!(read_account(text), None, "{text}");
        }
    }
}
