//! Lichess's links.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use super::{Address, Link, decoded, leading_number};
use crate::rules::Color;

const ID_LENGTH: usize = 8;
/// A player's own link has this many signs. Whoever has it can move for them.
const SECRET_LENGTH: usize = 12;
/// These pages have names as long as a game's.
const PAGES: &str = "analysis training practice streamer insights timeline features password settings calendar \
    tutorial openings variants checkmod download redirect manifest leaderboards";

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("no site has such a name or id")]
pub struct Malformed;

/// Lichess names a game, a study or a chapter by eight letters and digits. A player's secret link has twelve, and so
/// does not fit in here.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LichessId([u8; 8]);

impl LichessId {
    /// Returns the public link of the game, or of the challenge that will become it.
    pub fn game_link(self) -> String {
        format!("https://lichess.org/{self}")
    }
}

impl FromStr for LichessId {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<LichessId, Malformed> {
        let bytes = <[u8; 8]>::try_from(text.as_bytes()).ok();
        bytes.filter(|bytes| bytes.iter().all(u8::is_ascii_alphanumeric)).map(LichessId).ok_or(Malformed)
    }
}

impl fmt::Display for LichessId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        String::from_utf8_lossy(&self.0).fmt(f)
    }
}

impl fmt::Debug for LichessId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads the id that a text starts with, and says how many secret signs follow it.
fn leading_id(text: &str) -> Option<(LichessId, usize)> {
    let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || b"_-".contains(byte);
    let run = &text[..text.bytes().take_while(is_part).count()];
    // Underscores around a link set it in italics, and a hyphen may join a remark to it.
    let ends_at =
        |length: &usize| run.get(*length..).is_some_and(|rest| rest.is_empty() || rest.starts_with(['_', '-']));
    let length = [SECRET_LENGTH, ID_LENGTH].into_iter().find(ends_at)?;
    let is_page = PAGES.split(' ').any(|page| page.eq_ignore_ascii_case(&run[..length]));
    Some((run[..ID_LENGTH].parse().ok().filter(|_| !is_page)?, length - ID_LENGTH))
}

pub(super) fn read(address: &Address) -> Option<Link> {
    let id = |text: &str| leading_id(text).map(|(id, _)| id);
    let ply = leading_number(address.fragment);
    match address.path[..] {
        ["study", "embed", study, ref rest @ ..]
        | ["study", study, ref rest @ ..]
        | ["api", "study", study, ref rest @ ..] => {
            Some(Link::Study { id: id(study)?, chapter: rest.first().and_then(|chapter| id(chapter)), ply })
        }
        ["analysis", "pgn", ref moves @ ..] if !moves.is_empty() => {
            Some(Link::Moves(decoded(&moves.join("/").replace('+', " ")).replace('_', " ")))
        }
        ["game", "export", "gif", ref view @ .., game] => {
            let bottom = Color::ALL.into_iter().find(|color| view.contains(&color.pick("white", "black")));
            Some(Link::LichessGame { id: id(game)?, bottom, ply })
        }
        ["embed", "game", game, ref rest @ ..]
        | ["game", "export", game, ref rest @ ..]
        | ["embed", game, ref rest @ ..]
        | [game, ref rest @ ..] => {
            let side = rest.first().copied().or(address.parameter("pov")).or(address.parameter("color"));
            let is_named = |color: &Color| side.is_some_and(|side| side.starts_with(color.pick("white", "black")));
            Some(Link::LichessGame { id: id(game)?, bottom: Color::ALL.into_iter().find(is_named), ply })
        }
        [] => None,
    }
}

/// Cuts every player's own link in a text down to the game's.
pub fn without_secrets(text: &str) -> Cow<'_, str> {
    const HOST: &str = "lichess.org";
    let mut kept = String::new();
    let mut copied = 0;
    for (slash, _) in text.match_indices('/') {
        let before = slash.checked_sub(HOST.len()).and_then(|start| text.get(start..slash));
        if before.is_some_and(|before| before.eq_ignore_ascii_case(HOST))
            && let Some((_, secret @ 1..)) = leading_id(&text[slash + 1..])
        {
            let end = slash + 1 + ID_LENGTH;
            kept.push_str(&text[copied..end]);
            copied = end + secret;
        }
    }
    if copied == 0 { Cow::Borrowed(text) } else { Cow::Owned(kept + &text[copied..]) }
}
