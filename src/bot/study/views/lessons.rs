//! The pages of `/rules`. Their diagrams are played out by the rules core, so the dots cannot be wrong.

use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, Message, Row, Style, lines};
use crate::bot::i18n::{Words, say};
use crate::bot::study::buttons::StudyButton;
use crate::bot::views::parts::diagram;
use crate::model::people::Preferences;
use crate::notation::{fen, uci};
use crate::render::{Arrow, ArrowKind, Picture};
use crate::rules::{Bitboard, CastlingStyle, Color, History, Position, Square};

pub struct Lesson {
    /// The topic is the lesson's name in buttons, in the `topic` option, and in the Fluent files.
    pub topic: &'static str,
    start: &'static str,
    moves: &'static str,
    /// The pieces on these squares have their legal moves dotted.
    dotted: &'static str,
    /// These squares get an arrow from each attacker. A king in check gets one anyway.
    attacked: &'static str,
}

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";

const fn lesson(topic: &'static str, start: &'static str, moves: &'static str, dotted: &'static str) -> Lesson {
    Lesson { topic, start, moves, dotted, attacked: "" }
}

pub const LESSONS: [Lesson; 21] = [
    lesson("board", START, "", ""),
    lesson("goal", START, "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7", ""),
    lesson("king", "6k1/5ppp/8/8/3K4/8/8/8 w", "", "d4"),
    lesson("queen", "6k1/8/8/8/3Q4/8/8/1K6 w", "", "d4"),
    lesson("rook", "6k1/8/8/8/3R4/8/8/1K6 w", "", "d4"),
    lesson("bishop", "6k1/7p/8/8/3B4/8/8/1K6 w", "", "d4"),
    lesson("knight", "6k1/8/8/2PPP3/3N4/8/8/1K6 w", "", "d4"),
    lesson("pawn", "6k1/8/8/4p1n1/5P2/8/2P5/1K6 w", "", "c2 f4"),
    lesson("capturing", "6k1/8/3b4/8/3R1P2/8/8/1K6 w", "", "d4"),
    lesson("check", "r5k1/8/8/8/8/8/3N4/4K3 b", "a8e8", "e1 d2"),
    lesson("checkmate", "6k1/5ppp/8/8/8/8/8/1K1R4 w", "d1d8", ""),
    lesson("castling", "4k3/8/8/8/8/8/PPPPPPPP/R3K2R w KQ", "", "e1"),
    lesson("en-passant", "6k1/3p4/8/4P3/8/8/8/1K6 b", "d7d5", "e5"),
    lesson("promotion", "8/3P4/6k1/8/8/8/8/1K6 w", "", "d7"),
    Lesson { attacked: "g8 g7 h7", ..lesson("stalemate", "7k/8/8/6Q1/8/8/8/1K6 w", "g5g6", "") },
    lesson("repetition", START, "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8", ""),
    lesson("perpetual-check", "4Q1k1/6p1/8/8/8/8/rr6/7K b", "g8h7 e8h5 h7g8 h5e8 g8h7 e8h5 h7g8 h5e8", ""),
    lesson("material", "8/8/4k3/8/3B4/2K5/8/8 w", "", ""),
    lesson("fifty-moves", "8/2r5/4k3/8/8/2K5/8/R7 w - - 99 80", "c3d3", ""),
    lesson("agreement", "6k1/5pb1/6p1/7p/7P/6P1/5PB1/6K1 w", "", ""),
    lesson("notation", START, "g1f3", ""),
];

impl Lesson {
    fn history(&self) -> Option<History> {
        let mut history = History::new(fen::read(self.start, CastlingStyle::Standard).ok()?);
        for text in self.moves.split_whitespace() {
            history.push(uci::read(text, history.current())?).then_some(())?;
        }
        Some(history)
    }

    fn picture(&self, viewer: &Preferences) -> Picture {
        let history = self.history().unwrap_or_else(|| History::new(Position::standard()));
        let position = history.current();
        let squares = |names: &str| -> Bitboard { names.split_whitespace().filter_map(Square::from_name).collect() };
        let dotted = squares(self.dotted);
        let attacked = squares(self.attacked) | Bitboard::from_iter(position.king(position.turn()));
        let arrows = attacked.into_iter().flat_map(|to| {
            let attackers = position.board().attackers(to, !position.turn());
            attackers.into_iter().map(move |from| Arrow::new(from, to, ArrowKind::Threat))
        });
        Picture {
            // The pages speak of left and right.
            bottom: Color::White,
            selected: dotted.first().filter(|_| !dotted.several()),
            dots: position.legal_moves_from(dotted).iter().map(|mv| mv.to()).collect(),
            arrows: arrows.collect(),
            ..diagram::of_history(&history, viewer)
        }
    }
}

/// Shows the first page, unless `topic` names another.
pub fn page(topic: &str, viewer: &Preferences, words: Words) -> Message {
    let index = LESSONS.iter().position(|lesson| lesson.topic == topic).unwrap_or(0);
    let id = format!("lesson-{}", LESSONS[index].topic);
    let picture = LESSONS[index].picture(viewer);
    let turn_to = |other: Option<usize>, label: String| {
        let other = other.and_then(|other| LESSONS.get(other));
        StudyButton::Lesson { topic: other.unwrap_or(&LESSONS[index]).topic.to_owned() }
            .labelled(label)
            .disabled(other.is_none())
    };
    let buttons = vec![
        turn_to(index.checked_sub(1), say!(words, "button-previous")),
        turn_to(Some(index + 1), say!(words, "button-next")).style(Style::Primary),
    ];
    let card = Card {
        title: say!(words, &format!("{id}.title")),
        text: lines([say!(words, &id), diagram::listing(&picture, viewer, words)]),
        footer: say!(words, "page-of", page = index + 1, pages = LESSONS.len()),
        ..Card::default()
    };
    let rows = vec![Row::Buttons(buttons)];
    Message { card: Some(card), file: Some(diagram::attach(picture, words)), rows, private: true, ..Message::default() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Ending;

    #[test]
    fn the_first_page_explains_the_names_of_squares_and_check_comes_before_castling() {
        for words in Words::all() {
            let text = page("", &Preferences::default(), words).card.unwrap().text;
            assert!(text.contains(" e1") && text.contains(" e8"), "{text}");
        }
        let place = |topic| LESSONS.iter().position(|lesson| lesson.topic == topic).unwrap();
        assert!(place("check") < place("castling"));
    }

    #[test]
    fn each_diagram_shows_what_its_page_is_about() {
        for lesson in &LESSONS {
            let (history, picture) = (lesson.history().expect(lesson.topic), lesson.picture(&Preferences::default()));
            let ending = match lesson.topic {
                "goal" | "checkmate" => Some(Ending::Checkmate { winner: Color::White }),
                "stalemate" => Some(Ending::Stalemate),
                "repetition" => Some(Ending::Repetition),
                "perpetual-check" => Some(Ending::PerpetualCheck { by: Color::White }),
                "material" => Some(Ending::InsufficientMaterial),
                "fifty-moves" => Some(Ending::FiftyMoves),
                _ => None,
            };
            assert_eq!(history.ending(), ending, "{}", lesson.topic);
            assert_eq!(picture.dots.is_empty(), lesson.dotted.is_empty(), "{}", lesson.topic);
        }
    }
}
