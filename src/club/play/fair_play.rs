//! The one way to an engine. None is asked about a game that the person is playing against people, anywhere.

use std::sync::Arc;

use super::seats::Seats;
use crate::club::{Asker, Club, Error};
use crate::engine::{Engines, Evaluation, Review, Verdict};
use crate::model::play::Game;
use crate::model::{GameId, Place, Refusal, UserId};
use crate::rules::{Color, History, Position, Square};
use crate::store::{Reader, StoreError};

/// Up to here, many games pass through the same positions by chance.
const EARLY_PLIES: usize = 6;

/// The engines, which only this file hands out.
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
    audience: Audience,
    place: Place,
    positions: Vec<Position>,
    /// So many of the first positions are [early](is_early) ones.
    early: usize,
}

enum Audience {
    Person(UserId),
    /// These are the people who have voted in a game against the computer, and could have steered it.
    Voters(GameId),
}

impl Enquiry {
    pub fn by(asker: &Asker, positions: Vec<Position>) -> Enquiry {
        Enquiry { audience: Audience::Person(asker.player.id), place: asker.place, positions, early: 0 }
    }

    /// Returns the enquiry about a game against the computer, as it stands.
    pub fn of(game: &Game) -> Enquiry {
        let audience = game.people().next().map_or(Audience::Voters(game.id), Audience::Person);
        let early = is_early(&game.play.history, game.play.history.ply_count()).into();
        Enquiry { audience, place: game.place, positions: vec![*game.play.position()], early }
    }

    /// Refuses if a position is from one of the person's games against people.
    pub fn check(&self, reader: &Reader, seats: &Seats) -> Result<(), Error> {
        if self.last_in_play(reader, seats)?.is_some() { Err(Refusal::InPlay.into()) } else { Ok(()) }
    }

    /// Returns the index of the last position that is from one of the person's games against people.
    fn last_in_play(&self, reader: &Reader, seats: &Seats) -> Result<Option<usize>, StoreError> {
        let (people, VoteGames { mut own, nearby }) = match self.audience {
            Audience::Person(user) => (vec![user], self.vote_games(reader, user)?),
            // Their vote games are left out, or two with one position would wait for each other.
            Audience::Voters(game) => {
                let voters = reader.voters(self.place.server)?.into_iter().filter(|&(own, _)| own == game);
                (voters.map(|(_, user)| user).collect(), VoteGames::default())
            }
        };
        for (server, id) in people.into_iter().flat_map(|user| seats.games_of(user)) {
            own.extend(reader.game(server, id)?.filter(|game| game.computer().is_none() && !game.is_unmet()));
        }
        let last_of = |games: &[Game]| {
            let live = Vec::from_iter(games.iter().flat_map(in_play));
            self.positions.iter().rposition(|asked| live.iter().any(|live| is_same(asked, live)))
        };
        // A vote game that has just begun must not change the first moves of everybody in its server.
        Ok(last_of(&own).max(last_of(&nearby).filter(|&index| index >= self.early)))
    }

    fn vote_games(&self, reader: &Reader, user: UserId) -> Result<VoteGames, StoreError> {
        let here = reader.latest_game(self.place)?.filter(|game| game.voting.is_some());
        let mut games = VoteGames { own: Vec::from_iter(here), nearby: Vec::new() };
        for (server, id) in reader.vote_games()? {
            if reader.has_voted(server, id, user)? {
                games.own.extend(reader.game(server, id)?);
            } else if server == self.place.server {
                games.nearby.extend(reader.game(server, id)?);
            }
        }
        Ok(games)
    }
}

#[derive(Default)]
struct VoteGames {
    /// The person has voted in these, or asks in their channel.
    own: Vec<Game>,
    /// These are the others in the server, where anybody may ask first and vote afterwards.
    nearby: Vec<Game>,
}

/// Returns whether a game is within its first moves from its usual start, after so many plies. There the engine is
/// done without, since a refusal would shut out whoever has a slow game that has only just begun.
pub(super) fn is_early(history: &History, plies: usize) -> bool {
    plies <= EARLY_PLIES && *history.start() == history.start().rules().start()
}

/// Refuses a game in which the computer could make no move, by an engine or by lot.
pub(super) fn check_computers_turn(game: &Game, reader: &Reader, seats: &Seats) -> Result<(), Error> {
    let history = &game.play.history;
    if is_early(history, history.ply_count()) { Ok(()) } else { Enquiry::of(game).check(reader, seats) }
}

/// A veil hides a review's verdicts on so many positions from the start.
#[derive(Clone, Copy)]
pub struct Veil(usize);

impl Veil {
    /// Blanks the verdicts, after which no move up to there is judged or makes a puzzle.
    pub(in crate::club) fn cover(self, mut review: Review) -> Review {
        let blank = Verdict { evaluation: Evaluation::EVEN, best: None, is_only_move: false };
        review.verdicts.iter_mut().take(self.0).for_each(|verdict| *verdict = blank);
        review
    }

    /// Returns whether a review has been covered. An engine always has a move for the usual start.
    pub fn covers(review: &Review, history: &History) -> bool {
        is_early(history, 0) && review.verdicts.first().is_some_and(|verdict| verdict.best.is_none())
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
    let position = game.play.position();
    if !game.play.is_ongoing() {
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

    /// Returns the engines for a review, and the veil that whatever they say of that game must be shown under.
    pub(in crate::club) async fn engines_to_review(
        &self,
        asker: &Asker,
        history: &History,
    ) -> Result<(&Engines, Veil), Error> {
        let positions = (0..=history.ply_count()).map(|plies| *history.position_after(plies)).collect();
        let early = (0..).take_while(|&plies| is_early(history, plies)).count();
        let enquiry = Enquiry { early, ..Enquiry::by(asker, positions) };
        let seats = Arc::clone(&self.seats);
        match self.store.read(move |reader| enquiry.last_in_play(reader, &seats)).await? {
            Some(plies) if !is_early(history, plies) => Err(Refusal::InPlay.into()),
            last => Ok((&self.engines.0, Veil(last.map_or(0, |plies| plies + 1)))),
        }
    }
}
