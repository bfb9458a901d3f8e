//! A board as an attachment: the picture, its description, and its stand-in made of letters.

use super::markup;
use crate::bot::delivery::{self, Body, lines};
use crate::bot::i18n::{Words, color_key, role_key, say};
use crate::model::people::{Orientation, Preferences};
use crate::notation::marks::{Hue, MOST_ARROWS, Marks};
use crate::notation::position::Placement;
use crate::render::{Arrow, ArrowKind, Blast, Goal, Panel, Picture, Theme};
use crate::rules::{
    Bitboard, Board, ByColor, Color, File, History, Move, Piece, Ply, Pocket, Position, Rank, Role, Rules, Square,
    attacks,
};

/// Pictures a position for a side, with its check, the move that led to it, and whatever its variant needs.
pub fn picture(position: &Position, last: Option<Ply>, side: Color) -> Picture {
    Picture {
        bottom: bottom(position.rules(), side),
        last_move: last.map(|ply| squares(ply.mv)),
        check: position.checked_king(),
        goal: goal(position.rules()),
        blast: last.map(|ply| blast(ply.mv.to(), losses(ply))).unwrap_or_default(),
        panel: panel(position.pockets(), position.checks_given()),
        ..Picture::new(*position.board())
    }
}

/// Pictures pieces that no game could have put there.
pub fn of_placement(placement: &Placement) -> Picture {
    let &Placement { board, rules, pockets, checks, .. } = placement;
    Picture { goal: goal(rules), panel: panel(pockets, checks), ..Picture::new(board) }
}

/// Returns the side that is below in a side's own view. A race runs upwards for both.
pub fn bottom(rules: Rules, side: Color) -> Color {
    if rules == Rules::RacingKings { Color::White } else { side }
}

fn goal(rules: Rules) -> Option<Goal> {
    match rules {
        Rules::KingOfTheHill => Some(Goal::Hill),
        Rules::RacingKings => Some(Goal::EighthRank),
        _ => None,
    }
}

fn panel(pockets: Option<ByColor<Pocket>>, checks: Option<ByColor<u8>>) -> Option<Panel> {
    let counts = |pocket: Pocket| std::array::from_fn(|place| pocket.count(Role::ALL[place]));
    let pockets = pockets.map(|pockets| Panel::Pockets(ByColor::from_fn(|color| counts(pockets[color]))));
    pockets.or(checks.map(Panel::Checks))
}

/// Returns the squares that a move's explosion has cleared, if it had one.
pub fn losses(Ply { before, mv, after }: Ply) -> Bitboard {
    let blown_up = before.explosion(mv);
    // A pawn that is taken en passant stands beside the explosion's centre.
    let taken = before.board().by_color(after.turn()) & !after.board().occupied();
    if blown_up.any() { blown_up | taken } else { Bitboard::EMPTY }
}

pub fn blast(centre: Square, losses: Bitboard) -> Blast {
    if losses.any() { Blast { area: around(centre), losses } } else { Blast::default() }
}

/// Returns a square with its neighbours.
pub fn around(square: Square) -> Bitboard {
    attacks::king(square) | square
}

pub fn arrow(mv: Move, kind: ArrowKind) -> Arrow {
    let (from, to) = squares(mv);
    Arrow::new(from, to, kind)
}

/// A Chess960 king may castle without leaving its square, and then points at its rook. A drop has its square twice.
pub fn squares(mv: Move) -> (Square, Square) {
    (mv.from().unwrap_or(mv.to()), if mv.from() == Some(mv.to()) { mv.target() } else { mv.to() })
}

pub fn with_marks(picture: Picture, marks: &Marks) -> Picture {
    let kind = |hue: Hue| match hue {
        Hue::Green => ArrowKind::Good,
        Hue::Red => ArrowKind::Threat,
        Hue::Other => ArrowKind::Plain,
    };
    let squares =
        |is_red: bool| marks.squares.iter().filter(move |&&(hue, _)| (hue == Hue::Red) == is_red).map(|it| it.1);
    Picture {
        arrows: marks.arrows.iter().map(|&(hue, from, to)| Arrow::new(from, to, kind(hue))).collect(),
        marked: squares(true).collect(),
        tinted: squares(false).collect(),
        ..picture
    }
}

/// Puts a picture in a player's theme, and turns it White's way if they want that.
pub fn for_viewer(picture: Picture, viewer: &Preferences) -> Picture {
    Picture {
        theme: viewer.theme.as_deref().and_then(Theme::from_name).unwrap_or_default(),
        bottom: if viewer.orientation == Orientation::WhiteBelow { Color::White } else { picture.bottom },
        ..picture
    }
}

/// Pictures the current position, as the side to move sees it.
pub fn of_history(history: &History, viewer: &Preferences) -> Picture {
    let position = history.current();
    for_viewer(picture(position, history.last_ply(), position.turn()), viewer)
}

/// Lists the position for a viewer in text mode, and is empty for anyone else.
pub fn listing(picture: &Picture, viewer: &Preferences, words: Words) -> String {
    let sentences = || armies(&picture.board, words).chain(extras(picture, words)).chain(dots(picture, words));
    if viewer.text_mode { lines(sentences()) } else { String::new() }
}

