//! Vote games.

use crate::bot::delivery::Hearing;
use crate::bot::i18n::Words;
use crate::bot::play::views::picker::PickerStep;
use crate::bot::play::views::private_board::{self, Viewer};
use crate::bot::play::views::{board, voting};
use crate::bot::views::tests::album::Album;
use crate::bot::views::tests::samples::{ballot, choice, offered, scene, scene_at};
use crate::model::Choice;
use crate::model::people::Preferences;
use crate::model::play::OfferKind;
use crate::model::tests::{ONLOOKER, later, vote_game};
use crate::rules::Color;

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
        ("the opponent's turn", scene(vote_game("e2e4"))),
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
    let viewer =
        Viewer { user: ONLOOKER, preferences: Preferences::default(), words, is_flipped: false, is_afar: false, vote };
    album.add("a voter's own board", private_board::show(&open, &viewer, PickerStep::Piece));
    let mut many = ballot("e2e4 d2d4 d2d4 e2e4 c2c4 g1f3 b1c3 g2g3 b2b3 f2f4 a2a3");
    many.cast(None, Some(&Choice::Draw));
    album.add("a tally with a tie", voting::result(&open, 0, &many, words));
}
