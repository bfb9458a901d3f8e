//! Positions in Forsyth-Edwards Notation, with X-FEN and Shredder letters for Chess960's castling.

use std::num::NonZeroU32;

use crate::rules::{Board, CastlingStyle, Color, File, Impossible, Piece, Position, Rank, Role, Setup, Square, Wing};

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
    #[error("a link to another variant of chess")]
    OtherVariant,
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

/// Reads a FEN, also in quotes or a PGN tag, with underscores, or cut short. Fields left out mean White to move, no
/// castling, and move one. It mends nothing: for what a person gives, see [`super::position::read`].
pub fn read(text: &str, style: CastlingStyle) -> Result<Position, FenError> {
    if text.chars().nth(MAX_LENGTH).is_some() {
        return Err(FenError::TooLong(MAX_LENGTH));
    }
    Ok(describe(text)?.0.validate(style)?)
}

/// Returns what the text says, possible or not.
pub(super) fn describe(text: &str) -> Result<(Setup, Vec<Right>), FenError> {
    let text = tidy(text);
    let mut fields = text.split_whitespace().skip_while(|word| word.eq_ignore_ascii_case("fen"));
    let board = read_board(fields.next().unwrap_or_default())?;
    let turn = match fields.next() {
        None | Some("w" | "W") => Color::White,
        Some("b" | "B") => Color::Black,
        Some(_) => return Err(FenError::Turn),
    };
    let rights = read_castling(fields.next().unwrap_or("-"), &board)?;
    let castling = rights.iter().map(|right| right.rook).collect();
    let en_passant = match fields.next() {
        None | Some("-") => None,
        Some(name) => Some(Square::from_name(&name.to_ascii_lowercase()).ok_or(FenError::EnPassant)?),
    };
    let counters: Result<Vec<u16>, _> = fields.map(str::parse).collect();
    let (quiet_plies, move_number) = match counters.as_deref() {
        Ok([]) => (0, 1),
        Ok(&[quiet_plies]) => (quiet_plies, 1),
        Ok(&[quiet_plies, move_number]) => (quiet_plies, move_number),
        _ => return Err(FenError::Counters),
    };
    // Many programs write the first move as 0.
    let move_number = NonZeroU32::new(move_number.into()).unwrap_or(NonZeroU32::MIN);
    Ok((Setup { board, turn, castling, en_passant, quiet_plies: quiet_plies.into(), move_number }, rights))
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
        '‐'..='―' | '−' => '-',
        other => other,
    };
    text.chars().map(tidy).collect()
}

