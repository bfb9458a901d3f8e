//! People's puzzle ratings, the puzzles that they are at, and those from their own games.

use crate::model::puzzles::{Drills, Origin, Solver};
use crate::model::{DailyId, ServerId, UserId};
use crate::store::db::{Key, Order, Reader, Shelf, Writer};
use crate::store::error::StoreError;

pub fn solver_key(server: ServerId, user: UserId, origin: Origin) -> Key {
    match origin {
        Origin::Any => Shelf::Solvers.key([server.0, user.0]),
        Origin::Daily { daily: DailyId::OF_SERVER, .. } => Shelf::Solvers.key([server.0, user.0, 1]),
        Origin::Daily { daily, .. } => Shelf::Solvers.key([server.0, user.0, 1, daily.0]),
        Origin::MyGames => Shelf::Solvers.key([server.0, user.0, 2]),
    }
}

impl Reader<'_> {
    /// Returns a person's solver of one kind. For the daily puzzle, it may be that of an earlier day.
    pub fn solver(&self, server: ServerId, user: UserId, origin: Origin) -> Result<Option<Solver>, StoreError> {
        self.get(&solver_key(server, user, origin))
    }

    pub fn solvers(&self, server: ServerId, user: UserId) -> Result<Vec<Solver>, StoreError> {
        self.scan(Shelf::Solvers.key([server.0, user.0]))?.collect()
    }

    /// Returns the people in a server who have puzzles from games.
    pub fn drillers(&self, server: ServerId) -> Result<Vec<UserId>, StoreError> {
        self.keys(Shelf::Drills.key([server.0]), Order::Ascending)?
            .map(|key| Ok(UserId(key?.parts::<2>()[1])))
            .collect()
    }

    pub fn drills(&self, server: ServerId, user: UserId) -> Result<Drills, StoreError> {
        Ok(self.get(&Shelf::Drills.key([server.0, user.0]))?.unwrap_or_default())
    }
}

impl Writer<'_> {
    pub fn put_solver(&mut self, solver: &Solver) -> Result<(), StoreError> {
        self.put(solver_key(solver.server, solver.user, solver.origin), solver)
    }

    pub fn remove_solver(&mut self, solver: &Solver) {
        self.erase(solver_key(solver.server, solver.user, solver.origin));
    }

    pub fn put_drills(&mut self, server: ServerId, user: UserId, drills: &Drills) -> Result<(), StoreError> {
        let key = Shelf::Drills.key([server.0, user.0]);
        self.erase(key.clone());
        if drills.drills.is_empty() { Ok(()) } else { self.put(key, drills) }
    }
}