/// Tells what a variant adds to the picture.
fn extras(picture: &Picture, words: Words) -> Vec<String> {
    let mut sentences = match picture.panel {
        Some(Panel::Pockets(pockets)) => Color::ALL.map(|color| pocket(color, pockets[color], words)).into(),
        Some(Panel::Checks(given)) => {
            vec![say!(words, "alt-checks", white = given[Color::White], black = given[Color::Black])]
        }
        None => Vec::new(),
    };
    sentences.extend(picture.goal.map(|goal| match goal {
        Goal::Hill => say!(words, "alt-hill"),
        Goal::EighthRank => say!(words, "alt-goal"),
    }));
    let losses = picture.blast.losses;
    sentences.extend(losses.any().then(|| say!(words, "alt-blast", squares = list(losses, words))));
    sentences
}

fn pocket(color: Color, counts: [u8; 5], words: Words) -> String {
    let held = Role::ALL.into_iter().zip(counts).rev().filter(|&(_, count)| count > 0);
    let pieces =
        words.list(held.map(|(role, count)| say!(words, "alt-pocketed", role = role_key(role), count = count)));
    let id = if pieces.is_empty() { "alt-pocket.empty" } else { "alt-pocket" };
    say!(words, id, color = color_key(color), pieces = pieces)
}

fn dots(picture: &Picture, words: Words) -> Option<String> {
    picture.dots.any().then(|| say!(words, "alt-dots", squares = list(picture.dots, words)))
}

fn arrows(picture: &Picture, words: Words) -> Option<String> {
    let name = |&Arrow { from, to, .. }: &Arrow| if from == to { format!("@{to}") } else { format!("{from}–{to}") };
    let arrows = picture.arrows.iter().take(MOST_ARROWS).map(name);
    (!picture.arrows.is_empty()).then(|| say!(words, "alt-arrows", arrows = words.list(arrows)))
}

fn list(squares: Bitboard, words: Words) -> String {
    words.list(squares.into_iter().map(|square| square.to_string()))
}

pub fn attach(picture: Picture, words: Words) -> delivery::File {
    let last_move = picture.last_move.map(|(from, to)| match from == to {
        true => say!(words, "alt-last-drop", square = to.to_string()),
        false => say!(words, "alt-last-move", from = from.to_string(), to = to.to_string()),
    });
    let extras = extras(&picture, words);
    let check = picture.check.map(|square| say!(words, "alt-check", square = square.to_string()));
    let opening = say!(words, "alt-board", bottom = color_key(picture.bottom));
    let sentences: Vec<String> = [opening]
        .into_iter()
        .chain(armies(&picture.board, words))
        .chain(last_move)
        .chain(extras.clone())
        .chain(check)
        .chain(picture.marked.any().then(|| say!(words, "alt-marked", squares = list(picture.marked, words))))
        .chain(picture.tinted.any().then(|| say!(words, "alt-tinted", squares = list(picture.tinted, words))))
        .chain(dots(&picture, words))
        .chain(arrows(&picture, words))
        .collect();
    delivery::File {
        name: "board.png".to_owned(),
        alt: sentences.join(" "),
        substitute: lines([markup::code_block(&letters(&picture)), say!(words, "letters-legend"), extras.join(" ")]),
        body: Body::Board(Box::new(picture)),
    }
}

/// Writes one sentence for each side that has pieces, listing them.
fn armies(board: &Board, words: Words) -> impl Iterator<Item = String> {
    let group = move |piece: Piece| {
        let squares: Vec<String> = board.by_piece(piece).into_iter().map(|square| square.to_string()).collect();
        let count = squares.len();
        let role = role_key(piece.role);
        (count > 0).then(|| say!(words, "alt-pieces", role = role, count = count, squares = squares.join(", ")))
    };
    Color::ALL.into_iter().filter(|&color| board.by_color(color).any()).map(move |color| {
        let groups: Vec<String> = Role::ALL.into_iter().rev().filter_map(|role| group(role.of(color))).collect();
        say!(words, "alt-army", color = color_key(color), pieces = groups.join("; "))
    })
}

/// Draws the board in letters, since figurines differ in width from font to font.
fn letters(picture: &Picture) -> String {
    let mut files = File::ALL;
    let mut ranks = Rank::ALL;
    match picture.bottom {
        Color::White => ranks.reverse(),
        Color::Black => files.reverse(),
    }
    let cell = |square: Square| {
        let letter = picture.board.piece_at(square).map_or('·', Piece::letter);
        let is_marked = picture.last_move.is_some_and(|(from, to)| square == from || square == to);
        match (picture.dots.contains(square), is_marked) {
            (true, _) => ['(', letter, ')'],
            (_, true) => ['[', letter, ']'],
            _ => [' ', letter, ' '],
        }
    };
    let row = |label: char, cells: [[char; 3]; 8]| String::from_iter([label, ' '].iter().chain(cells.as_flattened()));
    let rows = ranks.map(|rank| row(rank.digit(), files.map(|file| cell(Square::new(file, rank)))));
    lines(rows.into_iter().chain([row(' ', files.map(|file| [' ', file.letter(), ' ']))]))
}
