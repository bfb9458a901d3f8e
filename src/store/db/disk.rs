//! A disk in memory, which fails and loses power when a test says so.

use std::collections::BTreeMap;
use std::io;
use std::ops::{Bound, Range};
use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};
use redb::{BackendError, ConcurrencyMode, Database, DatabaseError, StorageBackend};

use super::connection::Connection;
use super::journal::Journal;
use super::journaled::Journaled;
use super::key::{Key, Shelf};
use super::open::{self, Check};
use super::table::Order;
use crate::store::{Store, StoreError};

/// A disk writes a sector wholly or not at all.
const SECTOR: usize = 512;

/// A disk holds a database and its journal. As a backend, it stands for one of the two.
#[derive(Clone, Debug, Default)]
pub struct Disk {
    state: Arc<Mutex<DiskState>>,
    is_journal: bool,
}

#[derive(Debug, Default)]
struct DiskState {
    files: [File; 2],
    /// The steps are the writes, resizes and syncs since the last [`Disk::fail`].
    steps: usize,
    syncs: usize,
    failing: Range<usize>,
}

#[derive(Debug, Default)]
struct File {
    written: Vec<u8>,
    synced: Vec<u8>,
}

impl File {
    fn after_power_cut(&self, mut survives: impl FnMut() -> bool) -> File {
        let mut bytes = self.synced.clone();
        if survives() {
            bytes.resize(self.written.len(), 0);
        }
        for (old, new) in bytes.chunks_mut(SECTOR).zip(self.written.chunks(SECTOR)) {
            if old != new && survives() {
                old.copy_from_slice(new);
            }
        }
        File { written: bytes.clone(), synced: bytes }
    }
}

impl Disk {
    /// Opens a store on the disk in the mode of a real file, and verifies every page.
    pub fn store(&self) -> Store {
        let disk = self.clone();
        let same_disk = self.clone();
        let connection = Connection::new(move || open::with_journal(disk.database()?, disk.journal())).unwrap();
        let connection = connection.with_stand_in(move || {
            let copy = same_disk.after_power_cut(|| true);
            Ok(Journaled::only_to_read(copy.database()?, &copy.journal().bytes()?)?)
        });
        Store::start(connection).unwrap()
    }

    pub(super) fn journal(&self) -> Journal {
        Journal::on(Disk { is_journal: true, ..self.clone() })
    }

    fn database(&self) -> Result<Database, DatabaseError> {
        open::builder(ConcurrencyMode::SingleWriter, Check::EveryPage).create_with_backend(self.clone())
    }

    /// Fails these of the coming writes, resizes and syncs, counted from 0.
    pub fn fail(&self, steps: Range<usize>) {
        let mut state = self.state();
        state.steps = 0;
        state.syncs = 0;
        state.failing = steps;
    }

    pub fn steps(&self) -> usize {
        self.state().steps
    }

    pub fn syncs(&self) -> usize {
        self.state().syncs
    }

    /// Returns a copy, for which `survives` decides about each change since the last sync, sector by sector.
    pub fn after_power_cut(&self, mut survives: impl FnMut() -> bool) -> Disk {
        let files = self.state().files.each_ref().map(|file| file.after_power_cut(&mut survives));
        Disk { state: Arc::new(Mutex::new(DiskState { files, ..DiskState::default() })), is_journal: false }
    }

    fn state(&self) -> MutexGuard<'_, DiskState> {
        self.state.lock()
    }

    fn step(&self, work: impl FnOnce(&mut File)) -> Result<(), BackendError> {
        let mut state = self.state();
        state.steps += 1;
        if state.failing.contains(&(state.steps - 1)) {
            return Err(io::Error::from(io::ErrorKind::StorageFull).into());
        }
        work(&mut state.files[usize::from(self.is_journal)]);
        Ok(())
    }
}

impl StorageBackend for Disk {
    fn len(&self) -> Result<u64, BackendError> {
        Ok(self.state().files[usize::from(self.is_journal)].written.len() as u64)
    }

    fn read(&self, offset: u64, out: &mut [u8]) -> Result<(), BackendError> {
        Ok(io::Read::read_exact(
            &mut self.state().files[usize::from(self.is_journal)].written.get(offset as usize..).unwrap_or_default(),
            out,
        )?)
    }

    fn set_len(&self, length: u64) -> Result<(), BackendError> {
        self.step(|file| file.written.resize(length as usize, 0))
    }

    fn sync_data(&self) -> Result<(), BackendError> {
        self.state().syncs += 1;
        self.step(|file| file.synced.clone_from(&file.written))
    }

    fn write(&self, offset: u64, data: &[u8]) -> Result<(), BackendError> {
        self.step(|file| file.written[offset as usize..][..data.len()].copy_from_slice(data))
    }

    // The disk has one user at a time, so every lock is granted.

    fn try_lock_range(&self, _: Bound<u64>, _: Bound<u64>) -> Result<bool, BackendError> {
        Ok(true)
    }

    fn try_lock_shared_range(&self, _: Bound<u64>, _: Bound<u64>) -> Result<bool, BackendError> {
        Ok(true)
    }

    fn lock_range(&self, _: Bound<u64>, _: Bound<u64>) -> Result<(), BackendError> {
        Ok(())
    }

    fn lock_shared_range(&self, _: Bound<u64>, _: Bound<u64>) -> Result<(), BackendError> {
        Ok(())
    }

    fn unlock_range(&self, _: Bound<u64>, _: Bound<u64>) -> Result<(), BackendError> {
        Ok(())
    }

    fn query_lock_range(&self, _: Bound<u64>, _: Bound<u64>) -> Result<bool, BackendError> {
        Ok(false)
    }
}

pub type Records = BTreeMap<Vec<u8>, Vec<u8>>;

/// Returns every record and index entry but the clock's reading and the journal's mark, which differ each time. An outbox entry goes without its
/// number, since a write that fails uses one up.
pub async fn records(store: &Store) -> Records {
    let all = store.read(|reader| {
        let entries = reader.within(Key::default(), Order::Ascending).unwrap().map(Result::unwrap);
        let timeless = entries.filter(|(key, _)| !matches!(key.shelf(), Some(Shelf::Clock | Shelf::Journal)));
        let name =
            |key: Key| if key.shelf() == Some(Shelf::Outbox) { Shelf::Outbox.key::<2>(key.parts()) } else { key };
        Ok::<_, StoreError>(timeless.map(|(key, value)| (name(key).bytes().to_vec(), value)).collect())
    });
    all.await.unwrap()
}
