//! Looks for forcing lines that win material or mate. It counts nothing but material, and so takes microseconds to
//! tell which of a position's many slips are worth Stockfish's time.

use sachmat::rules::{Move, Position, Promotion, Rank, Role};

use crate::threats::{is_loose, worth};

/// A line may spend this much force. A check costs one and any other move two, and a last capture is free.
const MOST_FORCE: u32 = 4;
/// A tactic wins at least so many pawns' worth.
const GAIN: i32 = 2;
/// A search gives up after so many of the attacker's positions.
const PATIENCE: u32 = 400;

/// Returns a move that wins by force, and the least force that it takes. None at all means a plain capture.
pub fn tactic(position: &Position, just_lost: u32) -> Option<(Move, u32)> {
    let owed = GAIN + just_lost as i32;
    let with = |force| Some((Search { positions: 0, is_wide: false }.attack(position, owed, force)?, force));
    // Most positions hold nothing, which one search shows.
    with(0).or_else(|| with(MOST_FORCE).and_then(|_| (1..=MOST_FORCE).find_map(with)))
}

/// Tells whether this move seems to be the way to win, and is more than a plain capture.
pub fn is_key(position: &Position, mv: Move) -> bool {
    let (after, owed) = (position.play_unchecked(mv), GAIN - position.points_won(mv));
    let wins = || !Search { positions: 0, is_wide: true }.holds(&after, owed, MOST_FORCE);
    tactic(position, 0).map_or_else(wins, |(key, force)| key == mv && force > 0)
}

struct Search {
    /// Tells that a threat may come at any move, and not only at the first.
    is_wide: bool,
    positions: u32,
}

impl Search {
    /// Returns a move with which the attacker wins the material that is still `owed`.
    fn attack(&mut self, position: &Position, owed: i32, force: u32) -> Option<Move> {
        self.positions += 1;
        let may_threaten = self.is_wide || self.positions == 1;
        let moves = position.legal_moves();
        let plain = moves.iter().copied().find(|&mv| profit(position, mv) >= owed);
        if plain.is_some() || force == 0 || self.positions > PATIENCE {
            return plain;
        }
        moves.iter().copied().find(|&mv| {
            let (after, prize) = (position.play_unchecked(mv), position.points_won(mv));
            let cost = if after.is_check() { 1 } else { 2 };
            cost <= force
                && (cost == 1 || prize > 0 || may_threaten && threatens(&after, mv))
                && !self.holds(&after, owed - prize, force - cost)
        })
    }

    /// Tells whether the defender has an answer.
    fn holds(&mut self, position: &Position, owed: i32, force: u32) -> bool {
        let moves = position.legal_moves();
        let Some(likeliest) = moves.iter().copied().max_by_key(|&mv| profit(position, mv)) else {
            return !position.is_check();
        };
        std::iter::once(likeliest).chain(moves.iter().copied().filter(|&mv| mv != likeliest)).any(|mv| {
            let owed = owed + position.points_won(mv);
            owed > 0 && self.attack(&position.play_unchecked(mv), owed, force).is_none()
        })
    }
}

/// Returns what a capture wins if it is taken back where it can be.
fn profit(position: &Position, mv: Move) -> i32 {
    match position.points_won(mv) {
        0 => 0,
        prize if is_loose(position.board(), mv.to(), !position.turn()) => prize,
        prize => prize - mv.promotion().map_or(mv.role(), Promotion::role).points() as i32,
    }
}

/// Tells whether the piece that has moved is about to promote, or attacks a greater or a loose one.
fn threatens(after: &Position, mv: Move) -> bool {
    let (board, them) = (after.board(), after.turn());
    if mv.role() == Role::Pawn && mv.to().rank() == Rank::Seventh.of(!them) {
        return true;
    }
    (board.by_color(them) & !board.by_role(Role::Pawn) & !board.by_role(Role::King)).into_iter().any(|target| {
        board.attackers(target, !them).contains(mv.to())
            && (worth(board, target) > mv.role().points() || is_loose(board, target, them))
    })
}

#[cfg(test)]
mod tests {
    use sachmat::notation::{fen, uci};
    use sachmat::rules::CastlingStyle;

    use super::*;

    #[test]
    fn a_deeper_tactic_takes_more_force() {
        let cases = [
            ("6k1/8/8/3n4/8/8/8/3R2K1 w - -", 0, Some(("d1d5", 0))),
            ("6k1/8/8/3n4/8/8/8/3R2K1 w - -", 3, None),
            ("r3k3/7p/8/3N4/8/8/7P/4K3 w - -", 0, Some(("d5c7", 1))),
            ("r5k1/5ppp/8/8/8/8/4Q3/4R1K1 w - -", 0, Some(("e2e8", 2))),
            ("r3k3/7p/8/8/8/8/7P/N3K3 w - -", 0, None),
        ];
        for (text, just_lost, expected) in cases {
            let position = fen::read(text, CastlingStyle::Standard).unwrap();
            let expected = expected.map(|(mv, force)| (uci::read(mv, &position).unwrap(), force));
            assert_eq!(tactic(&position, just_lost), expected, "{text}");
        }
    }
}
