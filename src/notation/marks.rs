//! Arrows and marked squares, as people type them and as PGN's `%cal` and `%csl` have them: `g1f3`, `Rd8-g5`, `Ge4`.

use std::fmt;

use percent_encoding::percent_decode_str;

use super::signs::DASHES;
use super::typed::{self, Dialect};
use crate::rules::{Position, Role, Square};

/// More arrows would hide the pieces.
pub const MOST_ARROWS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hue {
    Green,
    Red,
    /// This is blue or yellow, which a board's palette has no room for.
    Other,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub arrows: Vec<(Hue, Square, Square)>,
    pub squares: Vec<(Hue, Square)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadMark {
    Arrow(String),
    Square(String),
    TooManyArrows,
}

impl Marks {
    /// Reads typed marks. Where there is a position, an arrow may also be written as a move in it.
    pub fn read(arrows: &str, squares: &str, play: Option<(&Position, &Dialect)>) -> Result<Marks, BadMark> {
        let mut marks = Marks::default();
        let as_move = |word: &str| {
            let mv = play.and_then(|(position, dialect)| typed::read(word, position, dialect).ok())?;
            Some((Hue::Green, mv.from()?, mv.to()))
        };
        let is_pgn = arrows.contains("%cal");
        // The letter of `Bf8c5` names the piece if that stands there, whoever is to move, and otherwise a colour.
        let as_piece = |word: &str| {
            let (position, dialect) = play.filter(|_| !is_pgn)?;
            Role::ALL.into_iter().find_map(|role| {
                let squares = dialect.after_letter(word.trim_end_matches(['+', '#']), role)?;
                arrow(squares).filter(|&(_, from, _)| position.board().role_at(from) == Some(role))
            })
        };
        let mut words = words(arrows).filter(|word| !word.chars().all(joins_squares)).peekable();
        while let Some(word) = words.next() {
            // An arrow may have a space in it, as in `g1 f3`. A square that a pawn can move to is taken for that move.
            let spaced = words.peek().and_then(|next| arrow(&format!("{word}{next}")));
            let found = match (as_piece(word).or(arrow(word)), as_move(word)) {
                (None, None) => spaced.inspect(|_| _ = words.next()),
                (plain, played) => plain.or(played),
            };
            marks.arrows.push(found.ok_or_else(|| BadMark::Arrow(word.to_owned()))?);
            if marks.arrows.len() > MOST_ARROWS {
                return Err(BadMark::TooManyArrows);
            }
        }
        for word in self::words(squares) {
            marks.add_square(square(word).ok_or_else(|| BadMark::Square(word.to_owned()))?);
        }
        Ok(marks)
    }

    /// Adds the marks that can be read in a text, as many as fit.
    pub fn add(&mut self, text: &str) {
        for word in words(text) {
            self.arrows.extend(arrow(word).filter(|_| self.arrows.len() < MOST_ARROWS));
            if let Some(square) = square(word) {
                self.add_square(square);
            }
        }
    }

    /// Adds the marks of chess.com's `%c_arrow` or `%c_highlight`, as in `g1f3;keyPressed;shift;opacity;0.8,d2d4;…`.
    pub fn add_drawn(&mut self, text: &str) {
        for mark in text.split(',') {
            let (place, details) = mark.split_once(';').unwrap_or((mark, ""));
            let detail = |name: &str| details.split(';').map(str::trim).skip_while(|word| *word != name).nth(1);
            // With no key held, it draws arrows in orange and squares in red. Ctrl swaps the two.
            let hue = |red_key: &str| match (detail("color").and_then(nearest_hue), detail("keyPressed")) {
                (Some(hue), _) => hue,
                (_, Some("shift")) => Hue::Green,
                (_, key) if key.unwrap_or("none") == red_key => Hue::Red,
                _ => Hue::Other,
            };
            if let Some((_, from, to)) = arrow(place.trim()).filter(|_| self.arrows.len() < MOST_ARROWS) {
                self.arrows.push((hue("ctrl"), from, to));
            } else if let Some((_, square)) = square(place.trim()) {
                self.add_square((hue("none"), square));
            }
        }
    }

    fn add_square(&mut self, mark: (Hue, Square)) {
        self.squares.retain(|&(_, square)| square != mark.1);
        self.squares.push(mark);
    }

    pub fn is_empty(&self) -> bool {
        self.arrows.is_empty() && self.squares.is_empty()
    }
}

/// Writes the marks as [`Marks::add`] reads them.
impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |hue: Hue| ['G', 'R', 'B'][hue as usize];
        self.arrows.iter().try_for_each(|&(hue, from, to)| match from == to {
            true => write!(f, "@{to} "),
            false => write!(f, "{}{from}{to} ", letter(hue)),
        })?;
        self.squares.iter().try_for_each(|&(hue, square)| write!(f, "{}{square} ", letter(hue)))
    }
}

