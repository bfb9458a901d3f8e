//! A game, a challenge, a question or a tournament, together with all else that is needed to show it.

use std::time::Duration;

use super::Commit;
use super::people::ranking;
use super::play::lichess;
use crate::model::events::{Series, Tournament};
use crate::model::people::{Preferences, ServerSettings, Strength};
use crate::model::play::{Challenge, Game, Ground, NewGame, Seat};
use crate::model::study::Question;
use crate::model::time::{Date, Now};
use crate::model::{ChannelId, Place, Reach, ServerId, UserId, Venue};
use crate::rules::{ByColor, Color};
use crate::store::{Reader, StoreError};

const TOO_FAST_FOR_A_CHAT: Duration = Duration::from_secs(5 * 60);

#[derive(Clone, Debug)]
pub struct Scene {
    pub game: Game,
    pub now: Now,
    /// The ratings are given only while a rated game goes on.
    pub ratings: Option<ByColor<Strength>>,
    pub preferences: ByColor<Preferences>,
    pub server: ServerSettings,
    pub reach: Reach,
    /// Whether one of its players has another game going on.
    pub has_next: bool,
    /// Only an arena's game has this.
    pub arena: Option<ArenaPhase>,
}

/// A phase says how a game stands to its arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArenaPhase {
    On,
    /// The game has outlasted the arena, and scores nothing.
    Overtime,
    /// The game has counted, and the arena has ended since.
    Over,
}

impl Scene {
    pub(super) fn of(game: Game, reader: &Reader, now: Now) -> Result<Scene, StoreError> {
        let server = game.place.server;
        let standings = if game.is_rated && game.play.is_ongoing() { ranking::standings(reader, &game)? } else { None };
        let ratings =
            standings.map(|standings| ByColor::from_fn(|color| standings[color].rating_on(now.date).strength()));
        let reach = reader.reach(game.place)?;
        Ok(Scene {
            now,
            ratings,
            preferences: both_preferences(reader, server, &game.seats)?,
            server: reader.server_settings(server)?,
            reach,
            has_next: reach != Reach::Guest && has_next(reader, &game)?,
            arena: arena_phase(reader, &game)?,
            game,
        })
    }

    /// Returns the side that a public board is for: the one to move, if people play it.
    pub fn viewing_side(&self) -> Color {
        let turn = self.game.play.side_to_move();
        let has_people = |color: Color| self.game.seats[color].locale().is_some();
        if !has_people(turn) && has_people(!turn) { !turn } else { turn }
    }

    /// Returns whether the person whom the board is for may move by an ordinary message, if the bot hears those.
    pub fn takes_chat_moves(&self) -> bool {
        self.reach == Reach::Full && self.viewer().chat_moves && self.game.is_at_board()
    }

    /// Returns whether the next move may come in an ordinary message, if the bot hears those.
    pub fn awaits_chat_move(&self) -> bool {
        self.game.play.is_ongoing() && self.game.mover().user().is_some() && self.takes_chat_moves()
    }

    /// Returns whether no person has moved yet.
    pub fn is_first_board(&self) -> bool {
        let has_moved = |color: Color| self.game.play.plies_before_last_move(color).is_some();
        !Color::ALL.into_iter().any(|color| has_moved(color) && self.game.seats[color].user().is_some())
    }

    pub fn viewer(&self) -> &Preferences {
        &self.preferences[self.viewing_side()]
    }
}

#[derive(Clone, Debug)]
pub struct Invitation {
    pub challenge: Challenge,
    pub now: Now,
    pub challenger: Preferences,
    pub opponent: Preferences,
    pub server: ServerSettings,
    /// The flag is set if a chat is too slow for the game, and Lichess could have it.
    pub suggests_lichess: bool,
    /// The challenger of an open challenge has this rating, where there are any.
    pub rating: Option<Strength>,
    /// The challenger is away until then, and the game would wait for them.
    pub away_until: Option<Date>,
}

