//! Reading a move that a person typed, in SAN or as coordinates.

use super::{san, uci};
use crate::rules::{File, Move, Position, Rank, Role, Square};

/// Why a text is not one legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misread {
    Unreadable,
    Pass,
    Illegal,
    /// The legal moves that all fit.
    Ambiguous(Vec<Move>),
}

pub fn read(text: &str, position: &Position) -> Result<Move, Misread> {
    let text = text.trim().trim_end_matches(['+', '#', '!', '?']);
    if matches!(text, "--" | "Z0" | "0000") {
        return Err(Misread::Pass);
    }
    if let Some(mv) = uci::read(text, position) {
        return Ok(mv);
    }
    let mut moves = position.legal_moves().to_vec();
    if let castling @ ("O-O" | "O-O-O") = text.replace('0', "O").as_str() {
        moves.retain(|&mv| san::write_unmarked(position, mv) == castling);
    } else {
        let pattern = Pattern::parse(text).ok_or(Misread::Unreadable)?;
        moves.retain(|&mv| pattern.fits(mv));
    }
    match moves[..] {
        [] => Err(Misread::Illegal),
        [mv] => Ok(mv),
        _ => Err(Misread::Ambiguous(moves)),
    }
}

struct Pattern {
    role: Option<Role>,
    file: Option<File>,
    rank: Option<Rank>,
    to: Square,
    promotion: Option<Role>,
}

impl Pattern {
    fn parse(text: &str) -> Option<Pattern> {
        let mut letters = text.chars().rev().filter(|letter| !"x-=".contains(*letter)).peekable();
        let promotion = letters.next_if_map(|letter| Role::from_letter(letter.to_ascii_uppercase()).ok_or(letter));
        let (to_rank, to_file) = (Rank::from_digit(letters.next()?)?, File::from_letter(letters.next()?)?);
        let rank = letters.next_if_map(|digit| Rank::from_digit(digit).ok_or(digit));
        let file = letters.next_if_map(|letter| File::from_letter(letter).ok_or(letter));
        let role = letters.next_if_map(|letter| Role::from_letter(letter).ok_or(letter));
        let role = role.or(file.and(rank).is_none().then_some(Role::Pawn));
        let file = file.or((role == Some(Role::Pawn)).then_some(to_file));
        letters.next().is_none().then_some(Pattern { role, file, rank, to: Square::new(to_file, to_rank), promotion })
    }

    fn fits(&self, mv: Move) -> bool {
        mv.to() == self.to
            && self.role.is_none_or(|role| role == mv.role())
            && self.file.is_none_or(|file| file == mv.from().file())
            && self.rank.is_none_or(|rank| rank == mv.from().rank())
            && self.promotion.is_none_or(|role| mv.promotion().is_some_and(|promotion| promotion.role() == role))
    }
}
