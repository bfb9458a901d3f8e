//! Why a move is illegal, in words and in marks on the board.

use super::diagram;
use crate::bot::i18n::{Words, color_key, role_key, say, wing_key};
use crate::render::{Arrow, ArrowKind, Blast, Picture};
use crate::rules::{Bitboard, Hindrance, Illegal, Move, NoCastling, NoDrop, Position, Role, Rules, Square, Wing};

pub fn sentence(illegal: Illegal, position: &Position, words: Words) -> String {
    let teller = Teller { position, words };
    match illegal {
        Illegal::NoSuchPiece { role, file, rank } => {
            let role = role_key(role);
            match (file, rank) {
                (None, None) => say!(words, "illegal-none", role = role),
                (Some(file), None) => {
                    say!(words, "illegal-none-in-file", role = role, file = file.letter().to_string())
                }
                (None, Some(rank)) => say!(words, "illegal-none-in-rank", role = role, rank = rank.digit().to_string()),
                (Some(file), Some(rank)) => {
                    say!(words, "illegal-none-on-square", role = role, square = Square::new(file, rank).to_string())
                }
            }
        }
        Illegal::Step { from, to, hindrance } => teller.step(from, to, hindrance),
        Illegal::Castling { wing, hindrance } => teller.castling(wing, hindrance),
        Illegal::Drop { role, to, hindrance } => teller.drop(role, to, hindrance),
        Illegal::GameOver => say!(words, "illegal-game-over"),
    }
}

struct Teller<'a> {
    position: &'a Position,
    words: Words,
}

