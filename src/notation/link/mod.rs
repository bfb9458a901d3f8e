//! Links to games, as people paste them. A link only gives an id: nothing is ever fetched from where it points.

mod chess_com;
mod lichess;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

pub use lichess::{LichessId, Malformed, without_secrets};
use percent_encoding::percent_decode_str;

use crate::rules::Color;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// Lichess counts `ply` from the usual start, even in a game that begins later.
    LichessGame {
        id: LichessId,
        bottom: Option<Color>,
        ply: Option<usize>,
    },
    Study {
        id: LichessId,
        chapter: Option<LichessId>,
        ply: Option<usize>,
    },
    /// Live and daily games are numbered apart, and not every link says which it is.
    ChessComGame {
        number: u64,
        is_daily: Option<bool>,
    },
    /// The link spells out these moves, as PGN.
    Moves(String),
    /// The link names no game that can be fetched.
    Page(Host),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    Lichess,
    ChessCom,
    Other,
}

impl Link {
    pub fn ply(&self) -> Option<usize> {
        if let Link::LichessGame { ply, .. } | Link::Study { ply, .. } = self { *ply } else { None }
    }

    pub fn host(&self) -> Host {
        match self {
            Link::LichessGame { .. } | Link::Study { .. } => Host::Lichess,
            Link::ChessComGame { .. } => Host::ChessCom,
            Link::Moves(_) => Host::Other,
            Link::Page(host) => *host,
        }
    }
}

/// Returns the first link to a game in a text or, if it has none, the first other link. One in a PGN's tags or comments
/// does not count.
pub fn find(text: &str) -> Option<Link> {
    let text = without_asides(text);
    let words = text.split(|sign: char| sign.is_whitespace() || "<>|()[]\"'`*~«»“”„\u{200b}".contains(sign));
    words.filter_map(read).min_by_key(|link| match link {
        Link::Page(Host::Other) => 2,
        Link::Page(_) => 1,
        _ => 0,
    })
}

/// Blanks comments, tags, and the labels of masked links, which may look like other links than they are.
fn without_asides(text: &str) -> String {
    let mut kept = String::new();
    let mut rest = text;
    while let Some((before, from)) = rest.find(['{', '[']).map(|at| rest.split_at(at)) {
        let closing = if from.starts_with('{') { '}' } else { ']' };
        let is_aside = |(inside, after): &(&str, &str)| {
            closing == '}'
                || inside.trim_end().ends_with('"')
                || after.starts_with("(http")
                || after.starts_with("(<http")
        };
        kept.extend([before, " "]);
        rest = from.split_once(closing).filter(is_aside).map_or(&from[1..], |(_, after)| after);
    }
    kept + rest
}

/// Holds the parts of a link after its host.
struct Address<'a> {
    path: Vec<&'a str>,
    query: &'a str,
    fragment: &'a str,
}

impl Address<'_> {
    fn parameter(&self, name: &str) -> Option<&str> {
        let pairs = self.query.split('&').chain(self.fragment.split('&')).filter_map(|pair| pair.split_once('='));
        pairs.into_iter().find(|(key, _)| *key == name).map(|(_, value)| value)
    }
}

fn read(word: &str) -> Option<Link> {
    let word = word.trim_end_matches(['.', ',', ';', ':', '!', '?', '…']);
    let after_scheme = word.split_once("://").filter(|(scheme, _)| !scheme.contains('/')).map(|(_, rest)| rest);
    let rest = after_scheme.unwrap_or(word);
    let (authority, rest) = rest.split_at(rest.find(['/', '?', '#', '\\']).unwrap_or(rest.len()));
    let authority = authority.to_ascii_lowercase();
    let name = authority.strip_suffix(":443").unwrap_or(&authority).trim_end_matches('.');
    // With no scheme to mark its start, it may be glued to a label, as in `game:lichess.org/…`.
    let name = match after_scheme {
        None => name.rsplit([':', ',', ';', '=']).next()?.trim_start_matches('_'),
        Some(_) => name,
    };
    let is_within = |domain: &str| {
        let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-".contains(&byte));
        is_plain && name.strip_suffix(domain).is_some_and(|before| before.is_empty() || before.ends_with('.'))
    };
    let (rest, fragment) = rest.split_once('#').unwrap_or((rest, ""));
    let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
    let address = Address { path: path.split('/').filter(|part| !part.is_empty()).collect(), query, fragment };
    // Lichess serves its GIFs from a second domain.
    if is_within("lichess.org") || is_within("lichess1.org") {
        return Some(lichess::read(&address).unwrap_or(Link::Page(Host::Lichess)));
    }
    if is_within("chess.com") {
        return Some(chess_com::read(&address).unwrap_or(Link::Page(Host::ChessCom)));
    }
    let is_ending = |ending: &str| ending.len() > 1 && ending.bytes().all(|byte| byte.is_ascii_lowercase());
    let is_domain = |(label, ending): (&str, &str)| label.contains(char::is_alphabetic) && is_ending(ending);
    let has_domain = name.rsplit_once('.').is_some_and(is_domain) && rest.starts_with('/');
    (after_scheme.is_some() || name.starts_with("www.") || has_domain).then_some(Link::Page(Host::Other))
}

fn decoded(text: &str) -> Cow<'_, str> {
    percent_decode_str(text).decode_utf8_lossy()
}

/// Reads the digits that a text starts with.
fn leading_number<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.split(|sign: char| !sign.is_ascii_alphanumeric()).next()?.parse().ok()
}
