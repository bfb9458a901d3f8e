//! The pages of `/rules`. Their diagrams are played out by the rules core, so the dots cannot be wrong.

use crate::bot::buttons::Button;
use crate::bot::delivery::{Card, Message, Row, Style, lines};
use crate::bot::i18n::{Words, say, variant_key};
use crate::bot::study::buttons::StudyButton;
use crate::bot::views::parts::{diagram, names};
use crate::model::people::Preferences;
use crate::notation::{position, uci};
use crate::render::{Arrow, ArrowKind, Picture};
use crate::rules::{Bitboard, Color, History, Position, Square, Variant};

pub struct Lesson {
    /// The topic is the lesson's name in buttons, in the `topic` option, and in the Fluent files.
    pub topic: &'static str,
    variant: Variant,
    /// Without a FEN, it is the variant's usual start.
    start: &'static str,
    moves: &'static str,
    /// The pieces on these squares have their legal moves dotted.
    dotted: &'static str,
    /// These squares get an arrow from each attacker. A king in check gets one anyway.
    attacked: &'static str,
}

const START: &str = "";
/// This page leads from ordinary chess to the variants.
const VARIANTS: &str = "variants";

const fn lesson(topic: &'static str, start: &'static str, moves: &'static str, dotted: &'static str) -> Lesson {
    Lesson { topic, variant: Variant::Standard, start, moves, dotted, attacked: "" }
}

pub const LESSONS: [Lesson; 35] = [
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
    lesson(VARIANTS, START, "", ""),
    // A variant's first page has the variant's key as its topic.
    lesson("chess960", "bbrqknnr/pppppppp/8/8/8/8/PPPPPPPP/BBRQKNNR w KQkq", "", "").of(Variant::Chess960),
    lesson("king-of-the-hill", "r1b2rk1/ppp2ppp/8/8/8/4K3/PPP2PPP/R1B4R w -", "e3e4", "").of(Variant::KingOfTheHill),
    lesson("three-check", START, "e2e4 e7e5 f1c4 b8c6 c4f7 e8f7 d1h5", "").of(Variant::ThreeCheck),
    lesson("racing-kings", START, "", "h2").of(Variant::RacingKings),
    lesson("racing-kings-2", "8/1k4K1/8/8/8/8/r7/7R w -", "g7g8", "b7").of(Variant::RacingKings),
    lesson("horde", START, "", "").of(Variant::Horde),
    lesson("horde-2", "4k3/8/8/5r2/8/8/6P1/2P5 w -", "", "c1").of(Variant::Horde),
    lesson("antichess", START, "e2e3 b7b5", "f1").of(Variant::Antichess),
    lesson("antichess-2", "8/3P4/8/8/8/6r1/1k6/8 w -", "d7d8k", "").of(Variant::Antichess),
    lesson("atomic", START, "g1f3 d7d5 f3e5 a7a6 e5f7", "").of(Variant::Atomic),
    lesson("atomic-2", "4r3/8/8/3k4/4K3/8/P7/8 w -", "", "e4").of(Variant::Atomic),
    lesson("crazyhouse", START, "e2e4 d7d5 e4d5 d8d5 b1c3 g8f6 c3d5 f6d5", "").of(Variant::Crazyhouse),
    lesson("crazyhouse-2", "6rk/6pp/8/8/8/8/5PPP/6K1[Np] w -", "N@f7", "").of(Variant::Crazyhouse),
];

/// Lists what `topic` offers. Discord allows 25 choices, so the variants have an option of their own.
pub fn topics() -> impl Iterator<Item = &'static str> {
    LESSONS.iter().filter(|lesson| lesson.variant == Variant::Standard).map(|lesson| lesson.topic)
}

impl Lesson {
    const fn of(self, variant: Variant) -> Lesson {
        Lesson { variant, ..self }
    }

    fn history(&self) -> Option<History> {
        let mut history = History::new(match self.start {
            START => self.variant.start(),
            fen => position::read(fen, Some(self.variant)).ok()?.position,
        });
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
        let attacked = squares(self.attacked) | Bitboard::from_iter(position.checked_king());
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
    let mut rows = vec![Row::Buttons(buttons)];
    if LESSONS[index].topic == VARIANTS || LESSONS[index].variant != Variant::Standard {
        let first_page = |variant| StudyButton::Lesson { topic: variant_key(variant).to_owned() };
        let variants = Variant::ALL.into_iter().filter(|&variant| variant != Variant::Standard);
        let options = variants.map(|variant| first_page(variant).option(names::variant(variant, words)));
        rows.push(Row::menu("variants", say!(words, "lesson-variants.pick"), options));
    }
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
    fn each_variant_has_a_first_page_and_what_its_pages_claim_is_so() {
        let lesson = |topic| LESSONS.iter().find(|lesson| lesson.topic == topic).expect(topic);
        Variant::ALL.into_iter().skip(1).for_each(|variant| assert_eq!(lesson(variant_key(variant)).variant, variant));
        for (topic, claim) in [
            ("three-check", "White 2 of 3, Black 0 of 3"),
            ("racing-kings-2", "a8, b8 and c8"),
            ("horde-2", "Dots mark c2 and c3"),
            ("antichess", "Dots mark b5."),
            ("antichess-2", "White: king d8"),
            ("atomic", "cleared f7, e8, f8 and g8"),
            ("crazyhouse", "White's pocket: 1 queen and 1 pawn. Black's pocket: 1 knight and 1 pawn."),
        ] {
            let alt = page(topic, &Preferences::default(), Words::english()).file.unwrap().alt;
            assert!(alt.contains(claim), "{topic}: {alt}");
        }
        assert_eq!(lesson("antichess").history().unwrap().current().count_legal_moves(), 1);
        assert!(!lesson("atomic-2").history().unwrap().current().is_check());
    }

    #[test]
    fn each_diagram_shows_what_its_page_is_about() {
        for lesson in &LESSONS {
            let (history, picture) = (lesson.history().expect(lesson.topic), lesson.picture(&Preferences::default()));
            let ending = match lesson.topic {
                "goal" | "checkmate" | "crazyhouse-2" => Some(Ending::Checkmate { winner: Color::White }),
                "stalemate" => Some(Ending::Stalemate),
                "repetition" => Some(Ending::Repetition),
                "perpetual-check" => Some(Ending::PerpetualCheck { by: Color::White }),
                "material" => Some(Ending::InsufficientMaterial),
                "fifty-moves" => Some(Ending::FiftyMoves),
                "king-of-the-hill" => Some(Ending::KingOnHill { winner: Color::White }),
                "atomic" => Some(Ending::KingExploded { winner: Color::White }),
                _ => None,
            };
            assert_eq!(history.ending(), ending, "{}", lesson.topic);
            assert_eq!(picture.dots.is_empty(), lesson.dotted.is_empty(), "{}", lesson.topic);
        }
    }
}
