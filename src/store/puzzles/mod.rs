//! People's puzzle records, which are kept with the games, and the imported puzzles, which are not.

mod file;

pub use file::{PuzzleFile, PuzzleFileError};

use super::key::Shelf;
use super::{Reader, StoreError, Writer};
use crate::game::puzzle::Solver;
use crate::game::{ServerId, UserId};

impl Reader<'_> {
    pub fn solver(&self, server: ServerId, user: UserId) -> Result<Option<Solver>, StoreError> {
        self.get(&Shelf::Solvers.key([server.0, user.0]))
    }
}

impl Writer<'_> {
    pub fn put_solver(&mut self, solver: &Solver) -> Result<(), StoreError> {
        self.put(Shelf::Solvers.key([solver.server.0, solver.user.0]), solver)
    }
}
