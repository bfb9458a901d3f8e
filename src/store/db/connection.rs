//! The open database, which is opened again after a fault: once a write has failed, no other may follow it.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};

use parking_lot::RwLock;

use super::journaled::Journaled;
use super::reader::Reader;
use super::unreadable::Unreadable;
use crate::store::error::{OpenError, StoreError};

type Opener = Box<dyn Fn() -> Result<Journaled, OpenError> + Send + Sync>;

enum State {
    Open(Journaled),
    /// Opening takes a write too. Until one succeeds, reads go to a stand-in, if one can be had.
    Failed(Option<Journaled>),
    Closed,
}

pub struct Connection {
    state: RwLock<State>,
    open: Opener,
    stand_in: Option<Opener>,
    pub unreadable: Unreadable,
}

impl Connection {
    pub fn new(
        open: impl Fn() -> Result<Journaled, OpenError> + Send + Sync + 'static,
    ) -> Result<Connection, OpenError> {
        let state = RwLock::new(State::Open(open()?));
        Ok(Connection { state, open: Box::new(open), stand_in: None, unreadable: Unreadable::default() })
    }

    /// Adds a way to see the same records without writing to the disk.
    pub(super) fn with_stand_in(
        self,
        open: impl Fn() -> Result<Journaled, OpenError> + Send + Sync + 'static,
    ) -> Connection {
        Connection { stand_in: Some(Box::new(open)), ..self }
    }

    /// Runs `work` on a database that can be written to, opening it again first if it has failed.
    pub fn with<T>(&self, work: impl FnOnce(&Journaled) -> Result<T, StoreError>) -> Result<T, StoreError> {
        guarded(|| {
            if matches!(*self.state.read(), State::Failed(_)) {
                self.reopen()?;
            }
            match &*self.state.read() {
                State::Open(database) => work(database),
                State::Failed(_) | State::Closed => Err(StoreError::Closed),
            }
        })
    }

    pub fn read<T, E: From<StoreError>>(&self, look: impl FnOnce(&Reader) -> Result<T, E>) -> Result<T, E> {
        guarded(|| match &*self.state.read() {
            State::Open(database) | State::Failed(Some(database)) => {
                database.read(|table| look(&Reader::new(table, &self.unreadable)))
            }
            State::Failed(None) | State::Closed => Err(StoreError::Closed),
        })?
    }

    /// Lets go of the database and opens it again, which leaves all that it then holds on disk.
    pub(super) fn reopen(&self) -> Result<(), StoreError> {
        let mut state = self.state.write();
        let stand_in = match &mut *state {
            State::Open(_) => None,
            State::Failed(stand_in) => stand_in.take(),
            State::Closed => return Err(StoreError::Closed),
        };
        *state = State::Failed(None);
        let open = |open: &Opener| guarded(|| open().map_err(|error| StoreError::storage(io::Error::other(error))));
        let database = open(&self.open).inspect_err(|_| {
            *state = State::Failed(stand_in.or_else(|| open(self.stand_in.as_ref()?).ok()));
        })?;
        *state = State::Open(database);
        tracing::info!("the database is open again");
        Ok(())
    }

    pub fn close(&self) {
        let mut state = self.state.write();
        if let State::Open(database) = std::mem::replace(&mut *state, State::Closed)
            && let Err(error) = guarded(|| database.close())
        {
            tracing::warn!(%error, "the last commits stay in the .journal file until the next start");
        }
    }
}

/// Turns a panic into an error, since redb may panic on a damaged page.
fn guarded<T>(work: impl FnOnce() -> Result<T, StoreError>) -> Result<T, StoreError> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(StoreError::Panicked))
}
