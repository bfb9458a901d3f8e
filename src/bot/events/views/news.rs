//! What a tournament owes its channel, in that channel's language.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::{card, podium, round, series};
use crate::bot::delivery::{Message, Outgoing, Thread, ThreadKind};
use crate::bot::i18n::{Words, language, say};
use crate::club::TournamentScene;
use crate::model::events::{Bulletin, TournamentOwed};

pub fn outgoing(owed: &TournamentOwed, scene: &TournamentScene) -> Outgoing {
    let words = language::of_tournament(scene);
    match *owed {
        TournamentOwed::Bulletin { bulletin: which, message, .. } => {
            Outgoing::post_or_edit(message, bulletin(scene, which, words))
        }
        TournamentOwed::Table { number, .. } => Outgoing::Thread(Thread {
            parent: scene.tournament.place.channel,
            kind: if scene.tournament.is_in_announcements { ThreadKind::Announcement } else { ThreadKind::Public },
            name: say!(words, "thread-name-table", number = number.to_string()),
            neutral_name: format!("#{number}"),
        }),
        TournamentOwed::TableLost { players, game, .. } => {
            Outgoing::New(round::table_lost(&scene.tournament, players, game, words))
        }
        TournamentOwed::Reopening { .. } => Outgoing::New(Message::public(say!(words, "table-reopened"))),
        TournamentOwed::Directions { player, game, .. } => {
            Outgoing::New(round::directions(&scene.tournament, player, game, words))
        }
    }
}

pub fn bulletin(scene: &TournamentScene, bulletin: Bulletin, words: Words) -> Message {
    match bulletin {
        Bulletin::Card => card::card(scene, words),
        Bulletin::Round(round) => round::round(scene, round, words),
        Bulletin::Reminder(page) => series::reminder(&scene.tournament, page, words),
        Bulletin::SeriesEnd => series::end(scene, words),
        Bulletin::Podium => podium::podium(scene, words),
        Bulletin::Withdrawal(player) => round::withdrawal(&scene.tournament, player, words),
    }
}
