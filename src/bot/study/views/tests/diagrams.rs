//! Diagrams, and those that ask for a move.

use crate::bot::i18n::Words;
use crate::bot::study::views::question;
use crate::bot::views::tests::album::Album;
use crate::bot::views::tests::samples::{ballot, choice};
use crate::club::QuestionScene;
use crate::model::QuestionId;
use crate::model::people::{Preferences, ServerSettings};
use crate::model::study::{Question, Sketch};
use crate::model::tests::{NOW, PLACE, WHITE};
use crate::notation::marks::Marks;
use crate::notation::position;
use crate::rules::{Color, Position};

pub fn diagrams(album: &mut Album, words: Words) {
    let (marks, poster) = (Marks::read("g1f3 Rd8h4", "e4 Rf7", None).unwrap(), Preferences::default());
    let sketch = Sketch {
        bottom: Color::White,
        last_move: None,
        blown_up: Vec::new(),
        marks,
        caption: "@everyone **Look** <@1>".to_owned(),
    };
    for text in ["8/8/8/3N4/8/8/8/8", "4k3/8/8/8/8/8/4P3/4K3 b", "R3k3/8/4K3/8/8/8/8/8 b"] {
        album.add(
            text,
            question::diagram(&position::read_placement(text, None, None).unwrap(), &sketch, &poster, words),
        );
    }
    let asked = Question {
        id: QuestionId(5),
        place: PLACE,
        poster: WHITE,
        locale: words.code().to_owned(),
        server_locale: words.code().to_owned(),
        position: Position::standard(),
        sketch,
        asked: NOW.date,
        message: None,
        ballot: ballot("e2e4 d2d4 e2e4"),
        is_revealed: false,
    };
    album.add("an answer", question::answered(&asked, &choice("d2d4"), &poster, words));
    for (name, is_revealed) in [("a question", false), ("revealed", true)] {
        let question = Question { is_revealed, ..asked.clone() };
        album.add(
            name,
            question::question(&QuestionScene { question, poster: poster.clone(), server: ServerSettings::default() }),
        );
    }
}