/// Reads a colour such as `#c93430` or `rgba(255, 170, 0, 0.8)`, which may be percent-encoded.
fn nearest_hue(color: &str) -> Option<Hue> {
    let color = percent_decode_str(color).decode_utf8_lossy();
    let part = |index: usize| match color.strip_prefix('#') {
        Some(digits) => u8::from_str_radix(digits.get(2 * index..2 * index + 2)?, 16).ok(),
        None => color.split(['(', ',', ')']).nth(index + 1)?.trim().parse().ok(),
    };
    let [red, green, blue] = [part(0)?, part(1)?, part(2)?].map(u16::from);
    Some(match () {
        () if green > red && green > blue => Hue::Green,
        () if 3 * red > 5 * green.max(blue) => Hue::Red,
        () => Hue::Other,
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|sign: char| sign.is_whitespace() || ",;[]{}`|\"".contains(sign));
    words.filter(|word| !["", "%cal", "%csl"].contains(word))
}

fn joins_squares(sign: char) -> bool {
    DASHES.contains(&sign) || ">→x".contains(sign)
}

/// A drop, such as `Q@e2`, is an arrow that stays on its square.
fn arrow(word: &str) -> Option<(Hue, Square, Square)> {
    if let Some((piece, name)) = word.split_once('@') {
        let square = Square::from_name(&name.trim_end_matches(['+', '#']).to_ascii_lowercase())?;
        return piece.chars().nth(2).is_none().then_some((Hue::Green, square, square));
    }
    let (hue, [from, to]) = hued(&word.replace(joins_squares, ""))?;
    (from != to).then_some((hue, from, to))
}

fn square(word: &str) -> Option<(Hue, Square)> {
    hued(word).map(|(hue, [square])| (hue, square))
}

/// Reads so many squares, after a colour's letter if there is one.
fn hued<const SQUARES: usize>(word: &str) -> Option<(Hue, [Square; SQUARES])> {
    let word = word.to_ascii_lowercase();
    let (letter, names) = word.split_at_checked(word.len().checked_sub(2 * SQUARES)?)?;
    let hue = match letter {
        "" | "g" => Hue::Green,
        "r" => Hue::Red,
        "b" | "y" => Hue::Other,
        _ => return None,
    };
    let squares = (0..SQUARES).map(|index| Square::from_name(names.get(2 * index..2 * index + 2)?));
    Some((hue, squares.collect::<Option<Vec<_>>>()?.try_into().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(arrows: &str, squares: &str) -> Result<String, BadMark> {
        let marks = Marks::read(arrows, squares, Some((&Position::standard(), &Dialect::default())))?;
        let mut again = Marks::default();
        again.add(&marks.to_string());
        assert_eq!(again, marks);
        Ok(marks.to_string().trim_end().to_owned())
    }

    #[test]
    fn marks_read_as_people_type_them() {
        for text in ["g1f3 d8g5", "G1-F3, d8->g5", "g1‑f3 d8−g5", "g1 f3; d8 → g5", "[%cal Gg1f3,Gd8g5]", "Nf3 d8xg5"]
        {
            assert_eq!(read(text, "").as_deref(), Ok("Gg1f3 Gd8g5"), "{text}");
        }
        assert_eq!(read("Q@e2 @E4 R@a1#", "").unwrap(), "@e2 @e4 @a1");
        assert_eq!(read("e4 d4 Rb1b8 Yg1g8", "e4,Rd5 bb2 Re4").unwrap(), "Ge2e4 Gd2d4 Rb1b8 Bg1g8 Rd5 Bb2 Re4");
    }

    #[test]
    fn a_pieces_letter_is_a_colour_only_where_that_piece_does_not_stand() {
        let position = crate::notation::fen::read("4kbn1/8/8/8/8/5N2/8/R3KB2 w", crate::rules::CastlingStyle::Standard);
        let (position, dialect) = (position.unwrap(), Dialect::default());
        let read = |text| Marks::read(text, "", Some((&position, &dialect))).unwrap().to_string();
        assert_eq!(read("Bf1c4 Bf1-b5 Ra1a7"), "Gf1c4 Gf1b5 Ga1a7 ");
        assert_eq!(read("Rf3e5 Rf1c4 Ba1a7"), "Rf3e5 Rf1c4 Ba1a7 ");
        assert_eq!(read("Bf8c5 Bf1f2"), "Gf8c5 Gf1f2 ");
        assert_eq!(read("Ng8f6 Bf8-b4+ Ke8xe7"), "Gg8f6 Gf8b4 Ge8e7 ");
        assert_eq!(read("[%cal Bf1c4,Ra1a7]"), "Bf1c4 Ra1a7 ");
    }

    #[test]
    fn anything_else_is_refused_with_the_word() {
        for word in ["g1f9", "e4e4", "a1", "Q@e9", "Qh5", "ěščř"] {
            assert_eq!(read(word, ""), Err(BadMark::Arrow(word.to_owned())));
        }
        assert_eq!(read("", "e4 e2e4"), Err(BadMark::Square("e2e4".to_owned())));
        assert_eq!(read(&"a1a2 ".repeat(MOST_ARROWS + 1), ""), Err(BadMark::TooManyArrows));
    }
}
