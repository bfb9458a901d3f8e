//! The private message that shows a puzzle.

use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, LabelledButton, Message, Row, Style, Tone, lines};
use crate::bot::i18n::{Words, color_key, role_key, say, spoken, theme_id};
use crate::bot::play::buttons::{PlayButton, TurnId};
use crate::bot::play::views::picker::PickerStep;
use crate::bot::puzzles::buttons::PuzzleButton;
use crate::bot::views::parts::{diagram, names};
use crate::model::people::Preferences;
use crate::model::puzzles::{FIRST_RATED, Hint, Origin, Progress, Puzzle, Solver, Wish};
use crate::notation::fen;
use crate::render::ArrowKind;
use crate::rules::{Color, History, Move, Position};

pub fn puzzle(solver: &Solver, progress: Progress, viewer: &Preferences, words: Words) -> Message {
    let history = solver.history();
    let mut picture =
        diagram::for_viewer(diagram::picture(history.current(), history.last_ply(), solver.puzzle().side()), viewer);
    match solver.hint_on_show() {
        Some((Hint::Piece, mv)) => picture.selected = mv.from(),
        Some((Hint::Move, mv)) => picture.arrows.push(diagram::arrow(mv, ArrowKind::Good)),
        None => {}
    }
    let (title, tone) = match progress {
        Progress::Solved => (say!(words, "puzzle-title-solved"), Tone::Final),
        Progress::Revealed => (say!(words, "puzzle-title-revealed"), Tone::Plain),
        Progress::Unchanged if solver.is_done() => (say!(words, "puzzle-title-revealed"), Tone::Plain),
        _ => (task(solver.puzzle().side(), solver.mate_in(), words), Tone::Plain),
    };
    let id = solver.puzzle().id.as_str();
    // A rating would tell how hard to look.
    let footer = match solver.is_done() {
        true if solver.origin == Origin::MyGames => String::new(),
        true => say!(words, "puzzle-footer-done", id = id, rating = solver.puzzle().rating),
        false => say!(words, "puzzle-footer"),
    };
    // The themes would give the solution away. Once that is known, it is the start that is worth a second look.
    let about = match solver.is_done() {
        true => [
            themes(solver.puzzle(), words),
            say!(words, "puzzle-fen.start", fen = fen::write(history.position_after(1))),
        ],
        false => [wish(solver.wish, words), fen(history.current(), words)],
    };
    let text = lines([
        moves(&history, words),
        lines(about),
        standing(solver, words),
        diagram::listing(&picture, viewer, words),
    ]);
    Message {
        card: Some(Card { title, text, footer, tone }),
        file: Some(diagram::attach(picture, words)),
        rows: vec![Row::Buttons(buttons(solver, words))],
        ..Message::private(lines([news(solver, progress, &history, viewer, words), hint(solver, &history, words)]))
    }
}

/// The picker takes the puzzle's place, so it repeats the task and has a way back.
pub fn around_picker(picker: Message, step: PickerStep, solver: &Solver, words: Words) -> Message {
    let content =
        lines([task(solver.puzzle().side(), solver.mate_in(), words), hint(solver, &solver.history(), words)]);
    let picker = Message { content, ..picker };
    let revision = solver.revision;
    match step {
        PickerStep::Piece => {
            picker.with_row(Row::Buttons(vec![PuzzleButton::Puzzle { revision }.labelled(say!(words, "button-back"))]))
        }
        _ => picker,
    }
}

/// Writes the line about puzzles in a profile.
pub fn record(solver: &Solver, words: Words) -> String {
    let rating = names::strength(solver.strength());
    let id = if solver.has_rating() { "puzzle-record" } else { "puzzle-record.early" };
    say!(words, id, rating = rating, solved = solver.solved, streak = solver.best_streak)
}

pub fn task(side: Color, mate_in: Option<usize>, words: Words) -> String {
    let color = color_key(side);
    match mate_in {
        Some(moves) => say!(words, "puzzle-task-mate", color = color, moves = moves),
        None => say!(words, "puzzle-task-best", color = color),
    }
}

pub fn fen(position: &Position, words: Words) -> String {
    say!(words, "puzzle-fen", fen = fen::write(position))
}

pub fn themes(puzzle: &Puzzle, words: Words) -> String {
    let names = Vec::from_iter(puzzle.themes.iter().map(|theme| say!(words, theme_id(theme))));
    if names.is_empty() { String::new() } else { say!(words, "puzzle-themes", themes = names.join(", ")) }
}