impl Invitation {
    pub(super) fn of(challenge: Challenge, reader: &Commit) -> Result<Invitation, StoreError> {
        let server = challenge.place.server;
        let terms = &challenge.terms;
        Ok(Invitation {
            now: reader.now,
            suggests_lichess: terms.time.is_some_and(|time| time.initial() < TOO_FAST_FOR_A_CHAT)
                && terms.ground == Ground::Here
                && reader.has_sites
                && lichess::lichess_clock(terms).is_ok()
                && reader.reach(challenge.place)? == Reach::Full,
            rating: reader
                .matcher()
                .rating(challenge.place, challenge.challenger.id, terms)?
                .filter(|_| challenge.opponent.is_none()),
            away_until: reader.matcher().absence(&challenge, challenge.challenger.id)?,
            challenger: reader.preferences(server, challenge.challenger.id)?,
            opponent: preferences(reader, server, challenge.opponent)?,
            server: reader.server_settings(server)?,
            challenge,
        })
    }
}

/// A tournament, with all that it takes to show it.
#[derive(Clone, Debug)]
pub struct TournamentScene {
    pub tournament: Tournament,
    pub series: Option<Box<Series>>,
    pub now: Now,
    pub server: ServerSettings,
    /// Whether a game that goes on is in a thread where the bot may not post.
    pub is_muted: bool,
}

impl TournamentScene {
    pub(super) fn of(tournament: Tournament, reader: &Reader, now: Now) -> Result<TournamentScene, StoreError> {
        let mut is_muted = false;
        for channel in tournament.pairings().filter(|it| it.decision.is_none()).filter_map(|it| it.thread.channel()) {
            is_muted |= reader.reach(Place { channel, ..tournament.place })? == Reach::Muted;
        }
        let series = reader.series_of(&tournament)?.map(Box::new);
        Ok(TournamentScene {
            series,
            is_muted,
            now,
            server: reader.server_settings(tournament.place.server)?,
            tournament,
        })
    }
}

#[derive(Clone, Debug)]
pub struct QuestionScene {
    pub question: Question,
    pub poster: Preferences,
    pub server: ServerSettings,
}

impl QuestionScene {
    pub(super) fn of(question: Question, reader: &Reader) -> Result<QuestionScene, StoreError> {
        let server = question.place.server;
        Ok(QuestionScene {
            poster: reader.preferences(server, question.poster)?,
            server: reader.server_settings(server)?,
            question,
        })
    }
}

/// A thread to be opened, for a game that starts once it is there.
#[derive(Clone, Debug)]
pub struct NewThread {
    pub parent: ChannelId,
    pub is_announcement: bool,
    pub venue: Venue,
    pub game: NewGame,
    pub preferences: ByColor<Preferences>,
    pub server: ServerSettings,
}

impl NewThread {
    /// `place` is where the game was asked for.
    pub(super) fn of(game: NewGame, place: Place, parent: ChannelId, reader: &Reader) -> Result<NewThread, StoreError> {
        Ok(NewThread {
            parent,
            is_announcement: false,
            venue: if reader.is_busy(place)? { Venue::ThreadAsBusy } else { Venue::ThreadByChoice },
            preferences: both_preferences(reader, place.server, &game.seats)?,
            server: reader.server_settings(place.server)?,
            game,
        })
    }
}

fn arena_phase(reader: &Reader, game: &Game) -> Result<Option<ArenaPhase>, StoreError> {
    let Some(fixture) = game.fixture.as_ref().filter(|fixture| fixture.is_in_arena()) else { return Ok(None) };
    if reader.is_tournament_open(game.place.server, fixture.tournament)? {
        return Ok(Some(ArenaPhase::On));
    }
    let decision = reader.bout(game.place.server, fixture.tournament, game.id)?.and_then(|bout| bout.decision);
    Ok(Some(if decision.is_some() { ArenaPhase::Over } else { ArenaPhase::Overtime }))
}

fn has_next(reader: &Reader, game: &Game) -> Result<bool, StoreError> {
    let server = game.place.server;
    for user in game.people() {
        // Ongoing games are listed first.
        for id in reader.games_of(server, user)?.take(2) {
            let id = id?;
            if id != game.id && reader.is_ongoing(server, id)? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

fn both_preferences(
    reader: &Reader,
    server: ServerId,
    seats: &ByColor<Seat>,
) -> Result<ByColor<Preferences>, StoreError> {
    ByColor::try_from_fn(|color| preferences(reader, server, seats[color].user()))
}

fn preferences(reader: &Reader, server: ServerId, user: Option<UserId>) -> Result<Preferences, StoreError> {
    user.map_or(Ok(Preferences::default()), |user| reader.preferences(server, user))
}
