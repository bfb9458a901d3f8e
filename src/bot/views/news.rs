//! Whatever is owed to a channel, in that channel's language.

use super::parts::clocks;
use crate::bot::delivery::{Change, Hearing, Message, Outgoing, Room, Thread};
use crate::bot::events;
use crate::bot::i18n::{language, say};
use crate::bot::people::views::ruling;
use crate::bot::play::views::{board, challenge, offer, voting};
use crate::bot::puzzles::views::daily;
use crate::bot::study::views::question;
use crate::club::News;
use crate::model::play::Nudge;
use crate::model::{MessageId, UserId};

/// `actor` brought it about, and `room` is what their request showed of the channel.
pub fn outgoing(news: &News, actor: Option<UserId>, room: Room, hearing: Hearing) -> Outgoing {
    let edit = |id: &MessageId, message: Message| Outgoing::Change(*id, Change::Edit(Box::new(message)));
    let post_or_edit = |id: &Option<MessageId>, message: Message| match id {
        Some(id) => edit(id, message),
        None => Outgoing::New(message),
    };
    match news {
        News::Board(scene) => Outgoing::New(board::news(scene, actor, hearing, language::of_game(scene))),
        News::Reminder(scene) => Outgoing::New(clocks::nudge(scene, "clock-reminder", language::of_game(scene))),
        News::Nudge(scene, nudge) => {
            let text = if *nudge == Nudge::Idle { "clock-idle" } else { "clock-short" };
            Outgoing::New(clocks::nudge(scene, text, language::of_game(scene)))
        }
        News::Resumed(scene) => {
            let text = if scene.game.open_vote().is_some() { "vote-resumed" } else { "clock-resumed" };
            Outgoing::New(clocks::nudge(scene, text, language::of_game(scene)))
        }
        News::Tally(scene, plies, ballot) => {
            Outgoing::New(voting::tally(scene, *plies, ballot, language::of_game(scene)))
        }
        News::Question(scene, message) => edit(message, question::question(scene)),
        News::Daily(it, server, id) => {
            let words = language::of_author(server, &it.locale, &it.server_locale);
            post_or_edit(id, it.latest.as_ref().map(|post| daily::post(post, words)).unwrap_or_default())
        }
        News::Offer(scene, offer) => Outgoing::New(offer::question(&scene.game, *offer, language::of_game(scene))),
        News::BoardChanged(scene, message) => edit(message, board::edited(scene, hearing, language::of_game(scene))),
        News::OfferClosed { scene, offer, answer, message } => {
            edit(message, offer::closed(&scene.game, *offer, *answer, language::of_game(scene)))
        }
        News::Challenge(invitation, venue) => {
            let languages = [language::of_challenge(invitation), language::of_challenger(invitation)];
            Outgoing::New(challenge::invitation(&invitation.challenge, *venue, room, invitation.now, languages))
        }
        News::ChallengeAccepted { invitation, scene, message } => {
            edit(message, challenge::accepted(&invitation.challenge, &scene.game, language::of_game(scene)))
        }
        News::ChallengeDeclined { invitation, by, message } => {
            edit(message, challenge::declined(&invitation.challenge, by, language::of_challenge(invitation)))
        }
        News::ChallengeExpired { invitation, message } => {
            edit(message, challenge::expired(&invitation.challenge, language::of_challenge(invitation)))
        }
        News::ChallengeWithdrawn { server, server_locale, message } => {
            edit(message, challenge::withdrawn(language::of_server(server, server_locale)))
        }
        News::Thread(thread) => {
            let words = language::of_thread(thread);
            Outgoing::Thread(Thread {
                parent: thread.parent,
                is_announcement: thread.is_announcement,
                name: challenge::thread_name(&thread.game, words),
                neutral_name: say!(words, "thread-name-neutral"),
            })
        }
        News::NoThread(thread) => Outgoing::New(challenge::no_thread(&thread.game, language::of_thread(thread))),
        News::Bulletin(scene, bulletin, id) => {
            post_or_edit(id, events::views::bulletin(scene, *bulletin, language::of_tournament(scene)))
        }
        News::Archiving => Outgoing::Archiving,
        News::Ruling(it, server) => {
            Outgoing::New(ruling::ruling(it, language::of_author(server, &it.locale, &it.server_locale)))
        }
        News::Removal(message) => Outgoing::Change(*message, Change::Delete),
        News::Retirement(message) => Outgoing::Change(*message, Change::RemoveButtons),
        News::Signpost(scene, message) => edit(message, challenge::result(&scene.game, language::of_game(scene))),
    }
}