/// Repeats what was asked for, since the next puzzle keeps to it.
fn wish(Wish { theme, rating }: Wish, words: Words) -> String {
    let theme = theme.map(|theme| say!(words, theme_id(theme)));
    let rating = rating.map(|rating| say!(words, "puzzle-wish.rating", rating = rating));
    let parts = Vec::from_iter(theme.into_iter().chain(rating));
    if parts.is_empty() { String::new() } else { say!(words, "puzzle-wish", wish = parts.join(", ")) }
}

fn news(solver: &Solver, progress: Progress, history: &History, viewer: &Preferences, words: Words) -> String {
    let named = |position: &Position, mv: Move| spoken::stressed(position, mv, viewer.text_mode, words);
    let ago = |plies| history.plies().nth_back(plies).map(|ply| named(ply.before, ply.mv)).unwrap_or_default();
    match progress {
        Progress::Unchanged if solver.is_done() => say!(words, "puzzle-done"),
        Progress::Unchanged => say!(words, "puzzle-set", move = ago(0)),
        Progress::Right => say!(words, "puzzle-right", move = ago(1), reply = ago(0)),
        Progress::Wrong(mv) => say!(words, "puzzle-wrong", move = named(history.current(), mv)),
        Progress::Solved if solver.is_unaided() || solver.origin != Origin::Any => {
            say!(words, "puzzle-solved", move = ago(0))
        }
        Progress::Solved => say!(words, "puzzle-solved-aided", move = ago(0)),
        Progress::Revealed => say!(words, "puzzle-revealed"),
    }
}

fn hint(solver: &Solver, history: &History, words: Words) -> String {
    match solver.hint_on_show() {
        Some((Hint::Piece, mv)) => {
            let square = mv.from().unwrap_or(mv.to()).to_string();
            say!(words, "puzzle-hint-piece", role = role_key(mv.role()), square = square)
        }
        Some((Hint::Move, mv)) => say!(words, "puzzle-hint-move", move = spoken::label(history.current(), mv, words)),
        None => String::new(),
    }
}

/// Writes the solution as far as it has been played.
fn moves(history: &History, words: Words) -> String {
    if history.ply_count() > 1 { say!(words, "board-recent", moves = solution(history, words)) } else { String::new() }
}

pub fn solution(line: &History, words: Words) -> String {
    spoken::line(line.plies().skip(1), words)
}

fn standing(solver: &Solver, words: Words) -> String {
    match solver.origin {
        Origin::Daily { number, .. } if solver.is_done() && solver.streak > 0 => {
            let streak = say!(words, "daily-streak", streak = solver.streak);
            return format!("{} · {streak}", say!(words, "daily", number = number));
        }
        Origin::Daily { number, .. } => return say!(words, "daily", number = number),
        Origin::MyGames if solver.is_done() && !solver.is_unaided() => return say!(words, "drill.failed"),
        Origin::MyGames => return say!(words, "drill"),
        Origin::Any if solver.has_rating() => {}
        Origin::Any => return say!(words, "puzzle-standing.early", puzzle = FIRST_RATED, streak = solver.streak),
    }
    let change = match solver.points_gained() {
        0 => String::new(),
        points => format!(" ({points:+})"),
    };
    let rating = format!("**{}**{change}", names::strength(solver.strength()));
    let note = solver.strength().is_provisional.then(|| say!(words, "puzzle-standing.provisional"));
    lines([say!(words, "puzzle-standing", rating = rating, streak = solver.streak)].into_iter().chain(note))
}

fn buttons(solver: &Solver, words: Words) -> Vec<LabelledButton> {
    let revision = solver.revision;
    if solver.is_done() {
        return vec![
            PuzzleButton::Puzzle { revision }.labelled(say!(words, "puzzle-button-next")).style(Style::Primary),
        ];
    }
    let turn = TurnId::Puzzle { revision };
    vec![
        PlayButton::PickPiece { turn }.labelled(say!(words, "button-move")).style(Style::Primary),
        PuzzleButton::PuzzleHint { revision }.labelled(say!(words, "puzzle-button-hint")),
        PuzzleButton::PuzzleSolution { revision }.labelled(say!(words, "puzzle-button-solution")),
    ]
}