fn read_board(field: &str) -> Result<Board, FenError> {
    let rows: Vec<&str> = field.trim_end_matches('/').split('/').collect();
    if rows.len() != 8 {
        return Err(FenError::RankCount(rows.len()));
    }
    let mut board = Board::EMPTY;
    for (rank, row) in Rank::ALL.into_iter().rev().zip(rows) {
        let mut width = 0;
        for character in row.chars() {
            if let Some(gap) = character.to_digit(10) {
                width += gap as usize;
            } else {
                let piece = Piece::from_letter(character).ok_or(FenError::Piece(character))?;
                board.put(Square::new(*File::ALL.get(width).ok_or(FenError::RankWidth(rank))?, rank), piece);
                width += 1;
            }
        }
        if width != 8 {
            return Err(FenError::RankWidth(rank));
        }
    }
    Ok(board)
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
        let corner = Square::new(if wing == Wing::Kingside { File::H } else { File::A }, Rank::First.of(color));
        Ok(outermost_rook(board, color, wing).unwrap_or(corner))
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

/// Writes X-FEN, which is plain FEN for ordinary chess. The en passant square appears only if the capture is legal.
pub fn write(position: &Position) -> String {
    format!(
        "{} {} {} {} {} {}",
        write_board(position.board()),
        position.turn().pick('w', 'b'),
        write_castling(position),
        position.en_passant().map_or_else(|| "-".to_owned(), |square| square.to_string()),
        position.quiet_plies(),
        position.move_number(),
    )
}

/// Writes an arrangement that need not be a possible position.
pub fn write_diagram(board: &Board, turn: Color) -> String {
    format!("{} {} - - 0 1", write_board(board), turn.pick('w', 'b'))
}

fn write_board(board: &Board) -> String {
    Vec::from_iter(Rank::ALL.into_iter().rev().map(|rank| write_rank(board, rank))).join("/")
}

fn write_rank(board: &Board, rank: Rank) -> String {
    let squares = File::ALL.map(|file| board.piece_at(Square::new(file, rank)));
    let runs = squares.chunk_by(|a, b| a.is_none() && b.is_none());
    runs.map(|run| run[0].map_or(char::from(b'0' + run.len() as u8), Piece::letter)).collect()
}

fn write_castling(position: &Position) -> String {
    let mut field = String::new();
    for color in Color::ALL {
        for (wing, letter) in Wing::ALL.into_iter().zip(['k', 'q']) {
            let Some(rook) = position.castling_rook(color, wing) else { continue };
            let is_outermost = outermost_rook(position.board(), color, wing) == Some(rook);
            let letter = if is_outermost { letter } else { rook.file().letter() };
            field.push(color.pick(letter.to_ascii_uppercase(), letter));
        }
    }
    if field.is_empty() { "-".to_owned() } else { field }
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

    #[test]
    fn pasted_forms_read_as_the_clean_one() {
        let pasted = [
            START.to_owned(),
            format!("  {START}\r\n"),
            format!("`{START}`"),
            format!("“{START}”"),
            format!("[FEN \"{START}\"]"),
            format!("FEN: {START}"),
            START.replace(' ', "_"),
            START.replace(' ', "\u{a0}"),
            START.replace('-', "–"),
            START.replace(" - 0 1", ""),
            START.replace("0 1", "0 0"),
            START.replace("KQkq", "HAha"),
        ];
        for text in pasted {
            assert_eq!(read(&text, CastlingStyle::Standard), Ok(Position::standard()), "{text}");
        }
        assert_eq!(write(&Position::standard()), START);
    }

    #[test]
    fn a_refusal_names_its_cause() {
        let square = |name| Square::from_name(name).unwrap();
        let cases = [
            ("", FenError::RankCount(1)),
            ("4k3/8/8/8/8/8/4K3 w", FenError::RankCount(7)),
            ("4k3/8/8/7/8/8/8/4K3 w", FenError::RankWidth(Rank::Fifth)),
            ("4k3/8/8/8p/8/8/8/4K3 w", FenError::RankWidth(Rank::Fifth)),
            ("4k3/8/8/7x/8/8/8/4K3 w", FenError::Piece('x')),
            ("4k3/8/8/8/8/8/8/4K3 white", FenError::Turn),
            ("4k3/8/8/8/8/8/8/4K3 w X", FenError::Castling),
            ("4k3/8/8/8/8/8/8/4K3 w - e9", FenError::EnPassant),
            ("4k3/8/8/8/8/8/8/4K3 w - - -1 1", FenError::Counters),
            ("4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999", FenError::Counters),
            (&"8/".repeat(101), FenError::TooLong(MAX_LENGTH)),
            ("8/8/8/8/8/8/8/4K3 w", Impossible::Kings(Color::Black).into()),
            ("4k3/8/8/8/8/8/8/K3K3 w", Impossible::Kings(Color::White).into()),
            ("P3k3/8/8/8/8/8/8/4K3 w", Impossible::PawnOnEdge(square("a8")).into()),
            ("4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w", Impossible::TooMuchMaterial(Color::White).into()),
            ("4k3/8/8/8/8/8/4R3/4K3 w", Impossible::WaitingInCheck(Color::Black).into()),
            ("8/8/8/8/8/8/4k3/4K3 w", Impossible::WaitingInCheck(Color::Black).into()),
            ("4k3/8/3N1N2/8/8/8/8/4K3 b", Impossible::Check.into()),
            ("R3k2R/8/8/8/8/8/8/4K3 b", Impossible::Check.into()),
            ("4k3/8/8/8/8/8/8/4K3 w K", Impossible::Castling(Color::White).into()),
            ("3k3r/8/8/8/8/8/8/4K3 w k", Impossible::Castling(Color::Black).into()),
            ("4k3/8/8/8/8/8/8/4K1R1 w K", Impossible::Castling(Color::White).into()),
            ("4k3/8/8/8/8/8/8/4K3 w - e6", Impossible::EnPassant(square("e6")).into()),
            ("4k3/8/8/8/4P3/8/8/4K3 w - e3", Impossible::EnPassant(square("e3")).into()),
        ];
        for (text, error) in cases {
            assert_eq!(read(text, CastlingStyle::Standard), Err(error), "{text}");
        }
    }

    #[test]
    fn an_inner_rook_is_named_by_its_file() {
        let text = "1r2k1rr/8/8/8/8/8/8/RR1K3R w KBgq - 0 1";
        assert_eq!(write(&read(text, CastlingStyle::Chess960).unwrap()), text);
    }
}
