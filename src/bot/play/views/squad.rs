//! A side's pieces as buttons. Each keeps the place that it had at the start, so that a thumb learns where it is.

use super::picker::Picker;
use crate::bot::buttons::Button;
use crate::bot::delivery::{LabelledButton, Row, limits};
use crate::bot::i18n::say;
use crate::bot::play::buttons::PlayButton;
use crate::bot::views::parts::diagram;
use crate::rules::{Color, History, Ply, Role, Square};

/// Sixteen pieces then leave a row for the game's other buttons.
const ACROSS: usize = 4;

/// Lays out a side's pieces. Those that cannot move are disabled, and so are all while the opponent thinks.
///
/// A horde is too large for that, and with drops an army keeps changing. There, only what can move is shown.
pub fn rows(picker: &Picker, side: Color) -> Vec<Row> {
    let &Picker { history, turn, viewer, words } = picker;
    let position = history.current();
    if position.pockets().is_some()
        || history.start().board().by_color(side).len() as usize > ACROSS * (limits::ROWS - 1)
    {
        return if position.turn() == side {
            picker.movable(ACROSS, |role| picker.brief(role.of(side)))
        } else {
            Vec::new()
        };
    }
    let button = |place: usize, square: Option<Square>| -> LabelledButton {
        let Some((from, piece)) = square.and_then(|square| Some((square, position.board().piece_at(square)?))) else {
            let label = if viewer.text_mode { say!(words, "picker-taken") } else { "·".to_owned() };
            return PlayButton::Taken { place }.labelled(label).disabled(true);
        };
        let can_move = position.turn() == side && !position.legal_moves_from(from.into()).is_empty();
        let label = format!("{} {from}", picker.brief(piece));
        PlayButton::PickSquare { turn, from, page: 0 }.labelled(label).disabled(!can_move)
    };
    let places = Vec::from_iter(whereabouts(history, side).into_iter().enumerate());
    let rows = places.chunks(ACROSS).filter(|row| row.iter().any(|(_, square)| square.is_some()));
    rows.map(|row| Row::Buttons(row.iter().map(|&(place, square)| button(place, square)).collect())).collect()
}

/// Returns where each piece is now: the pawns and then the others, from left to right as they stood before their
/// player.
fn whereabouts(history: &History, side: Color) -> Vec<Option<Square>> {
    let start = history.start().board();
    let mut squares = Vec::from_iter(start.by_color(side));
    let rightwards = diagram::bottom(history.start().rules(), side).pick(1, -1);
    squares.sort_by_key(|&square| (start.role_at(square) != Some(Role::Pawn), rightwards * square.file() as i8));
    squares.into_iter().map(|square| history.plies().try_fold(square, |at, ply| follow(at, side, ply))).collect()
}

fn follow(square: Square, side: Color, Ply { before, mv, after }: Ply) -> Option<Square> {
    let [rooks, earlier] = [after, before].map(|position| position.board().by_piece(Role::Rook.of(side)));
    let now = match mv.wing() {
        _ if before.turn() != side => square,
        _ if Some(square) == mv.from() => mv.to(),
        Some(_) if square == mv.target() => (rooks & !earlier).first().unwrap_or(square),
        _ => square,
    };
    // In Atomic, a side's own move can cost it pieces.
    after.board().by_color(side).contains(now).then_some(now)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::tests::game;

    #[test]
    fn a_piece_keeps_its_place_through_castling_captures_and_promotion() {
        let game = game("e2e4 d7d5 e4d5 c7c5 d5c6 g8f6 c6b7 e7e6 b7a8q f8e7 g1f3 e8h8");
        let places = |side| {
            let name = |square: Option<Square>| square.map_or("-".to_owned(), |square| square.to_string());
            Vec::from_iter(whereabouts(&game.play.history, side).into_iter().map(name)).join(" ")
        };
        assert_eq!(places(Color::White), "a2 b2 c2 d2 a8 f2 g2 h2 a1 b1 c1 d1 e1 f1 f3 h1");
        assert_eq!(places(Color::Black), "h7 g7 f7 e6 - - - a7 f8 f6 e7 g8 d8 c8 b8 -");
    }
}