impl Teller<'_> {
    fn step(&self, from: Square, to: Square, hindrance: Hindrance) -> String {
        let words = self.words;
        let about = |id: &str, culprits: Bitboard| {
            let piece = self.piece("your-piece", from);
            let role = role_key(self.role(from));
            say!(words, id, piece = piece, role = role, to = to.to_string(), culprit = self.pieces(culprits))
        };
        let plain = |id: &str| about(id, Bitboard::EMPTY);
        let en_passant =
            |id: &str, pawn: Square| say!(words, id, piece = self.piece("your-piece", from), pawn = pawn.to_string());
        let rules = self.position.rules();
        match hindrance {
            // Where a variant makes the usual words untrue, it has its own.
            Hindrance::PawnTooFar if matches!(rules, Rules::Horde | Rules::Crazyhouse) => {
                plain("illegal-pawn-too-far.variant")
            }
            Hindrance::PromotionTo(_) if rules == Rules::Antichess => say!(words, "illegal-promotion-to.antichess"),
            Hindrance::InCheck { by } if rules == Rules::Atomic => about("illegal-in-check.atomic", by),
            Hindrance::EmptySquare => say!(words, "illegal-empty", from = from.to_string()),
            Hindrance::OpponentsPiece => {
                let color = color_key(self.position.turn());
                say!(words, "illegal-opponents", culprit = self.pieces(from.into()), color = color)
            }
            Hindrance::AlreadyThere => plain("illegal-already-there"),
            Hindrance::OwnPiece => about("illegal-own-piece", to.into()),
            Hindrance::NotItsWay => plain("illegal-not-its-way"),
            Hindrance::NoneReaches => plain("illegal-none-reaches"),
            Hindrance::Blocked { by } => about("illegal-blocked", by.into()),
            Hindrance::PawnBackwards => plain("illegal-pawn-backwards"),
            Hindrance::PawnTooFar => plain("illegal-pawn-too-far"),
            Hindrance::PawnCapturesAhead => about("illegal-pawn-ahead", to.into()),
            Hindrance::NothingToCapture => plain("illegal-nothing-to-capture"),
            Hindrance::NoEnPassant { pawn } => en_passant("illegal-no-en-passant", pawn),
            Hindrance::EnPassantLapsed { pawn } => en_passant("illegal-en-passant-lapsed", pawn),
            Hindrance::NoDoubleStep { pawn } => en_passant("illegal-no-double-step", pawn),
            Hindrance::NoPromotion => plain("illegal-no-promotion"),
            Hindrance::PromotionTo(role) => say!(words, "illegal-promotion-to", role = role_key(role)),
            Hindrance::InCheck { by } if by.several() => about("illegal-in-double-check", by),
            Hindrance::InCheck { by } if self.leaves_no_room(by) => about("illegal-in-close-check", by),
            Hindrance::InCheck { by } => about("illegal-in-check", by),
            Hindrance::Pinned { by } => about("illegal-pinned", by.into()),
            Hindrance::Attacked { by } if self.role(by) == Role::King => plain("illegal-kings-touch"),
            Hindrance::Attacked { by } => about("illegal-attacked", by.into()),
            Hindrance::EnPassantExposes { by } => about("illegal-en-passant-exposes", by.into()),
            Hindrance::GivesCheck => plain("illegal-gives-check"),
            Hindrance::MustCapture { by, on } => {
                say!(words, "illegal-must-capture", piece = self.piece("your-piece", by), square = on.to_string())
            }
            Hindrance::KingCaptures => say!(words, "illegal-king-captures"),
            Hindrance::ExplodesOwnKing => plain("illegal-explodes-own-king"),
            Hindrance::ExplosionExposes { by } => about("illegal-explosion-exposes", by.into()),
        }
    }

    fn drop(&self, role: Role, to: Square, hindrance: NoDrop) -> String {
        let (id, culprits) = match hindrance {
            NoDrop::NoPockets => ("no-drop-here", Bitboard::EMPTY),
            NoDrop::NotInPocket => ("no-drop-pocket", Bitboard::EMPTY),
            NoDrop::Occupied => ("no-drop-occupied", to.into()),
            NoDrop::PawnOnEdge => ("no-drop-pawn", Bitboard::EMPTY),
            NoDrop::InCheck { by } => ("no-drop-in-check", by),
        };
        say!(self.words, id, role = role_key(role), to = to.to_string(), culprit = self.pieces(culprits))
    }

    fn castling(&self, wing: Wing, hindrance: NoCastling) -> String {
        let (id, square, culprits) = match hindrance {
            NoCastling::NotInVariant => ("no-castling-variant", None, Bitboard::EMPTY),
            NoCastling::NoKing => ("no-castling-horde", None, Bitboard::EMPTY),
            NoCastling::NoRight => ("no-castling-right", None, Bitboard::EMPTY),
            NoCastling::AlreadyCastled => ("no-castling-twice", None, Bitboard::EMPTY),
            NoCastling::KingMoved => ("no-castling-king-moved", None, Bitboard::EMPTY),
            NoCastling::RookMoved { home } => ("no-castling-rook-moved", Some(home), Bitboard::EMPTY),
            NoCastling::RookCaptured { home } if self.position.rules() == Rules::Atomic => {
                ("no-castling-rook-captured.atomic", Some(home), Bitboard::EMPTY)
            }
            NoCastling::RookCaptured { home } => ("no-castling-rook-captured", Some(home), Bitboard::EMPTY),
            NoCastling::InCheck { by } => ("no-castling-in-check", None, by),
            NoCastling::Blocked { by } => ("no-castling-blocked", None, by),
            NoCastling::Crosses { square, by } => ("no-castling-crosses", Some(square), by.into()),
            NoCastling::Lands { square, by } => ("no-castling-lands", Some(square), by.into()),
        };
        let square = square.map(|square| square.to_string()).unwrap_or_default();
        let culprit = self.pieces(culprits);
        say!(self.words, id, wing = wing_key(wing), square = square, culprit = culprit, count = culprits.len())
    }

    /// Returns whether a check is one that nothing can be put in the way of.
    fn leaves_no_room(&self, checkers: Bitboard) -> bool {
        let king = self.position.king(self.position.turn());
        checkers.into_iter().any(|by| self.role(by) == Role::Knight || king.is_some_and(|king| by.distance(king) == 1))
    }

    fn role(&self, square: Square) -> Role {
        self.position.board().role_at(square).unwrap_or(Role::Pawn)
    }

    fn piece(&self, id: &str, square: Square) -> String {
        say!(self.words, id, role = role_key(self.role(square)), square = square.to_string())
    }

    fn pieces(&self, squares: Bitboard) -> String {
        let own = self.position.board().by_color(self.position.turn());
        let name = |square: Square| self.piece(if own.contains(square) { "own-piece" } else { "their-piece" }, square);
        self.words.list(squares.into_iter().map(name))
    }
}

