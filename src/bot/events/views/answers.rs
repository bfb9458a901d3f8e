//! Private answers about a tournament.

use super::arena;
use crate::bot::buttons::Button;
use crate::bot::delivery::{Body, File, Message, Row, Style, lines};
use crate::bot::events::buttons::EventButton;
use crate::bot::i18n::{Words, say};
use crate::bot::people::buttons::PeopleButton;
use crate::bot::views::parts::markup;
use crate::club::{TournamentOrder, TournamentScene};
use crate::model::UserId;
use crate::model::events::{Format, Tournament};

pub fn done(scene: &TournamentScene, order: TournamentOrder, user: UserId, words: Words) -> Message {
    let tournament = &scene.tournament;
    let player = tournament.number_of(user);
    let in_arena = player.filter(|_| tournament.arena.is_some() && tournament.started.is_some());
    let ids: &[&str] = match order {
        TournamentOrder::Join | TournamentOrder::Pause if let Some(player) = in_arena => {
            return arena::presence(tournament, player, words);
        }
        TournamentOrder::Join | TournamentOrder::JoinTeam(_)
            if let Some(note) = player.and_then(|player| place_in_team(tournament, player, words)) =>
        {
            return Message::private(note);
        }
        TournamentOrder::Join if tournament.started.is_none() => &["tournament-joined"],
        TournamentOrder::Join | TournamentOrder::JoinTeam(_) if has_round_for(tournament, user) => {
            &["tournament-joined.late"]
        }
        TournamentOrder::Join | TournamentOrder::JoinTeam(_) => &["tournament-joined.no-round"],
        TournamentOrder::Leave if tournament.started.is_none() => &["tournament-left"],
        TournamentOrder::Leave if player.is_some_and(|it| makes_way(tournament, it)) => {
            &["tournament-left", "team-leaving.replaced"]
        }
        TournamentOrder::Leave if player.is_some_and(|it| is_boardless(tournament, it)) => &["tournament-left"],
        TournamentOrder::Leave if has_round_for(tournament, user) => &["tournament-left.late", "tournament-left.back"],
        TournamentOrder::Leave | TournamentOrder::Pause => &["tournament-left.late"],
        TournamentOrder::Start | TournamentOrder::NextRound => &["tournament-opening"],
        TournamentOrder::Cancel | TournamentOrder::Remove(_) => return posted_in(scene, words),
    };
    Message::private(markup::spaced(ids.iter().map(|id| say!(words, id, name = markup::title(&tournament.name)))))
}

/// Tells a player their team before the start and, after it, that they are in reserve.
fn place_in_team(tournament: &Tournament, player: usize, words: Words) -> Option<String> {
    let [name, team] = [&tournament.name, tournament.team_name(tournament.entrants[player].team?)].map(markup::title);
    match tournament.started {
        None => Some(say!(words, "team-joined", name = name, team = team)),
        Some(_) => tournament.is_in_reserve(player).then(|| say!(words, "team-in-reserve", team = team)),
    }
}

fn is_boardless(tournament: &Tournament, player: usize) -> bool {
    tournament.format == Format::TeamMatch && !tournament.has_board(player)
}

/// Returns whether a reserve takes what a leaver has yet to play.
fn makes_way(tournament: &Tournament, player: usize) -> bool {
    tournament.has_more_to_play(player) && tournament.has_board(player) && tournament.reserve_for(player).is_some()
}

/// Asks somebody who would give up so many `games` at once whether they mean to leave.
pub fn leave_question(tournament: &Tournament, user: UserId, games: usize, words: Words) -> Message {
    let player = tournament.number_of(user);
    let forfeits_more = !matches!(tournament.format, Format::Swiss | Format::Arena) && has_round_for(tournament, user);
    let mut sentences = vec![say!(words, "tournament-leave-question", name = markup::title(&tournament.name))];
    if player.is_some_and(|it| is_boardless(tournament, it)) {
        sentences.push(say!(words, "team-leaving"));
    } else if player.is_some_and(|it| makes_way(tournament, it)) {
        sentences.push(say!(words, "team-leaving.replaced"));
    } else {
        sentences.extend((games > 0).then(|| say!(words, "tournament-leave-question.games", count = games)));
        sentences.extend(forfeits_more.then(|| say!(words, "tournament-leave-question.rounds")));
    }
    let yes = EventButton::ConfirmWithdraw { tournament: tournament.id }.labelled(say!(words, "button-confirm-leave"));
    let no = PeopleButton::NeverMind {}.labelled(say!(words, "button-keep-playing"));
    Message::private(sentences.join(" ")).with_row(Row::Buttons(vec![yes.style(Style::Danger), no]))
}

fn has_round_for(tournament: &Tournament, user: UserId) -> bool {
    tournament.number_of(user).is_some_and(|player| tournament.has_round_for(player))
}

pub fn checking_prize(words: Words) -> Message {
    Message::private(say!(words, "tournament-prize.checking"))
}

/// Links to the tables of a player's games.
pub fn own_games(tournament: &Tournament, player: usize, words: Words) -> Message {
    let own = tournament.pairings_of(player).filter(|(pairing, _)| pairing.decision.is_none());
    let games = Vec::from_iter(own.map(|(pairing, _)| match pairing.thread.channel() {
        Some(table) => say!(words, "tournament-own-game", place = markup::channel(table)),
        None => say!(words, "tournament-own-game.waits"),
    }));
    match tournament.arena {
        _ if !games.is_empty() => Message::private(lines(games)),
        Some(_) if tournament.is_open() && !tournament.entrants[player].has_left() => {
            arena::presence(tournament, player, words)
        }
        None if let Some(note) = place_in_team(tournament, player, words) => Message::private(note),
        _ => Message::private(say!(words, "tournament-own-game.none")),
    }
}

pub fn posted_in(scene: &TournamentScene, words: Words) -> Message {
    Message::private(say!(words, "tournament-posted", place = markup::channel(scene.tournament.place.channel)))
}

pub fn export(tournament: &Tournament, report: Option<String>, games: String, words: Words) -> Message {
    let name = |ending: &str| format!("sachmat-tournament-{}.{ending}", tournament.id);
    let alt = say!(words, "tournament-export.alt");
    let substitute = say!(words, "tournament-export.no-files");
    let id = match (&report, games.is_empty()) {
        (Some(_), false) => "tournament-export",
        (Some(_), true) => "tournament-export.no-games",
        (None, false) => "arena-export",
        (None, true) => "arena-export.no-games",
    };
    let files = [("trf", report), ("pgn", Some(games).filter(|games| !games.is_empty()))];
    let mut files = files.into_iter().filter_map(|(ending, text)| Some((name(ending), text?.into_bytes())));
    Message {
        file: files.next().map(|(name, bytes)| File { name, body: Body::Bytes(bytes), alt, substitute }),
        more_files: files.collect(),
        ..Message::private(say!(words, id, name = markup::title(&tournament.name)))
    }
}
