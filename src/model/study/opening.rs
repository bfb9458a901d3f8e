//! The names of openings, from Lichess's list, by position.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use fastrand::Rng;

use crate::rules::{Color, History, Move, Position, Role, Wing};

/// Each line has a position's [`key`] in hexadecimal, a code and a name, and the lines are sorted.
/// `examples/index_openings.rs` writes it.
const TABLE: &str = include_str!("../../../assets/openings.tsv");
/// Each board looks up dozens of positions, which is quick only among keys that lie close together.
static INDEX: LazyLock<(Vec<u64>, Vec<Opening>)> = LazyLock::new(|| TABLE.lines().filter_map(read).unzip());
/// The search goes this far into a game: the longest line has 36 plies, and there are roundabout ways to it.
const MAX_PLIES: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    /// The code is that of the Encyclopaedia of Chess Openings, such as `C50`.
    pub eco: &'static str,
    /// The name is in English, as `Family: Variation, Subvariation`.
    pub name: &'static str,
}

/// Returns a number that a position shares with its repetitions. A change to it needs a new table.
pub fn key(position: &Position) -> u64 {
    let board = position.board();
    let rook = |color, wing| position.castling_rook(color, wing).is_some();
    let rights = Color::ALL.into_iter().flat_map(|color| Wing::ALL.map(|wing| rook(color, wing)));
    let flags = [position.turn() == Color::White, position.en_passant().is_some()].into_iter().chain(rights);
    let flags = flags.fold(0, |bits, flag| bits << 1 | u64::from(flag));
    let parts = Role::ALL.map(|role| board.by_role(role).0).into_iter().chain([board.by_color(Color::White).0, flags]);
    parts.fold(0, |key, part| {
        let product = u128::from(key ^ part) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    })
}

fn read(line: &'static str) -> Option<(u64, Opening)> {
    let (key, rest) = line.split_once('\t')?;
    let (eco, name) = rest.split_once('\t')?;
    Some((u64::from_str_radix(key, 16).ok()?, Opening { eco, name: name.trim_end() }))
}

#[cfg(test)]
pub fn all() -> impl Iterator<Item = Opening> {
    INDEX.1.iter().copied()
}

/// Returns the opening whose name belongs to this very position.
pub fn named(position: &Position) -> Option<Opening> {
    let (keys, openings) = &*INDEX;
    openings.get(keys.binary_search(&key(position)).ok()?).copied()
}

/// Returns the last named position that a game from the standard start passed through, by whatever order of moves.
pub fn opening(history: &History) -> Option<Opening> {
    if !history.start().repeats(&Position::standard()) {
        return None;
    }
    (1..=history.ply_count().min(MAX_PLIES)).rev().find_map(|plies| named(history.position_after(plies)))
}

/// Draws a move with no engine's help. It has a lot for each named position that it reaches at once or after the
/// reply, which favours the common moves. Where the list ends, any legal move may be drawn.
pub fn move_by_lot(position: &Position, dice: &mut Rng) -> Option<Move> {
    let mut lots = Vec::new();
    for mv in position.legal_moves() {
        let after = position.play_unchecked(mv);
        let replies = after.legal_moves().into_iter().map(|reply| after.play_unchecked(reply));
        lots.extend(replies.chain([after]).filter_map(|reached| named(&reached)).map(|_| mv));
    }
    dice.choice(lots).or_else(|| dice.choice(position.legal_moves().to_vec()))
}