/// Picks up the piece that was to move, dots its legal squares, and points out the culprit.
pub fn mark(picture: &mut Picture, illegal: Illegal, position: &Position) {
    let king = position.king(position.turn());
    let at_king = |culprits: Bitboard| culprits.into_iter().filter_map(|from| Some((from, king?))).collect();
    let (piece, arrows): (Option<Square>, Vec<(Square, Square)>) = match illegal {
        Illegal::Drop { hindrance: NoDrop::InCheck { by }, .. } => (None, at_king(by)),
        Illegal::NoSuchPiece { .. } | Illegal::Drop { .. } | Illegal::GameOver => (None, Vec::new()),
        Illegal::Step { from, to, hindrance } => {
            let arrows = match hindrance {
                Hindrance::InCheck { by } => at_king(by),
                Hindrance::Pinned { by } | Hindrance::EnPassantExposes { by } | Hindrance::ExplosionExposes { by } => {
                    at_king(by.into())
                }
                Hindrance::MustCapture { by, on } => vec![(by, on)],
                Hindrance::Attacked { by } => vec![(by, to)],
                // The move gets as far as what stops it.
                Hindrance::Blocked { by } => vec![(from, by)],
                Hindrance::OwnPiece | Hindrance::PawnCapturesAhead | Hindrance::ExplodesOwnKing => vec![(from, to)],
                _ => Vec::new(),
            };
            (Some(from), arrows)
        }
        Illegal::Castling { hindrance, .. } => {
            let arrows = match hindrance {
                NoCastling::InCheck { by } => at_king(by),
                NoCastling::Blocked { by } => by.into_iter().filter_map(|blocker| Some((king?, blocker))).collect(),
                NoCastling::Crosses { square, by } | NoCastling::Lands { square, by } => vec![(by, square)],
                _ => Vec::new(),
            };
            (king, arrows)
        }
    };
    picture.selected = piece;
    picture.marked = history_in(illegal).into_iter().collect();
    picture.dots = position.legal_moves_from(piece.into_iter().collect()).iter().map(|mv| mv.to()).collect();
    match illegal {
        Illegal::Drop { role, .. } => picture.dots = drops(position, role).map(Move::to).collect(),
        Illegal::Step { to, hindrance: Hindrance::ExplodesOwnKing | Hindrance::ExplosionExposes { .. }, .. } => {
            picture.blast = Blast { area: diagram::around(to), ..Blast::default() };
        }
        _ => {}
    }
    picture.arrows = arrows.into_iter().map(|(from, to)| Arrow::new(from, to, ArrowKind::Threat)).collect();
}

pub fn drops(position: &Position, role: Role) -> impl Iterator<Item = Move> + use<> {
    position.legal_drops().into_iter().filter(move |mv| mv.role() == role)
}

/// Returns the square whose past is the reason. No arrow could show that.
fn history_in(illegal: Illegal) -> Option<Square> {
    use Hindrance::{EnPassantLapsed, NoDoubleStep, NoEnPassant};
    use NoCastling::{RookCaptured, RookMoved};
    match illegal {
        Illegal::Step {
            hindrance: NoEnPassant { pawn } | EnPassantLapsed { pawn } | NoDoubleStep { pawn }, ..
        } => Some(pawn),
        Illegal::Castling { hindrance: RookMoved { home } | RookCaptured { home }, .. } => Some(home),
        _ => None,
    }
}
