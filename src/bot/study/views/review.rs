//! A game's review: a graph with both sides' accuracy, then a page for each turning point.

use crate::bot::buttons::Button;
use crate::bot::delivery::{Body, Card, File, Message, Row, Style, Tone, lines};
use crate::bot::i18n::{Words, color_key, role_key, say, spoken};
use crate::bot::study::buttons::StudyButton;
use crate::bot::views::parts::{diagram, markup, names};
use crate::club::Veil;
use crate::club::replay::Replay;
use crate::engine::{Analyst, Progress, Reason, Review, Severity, TurningPoint};
use crate::model::UserId;
use crate::model::people::Preferences;
use crate::notation::san;
use crate::render::{ArrowKind, Chart};
use crate::rules::{Color, Position};

const BAR_LENGTH: usize = 20;
/// After so many closer looks, their half of the bar is half full.
const HALFWAY_LOOKS: usize = 10;

pub fn progress(progress: Progress, length: usize, words: Words) -> Message {
    let (text, filled) = match progress {
        Progress::Glancing(done) => (
            say!(words, "review-progress", done = done, length = length),
            done.min(length) * BAR_LENGTH / 2 / length.max(1),
        ),
        // How many closer looks there will be is not known, so the bar slows down and never fills.
        Progress::Checking(done) => {
            (say!(words, "review-checking"), BAR_LENGTH / 2 + done * BAR_LENGTH / 2 / (done + HALFWAY_LOOKS))
        }
    };
    Message::private(lines([text, "▰".repeat(filled) + &"▱".repeat(BAR_LENGTH - filled)]))
}

/// Page 0 is the overview, and each later one a turning point.
pub fn page(
    replay: &Replay,
    review: &Review,
    page: usize,
    reader: UserId,
    viewer: &Preferences,
    words: Words,
) -> Message {
    let points = review.turning_points(replay.history(), replay.score());
    let source = replay.source();
    let point = page.checked_sub(1).and_then(|index| points.get(index));
    let (card, file) = match point {
        Some(point) => turning_point(replay, point, reader, viewer, words),
        None => overview(replay, review, &points, "review-points", words),
    };
    let turn_to = |other: usize, label: String| {
        StudyButton::ReviewPage { source, page: other }.labelled(label).disabled(other == page)
    };
    let numbers = (1..=points.len()).map(|number| turn_to(number, number.to_string()).style(Style::Primary));
    let again = point.filter(|point| point.is_puzzle).map(|point| StudyButton::TryAgain { source, plies: point.ply });
    let tools = [
        again.map(|again| again.labelled(say!(words, "button-try-again")).style(Style::Success)),
        point.map(|_| turn_to(0, say!(words, "button-overview"))),
        point.is_none().then(|| StudyButton::ShareReview { source }.labelled(say!(words, "replay-share"))),
    ];
    let rows = [Vec::from_iter(numbers), tools.into_iter().flatten().collect()];
    let rows = rows.into_iter().filter(|buttons| !buttons.is_empty()).map(Row::Buttons).collect();
    Message { card: Some(card), file: Some(file), rows, private: true, ..Message::default() }
}

/// Shows the overview, with a button that opens the whole for whoever presses it.
pub fn shared(replay: &Replay, review: &Review, by: UserId, words: Words) -> Message {
    let points = review.turning_points(replay.history(), replay.score());
    let (card, file) = overview(replay, review, &points, "review-points.shared", words);
    let open = StudyButton::Review { source: replay.source() }.labelled(say!(words, "button-open-review"));
    let message = Message::public(say!(words, "review-shared", player = markup::mention(by)));
    Message { card: Some(card), file: Some(file), ..message }.with_row(Row::Buttons(vec![open.style(Style::Primary)]))
}

