//! Private answers about a tournament.

use crate::bot::delivery::{Body, File, Message};
use crate::bot::i18n::{Words, say};
use crate::bot::views::parts::{markup, names};
use crate::club::{Order, TournamentScene};
use crate::model::events::{Hitch, Tournament};
use crate::model::people::LONGEST_NAME;
use crate::model::time::BadStart;

pub fn done(scene: &TournamentScene, order: Order, words: Words) -> Message {
    let has_started = scene.tournament.started.is_some();
    let id = match order {
        Order::Join if has_started => "tournament-joined.late",
        Order::Join => "tournament-joined",
        Order::Leave if has_started => "tournament-left.late",
        Order::Leave => "tournament-left",
        Order::Start | Order::NextRound => "tournament-opening",
        Order::Cancel | Order::Remove(_) => return posted_in(scene, words),
    };
    Message::private(say!(words, id, name = markup::title(&scene.tournament.name)))
}

pub fn posted_in(scene: &TournamentScene, words: Words) -> Message {
    Message::private(say!(words, "tournament-posted", place = markup::channel(scene.tournament.place.channel)))
}

pub fn export(tournament: &Tournament, report: String, games: String, words: Words) -> Message {
    let name = |ending: &str| format!("sachmat-tournament-{}.{ending}", tournament.id);
    let (alt, substitute) = (say!(words, "tournament-export.alt"), say!(words, "tournament-export.no-files"));
    let id = if games.is_empty() { "tournament-export.no-games" } else { "tournament-export" };
    Message {
        file: Some(File { name: name("trf"), body: Body::Bytes(report.into_bytes()), alt, substitute }),
        more_files: Vec::from_iter((!games.is_empty()).then(|| (name("pgn"), games.into_bytes()))),
        ..Message::private(say!(words, id, name = markup::title(&tournament.name)))
    }
}

pub fn refused(hitch: &Hitch, words: Words) -> String {
    let id = match hitch {
        Hitch::BadName => return say!(words, "refused-name", limit = LONGEST_NAME),
        Hitch::Missing(missing) => {
            return say!(words, "hitch-missing", permissions = names::permissions(missing, words));
        }
        Hitch::TooManyOpen(limit) => return say!(words, "hitch-too-many", limit = *limit),
        Hitch::Full(limit) => return say!(words, "hitch-full", limit = *limit),
        Hitch::NoClock => "hitch-no-clock",
        Hitch::BadStart(BadStart::Unreadable) => "hitch-start",
        Hitch::BadStart(BadStart::NoZone) => "hitch-start.no-zone",
        Hitch::BadStart(BadStart::Past) => "hitch-start.past",
        Hitch::BadStart(BadStart::TooFar) => "hitch-start.too-far",
        Hitch::NotInChannel => "hitch-not-in-channel",
        Hitch::MayNotPost => "hitch-may-not-post",
        Hitch::MayNotPlay => "hitch-may-not-play",
        Hitch::NoneHere => "hitch-none-here",
        Hitch::NoSuchTournament => "hitch-no-such-tournament",
        Hitch::NotOrganiser => "hitch-not-organiser",
        Hitch::AlreadyIn => "hitch-already-in",
        Hitch::NotIn => "hitch-not-in",
        Hitch::NoSuchEntrant => "hitch-no-such-entrant",
        Hitch::Removed => "hitch-removed",
        Hitch::EntryClosed => "hitch-entry-closed",
        Hitch::TooFew => "hitch-too-few",
        Hitch::Started => "hitch-started",
        Hitch::NotStarted => "hitch-not-started",
        Hitch::Over => "hitch-over",
        Hitch::RoundGoesOn => "hitch-round-goes-on",
        Hitch::LastRound => "hitch-last-round",
        Hitch::NoSuchGame => "hitch-no-such-game",
        Hitch::BadScore => "hitch-bad-score",
        Hitch::BracketMovedOn => "hitch-bracket-moved-on",
        Hitch::OwnRatedGame => "hitch-own-rated-game",
        Hitch::NoAbort => "hitch-no-abort",
        Hitch::NoTakeback => "hitch-no-takeback",
    };
    say!(words, id)
}
