//! A checksum on each record and its key.
//!
//! redb's own are for whole pages: it reads without checking them, and gives a damaged page a new one when it next
//! writes there. This one stays with the record, and tells a salvage which records are sound.

use super::key::Key;

fn checksum(key: &Key, record: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(key.bytes());
    hasher.update(record);
    hasher.finalize().to_be_bytes()
}

pub fn seal(key: &Key, mut record: Vec<u8>) -> Vec<u8> {
    record.extend(checksum(key, &record));
    record
}

/// Returns the record, unless it or its key has been altered.
pub fn unseal<'a>(key: &Key, bytes: &'a [u8]) -> Option<&'a [u8]> {
    let (record, sum) = bytes.split_last_chunk()?;
    (checksum(key, record) == *sum).then_some(record)
}
