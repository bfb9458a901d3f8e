//! What a whole channel takes part in.

use super::album::Album;
use super::samples::{offered, room, scene, scene_at};
use crate::bot::delivery::Hearing;
use crate::bot::i18n::Words;
use crate::bot::play::views::picker::PickerStep;
use crate::bot::play::views::private_board::{self, Viewer};
use crate::bot::play::views::{board, voting};
use crate::bot::puzzles::views::daily;
use crate::bot::study::views::question;
use crate::club::QuestionScene;
use crate::model::people::{Preferences, ServerSettings};
use crate::model::play::OfferKind;
use crate::model::puzzles::{Daily, Puzzle};
use crate::model::study::{Question, Sketch};
use crate::model::tests::{NOW, ONLOOKER, PLACE, WHITE, later, vote_game};
use crate::model::time::Hour;
use crate::model::{Ballot, Choice, MessageId, QuestionId};
use crate::notation::marks::Marks;
use crate::notation::position;
use crate::rules::{Color, Position};

fn choice(coordinates: &str) -> Choice {
    Choice::Move(coordinates.to_owned())
}

fn ballot(moves: &str) -> Ballot {
    let mut ballot = Ballot::default();
    moves.split(' ').for_each(|mv| ballot.cast(None, Some(&choice(mv))));
    ballot
}

pub fn votes(album: &mut Album, words: Words) {
    let mut voted = vote_game("e2e4 e7e5");
    ["g1f3", "d2d4"].iter().for_each(|mv| voted.vote(None, &choice(mv)).unwrap());
    let silent = |votes: u64| {
        let mut game = vote_game("e2e4 e7e5");
        (1..=votes).for_each(|vote| drop(game.close_vote(later(60 * vote))));
        scene_at(game, later(60 * votes))
    };
    let cases = [
        ("the start", scene(vote_game(""))),
        ("the guest's turn", scene(vote_game("e2e4"))),
        ("two have voted", scene(voted.clone())),
        ("a draw is offered", scene(offered(vote_game("e2e4 e7e5"), Color::Black, OfferKind::Draw).0)),
        ("extended", silent(1)),
        ("extended again", silent(2)),
        ("deserted", silent(3)),
    ];
    for (name, scene) in cases {
        album.add(name, board::news(&scene, None, Hearing::Everything, words));
    }
    let (open, vote) = (scene(voted.clone()), Some((voted.revision, choice("g1f3"))));
    album.add("a vote", voting::cast(&open, &choice("g1f3"), words));
    album.add("a vote to resign", voting::cast(&open, &Choice::Resign, words));
    let viewer = Viewer { user: ONLOOKER, preferences: Preferences::default(), words, is_flipped: false, vote };
    album.add("a voter's own board", private_board::show(&open, &viewer, PickerStep::Piece));
    let mut many = ballot("e2e4 d2d4 d2d4 e2e4 c2c4 g1f3 b1c3 g2g3 b2b3 f2f4 a2a3");
    many.cast(None, Some(&Choice::Draw));
    album.add("a tally with a tie", voting::tally(&open, 0, &many, words));
}

pub fn diagrams(album: &mut Album, words: Words) {
    let (marks, poster) = (Marks::read("g1f3 Rd8h4", "e4 Rf7", None).unwrap(), Preferences::default());
    let sketch = Sketch { bottom: Color::White, last_move: None, marks, caption: "@everyone **Look** <@1>".to_owned() };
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

pub fn dailies(album: &mut Album, words: Words) {
    let mut plan = Daily::new(PLACE.server);
    album.add("off", daily::settings(&plan, false, None, words));
    plan.set(PLACE.channel, Hour::default(), NOW.date);
    album.add("on", daily::settings(&plan, true, Some(room(None)), words));
    album.add("without permissions", daily::settings(&plan, false, Some(room(Some(0))), words));
    let rows = [
        ["ladder", "8/7k/R7/1R6/8/8/8/K7 b", "h7g7 b5b7 g7g8 a6a8", "900"],
        ["fork", "r3k3/7p/8/3N4/8/8/7P/4K3 b", "h7h6 d5c7 e8d7 c7a8", "800"],
    ];
    for row in rows {
        plan.advance(Puzzle::read(row).ok(), NOW.date);
        let post = plan.latest.as_mut().unwrap();
        album.add(row[0], daily::post(post, words));
        (post.solvers, post.message) = (3, Some(MessageId(1)));
    }
}
