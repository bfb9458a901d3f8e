//! Writing moves in Standard Algebraic Notation.

use crate::rules::{Color, Ending, Move, Ply, Position, Role, Rules, Square, Wing};

/// Writes a legal move in SAN, with `+` where it checks, and `#` where it mates or wins a variant.
pub fn write(position: &Position, mv: Move) -> String {
    marked(position, mv, |winner| winner == position.turn())
}

/// Writes a move as Lichess's PGN has it, where the loser's last move of a variant has `#` too.
pub fn write_for_pgn(position: &Position, mv: Move) -> String {
    marked(position, mv, |_| true)
}

fn marked(position: &Position, mv: Move, is_marked: impl Fn(Color) -> bool) -> String {
    let after = position.play_unchecked(mv);
    let may_be_won = after.is_check() || after.rules() != Rules::Chess;
    let mark = match after.is_check() {
        _ if may_be_won && after.ending().and_then(Ending::winner).is_some_and(is_marked) => "#",
        true => "+",
        false => "",
    };
    write_unmarked(position, mv) + mark
}

/// Writes a legal move in SAN that does not give away a check or a mate.
pub fn write_unmarked(position: &Position, mv: Move) -> String {
    match mv.wing() {
        Some(Wing::Kingside) => return "O-O".to_owned(),
        Some(Wing::Queenside) => return "O-O-O".to_owned(),
        None => {}
    }
    let captures = position.victim(mv).is_some();
    let mut text = match (mv.role(), mv.from()) {
        (Role::Pawn, None) => "@".to_owned(),
        (role, None) => format!("{}@", role.letter()),
        (Role::Pawn, Some(from)) if captures => from.file().letter().to_string(),
        (Role::Pawn, Some(_)) => String::new(),
        (role, Some(from)) => format!("{}{}", role.letter(), origin(position, mv, from)),
    };
    if captures {
        text.push('x');
    }
    text += &mv.to().to_string();
    text.extend(mv.promotion().into_iter().flat_map(|promotion| ['=', promotion.role().letter()]));
    text
}

/// Returns as much of the starting square as tells this piece from its twins that could go to the same place.
fn origin(position: &Position, mv: Move, from: Square) -> String {
    let twins = position.legal_moves_from(position.board().by_role(mv.role()) ^ from);
    let rivals = Vec::from_iter(twins.iter().filter(|twin| twin.to() == mv.to()).filter_map(|twin| twin.from()));
    if rivals.is_empty() {
        String::new()
    } else if rivals.iter().all(|rival| rival.file() != from.file()) {
        from.file().letter().to_string()
    } else if rivals.iter().all(|rival| rival.rank() != from.rank()) {
        from.rank().digit().to_string()
    } else {
        from.to_string()
    }
}

/// Returns the move number as it stands before a move made in this position: `7.` or `7...`.
pub fn number(position: &Position) -> String {
    format!("{}{}", position.move_number(), position.turn().pick(".", "..."))
}

/// Returns each ply as it stands in a line of moves: numbered if it is White's or the first.
pub fn line<'a>(plies: impl Iterator<Item = Ply<'a>>) -> impl Iterator<Item = String> {
    plies.enumerate().map(|(index, ply)| {
        let san = write(ply.before, ply.mv);
        if index == 0 || ply.before.turn() == Color::White { format!("{} {san}", number(ply.before)) } else { san }
    })
}
