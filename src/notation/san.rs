//! Writing moves in Standard Algebraic Notation.

use crate::rules::{Color, Move, Ply, Position, Role, Wing};

/// Writes a legal move in SAN, with `+` or `#` where it checks or mates.
pub fn write(position: &Position, mv: Move) -> String {
    let after = position.play_unchecked(mv);
    let mark = match after.is_check() {
        true if after.is_checkmate() => "#",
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
    let mut text = match mv.role() {
        Role::Pawn if captures => mv.from().file().letter().to_string(),
        Role::Pawn => String::new(),
        role => format!("{}{}", role.letter(), origin(position, mv)),
    };
    if captures {
        text.push('x');
    }
    text += &mv.to().to_string();
    text.extend(mv.promotion().into_iter().flat_map(|promotion| ['=', promotion.role().letter()]));
    text
}

/// Returns as much of the starting square as tells this piece from its twins that could go to the same place.
fn origin(position: &Position, mv: Move) -> String {
    let from = mv.from();
    let mut rivals = position.legal_moves_from(position.board().by_role(mv.role()) ^ from);
    rivals.retain(|rival| rival.to() == mv.to());
    if rivals.is_empty() {
        String::new()
    } else if rivals.iter().all(|rival| rival.from().file() != from.file()) {
        from.file().letter().to_string()
    } else if rivals.iter().all(|rival| rival.from().rank() != from.rank()) {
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
