//! The kinds of chess that can be played, and the two ways of castling.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variant {
    #[default]
    Standard,
    Chess960,
}

impl Variant {
    pub fn castling(self) -> CastlingStyle {
        match self {
            Variant::Standard => CastlingStyle::Standard,
            Variant::Chess960 => CastlingStyle::Chess960,
        }
    }
}

/// Says which castling rights a position may have, and how castling is written in coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CastlingStyle {
    /// King and rook start on their usual squares, and the move is written as the king's two steps: `e1g1`.
    Standard,
    /// They start on any files, and the move is written as the king taking its rook: `e1h1`. This also covers every
    /// position and move of the standard style, so it serves wherever the variant is not known.
    Chess960,
}
