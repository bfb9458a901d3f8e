//! What a picture shows, and where each square falls in it.

use super::{BOARD, Theme, WIDEST};
use crate::rules::{Bitboard, Board, ByColor, Color, Square};

/// Holds a board and the marks on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub board: Board,
    /// This side's first rank is at the bottom.
    pub bottom: Color,
    /// The last move left and reached these squares. For a drop, the two are the same.
    pub last_move: Option<(Square, Square)>,
    /// A king in check stands here.
    pub check: Option<Square>,
    /// The words are about these squares. They glow as a check does.
    pub marked: Bitboard,
    /// Somebody points to these squares. They look as the selected one does.
    pub tinted: Bitboard,
    pub theme: Theme,
    /// A player has picked up the piece on this square.
    pub selected: Option<Square>,
    /// A piece may go to these squares. An empty one gets a dot, and an occupied one a ring.
    pub dots: Bitboard,
    /// Arrows are drawn over the pieces, later ones on top.
    pub arrows: Vec<Arrow>,
    pub goal: Option<Goal>,
    pub blast: Blast,
    pub panel: Option<Panel>,
}

/// A king wins by getting there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The four squares in the middle are framed.
    Hill,
    /// A chequered line runs before the eighth rank.
    EighthRank,
}

/// The default is no explosion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Blast {
    /// These squares are reddened.
    pub area: Bitboard,
    /// Pieces were blown up on these squares, which get a star.
    pub losses: Bitboard,
}

/// A panel stands to the right of the board. Each player has the half on their own side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    /// Counts the pieces in each side's pocket, from pawns to queens.
    Pockets(ByColor<[u8; 5]>),
    /// Counts the checks that each side has given, out of three.
    Checks(ByColor<u8>),
}

/// An arrow runs straight between two squares. One that ends where it starts stands for a drop, and is a ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub from: Square,
    pub to: Square,
    pub kind: ArrowKind,
    /// The width is in percent of the usual, up to 200.
    pub width: u8,
}

impl Arrow {
    pub fn new(from: Square, to: Square, kind: ArrowKind) -> Arrow {
        Arrow { from, to, kind, width: if kind == ArrowKind::Plain { 60 } else { 100 } }
    }
}

/// An arrow's kind decides its colour and its shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArrowKind {
    /// It is red, and dashed in [`Theme::Contrast`].
    Threat,
    /// It is green, or blue in [`Theme::Contrast`].
    Good,
    /// It is slate grey, and usually thinner, so that its shape tells it from the others.
    Plain,
}

impl ArrowKind {
    pub const ALL: [ArrowKind; 3] = [ArrowKind::Threat, ArrowKind::Good, ArrowKind::Plain];
}

impl Picture {
    /// Returns the board with White below, in the default theme, with no marks.
    pub fn new(board: Board) -> Picture {
        Picture {
            board,
            bottom: Color::White,
            last_move: None,
            check: None,
            marked: Bitboard::EMPTY,
            tinted: Bitboard::EMPTY,
            theme: Theme::default(),
            selected: None,
            dots: Bitboard::EMPTY,
            arrows: Vec::new(),
            goal: None,
            blast: Blast::default(),
            panel: None,
        }
    }

    pub(super) fn width(&self) -> usize {
        if self.panel.is_some() { WIDEST } else { BOARD }
    }

    /// Returns the column and row of a square, counted from the top left.
    pub(super) fn place(&self, square: Square) -> (usize, usize) {
        let (file, rank) = (square.file() as usize, square.rank() as usize);
        match self.bottom {
            Color::White => (file, 7 - rank),
            Color::Black => (7 - file, rank),
        }
    }
}
