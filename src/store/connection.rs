//! The open database, which is opened again after a fault: once a write has failed, redb refuses all others.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{PoisonError, RwLock};

use redb::{Database, DatabaseError, ReadableDatabase};

use super::table::TABLE;
use super::{Reader, StoreError};

enum State {
    Open(Database),
    Failed,
    Closed,
}

pub(super) struct Connection {
    state: RwLock<State>,
    open: Box<dyn Fn() -> Result<Database, DatabaseError> + Send + Sync>,
}

impl Connection {
    pub(super) fn new(
        open: impl Fn() -> Result<Database, DatabaseError> + Send + Sync + 'static,
    ) -> Result<Connection, DatabaseError> {
        Ok(Connection { state: RwLock::new(State::Open(open()?)), open: Box::new(open) })
    }

    pub(super) fn with<T>(&self, work: impl FnOnce(&Database) -> Result<T, StoreError>) -> Result<T, StoreError> {
        // redb may panic on a damaged page.
        let attempt = || {
            self.recover()?;
            match &*self.state.read().unwrap_or_else(PoisonError::into_inner) {
                State::Open(database) => work(database),
                State::Failed | State::Closed => Err(StoreError::Closed),
            }
        };
        catch_unwind(AssertUnwindSafe(attempt)).unwrap_or(Err(StoreError::Panicked))
    }

    pub(super) fn read<T, E: From<StoreError>>(&self, look: impl FnOnce(&Reader) -> Result<T, E>) -> Result<T, E> {
        self.with(|database| snapshot(database, look))?
    }

    fn recover(&self) -> Result<(), StoreError> {
        if matches!(*self.state.read().unwrap_or_else(PoisonError::into_inner), State::Failed) {
            let mut state = self.state.write().unwrap_or_else(PoisonError::into_inner);
            if matches!(*state, State::Failed) {
                *state = State::Open((self.open)().map_err(StoreError::storage)?);
                tracing::info!("the database is open again");
            }
        }
        Ok(())
    }

    /// Lets go of a failed database. Its next use opens it again.
    pub(super) fn reset(&self) {
        let mut state = self.state.write().unwrap_or_else(PoisonError::into_inner);
        if matches!(*state, State::Open(_)) {
            *state = State::Failed;
        }
    }

    pub(super) fn close(&self) {
        *self.state.write().unwrap_or_else(PoisonError::into_inner) = State::Closed;
    }
}

pub(super) fn snapshot<T>(database: &dyn ReadableDatabase, look: impl FnOnce(&Reader) -> T) -> Result<T, StoreError> {
    let transaction = database.begin_read().map_err(StoreError::storage)?;
    let table = transaction.open_table(TABLE).map_err(StoreError::storage)?;
    Ok(look(&Reader(&table)))
}
