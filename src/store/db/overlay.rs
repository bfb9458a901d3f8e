//! A file whose changes stay in memory, so that redb can recover a crashed database just for reading.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

use parking_lot::Mutex;
use redb::{BackendError, StorageBackend};

#[derive(Debug)]
pub(super) struct Overlay(Mutex<Layers>);

#[derive(Debug)]
struct Layers {
    file: File,
    length: u64,
    /// Each write is an offset and bytes, oldest first. A recovery writes only a few pages.
    writes: Vec<(u64, Vec<u8>)>,
}

impl Overlay {
    pub(super) fn over(file: File) -> io::Result<Overlay> {
        Ok(Overlay(Mutex::new(Layers { length: file.metadata()?.len(), file, writes: Vec::new() })))
    }
}

impl StorageBackend for Overlay {
    fn len(&self) -> Result<u64, BackendError> {
        Ok(self.0.lock().length)
    }

    fn read(&self, offset: u64, out: &mut [u8]) -> Result<(), BackendError> {
        let mut layers = self.0.lock();
        let end = offset.saturating_add(out.len() as u64);
        if end > layers.length {
            return Err(io::Error::from(io::ErrorKind::UnexpectedEof).into());
        }
        out.fill(0);
        layers.file.seek(SeekFrom::Start(offset))?;
        io::copy(&mut (&layers.file).take(out.len() as u64), &mut &mut *out)?;
        for (at, bytes) in &layers.writes {
            let from = offset.max(*at);
            let to = end.min(at + bytes.len() as u64);
            if from < to {
                out[(from - offset) as usize..(to - offset) as usize]
                    .copy_from_slice(&bytes[(from - at) as usize..(to - at) as usize]);
            }
        }
        Ok(())
    }

    fn set_len(&self, length: u64) -> Result<(), BackendError> {
        self.0.lock().length = length;
        Ok(())
    }

    fn sync_data(&self) -> Result<(), BackendError> {
        Ok(())
    }

    fn write(&self, offset: u64, data: &[u8]) -> Result<(), BackendError> {
        self.0.lock().writes.push((offset, data.to_vec()));
        Ok(())
    }
}
