//! The one way to an engine. None is asked about a game that the person is playing against people, anywhere.

use std::sync::Arc;

use super::seats::Seats;
use crate::club::{Club, Error};
use crate::engine::Engines;
use crate::model::play::Game;
use crate::model::study::opening::is_named;
use crate::model::{Place, Refusal, UserId};
use crate::rules::{Color, Position, Square};
use crate::store::Reader;

/// Before this, many games pass through the same named openings, whose moves are no secret.
const OPENING_PLIES: usize = 6;

/// The engines, which only [`Club::engines_for`] hands out.
pub(in crate::club) struct GuardedEngines(Engines);

impl GuardedEngines {
    pub fn new(engines: Engines) -> GuardedEngines {
        GuardedEngines(engines)
    }

    pub fn has_stockfish(&self) -> bool {
        self.0.has_stockfish()
    }

    pub async fn shut_down(&self) {
        self.0.shut_down().await;
    }
}

/// What an engine is to look at, for whom, and where they ask.
pub(in crate::club) struct Enquiry {
    /// A channel that plays by vote is no person.
    pub user: Option<UserId>,
    pub place: Place,
    pub positions: Vec<Position>,
}

impl Enquiry {
    /// Returns the enquiry about a game against the computer, as it stands.
    pub fn of(game: &Game) -> Enquiry {
        Enquiry { user: game.people().next(), place: game.place, positions: vec![*game.play.position()] }
    }

    /// Refuses if a position is from one of the person's games against people, or from the vote game here.
    pub fn check(&self, reader: &Reader, seats: &Seats) -> Result<(), Error> {
        let Some(user) = self.user else { return Ok(()) };
        let mut games = Vec::from_iter(reader.latest_game(self.place)?.filter(|game| game.voting.is_some()));
        for (server, id) in seats.games_of(user) {
            games.extend(reader.game(server, id)?.filter(|game| game.computer().is_none()));
        }
        let is_asked = |live: Position| self.positions.iter().any(|asked| is_same(asked, &live));
        if games.iter().flat_map(in_play).any(is_asked) { Err(Refusal::InPlay.into()) } else { Ok(()) }
    }
}

/// Returns whether an engine would say the same of both. Swapping the colours changes nothing in that, and other rights
/// to castle hardly do.
fn is_same(one: &Position, other: &Position) -> bool {
    let is_mirrored = |square: Square| {
        let opposite = Square::new(square.file(), square.rank().of(Color::Black));
        one.board().piece_at(square).map(|piece| piece.role.of(!piece.color)) == other.board().piece_at(opposite)
    };
    if one.turn() == other.turn() { one.board() == other.board() } else { Square::all().all(is_mirrored) }
}

/// Returns the position on a game's board and those one move on, in which a move could be tried out.
fn in_play(game: &Game) -> Vec<Position> {
    let history = &game.play.history;
    let position = history.current();
    let is_known = || !game.play.both_have_moved() || (history.ply_count() < OPENING_PLIES && is_named(position));
    if !game.play.is_ongoing() || (*history.start() == Position::standard() && is_known()) {
        return Vec::new();
    }
    position.legal_moves().into_iter().filter_map(|mv| position.play(mv)).chain([*position]).collect()
}

impl Club {
    pub(in crate::club) async fn engines_for(&self, enquiry: Enquiry) -> Result<&Engines, Error> {
        let seats = Arc::clone(&self.seats);
        self.store.read(move |reader| enquiry.check(reader, &seats)).await?;
        Ok(&self.engines.0)
    }
}
