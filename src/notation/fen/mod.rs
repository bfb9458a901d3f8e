//! Positions in Forsyth-Edwards Notation, with X-FEN and Shredder letters for Chess960's castling.
//!
//! Crazyhouse's pockets and Three-check's count are written as Lichess's analysis board does, `[Qn]` and `3+2`. They are
//! also read as its games have them: as a ninth rank, and as `+0+1` at the end.

#[cfg(test)]
mod tests;
mod write;

use std::num::NonZeroU32;

pub use write::{write, write_diagram};

use super::signs::DASHES;
use crate::rules::{
    Board, ByColor, CHECKS_TO_WIN, CastlingStyle, Color, File, Impossible, Piece, Pocket, Position, Rank, Role, Rules,
    Setup, Square, Variant, Wing,
};

/// This is twice the length of the longest real FEN, in characters.
pub const MAX_LENGTH: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FenError {
    #[error("over {0} characters")]
    TooLong(usize),
    #[error("{0} ranks instead of eight")]
    RankCount(usize),
    #[error("rank {} does not have eight squares", .0.digit())]
    RankWidth(Rank),
    #[error("{0:?} is no piece")]
    Piece(char),
    #[error("the side to move is neither w nor b")]
    Turn,
    #[error("unreadable castling rights")]
    Castling,
    #[error("unreadable en passant square")]
    EnPassant,
    #[error("unreadable move counters")]
    Counters,
    #[error("a link that holds no position")]
    LinkWithoutPosition,
    #[error("a link to moves, not to one position")]
    LinkToMoves,
    #[error("unreadable pockets")]
    Pockets,
    #[error("unreadable count of checks")]
    Checks,
    #[error("a position of {}", .0.name())]
    OtherVariant(Variant),
    #[error(transparent)]
    Impossible(#[from] Impossible),
}

/// This is one letter of the castling field.
#[derive(Clone, Copy)]
pub(super) struct Right {
    pub rook: Square,
    /// Tells whether the right is written as a file, in Shredder's way, rather than as K or Q.
    pub is_by_file: bool,
}

/// Holds what a text says, possible or not.
pub(super) struct Described {
    /// Its rules are those of standard chess, unless the text has what only one variant has.
    pub setup: Setup,
    pub rights: Vec<Right>,
    /// Lichess ends the board with a slash where both pockets are empty, but so may a careless hand.
    pub has_last_slash: bool,
}

impl Described {
    /// Returns the setup under some rules, unless the text belongs to others.
    pub fn under(&self, rules: Rules) -> Result<Setup, FenError> {
        match self.setup.rules {
            own if own == Rules::Chess || own == rules => Ok(Setup { rules, ..self.setup }),
            own => Err(FenError::OtherVariant(own.variant())),
        }
    }
}

/// Reads a FEN of standard chess or Chess960, also in quotes or a PGN tag, with underscores, or cut short. Fields left
/// out mean White to move, no castling, and move one. It mends nothing: for what a person gives, see
/// [`super::position::read`].
pub fn read(text: &str, style: CastlingStyle) -> Result<Position, FenError> {
    read_under(text, Rules::Chess, style)
}

/// Reads a variant's FEN as [`read`] does. Pockets that are left out are empty, and no check has been given.
pub fn read_as(text: &str, variant: Variant) -> Result<Position, FenError> {
    read_under(text, variant.rules(), variant.castling())
}

pub fn read_under(text: &str, rules: Rules, style: CastlingStyle) -> Result<Position, FenError> {
    Ok(read_setup(text, rules)?.validate(style)?)
}

/// Reads what a FEN says, possible or not.
pub fn read_setup(text: &str, rules: Rules) -> Result<Setup, FenError> {
    if text.chars().nth(MAX_LENGTH).is_some() {
        return Err(FenError::TooLong(MAX_LENGTH));
    }
    describe(&with_ninth_rank(text))?.under(rules)
}

/// Turns pockets in brackets into a ninth rank, since brackets otherwise only separate. Empty ones become a dash.
pub(super) fn with_ninth_rank(text: &str) -> String {
    let rewrite = |(at, _): (usize, &str)| {
        let (before, (pockets, after)) = (text[..at].trim_end(), text[at + 1..].split_once(']')?);
        let follows_board = before.rsplit(is_separator).next()?.matches('/').count() >= 7;
        let pockets = if pockets.is_empty() { "-" } else { pockets };
        (follows_board && !pockets.contains(is_separator))
            .then(|| format!("{}/{pockets}{after}", before.trim_end_matches('/')))
    };
    text.match_indices('[').take(4).find_map(rewrite).unwrap_or_else(|| text.to_owned())
}

/// Any pockets must be a ninth rank by now.
pub(super) fn describe(text: &str) -> Result<Described, FenError> {
    let text = tidy(text);
    let mut fields = text.split_whitespace().skip_while(|word| word.eq_ignore_ascii_case("fen"));
    let pieces = fields.next().unwrap_or_default();
    let mut setup = read_pieces(pieces)?;
    setup.turn = match fields.next() {
        None | Some("w" | "W") => Color::White,
        Some("b" | "B") => Color::Black,
        Some(_) => return Err(FenError::Turn),
    };
    let rights = read_castling(fields.next().unwrap_or("-"), &setup.board)?;
    setup.castling = rights.iter().map(|right| right.rook).collect();
    setup.en_passant = match fields.next() {
        None | Some("-") => None,
        Some(name) => Some(Square::from_name(&name.to_ascii_lowercase()).ok_or(FenError::EnPassant)?),
    };
    let (checks, counters): (Vec<&str>, Vec<&str>) = fields.partition(|field| counts_checks(field));
    match checks[..] {
        [] => {}
        [field] if setup.rules == Rules::Chess => {
            setup.rules = Rules::ThreeCheck;
            setup.checks = read_checks(field).ok_or(FenError::Checks)?;
        }
        _ => return Err(FenError::Checks),
    }
    let counters: Result<Vec<u16>, _> = counters.into_iter().map(str::parse).collect();
    let (quiet_plies, move_number) = match counters.as_deref() {
        Ok([]) => (0, 1),
        Ok(&[quiet_plies]) => (quiet_plies, 1),
        Ok(&[quiet_plies, move_number]) => (quiet_plies, move_number),
        _ => return Err(FenError::Counters),
    };
    setup.quiet_plies = quiet_plies.into();
    // Many programs write the first move as 0.
    setup.move_number = NonZeroU32::new(move_number.into()).unwrap_or(NonZeroU32::MIN);
    Ok(Described { setup, rights, has_last_slash: pieces.ends_with('/') })
}

/// Tells whether a field is meant for Three-check's count.
pub(super) fn counts_checks(field: &str) -> bool {
    field.trim_start_matches('+').contains('+') && field.bytes().all(|sign| sign == b'+' || sign.is_ascii_digit())
}

/// Returns the checks that each side has given. `+1+0` counts those, and `2+3` those that are left to give.
fn read_checks(field: &str) -> Option<ByColor<u8>> {
    let (white, black) = field.strip_prefix('+').unwrap_or(field).split_once('+')?;
    let given = |number: &str| {
        let number = number.parse::<u8>().ok().filter(|&number| number <= CHECKS_TO_WIN)?;
        Some(if field.starts_with('+') { number } else { CHECKS_TO_WIN - number })
    };
    let (white, black) = (given(white)?, given(black)?);
    (white.min(black) < CHECKS_TO_WIN).then_some(ByColor::new(white, black))
}

pub(super) fn count_fields(text: &str) -> usize {
    tidy(text).split_whitespace().filter(|word| !word.eq_ignore_ascii_case("fen")).count()
}

/// Tells whether a character may stand between fields, and around them.
pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || "_\"'`“”„[]:;|\u{feff}\u{200b}".contains(character)
}

