//! What keeps a piece from going to a square.

use super::{Illegal, PieceStep};
use crate::rules::{Bitboard, History, Move, Position, Rank, Role, Square, attacks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hindrance {
    EmptySquare,
    OpponentsPiece,
    AlreadyThere,
    /// The piece could go there, but one of the player's own stands on the destination.
    OwnPiece,
    /// This kind of piece does not move like that.
    NotItsWay,
    /// Several pieces could be meant, and none of them moves like that.
    NoneReaches,
    /// `by` is the first piece in the path.
    Blocked {
        by: Square,
    },

    PawnBackwards,
    PawnTooFar,
    /// An opposing piece stands on the destination, straight ahead.
    PawnCapturesAhead,
    NothingToCapture,
    /// The opposing pawn alongside did not arrive by a double step just now, and no more is known.
    NoEnPassant {
        pawn: Square,
    },
    /// It arrived by a double step, but earlier.
    EnPassantLapsed {
        pawn: Square,
    },
    /// It arrived by a single step or a capture.
    NoDoubleStep {
        pawn: Square,
    },
    /// Only a pawn is promoted, and only on the last rank.
    NoPromotion,
    PromotionTo(Role),

    /// The king is in check from these pieces, and would stay in check.
    InCheck {
        by: Bitboard,
    },
    Pinned {
        by: Square,
    },
    /// The king would be in check on the destination.
    Attacked {
        by: Square,
    },
    /// Taking the opposing pawn off the board would open a line to the king.
    EnPassantExposes {
        by: Square,
    },

    /// In Racing Kings, the move would give check.
    GivesCheck,
    /// In Antichess, the move captures nothing, though the piece on `by` can capture by going to `on`.
    MustCapture {
        by: Square,
        on: Square,
    },
    /// In Atomic, a king never captures.
    KingCaptures,
    /// In Atomic, the capture is next to the player's own king.
    ExplodesOwnKing,
    /// In Atomic, the explosion would open a line to the player's own king.
    ExplosionExposes {
        by: Square,
    },
}

pub(super) fn explain(position: &Position, step: PieceStep) -> Option<Illegal> {
    let pieces = step.pieces(position);
    let to = step.to;
    if pieces.is_empty() {
        let (file, rank) = (step.file, step.rank);
        let standing = step.from().map(|from| (from, position.board().piece_at(from)));
        return Some(match (standing, step.role) {
            (Some((from, None)), _) => Illegal::Step { from, to, hindrance: Hindrance::EmptySquare },
            (Some((from, Some(piece))), _) if piece.color != position.turn() => {
                Illegal::Step { from, to, hindrance: Hindrance::OpponentsPiece }
            }
            (_, role) => Illegal::NoSuchPiece { role: role.unwrap_or(Role::Pawn), file, rank },
        });
    }
    let hindered = || pieces.into_iter().filter_map(|from| Some((from, hindrance(position, from, step)?)));
    let (from, mut hindrance) =
        hindered().min_by_key(|&(from, hindrance)| remoteness(position, from, to, hindrance))?;
    if pieces.several() && step.role.is_some() && hindered().all(|(_, each)| each == Hindrance::NotItsWay) {
        hindrance = Hindrance::NoneReaches;
    }
    Some(Illegal::Step { from, to, hindrance })
}

/// Ranks the pieces so that the one that a player most likely had in mind comes lowest.
fn remoteness(position: &Position, from: Square, to: Square, hindrance: Hindrance) -> impl Ord + use<> {
    let stage = match hindrance {
        Hindrance::Blocked { .. } | Hindrance::OwnPiece | Hindrance::PawnCapturesAhead => 1,
        Hindrance::AlreadyThere | Hindrance::NothingToCapture => 2,
        Hindrance::PawnTooFar => 3,
        Hindrance::NotItsWay | Hindrance::PawnBackwards => 4,
        _ => 0,
    };
    let is_natural = moves_that_way(position, from, to) || from == to;
    let is_wrong_bishop = position.board().role_at(from) == Some(Role::Bishop) && from.is_light() != to.is_light();
    (!is_natural, stage, is_wrong_bishop, from.distance(to))
}

/// Tells whether the piece would make this move if nothing stood in its path. A pawn goes diagonally only at a target.
pub(super) fn moves_that_way(position: &Position, from: Square, to: Square) -> bool {
    let board = position.board();
    let us = position.turn();
    let Some(piece) = board.piece_at(from) else { return false };
    let is_attack = attacks::of(piece, from, Bitboard::EMPTY).contains(to);
    if piece.role != Role::Pawn {
        return is_attack;
    }
    let ahead = Bitboard::from(from).forward(us);
    let has_target = board.by_color(!us).contains(to) || pawn_alongside(position, from, to).is_some();
    let skippable = Bitboard::from(Rank::Third.of(us)) | Rank::Second.of(us);
    (ahead | (ahead & skippable).forward(us)).contains(to) || (is_attack && has_target)
}

/// Returns the opposing pawn that this diagonal step would take, if it were en passant.
fn pawn_alongside(position: &Position, from: Square, to: Square) -> Option<Square> {
    let board = position.board();
    let us = position.turn();
    let square = Square::new(to.file(), from.rank());
    let is_there = from.rank() == Rank::Fifth.of(us) && board.piece_at(square) == Some(Role::Pawn.of(!us));
    (is_there && !board.occupied().contains(to)).then_some(square)
}

fn hindrance(position: &Position, from: Square, PieceStep { to, promotion, .. }: PieceStep) -> Option<Hindrance> {
    let board = position.board();
    let us = position.turn();
    let role = board.role_at(from)?;
    if from == to {
        return Some(Hindrance::AlreadyThere);
    }
    let is_onto_own = board.by_color(us).contains(to);
    if !moves_that_way(position, from, to) {
        return Some(match if role == Role::Pawn { stray_pawn(position, from, to) } else { Hindrance::NotItsWay } {
            Hindrance::NothingToCapture if is_onto_own => Hindrance::OwnPiece,
            hindrance => hindrance,
        });
    }
    let in_path = attacks::between(from, to) & board.occupied();
    if let Some(by) = in_path.into_iter().min_by_key(|&square| from.distance(square)) {
        return Some(Hindrance::Blocked { by });
    }
    if is_onto_own {
        return Some(Hindrance::OwnPiece);
    }
    let mut mv = Move::Normal { role, from, to, promotion: None };
    if role == Role::Pawn && from.file() == to.file() {
        if board.occupied().contains(to) {
            return Some(Hindrance::PawnCapturesAhead);
        }
    } else if let Some(pawn) = pawn_alongside(position, from, to).filter(|_| role == Role::Pawn) {
        if position.skipped != Some(to) {
            return Some(Hindrance::NoEnPassant { pawn });
        }
        mv = Move::EnPassant { from, to };
    }
    position.rules.law().objection(position, mv).or_else(|| match promotion? {
        _ if role != Role::Pawn || to.rank() != Rank::Eighth.of(us) => Some(Hindrance::NoPromotion),
        wish => position.rules.promotions().iter().all(|to| to.role() != wish).then_some(Hindrance::PromotionTo(wish)),
    })
}

fn stray_pawn(position: &Position, from: Square, to: Square) -> Hindrance {
    let us = position.turn();
    if to.rank().of(us) < from.rank().of(us) {
        Hindrance::PawnBackwards
    } else if from.file() == to.file() {
        Hindrance::PawnTooFar
    } else if attacks::pawns(us, from.into()).contains(to) {
        Hindrance::NothingToCapture
    } else {
        Hindrance::NotItsWay
    }
}

/// Returns what would attack the king after a move that is sound in every other way.
pub fn danger(position: &Position, mv: Move) -> Option<Hindrance> {
    let us = position.turn();
    let after = position.play_unchecked(mv);
    let king = after.king(us)?;
    let attackers = after.threats_to(us);
    let by = attackers.first()?;
    Some(if mv.role() == Role::King {
        Hindrance::Attacked { by }
    } else if (attackers & position.checkers()).any() {
        Hindrance::InCheck { by: position.checkers() }
    } else if attacks::between(king, by) & position.board().occupied() == mv.from()?.into() {
        Hindrance::Pinned { by }
    } else {
        Hindrance::EnPassantExposes { by }
    })
}

/// Returns why the pawn on `from` cannot take the opposing one on `pawn`, by going `behind` it.
pub(super) fn missed_en_passant(history: &History, from: Square, pawn: Square, behind: Square) -> Hindrance {
    match history.plies().rev().find(|ply| ply.mv.to() == pawn) {
        Some(arrival) if arrival.after.skipped.is_some() => Hindrance::EnPassantLapsed { pawn },
        Some(_) => Hindrance::NoDoubleStep { pawn },
        None if history.start().skipped == Some(behind) => Hindrance::EnPassantLapsed { pawn },
        // A FEN leaves out a double step that cannot be answered, so this may be the only reason.
        None => {
            let position = history.current();
            let objection = position.rules.law().objection(position, Move::EnPassant { from, to: behind });
            objection.unwrap_or(Hindrance::NoEnPassant { pawn })
        }
    }
}
