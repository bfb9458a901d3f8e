//! What the outbox needs to know of anything that is owed. Each feature answers for its own, in its `owed.rs`.
#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::Receipt;
use super::ticket::{Lane, Route};
use crate::club::play::owed::StartNews;
use crate::club::sharing::Discussion;
use crate::club::{Commit, QuestionScene, RoleChange, Scene, TournamentScene};
use crate::model::events::TournamentOwed;
use crate::model::people::{RoleAlert, Ruling, ServerSettings};
use crate::model::play::GameOwed;
use crate::model::puzzles::Daily;
use crate::model::{Cleanup, Counted, MessageId, Owed, Place, Poll};
use crate::store::{Reader, StoreError};

/// Something owed, with the records that it takes to show it, as they stand when it is sent.
#[derive(Debug)]
pub enum News {
    Start(StartNews),
    Game(GameOwed, Box<Scene>),
    Tournament(TournamentOwed, Box<TournamentScene>),
    /// The post of the daily puzzle or, with a message, an edit of it.
    Daily(Box<Daily>, ServerSettings, Option<MessageId>),
    Question(Box<QuestionScene>, MessageId),
    Ruling(Box<Ruling>, ServerSettings),
    RoleAlert(RoleAlert, ServerSettings),
    Roles(RoleChange),
    Discussion(Box<Discussion>),
    Cleanup(Cleanup),
}

impl News {
    pub fn board(&self) -> Option<&Scene> {
        if let News::Game(GameOwed::Board { .. }, scene) = self { Some(scene) } else { None }
    }

    pub fn into_board(self) -> Option<Box<Scene>> {
        if let News::Game(GameOwed::Board { .. }, scene) = self { Some(scene) } else { None }
    }

    pub fn is_move(&self) -> bool {
        self.board().is_some_and(|scene| scene.game.has_just_moved())
    }
}

pub(in crate::club) trait Deliverable {
    /// Returns which of Discord's routes it takes, and how pressing it is.
    fn route(&self, reader: &Reader, place: Place) -> Result<(Route, Lane), StoreError>;

    /// Returns whether it is still worth sending with somebody's next request, where the bot cannot post by itself.
    fn can_wait(&self) -> bool {
        true
    }

    /// Loads what it takes to show it, or returns nothing if events have overtaken it.
    fn news(&self, commit: &Commit, place: Place) -> Result<Option<News>, StoreError>;

    /// Does whatever follows from its having been sent or refused.
    fn follow_up(&self, commit: &mut Commit, place: Place, receipt: &Receipt) -> Result<(), StoreError>;
}

pub(in crate::club) fn deliverable(owed: &Owed) -> &dyn Deliverable {
    match owed {
        Owed::Start(owed) => owed,
        Owed::Game(owed) => owed,
        Owed::Tournament(owed) => owed,
        Owed::Puzzle(owed) => owed,
        Owed::People(owed) => owed,
        Owed::Study(owed) => owed,
        Owed::Cleanup(owed) => owed,
        Owed::Recount(counted) => counted,
    }
}

impl Deliverable for Cleanup {
    fn route(&self, _: &Reader, _: Place) -> Result<(Route, Lane), StoreError> {
        Ok(match self {
            Cleanup::Removal { .. } => (Route::Delete, Lane::Aftermath),
            Cleanup::Retirement { .. } | Cleanup::Archiving => (Route::Edit, Lane::Aftermath),
        })
    }

    fn news(&self, _: &Commit, _: Place) -> Result<Option<News>, StoreError> {
        Ok(Some(News::Cleanup(*self)))
    }

    fn follow_up(&self, _: &mut Commit, _: Place, _: &Receipt) -> Result<(), StoreError> {
        match self {
            Cleanup::Removal { .. } | Cleanup::Retirement { .. } | Cleanup::Archiving => Ok(()),
        }
    }
}

impl Deliverable for Counted {
    fn route(&self, _: &Reader, _: Place) -> Result<(Route, Lane), StoreError> {
        Ok((Route::Recount, Lane::Aftermath))
    }

    fn news(&self, commit: &Commit, place: Place) -> Result<Option<News>, StoreError> {
        match *self {
            Counted::Voters(Poll::Game(game)) => commit.recount_voters(place, game),
            Counted::Voters(Poll::Question(question)) => commit.recount_answers(place, question),
            Counted::Solvers => commit.recount_solvers(place),
            Counted::Standings(tournament) => commit.recount_standings(place, tournament),
        }
    }

    fn follow_up(&self, commit: &mut Commit, place: Place, receipt: &Receipt) -> Result<(), StoreError> {
        match *self {
            Counted::Standings(tournament) => commit.follow_standings(place, tournament, receipt.sent),
            Counted::Voters(_) | Counted::Solvers => Ok(()),
        }
    }
}
