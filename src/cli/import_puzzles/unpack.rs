//! Unpacking a puzzle file. How it is packed is told by its content, not by its name.

use std::io::{self, BufRead, BufReader, Read};

use super::ImportError;
use super::source::BROKEN_OFF;
use crate::text;

/// Returns the file's text.
pub fn open<'a>(mut source: impl Read + 'a) -> Result<impl BufRead + 'a, ImportError> {
    // A download may give its first bytes one at a time.
    let mut start = Vec::new();
    source.by_ref().take(4).read_to_end(&mut start)?;
    let source = BufReader::new(io::Cursor::new(start.clone()).chain(source));
    let unpacked: Box<dyn Read> = match start[..] {
        // Zstandard starts with a frame, or with the skippable one that pzstd puts before each.
        [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
            Box::new(WithAdvice(zstd::Decoder::with_buffer(source)?))
        }
        [0x1f, 0x8b, ..] => return Err(ImportError::Packed("packed with gzip")),
        [b'B', b'Z', b'h', ..] => return Err(ImportError::Packed("packed with bzip2")),
        [b'P', b'K', 3, 4, ..] => return Err(ImportError::Packed("a zip archive or a spreadsheet")),
        _ => Box::new(source),
    };
    Ok(text::reader(unpacked))
}

/// Adds what the host can do to the terse errors of a Zstandard decoder.
struct WithAdvice<R>(R);

impl<R: Read> Read for WithAdvice<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        const ADVICE: &str =
            "If it is damaged or cut short, download it again. Otherwise unpack it with `zstd -d --long=31`";
        self.0.read(buffer).map_err(|cause| match cause.kind() {
            BROKEN_OFF => cause,
            _ => io::Error::other(format!("it cannot be unpacked ({cause}). {ADVICE}")),
        })
    }
}
