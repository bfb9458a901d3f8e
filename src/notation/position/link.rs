//! Links that spell out a position: in the path, as Lichess's do, or as `fen=`, as chess.com's and others' do.

use crate::notation::fen::{self, FenError, is_separator};
use crate::rules::{Position, Variant};

/// One of these, or a variant's name, comes right before the FEN in a path.
const PAGES: [&str; 3] = ["analysis", "editor", "fromposition"];

/// Returns the link, if the first slash of the text belongs to one. It may hold spaces, so only a bracket or a line
/// ends it.
pub fn find(text: &str) -> Option<&str> {
    let (before, after) = text.split_once('/')?;
    let (name, ending) = before.rsplit_once('.').unwrap_or_default();
    let domain = ending.split('?').next().unwrap_or_default();
    let is_host = !name.is_empty() && ["org", "com"].iter().any(|usual| domain.eq_ignore_ascii_case(usual));
    let start = match is_host {
        true => name.len(),
        false => (before.ends_with(':') && after.starts_with('/')).then_some(before.len())?,
    };
    let link = text[start..].split(['>', ')', '\n']).next()?;
    Some(link.trim_end_matches(|last| is_separator(last) || ".,!|*".contains(last)))
}

/// Returns the link's FEN, and its variant unless that is standard. Links call Chess960 positions standard too often to be
/// believed.
pub fn read(link: &str) -> Result<(String, Option<Variant>), FenError> {
    let link = link.split('#').next().unwrap_or_default();
    let (path, query) = link.split_once('?').unwrap_or((link, ""));
    let parameter = |name: &str| {
        let mut pairs = query.split(['&', '?']).filter_map(|pair| pair.split_once('='));
        pairs.find(|(key, value)| key.eq_ignore_ascii_case(name) && !value.trim().is_empty()).map(|(_, value)| value)
    };
    let segments: Vec<&str> = path.split('/').collect();
    let names = |word: &str| segments.iter().chain(&parameter("variant")).any(|name| name.eq_ignore_ascii_case(word));
    // Any FEN in such a link is where the moves start, not what the page shows.
    if names("pgn") || ["pgn", "moves", "moveList"].into_iter().any(|name| parameter(name).is_some()) {
        return Err(FenError::LinkToMoves);
    }
    let named = Variant::ALL.into_iter().rev().find(|&variant| variant != Variant::Standard && names(variant.key()));
    let variant = named.or((parameter("is960") == Some("true")).then_some(Variant::Chess960));

    let is_page = |segment: &&str| PAGES.iter().any(|page| segment.eq_ignore_ascii_case(page));
    let page = segments.iter().rposition(|segment| is_page(segment) || Variant::from_key(segment).is_some());
    let in_path = page.map(|page| segments[page + 1..].join("/"));
    // With this many slashes it is meant for a board, so that a missing rank is reported as one.
    let is_board = |text: &String| text.matches('/').count() >= 5;
    let numbered = || {
        if variant? != Variant::Chess960 {
            // A variant's board opens on its start.
            return variant.filter(|_| segments.iter().any(is_page)).map(|variant| fen::write(&variant.start()));
        }
        let number = parameter("position")?.parse().ok().filter(|&number| number < 960)?;
        Some(fen::write(&Position::chess960(number)))
    };
    let text = in_path.into_iter().chain(parameter("fen").map(str::to_owned)).find(is_board).or_else(numbered);
    Ok((text.ok_or(FenError::LinkWithoutPosition)?, variant))
}
