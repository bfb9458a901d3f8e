//! Which remains of the horde could still give mate, with no king to help.

use crate::rules::{Bitboard, Board, Color, Role};

/// Lists the smallest sets of white pieces that can mate, each with the sets of black pieces that could hem in their
/// own king for it. `L` and `D` are bishops on opposite colours, and `?` is any piece.
const MATES: [(&str, &[&str]); 19] = [
    ("Q", &["R", "LL"]),
    ("R", &["RN"]),
    ("L", &["DD"]),
    ("N", &["NN?", "RN?", "NDQ", "NDL", "RDQ", "RDR", "RDL"]),
    ("NN", &["N", "L"]),
    ("LL", &["DN", "NN"]),
    ("LD", &["L", "NQ", "NR"]),
    ("LN", &["D", "QQ", "QR", "QN", "RR", "RN", "NN"]),
    ("LR", &["Q", "R", "N", "D"]),
    ("LLN", &["?"]),
    ("Q?", &[""]),
    ("RR", &[""]),
    ("RN", &[""]),
    ("RLL", &[""]),
    ("RLD", &[""]),
    ("NNN", &[""]),
    ("NNL", &[""]),
    ("NLD", &[""]),
    ("LLD", &[""]),
];

pub(super) fn can_mate(board: &Board) -> bool {
    [Bitboard::LIGHT, !Bitboard::LIGHT].into_iter().any(|light| {
        let has = |color, set| has_set(board, color, light, set);
        MATES.iter().any(|(white, blacks)| has(Color::White, white) && blacks.iter().any(|set| has(Color::Black, set)))
    })
}

/// Tells whether a side has these pieces, or pawns to promote to those that it lacks.
fn has_set(board: &Board, color: Color, light: Bitboard, set: &str) -> bool {
    let own = |role: Role| board.by_piece(role.of(color));
    let kinds = [
        ('Q', own(Role::Queen)),
        ('R', own(Role::Rook)),
        ('N', own(Role::Knight)),
        ('L', own(Role::Bishop) & light),
        ('D', own(Role::Bishop) & !light),
    ];
    let lacking = kinds.map(|(letter, pieces)| (set.matches(letter).count() as u32).saturating_sub(pieces.len()));
    lacking.iter().sum::<u32>() <= own(Role::Pawn).len()
        && set.len() as u32 <= (board.by_color(color) & !own(Role::King)).len()
}
