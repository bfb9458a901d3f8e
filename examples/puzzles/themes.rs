//! Names a puzzle's themes, in Lichess's words and senses, from its moves alone.

use sachmat::rules::{Board, Color, Rank, Role};

use crate::puzzle::{Puzzle, Step};
use crate::threats::{behind, is_between, is_in_danger, is_loose, targets, worth};

type Test = fn(&Puzzle) -> bool;

pub const THEMES: [(&str, Test); 12] = [
    ("mate", is_mate),
    ("fork", has_fork),
    ("pin", has_pin),
    ("skewer", has_skewer),
    ("discoveredAttack", has_discovery),
    ("hangingPiece", takes_hanging_piece),
    ("sacrifice", has_sacrifice),
    ("defensiveMove", is_defence),
    ("promotion", has_promotion),
    ("opening", is_opening),
    ("middlegame", |puzzle| !is_opening(puzzle) && !is_endgame(puzzle)),
    ("endgame", is_endgame),
];

pub fn of(puzzle: &Puzzle) -> Vec<String> {
    let mut themes = Vec::from_iter(THEMES.iter().filter(|(_, test)| test(puzzle)).map(|&(name, _)| name.to_owned()));
    // Lichess's last name stands for all longer mates too.
    themes.extend(is_mate(puzzle).then(|| format!("mateIn{}", puzzle.length().min(5))));
    themes.sort();
    themes
}

pub fn is_mate(puzzle: &Puzzle) -> bool {
    puzzle.end().is_checkmate()
}

/// Counts the knights, bishops, rooks and queens.
pub fn officers(board: &Board) -> u32 {
    board.occupied().len() - board.by_role(Role::Pawn).len() - 2
}

/// Little has been traded, and each side still has four pieces at home.
fn is_opening(puzzle: &Puzzle) -> bool {
    let board = puzzle.position().board();
    officers(board) > 10 && Color::ALL.iter().all(|&it| (board.by_color(it) & Rank::First.of(it)).len() >= 4)
}

fn is_endgame(puzzle: &Puzzle) -> bool {
    officers(puzzle.position().board()) <= 6
}

fn has_promotion(puzzle: &Puzzle) -> bool {
    puzzle.steps().iter().any(|step| step.mv.promotion().is_some())
}

/// A piece lands safely and threatens two others, before the last move.
fn has_fork(puzzle: &Puzzle) -> bool {
    let us = puzzle.solver();
    puzzle.steps().iter().rev().skip(1).any(|step| {
        let (board, forker) = (step.after.board(), step.mv.to());
        let is_threatened = |&target: &_| {
            let is_free = is_loose(board, target, !us) && !board.attackers(forker, !us).contains(target);
            worth(board, target) > 1 && (is_free || worth(board, target) > worth(board, forker))
        };
        step.mv.role() != Role::King
            && !is_in_danger(board, forker, us)
            && targets(board, forker, us).filter(is_threatened).count() >= 2
    })
}

/// A piece that is pinned to its king cannot take what it otherwise would, or cannot flee.
fn has_pin(puzzle: &Puzzle) -> bool {
    let us = puzzle.solver();
    puzzle.steps().iter().any(|step| {
        let (board, Some(king)) = (step.after.board(), step.after.king(!us)) else { return false };
        board.by_color(!us).into_iter().any(|pinned| {
            let Some(pinner) = behind(board, pinned, king, us).first() else { return false };
            let outweighs = |one, other| worth(board, one) > worth(board, other);
            let is_spared = |ours| ours != pinner && (outweighs(ours, pinned) || is_loose(board, ours, us));
            let can_take_pinner = board.attackers(pinner, !us).contains(pinned);
            let is_stuck = outweighs(pinned, pinner)
                || is_loose(board, pinned, !us) && !can_take_pinner && board.role_at(pinned) != Some(Role::Pawn);
            is_stuck || targets(board, pinned, !us).any(is_spared)
        })
    })
}

/// A piece steps out of a line, and the lesser one behind it falls.
fn has_skewer(puzzle: &Puzzle) -> bool {
    puzzle.steps().iter().skip(1).any(|step| {
        let (Some(front), Some(from), prize) = (step.prompt.from(), step.mv.from(), step.mv.to()) else { return false };
        step.victim().is_some()
            && is_between(front, from, prize)
            && step.prompt.to() != prize
            && worth(step.earlier.board(), front) > worth(step.before.board(), prize)
            && is_in_danger(step.before.board(), prize, !puzzle.solver())
    })
}

