//! Forced mates, proven by trying every defence. Each further move costs about a hundred times more.

use crate::rules::{Move, Position};

impl Position {
    /// Tells whether `mv`, a legal move, leads to mate against any defence within `moves` moves, itself included. Once
    /// the positions have run out, the answer is no.
    pub fn forces_mate(&self, mv: Move, moves: usize, positions_left: &mut u64) -> bool {
        *positions_left = positions_left.saturating_sub(1);
        let after = self.play_unchecked(mv);
        if moves <= 1 || after.ending().is_some() {
            return moves > 0 && after.is_checkmate();
        }
        after.legal_moves().into_iter().all(|defence| {
            let defended = after.play_unchecked(defence);
            let mut attacks = defended.legal_moves();
            if moves > 2 {
                attacks.sort_by_cached_key(|&attack| !defended.play_unchecked(attack).is_check());
            }
            *positions_left > 0
                && defended.ending().is_none()
                && attacks.into_iter().any(|attack| defended.forces_mate(attack, moves - 1, positions_left))
        })
    }

    /// Returns the fewest moves in which the side to move forces mate, up to `most`, and a move that begins it.
    fn fastest_mate(&self, most: usize) -> Option<(usize, Move)> {
        let legal = self.legal_moves();
        (1..=most)
            .find_map(|moves| Some((moves, *legal.iter().find(|&&mv| self.forces_mate(mv, moves, &mut { u64::MAX }))?)))
    }

    /// Returns both sides' moves from `mv` to mate, against the longest defence, if it forces mate within `moves`
    /// moves.
    pub fn mating_line(&self, mv: Move, moves: usize) -> Option<Vec<Move>> {
        if !self.forces_mate(mv, moves, &mut { u64::MAX }) {
            return None;
        }
        let after = self.play_unchecked(mv);
        let answered = |reply| Some((after.play_unchecked(reply).fastest_mate(moves - 1)?, reply));
        let longest = after.legal_moves().into_iter().filter_map(answered).max_by_key(|&((left, _), _)| left);
        let Some(((left, next), reply)) = longest else { return Some(vec![mv]) };
        Some([vec![mv, reply], after.play_unchecked(reply).mating_line(next, left)?].concat())
    }
}

#[cfg(test)]
mod tests {
    use crate::notation::{fen, uci};
    use crate::rules::CastlingStyle;

    #[test]
    fn only_what_no_defence_stops_is_a_forced_mate() {
        let cases = [
            ("6k1/5ppp/8/8/8/8/8/R3K3 w - -", "a1a8", 1, Some(1)),
            ("6k1/5pp1/7p/8/8/8/8/R3K3 w - -", "a1a8", 3, None),
            // Stalemate leaves no defence either.
            ("7k/8/5K2/8/8/8/8/6Q1 w - -", "g1g6", 2, None),
            ("kbK5/pp6/1P6/8/8/8/8/R7 w - -", "a1a6", 1, None),
            ("kbK5/pp6/1P6/8/8/8/8/R7 w - -", "a1a6", 3, Some(3)),
        ];
        for (text, first, moves, plies) in cases {
            let position = fen::read(text, CastlingStyle::Standard).unwrap();
            let line = position.mating_line(uci::read(first, &position).unwrap(), moves);
            assert_eq!(line.as_ref().map(Vec::len), plies, "{text}");
            assert!(
                line.is_none_or(|line| line.into_iter().fold(position, |at, mv| at.play(mv).unwrap()).is_checkmate())
            );
        }
    }
}
