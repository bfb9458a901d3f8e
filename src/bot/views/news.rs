//! Whatever is owed to a channel, in that channel's language.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use crate::bot::delivery::{Change, Hearing, Outgoing, Room};
use crate::bot::i18n::language;
use crate::bot::people::views::{roles, ruling};
use crate::bot::puzzles::views::daily;
use crate::bot::study::views::{question, share};
use crate::bot::{events, play};
use crate::club::News;
use crate::model::{Cleanup, UserId};

/// `actor` brought it about, and `room` is what their request showed of the channel.
pub fn outgoing(news: &News, actor: Option<UserId>, room: Room, hearing: Hearing) -> Outgoing {
    match news {
        News::Start(news) => play::views::news::of_start(news, room),
        News::Game(owed, scene) => play::views::news::of_game(owed, scene, actor, hearing),
        News::Tournament(owed, scene) => events::views::outgoing(owed, scene),
        News::Ruling(it, server) => {
            Outgoing::New(ruling::ruling(it, language::of_author(server, &it.locale, &it.server_locale)))
        }
        News::RoleAlert(it, server) => {
            Outgoing::New(roles::alert(it.trouble, language::of_author(server, &it.locale, &it.server_locale)))
        }
        News::Roles(change) => Outgoing::Roles(change.clone()),
        News::Daily(it, server, message) => {
            let words = language::of_author(server, &it.locale, &it.server_locale);
            Outgoing::post_or_edit(
                *message,
                it.latest.as_ref().map(|post| daily::post(it.id, post, words)).unwrap_or_default(),
            )
        }
        News::Question(scene, message) => Outgoing::edit(*message, question::question(scene)),
        News::Discussion(discussion) => Outgoing::Thread(share::thread(discussion)),
        News::Cleanup(Cleanup::Removal { message }) => Outgoing::Change(*message, Change::Delete),
        News::Cleanup(Cleanup::Retirement { message }) => Outgoing::Change(*message, Change::RemoveButtons),
        News::Cleanup(Cleanup::Archiving) => Outgoing::Archiving,
    }
}
