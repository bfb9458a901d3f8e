//! Which language a message is in.

use super::dialect;
use super::words::Words;
use crate::club::{Asker, Invitation, NewThread, Scene, TournamentScene};
use crate::model::people::{Preferences, ServerSettings};
use crate::model::play::Seat;
use crate::rules::{ByColor, Color};

/// Returns the language that a person chose or else their Discord's, if we speak it.
fn spoken(preferences: &Preferences, locale: Option<&str>) -> Option<Words> {
    preferences.language.as_deref().and_then(Words::find).or_else(|| locale.and_then(Words::find))
}

pub fn private(preferences: &Preferences, locale: &str) -> Words {
    let words = spoken(preferences, Some(locale)).unwrap_or_else(Words::english);
    lettered(for_discords(words, [locale]), preferences, locale)
}

/// Discord names commands in its own language. Where the readers' differ, the English names serve them all.
fn for_discords<'a>(words: Words, locales: impl IntoIterator<Item = &'a str>) -> Words {
    let shared =
        locales.into_iter().map(Words::of).reduce(|one, other| if one == other { one } else { Words::english() });
    words.with_commands_of(shared.unwrap_or_else(Words::english))
}

fn lettered(words: Words, reader: &Preferences, locale: &str) -> Words {
    dialect::chosen_letters(reader, locale).map_or(words, |letters| words.with_letters(letters))
}

/// The admin's choice comes first. The server's own locale comes last, since most report English whatever they speak.
fn public(server: &ServerSettings, players: &[Option<Words>], server_locale: &str) -> Words {
    let shared = players.first().copied().flatten().filter(|&words| players.iter().all(|&other| other == Some(words)));
    server.language.as_deref().and_then(Words::find).or(shared).unwrap_or_else(|| Words::of(server_locale))
}

/// Returns the words of a game's board, with the letters of the player whom it is for.
pub fn of_game(scene: &Scene) -> Words {
    let words = of_seats(&scene.game.seats, &scene.preferences, &scene.server, &scene.game.presentation.server_locale);
    let viewer = scene.game.seats[scene.viewing_side()].player();
    viewer.map_or(words, |viewer| lettered(words, scene.viewer(), &viewer.locale))
}

/// The whole channel reads a thread's name, so a locale that someone gave the server comes before the players' English.
pub fn of_thread(NewThread { game, preferences, server, .. }: &NewThread) -> Words {
    match of_server(server, &game.server_locale) {
        words if words == Words::english() => of_seats(&game.seats, preferences, server, &game.server_locale),
        words => words,
    }
}

fn of_seats(
    seats: &ByColor<Seat>,
    preferences: &ByColor<Preferences>,
    server: &ServerSettings,
    server_locale: &str,
) -> Words {
    let player = |color: Color| Some(spoken(&preferences[color], Some(seats[color].locale()?)));
    let words = public(server, &Vec::from_iter(Color::ALL.into_iter().filter_map(player)), server_locale);
    for_discords(words, Color::ALL.into_iter().filter_map(|color| seats[color].locale()))
}

pub fn of_challenger(Invitation { challenge, challenger, server, .. }: &Invitation) -> Words {
    of_member(server, challenger, &challenge.challenger.locale, &challenge.server_locale)
}

/// Discord does not say what language the challenged person uses, so only their own choice tells.
pub fn of_challenge(invitation: &Invitation) -> Words {
    let Invitation { challenge, challenger, opponent, server, .. } = invitation;
    let players = [spoken(challenger, Some(&challenge.challenger.locale)), spoken(opponent, None)];
    for_discords(public(server, &players, &challenge.server_locale), [challenge.challenger.locale.as_str()])
}

/// Returns the words for a message that belongs to nobody.
pub fn of_server(server: &ServerSettings, server_locale: &str) -> Words {
    for_discords(public(server, &[], server_locale), [])
}

/// Returns the words for a public message that goes back to one person, whose language is `locale`.
pub fn of_author(server: &ServerSettings, locale: &str, server_locale: &str) -> Words {
    for_discords(public(server, &[Words::find(locale)], server_locale), [locale])
}

pub fn of_tournament(TournamentScene { tournament, server, .. }: &TournamentScene) -> Words {
    of_author(server, &tournament.locale, &tournament.server_locale)
}

/// Returns the words for a public answer to one person.
pub fn of_asker(asker: &Asker, preferences: &Preferences, server: &ServerSettings) -> Words {
    of_member(server, preferences, &asker.player.locale, &asker.server_locale)
}

/// Returns the words for a public message of one person's, whose Discord's language is `locale`.
pub fn of_member(server: &ServerSettings, preferences: &Preferences, locale: &str, server_locale: &str) -> Words {
    for_discords(public(server, &[spoken(preferences, Some(locale))], server_locale), [locale])
}
