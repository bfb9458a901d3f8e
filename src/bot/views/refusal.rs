//! Private answers that say why not, and what to do instead.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::parts::{bad_fen, sites};
use crate::bot::delivery::Message;
use crate::bot::failure::{Failure, Fault};
use crate::bot::i18n::{Words, say};
use crate::bot::play::buttons::TurnId;
use crate::bot::play::views::misread;
use crate::bot::study::views::replay_file;
use crate::bot::{events, people, play, puzzles, study};
use crate::model::time::BadTime;
use crate::model::{Chat, Refusal};
use crate::store::StoreError;

pub fn explain(failure: &Failure, chat: Chat, words: Words) -> Message {
    Message::private(match failure {
        Failure::Refused(refusal) => return refused(refusal, chat, words),
        Failure::Misread(scene, why) => {
            return misread::explain(why, &scene.game.play.history, scene.viewer(), TurnId::of(&scene.game), words);
        }
        Failure::NoReplay(why) => return replay_file::refused(why, words),
        Failure::TooOften(wait) => say!(words, "refused-too-often", seconds = wait.as_secs() + 1),
        Failure::NotAdmin => say!(words, "refused-not-admin"),
        Failure::NoExternalApps => say!(words, "refused-external-apps"),
        Failure::Outdated => say!(words, "refused-outdated"),
        Failure::Fault(Fault::Store(error)) if !matches!(error, StoreError::Unconfirmed) => {
            say!(words, "fault-not-saved")
        }
        Failure::Fault(_) => say!(words, "fault"),
    })
}

fn refused(refusal: &Refusal, chat: Chat, words: Words) -> Message {
    Message::private(match refusal {
        Refusal::Start(why) => play::views::refusal::at_start(why, words),
        Refusal::Game(why) => return play::views::refusal::in_game(why, chat, words),
        Refusal::Tournament(why) => events::views::refusal::explain(why, words),
        Refusal::Puzzle(why) => puzzles::views::refusal::explain(why, words),
        Refusal::Study(why) => study::views::refusal::explain(why, words),
        Refusal::People(why) => people::views::refusal::explain(why, words),
        Refusal::Site(why) => sites::sentence(*why, words),
        Refusal::BadFen(error) => bad_fen::sentence(*error, words),
        Refusal::BadTime(BadTime::Mixed) => say!(words, "refused-time-mixed"),
        Refusal::BadTime(BadTime::PerMove) => say!(words, "refused-time-per-move"),
        Refusal::BadTime(BadTime::Periods) => say!(words, "refused-time-periods"),
        Refusal::BadTime(BadTime::Unreadable) => say!(words, "refused-time-unreadable"),
        Refusal::BadTime(BadTime::OutOfRange) => say!(words, "refused-time-range"),
        Refusal::MayNotPost => say!(words, "refused-may-not-post"),
        Refusal::EnginesBusy => say!(words, "refused-engines-busy"),
        Refusal::InPlay => say!(words, "refused-in-play"),
    })
}