fn overview(replay: &Replay, review: &Review, points: &[TurningPoint], heading: &str, words: Words) -> (Card, File) {
    let history = replay.history();
    let accuracy = |color: Color| {
        let percent = review.accuracy(history, color)?.round();
        Some(say!(words, "review-accuracy", player = names::player(replay, color, words), percent = percent))
    };
    let listed = points.iter().zip(1..).map(|(point, number)| {
        let position = history.position_after(point.ply);
        let names_better = matches!(point.reason, Some(Reason::MissedMate { .. } | Reason::MissedCapture { .. }));
        let better = say!(words, "review-instead", move = spoken::san(position, point.better, words));
        // The number is a keycap, so that it is not taken for a move's number.
        let head = format!(
            "{number}\u{fe0f}\u{20e3} {} **{}**.",
            names::disc(position.turn()),
            verdict(point, position, words)
        );
        let reason = point.reason.map(|reason| explain(reason, point, position, words));
        markup::spaced([Some(head), reason, (!names_better).then_some(better), decided(point, words)])
    });
    let veiled = Veil::covers(review, history).then(|| say!(words, "review-veiled"));
    // The moves that are left out may hold a mistake.
    let heading = if points.is_empty() { veiled.is_none().then_some("review-no-points") } else { Some(heading) };
    let heading = lines(veiled.into_iter().chain(heading.map(|id| say!(words, id))));
    let analyst = match &review.analyst {
        Analyst::Stockfish(name) => markup::literal(name),
        Analyst::BuiltIn => say!(words, "review-built-in"),
    };
    let card = Card {
        title: match replay.game() {
            Some(game) => say!(words, "review-title", game = game.id.to_string()),
            None => say!(words, "review-title.uploaded"),
        },
        text: lines(Color::ALL.into_iter().filter_map(accuracy).chain([format!("\n{heading}")]).chain(listed)),
        footer: say!(words, "review-footer", analyst = analyst),
        ..Card::default()
    };
    let start = history.start();
    let chart = Chart::Chances {
        white: review.chances(),
        marks: points.iter().map(|point| point.ply + 1).collect(),
        first_ply: (start.move_number().get() - 1) * 2 + start.turn().pick(0, 1),
    };
    let alt = say!(words, "alt-chances");
    (card, File { name: "chances.png".to_owned(), body: Body::Chart(chart), alt, substitute: String::new() })
}

fn turning_point(
    replay: &Replay,
    point: &TurningPoint,
    reader: UserId,
    viewer: &Preferences,
    words: Words,
) -> (Card, File) {
    let position = replay.history().position_after(point.ply);
    let bottom = replay.game().and_then(|game| game.color_of(reader)).unwrap_or(position.turn());
    let mut picture = diagram::for_viewer(diagram::picture(position, None, bottom), viewer);
    picture.arrows =
        vec![diagram::arrow(point.played, ArrowKind::Threat), diagram::arrow(point.better, ArrowKind::Good)];
    let [before, after] = [point.before, point.after].map(|chances| (chances * 100.0).round());
    let better = spoken::san(position, point.better, words);
    let text = lines([
        point.reason.map(|reason| explain(reason, point, position, words)).unwrap_or_default(),
        decided(point, words).unwrap_or_default(),
        say!(words, "review-better", move = better, long = spoken::in_words(position, point.better, words)),
        say!(words, "review-chances", color = color_key(position.turn()), before = before, after = after),
        diagram::listing(&picture, viewer, words),
    ]);
    let card =
        Card { title: verdict(point, position, words), text, footer: say!(words, "review-arrows"), tone: Tone::Alert };
    (card, diagram::attach(picture, words))
}

/// Writes a verdict such as "12. Qh5 was a blunder".
fn verdict(point: &TurningPoint, position: &Position, words: Words) -> String {
    let id = match point.severity {
        Severity::Inaccuracy => "review-inaccuracy",
        Severity::Mistake => "review-mistake",
        Severity::Blunder => "review-blunder",
    };
    say!(words, id, move = format!("{}\u{a0}{}", san::number(position), spoken::san(position, point.played, words)))
}

fn decided(point: &TurningPoint, words: Words) -> Option<String> {
    point.is_decisive.then(|| say!(words, "review-decisive"))
}

fn explain(reason: Reason, point: &TurningPoint, position: &Position, words: Words) -> String {
    let after = position.play_unchecked(point.played);
    let better = spoken::san(position, point.better, words);
    match reason {
        Reason::AllowedMate { moves, first } => {
            say!(words, "reason-allowed-mate", moves = moves, move = spoken::san(&after, first, words))
        }
        Reason::MissedMate { moves } => say!(words, "reason-missed-mate", moves = moves, move = better),
        Reason::LeftHanging { role, square, taken_by } => {
            let capture = spoken::san(&after, taken_by, words);
            say!(words, "reason-hanging", role = role_key(role), square = square.to_string(), move = capture)
        }
        Reason::MissedCapture { role, square } => {
            say!(words, "reason-missed-capture", role = role_key(role), square = square.to_string(), move = better)
        }
        Reason::Stalemated => say!(words, "reason-stalemate"),
    }
}
