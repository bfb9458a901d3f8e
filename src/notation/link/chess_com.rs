//! chess.com's links, in the forms that it has had over the years.

use super::{Address, Link, decoded, leading_number};

pub(super) fn read(address: &Address) -> Option<Link> {
    if let Some(pgn) = address.parameter("pgn").filter(|pgn| !pgn.is_empty()) {
        return Some(Link::Moves(decoded(&pgn.replace('+', " ")).into_owned()));
    }
    let path = match address.path[..] {
        // A language, such as `de` or `pt-BR`, may come first.
        [language, ref rest @ ..] if language.split('-').next().is_some_and(|code| code.len() == 2) => rest,
        ref all => all,
    };
    let (number, is_daily) = match *path.strip_prefix(&["analysis"]).unwrap_or(path) {
        ["game", "live", number, ..] | ["live", "game", number, ..] => (number, Some(false)),
        ["game", "daily", number, ..] | ["daily", "game", number, ..] | ["echess", "game", number] => {
            (number, Some(true))
        }
        ["game", number, ..] => (number, None),
        ["live"] | ["play", "online"] => (address.parameter("g")?, Some(false)),
        ["livechess", "game"] => (address.parameter("id")?, Some(false)),
        ["echess", "game" | "game.html"] => (address.parameter("id")?, Some(true)),
        _ => return None,
    };
    Some(Link::ChessComGame { number: leading_number(number)?, is_daily })
}
