//! Private answers about a tournament.

use crate::bot::delivery::{Body, File, Message};
use crate::bot::i18n::{Words, say};
use crate::bot::views::parts::markup;
use crate::club::{TournamentOrder, TournamentScene};
use crate::model::events::Tournament;

pub fn done(scene: &TournamentScene, order: TournamentOrder, words: Words) -> Message {
    let has_started = scene.tournament.started.is_some();
    let id = match order {
        TournamentOrder::Join if has_started => "tournament-joined.late",
        TournamentOrder::Join => "tournament-joined",
        TournamentOrder::Leave if has_started => "tournament-left.late",
        TournamentOrder::Leave => "tournament-left",
        TournamentOrder::Start | TournamentOrder::NextRound => "tournament-opening",
        TournamentOrder::Cancel | TournamentOrder::Remove(_) => return posted_in(scene, words),
    };
    Message::private(say!(words, id, name = markup::title(&scene.tournament.name)))
}

pub fn posted_in(scene: &TournamentScene, words: Words) -> Message {
    Message::private(say!(words, "tournament-posted", place = markup::channel(scene.tournament.place.channel)))
}

pub fn export(tournament: &Tournament, report: String, games: String, words: Words) -> Message {
    let name = |ending: &str| format!("sachmat-tournament-{}.{ending}", tournament.id);
    let alt = say!(words, "tournament-export.alt");
    let substitute = say!(words, "tournament-export.no-files");
    let id = if games.is_empty() { "tournament-export.no-games" } else { "tournament-export" };
    Message {
        file: Some(File { name: name("trf"), body: Body::Bytes(report.into_bytes()), alt, substitute }),
        more_files: Vec::from_iter((!games.is_empty()).then(|| (name("pgn"), games.into_bytes()))),
        ..Message::private(say!(words, id, name = markup::title(&tournament.name)))
    }
}
