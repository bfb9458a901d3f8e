//! What play owes a channel, in that channel's language.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::{board, challenge, lichess, offer, voting};
use crate::bot::delivery::{Hearing, Message, Outgoing, Room, Thread, ThreadKind, lines};
use crate::bot::i18n::{language, say};
use crate::bot::people::views::{holiday, lobby};
use crate::bot::views::parts::clocks;
use crate::club::{Invitation, Scene, StartNews};
use crate::model::play::{GameOwed, Nudge};
use crate::model::{UserId, Venue};

pub fn of_game(owed: &GameOwed, scene: &Scene, actor: Option<UserId>, hearing: Hearing) -> Outgoing {
    let words = language::of_game(scene);
    let ping = |text| Outgoing::New(clocks::nudge(scene, text, words));
    match *owed {
        GameOwed::Board { .. } => Outgoing::New(board::news(scene, actor, hearing, words)),
        GameOwed::Reminder { .. } => ping("clock-reminder"),
        GameOwed::Nudge { nudge: Nudge::Idle, .. } => ping("clock-idle"),
        GameOwed::Nudge { nudge: Nudge::ShortOfTime, .. } => ping("clock-short"),
        GameOwed::Resumed { .. } if scene.game.open_vote().is_some() => ping("vote-resumed"),
        GameOwed::Resumed { .. } => ping("clock-resumed"),
        GameOwed::Away { side, until, .. } => Outgoing::New(holiday::to_opponent(scene, side, until, words)),
        GameOwed::Back { .. } if scene.game.deadline().is_some() => ping("away-resumed"),
        GameOwed::Back { .. } => ping("away-resumed.untimed"),
        GameOwed::Held { .. } => Outgoing::New(board::held(&scene.game, words)),
        GameOwed::Offer { offer, .. } => Outgoing::New(offer::question(&scene.game, offer, words)),
        GameOwed::OfferClosed { offer, answer, message, .. } => {
            Outgoing::edit(message, offer::closed(&scene.game, offer, answer, words))
        }
        GameOwed::BoardChanged { message, .. } => Outgoing::edit(message, board::edited(scene, hearing, words)),
        GameOwed::Signpost { message, .. } => Outgoing::edit(message, challenge::result(&scene.game, words)),
        GameOwed::Result { .. } => Outgoing::New(challenge::result(&scene.game, words)),
        GameOwed::VoteResult { plies, ref ballot, .. } => Outgoing::New(voting::result(scene, plies, ballot, words)),
    }
}

fn invite(invitation: &Invitation, venue: Venue, called: &[UserId], room: Room) -> Message {
    let Invitation { challenge, rating, now, .. } = invitation;
    let languages = [language::of_challenge(invitation), language::of_challenger(invitation)];
    let mut message = challenge::invitation(challenge, *rating, venue, room, *now, languages);
    if invitation.suggests_lichess {
        lichess::suggest(&mut message, languages);
    }
    if let Some(until) = invitation.away_until {
        message.content = lines([message.content, holiday::of_challenger(challenge, until, languages[0])]);
    }
    lobby::calling(message, called, languages[0])
}

pub fn of_start(news: &StartNews, room: Room) -> Outgoing {
    match news {
        StartNews::Challenge(invitation, venue, called) => Outgoing::New(invite(invitation, *venue, called, room)),
        StartNews::ChallengeChanged(invitation, venue, called, message) => {
            Outgoing::edit(*message, Message { pings: Vec::new(), ..invite(invitation, *venue, called, room) })
        }
        StartNews::ChallengeAccepted { place, challenger, scene, message } => {
            Outgoing::edit(*message, challenge::accepted(*place, *challenger, &scene.game, language::of_game(scene)))
        }
        StartNews::ChallengeOvertaken { invitation, message } => {
            Outgoing::edit(*message, challenge::overtaken(&invitation.challenge, language::of_challenge(invitation)))
        }
        StartNews::ChallengeDeclined { invitation, by, message } => {
            Outgoing::edit(*message, challenge::declined(&invitation.challenge, by, language::of_challenge(invitation)))
        }
        StartNews::ChallengeExpired { invitation, message } => {
            Outgoing::edit(*message, challenge::expired(&invitation.challenge, language::of_challenge(invitation)))
        }
        StartNews::ChallengeWithdrawn { server, server_locale, message } => {
            Outgoing::edit(*message, challenge::withdrawn(language::of_server(server, server_locale)))
        }
        StartNews::Thread(thread) => {
            let words = language::of_thread(thread);
            let number = thread.game.id.map(|id| id.to_string()).unwrap_or_default();
            Outgoing::Thread(Thread {
                parent: thread.parent,
                kind: if thread.is_announcement { ThreadKind::Announcement } else { ThreadKind::Public },
                name: challenge::thread_name(&thread.game, words),
                neutral_name: format!("{} {number}", say!(words, "thread-name-neutral")),
            })
        }
        StartNews::Title(thread) => Outgoing::Title(challenge::thread_name(&thread.game, language::of_thread(thread))),
        StartNews::NoThread(thread) => Outgoing::New(challenge::no_thread(&thread.game, language::of_thread(thread))),
    }
}
