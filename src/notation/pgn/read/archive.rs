//! The PGN files in a zip.

use std::io::{Cursor, Read};

use zip::CompressionMethod::{Deflated, Stored};
use zip::ZipArchive;
use zip::result::ZipError;

use super::{MAX_ENTRIES, MAX_UNPACKED_BYTES, Unusable};

/// An archive has one end. Others are those of archives that are stored in it, such as office documents.
const MAX_ENDS: usize = 50;

/// Knows a zip by its first entry, by the end that is all of an empty one, or by the mark of one in several parts.
pub(super) fn is_zip(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] | [b'P', b'K', 7, 8, ..])
}

/// Unpacks one file at a time, in the archive's order.
pub(super) fn each_pgn(bytes: &[u8], mut take: impl FnMut(&[u8]) -> Result<(), Unusable>) -> Result<(), Unusable> {
    // Entries and ends are counted by their marks, since opening an archive lists all entries, and does so anew for
    // each end.
    let count = |mark: &[u8]| bytes.windows(4).filter(|&window| window == mark).count();
    if count(b"PK\x01\x02") > MAX_ENTRIES || count(b"PK\x05\x06") > MAX_ENDS {
        return Err(Unusable::ZipTooFull);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(refusal)?;
    let is_wanted = |&index: &usize| matches!(archive.name_for_index(index), Some(Ok(name)) if is_pgn(&name));
    let wanted = Vec::from_iter((0..archive.len()).filter(is_wanted));
    if wanted.is_empty() {
        return Err(Unusable::ZipWithoutPgn);
    }
    let mut room = MAX_UNPACKED_BYTES;
    for index in wanted {
        match archive.by_index_raw(index).map_err(refusal)? {
            entry if entry.encrypted() => return Err(Unusable::ZipEncrypted),
            entry if matches!(entry.compression(), Stored | Deflated) => {}
            _ => return Err(Unusable::ZipMethod),
        }
        let entry = archive.by_index(index).map_err(refusal)?;
        if entry.size() > room as u64 {
            return Err(Unusable::ZipTooLarge);
        }
        let mut file = Vec::with_capacity(entry.size() as usize);
        // The size that it states may be false, and entries may share their packed bytes.
        let packed = entry.compressed_size() as usize;
        entry.take(room as u64 + 1).read_to_end(&mut file).map_err(|_| Unusable::ZipDamaged)?;
        room = room.checked_sub(file.len().max(packed)).ok_or(Unusable::ZipTooLarge)?;
        take(&file)?;
    }
    Ok(())
}

/// macOS adds a twin of each file, which holds only its icon and the like.
fn is_pgn(path: &str) -> bool {
    let is_twin = path.split(['/', '\\']).any(|part| part == "__MACOSX" || part.starts_with("._"));
    let name = path.to_ascii_lowercase();
    !is_twin && (name.ends_with(".pgn") || name.ends_with(".pgn.txt"))
}

fn refusal(error: ZipError) -> Unusable {
    match error {
        ZipError::UnsupportedArchive(why) if why.contains("crypt") => Unusable::ZipEncrypted,
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => Unusable::ZipMethod,
        _ => Unusable::ZipDamaged,
    }
}
