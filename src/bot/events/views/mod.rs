//! A tournament's messages.

mod answers;
mod card;
mod picture;
pub mod refusal;
mod round;

pub use answers::{done, export, posted_in};
pub use card::standings;
pub use round::{boards, describe, score};

use crate::bot::delivery::Message;
use crate::bot::i18n::Words;
use crate::club::TournamentScene;
use crate::model::events::Bulletin;

pub fn bulletin(scene: &TournamentScene, bulletin: Bulletin, words: Words) -> Message {
    match bulletin {
        Bulletin::Card => card::card(scene, words),
        Bulletin::Round(round) => round::round(scene, round, words),
        Bulletin::Podium => card::podium(scene, words),
        Bulletin::Withdrawal(player) => card::withdrawal(&scene.tournament, player, words),
    }
}
