//! Moves as bare coordinates, such as `e7e8q` and `P@e4`: the strict form that programs exchange.

use crate::rules::{CastlingStyle, Move, Position, Promotion, Role, Square};

pub fn write(mv: Move, style: CastlingStyle) -> String {
    let Some(from) = mv.from() else { return format!("{}@{}", mv.role().letter(), mv.to()) };
    let to = match style {
        CastlingStyle::Standard => mv.to(),
        CastlingStyle::Chess960 => mv.target(),
    };
    let mut text = format!("{from}{to}");
    text.extend(mv.promotion().map(|promotion| promotion.role().letter().to_ascii_lowercase()));
    text
}

/// Returns the legal move that the text names, with castling in either form.
pub fn read(text: &str, position: &Position) -> Option<Move> {
    let Some((from, to, promotion)) = squares(text) else { return drop(text).filter(|&mv| position.is_legal(mv)) };
    let castling = |mv: &Move| mv.wing().is_some() && mv.to() == to && promotion.is_none();
    position
        .find_move(from, to, promotion)
        .or_else(|| position.legal_moves_from(from.into()).into_iter().find(castling))
}

/// Returns the move that the text names if it can be carried out, legal or not. Castling must name the rook's square.
pub fn read_conceivable(text: &str, position: &Position) -> Option<Move> {
    let Some((from, to, promotion)) = squares(text) else { return drop(text).filter(|_| position.pockets().is_some()) };
    position.conceivable_move(from, to, promotion)
}

fn squares(text: &str) -> Option<(Square, Square, Option<Promotion>)> {
    let promotion = match text.get(4..)?.as_bytes() {
        [] => None,
        &[letter] => Some(Promotion::from_role(Role::from_letter(letter.to_ascii_uppercase().into())?)?),
        _ => return None,
    };
    Some((Square::from_name(text.get(..2)?)?, Square::from_name(text.get(2..4)?)?, promotion))
}

fn drop(text: &str) -> Option<Move> {
    let &[letter, b'@', ..] = text.as_bytes() else { return None };
    Some(Move::Drop { role: Role::from_letter(letter.into())?, to: Square::from_name(text.get(2..)?)? })
}