/// A move uncovers a check, or the line along which the next move captures.
fn has_discovery(puzzle: &Puzzle) -> bool {
    let steps = puzzle.steps();
    let uncovers_check = |step: &Step| step.after.checkers().into_iter().any(|checker| checker != step.mv.to());
    let uncovers_capture = |(first, next): (&Step, &Step)| {
        next.victim().is_some()
            && first.mv.from().zip(next.mv.from()).is_some_and(|(left, from)| is_between(left, from, next.mv.to()))
            && Some(first.mv.to()) != next.mv.from()
            && next.prompt.to() != next.mv.to()
    };
    steps.iter().any(|step| step.mv.wing().is_none() && uncovers_check(step))
        || steps.iter().zip(&steps[1..]).any(uncovers_capture)
}

/// The first move takes an undefended piece, not as the end of a trade, and the gain is kept.
fn takes_hanging_piece(puzzle: &Puzzle) -> bool {
    let steps = puzzle.steps();
    let first = steps[0];
    let Some(prize) = first.victim().filter(|&role| role != Role::Pawn) else { return false };
    let just_lost = first.earlier.victim(first.prompt).filter(|_| first.prompt.to() == first.mv.to());
    is_loose(first.before.board(), first.mv.to(), !puzzle.solver())
        && just_lost.is_none_or(|lost| lost.points() < prize.points())
        && steps.get(1).is_none_or(|next| puzzle.lead(next.after) >= puzzle.lead(first.after))
}

/// Even after a move of their own, the solver has two pawns' worth less than at first, and not through a promotion.
fn has_sacrifice(puzzle: &Puzzle) -> bool {
    let later = &puzzle.steps()[1..];
    later.iter().any(|step| puzzle.lead(step.after) <= puzzle.lead(puzzle.position()) - 2)
        && later.iter().all(|step| step.prompt.promotion().is_none())
}

/// The solution ends with a choice of a move that takes nothing and attacks nothing, or it steps out of a check.
pub fn is_defence(puzzle: &Puzzle) -> bool {
    let (steps, us) = (puzzle.steps(), puzzle.solver());
    let is_calm_choice = |step: &Step| step.is_quiet() && step.before.count_legal_moves() >= 3;
    let is_passive = |step: &Step| {
        let is_racing = step.mv.role() == Role::Pawn && step.mv.to().rank().of(us) >= Rank::Sixth;
        is_calm_choice(step) && !is_racing && targets(step.after.board(), step.mv.to(), us).next().is_none()
    };
    steps.last().is_some_and(is_passive)
        || steps.iter().take_while(|step| is_calm_choice(step)).any(|step| step.before.is_check())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_theme_is_found_in_its_plainest_form_and_no_other_with_it() {
        let cases = [
            ("6k1/r4ppp/8/8/8/8/8/1R2K3 b - -", "a7a6 b1b8", "mate mateIn1"),
            ("r3k3/7p/8/3N4/8/8/7P/4K3 b - -", "h7h6 d5c7 e8d7 c7a8", "fork"),
            ("4k3/7p/8/4q3/8/8/8/R4K1R b - -", "h7h6 a1e1 e8d7 e1e5", "pin"),
            ("q3k3/p7/8/8/8/8/8/4K2R b - -", "a7a6 h1h8 e8e7 h8a8", "skewer"),
            ("3q2k1/p7/8/8/8/3B4/8/3R2K1 b - -", "a7a6 d3h7 g8h7 d1d8", "discoveredAttack"),
            ("6k1/8/5n2/8/8/8/8/3R2K1 b - -", "f6d5 d1d5", "hangingPiece"),
            // Taking back is no gift.
            ("6k1/8/5n2/3N4/8/8/8/3R2K1 b - -", "f6d5 d1d5", ""),
            ("r5k1/p4ppp/8/8/8/8/4Q3/4R1K1 b - -", "a7a6 e2e8 a8e8 e1e8", "mate mateIn2 sacrifice"),
            ("r5k1/8/8/8/8/8/5PPP/6K1 b - -", "a8b8 h2h3", "defensiveMove"),
            ("8/P6k/8/8/8/8/8/6K1 b - -", "h7h6 a7a8q", "promotion"),
        ];
        for (start, moves, expected) in cases {
            let mut themes = of(&Puzzle::read(start, moves).unwrap());
            themes.retain(|theme| theme != "endgame");
            assert_eq!(themes.join(" "), expected, "{start} {moves}");
        }
    }

    #[test]
    fn every_puzzle_has_one_phase() {
        let themes = |start| of(&Puzzle::read(start, "h7h6 h2h3").unwrap());
        assert_eq!(themes("rnb1k3/7p/8/8/8/8/7P/RNB1K3 b - -"), ["defensiveMove", "endgame"]);
        assert_eq!(themes("rnbqk3/7p/8/8/8/8/7P/RNB1K3 b - -"), ["defensiveMove", "middlegame"]);
        assert_eq!(themes("rnbqkbn1/7p/8/8/8/8/7P/RNBQKBN1 b - -"), ["defensiveMove", "opening"]);
    }
}
