//! Every feature's commands and buttons, brought together.

mod definitions;
mod press;
mod sites;

pub use definitions::{Offering, definitions};
#[cfg(any(test, fuzzing))]
pub use press::AnyButton;
pub use press::{press, submit};
pub use sites::leave_out_sites;

use super::events::commands::tournament;
use super::failure::Failure;
use super::people::commands::{accounts, forget, holiday, lists, lobby, moderation, ranking, roles, settings};
use super::play::commands::{challenge, computer, hint, offers, play, premove, records, voting};
use super::puzzles::commands::{daily, puzzles};
use super::request::Request;
use super::study::commands::{diagram, help, message, replay, review, share};

type Command = poise::Command<Request, Failure>;

pub fn all() -> Vec<Command> {
    vec![
        challenge::challenge(),
        play::play(),
        premove::premove(),
        play::resign(),
        play::abort(),
        play::claim(),
        holiday::away(),
        offers::draw(),
        offers::takeback(),
        records::board(),
        records::fen(),
        records::pgn(),
        computer::computer(),
        voting::vote_game(),
        hint::hint(),
        review::review(),
        puzzles::puzzle(),
        puzzles::solve(),
        daily::daily_puzzle(),
        diagram::diagram(),
        lists::games(),
        lobby::lobby(),
        lists::profile(),
        accounts::link(),
        ranking::leaderboard(),
        tournament::tournament(),
        moderation::moderate(),
        roles::roles(),
        forget::forget_me(),
        replay::replay(),
        message::replay_message(),
        share::share(),
        help::rules(),
        help::help(),
        settings::settings(),
        settings::server_settings(),
    ]
}