fn tidy(text: &str) -> String {
    let tidy = |character: char| match character {
        _ if is_separator(character) => ' ',
        _ if DASHES.contains(&character) => '-',
        other => other,
    };
    text.chars().map(tidy).collect()
}

/// Reads the board, and any pockets after it.
fn read_pieces(field: &str) -> Result<Setup, FenError> {
    let mut rows: Vec<&str> = field.trim_end_matches('/').split('/').collect();
    let mut setup = Setup::new(Board::EMPTY);
    if rows.len() == 9
        && let Some(pockets) = rows.pop_if(|last| !last.contains(|sign: char| sign.is_ascii_digit()))
    {
        setup.rules = Rules::Crazyhouse;
        setup.pockets = read_pockets(pockets).ok_or(FenError::Pockets)?;
    }
    if rows.len() != 8 {
        return Err(FenError::RankCount(rows.len()));
    }
    for (rank, row) in Rank::ALL.into_iter().rev().zip(rows) {
        let (mut width, mut last) = (0, None::<Square>);
        for character in row.chars() {
            if let Some(square) = last.take().filter(|_| character == '~') {
                setup.rules = Rules::Crazyhouse;
                setup.promoted |= square;
            } else if let Some(gap) = character.to_digit(10) {
                width += gap as usize;
            } else {
                let piece = Piece::from_letter(character).ok_or(FenError::Piece(character))?;
                let square = Square::new(*File::ALL.get(width).ok_or(FenError::RankWidth(rank))?, rank);
                setup.board.put(square, piece);
                width += 1;
                last = Some(square);
            }
        }
        if width != 8 {
            return Err(FenError::RankWidth(rank));
        }
    }
    Ok(setup)
}

fn read_pockets(letters: &str) -> Option<ByColor<Pocket>> {
    let mut pockets = ByColor::<Pocket>::default();
    for letter in letters.chars().filter(|&letter| letter != '-') {
        let piece = Piece::from_letter(letter).filter(|piece| piece.role != Role::King)?;
        pockets[piece.color].add(piece.role);
    }
    Some(pockets)
}

fn read_castling(field: &str, board: &Board) -> Result<Vec<Right>, FenError> {
    let rook = |letter: char| -> Result<Square, FenError> {
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        let wing = match letter.to_ascii_lowercase() {
            'k' => Wing::Kingside,
            'q' => Wing::Queenside,
            file => return Ok(Square::new(File::from_letter(file).ok_or(FenError::Castling)?, Rank::First.of(color))),
        };
        // With no rook there, name the corner, and let validation say what is wrong.
        Ok(outermost_rook(board, color, wing).unwrap_or(wing.corner(color)))
    };
    let right = |letter| Ok(Right { rook: rook(letter)?, is_by_file: !"KQkq".contains(letter) });
    field.chars().filter(|&letter| letter != '-').map(right).collect()
}

/// Returns the rook that X-FEN means by K or Q.
fn outermost_rook(board: &Board, color: Color, wing: Wing) -> Option<Square> {
    let king = board.by_piece(Role::King.of(color)).first()?;
    let rooks = board.by_piece(Role::Rook.of(color)) & Rank::First.of(color);
    let outermost = if wing == Wing::Kingside { rooks.last() } else { rooks.first() };
    outermost.filter(|&rook| Wing::of(king, rook) == wing)
}
