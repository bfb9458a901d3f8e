//! A position as people paste it: a FEN, an EPD line, or a link that holds one. Nothing is fetched.

mod castling;
mod epd;
mod link;
#[cfg(test)]
mod tests;

use percent_encoding::percent_decode_str;

use super::fen::{self, Described, FenError};
use crate::rules::{
    Bitboard, Board, ByColor, CastlingStyle, Color, Impossible, Pocket, Position, Rank, Role, Rules, Setup, Variant,
};

/// This is EPD's own limit for the characters of a line, and far more than any link needs.
pub const MAX_LENGTH: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    pub position: Position,
    pub variant: Variant,
    /// Tells whether the text gave a right to castle that the pieces cannot have in this variant.
    pub dropped_castling: bool,
}

/// A placement is any arrangement of pieces, possible or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub board: Board,
    pub rules: Rules,
    /// As in a position, only Crazyhouse has pockets, and only Three-check counts checks.
    pub pockets: Option<ByColor<Pocket>>,
    pub checks: Option<ByColor<u8>>,
    /// Holds the side to move, if that is known.
    pub turn: Option<Color>,
    /// The position has White to move, if the turn is not known.
    pub found: Result<Found, Impossible>,
}

impl From<Found> for Placement {
    fn from(found @ Found { position, .. }: Found) -> Placement {
        Placement {
            board: *position.board(),
            rules: position.rules(),
            pockets: position.pockets(),
            checks: position.checks_given(),
            turn: Some(position.turn()),
            found: Ok(found),
        }
    }
}

/// Without a variant, it is the one that is plainly meant, and otherwise ordinary chess. A text that plainly belongs to
/// another variant than the given one is refused.
pub fn read(text: &str, variant: Option<Variant>) -> Result<Found, FenError> {
    Ok(read_placement(text, variant, None)?.found?)
}

/// Reads as [`read`] does, whether or not a game could reach the position. `turn` is for a text that does not say.
pub fn read_placement(text: &str, variant: Option<Variant>, turn: Option<Color>) -> Result<Placement, FenError> {
    if text.chars().nth(MAX_LENGTH).is_some() {
        return Err(FenError::TooLong(MAX_LENGTH));
    }
    // The text is decoded twice, for a link that was passed on inside another.
    let text = fen::with_ninth_rank(&decode(&decode(text)));
    let (text, linked_variant) = match link::find(&text) {
        Some(link) => link::read(link)?,
        None => (text, None),
    };
    let text = epd::to_fen(&text);
    let described = fen::describe(&text)?;
    let fields = fen::count_fields(&text);
    let named = match (variant, linked_variant) {
        (Some(chosen), Some(linked)) if ![Rules::Chess, chosen.rules()].contains(&linked.rules()) => {
            return Err(FenError::OtherVariant(linked));
        }
        _ => variant.or(linked_variant),
    };
    let named = match (named, recognise(&described, fields)) {
        (Some(named), Some(Variant::Horde)) if named != Variant::Horde => {
            return Err(FenError::OtherVariant(Variant::Horde));
        }
        (named, recognised) => named.or(recognised),
    };
    let (setup, rights) = (described.under(named.unwrap_or_default().rules())?, described.rights);
    let turn = (fields > 1).then_some(setup.turn).or(turn);
    let setup = Setup { turn: turn.unwrap_or(setup.turn), ..setup };
    let is_shuffled = fields < 3 && castling::is_shuffled_start(&setup.board);
    let is_chess960 = || is_shuffled || castling::means_chess960(setup, &rights);
    let variant = named.unwrap_or_else(|| if is_chess960() { Variant::Chess960 } else { Variant::Standard });
    let setup = if fields < 3 { castling::assume(setup, variant.castling()) } else { setup };
    let kept = castling::keep_possible(setup, variant.castling());
    // Where nobody castles, the rights are no loss to tell of.
    let dropped_castling = kept.castling != setup.castling && variant.rules().has_castling();
    let found = kept.validate(variant.castling()).map(|position| Found { position, variant, dropped_castling });
    let Setup { board, rules, .. } = setup;
    let pockets = (rules == Rules::Crazyhouse).then_some(setup.pockets);
    let checks = (rules == Rules::ThreeCheck).then_some(setup.checks);
    Ok(Placement { board, rules, pockets, checks, turn, found })
}

/// Returns the variant with other rules that a FEN shows by itself. Most positions of the rest could be standard ones.
fn recognise(described: &Described, fields: usize) -> Option<Variant> {
    let Setup { board, rules, .. } = described.setup;
    let white = board.by_color(Color::White);
    let has_king = |color: Color| board.by_piece(Role::King.of(color)).any();
    let pawns = white & board.by_role(Role::Pawn);
    let is_horde = white.len() > 16 || pawns.len() > 8 || (pawns & Rank::First).any();
    if rules != Rules::Chess {
        Some(rules.variant())
    } else if described.has_last_slash && fields > 1 {
        Some(Variant::Crazyhouse)
    } else if is_horde && !has_king(Color::White) && has_king(Color::Black) {
        Some(Variant::Horde)
    } else {
        is_race(described.setup).then_some(Variant::RacingKings)
    }
}

/// Tells whether it is legal in Racing Kings, with most of each side's eight pieces still on the first three ranks.
fn is_race(setup: Setup) -> bool {
    let rear = Bitboard::from(Rank::First) | Rank::Second | Rank::Third;
    let race = Setup { rules: Rules::RacingKings, castling: Bitboard::EMPTY, ..setup };
    Color::ALL.into_iter().all(|color| (setup.board.by_color(color) & rear).len() > 4)
        && race.validate(CastlingStyle::Standard).is_ok()
}

/// A link may have a plus for each space, and then has one before the side to move. Any other plus counts checks.
fn decode(text: &str) -> String {
    let is_space = |after: &str| after.starts_with(|sign: char| sign.is_ascii_alphabetic() || sign == '-');
    let with_spaces =
        |text: &str| if text.split('+').skip(1).any(is_space) { text.replace('+', " ") } else { text.to_owned() };
    with_spaces(&percent_decode_str(&with_spaces(text)).decode_utf8_lossy())
}
